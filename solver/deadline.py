"""The time limit of the question that this thread is answering.

Python's work stops itself, by `check_deadline`. A call into Z3 cannot, so the question's watchdog interrupts it.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import cycle
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from cardproof.solver.progress import Progress

T = TypeVar("T")

SECONDS_BETWEEN_LOOKS = 0.01

is_time_to_check = cycle([True] + [False] * 63).__next__
"""For steps so small that reading the clock at each would show."""


class GaveUpError(Exception):
    """The solver could not tell. The answer is `unknown`, never a guess."""

    progress: Progress | None = None
    """How far the search had come, in the problem that it last left."""


class _Watchdog:
    """One thread, started by the first call that may need to be interrupted."""

    def __init__(self, abandoned: Callable[[], bool] | None) -> None:
        self.abandoned = abandoned
        self._call: tuple[_Limit, Callable[[], None]] | None = None
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._dismissed = threading.Event()

    @contextmanager
    def watching(self, limit: _Limit, interrupt: Callable[[], None]) -> Iterator[None]:
        if self._thread is None:
            thread = threading.Thread(target=self._watch, name="cardproof watchdog", daemon=True)
            thread.start()
            self._thread = thread
        self._call = limit, interrupt
        try:
            yield
        finally:
            with self._lock:  # so that no interrupt lands on a later call
                self._call = None

    def dismiss(self) -> None:
        self._dismissed.set()
        if self._thread:
            self._thread.join()

    def _watch(self) -> None:
        while not self._dismissed.wait(SECONDS_BETWEEN_LOOKS):
            with self._lock:
                if self._call and self._call[0].reason_to_stop():
                    self._call[1]()  # again at each look, since Z3 forgets an interrupt between two of its checks


class _Limit(NamedTuple):
    end: float
    watchdog: _Watchdog

    def reason_to_stop(self) -> str | None:
        if self.watchdog.abandoned and self.watchdog.abandoned():
            return "the question was abandoned"
        return "the time limit ran out" if self.end < inf and monotonic() >= self.end else None


_limit: ContextVar[_Limit | None] = ContextVar("limit", default=None)


@contextmanager
def time_limit(seconds: float | None, abandoned: Callable[[], bool] | None = None) -> Iterator[None]:
    """An inner limit never extends an outer one, and shares its watchdog.

    The outermost also ends once it is `abandoned`. That is polled from two threads, and must then stay true.
    """
    outer, end = _limit.get(), inf if seconds is None else monotonic() + seconds
    limit = _Limit(min(end, outer.end), outer.watchdog) if outer else _Limit(end, _Watchdog(abandoned))
    try:
        with _under(limit):
            yield
    finally:
        if not outer:
            limit.watchdog.dismiss()


@contextmanager
def overtime() -> Iterator[None]:
    """For writing down what is known, once the time has run out."""
    limit = _limit.get()
    with _under(limit and limit._replace(end=inf)):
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
    if (limit := _limit.get()) and (reason := limit.reason_to_stop()):
        raise GaveUpError(reason)


def seconds_left() -> float | None:
    check_deadline()
    limit = _limit.get()
    return limit.end - monotonic() if limit and limit.end < inf else None


def in_time(items: Iterable[T]) -> Iterator[T]:
    """The items, for as long as there is time."""
    for item in items:
        if is_time_to_check():
            check_deadline()
        yield item


@contextmanager
def interruptible(interrupt: Callable[[], None]) -> Iterator[None]:
    """For a call that never checks the deadline. If that passes, whatever the call gives or raises is dropped."""
    check_deadline()
    limit = _limit.get()
    if limit is None or (limit.end == inf and not limit.watchdog.abandoned):
        yield
        return
    try:
        with limit.watchdog.watching(limit, interrupt):
            yield
    except Exception:
        check_deadline()
        raise
    check_deadline()
