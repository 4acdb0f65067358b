"""Solving a problem part by part."""

from cardproof.solver.components import split
from cardproof.solver.minimax import minimax
from cardproof.solver.problem import Problem, Solution, UnboundedError
from cardproof.solver.thresholds import InconclusiveError, by_cases


def solve(problem: Problem) -> Solution | None:
    """The line of play under best play on both sides, or None if the asker cannot make sure of what is required."""
    solution: Solution = {}
    unbounded = False
    for part in split(problem):
        try:
            found = _solve_connected(part)
        except UnboundedError:
            unbounded = True  # unless another part turns out to have no solution at all
            continue
        if found is None:
            return None
        solution |= found
    if unbounded:
        raise UnboundedError
    return solution


def _solve_connected(problem: Problem) -> Solution | None:
    try:
        return by_cases(problem, solve)
    except InconclusiveError:
        return minimax(problem)
