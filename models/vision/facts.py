"""The steps from play to resolution, and the facts and choices that the rules talk about."""

from itertools import pairwise
from typing import Any, TypeAlias

from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.kinds import (
    ANY_PART,
    CANDIDATE,
    CARD,
    CARD_OR_PLAYER,
    CARD_TYPE,
    CHOOSE_PART,
    CLAUSE_PART,
    COUNTED_SELECTOR,
    IF_PART,
    MAY_PART,
    MODE,
    SELECTOR,
)
from cardproof.models.vision.words import CONDITION, NOWHERE, OBJECT, PLAYERS, STATES, TARGET, ZONES
from cardproof.plugin import COUNT, FLAG, Bool, Choice, Fact, Form, Kind, Label, Num, OneOf, Pick, StepGraph

PLAY, RESPONSES, TARGET_CHECK, RESOLUTION = "play", "responses", "target check", "resolution"
STEPS = StepGraph(pairwise((PLAY, RESPONSES, TARGET_CHECK, RESOLUTION)))

AT_PLAY, AT_START = "at play", "as resolution begins"
Moment: TypeAlias = str | Part
"""`AT_PLAY`, `AT_START`, or a clause: the moment just after its turn to be carried out."""
MOMENT = Kind("moment", lambda board: [m for m in board.before if m != AT_START], (AT_PLAY, AT_START), family="part")


class _StepOfMoment(dict[Moment, str]):
    def __missing__(self, clause: Moment) -> str:
        return RESOLUTION


_THEN = _StepOfMoment({AT_PLAY: PLAY, AT_START: RESPONSES})
DO_IT = "do it"
_ANSWER = Kind("answer", labels=(DO_IT,))
_ROLE = Kind("role", labels=(TARGET, OBJECT, CONDITION))
_PART, _CLAUSE, _OPTION = (ANY_PART,), (CLAUSE_PART,), (MAY_PART.called("part"),)

whereabouts: Fact[Label, str, Moment] = Fact(
    "whereabouts", OneOf((*ZONES, NOWHERE)), (CARD, MOMENT), _THEN, "Its zone."
)
posture: Fact[Label, str, Moment] = Fact(
    "posture", OneOf(STATES), (CARD, MOMENT), _THEN, "Whether it is active or asleep."
)
side: Fact[Label, str, Moment] = Fact("side", OneOf(PLAYERS), (CARD, MOMENT), _THEN, "The player who controls it then.")
counts_as: Fact[Bool, str, str, Moment] = Fact(
    "counts_as", FLAG, (CARD, CARD_TYPE, MOMENT), _THEN, "It is a card of this type then."
)
can_be_object: Fact[Bool, str, Moment] = Fact(
    "can_be_object", FLAG, (CARD_OR_PLAYER.called("card"), MOMENT), _THEN, "Nothing makes it untargetable."
)
is_spared: Fact[Bool, str, Moment] = Fact(
    "is_spared",
    FLAG,
    (CARD_OR_PLAYER.called("card"), MOMENT),
    _THEN,
    "It cannot be a target, even if it can be an object.",
)
fits: Fact[Bool, Bracket, str, Moment] = Fact(
    "fits", FLAG, (SELECTOR, CANDIDATE, MOMENT), _THEN, "It is there, and is what the bracket describes."
)

