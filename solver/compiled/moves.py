"""The legal moves of a position, enumerated from the restrictions.

A move is built one variable at a time. Each restriction is relaxed to what it says of the variables so far, which
gives the range of the next and drops hopeless beginnings. At its last variable the relaxation is the restriction.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from math import inf
from typing import Any, TypeAlias

from cardproof.solver.compiled.emitter import NotCompilableError, compiled
from cardproof.solver.deadline import in_time
from cardproof.solver.terms.core import Bool, Condition, Num, Number, Term, linear, summands
from cardproof.solver.terms.logic import all_of, any_of, if_, least, most, not_, quotient
from cardproof.solver.terms.rewriting import subterms, variables_in

Position: TypeAlias = tuple[Any, ...]
Move: TypeAlias = tuple[Any, ...]

MAX_MOVES = 200_000
"""In one position. Past this, the numbers are too wide to try one by one."""
MAX_KEPT = 1_000_000


class Moves:
    """Each variable must have a later `level` than the one before it, and than all that make the position."""

    def __init__(self, position: Sequence[Term], variables: Sequence[Term], demands: Iterable[Bool]) -> None:
        on: dict[Term, list[Bool]] = {each: [] for each in variables}
        is_open: Bool = True
        for demand in demands:
            for variable in (mentioned := [each for each in variables_in([demand]) if each in on]):
                on[variable].append(demand)
            is_open &= bool(mentioned) or demand
        ranges = [_range(each, on[each]) if isinstance(each, Number) else () for each in variables]
        filters = [_may_hold(on[each], each.level) for each in variables]
        # Positions that agree on these have the same moves.
        situation = _settled_parts([is_open, *filters, *(end for ends in ranges for end in ends)], variables)
        self._situation_in = compiled(position, situation)
        self._is_open = compiled(situation, [is_open])
        self._levels = [
            (compiled([*situation, *variables[:place]], ends), compiled([*situation, *variables[: place + 1]], [holds]))
            for place, (ends, holds) in enumerate(zip(ranges, filters, strict=True))
        ]
        self._known: dict[Position, Sequence[Move]] = {}
        self._kept = 0

    def __call__(self, position: Position) -> Sequence[Move]:
        situation = self._situation_in(*position)
        if (moves := self._known.get(situation)) is None:
            if self._kept > MAX_KEPT:
                self._known, self._kept = {}, 0
            moves = self._known[situation] = self._listed(situation)
            self._kept += 1 + len(moves)
        return moves

    def _listed(self, situation: Position) -> list[Move]:
        moves: list[Move] = [()] if self._is_open(*situation)[0] else []
        for range_after, may_hold in self._levels:
            beginnings, moves = moves, []
            for begun in in_time(beginnings):
                values = _values(*range_after(*situation, *begun))
                moves += ((*begun, value) for value in values if may_hold(*situation, *begun, value)[0])
                if len(moves) > MAX_MOVES:
                    raise NotCompilableError("a position has too many moves")
        return moves


def _values(*ends: Any) -> Sequence[int]:
    if not ends:
        return False, True
    below, high = ends
    if -inf in ends:
        return ()
    if high + below > MAX_MOVES:
        raise NotCompilableError("the restrictions leave a number too wide a range")
    return range(-below, high + 1)


def _range(variable: Number, demands: Sequence[Bool]) -> tuple[Num, ...]:
    """The most that its negation can be, and the most that it can. Either may come to an infinity."""
    return _ceiling(variable, -1, demands), _ceiling(variable, 1, demands)


def _ceiling(variable: Number, sign: int, demands: Sequence[Bool]) -> Num:
    def if_settled(holds: Bool) -> Any:
        return if_(holds, inf, -inf)  # type: ignore[call-overload]

    def if_at_most_zero(number: Num) -> Any:
        weight = sum(weight for weight, part in summands(number)[0] if part is variable)
        if sign * weight <= 0 or (rest := _least(number - weight * variable, variable.level - 1)) is None:
            return inf
        return quotient(-rest, sign * weight)

    def lowest_of(ceilings: Iterable[Any]) -> Any:
        return reduce(least, ceilings)

    relax = _relaxation(variable.level - 1, if_settled, if_at_most_zero, lowest_of, lambda each: reduce(most, each))
    ceiling: Num = lowest_of([variable.high if sign > 0 else -variable.low, *map(relax, demands)])
    return ceiling


def _may_hold(demands: Sequence[Bool], level: int) -> Bool:
    def if_at_most_zero(number: Num) -> Bool:
        return (at_least := _least(number, level)) is None or at_least <= 0

    return all_of(map(_relaxation(level, lambda holds: holds, if_at_most_zero, all_of, any_of), demands))


def _relaxation(
    level: int,
    if_settled: Callable[[Bool], Any],
    if_at_most_zero: Callable[[Num], Any],
    both: Callable[[list[Any]], Any],
    either: Callable[[list[Any]], Any],
) -> Callable[[Bool], Any]:
    """Folds a condition, of which only the variables up to this level are settled. What it cannot read may be true."""

    @cache
    def relax(condition: Any, is_true: bool = True) -> Any:
        if not isinstance(condition, Condition) or condition.level <= level:
            return if_settled(condition if is_true else not_(condition))
        args: tuple[Any, ...] = condition.args
        if condition.op == "not":
            return relax(args[0], not is_true)
        if condition.op in ("and", "or"):
            return (both if (condition.op == "and") == is_true else either)([relax(arg, is_true) for arg in args])
        if condition.op == "<=":
            return if_at_most_zero(args[0] if is_true else 1 - args[0])
        if condition.op == "=" and is_true:
            return both([if_at_most_zero(args[0]), if_at_most_zero(-args[0])])
        return if_settled(True)

    return relax


def _least(number: Num, level: int) -> Num | None:
    """The least that a sum can come to once the variables up to this level are settled, if there is a least."""
    weighted, constant = summands(number)
    parts = [
        (weight, part if part.level <= level else part.low if weight > 0 else part.high) for weight, part in weighted
    ]
    return None if any(isinstance(part, float) for _, part in parts) else linear(parts, constant)  # type: ignore[arg-type]


def _settled_parts(values: Sequence[Any], variables: Sequence[Term]) -> list[Term]:
    """The largest parts of the values that the move has no bearing on."""
    first = variables[0].level if variables else inf
    unsettled = subterms(values, since=variables[0].level) if variables else []
    parts = (*values, *(arg for term in unsettled for arg in term.args))
    return list(dict.fromkeys(part for part in parts if isinstance(part, Term) and part.level < first))
