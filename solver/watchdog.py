"""A call into Z3 reads no clock and lets no signal handler run. So a second thread makes it, and the first watches."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

SECONDS_BETWEEN_LOOKS = 0.01


class Watchdog:
    """One thread, started by the first call. An executor would refuse calls once the host's main thread has ended."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def watch(self, call: Callable[[], T], look: Callable[[], None], interrupt: Callable[[], None]) -> T:
        """What the call gives. If `look` or a signal's handler raises meanwhile, the call is interrupted first."""
        if self._thread is None:
            self._thread = Thread(target=self._serve, name="cardproof watchdog", daemon=True)
            self._thread.start()
        future: Future[T] = Future()
        try:
            self._calls.put((call, future))
            while True:
                try:
                    return future.result(SECONDS_BETWEEN_LOOKS)
                except TimeoutError:
                    look()
        finally:
            while not (future.done() or future.cancel()):
                interrupt()  # again and again, since Z3 forgets an interrupt that comes between two of its checks
                wait([future], SECONDS_BETWEEN_LOOKS)
            del future  # or its exception would make a cycle with this frame, and keep Z3's memory until a collection

    def dismiss(self) -> None:
        if self._thread:
            self._calls.put(None)
            if self._thread.is_alive():
                self._thread.join()

    def _serve(self) -> None:
        for call, future in iter(self._calls.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call())
                except BaseException as error:
                    future.set_exception(error)
            del future  # likewise
