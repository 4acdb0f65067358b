"""A real card, and what each line of its text is taken to say. It has no behaviour: the rules give it that."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, Literal, TypeAlias

from cardproof.models.duelmasters.words import BATTLE, CREATURE, SELF

Whose: TypeAlias = Literal["own", "opposing", "either"]


@dataclass(frozen=True)
class Description:
    """The cards that all of this holds of, as seen from the card whose text it is."""

    is_this: bool | None = None
    whose: Whose = "either"
    type: str | None = None
    race: str | None = None
    civilizations: tuple[str, ...] = ()
    """Any of them."""
    is_evolution: bool | None = None
    name_has: str = ""
    not_called: str = ""
    least_power: int | None = None
    least_cost: int | None = None


Subject: TypeAlias = tuple[Description, ...]
"""A card fits if it fits any."""

THIS = (Description(is_this=True, type=CREATURE),)
THIS_CARD = (Description(is_this=True),)
ANY_CARD = (Description(),)


class Does(Enum):
    SAVE = auto()
    MOVE_INSTEAD = auto()
    TRIGGER = auto()
    ADD_RACE = auto()
    LOSE = auto()
    WIN = auto()


@dataclass(frozen=True)
class Ability:
    does: Does
    of: Subject = THIS_CARD
    works_in: str = BATTLE
    turn: Whose = "either"
    to: str = ""
    """Where a card goes instead."""
    is_optional: bool = False
    races: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    """Where cards gain the races."""

    def may_concern(self, source: str, card: str) -> bool:
        return any(each.is_this in (None, source == card) for each in self.of)

    @cached_property
    def as_keys(self) -> dict[str, Any]:
        """Empty unless a question's own keys say exactly this."""
        if self.does in (Does.LOSE, Does.WIN):
            return {"loses_on_leave" if self.does is Does.LOSE else "wins_on_leave": True}
        if self == Ability(Does.TRIGGER, THIS):
            return {"on_destroyed": [SELF]}
        races = [each.race for each in self.of if each.race and each == Description(whose="own", race=each.race)]
        return {"saver": races} if self.does is Does.SAVE and len(races) == len(self.of) else {}


class About(Enum):
    """What text that is not read could change."""

    LEAVING = auto()
    """What becomes of a card as it leaves, or what that sets off."""
    AFTERMATH = auto()
    """What is left once its trigger has resolved."""
    LINK = auto()
    TRAITS = auto()
    """Power, cost, civilizations or names."""
    RACES = auto()
    ANYTHING = auto()


@dataclass(frozen=True)
class Doubt:
    about: About
    of: Subject = ANY_CARD
    """As wide as the truth, or wider."""
    zones: tuple[str, ...] = (BATTLE,)
    """Where the text could be at work."""
    works_buried: bool = False


@dataclass(frozen=True)
class Line:
    """With no ability and no doubt, it has no bearing on cards leaving the battle zone."""

    text: str
    ability: Ability | None = None
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class Printed:
    name: str
    type: str
    races: tuple[str, ...] = ()
    civilizations: tuple[str, ...] = ()
    is_evolution: bool = False
    is_hyperspatial: bool = False
    """Out of the battle zone it goes straight back to the hyperspatial zone, as a psychic creature does."""
    power: int | None = None
    cost: int | None = None
    numbers: tuple[str, ...] = ()
    """Of its printings, such as DM1 S1/S10."""
    lines: tuple[Line, ...] = ()

    @cached_property
    def abilities(self) -> list[Ability]:
        return [line.ability for line in self.lines if line.ability]

    @cached_property
    def abilities_beyond_keys(self) -> list[Ability]:
        return [each for each in self.abilities if not each.as_keys]

    def keys(self) -> dict[str, Any]:
        """As a question would state them."""
        keys: dict[str, Any] = {"type": self.type, "races": self.races, "civilizations": self.civilizations}
        keys |= {"evolution": self.is_evolution, "power": self.power, "cost": self.cost}
        for key, value in (item for each in self.abilities for item in each.as_keys.items()):
            keys[key] = list(dict.fromkeys([*keys.get(key, ()), *value])) if isinstance(value, list) else value
        return keys
