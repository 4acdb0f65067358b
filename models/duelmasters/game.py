"""Duel Masters, as the core sees it."""

from pathlib import Path

from cardproof.models.duelmasters import choices, drawing, fields, narration
from cardproof.models.duelmasters.board import Zones
from cardproof.models.duelmasters.outcome import outcome_from
from cardproof.models.duelmasters.phrases import is_wellformed
from cardproof.models.duelmasters.rules import NEW_RULES, RULE_SETS
from cardproof.models.duelmasters.scenario import Duel
from cardproof.models.duelmasters.scope import INVARIANTS, SCOPE
from cardproof.models.duelmasters.vocabulary import VOCABULARY
from cardproof.models.duelmasters.words import OPPONENT, YOU
from cardproof.models.kit.game import Game

DUEL_MASTERS = Game(
    name=Duel.GAME,
    title="Duel Masters: cards leaving the battle zone",
    rule_sets=RULE_SETS,
    default_rules=NEW_RULES.name,
    sides=(YOU, OPPONENT),
    scenario=Duel,
    only_named=Zones.only_named,
    board=Zones,
    wellformed=is_wellformed,
    outcome=outcome_from,
    outcome_fields=fields.OUTCOME_FIELDS,
    scenario_fields=fields.SCENARIO_FIELDS,
    default_ask="resolve",
    default_goals=lambda board, side: (f'max winner == "{side}"', f'min loses["{side}"]'),
    prefer=choices.tidiest,
    read_choices=choices.read_choices,
    write_choices=choices.write_choices,
    canonical=choices.leaves_moot_choices_blank,
    scope=SCOPE,
    invariants=INVARIANTS,
    rulings=Path(__file__).with_name("rulings.yaml"),
    vocabulary=VOCABULARY,
    summarise=narration.summarise,
    tabulate=narration.tabulate,
    narrate=narration.narrate,
    draw=drawing.draw,
    step_notes=drawing.STEP_NOTES,
    warn=fields.warn,
)
