"""Keywords that a revision file coins. A game's readers know them for as long as its rules are in question."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.values import plain_text, read_whole
from cardproof.models.kit.kinds import Kind
from cardproof.solver.language import tr


class Coined(NamedTuple):
    name: str
    takes_number: bool = False

    @property
    def example(self) -> str:
        return self.name + " 1" * self.takes_number


@dataclass(frozen=True)
class Coinage:
    """Lets revision files coin members of a kind, whose readers must then call `read_coined`.

    `check` raises `QuestionError` for a word that has another meaning, and may give a warning.
    """

    kind: Kind
    check: Callable[[Coined], str | None]
    replaces: Callable[[Coined], bool] = lambda keyword: False
    """Whether the game gives it a meaning by other means than rules, which is lost where it is coined."""


_coined: ContextVar[tuple[Coined, ...]] = ContextVar("coined", default=())


@contextmanager
def coining(keywords: Iterable[Coined]) -> Iterator[None]:
    token = _coined.set(tuple(keywords))
    try:
        yield
    finally:
        _coined.reset(token)


def coined() -> tuple[Coined, ...]:
    return _coined.get()


def coined_in(text: str) -> Coined | None:
    """The one that the text names, with or without a number or a cost."""
    named = (each for each in coined() if re.fullmatch(rf"{re.escape(each.name)}(?:[ :]*[\d{{].*| x)?", folded(text)))
    return next(named, None)


def read_coined(text: str) -> str | None:
    """Its one spelling, with its number, or None if the text names no coined keyword."""
    if not (keyword := coined_in(text)):
        return None
    refuse_negative_coined(text)
    number = folded(text).removeprefix(keyword.name).lstrip(" :")
    if not keyword.takes_number and number:
        raise QuestionError(
            tr(
                "{keyword} takes no number; write {keyword!r} in place of {text}",
                keyword=keyword.name,
                text=shown(text),
            )
        )
    if keyword.takes_number and not number.isdecimal():
        raise _needs_a_number(text, keyword)
    return f"{keyword.name} {read_whole(number, 1)}" if number else keyword.name


def lacks_its_number(text: str) -> bool:
    """An expression may name a keyword so, to mean any number of it."""
    return any(each.takes_number and each.name == folded(text) for each in coined())


def refuse_negative_coined(text: str) -> None:
    """Folding would drop the sign."""
    for each in coined():
        name = re.escape(each.name).replace(r"\ ", "[ _-]")
        if each.takes_number and (found := re.search(rf"{name}[\s:]+-\d+", plain_text(text), re.IGNORECASE)):
            raise _needs_a_number(found[0], each)


def number_in(keyword: str, name: str) -> int:
    """The 2 of "toxic 2", or 0 if it is another keyword."""
    start, _, number = keyword.rpartition(" ")
    return int(number) if start == name and number.isdecimal() else 0


def _needs_a_number(text: str, keyword: Coined) -> QuestionError:
    return QuestionError(
        tr("{text} needs a whole number, such as {example!r}", text=shown(text), example=keyword.example)
    )
