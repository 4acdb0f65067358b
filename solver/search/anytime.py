"""A search that, when its time runs out, still tells the best line found and the bound proved."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardproof.solver.deadline import GaveUpError, seconds_left, time_limit
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.likely import Choices
from cardproof.solver.ground.problem import Problem, UnboundedError
from cardproof.solver.ground.propagation import line_after
from cardproof.solver.search.leading import Lead, Leading
from cardproof.solver.search.progress import Progress, StoppedError
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.core import Bool, Bound
from cardproof.solver.terms.logic import all_of
from cardproof.solver.terms.rewriting import Evaluation
from cardproof.solver.terms.solutions import Solution

# This much of the time, up to so many seconds, is kept back to play the best moves out.
RESERVED_SHARE, MAX_RESERVED_SECONDS = 0.25, 2.0


class UnfinishedError(GaveUpError):
    """No line beats `ceiling`. The asker can make sure of `line`: the opponent's replies in it are its best."""

    def __init__(self, cause: GaveUpError, line: Solution | None, ceiling: Sequence[Bound]) -> None:
        super().__init__(*cause.args)
        self.line = line
        self.ceiling = ceiling


def solve_in_time(problem: Problem, follow: Callable[[Progress], None] | None = None) -> Solution | None:
    left = seconds_left()
    try:
        with time_limit(left and left - min(RESERVED_SHARE * left, MAX_RESERVED_SECONDS)):
            return solve(problem, follow)
    except StoppedError as error:
        progress = error.progress
        line = progress.line if progress.line and _is_guaranteed(problem, progress.line) else None
        raise UnfinishedError(error, line or _played_out(problem, progress.moves), progress.ceiling) from None


def following(lead: Lead, grounding: Grounding[Any], problem: Problem) -> Callable[[Progress], None]:
    """Has a search start from the line that is in the lead, and keep that up to date."""
    earlier = lead.look()

    def follow(progress: Progress) -> None:
        progress.first_try = _as_condition(grounding, earlier.choices) if earlier and problem.pairs_off else True
        lead.look = lambda: _leading(grounding, problem, progress) or earlier

    return follow


def _as_condition(grounding: Grounding[Any], choices: Choices) -> Bool:
    opened = grounding.play.choices
    return all_of(opened[key][option] == value for key, each in choices.items() for option, value in each.items())


def _leading(grounding: Grounding[Any], problem: Problem, progress: Progress) -> Leading | None:
    line = progress.line or ({} if problem.contested else progress.moves)
    if not line or any(each not in line for each in problem.variables):
        return None
    return Leading(grounding.played(line).choices, _is_guaranteed(problem, line))


def _is_guaranteed(problem: Problem, line: Solution) -> bool:
    """Where the opponent moves first, it may yet find a better move."""
    return problem.plies[0].is_asker and all(map(Evaluation(line).plain, problem.required))


def _played_out(problem: Problem, moves: Solution) -> Solution | None:
    def finish(rest: Problem) -> Solution | None:
        return solve(replace(rest, goals=rest.goals if rest.contested else (), break_ties=False))

    with suppress(GaveUpError, UnboundedError), time_limit(MAX_RESERVED_SECONDS):
        return line_after(problem, moves, finish) if moves else None
    return None
