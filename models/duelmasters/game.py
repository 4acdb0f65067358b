"""Duel Masters, as the core sees it."""

from pathlib import Path

from cardproof.models.duelmasters import choices, vocabulary
from cardproof.models.duelmasters.board import Zones
from cardproof.models.duelmasters.outcome import outcome_from
from cardproof.models.duelmasters.output import drawing, narration
from cardproof.models.duelmasters.rules import NEW_RULES, RULE_SETS
from cardproof.models.duelmasters.rules.phrases import is_wellformed
from cardproof.models.duelmasters.scenario import Duel
from cardproof.models.duelmasters.scope import INVARIANTS, SCOPE
from cardproof.models.duelmasters.words import OPPONENT, YOU
from cardproof.plugin import Game
from cardproof.plugin.reading import choices_read_by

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
    outcome_fields=vocabulary.OUTCOME_FIELDS,
    scenario_fields=vocabulary.SCENARIO_FIELDS,
    default_ask="resolve",
    default_goals=lambda board, side: (f'max winner == "{side}"', f'min loses["{side}"]'),
    prefer=choices.tidiest,
    read_choices=choices_read_by(saver=choices.saver_pins),
    write_choices=choices.write_choices,
    canonical=choices.leaves_moot_choices_blank,
    scope=SCOPE,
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
