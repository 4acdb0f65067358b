"""A search that, when its time runs out, still tells the best line found and the bound proved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardproof.solver.deadline import GaveUpError, seconds_left, time_limit
from cardproof.solver.ground.problem import Problem, UnboundedError
from cardproof.solver.ground.propagation import line_after
from cardproof.solver.search.progress import StoppedError
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.core import Bound
from cardproof.solver.terms.solutions import Solution

# This much of the time, up to so many seconds, is kept back to play the best moves out.
RESERVED_SHARE, MAX_RESERVED_SECONDS = 0.25, 2.0


class UnfinishedError(GaveUpError):
    """No line beats `ceiling`. The asker can make sure of `line`: the opponent's replies in it are its best."""

    def __init__(self, cause: GaveUpError, line: Solution | None, ceiling: Sequence[Bound]) -> None:
        super().__init__(*cause.args)
        self.line = line
        self.ceiling = ceiling


def solve_in_time(problem: Problem) -> Solution | None:
    left = seconds_left()
    try:
        with time_limit(left and left - min(RESERVED_SHARE * left, MAX_RESERVED_SECONDS)):
            return solve(problem)
    except StoppedError as error:
        raise UnfinishedError(error, _played_out(problem, error.progress.moves), error.progress.ceiling) from None


def _played_out(problem: Problem, moves: Solution) -> Solution | None:
    def finish(rest: Problem) -> Solution | None:
        return solve(replace(rest, goals=rest.goals if rest.contested else (), break_ties=False))

    with suppress(GaveUpError, UnboundedError), time_limit(MAX_RESERVED_SECONDS):
        return line_after(problem, moves, finish) if moves else None
    return None
