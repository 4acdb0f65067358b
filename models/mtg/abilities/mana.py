"""Whether a cost can be paid."""

import re
from collections.abc import Sequence
from typing import TypeAlias

import networkx as nx

from cardproof.models.mtg.input.mana import COLOR_OF

Mana: TypeAlias = Sequence[frozenset[str]] | None
"""The letters that each point can be. None is as much as the player likes."""


def symbols_in(cost: str) -> list[list[str]]:
    """Each as the ways to pay it: [["2"], ["W", "U"]]."""
    return [each.split("/") for each in re.findall(r"\{([^}]*)\}", cost.upper())]


def devotion(cost: str, colors: Sequence[str]) -> int:
    return sum(any(COLOR_OF.get(way) in colors for way in ways) for ways in symbols_in(cost))


def is_plain(cost: str) -> bool:
    """It has no X, and no symbol that life, snow or two mana can pay."""
    return all(len(ways) == 1 if ways[0].isdecimal() else {*ways} <= {*"WUBRGC"} for ways in symbols_in(cost))


def can_pay(cost: str, mana: Mana) -> bool:
    """Exact for a plain cost. For any other it errs towards yes."""
    if mana is None:
        return True
    due = [ways for ways in symbols_in(cost) if "P" not in ways and ways[0] not in "XYZ"]
    generic = sum(int(ways[0]) if len(ways) == 1 else 1 for ways in due if ways[0].isdecimal())
    coloured = [ways for ways in due if not ways[0].isdecimal()]
    if generic + len(coloured) > len(mana):
        return False
    fits: nx.Graph[tuple[str, int]] = nx.Graph()
    fits.add_edges_from(
        (("symbol", symbol), ("point", point))
        for symbol, ways in enumerate(coloured)
        for point, letters in enumerate(mana)
        if "S" in ways or letters.intersection(ways)
    )
    return len(nx.max_weight_matching(fits)) == len(coloured)
