"""What a game hands back when it words a play, and the turns of phrase that all games share."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cardproof.solver.rules.facts import Index, Subject

MOST_NAMES = 6


class Remark(NamedTuple):
    """A line of the trace, about one fact or choice. The replay supplies the rule to cite, and by default the step."""

    text: Hashable
    """A message, or plain text."""
    subject: Subject
    at: Index
    step: str | None = None
    source: str | None = None
    """A card whose text says so, to cite in place of the rule."""


class Quotation(NamedTuple):
    """What a given `says` if it stands for a card's text. Answers cite it as they cite a rule."""

    source: str
    text: str

    def __str__(self) -> str:
        return f"{self.source}: {self.text}"


class Table(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @classmethod
    def worded(cls, columns: Iterable[object], rows: Iterable[Iterable[object]]) -> "Table":
        """From messages, names and numbers."""
        return cls(tuple(map(str, columns)), tuple(tuple(map(str, row)) for row in rows))


def listing(items: Iterable[object], last: str = "and") -> str:
    """Items as a sentence lists them: "A, B and C"."""
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def named_or_counted(names: Sequence[str], plural: str) -> str:
    return f"{len(names)} {plural}" if len(names) > MOST_NAMES else listing(names)


def some(number: object, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_blanks(entries: Mapping[str, Any]) -> dict[str, Any]:
    """A question or an answer leaves out the keys that go without saying."""
    return {key: value for key, value in entries.items() if value}
