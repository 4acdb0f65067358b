"""Paying mana. A point is the letters of the colours that it may be, such as "G" or "RG"."""

import re
from functools import cache

from tests.models.mtg.whole_boards.state import replaced

ANY = "WUBRGC"


def points(symbols):
    """The points in "{G}{R/G}". In a cost, each is what may pay for it."""
    found = []
    for symbol in re.findall(r"\{(.+?)\}", symbols):
        found += [ANY] * int(symbol) if symbol.isdigit() else [symbol.replace("/", "")]
    return tuple(sorted(found))


def paying(state, side, cost):
    """The state after each way to pay. There is none if the player cannot."""
    return [state._replace(mana=replaced(state.mana, side, left)) for left in _leftovers(state.mana[side], cost)]


@cache
def _leftovers(pool, cost):
    pools = {pool}
    for due in points(cost):
        pools = {each[:at] + each[at + 1 :] for each in pools for at, point in enumerate(each) if set(point) & set(due)}
    return sorted(pools)
