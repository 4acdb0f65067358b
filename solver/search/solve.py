"""Solving a problem part by part."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.problem import InconclusiveError, Problem, UnboundedError
from cardproof.solver.search.components import split
from cardproof.solver.search.minimax import minimax
from cardproof.solver.search.pairing import best_opening, tidiest_opening
from cardproof.solver.search.progress import Progress, keeping_track
from cardproof.solver.search.thresholds import by_cases
from cardproof.solver.terms.core import bounds, summands
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.solutions import Solution


def solve(problem: Problem) -> Solution | None:
    """The line of play under best play on both sides, or None if the asker cannot make sure of what is required."""
    problem = replace(problem, turns=tuple(turn for turn in problem.turns if turn.variables))
    if problem.turns and not problem.required and not any(turn.askers for turn in problem.turns):
        with keeping_track(problem.goals):  # the opponent decides everything, so it is the opponent's problem alone
            return solve(replace(problem.cooperative(), goals=tuple(-goal for goal in problem.goals)))
    if problem.pairs_off and problem.contested:
        with suppress(InconclusiveError):
            return best_opening(problem, solve)
    solution: Solution = {}
    unbounded = False
    for part in (parts := split(problem)):
        try:
            found = _solve_connected(part)
        except UnboundedError:
            unbounded = True  # unless another part turns out to have no solution at all
            continue
        except GaveUpError as error:
            error.progress = _progress_of_whole(problem, parts, solution, part, error.progress)
            raise
        if found is None:
            return None
        solution |= found
    if unbounded:
        raise UnboundedError
    return solution


def _solve_connected(problem: Problem) -> Solution | None:
    with suppress(InconclusiveError), keeping_track(problem.goals) as progress:
        return by_cases(problem, solve, progress)
    if problem.pairs_off and problem.tidy and not problem.contested:
        return tidiest_opening(problem, solve)
    return minimax(problem)


def _progress_of_whole(
    problem: Problem, parts: Sequence[Problem], solved: Solution, current: Problem, progress: Progress | None
) -> Progress:
    """Ceilings on goals in order add up over parts, as the goals do."""
    put = Substitution(solved)
    ceilings = [
        progress.ceiling if progress and part is current else [bounds(put(goal))[1] for goal in part.goals]
        for part in parts
    ]
    ceiling = [summands(goal)[1] + sum(each[place] for each in ceilings) for place, goal in enumerate(problem.goals)]
    return Progress(ceiling, solved | (progress.moves if progress else {}))
