"""The givens, facts and choices that only a board with abilities has."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cardproof.models.mtg.facts import DAMAGE
from cardproof.models.mtg.rules.whole_board import course
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Choice, During, Fact, Given, Key, Num, Sort
from cardproof.plugin.writing import Quotation

if TYPE_CHECKING:
    from cardproof.models.mtg.abilities.parts import Action, Deed, InForce, Slot

POWER, TOUGHNESS = SIZES = ("power", "toughness")

MADE, MODE, YES, CHOICE = "is made", "mode", "yes", "choice"
"""Options. The first tells whether its decision really comes up, and is nobody's choice."""
ACT, X = "act", "x"
"""Those of a player with priority. The first numbers its actions from 1, and is 0 for a pass."""
NOTHING = ""
"""In place of a target or a pick."""


def option_for(place: int) -> str:
    return f"pick {place + 1}"


def is_a_pick(option: str) -> bool:
    return option.startswith("pick ")


has_text: Given[Bool, str, str] = Given(
    "has_text", FLAG, ("permanent", "line"), lambda yes, permanent, line: Quotation(permanent, line), True
)
carried_over: Given[Any, *tuple[Any, ...]] = Given("carried_over", None, ("state", "index"), str)
"""In a counter-attack, the value from which the piece of state of this name starts."""
was_tapped: Key[Bool, str] = Key("tapped", FLAG, ("permanent",), "", "{permanent} is [tapped|untapped]")
is_sick: Key[Bool, str] = Key("summoning_sick", FLAG, ("creature",), "", "{creature} [is|is not] summoning sick")
had_counters: Key[Num, str, str] = Key(
    "had_counters", COUNT, ("permanent", "kind"), "", "the number of {kind} counters on {permanent} is {value}"
)
had_bonus: Key[Num, str, str] = Key(
    "gets", INTEGER, ("creature", "size"), "", "{creature}'s bonus to its {size} is {value}"
)


def _in(steps: Iterable[str], name: str, sort: Sort, index: str, means: str) -> Any:
    return Fact(name, sort, tuple(index.split()), During({step: step for step in steps}), means)


applies: Fact[Bool, InForce, str] = _in(course.ORDER, "applies", FLAG, "effect thing", "The effect applies to it.")
size: Fact[Num, str, str] = _in(course.ORDER, "size", INTEGER, "creature size", "Its power or its toughness.")
opening_size: Fact[Num, str, str] = Fact(
    "opening_size", INTEGER, ("creature", "size"), course.MAIN_PHASE, "What effects make of its typed size at first."
)

triggers: Fact[Bool, Slot] = _in(course.EVENTFUL, "triggers", FLAG, "ability", "The ability triggers.")
is_put: Fact[Bool, Slot] = _in(course.PUTTING, "is_put", FLAG, "ability", "It goes on the stack.")
can_target: Fact[Bool, Slot, str] = _in(
    (*course.PUTTING, *course.PRIORITY, *course.RESOLVING),
    "can_target",
    FLAG,
    "ability thing",
    "Nothing keeps it from being a target.",
)
may_use: Fact[Bool, Action] = _in(course.PRIORITY, "may_use", FLAG, "action", "But for its costs, it may be used now.")
resolves: Fact[Bool, Slot] = _in(course.RESOLVING, "resolves", FLAG, "ability", "It is resolving.")
is_done: Fact[Bool, Deed] = _in(course.RESOLVING, "is_done", FLAG, "instruction", "It is carried out.")

is_destroyed: Fact[Bool, str] = _in(
    course.LEAVING, "is_destroyed", FLAG, "permanent", "It is destroyed, unless that is replaced."
)
leaves: Fact[Bool, str] = _in(course.LEAVING, "leaves", FLAG, "permanent", "It leaves the battlefield.")
attacker_loses: Fact[Bool] = _in(course.STATE_BASED, "attacker_loses", FLAG, "", "The attacker loses the game.")

_PUTTING, _RESOLVING = ({step: step for step in steps} for steps in (course.PUTTING, course.RESOLVING))

stacking: Choice[Any, str, str] = Choice(
    "stacking", FLAG, ("side", "step"), _PUTTING, "For each of its triggers, how many of them are to resolve before it."
)
effect_order: Choice[Any, str, str, str] = Choice(
    "effect_order", FLAG, ("source", "recipient", "step"), DAMAGE, "For each effect on it, how many apply before that."
)
aim: Choice[Any, Slot, str] = Choice("aim", FLAG, ("ability", "step"), _PUTTING, "Its mode and its targets.")
action: Choice[Any, str, str] = Choice(
    "action",
    COUNT,
    ("side", "step"),
    {step: step for step in course.PRIORITY},
    "What it casts or activates, and how.",
    passable=True,
)
consent: Choice[Bool, Deed, str, str] = Choice(
    "consent", FLAG, ("instruction", "side", "step"), _RESOLVING, "Whether the player does what it may."
)
pick: Choice[Any, Deed, str] = Choice(
    "pick", FLAG, ("instruction", "step"), _RESOLVING, "What is picked for it, without being a target."
)
