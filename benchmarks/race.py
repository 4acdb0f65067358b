"""Running rivals on the same boards, each in a process of its own and under a time cap."""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from math import inf
from multiprocessing.connection import Connection
from statistics import median
from typing import Any, NamedTuple

import cardproof
from benchmarks.boards import Question

CARDPROOF = "benchmarks.race:whole_answer"

Clock = Callable[[], float]


class Run(NamedTuple):
    """A board that was not finished in time took forever, and has no values."""

    seconds: list[float]
    values: list[list[int] | None]
    megabytes: float

    @property
    def median(self) -> float:
        return median(self.seconds)


def whole_answer(question: Question) -> list[int]:
    return list(cardproof.ask(question).to_dict()["values"])


def race(
    rivals: Mapping[str, str],
    warm_up: Question,
    boards: Sequence[Question],
    cap: float,
    clock: Clock = time.perf_counter,
) -> dict[str, Run]:
    """Each rival is a `module:function`. They take each board in turn, so that a busy spell slows them all alike."""
    runners = {name: _Runner(rival, warm_up, len(boards), clock) for name, rival in rivals.items()}
    for number, board in enumerate(boards):
        found = {name: runner.solve(board, cap) for name, runner in runners.items()}
        if len({tuple(values) for values in found.values() if values is not None}) > 1:
            sys.exit(f"the optima disagree on board {number}: {found}")
    return {name: runner.finish() for name, runner in runners.items()}


def shown(seconds: float, cap: float) -> str:
    if seconds == inf:
        return f"over {cap:g} s"
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


class _Runner:
    def __init__(self, rival: str, warm_up: Question, boards: int, clock: Clock) -> None:
        self._rival, self._warm_up, self._boards, self._clock = rival, warm_up, boards, clock
        self._run = Run([], [], 0)
        self._process: Any = None

    def solve(self, board: Question, cap: float) -> list[int] | None:
        seconds, values = inf, None
        if 2 * self._run.seconds.count(inf) <= self._boards:  # past that, the median is known
            pipe = self._pipe if self._process else self._started()
            pipe.send(board)
            if pipe.poll(cap):
                seconds, values, megabytes = pipe.recv()
                self._run = self._run._replace(megabytes=max(self._run.megabytes, megabytes))
            else:
                self.finish()
        self._run.seconds.append(seconds)
        self._run.values.append(values)
        return values

    def finish(self) -> Run:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process = None
        return self._run

    def _started(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._rival, theirs, self._clock), daemon=True)
        self._process.start()
        theirs.close()
        self._pipe.send(self._warm_up)
        self._pipe.recv()
        return self._pipe


def _serve(rival: str, pipe: Connection, clock: Clock) -> None:
    module, _, name = rival.partition(":")
    solve = getattr(import_module(module), name)
    while True:
        board = pipe.recv()
        start = clock()
        values = solve(board)
        seconds = clock() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        pipe.send((seconds, values, peak / (2**20 if sys.platform == "darwin" else 2**10)))
