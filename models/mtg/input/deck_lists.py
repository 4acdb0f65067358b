"""A list of entries, any of which may be a deck list as Arena or MTGO exports it, or a line of one."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardproof.plugin.reading import Path, folded

_HEADING = re.compile(r"(?:// ?|# ?)?(?P<word>[^\d(:]+?) ?(?:\(\d+\))?:?")
_PLAYED = (
    *("deck", "main", "main deck", "maindeck", "mainboard", "commander", "creatures", "lands", "artifacts"),
    *("enchantments", "planeswalkers", "デッキ", "統率者"),
)
_SET_ASIDE = ("sideboard", "maybeboard", "companion", "サイドボード", "相棒")


class Role(Enum):
    ENTRY = auto()
    SET_ASIDE = auto()
    """A card of a sideboard."""
    LAYOUT = auto()
    """A heading, a comment or a blank line."""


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
        text = folded(item).strip("\N{BYTE ORDER MARK}") if isinstance(item, str) else "" if item is None else "entry"
        heading = found["word"] if (found := _HEADING.fullmatch(text[:40])) else ""
        if heading in (*_PLAYED, *_SET_ASIDE, "about"):
            section = Role.ENTRY if heading in _PLAYED else Role.SET_ASIDE if heading in _SET_ASIDE else Role.LAYOUT
            role = Role.LAYOUT
        elif not text or text.startswith(("//", "#")) or (section is Role.LAYOUT and text.startswith("name ")):
            role = Role.LAYOUT
        else:
            role = Role.SET_ASIDE if section is Role.SET_ASIDE or text.startswith("sb:") else Role.ENTRY
        yield Line((place,), item, role)
