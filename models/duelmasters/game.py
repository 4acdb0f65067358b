"""Duel Masters, as the core sees it."""

from pathlib import Path

from cardproof.models.duelmasters import cards, choices, omissions, vocabulary
from cardproof.models.duelmasters.board import Zones, extension
from cardproof.models.duelmasters.growth import GROWTH
from cardproof.models.duelmasters.laws import INVARIANTS
from cardproof.models.duelmasters.outcome import outcome_from
from cardproof.models.duelmasters.output import drawing, narration, posing
from cardproof.models.duelmasters.rules import RULE_SETS
from cardproof.models.duelmasters.rules.phrases import is_wellformed
from cardproof.models.duelmasters.scenario import Duel
from cardproof.models.duelmasters.words import OPPONENT, YOU, in_english
from cardproof.plugin import Game
from cardproof.plugin.writing import translatable

DUEL_MASTERS = Game(
    title=translatable("Duel Masters: cards leaving the battle zone"),
    rule_sets=RULE_SETS,
    extension=extension,
    extended_for=translatable("boards with real cards' text or effects that win"),
    sides=(YOU, OPPONENT),
    scenario=Duel,
    in_english=in_english,
    look_up=cards.look_up,
    real_cards=cards.real_cards,
    list_cards=cards.list_cards,
    has_cards=cards.has_cards,
    only_named=Zones.only_named,
    is_a_card=cards.is_a_card,
    show_card=cards.show_card,
    card_heading=cards.card_heading,
    board=Zones,
    wellformed=is_wellformed,
    outcome=outcome_from,
    outcome_fields=vocabulary.OUTCOME_FIELDS,
    scenario_fields=vocabulary.SCENARIO_FIELDS,
    default_ask="resolve",
    default_goals=lambda board, side: (f'max winner == "{side}"', f'min loses["{side}"]'),
    choices=choices.CHOICES,
    growth=GROWTH,
    invariants=INVARIANTS,
    rulings=Path(__file__).with_name("rulings.yaml"),
    vocabulary=vocabulary.VOCABULARY,
    summarise=narration.summarise,
    tabulate=narration.tabulate,
    narrate=narration.narrate,
    draw=drawing.draw,
    step_notes=drawing.STEP_NOTES,
    topics=posing.TOPICS,
    pose=posing.pose,
    warn=Zones.warnings,
    reading=cards.reading,
    assumptions=omissions.assumptions,
    unread=omissions.unread,
    omissions=omissions.omissions,
)
