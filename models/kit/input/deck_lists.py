"""A list of entries, any of which may be a deck list as a game's own programs export it, or a line of one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardproof.models.kit.input.errors import Path
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.values import plain_text

_HEADING = re.compile(r"(?:// ?|# ?)?(?P<word>[^\d(:]+?) ?(?P<mark>(?:\(\d+\))?:?|: ?\d+)")
_PLAYED = (
    *("deck", "main", "main deck", "maindeck", "mainboard", "commander", "creatures", "lands", "artifacts"),
    *("enchantments", "planeswalkers", "instants", "sorceries", "spells", "total cards", "デッキ", "統率者"),
)
# Without a colon or a number in brackets, these could be names.
_PLAYED_IF_MARKED = (
    *("creature", "land", "artifact", "enchantment", "planeswalker", "instant", "sorcery"),
    *("pokemon", "trainer", "trainers", "trainer cards", "energy", "energies"),
)
_SET_ASIDE = ("sideboard", "maybeboard", "companion", "サイドボード", "相棒")
_LONGEST_LINE = 1_000
_COUNT = re.compile(r"(?:\* )?(?!(?:19|20)\d\d )(\d+)(?: ?[x×*] | ?×| )", re.IGNORECASE)
_DASH_BEFORE_A_TOTAL = re.compile(r" [-–—] (?=\d+\s*$)")
# Such as "(DOM) 168 *F*", "[M21]" or "SVI 63". A word in brackets, such as (Used), is part of the name.
_NUMBER = r"(?:\w+-)?[A-Z]{0,2}\d+[a-z★†]?"
_SET = rf" [(\[](?:\w{{2,6}}[)\]] {_NUMBER}|(?:[A-Z\d]{{2,6}}|\w{{3}})(?::\w+)?[)\]])"
_PRINTING = re.compile(rf"(?:{_SET}| [A-Z]{{3}}(?:-[A-Z]+)? {_NUMBER})?(?: \*\w+\*| \((?:F|foil)\))*$")


class Role(Enum):
    ENTRY = auto()
    SET_ASIDE = auto()
    """A card of a sideboard."""
    LAYOUT = auto()
    """A heading, a comment or a blank line."""


class DeckLines:
    """Marks a list of text that may be the lines of a deck list, so that its JSON Schema allows their headings."""


class Line(NamedTuple):
    place: Path
    """Its place in the list, and within an item of several lines its place there."""
    value: object
    role: Role


def split_lines(value: object) -> object:
    """A list that is all one text has its lines for items."""
    return value.splitlines() if isinstance(value, str) else value


def lines_of(items: Sequence[object]) -> Iterator[Line]:
    section = Role.ENTRY
    for place, item in enumerate(items):
        lines = item.splitlines() if isinstance(item, str) else []
        if len(lines) > 1:  # its sections end with it
            yield from (each._replace(place=(place, *each.place)) for each in lines_of(lines))
            continue
        text = _folded(item)
        if heading := heading_on(item):
            section = Role.SET_ASIDE if heading in _SET_ASIDE else Role.LAYOUT if heading == "about" else Role.ENTRY
            role = Role.LAYOUT
        elif not text or text.startswith(("//", "#", "***")) or (section is Role.LAYOUT and text.startswith("name ")):
            role = Role.LAYOUT
        else:
            role = Role.SET_ASIDE if section is Role.SET_ASIDE or text.startswith("sb:") else Role.ENTRY
        yield Line((place,), item, role)


def heading_on(item: object) -> str:
    """The words of a heading, in lower case. Any other line has none."""
    if not (found := _HEADING.fullmatch(_folded(item)[:40])):
        return ""
    words = found["word"]
    return words if words in (*_PLAYED, *_SET_ASIDE, "about") or (found["mark"] and words in _PLAYED_IF_MARKED) else ""


def _folded(item: object) -> str:
    if isinstance(item, Mapping) and len(item) == 1:  # YAML makes a mapping of a heading such as `Pokémon: 12`
        [(key, total)] = item.items()
        if isinstance(total, str | int | None) and folded(str(key)) in (*_PLAYED_IF_MARKED, "total cards"):
            return folded(f"{key}: {total or 0}")
    if not isinstance(item, str):
        return "" if item is None else "entry"
    return folded(_DASH_BEFORE_A_TOTAL.sub(": ", item)).strip("\N{BYTE ORDER MARK}")


def copies_on(line: str) -> tuple[int, str]:
    """How many, and of what."""
    text = " ".join(plain_text(line[:_LONGEST_LINE].replace("´", "'")).lstrip("\N{BYTE ORDER MARK}").split())
    count = _COUNT.match(text)
    return (int(count[1]), text[count.end() :].strip()) if count else (1, text)


def card_on(line: str) -> str:
    """Its name, without the count and the printing."""
    return _PRINTING.sub("", copies_on(line)[1], count=1)
