"""What a scenario states, and how each is worded as a reason."""

from typing import Any

from cardproof.models.vision.effect import Bracket, Part
from cardproof.models.vision.words import ACTIVE, CHARACTER, FIELD, NONE, PLAYERS, STATES, TYPES, YOU, ZONES
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.logic import Bool, Label, Num
from cardproof.solver.terms.sorts import COUNT, FLAG, OneOf

_CARD = ("card",)


def _called(name: str) -> str:
    return f"the player {name!r}" if name in PLAYERS else name


present: Given[Bool, str] = Given("present", FLAG, _CARD, lambda yes, card: f"{card} is {'' if yes else 'not '}there")
kind: Given[Label, str] = Given("type", OneOf(TYPES), _CARD, lambda kind, card: f"{card}'s type is {kind}", CHARACTER)
controller: Given[Label, str] = Given(
    "controller", OneOf(PLAYERS), _CARD, lambda player, card: f"{card}'s controller is {player}", YOU
)
zone: Given[Label, str] = Given("zone", OneOf(ZONES), _CARD, lambda zone, card: f"{card}'s zone is {zone}", FIELD)
state: Given[Label, str] = Given(
    "state", OneOf(STATES), _CARD, lambda state, card: f"{card}'s state is {state}", ACTIVE
)
untargetable: Given[Bool, str] = Given(
    "untargetable",
    FLAG,
    _CARD,
    lambda yes, name: f"{_called(name)} is {'untargetable' if yes else 'not untargetable by itself'}",
)
protects: Given[Bool, str] = Given(
    "protects", FLAG, _CARD, lambda yes, card: f"{card} {'makes' if yes else 'does not make'} its holder untargetable"
)
holder: Given[Label, str] = Given("set_on", None, _CARD, lambda holder, card: f"{card} is set on {holder}", NONE)
card_name: Given[Label, str] = Given("name", None, _CARD, lambda name, card: f"{card}'s name is {name}", NONE)

protected_in_response: Given[Bool, str] = Given(
    "protected_in_response",
    FLAG,
    _CARD,
    lambda yes, name: f"{_called(name)} is protected in response" if yes else "responses protect only what is given",
)
removed_in_response: Given[Bool, str] = Given(
    "removed_in_response",
    FLAG,
    _CARD,
    lambda yes, card: f"{card} is removed in response" if yes else "responses remove only what is given",
)

fails: Given[Bool, Part] = Given(
    "fails", FLAG, ("clause",), lambda yes, clause: f"{clause}'s action {'cannot' if yes else 'can'} be carried out"
)
holds: Given[Bool, Part] = Given(
    "holds", FLAG, ("clause",), lambda yes, part: f"the condition on {part} is {'true' if yes else 'false'}"
)
count: Given[Num, Bracket] = Given(
    "count", COUNT, ("selector",), lambda n, bracket: f"the count in {bracket.part}'s {bracket.role} is {n}", 1
)
at_least: Given[Num, Bracket] = Given(
    "at_least", COUNT, ("selector",), lambda n, bracket: f"the minimum in {bracket.part}'s {bracket.role} is {n}"
)

STATED_TRAITS: tuple[Given[Any, str], ...] = (kind, controller, zone, state, untargetable, protects)
TRAITS = (present, *STATED_TRAITS, holder, card_name)
"""All there is to a card."""
