"""The basic lands, which need no card file, and the mana that any land makes."""

import re
from collections.abc import Collection

from cardproof.models.mtg.cards.catalog import Match, as_typed
from cardproof.models.mtg.cards.faces import Face, Printing
from cardproof.models.mtg.input.mana import ANY_COLOR

BASIC_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}

_JAPANESE = {"Plains": "平地", "Island": "島", "Swamp": "沼", "Mountain": "山", "Forest": "森", "Wastes": "荒地"}
_ADDS = re.compile(r"\badds? ([^.\n]*)", re.IGNORECASE)
_PLAIN_MANA = re.compile(r"(?:\{[WUBRGC]\}|,| |or|to your mana pool)+")
_NUMBERS = {"two": 2, "three": 3, "four": 4}
_FETCHES = re.compile(r"[Ss]earch your library(?![^.\n]*(?:battlefield tapped|your hand))")


def _basics() -> dict[str, Match]:
    basics = {}
    for name, japanese in _JAPANESE.items():
        subtype, text = ("", "({T}: Add {C}.)") if name == "Wastes" else (f" — {name}", "")
        for prefix, in_japanese, supertype in (("", "", "Basic"), ("Snow-Covered ", "冠雪の", "Basic Snow")):
            face = Face(prefix + name, f"{supertype} Land{subtype}", None, None, "", text, False, "")
            printing = Printing(face, face.name, True, ())
            basics[as_typed(face.name)] = basics[as_typed(f"{face.name}s")] = Match(face.name, printing)
            basics[as_typed(in_japanese + japanese)] = Match(in_japanese + japanese, printing)
    return basics


_BASICS = _basics()


def basic_land(name: str) -> Match | None:
    return _BASICS.get(as_typed(name))


def mana_of(types: Collection[str], text: str | None) -> list[frozenset[str]]:
    """A point for each mana that it can make at once. Doubt gives more, which can only make an answer provisional."""
    letters, points = {BASIC_TYPES[each] for each in types if each in BASIC_TYPES}, 1
    for added in _ADDS.findall(text or ""):
        letters |= set(re.findall("[WUBRGC]", added)) if _PLAIN_MANA.fullmatch(added) else ANY_COLOR
        runs = (len(run) // 3 for run in re.findall(r"(?:\{[WUBRGC]\})+", added))
        points = max(points, *runs, _NUMBERS.get(added.partition(" ")[0], 1))
    if not letters and (text is None or _FETCHES.search(text)):
        return [ANY_COLOR]
    return [frozenset(letters)] * points if letters else []
