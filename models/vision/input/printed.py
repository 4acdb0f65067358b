"""A real card, a second face or a token, as it is printed."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cardproof.models.vision import givens
from cardproof.models.vision.input.selectors import Shield
from cardproof.models.vision.words import NO_NUMBER, NONE, NUMBERS, squeezed
from cardproof.plugin import Given

_TITLE = re.compile('[「“"](.+)[」”"]$')
_READING = re.compile(r"(?<=[^「])\([^)]*\)")


@dataclass(frozen=True, eq=False)
class Printed:
    number: str
    """A second face or a token has that of the card which makes it."""
    name: str
    type: str
    printed_as: str = NONE
    races: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    caster: str = ""
    numbers: Mapping[str, int] = field(default_factory=dict)
    """Without those that are -, X, or what it adds to its holder."""
    changes_size: bool = False
    """It adds to its holder's attack, toughness or GRAZE."""
    is_token: bool = False
    is_second_face: bool = False
    text: str = ""
    shields: tuple[Shield, ...] = ()
    """Read only for a card that is on a board."""

    @cached_property
    def label(self) -> str:
        whose = "'s token" if self.is_token else "'s second face" if self.is_second_face else ""
        return f"{self.number}{whose} {self.name}".rstrip()

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Squeezed: its whole name, and what stands in its 「」 or “”, with and without a （reading）."""
        whole = squeezed(self.name)
        if not (title := _TITLE.search(whole)):
            return (whole,)
        return tuple(dict.fromkeys((whole, title[1], _READING.sub("", title[1]), _READING.sub("", whole))))

    def answers_to(self, name: str, is_short: bool) -> bool:
        """A name that no card has in full, such as 「ルナサ」, finds the cards that contain it (総合ルール 12.3.1)."""
        return squeezed(name) in (self.names[0] if is_short else self.names)

    def value_of(self, given: Given[Any, *tuple[Any, ...]], *member: str) -> Any:
        """None for a trait that is not printed, such as its zone."""
        if member:
            lists: dict[object, Container[str]] = {
                givens.races: self.races,
                givens.skills: self.skills,
                givens.name_contains: self.names[0],
                givens.caster: squeezed(self.caster),
            }
            return member[0] in lists[given]
        if given.name in NUMBERS:
            return self.numbers.get(given.name, 0)
        if given in givens.LACKS.values():
            return given.name.removeprefix("no_") not in self.numbers
        return self.type if given is givens.kind else self.printed_as if given is givens.printed_as else None

    def keys(self) -> dict[str, Any]:
        """As a question would describe it."""
        keys = {"type": self.type, "printed_as": self.printed_as, "races": self.races, "skills": self.skills}
        numbers = {name: self.numbers.get(name, NO_NUMBER) for name in NUMBERS}
        return keys | numbers | {"called": self.name, "caster": self.caster or None, "shields": self.shields}
