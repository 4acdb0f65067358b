"""An answer's `reading` as rows, where its game reads cards line by line."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class LineRead(NamedTuple):
    card: str
    text: str
    read_as: str
    status: str

    @property
    def is_as_written(self) -> bool:
        return self.read_as.casefold().rstrip(".") == self.text.casefold().rstrip(".")


def lines_read(reading: Mapping[str, Any] | None) -> list[LineRead]:
    """Empty for a reading of any other shape."""
    try:
        return [LineRead(card, **line) for card, lines in (reading or {}).items() for line in lines]
    except TypeError:
        return []
