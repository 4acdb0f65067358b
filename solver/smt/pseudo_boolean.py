"""Small numbers that hang on flags alone, as weighted counts of conditions.

Z3 compares such counts without its arithmetic, which proves a best set of blocks about ten times faster.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

from cardproof.solver.terms.core import (
    VARIABLE,
    Bool,
    Condition,
    Num,
    Number,
    Term,
    Value,
    all_of,
    any_of,
    bounds,
    linear,
    not_,
    summands,
)
from cardproof.solver.terms.logic import count, if_, total
from cardproof.solver.terms.rewriting import rebuilt

V = TypeVar("V", bound=Value)

MAX_UNARY_RANGE = 40
"""The greater or lesser of two numbers becomes one condition for each value that it can have, up to this many."""
MAX_CAPPED_DEPTH = 100
"""Of conditionals within one another. Capping only makes weights smaller, so those deeper down can go without."""


class PseudoBoolean:
    """Rewrites terms into equal ones. What cannot be counted so is left as arithmetic."""

    def __init__(self) -> None:
        self._results: dict[Term, Any] = {}
        self._parts: dict[Term, tuple[Value, ...]] = {}

    def __call__(self, value: V) -> V:
        results = self._results
        stack: list[Term] = [value] if isinstance(value, Term) else []
        while stack:
            term = stack[-1]
            if term.op == "pble":
                self._parts[term] = ()
            elif term not in self._parts:
                self._parts[term] = (_saturated(term.args[0]),) if term.op == "<=" else term.args
            if waiting := [arg for arg in self._parts[term] if isinstance(arg, Term) and arg not in results]:
                stack += waiting
            elif stack.pop() not in results:
                args = [results[arg] if isinstance(arg, Term) else arg for arg in self._parts[term]]
                results[term] = term if term.op in (VARIABLE, "pble") else _encoded(term, args)
        return results[value] if isinstance(value, Term) else value


def _saturated(number: Any) -> Num:
    """For "these parts add up to at least so much", the same with no part counting for more than is needed."""
    parts, constant = summands(number)
    parts = list(parts)
    sign = parts[0][0]
    if abs(sign) != 1 or any(weight != sign or part.low < 0 for weight, part in parts):
        return number  # type: ignore[no-any-return]
    enough = constant if sign < 0 else 1 - constant
    return linear(((sign, _capped(part, enough)) for _, part in parts), constant)


def _capped(number: Any, enough: int, depth: int = 0) -> Num:
    low, high = bounds(number)
    if low >= enough:
        return enough
    if high > enough and number.op == "ite" and depth < MAX_CAPPED_DEPTH:
        then, otherwise = (_capped(each, enough, depth + 1) for each in number.args[1:])
        return if_(number.args[0], then, otherwise)
    return number  # type: ignore[no-any-return]


def _encoded(term: Term, args: list[Any]) -> Value:
    if not all(_is_count(arg) for arg in args if isinstance(arg, Number)):
        return rebuilt(term, args)
    if term.op == "<=":
        return _at_most_zero(args[0])
    if term.op == "=":
        return _at_most_zero(args[0]) & _at_most_zero(-args[0])
    if term.op == "ite":
        return _only_if(args[0], args[1]) + _only_if(not_(args[0]), args[2])
    if isinstance(term, Number) and term.op in ("max", "min") and term.high - term.low <= MAX_UNARY_RANGE:
        either = any_of if term.op == "max" else all_of
        levels = range(int(term.low) + 1, int(term.high) + 1)
        return int(term.low) + count(either(_at_most_zero(level - arg) for arg in args) for level in levels)
    return rebuilt(term, args)


def _is_count(number: Number) -> bool:
    return all(
        part.op == "ite" and [arg for arg in part.args[1:] if isinstance(arg, int)] == [1, 0]
        for _, part in summands(number)[0]
    )


def _counted(number: Num) -> Iterator[tuple[int, Condition]]:
    return ((weight, part.args[0]) for weight, part in summands(number)[0])  # type: ignore[misc]


def _only_if(condition: Bool, number: Num) -> Num:
    parts = linear((weight, if_(condition & each, 1, 0)) for weight, each in _counted(number))
    return total((parts, summands(number)[1] * if_(condition, 1, 0)))


def _at_most_zero(number: Num) -> Bool:
    if not isinstance(number, Number) or number.high <= 0 or number.low > 0:
        return number <= 0
    weights, conditions = zip(*((abs(w), each if w > 0 else not_(each)) for w, each in _counted(number)), strict=True)
    allowed = -summands(number)[1] - sum(weight for weight, _ in _counted(number) if weight < 0)
    if allowed < min(weights):
        return not_(any_of(conditions))
    if sum(weights) >= 2**31:  # Z3 keeps the weights in machine words
        return number <= 0
    return Condition("pble", conditions, (weights, allowed))
