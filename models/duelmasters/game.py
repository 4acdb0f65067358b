"""Duel Masters, as the core sees it."""

from pathlib import Path

from cardproof.models.duelmasters import choices, vocabulary
from cardproof.models.duelmasters.board import Zones
from cardproof.models.duelmasters.growth import GROWTH
from cardproof.models.duelmasters.laws import INVARIANTS
from cardproof.models.duelmasters.outcome import outcome_from
from cardproof.models.duelmasters.output import drawing, narration
from cardproof.models.duelmasters.rules import RULE_SETS
from cardproof.models.duelmasters.rules.phrases import is_wellformed
from cardproof.models.duelmasters.scenario import Duel
from cardproof.models.duelmasters.words import OPPONENT, YOU
from cardproof.plugin import Game

DUEL_MASTERS = Game(
    title="Duel Masters: cards leaving the battle zone",
    rule_sets=RULE_SETS,
    sides=(YOU, OPPONENT),
    scenario=Duel,
    only_named=Zones.only_named,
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
    warn=Zones.warnings,
)
