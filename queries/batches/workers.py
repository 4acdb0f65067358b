"""Worker processes that fail one at a time.

`ProcessPoolExecutor` gives up every call when one worker dies, cannot stop a call that hangs, and runs the caller's
script again in each worker. loky 3.7 mends only the last of these. Pebble 5.2 stops a hung call, but it too gives up
the pool if a worker dies while all are idle, starts every worker at once, and either forks a process that has threads
or runs the caller's script again.

This module imports nothing slow, so that workers can start while the caller loads.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from typing import IO, Any, TypeVar

from cardproof.queries.gc_tuning import collect_less_often
from cardproof.solver.language import tr

T = TypeVar("T")

MAX_JOBS = 1024
SECONDS_TO_START = 120

_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from cardproof.queries.batches.workers import serve; serve()"


class WorkerLostError(Exception):
    """The worker died or was stopped before it had a result."""


class Workers(Executor):
    """Each worker has one call at a time, so its death costs no other. Shutting down stops them all at once."""

    def __init__(self, jobs: int, folder: os.PathLike[str] | None = None) -> None:
        self.seconds_a_call = inf
        """A worker that takes longer is killed."""
        self._calls: SimpleQueue[tuple[Future[Any], bytes] | None] = SimpleQueue()
        self._closed = threading.Event()
        self._workers = [_Worker(self._closed, folder) for _ in range(jobs)]
        for worker in self._workers[: os.cpu_count()]:  # any others start when there is work for them
            with suppress(OSError):  # it is tried again, and reported, with the first call
                worker.start()
        for worker in self._workers:
            threading.Thread(target=self._attend, args=(worker,), daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if self._closed.is_set():
            raise RuntimeError("the workers have been shut down")
        future: Future[T] = Future()
        self._calls.put((future, pickle.dumps((fn, args, kwargs))))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed.set()
        for worker in self._workers:
            worker.kill()
            self._calls.put(None)

    def _attend(self, worker: "_Worker") -> None:
        while call := self._calls.get():
            future, message = call
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(worker.call(message, self.seconds_a_call))
                except Exception as error:
                    future.set_exception(error)
        worker.discard()

    def _watch(self) -> None:
        while not self._closed.wait(0.2):
            for worker in self._workers:
                worker.kill_if_late()


class _Worker:
    """A process, replaced when it is gone. One thread makes its calls, and any may kill it."""

    def __init__(self, closed: threading.Event, folder: os.PathLike[str] | None) -> None:
        self._folder = folder
        self._closed = closed
        self._lock = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_ready = False
        self._is_late = False
        self._deadline = inf

    def start(self) -> None:
        with self._lock:
            if self._closed.is_set():
                raise WorkerLostError(tr("the workers have been shut down"))
            self._is_ready = self._is_late = False
            self._process = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, *map(str, sys.path)],
                cwd=self._folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # Ctrl-C is for the caller, who then stops the workers
            )

    def call(self, message: bytes, seconds: float) -> Any:
        try:
            self._get_ready()
        except WorkerLostError:
            self._get_ready()  # it had not seen the call, so the call is not to blame
        has_result, result = pickle.loads(self._exchange(message, seconds))
        if not has_result:
            raise WorkerLostError(tr("its worker failed with {result}", result=result))
        return result

    def kill_if_late(self) -> None:
        with self._lock:
            if time.monotonic() > self._deadline:
                self._is_late = True
                self.kill()

    def kill(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.wait()

    def discard(self) -> None:
        with self._lock:
            self.kill()
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # closes its pipes
                pass

    def _get_ready(self) -> None:
        if self._process is None or self._process.poll() is not None:
            self.discard()
            self.start()
        if not self._is_ready:
            self._exchange(None, SECONDS_TO_START)
            self._is_ready = True

    def _exchange(self, message: bytes | None, seconds: float) -> bytes:
        process = self._process
        assert process and process.stdin and process.stdout  # noqa: PT018
        self._deadline = time.monotonic() + seconds
        try:
            if message is not None:
                _send(process.stdin, message)
            return _receive(process.stdout)
        except (OSError, EOFError):
            self.discard()
            code = process.returncode
            death = (
                tr("its worker died of signal {signal}", signal=-code)
                if code < 0
                else tr("its worker died with exit code {code}", code=code)
            )
            raise WorkerLostError(tr("its worker hung, and was stopped") if self._is_late else death) from None
        finally:
            with self._lock:
                self._deadline = inf


def serve() -> None:
    """The worker's side."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a game prints must not pass for a reply
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(os.fdopen(os.dup(0), "rb"), calls), daemon=True).start()
    collect_less_often()
    import cardproof.queries.batches.tasks  # noqa: F401 (loading is not held against the first call's time)

    reply = b""
    with suppress(OSError):
        while True:
            _send(replies, reply)
            try:
                function, args, kwargs = pickle.loads(calls.get())
                reply = pickle.dumps((True, function(*args, **kwargs)))
            except Exception as error:
                reply = pickle.dumps((False, f"{type(error).__name__}: {error}"))
    os._exit(0)


def _listen(stream: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    """On a thread of its own, so that even a busy worker ends when its caller does."""
    with suppress(OSError, EOFError):
        while True:
            calls.put(_receive(stream))
    os._exit(0)


def _send(stream: IO[bytes], message: bytes) -> None:
    stream.write(len(message).to_bytes(8) + message)
    stream.flush()


def _receive(stream: IO[bytes]) -> bytes:
    header = stream.read(8)
    size = int.from_bytes(header)
    if len(header) < 8 or len(message := stream.read(size)) < size:
        raise EOFError
    return message
