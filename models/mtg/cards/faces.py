"""The faces of a Scryfall or MTGJSON record, cut down to what combat needs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardproof.plugin.cards import Record
from cardproof.plugin.reading import shown
from cardproof.plugin.writing import tr

FLASH = "flash"

_FACES = "card_faces"
_NO_CARDS = ("art_series", "emblem", "front_card")
_FIELDS = {
    **dict.fromkeys(("type_line", "type", "oracle_text", "text", "mana_cost", "manaCost"), (str,)),
    **dict.fromkeys(("power", "toughness", "loyalty"), (str, int, float)),
    **dict.fromkeys(("colors", "color_indicator", "colorIndicator"), (str, list)),
}
_FLASH = re.compile(r"(?im)^(?:[\w ]+, )*flash(?:,|$| \()")
_ADVENTURES = ("Adventure", "Omen")
_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
# Not NFKC, which would make 12 of the printed size 1².
_FULL_WIDTH = str.maketrans("０１２３４５６７８９－−＋＊", "0123456789--+*")


class Face(NamedTuple):
    name: str
    type_line: str
    power: str | None
    toughness: str | None
    colors: str | None
    """As letters, with commas. None where the file does not say."""
    text: str
    is_token: bool
    cost: str | None = None
    """None where the file does not say."""
    loyalty: str | None = None

    @property
    def is_creature(self) -> bool:
        kinds = self.type_line.lower()
        return "creature" in kinds.partition("—")[0] or kinds.startswith("summon") or (self.has_size and not kinds)

    @property
    def is_spell(self) -> bool:
        return re.search(r"\b(?:Instant|Sorcery)\b", self.type_line) is not None and not self.is_creature

    @property
    def has_size(self) -> bool:
        return self.power is not None and self.toughness is not None

    @property
    def has_flash(self) -> bool:
        return "lash" in self.text and _FLASH.search(self.text) is not None

    @property
    def is_adventure(self) -> bool:
        return self.type_line.endswith(_ADVENTURES)


class Printing(NamedTuple):
    """A face, the full name of its card, and the names that this printing shows for it."""

    face: Face
    whole: str
    is_front: bool
    other_names: tuple[str, ...]
    is_unofficial: bool = False
    """A playtest card or a keepsake, which may have the name of a real card."""
    flaw: str = ""
    """What is wrong with the record, if anything that combat needs is."""
    is_turned: bool = False
    """A face that only a permanent turns to, and that is never cast from a hand."""


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text)


def printings(record: Record) -> Iterator[Printing]:
    """None for a record that is no Magic card, such as a deck or a sealed product in a set file."""
    whole = record.get("name")
    if not isinstance(whole, str) or record.get("layout") in _NO_CARDS:
        return
    faces = _mappings(record.get("card_faces"))
    about = _is_unofficial(record), next(_flaws(record, faces), "")
    turns = record.get("layout") in ("transform", "flip", "meld")
    if faces:
        for place, face in enumerate(faces):
            # An adventure or a flip card has its colours only at the top.
            keys = ("colors", "layout", "cmc", *(() if place else ("power", "toughness", "loyalty")))
            shared = {key: record.get(key) for key in keys}
            face = shared | {key: value for key, value in face.items() if value is not None}
            if record.get("layout") == "flip":
                face["mana_cost"] = faces[0].get("mana_cost")
            name = _text(face.get("name")) or whole
            yield Printing(_face(face, name), whole, not place, _other_names(face), *about, turns and bool(place))
    elif _is_of_this_game(record):
        name = _text(record.get("faceName")) or whole
        is_front = record.get("side") in (None, "a")
        yield Printing(_face(record, name), whole, is_front, _other_names(record), *about, turns and not is_front)


def sets_of(record: Record) -> list[str]:
    """Its set's code and name. MTGJSON's file of all cards has one record for all the printings."""
    return [each for key in ("set", "set_name", "setCode") for each in _texts(record.get(key))] or _texts(
        record.get("printings")
    )


def _is_of_this_game(record: Record) -> bool:
    is_mtgjson = "type" in record and not {"types", "layout", "power", "text"}.isdisjoint(record)
    if "civilizations" in record or "cardname" in record:  # Duel Masters' cards have a type and a power too
        return False
    return is_mtgjson or "type_line" in record or "card_faces" in record


def _is_unofficial(record: Record) -> bool:
    promotions = _texts(record.get("promo_types", record.get("promoTypes")))
    return "playtest" in promotions or record.get("set_type") == "memorabilia"


def _flaws(record: Record, faces: list[Record]) -> Iterator[str]:
    """To pass over a value of the wrong type would be to answer for a card that lacks it."""
    if (record.get("card_faces") or []) != faces:
        yield _FACES
    for part in (record, *faces):
        for key, kinds in _FIELDS.items():
            if (value := part.get(key)) is None:
                continue
            if type(value) not in kinds or (type(value) is list and not all(type(each) is str for each in value)):
                yield f"{key} {shown(value)}"


def flaw_in_words(flaw: str) -> str:
    """An index outlives the language of the question that made it, so it holds only the key and the value."""
    if flaw == _FACES:
        return tr("its 'card_faces' is not a list of faces")
    key, _, value = flaw.partition(" ")
    return tr("its {key!r} cannot be {value}", key=key, value=value)


def _face(record: Record, name: str) -> Face:
    type_line = _text(record.get("type_line") or record.get("type")) or ""
    text = _text(record.get("oracle_text", record.get("text")))
    if text is None:  # a file that was cut down may still list keywords
        text = "\n".join(_texts(record.get("keywords")))
    if "\n" in text:  # some files break a line within reminder text
        text = _REMINDER.sub(lambda found: found[0].replace("\n", " "), text)
    is_token = "token" in (_text(record.get("layout")) or "") or type_line.startswith("Token")
    power, toughness = _size(record.get("power")), _size(record.get("toughness"))
    cost = _cost(record, is_free=is_token or "Land" in type_line)
    colors = _colors(record, text)
    return Face(name, type_line, power, toughness, colors, text, is_token, cost, _size(record.get("loyalty")))


def _cost(record: Record, *, is_free: bool) -> str | None:
    """A back face has the mana value of its front but none of its symbols (712.8e), so it gets a generic cost."""
    cost = _text(record.get("mana_cost", record.get("manaCost")))
    value = _text(record.get("cmc", record.get("manaValue", record.get("convertedManaCost"))))
    if cost:
        return cost.upper()
    if record.get("layout") in ("transform", "meld") and value and value.isdecimal() and value != "0":
        return f"{{{value}}}"
    return "" if cost == "" or value == "0" or is_free else None


def _colors(record: Record, text: str) -> str | None:
    if isinstance(record.get("colors"), list | str):
        return ",".join(sorted(_texts(record["colors"])))
    cost = _text(record.get("mana_cost", record.get("manaCost")))
    indicator = _texts(record.get("color_indicator", record.get("colorIndicator")))
    if not cost and not indicator:
        return None
    return "" if re.search("(?m)^Devoid", text) else ",".join(sorted({*re.findall("[WUBRG]", cost or ""), *indicator}))


def _other_names(record: Record) -> tuple[str, ...]:
    names = [record.get(key) for key in ("printed_name", "flavor_name", "printedName", "flavorName", "faceFlavorName")]
    names += [each.get("faceName") or each.get("name") for each in _mappings(record.get("foreignData"))]
    return tuple(name for name in names if name and isinstance(name, str))


def _text(value: object) -> str | None:
    if isinstance(value, str):
        return value.strip()
    return str(value).removesuffix(".0") if type(value) in (int, float) else None


def _size(value: object) -> str | None:
    text = _text(value) or None
    return text and text.translate(_FULL_WIDTH)


def _texts(value: object) -> list[str]:
    return [text for each in (value if isinstance(value, list) else [value]) if (text := _text(each))]


def _mappings(value: object) -> list[Record]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
