"""The time limit of the question that this thread is answering.

Python's work stops itself, by `check_deadline`. A call into Z3 cannot, so it is made under the question's watchdog.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import cycle
from math import inf
from threading import current_thread, main_thread
from time import monotonic
from typing import NamedTuple, TypeVar

from cardproof.solver.language import tr
from cardproof.solver.watchdog import Watchdog

T = TypeVar("T")

is_time_to_check = cycle([True] + [False] * 63).__next__
"""For steps so small that reading the clock at each would show."""


class GaveUpError(Exception):
    """The solver could not tell. The answer is `unknown`, never a guess."""


class _Limit(NamedTuple):
    end: float
    abandoned: Callable[[], bool] | None
    watchdog: Watchdog


_limit: ContextVar[_Limit | None] = ContextVar("limit", default=None)


@contextmanager
def time_limit(seconds: float | None, abandoned: Callable[[], bool] | None = None) -> Iterator[None]:
    """An inner limit never extends an outer one, and shares its watchdog. The outermost also ends if `abandoned`."""
    outer, end = _limit.get(), inf if seconds is None else monotonic() + seconds
    limit = outer._replace(end=min(end, outer.end)) if outer else _Limit(end, abandoned, Watchdog())
    try:
        with _under(limit):
            yield
    finally:
        if not outer:
            limit.watchdog.dismiss()


@contextmanager
def overtime(seconds: float = inf) -> Iterator[None]:
    """For what must be done even if the time runs out, such as writing down what is known."""
    limit = _limit.get()
    with _under(limit and limit._replace(end=limit.end + seconds)):
        yield


@contextmanager
def _under(limit: _Limit | None) -> Iterator[None]:
    token = _limit.set(limit)
    try:
        yield
    finally:
        _limit.reset(token)


def check_deadline() -> None:
    """Gives up if the time has run out."""
    if limit := _limit.get():
        if limit.end < inf and monotonic() >= limit.end:
            raise GaveUpError(tr("the time limit ran out"))
        if limit.abandoned and limit.abandoned():
            raise GaveUpError(tr("the question was abandoned"))


def seconds_left() -> float | None:
    check_deadline()
    limit = _limit.get()
    return limit.end - monotonic() if limit and limit.end < inf else None


def has_a_deadline() -> bool:
    return (limit := _limit.get()) is not None and limit.end < inf


def in_time(items: Iterable[T]) -> Iterator[T]:
    """The items, for as long as there is time."""
    for item in items:
        if is_time_to_check():
            check_deadline()
        yield item


def interruptibly(call: Callable[[], T], interrupt: Callable[[], None], *, is_brief: bool) -> T:
    """Makes a call that checks nothing. It is watched under a deadline, and for Ctrl-C unless it is brief."""
    check_deadline()
    limit = _limit.get()
    if limit and (limit.end < inf or limit.abandoned or (not is_brief and current_thread() is main_thread())):
        return limit.watchdog.watch(call, check_deadline, interrupt)
    return call()
