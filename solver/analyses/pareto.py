"""Every list of values that the asker can guarantee and cannot better."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from dataclasses import replace
from functools import partial
from math import inf
from operator import add, ge
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.ground.problem import Problem
from cardproof.solver.language import tr
from cardproof.solver.search.components import split
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.core import Bound, bounds, summands
from cardproof.solver.terms.rewriting import Evaluation, conjuncts
from cardproof.solver.terms.solutions import Solution

MAX_POINTS = 1_000

Floors: TypeAlias = tuple[Bound, ...]


L = TypeVar("L")


class Point(NamedTuple, Generic[L]):
    values: tuple[int, ...]
    line: L
    """A play that reaches the values. Against an opponent it may do better in some."""


def pareto_front(problem: Problem) -> list[Point[Solution]]:
    """Empty if the asker cannot make sure of what is required."""
    if problem.contested:  # a move in one part can make up for the opponent's in another, so fronts do not add up
        return _front(problem)
    parts = split(problem)
    if any(solve(replace(part, goals=(), break_ties=False)) is None for part in parts):
        return []
    front: list[Point[Solution]] = [Point(tuple(summands(goal)[1] for goal in problem.goals), {})]
    for part in parts:
        front = _combined(front, _front(part))
    return front


def _front(problem: Problem) -> list[Point[Solution]]:
    for goal in problem.goals:
        if bounds(goal)[1] == inf:
            # This raises if the goal is unbounded. If none is, the front is finite.
            solve(replace(problem, goals=(goal,), break_ties=False))
    return climbed(partial(_climb, problem), len(problem.goals))


def climbed(climb: Callable[[Floors], Point[L] | None], goals: int) -> list[Point[L]]:
    """Climbs from each corner of the region that no point covers yet, until nothing can be reached from any."""
    front: list[Point[L]] = []
    corners: list[Floors] = [(-inf,) * goals]
    empty: list[Floors] = []
    while corners:
        if (point := climb(corners[-1])) is None:
            empty.append(corners.pop())
            continue
        front.append(point)
        _check_size(front)
        corners = [each for each in _corners_beyond(point.values, corners) if not _is_above_any(each, empty)]
    return front


def _climb(problem: Problem, floors: Floors) -> Point[Solution] | None:
    if not problem.contested:
        line = solve(_at_least(problem, floors))
        return None if line is None else Point(_values(problem, line), line)
    # The opponent may spoil one goal or another, so each is made sure of in its turn.
    values: tuple[int, ...] = ()
    for place, goal in enumerate(problem.goals):
        sure = _at_least(problem, (*values, *floors[place:]))
        is_last = place + 1 == len(problem.goals)
        if (line := solve(replace(sure, goals=(goal,), break_ties=problem.break_ties and is_last))) is None:
            return None
        values = (*values, _values(problem, line)[place])
    assert line is not None
    return Point(values, line)


def _at_least(problem: Problem, floors: Floors) -> Problem:
    reached = (goal >= floor for goal, floor in zip(problem.goals, floors, strict=True) if isinstance(floor, int))
    return replace(problem, required=(*problem.required, *conjuncts(reached)))


def _corners_beyond(values: Sequence[int], corners: Iterable[Floors]) -> Iterator[Floors]:
    moved: dict[Floors, None] = {}
    for corner in corners:
        if _is_above_any(values, [corner]):
            moved |= {(*corner[:place], value + 1, *corner[place + 1 :]): None for place, value in enumerate(values)}
        else:
            moved[corner] = None
    return (each for each in moved if not _is_above_any(each, (other for other in moved if other != each)))


def _combined(front: Sequence[Point[Solution]], other: Sequence[Point[Solution]]) -> list[Point[Solution]]:
    sums: dict[tuple[int, ...], tuple[Point[Solution], Point[Solution]]] = {}
    for one in front:
        check_deadline()
        for two in other:
            sums.setdefault(tuple(map(add, one.values, two.values)), (one, two))
    kept: list[Point[Solution]] = []
    for values in sorted(sums, reverse=True):
        if not any(_is_above_any(point.values, [values]) for point in reversed(kept)):
            kept.append(Point(values, sums[values][0].line | sums[values][1].line))
            _check_size(kept)
    return kept


def _is_above_any(values: Sequence[Bound], floors: Iterable[Sequence[Bound]]) -> bool:
    return any(all(map(ge, values, each)) for each in floors)


def _values(problem: Problem, line: Solution) -> tuple[int, ...]:
    return tuple(map(Evaluation(line).number, problem.goals))


def _check_size(front: Sized) -> None:
    if len(front) > MAX_POINTS:
        raise GaveUpError(tr("there are more than {most:,} trade-offs; narrow them with 'require'", most=MAX_POINTS))
