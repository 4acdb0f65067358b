"""Somebody who waits for an answer, and may lose patience."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Protocol

from cardproof.queries.answers.answer import Answer


class Search(Protocol):
    def move(self) -> str:
        """The best so far in words, if there is one. Any thread may ask."""

    def interrupted(self) -> Answer[Any] | None:
        """The answer with the best so far, if there is one. Call it once the search has been left."""


@dataclass
class Onlooker:
    search: Search | None = None
    """The one that is running, or that was interrupted."""
    when_over: Callable[[], None] = lambda: None


_onlooker: ContextVar[Onlooker | None] = ContextVar("onlooker", default=None)


@contextmanager
def looking_on() -> Iterator[Onlooker]:
    """At the searches for a best play that this thread makes meanwhile."""
    token = _onlooker.set(onlooker := Onlooker())
    try:
        yield onlooker
    finally:
        _onlooker.reset(token)


def is_looked_on() -> bool:
    return _onlooker.get() is not None


@contextmanager
def in_view(search: Search) -> Iterator[None]:
    onlooker = _onlooker.get() or Onlooker()
    onlooker.search = search
    is_interrupted = False
    try:
        yield
    except KeyboardInterrupt:
        is_interrupted = True
        raise
    finally:
        onlooker.search = search if is_interrupted else None
        onlooker.when_over()
