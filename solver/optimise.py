"""Lexicographic optimisation on a plain solver: ask for something better until there is nothing."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf

from cardproof.solver.logic import all_of, any_of, exists, for_all, if_, unequal
from cardproof.solver.problem import Solution, UnboundedError
from cardproof.solver.rewriting import Substitution
from cardproof.solver.sorts import INTEGER
from cardproof.solver.terms import Bool, Bound, Condition, Num, Number, Term
from cardproof.solver.z3_adapter import Solver, solving


def smallest_first(variables: Iterable[Term]) -> tuple[Num, ...]:
    """Numbers to raise so that each variable in turn is as small, or as false, as it can be."""
    return tuple(if_(each, 0, 1) if isinstance(each, Condition) else -each for each in variables)  # type: ignore[operator]


def differs(solution: Solution) -> Bool:
    return any_of(unequal(variable, value) for variable, value in solution.items())


def optimise(
    variables: Sequence[Term], constraints: Iterable[Bool], goals: Sequence[Num], tie_breaks: Sequence[Num] = ()
) -> Solution | None:
    """The solution with the greatest goals, then tie-breaks, in order. Only goals may be without limit."""
    held = list(constraints)
    if not variables and not any(isinstance(constraint, Term) for constraint in held):
        return {} if all(held) else None
    with solving(variables, held) as solver:
        best = solver.find()
        if best is None:
            return None
        for place, number in enumerate((*goals, *tie_breaks)):
            if place == len(goals) and not solver.possible(differs(best)):
                break
            if not isinstance(number, Number):
                continue
            if place < len(goals) and number.high == inf and _is_unbounded(variables, held, number):
                raise UnboundedError
            best = _raised(solver, number, best)
            held.append(number >= _value(number, best))
            solver.assume(held[-1:])
        return best


def _raised(solver: Solver, number: Number, best: Solution) -> Solution:
    """The number of checks grows with the logarithm of the distance to the optimum, whatever the size of the range."""
    reached, ceiling = _value(number, best), number.high
    strides = _strides()
    target = reached + 1
    while reached < ceiling:
        found = solver.find(number >= target)
        if found is None:
            ceiling = target - 1
        else:
            best, reached = found, _value(number, found)
        target = _next_target(reached, ceiling, next(strides))
    return best


def _next_target(reached: int, ceiling: Bound, stride: int) -> int:
    if isinstance(ceiling, float):
        return reached + 1 + stride
    # Optima tend to lie near the ceiling: all of an attacker's power, less a blocker's toughness.
    return max(ceiling - stride, (reached + ceiling + 1) // 2)


def _strides() -> Iterator[int]:
    yield 0
    stride = 3
    while True:
        yield stride
        stride *= min(stride, 256)


def _value(number: Number, solution: Solution) -> int:
    value: Num = number
    return int(Substitution(solution)(value))  # type: ignore[arg-type]


def _is_unbounded(variables: Sequence[Term], constraints: Sequence[Bool], number: Number) -> bool:
    limit, variable = INTEGER.fresh(0)
    with solving((), [for_all((variable,), exists(variables, all_of(constraints) & (number > limit)))]) as solver:
        return solver.possible()
