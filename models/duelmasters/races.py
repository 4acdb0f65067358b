"""Which races an effect finds when it names one."""

import re
from collections.abc import Iterable

from cardproof.models.kit.input.names import folded, nearest

_JAPANESE = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
# Close enough for a slip of the keys, but not for Dragon and Dragonoid.
_MISSPELT = 0.82


def matches(named: str, race: str) -> bool:
    """By whole words, or by containment in Japanese, which does not mark where a word ends."""
    named, race = folded(named), folded(race)
    return named in race if _JAPANESE.search(named) else f" {named} " in f" {race} "


def meant_by(named: str, races: Iterable[str]) -> str | None:
    """What a name that finds no race may be a misspelling of."""
    races = list(races)
    if any(matches(named, race) for race in races):
        return None
    return nearest(named, [*races, *(word for race in races for word in race.split())], cutoff=_MISSPELT)
