"""The further state of a board with abilities. The modules of the rules say how each step changes it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from cardproof.models.mtg.abilities.parts import Deed, Held, Slot
from cardproof.models.mtg.rules.whole_board import facts
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Num, Sort, State

_Change = TypeVar("_Change", bound=Callable[..., Any])

STATE: list[State[Any, *tuple[Any, ...]]] = []
CHANGES: dict[tuple[State[Any, *tuple[Any, ...]], str], Callable[..., Any]] = {}


def changes(state: State[Any, *tuple[Any, ...]], steps: Iterable[str]) -> Callable[[_Change], _Change]:
    """Its function takes the play, the value so far and the index. Those for one step apply one after another."""

    def register(change: _Change) -> _Change:
        for step in steps:
            CHANGES[state, step] = _after(CHANGES[state, step], change) if (state, step) in CHANGES else change
        return change

    return register


def _after(first: Callable[..., Any], then: Callable[..., Any]) -> Callable[..., Any]:
    return lambda play, value, *index: then(play, first(play, value, *index), *index)


def _state(name: str, sort: Sort, index: str, means: str, starts: Any = None) -> Any:
    start = (False if sort == FLAG else 0) if starts is None else starts

    def at_first(play: Any, *at: Any) -> Any:
        if (facts.carried_over, (name, *at)) in play.board.givens:
            return facts.carried_over(play, name, *at)
        return start(play, *at) if callable(start) else start

    STATE.append(State(name, sort, tuple(index.split()), means, starts=at_first))
    return STATE[-1]


def _stated(given: Any) -> Callable[..., Any]:
    """What the question does not state is no reason for anything."""
    return lambda play, *index: given(play, *index) if (given, index) in play.board.givens else given.default


# Where a permanent is
is_gone: State[Bool, str] = _state(
    "is_gone", FLAG, "permanent", "It is not on the battlefield.", lambda play, it: play.board.abilities.is_new(it)
)
has_left: State[Bool, str] = _state("has_left", FLAG, "permanent", "It has left the battlefield, even if it is back.")
is_buried: State[Bool, str] = _state("is_buried", FLAG, "permanent", "It is in the graveyard.")
is_in_hand: State[Bool, str] = _state("is_in_hand", FLAG, "permanent", "It was returned to its owner's hand.")
has_entered: State[Bool, str] = _state("has_entered", FLAG, "permanent", "It entered as the last ability resolved.")

# How it stands
is_tapped: State[Bool, str] = _state("is_tapped", FLAG, "permanent", "It is tapped.", _stated(facts.was_tapped))
has_joined: State[Bool, str] = _state("has_joined", FLAG, "creature", "It attacks, though nobody had to decide that.")
counters: State[Num, str, str] = _state(
    "counters_on", COUNT, "permanent kind", "Its counters of this kind.", _stated(facts.had_counters)
)
bonus: State[Num, str, str] = _state(
    "bonus", INTEGER, "creature size", "What it gets until end of turn.", _stated(facts.had_bonus)
)
is_resized: State[Bool, str, str] = _state("is_resized", FLAG, "creature size", "An ability has set this base size.")
base_size: State[Num, str, str] = _state("base_size", INTEGER, "creature size", "What that was set to.")
is_on: State[Bool, str, str] = _state(
    "is_on",
    FLAG,
    "attachment host",
    "It is attached to that, or was until one of them left.",
    lambda play, it, host: play.board.abilities.cards[it].host == host,
)
regenerations: State[Num, str] = _state("regenerations", COUNT, "permanent", "Its regeneration shields.")
is_renowned: State[Bool, str] = _state("is_renowned", FLAG, "creature", "It has become renowned.")
is_touched: State[Bool, str] = _state("is_touched", FLAG, "creature", "An ability has just dealt it deathtouch damage.")
just_dealt: State[Num, str, str] = _state(
    "just_dealt", COUNT, "source recipient", "By an ability, since the last check."
)
has_damaged: State[Bool, str, str] = _state("has_damaged", FLAG, "source thing", "It has dealt damage to that.")
last_size: State[Num, str, str] = _state("last_size", INTEGER, "creature size", "As it left the battlefield.")
last_had: State[Bool, str, str] = _state("last_had", FLAG, "permanent keyword", "It had that as it left.")

# The players
has_attacker_lost: State[Bool] = _state("has_attacker_lost", FLAG, "", "The attacker has lost.")
attacker_poison: State[Num] = _state("attacker_poison", COUNT, "", "The poison counters given to the attacker.")
spent: State[Num, str] = _state(
    "spent", COUNT, "side", "The mana that it has paid in taxes, and as abilities resolved."
)
paid: State[Num, str, str] = _state("paid", COUNT, "side kind", "Its mana of this kind that went on casts.")

# Priority

was_cast: State[Bool, str] = _state("was_cast", FLAG, "card", "It has been cast.")
uses: State[Num, Held] = _state("uses", COUNT, "ability", "How often it has been activated in this turn.")
has_passed: State[Bool] = _state("has_passed", FLAG, "", "The other player has just passed.")
defender_has_acted: State[Bool] = _state("defender_has_acted", FLAG, "", "And so gets priority again.")
acts: State[Num, str] = _state("acts", COUNT, "side", "How many spells and abilities it has put on the stack.")
passes: State[Num, str, Any] = _state("passes", COUNT, "step chance", "Those let go by since its player last acted.")

# The stack
is_waiting: State[Bool, Slot] = _state("is_waiting", FLAG, "ability", "It has triggered, and is not on the stack yet.")
height: State[Num, Slot] = _state("height", COUNT, "ability", "Its place on the stack from the bottom, or 0.")
stage: State[Num, Slot] = _state("stage", COUNT, "ability", "How far it has resolved.")
that_much: State[Num, Slot] = _state("that_much", COUNT, "ability", "The damage or life of its event.")
was_subject: State[Bool, Slot, str] = _state("was_subject", FLAG, "ability thing", "Its event happened to that.")
mode: State[Num, Slot] = _state("mode", COUNT, "ability", "The mode that was chosen.")
x: State[Num, Slot] = _state("x", COUNT, "ability", "Its X.")
picked: State[Num, Slot, int] = _state("picked", COUNT, "ability place", "Which of its options, from 1, or 0 for none.")
is_new_to: State[Bool, str, Slot] = _state(
    "is_new_to", FLAG, "permanent ability", "It has come back since that triggered, and so is a new object (400.7)."
)
went: State[Bool, Deed, bool | str] = _state("went", FLAG, "instruction way", 'This "if" or "may" went that way.')
was_done: State[Bool, Deed] = _state("was_done", FLAG, "instruction", "It has been carried out.")
affects: State[Bool, Deed, str] = _state("affects", FLAG, "instruction thing", "Its lasting effect is on that.")
has_triggered: State[Bool, Held] = _state("has_triggered", FLAG, "ability", "It has triggered in this turn.")

# What makes an answer provisional
came_up: State[Bool, Slot] = _state("came_up", FLAG, "ability", "It has triggered, or would have on another reading.")
has_held: State[Bool, Held] = _state("has_held", FLAG, "ability", "It is not played, and its condition has held.")
is_overrun: State[Bool] = _state(
    "is_overrun", FLAG, "", "A trigger, an activation or a token found no slot of its own."
)
