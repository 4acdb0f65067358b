"""Many questions: in order, a bounded number at a time, in this process or on any executor."""

import os
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import closing, suppress
from contextvars import copy_context
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Lock, Semaphore, Thread
from typing import Any

from cardproof.models.kit.cards import CardPaths, card_files
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.languages import in_language
from cardproof.queries.answering.asking import check_timeout
from cardproof.queries.answers.answer import Answer
from cardproof.queries.batches.abandoning import ticket_for
from cardproof.queries.batches.sweeps import expanded, with_card_files
from cardproof.queries.batches.tasks import Task, answer_packed, lost
from cardproof.queries.batches.worker_files import Cards, WorkerFiles
from cardproof.queries.batches.workers import MAX_JOBS, WorkerLostError, Workers
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.items import Item
from cardproof.solver.language import tr

WINDOW_A_JOB = 32
"""Enough that one slow question does not leave the other workers idle at once."""
GRACE = 15.0
"""Seconds past its time-out after which a question counts as hung."""


class ExecutorError(RuntimeError):
    """The executor takes no more questions."""


def ask_many(
    questions: Iterable[Mapping[str, Any]],
    executor: Executor | None = None,
    *,
    jobs: int | None = None,
    cards: CardPaths | None = None,
    timeout: float | None = None,
    window: int | None = None,
    strict: bool = False,
    lang: str | None = None,
) -> Generator[Answer[Any], None, None]:
    """Yields an answer for each question, in order. A bad question's has the status `error`.

    A question with `each` has an answer for each of its cards.

    They are answered on the `executor`, which is left open; or else in `jobs` processes; or else here, one by one.
    At most `window` questions are taken ahead of their answers, by default 32 for each job or CPU.
    `cards`, `timeout`, `strict` and `lang` are those of `ask`, for each question.
    """
    with in_language(lang):
        if isinstance(questions, Mapping | str | bytes | os.PathLike) or not isinstance(questions, Iterable):
            raise QuestionError(
                tr(
                    "give the questions as a list or an iterator of mappings, and not {questions}",
                    questions=shown(questions),
                )
            )
        if executor is not None and not callable(getattr(executor, "submit", None)):
            raise QuestionError(
                tr("{executor} is not an executor; for a number of processes, write jobs=N", executor=shown(executor))
            )
        check_count("jobs", jobs, MAX_JOBS)
        check_count("window", window, 10**6)
        check_timeout(timeout)
        if cards is not None:
            card_files(cards)

        entries = (Entry("", Item(0, question)) for question in questions)
        pairs, context = Batch(executor, jobs, cards, timeout, strict, window).answers(entries), copy_context()

    def answers() -> Generator[Answer[Any], None, None]:
        with closing(pairs):  # the caller's code runs between the answers, and keeps its own language
            while pair := context.run(next, pairs, None):
                if answer := pair[1]:
                    yield answer

    return answers()


def check_count(what: str, count: object, most: int) -> None:
    if count is not None and (isinstance(count, bool) or not isinstance(count, int) or not 1 <= count <= most):
        raise QuestionError(
            tr(
                "{what} is a whole number from 1 to {most:,}, and {count} is not",
                what=what,
                most=most,
                count=shown(count),
            )
        )


@dataclass(frozen=True)
class _Pending:
    task: Task
    packed: bytes | None = None
    future: Future[Answer[Any]] | None = None
    """None for a question that is not to be answered."""


