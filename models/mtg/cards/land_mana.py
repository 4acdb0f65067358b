"""The mana that lands make: what is sure, and the most that there could be."""

import re
from collections.abc import Collection, Iterable
from typing import TypeAlias

from cardproof.models.mtg.cards.drafts import Draft
from cardproof.models.mtg.cards.faces import without_reminders
from cardproof.models.mtg.cards.lands import BASIC_TYPES
from cardproof.models.mtg.cards.naming import Copy
from cardproof.models.mtg.cards.reading import has_no_bearing
from cardproof.models.mtg.input.mana import ANY_COLOR, points_of
from cardproof.models.mtg.language.abilities import Activated
from cardproof.models.mtg.table import Pool

Points: TypeAlias = list[frozenset[str]]

_COLORS = frozenset("WUBRG")
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4}
_RUN = r"(?:\{[WUBRGC]\})+"
_PLAIN_MANA = re.compile(rf"{_RUN}(?:(?:,| or|, or) {_RUN})*")
_OF_ANY_COLOR = re.compile(r"(one) mana of any color|(two|three|four) mana in any combination of colors")
_FOR_A_TAP = re.compile(r"\{T\}: Add ([^.]+)\.?")
_ADDS = re.compile(r"\badds? ([^.\"]*)", re.IGNORECASE)
_UNBOUNDED = re.compile(r"\b(?:for each|equal to|that much|X)\b")
_FETCHES = re.compile(r"[Ss]earch your library[^.\n]*onto the battlefield")
_ENTERS_TAPPED = re.compile(r"onto the battlefield tapped(?!.*untap that land)")
_HAS_A_PRICE = re.compile(r"(?i)when(?:ever)? [^,.]*(?:becomes tapped|tapped for mana|you tap)")
_CHANGES_LAND_TYPES = re.compile(r"(?m)^Each land is an? |is the chosen type")


def pool_of(mana: str | None, copies: Iterable[Copy], *, untap: bool = False) -> Pool:
    """What a player's `mana` key says, or else its lands, which may `untap` first."""
    if mana is not None:
        return Pool(points_of(mana), points_of(mana))
    sure: Points = []
    most: Points | None = []
    doubtful = []
    for land in (each for each in copies if "land" in each.draft.types and (untap or _can_tap(each.draft))):
        its_sure, its_most = _mana_of(land.draft.types, land.draft.words, is_next_turn=untap)
        its_sure = [] if _has_another_use(land.draft) else its_sure
        sure += its_sure
        most = None if most is None or its_most is None else most + its_most
        doubtful += [land.name] * (its_sure != its_most)
    return Pool(sure, most, tuple(doubtful))


def _mana_of(types: Collection[str], text: str | None, *, is_next_turn: bool) -> tuple[Points, Points | None]:
    """The points that one land surely makes at no price, and at most. None is any amount."""
    basic = [[frozenset(BASIC_TYPES[each])] for each in types if each in BASIC_TYPES]
    if text is None:
        return (_any_of(basic), _any_of(basic)) if basic else ([], [ANY_COLOR])
    text = without_reminders(text).replace(" to your mana pool", "") or text.strip("()")
    plain = (_FOR_A_TAP.fullmatch(line.strip()) for line in text.splitlines())
    free = [*basic, *(way for found in plain if found for way in _exactly(found[1]))]
    added = _ADDS.findall(text)
    ways = [*basic, *(way for each in added for way in _exactly(each) or [_generously(each)])]
    fetches = _FETCHES.search(text) and (is_next_turn or not _ENTERS_TAPPED.search(text))
    is_unbounded = any(map(_UNBOUNDED.search, added)) or _CHANGES_LAND_TYPES.search(text)
    is_unsure = _HAS_A_PRICE.search(text) or (is_next_turn and "doesn't untap" in text)
    most = _any_of([*ways, [ANY_COLOR]] if fetches else ways)
    return [] if is_unsure else _surest(free), None if is_unbounded else most


def _has_another_use(land: Draft) -> bool:
    """It cannot be tapped both for mana and to fight, or for an ability."""
    abilities = (each for each in land.text.abilities if isinstance(each, Activated) and each.taps)
    return bool(land.size) or not all(_ADDS.search(each.line) or has_no_bearing(each) for each in abilities)


def _can_tap(land: Draft) -> bool:
    is_sick = land.size and land.entry.summoning_sick and "haste" not in (*land.text.keywords, *land.entry.gains)
    return not (land.entry.tapped or is_sick)


def _exactly(added: str) -> list[Points]:
    """Each choice that the words leave. There are none if points cannot say it."""
    if found := _OF_ANY_COLOR.fullmatch(added):
        return [[_COLORS] * _NUMBERS[found[1] or found[2]]]
    runs = re.findall(_RUN, added) if _PLAIN_MANA.fullmatch(added) else ()
    return [[frozenset(letter) for letter in re.findall("[WUBRGC]", run)] for run in runs]


def _generously(added: str) -> Points:
    runs = (len(run) // 3 for run in re.findall(_RUN, added))
    return [ANY_COLOR] * max([*runs, _NUMBERS.get(added.partition(" ")[0], 1)])


def _any_of(ways: list[Points]) -> Points:
    """Points that can pay for whatever one of the ways can."""
    most = max(map(len, ways), default=0)
    return [frozenset[str]().union(*(way[place] for way in ways if place < len(way))) for place in range(most)]


def _surest(ways: list[Points]) -> Points:
    """A choice among single points is one point. A choice among several at once is not, so one is taken."""
    longest = max(ways, key=len, default=[])
    return longest if len(longest) > 1 else _any_of(ways)
