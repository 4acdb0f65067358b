"""Whether a cost can be paid. A *kind* of mana is the letters that one point can be, such as "R/G"."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from cardproof.models.mtg.input.mana import COLOR_OF
from cardproof.models.mtg.language.abilities import Ability, Activated, Spell
from cardproof.models.mtg.table import Card
from cardproof.plugin import Bool, Num, all_of, total

Mana: TypeAlias = Sequence[frozenset[str]] | None
"""The letters that each point can be. None is as much as the player likes."""
_LETTERS = "WUBRGC"


class Price(NamedTuple):
    """A mana cost. Any part that is not `is_plain` counts as the least that it could come to."""

    generic: int
    colored: Mapping[frozenset[str], int]
    xs: int = 0
    x_letters: frozenset[str] = frozenset(_LETTERS)

    @classmethod
    def of(cls, cost: str, x_letters: str = "") -> "Price":
        symbols = symbols_in(cost)
        due = [ways for ways in symbols if "P" not in ways and ways[0] not in "XYZ"]
        generic = sum(
            int(ways[0]) if ways[0].isdecimal() and len(ways) == 1 else 1 for ways in due if _is_generic(ways)
        )
        colored = Counter(frozenset(ways) for ways in due if not _is_generic(ways))
        return cls(generic, colored, symbols.count(["X"]), frozenset(x_letters or _LETTERS))

    @property
    def least(self) -> int:
        return self.generic + sum(self.colored.values())

    @property
    def letters(self) -> frozenset[str]:
        """Those that it asks for by name."""
        return frozenset().union(*self._named(1))

    def size(self, x: Num = 0) -> Num:
        return self.least + self.xs * x

    def is_met_by(self, points: Mapping[str, Num], x: Num = 0) -> Bool:
        """By Hall's theorem: every set of its coloured symbols has as many points that could pay for one of them."""
        named = self._named(x)
        return (total(points.values()) >= self.size(x)) & all_of(
            total(named[each] for each in some) <= total(n for kind, n in points.items() if _pays(kind, some))
            for size in range(len(named))
            for some in combinations(named, size + 1)
        )

    def _named(self, x: Num) -> dict[frozenset[str], Num]:
        named: dict[frozenset[str], Num] = dict(self.colored)
        if self.xs and len(self.x_letters) < len(_LETTERS):
            named[self.x_letters] = named.get(self.x_letters, 0) + self.xs * x
        return named


def kinds_in(mana: Sequence[frozenset[str]]) -> Mapping[str, int]:
    """With the number of points of each, the narrowest kinds first."""
    kinds = ("/".join(each for each in _LETTERS if each in point) for point in mana)
    return Counter(sorted(kinds, key=lambda kind: (len(kind), [*map(_LETTERS.index, kind.split("/"))])))


def letters_of(kind: str) -> frozenset[str]:
    return frozenset(kind.split("/"))


def symbols_in(cost: str) -> list[list[str]]:
    """Each as the ways to pay it: [["2"], ["W", "U"]]."""
    return [each.split("/") for each in re.findall(r"\{([^}]*)\}", cost.upper())]


def devotion(cost: str, colors: Sequence[str]) -> int:
    return sum(any(COLOR_OF.get(way) in colors for way in ways) for ways in symbols_in(cost))


def is_plain(cost: str) -> bool:
    """It has no X, and no symbol that life, snow or two mana can pay."""
    return all(len(ways) == 1 if ways[0].isdecimal() else {*ways} <= {*_LETTERS} for ways in symbols_in(cost))


def mana_cost(card: Card, ability: Ability) -> str:
    """Of casting it or activating it."""
    if isinstance(ability, Spell):
        return ((card.cost or "") if ability.mana is None else ability.mana) + ability.extra_mana
    return ability.mana if isinstance(ability, Activated) else ""


def can_pay(cost: str, mana: Mana) -> bool:
    """Exact for a plain cost. For any other it errs towards yes."""
    return mana is None or Price.of(cost).is_met_by(kinds_in(mana)) is True


def with_life(cost: str) -> Iterator[tuple[str, int]]:
    """The mana and the life of each way to pay for its Phyrexian symbols (107.4f), if those are all alike."""
    symbols = symbols_in(cost)
    phyrexian = [ways for ways in symbols if "P" in ways]
    if any(each != phyrexian[0] for each in phyrexian):
        yield cost, 0
        return
    for by_life in range(len(phyrexian) + 1):
        due = (*(ways for ways in symbols if "P" not in ways), *(ways[:-1] for ways in phyrexian[by_life:]))
        yield "".join(f"{{{'/'.join(ways)}}}" for ways in due), 2 * by_life


def _is_generic(ways: Sequence[str]) -> bool:
    return ways[0].isdecimal() or ways[0] == "S"


def _pays(kind: str, symbols: Sequence[frozenset[str]]) -> bool:
    return any(not each.isdisjoint(letters_of(kind)) for each in symbols)
