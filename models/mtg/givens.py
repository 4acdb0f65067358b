"""What a scenario states, and how each is worded as a reason."""

from cardproof.models.mtg.facts import called
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.logic import Bool, Num
from cardproof.solver.terms.sorts import COUNT, FLAG, INTEGER, Range

_CREATURE = ("creature",)

power: Given[Num, str] = Given("power", INTEGER, _CREATURE, lambda n, name: f"{name}'s power is {n}", None)
toughness: Given[Num, str] = Given("toughness", Range(1), _CREATURE, lambda n, name: f"{name}'s toughness is {n}", None)
worth: Given[Num, str] = Given("value", INTEGER, _CREATURE, lambda n, name: f"{name}'s value is {n}", 1)
prior_damage: Given[Num, str] = Given(
    "prior_damage", COUNT, _CREATURE, lambda n, name: f"the damage on {name} before combat is {n}"
)
shield: Given[Num, str] = Given(
    "prevent", COUNT, ("recipient",), lambda n, name: f"{called(name)}'s prevention shield is {n}"
)
by_toughness: Given[Bool, str] = Given(
    "by_toughness",
    FLAG,
    _CREATURE,
    lambda yes, name: f"{name} assigns damage by its {'toughness' if yes else 'power'}",
)
blockers_left: Given[Bool, str] = Given(
    "blocked",
    FLAG,
    _CREATURE,
    lambda yes, name: f"{name} was blocked by a creature that has left" if yes else f"{name} was not blocked",
)
keyword: Given[Bool, str, str] = Given(
    "has",
    FLAG,
    ("creature", "keyword"),
    lambda yes, name, keyword: f"{name} has {keyword}" if yes else f"{name} has no keywords but those given",
)
quality: Given[Bool, str, str] = Given(
    "is",
    FLAG,
    ("creature", "quality"),
    lambda yes, name, quality: f"{name}'s colours and types {'include' if yes else 'do not include'} {quality}",
)
loyalty: Given[Num, str] = Given(
    "loyalty", Range(1), ("planeswalker",), lambda n, name: f"{name}'s loyalty is {n}", None
)
starting_life: Given[Num, str] = Given(
    "starting_life", Range(1), ("side",), lambda n, side: f"the {side}'s life before combat is {n}", None
)
starting_poison: Given[Num, str] = Given(
    "starting_poison", COUNT, ("side",), lambda n, side: f"the {side}'s poison count before combat is {n}"
)
can_block: Given[Num, str] = Given(
    "can_block", COUNT, _CREATURE, lambda n, name: f"the number of attackers that {name} can block is {n}", 1
)
min_blockers: Given[Num, str] = Given(
    "min_blockers", Range(1), _CREATURE, lambda n, name: f"the fewest creatures that may block {name} are {n}", 1
)
commander_damage: Given[Num, str] = Given(
    "commander_damage", COUNT, _CREATURE, lambda n, name: f"the commander damage that {name} has dealt is {n}", None
)
prevents_all: Given[Bool, str] = Given(
    "prevents_all",
    FLAG,
    ("recipient",),
    lambda yes, name: f"{'all' if yes else 'not all'} damage to {called(name)} is prevented",
)
multiplied: Given[Bool, str] = Given(
    "multiplied", FLAG, _CREATURE, lambda yes, name: f"{name}'s damage is {'' if yes else 'not '}multiplied"
)
extra_damage: Given[Num, str] = Given(
    "extra_damage", COUNT, _CREATURE, lambda n, name: f"what is added to {name}'s damage is {n}"
)
later_power: Given[Num, str] = Given(
    "later_power", INTEGER, _CREATURE, lambda n, name: f"{name}'s power becomes {n}", None
)
later_toughness: Given[Num, str] = Given(
    "later_toughness", INTEGER, _CREATURE, lambda n, name: f"{name}'s toughness becomes {n}", None
)
later_keyword: Given[Bool, str, str] = Given(
    "later_has",
    FLAG,
    ("creature", "keyword"),
    lambda yes, name, keyword: f"{name} then has {keyword if yes else 'no keywords but those given'}",
)
removed: Given[Bool, str] = Given(
    "removed", FLAG, _CREATURE, lambda yes, name: f"{name} is {'' if yes else 'not '}removed between the damage steps"
)