class Batch:
    """One run. An executor that breaks, as `ProcessPoolExecutor` does when a worker dies, is replaced by `Workers`."""

    def __init__(
        self,
        executor: Executor | None,
        jobs: int | None,
        cards: CardPaths | None,
        timeout: float | None,
        strict: bool = False,
        window: int | None = None,
    ) -> None:
        self._executor = executor
        self._is_serial = executor is None and jobs in (None, 1)
        self._jobs = jobs or os.cpu_count() or 1
        self._window = window or WINDOW_A_JOB * self._jobs
        self._cards = cards
        self._timeout = timeout
        self._strict = strict
        self._own: Workers | None = None
        self._lock = Lock()
        self._stopped = Event()
        self._ticket = ticket_for(self._stopped)
        self._pending: deque[_Pending] = deque()

    def answers(
        self, entries: Iterable[Entry], *, wanted: Callable[[Entry], bool] = lambda entry: True, live: bool = False
    ) -> Generator[tuple[Entry, Answer[Any] | None], None, None]:
        """Each entry with its answer, or with None if that is not `wanted`.

        With `live`, another thread waits for the entries, so that no answer is held up by the next question.
        """
        entries = expanded(entries, self._cards)
        if self._is_serial:
            for entry, cards in with_card_files(entries, self._cards):
                yield entry, Task(entry, cards, self._timeout, self._strict).answer() if wanted(entry) else None
            return
        self._folder = Path.cwd()
        self._card_paths = Cards.at(self._cards)
        self._patience = inf if self._timeout is None else self._timeout + GRACE
        if isinstance(self._executor, Workers):
            self._executor.seconds_a_call = self._patience
        sent = (self._sent(entry) if wanted(entry) else _Pending(Task(entry, None, None)) for entry in entries)
        try:
            for pending in self._fed_by_thread(sent) if live else self._fed(sent):
                yield pending.task.entry, self._answer(pending)
        finally:
            self._stop()

    def _fed(self, sent: Iterator[_Pending]) -> Iterator[_Pending]:
        window, error = self._pending, None
        try:
            for pending in sent:
                window.append(pending)
                while window and (len(window) >= self._window or not window[0].future or window[0].future.done()):
                    yield window[0]
                    window.popleft()
        except Exception as raised:
            error = raised  # the questions before it are still owed their answers
        while window:
            yield window[0]
            window.popleft()
        if error:
            raise error

    def _fed_by_thread(self, sent: Iterator[_Pending]) -> Iterator[_Pending]:
        room = Semaphore(self._window - 1)
        news: SimpleQueue[_Pending | BaseException | None] = SimpleQueue()

        def feed() -> None:
            try:
                for pending in sent:
                    self._pending.append(pending)
                    news.put(pending)
                    room.acquire()
                    if self._stopped.is_set():
                        return
                news.put(None)
            except BaseException as error:
                news.put(error)

        Thread(target=copy_context().run, args=[feed], daemon=True).start()
        try:
            while pending := news.get():
                if isinstance(pending, BaseException):
                    raise pending
                yield pending
                self._pending.popleft()
                room.release()
        finally:
            self._stopped.set()
            room.release()

    def _sent(self, entry: Entry) -> _Pending:
        task = Task(entry, self._cards, self._timeout, self._strict)
        is_ours = self._executor is None or isinstance(self._executor, Workers)
        try:
            is_near = is_ours and Path.cwd() == self._folder
            worker_files = None if is_near else WorkerFiles.of(entry.item.value, self._card_paths)
            packed = replace(task, worker_files=worker_files, ticket=self._ticket).packed()
        except Exception:
            # Pickle refuses in many ways. What it refuses may still be a question, or else deserves the usual error.
            here: Future[Answer[Any]] = Future()
            here.set_result(task.answer())
            return _Pending(task, future=here)
        return _Pending(task, packed, self._submit(packed))

    def _submit(self, packed: bytes) -> Future[Answer[Any]]:
        try:
            if self._executor is not None and self._own is None:
                with suppress(BrokenExecutor):
                    return self._executor.submit(answer_packed, packed)
            return self._own_workers().submit(answer_packed, packed)
        except Exception as error:
            raise ExecutorError(tr("the executor takes no more questions: {error}", error=error)) from error

    def _own_workers(self) -> Workers:
        with self._lock:
            if self._stopped.is_set():
                raise RuntimeError("the batch has been closed")
            if self._own is None:
                if self._executor is not None:
                    warnings.warn(tr("the executor broke; cardproof's own workers answer the rest"), RuntimeWarning, 2)
                self._own = Workers(self._jobs, self._folder)
                self._own.seconds_a_call = self._patience
            return self._own

    def _answer(self, pending: _Pending) -> Answer[Any] | None:
        if pending.future is None:
            return None
        try:
            try:
                return self._result(pending.future)
            except BrokenExecutor:
                return self._own_workers().submit(answer_packed, pending.packed).result()
        except WorkerLostError as error:
            return lost(pending.task.entry, str(error))
        except CancelledError:
            return lost(pending.task.entry, tr("the executor cancelled it"))
        except Exception as error:
            return lost(
                pending.task.entry,
                tr("its worker failed with {name}: {error}", name=type(error).__name__, error=error).rstrip("."),
            )

    def _result(self, future: Future[Answer[Any]]) -> Answer[Any]:
        if self._patience == inf or self._executor is None or isinstance(self._executor, Workers):
            return future.result()
        # Another's worker cannot be killed, but it need not be waited for. Time in its queue does not count.
        give_up = inf
        while time.monotonic() < give_up:
            try:
                return future.result(0.2)
            except TimeoutError:
                if future.done():
                    return future.result()
            if give_up == inf and isinstance(future, Future) and future.running():
                give_up = time.monotonic() + self._patience
        raise WorkerLostError(tr("its worker hung"))

    def _stop(self) -> None:
        with self._lock:
            self._stopped.set()
        for pending in self._pending.copy():
            if pending.future:
                with suppress(Exception):  # as on a cluster that has gone
                    pending.future.cancel()
        if self._own:
            self._own.shutdown()
