"""Magic combat, as the core sees it."""

from pathlib import Path

from cardproof.models.mtg import fields
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.cards import look_up, real_cards, show_card
from cardproof.models.mtg.input import choices, legality
from cardproof.models.mtg.input.growth import GROWTH
from cardproof.models.mtg.input.keyword_reading import check_coined
from cardproof.models.mtg.input.scenario import Combat
from cardproof.models.mtg.input.warnings import warn
from cardproof.models.mtg.kinds import KEYWORD
from cardproof.models.mtg.laws import INVARIANTS
from cardproof.models.mtg.output import drawing, narration
from cardproof.models.mtg.rules import RULE_SETS
from cardproof.models.mtg.rules.state_based import could_be_declared
from cardproof.models.mtg.search.policies import usual
from cardproof.models.mtg.search.tie_breaks import likeliest, tidiest
from cardproof.models.mtg.vocabulary import SCENARIO_FIELDS, VOCABULARY
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin import Game
from cardproof.plugin.keywords import Coinage

_DEFAULT_GOALS = {
    ATTACKER: ("max lethal", "max lethal_early", "max player_damage", "max kill_value", "min loss_value"),
    DEFENDER: ("min lethal", "max loss_value - kill_value", "min player_damage"),
}
_WHILE_ATTACKS_ARE_OPEN = ("max lethal", "max kill_value - loss_value", "max player_damage")


def _default_goals(board: Battlefield, side: str) -> tuple[str, ...]:
    is_choosing = side == ATTACKER and not board.undeclared.isdisjoint(board.attackers)
    return _WHILE_ATTACKS_ARE_OPEN if is_choosing else _DEFAULT_GOALS[side]


MAGIC = Game(
    title="Magic: The Gathering combat",
    rule_sets=RULE_SETS,
    sides=(ATTACKER, DEFENDER),
    scenario=Combat,
    look_up=look_up,
    real_cards=real_cards,
    show_card=show_card,
    board=Battlefield.of,
    under_rules=legality.held_to_the_rules,
    wellformed=could_be_declared,
    outcome_fields=fields.OUTCOME_FIELDS,
    scenario_fields=SCENARIO_FIELDS,
    default_goals=_default_goals,
    prefer=tidiest,
    usual=usual,
    guess=likeliest,
    choices=choices.CHOICES,
    growth=GROWTH,
    invariants=INVARIANTS,
    rulings=Path(__file__).with_name("rulings.yaml"),
    vocabulary=VOCABULARY,
    coinage=Coinage(KEYWORD, check_coined),
    summarise=narration.summarise,
    tabulate=narration.tabulate,
    narrate=narration.narrate,
    draw=drawing.draw,
    step_notes=drawing.STEP_NOTES,
    warn=warn,
    omissions=legality.unknown_lands,
)
