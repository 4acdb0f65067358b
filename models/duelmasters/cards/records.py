"""One record of a card file, Japanese or English, as a printed card."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardproof.models.duelmasters.printed import Printed
from cardproof.models.duelmasters.text import read_text
from cardproof.models.duelmasters.words import CIVILIZATIONS, IN_JAPANESE, TYPES, in_english
from cardproof.plugin.cards import ListedCard, Record, malformed
from cardproof.plugin.reading import plain_text
from cardproof.plugin.writing import tr

KEY = "cards"
MOST_CHARACTERS = 3000
_HYPERSPATIAL = re.compile("サイキック|ドラグハート|GR|psychic|dragheart", re.IGNORECASE)


class Row(NamedTuple):
    """A printing. A list has a slash between its items."""

    name: str
    type: str
    races: str
    civilizations: str
    power: str
    cost: str
    text: str
    pack: str = ""
    number: str = ""

    @property
    def id(self) -> str:
        return f"{self.pack} {self.number}" if self.pack and self.number else ""


_JAPANESE_FIELDS = ("cardname", "type", "race", "civ", "power", "cost", "ability", "packid", "packnum")
_ENGLISH_FIELDS = ("name", "type", "subtypes", "civilizations", "power", "cost", "text")


def rows_of(record: Record) -> Iterator[tuple[str, Row]]:
    if "cardname" in record:
        row = Row(*(_text(record, field, "cardname") for field in _JAPANESE_FIELDS))
    elif "name" in record and "civilizations" in record:
        row = Row(*(_mended(_text(record, field, "name")) for field in _ENGLISH_FIELDS))
        row = row._replace(type=f"{_text(record, 'supertypes', 'name').replace('/', ' ')} {row.type}".strip())
    else:
        return
    if row.name:
        yield KEY, row


class Printings(NamedTuple):
    """All of one name. The text of the latest is the right one (109.1)."""

    rows: Sequence[Row]

    @property
    def latest(self) -> Row:
        return max(reversed(self.rows), key=lambda row: (bool(row.text), [*map(int, re.findall(r"\d{1,9}", row.pack))]))

    def printed(self) -> Printed:
        row = self.latest
        if not (kind := _type_of(row)):
            raise malformed(row.name, tr("its type, {type!r}, is not one that is modelled", type=row.type))
        if len(row.text) > MOST_CHARACTERS:
            raise malformed(row.name, tr("its text has over {most:,} characters", most=MOST_CHARACTERS))
        civilizations = [in_english(each).lower() for each in _items(row.civilizations)]
        return Printed(
            name=row.name,
            type=kind,
            races=tuple(_items(row.races)),
            civilizations=tuple(each for each in civilizations if each in CIVILIZATIONS),
            is_evolution="進化" in row.type or "evolution" in row.type.lower(),
            is_hyperspatial=bool(_HYPERSPATIAL.search(plain_text(row.type))),
            power=_number(row.power),
            cost=_number(row.cost),
            numbers=tuple(each.id for each in self.rows if each.id),
            lines=read_text(row.text, kind),
        )

    def listed(self) -> ListedCard:
        row = self.latest
        words = [in_english(each).lower() for each in (_type_of(row) or "", *_items(row.civilizations))]
        japanese = [word for each in words for word in IN_JAPANESE.get(each, "").split()]
        types = [row.type, *words, *japanese, *_items(row.races)]
        return ListedCard(row.name, [each.pack for each in self.rows if each.pack], types, row.text)


def _type_of(row: Row) -> str | None:
    """By its last word: 進化クリーチャー(進化V) is a creature."""
    printed = re.sub(r"\s*\(.*", "", plain_text(row.type)).lower()
    return next((each for each in TYPES if printed.endswith((each, *IN_JAPANESE[each].split()))), None)


def _text(record: Record, field: str, name_field: str) -> str:
    value = record.get(field)
    items = value if isinstance(value, list) else [] if value is None else [value]
    if any(isinstance(each, list | dict) for each in items):
        raise malformed(record[name_field], tr("its {field} is not text", field=field))
    return ("\n" if field in ("text", "ability") else "/").join(str(each).strip() for each in items)


def _mended(text: str) -> str:
    """Some of the English file's records were saved twice over, so that Ü stands there as Ãœ."""
    with suppress(UnicodeError):
        return unicodedata.normalize("NFC", text).encode("cp1252").decode()
    return text


def _items(text: str) -> list[str]:
    items = (each.strip() for each in re.split("[/,;、]", plain_text(text)))
    return list(dict.fromkeys(each for each in items if each not in ("", "-", "なし")))


def _number(text: str) -> int | None:
    """A power of 3000+ is 3000 until the card's text adds to it."""
    found = re.fullmatch(r"([0-9]{1,9})(?:\.0)?[+-]?", plain_text(text).replace(",", ""))
    return int(found[1]) if found else None
