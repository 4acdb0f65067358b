"""What a scenario states, and how each is worded as a reason."""

from cardproof.models.duelmasters.words import BATTLE, CREATURE, SIDES, TYPES, YOU, ZONES
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.logic import Bool, Label
from cardproof.solver.terms.sorts import FLAG, OneOf

_CARD = ("card",)
_CARD_AND_RACE = ("card", "race")


def _whose(side: str) -> str:
    return "your" if side == YOU else "the opponent's"


def _has(yes: bool) -> str:
    return "has" if yes else "does not have"


turn: Given[Label] = Given("turn", OneOf(SIDES), (), lambda side: f"it is {_whose(side)} turn", YOU)
owner: Given[Label, str] = Given("owner", OneOf(SIDES), _CARD, lambda side, card: f"{card} is {_whose(side)} card", YOU)
starting_zone: Given[Label, str] = Given(
    "starting_zone", OneOf(ZONES), _CARD, lambda zone, card: f"{card} starts in the {zone} zone", BATTLE
)
card_type: Given[Label, str] = Given(
    "type", OneOf(TYPES), _CARD, lambda kind, card: f"{card}'s type is {kind}", CREATURE
)
buried: Given[Bool, str] = Given(
    "buried", FLAG, _CARD, lambda yes, card: f"{card} is {'' if yes else 'not '}under another card"
)
face_down: Given[Bool, str] = Given(
    "face_down", FLAG, _CARD, lambda yes, card: f"{card} is face {'down' if yes else 'up'}"
)
printed: Given[Bool, str, str] = Given(
    "printed", FLAG, _CARD_AND_RACE, lambda yes, card, race: f"{card} {_has(yes)} {race} printed on it"
)
has_saver: Given[Bool, str, str] = Given(
    "has_saver", FLAG, _CARD_AND_RACE, lambda yes, card, race: f"{card} {_has(yes)} Saver: {race}"
)
watches_itself: Given[Bool, str] = Given(
    "watches_itself", FLAG, _CARD, lambda yes, card: f"{card} {_has(yes)} a trigger on its own destruction"
)
watches: Given[Bool, str, str] = Given(
    "watches",
    FLAG,
    _CARD_AND_RACE,
    lambda yes, card, race: f"{card} {_has(yes)} a trigger on the destruction of another {race}",
)
adds_race: Given[Bool, str, str, str] = Given(
    "adds_race",
    FLAG,
    ("card", "race", "zone"),
    lambda yes, card, race, zone: f"{card} {'adds' if yes else 'does not add'} {race} to cards in the {zone} zone",
)
loses_on_leave: Given[Bool, str] = Given(
    "loses_on_leave", FLAG, _CARD, lambda yes, card: f"{card} {_has(yes)} an ability that loses the game when it leaves"
)
destroy: Given[Bool, str] = Given(
    "destroy", FLAG, _CARD, lambda yes, card: f"the event {'names' if yes else 'does not name'} {card} to destroy"
)
to_graveyard: Given[Bool, str] = Given(
    "to_graveyard",
    FLAG,
    _CARD,
    lambda yes, card: f"the event {'names' if yes else 'does not name'} {card} to put into the graveyard",
)
