"""Lexicographic optimisation on a plain solver: ask for something better until there is nothing."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import repeat
from math import inf
from typing import Protocol

from cardproof.solver.ground.problem import Ply, Problem, UnboundedError, alternating
from cardproof.solver.search.progress import Progress
from cardproof.solver.search.route import Search
from cardproof.solver.search.symmetry import lex_leaders, swaps_of
from cardproof.solver.smt.z3_adapter import Solver, solving
from cardproof.solver.terms.core import Bool, Bound, Num, Number, Plain, Term, lowest
from cardproof.solver.terms.logic import all_of, beats, exists, for_all
from cardproof.solver.terms.rewriting import Evaluation, computed_in
from cardproof.solver.terms.solutions import Solution, differs, smallest_first
from cardproof.solver.terms.sorts import INTEGER

BEYOND_ANY_BOARD = 10**200
"""More than a question can state, or an expression can multiply out to."""


class Find(Protocol):
    def __call__(self, *conditions: Bool) -> Solution | None: ...


def best_play(problem: Problem, search: Search) -> Solution | None:
    """For a problem with no opponent."""
    plies = alternating(problem.plies)
    tie_breaks = tie_breaks_for(plies) if problem.break_ties else ()
    constraints = (*problem.legal, *problem.required, *lex_leaders(swaps_of(problem), plies))
    return optimise(problem.variables, constraints, problem.goals, tie_breaks, search.progress, problem.guess)


def objectives_of(problem: Problem) -> tuple[Num, ...]:
    """The goals and then the tie-breaks of a problem with no opponent."""
    return (*problem.goals, *tie_breaks_for(problem.plies))


def tie_breaks_for(plies: Sequence[Ply]) -> list[Num]:
    preferences = (number for ply in plies for number in ply.preferences)
    return [*preferences, *smallest_first(variable for ply in plies for variable in ply.variables)]


def optimise(
    variables: Sequence[Term],
    constraints: Iterable[Bool],
    goals: Sequence[Num],
    tie_breaks: Sequence[Num],
    progress: Progress,
    guess: Mapping[Term, Plain] | None = None,
) -> Solution | None:
    """The solution with the greatest goals, then tie-breaks, in order.

    A right `guess` costs one or two checks where a search takes about seven. A wrong one changes nothing else.
    """
    held = list(constraints)
    if not variables:
        return {} if all(held) else None
    with solving(variables, held) as solver:

        def find(*conditions: Bool) -> Solution | None:
            found = solver.find(*conditions)
            progress.moves = found or progress.moves
            return found

        best = _as_solution(guess, variables, held) if guess else None
        if best is not None and _is_unbeaten(solver, best, goals, tie_breaks):
            return best
        best = best or find()
        if best is None:
            return None
        for place, number in enumerate((*goals, *tie_breaks)):
            if place == len(goals) and not solver.possible(differs(best)):
                break
            if not isinstance(number, Number):
                continue
            if place < len(goals) and number.high == inf:
                if not computed_in([*held, number]) or solver.possible(number >= BEYOND_ANY_BOARD):
                    check_bounded(variables, lambda limit: all_of(held) & (number > limit))  # noqa: B023
            elif _is_endless(solver.find, number):
                continue
            best, reached = maximised(find, number, best, partial(progress.lower, place))
            held.append(number >= reached)
            solver.assume(held[-1:])
        return best


def _as_solution(guess: Mapping[Term, Plain], variables: Sequence[Term], constraints: list[Bool]) -> Solution | None:
    solution = {variable: guess.get(variable, lowest(variable)) for variable in variables}
    in_type = all(v.low <= int(solution[v]) <= v.high for v in variables if isinstance(v, Number))
    return solution if in_type and all(map(Evaluation(solution).plain, constraints)) else None


def _is_unbeaten(solver: Solver, solution: Solution, goals: Sequence[Num], tie_breaks: Sequence[Num]) -> bool:
    """Usually no other solution even ties on the first goal, which is quicker to check than the whole order.

    What the solver is told here rules out only solutions that are beaten, if this one is.
    """
    value_of = Evaluation(solution).number
    numbers = [number for number in (*goals, *tie_breaks) if isinstance(number, Number)]
    if not numbers:
        return True
    solver.assume([numbers[0] >= value_of(numbers[0]), differs(solution)])
    return not solver.possible() or not solver.possible(beats(numbers, list(map(value_of, numbers))))


def every_solution(variables: Sequence[Term], constraints: Iterable[Bool]) -> Generator[Solution, None, None]:
    """Smallest first, so that the first few are the same on every run."""
    numbers = smallest_first(variables)
    with solving(variables, constraints) as solver:
        onward: Bool = True
        while (found := solver.find(onward)) is not None:
            found = lexicographic_maximum(partial(solver.find, onward), numbers, found)
            yield found
            onward = beats([_value(number, found) for number in numbers], numbers)


def lexicographic_maximum(find: Find, tie_breaks: Iterable[Num], best: Solution) -> Solution:
    """The solution that is highest in each of these numbers in turn."""
    held: list[Bool] = []
    for number in tie_breaks:
        if isinstance(number, Number) and not _is_endless(partial(find, *held), number):
            best, reached = maximised(partial(find, *held), number, best)
            held.append(number >= reached)
    return best


def _is_endless(find: Find, tie_break: Number) -> bool:
    """As where a revision lifts the limit on a choice. It then breaks no tie."""
    return tie_break.high == inf and find(tie_break >= BEYOND_ANY_BOARD) is not None


def maximised(
    find: Find, number: Number, best: Solution, at_most: Callable[[int], None] = lambda ceiling: None
) -> tuple[Solution, int]:
    """A solution that maximises the number, and that maximum. `at_most` is told each upper bound that is proved."""

    def attained(target: int) -> int | None:
        nonlocal best
        if (found := find(number >= target)) is None:
            at_most(target - 1)
            return None
        best = found
        return _value(number, best)

    reached = _value(number, best)
    # The first solution is often the best already, and one check shows it.
    if reached < number.high and (higher := attained(reached + 1)) is not None:
        reached = highest(attained, higher, number.high)
    return best, reached


def highest(attained: Callable[[int], int | None], reached: Bound, ceiling: Bound, *, halving: bool = False) -> int:
    """The highest value that can be attained. `attained(target)` gives one that is at least the target, if any is.

    Optima tend to lie near the ceiling: all of an attacker's power, say, less a blocker's toughness. So the search
    gallops down from there, unless `halving` asks for plain bisection of a finite range.
    """
    strides = repeat(int(ceiling - reached)) if halving else _strides()
    while reached < ceiling:
        stride = next(strides)
        if isinstance(ceiling, float):
            target = -stride if isinstance(reached, float) else reached + 1 + stride
        else:
            target = max(ceiling - stride, ceiling - stride if reached == -inf else int(reached + ceiling + 1) // 2)
        if (value := attained(target)) is None:
            ceiling = target - 1
        else:
            reached = value
    return int(reached)


def check_bounded(variables: Sequence[Term], exceeds: Callable[[Num], Bool]) -> None:
    """Raises if, whatever the limit, some setting of the variables exceeds it.

    It takes the quantifier engine, so with a computed condition it is a last resort.
    """
    limit, variable = INTEGER.fresh(0)
    with solving((), [for_all((variable,), exists(variables, exceeds(limit)))]) as solver:
        unbounded = solver.possible()
    if unbounded:
        raise UnboundedError


def _strides() -> Iterator[int]:
    yield 0
    stride = 3
    while True:
        yield stride
        stride *= min(stride, 256)


def _value(number: Num, solution: Solution) -> int:
    return Evaluation(solution).number(number)
