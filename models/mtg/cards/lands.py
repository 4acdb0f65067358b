"""The basic lands, which need no card file."""

from cardproof.models.mtg.cards.catalog import Match, as_typed
from cardproof.models.mtg.cards.faces import Face, Printing

BASIC_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}

_JAPANESE = {"Plains": "平地", "Island": "島", "Swamp": "沼", "Mountain": "山", "Forest": "森", "Wastes": "荒地"}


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
