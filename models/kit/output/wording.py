"""What a game hands back when it words a play, and the turns of phrase that all games share."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cardproof.solver.language import filled, tr, translatable, translated
from cardproof.solver.rules.facts import Index, Subject

MOST_NAMES = 6
_ENDINGS = {"and": translatable("{others} and {final}"), "or": translatable("{others} or {final}")}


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
    if not others:
        return final
    return filled(_ENDINGS.get(last) or f"{{others}} {last} {{final}}", "", {"others": commas(others), "final": final})


def commas(items: Iterable[object]) -> str:
    return tr(", ").join(map(str, items))


def semicolons(items: Iterable[object]) -> str:
    return tr("; ").join(map(str, items))


def named_or_counted(names: Sequence[str], plural: str) -> str:
    return _counted(len(names), plural, plural) if len(names) > MOST_NAMES else listing(names)


def some(number: object, noun: str) -> str:
    return _counted(number, noun, noun if number == 1 else f"{noun}s")


def tally(number: int, noun: str) -> str:
    """For a number that may run to thousands."""
    return some(number if number < 1000 else f"{number:,}", noun)


def _counted(number: object, noun: str, in_english: str) -> str:
    """A translation has its own counter, and its own place for the number."""
    return f"{number} {in_english}" if translated(noun, "count") is noun else filled(noun, "count", {"number": number})


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_blanks(entries: Mapping[str, Any]) -> dict[str, Any]:
    """A question or an answer leaves out the keys that go without saying."""
    return {key: value for key, value in entries.items() if value}
