"""The time limit of the question that this thread is answering."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class GaveUpError(Exception):
    """The solver could not tell. The answer is `unknown`, never a guess."""


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """An inner limit never extends an outer one."""
    ends = [_deadline.get(), None if seconds is None else time.monotonic() + seconds]
    token = _deadline.set(min((end for end in ends if end is not None), default=None))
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
        raise GaveUpError("the time limit ran out")
    return left