needed: Fact[Num, Bracket] = Fact("needed", COUNT, (SELECTOR,), PLAY, "How many valid ones the bracket needs.")
one_all_is_enough: Fact[Bool, Part, str] = Fact(
    "one_all_is_enough", FLAG, (CLAUSE_PART, _ROLE), PLAY, "Of its 'all' brackets, one that is valid will do."
)
all_excuses_counts: Fact[Bool, Part] = Fact(
    "all_excuses_counts", FLAG, _CLAUSE, PLAY, "A valid 'all' bracket makes up for a counted one that is short."
)
is_counted_afresh: Fact[Bool, Bracket] = Fact(
    "is_counted_afresh", FLAG, (SELECTOR,), PLAY, "An 'all' target outlasts the loss of some of its cards."
)
may_share: Fact[Bool, Part] = Fact("may_share", FLAG, _CLAUSE, PLAY, "One card may serve two of its brackets.")
playable: Fact[Bool] = Fact("playable", FLAG, (), PLAY, "The effect can be played.")
choosing: Pick[Bool, Part] = Pick(
    "choosing", (CHOOSE_PART.called("part"),), PLAY, "The mode that is chosen.", Form("set", MODE)
)
targeting: Pick[Bool, Bracket] = Pick(
    "targeting", (COUNTED_SELECTOR,), PLAY, "What is named as the target.", Form("set", CARD_OR_PLAYER)
)

protecting: Pick[Bool] = Pick(
    "protecting", (), RESPONSES, "What the opponent makes untargetable.", Form("set", CARD_OR_PLAYER)
)
removing: Pick[Bool] = Pick("removing", (), RESPONSES, "The cards that the opponent removes.", Form("set", CARD))
adding: Choice[Any, str] = Choice("adding", FLAG, (CARD,), RESPONSES, "The traits of a card that the opponent adds.")

keeps_targets: Fact[Bool, Part, Moment] = Fact(
    "keeps_targets", FLAG, (CLAUSE_PART, MOMENT), _THEN, "Every target that it named is still valid."
)
checked_at_start: Fact[Bool, Part] = Fact(
    "checked_at_start", FLAG, _CLAUSE, TARGET_CHECK, "Losing its target by the start of resolution fails everything."
)
begins: Fact[Bool] = Fact("begins", FLAG, (), TARGET_CHECK, "Resolution gets past the check of targets.")

sees_earlier_results: Fact[Bool, Part] = Fact(
    "sees_earlier_results", FLAG, _PART, RESOLUTION, "Its check reads the board as earlier clauses have left it."
)
sees_protection_end: Fact[Bool, Part] = Fact(
    "sees_protection_end", FLAG, _CLAUSE, RESOLUTION, "For its objects, a ward that an earlier clause removed is gone."
)
is_reached: Fact[Bool, Part] = Fact("is_reached", FLAG, _PART, RESOLUTION, "Resolution comes to it, and checks it.")
condition_holds: Fact[Bool, Part] = Fact(
    "condition_holds", FLAG, (IF_PART.called("part"),), RESOLUTION, "Its condition is met."
)
is_valid_object: Fact[Bool, Bracket, str] = Fact(
    "is_valid_object", FLAG, (SELECTOR, CANDIDATE), RESOLUTION, "It could be named as the bracket's object."
)
is_valid: Fact[Bool, Part] = Fact("is_valid", FLAG, _CLAUSE, RESOLUTION, "Its targets and objects pass their check.")
naming: Pick[Bool, Bracket] = Pick(
    "naming", (COUNTED_SELECTOR,), RESOLUTION, "What is named as the object.", Form("set", CARD_OR_PLAYER)
)
is_offered: Fact[Bool, Part] = Fact("is_offered", FLAG, _OPTION, RESOLUTION, "You get to choose whether to do it.")
opting: Pick[Bool, Part] = Pick("opting", _OPTION, RESOLUTION, "Whether you do what you may.", Form("flag", _ANSWER))
is_tried: Fact[Bool, Part] = Fact("is_tried", FLAG, _CLAUSE, RESOLUTION, "Its action is attempted.")
works: Fact[Bool, Part] = Fact("works", FLAG, _CLAUSE, RESOLUTION, "Its action can be carried out.")
completes: Fact[Bool, Part] = Fact("completes", FLAG, _PART, RESOLUTION, "It goes well enough for what follows it.")
carried_out: Fact[Bool, Part] = Fact("carried_out", FLAG, _CLAUSE, RESOLUTION, "Nothing so far stops its action.")
resolves: Fact[Bool, Part] = Fact("resolves", FLAG, _CLAUSE, RESOLUTION, "Its action stands, in the end.")
