"""The time limit of the question that this thread is answering."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)

OUT_OF_TIME = "the time limit ran out"


class GaveUpError(Exception):
    """The solver could not tell. The answer is `unknown`, never a guess."""


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    token = _deadline.set(None if seconds is None else time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def check_deadline() -> float | None:
    """The seconds left, if there is a limit. Gives up when there are none."""
    deadline = _deadline.get()
    if deadline is None:
        return None
    left = deadline - time.monotonic()
    if left <= 0:
        raise GaveUpError(OUT_OF_TIME)
    return left
