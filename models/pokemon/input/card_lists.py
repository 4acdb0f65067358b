"""Lists of real cards, as players write them: names, with counts or without, or the lines of a deck list."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import PlainValidator

from cardproof.plugin.reading import (
    DeckLines,
    Path,
    QuestionError,
    Role,
    at,
    copies_on,
    lines_of,
    read_list,
    read_name,
    read_text,
    split_lines,
)
from cardproof.plugin.writing import tr, translatable

MOST_CARDS = 60
MOST_LINES = 1_000


class _Copy(str):
    """One card's name, which remembers the item or the line that it was written on."""

    place: Path


def with_places(cards: Sequence[str]) -> Iterator[tuple[Path, str]]:
    """Each card of a `CardList`, after the place within the list for an error about it."""
    return ((each.place if isinstance(each, _Copy) else (index,), each) for index, each in enumerate(cards))


def _copies(value: object) -> list[str]:
    cards: list[str] = []
    for place, item, role in lines_of(read_list(split_lines(value), MOST_LINES, translatable("lines"))):
        if role is Role.LAYOUT:
            continue
        with at(*place):
            if role is Role.SET_ASIDE:
                raise QuestionError(tr("Pokémon has no sideboard; remove its heading, or these cards"))
            count, name = copies_on(read_text(item))
            if len(cards) + count > MOST_CARDS:
                raise QuestionError(
                    tr("a list may have {most} cards, and this line takes it past that", most=MOST_CARDS)
                )
            cards += [item if isinstance(item, _Copy) else _copy(read_name(name), place)] * count
    return cards


def _copy(name: str, place: Path) -> _Copy:
    """A name that would itself be read as a count or a heading keeps a count of 1, so that it can be read again."""
    is_plain = copies_on(name) == (1, name) and next(lines_of([name])).role is Role.ENTRY
    copy = _Copy(name if is_plain else f"1 {name}")
    copy.place = place
    return copy


CardList = Annotated[Sequence[str], DeckLines(), PlainValidator(_copies)]
"""One name for each copy."""
