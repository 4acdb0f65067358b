"""Small numbers that hang on flags alone, as weighted counts of conditions.

Z3 compares such counts without its arithmetic, which proves a best set of blocks about ten times faster.
"""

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
from cardproof.solver.terms.logic import count, if_
from cardproof.solver.terms.rewriting import rebuilt, subterms

V = TypeVar("V", bound=Value)

MAX_UNARY_RANGE = 40
"""The greater or lesser of two numbers becomes one condition for each value that it can have, up to this many."""
MAX_CAPPED_DEPTH = 100
"""Of conditionals within one another. Capping only makes weights smaller, so those deeper down can go without."""

_COUNTABLE = ("<=", "=", "ite", "max", "min")


class PseudoBoolean:
    """Rewrites terms into equal ones. What cannot be counted so is left as arithmetic."""

    def __init__(self) -> None:
        self._results: dict[Term, Any] = {}
        self._parts: dict[Term, tuple[Value, ...]] = {}

    def __call__(self, value: V) -> V:
        if not isinstance(value, Term):
            return value
        results = self._results
        for term in subterms((value,), results, parts_of=self._parts_of):
            if term.op in (VARIABLE, "pble"):
                results[term] = term
            else:
                args = [results[arg] if isinstance(arg, Term) else arg for arg in self._parts.pop(term, term.args)]
                results[term] = _encoded(term, args)
        return results[value]  # type: ignore[no-any-return]

    def _parts_of(self, term: Term) -> tuple[Value, ...]:
        if term.op == "<=":
            self._parts[term] = (_saturated(term.args[0]),)
        return () if term.op == "pble" else self._parts.get(term, term.args)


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
    if term.op not in _COUNTABLE or not all(map(_is_count, args)):
        return rebuilt(term, args)
    if term.op == "<=":
        return _at_most_zero(args[0])
    if term.op == "=":
        return _at_most_zero(args[0]) & _at_most_zero(-args[0])
    if term.op == "ite":
        return linear(_only_if(args[0], args[1]) + _only_if(not_(args[0]), args[2]))
    if isinstance(term, Number) and term.high - term.low <= MAX_UNARY_RANGE:
        either = any_of if term.op == "max" else all_of
        levels = range(int(term.low) + 1, int(term.high) + 1)
        return int(term.low) + count(either(_at_most_zero(level - arg) for arg in args) for level in levels)
    return rebuilt(term, args)


def _is_count(value: Value) -> bool:
    """That it has no number in it but a weighted count of conditions."""
    return not isinstance(value, Number) or all(map(_is_indicator, value.args if value.op == "+" else (value,)))


def _is_indicator(part: Any) -> bool:
    if part.op != "ite":
        return False
    _, then, otherwise = part.args
    return isinstance(then, int) and isinstance(otherwise, int) and then == 1 and otherwise == 0


def _only_if(condition: Bool, number: Num) -> list[tuple[int, Num]]:
    """The summands of a count that is 0 unless the condition holds."""
    parts, constant = summands(number)
    counted = [(weight, if_(condition & part.args[0], 1, 0)) for weight, part in parts]  # type: ignore[operator, arg-type]
    return [*counted, (constant, if_(condition, 1, 0))] if constant else counted


def _at_most_zero(number: Num) -> Bool:
    if not isinstance(number, Number) or number.high <= 0 or number.low > 0:
        return number <= 0
    parts, constant = summands(number)
    weights, conditions, allowed = [], [], -constant
    for weight, part in parts:
        condition: Any = part.args[0]
        weights.append(abs(weight))
        conditions.append(condition if weight > 0 else not_(condition))
        allowed -= min(weight, 0)
    if allowed < min(weights):
        return not_(any_of(conditions))
    if sum(weights) >= 2**31:  # Z3 keeps the weights in machine words
        return number <= 0
    return Condition("pble", tuple(conditions), (tuple(weights), allowed))
