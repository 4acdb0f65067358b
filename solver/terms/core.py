"""Symbolic values. A known value is a plain `int`, `bool` or `str`; a term stands for one that is not known yet.

Terms are built only through operators and `logic`, which fold whatever is already settled. Most of a scenario is
known, so most rules vanish before Z3 sees them.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import Any, NoReturn, TypeAlias

from cardproof.solver.deadline import check_deadline, is_time_to_check

Bound: TypeAlias = int | float  # a float only when infinite


class Term:
    """A node of an expression graph, compared and hashed by identity.

    `level` numbers the latest ply on which it depends. A variable's `data` tells what it stands for.
    """

    __slots__ = ("args", "data", "level", "op")

    def __init__(self, op: str, args: tuple[Value, ...] = (), data: Any = None, level: int = 0) -> None:
        if is_time_to_check():  # one rule can build millions
            check_deadline()
        self.op = op
        self.args = args
        self.data = data
        for arg in args:
            if isinstance(arg, Term) and arg.level > level:
                level = arg.level
        self.level: int = level

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "this value is not known until the question is solved, so Python cannot branch on it: "
            "write a & b, a | b, not_(a), if_(a, b, c), least(a, b) or most(a, b)"
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.op} at level {self.level}>"


class Condition(Term):
    """A truth value that is not known yet."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __and__(self, other: Bool) -> Bool:
        return self if other is True else other is not False and all_of((self, other))

    def __or__(self, other: Bool) -> Bool:
        return self if other is False else other is True or any_of((self, other))

    def __eq__(self, other: Bool) -> Bool:  # type: ignore[override]
        if not isinstance(other, Condition):
            return self if other else not_(self)
        return (self & other) | (not_(self) & not_(other))

    def __ne__(self, other: Bool) -> Bool:  # type: ignore[override]
        return not_(self == other)

    def negated(self) -> Bool:
        return self.args[0] if self.op == "not" else Condition("not", (self,))  # type: ignore[return-value]

    __rand__ = __and__
    __ror__ = __or__


class Number(Term):
    """A whole number that is not known yet, but lies within `low..high`."""

    __slots__ = ("high", "low")
    __hash__ = object.__hash__

    def __init__(self, op: str, args: tuple[Value, ...], low: Bound, high: Bound, data: Any = None, level: int = 0):
        Term.__init__(self, op, args, data, level)
        self.low = low
        self.high = high

    def __add__(self, other: Num) -> Num:
        return linear(((1, self), (1, other))) if isinstance(other, Number) else self._plus(other)

    def __sub__(self, other: Num) -> Num:
        return linear(((1, self), (-1, other))) if isinstance(other, Number) else self._plus(-other)

    def __rsub__(self, other: Num) -> Num:
        return linear(((-1, self), (1, other)))

    def __neg__(self) -> Num:
        return linear(((-1, self),))

    def __mul__(self, other: Num) -> Num:
        if not isinstance(other, Number):
            return linear(((other, self),))
        corners = [_times(a, b) for a in (self.low, self.high) for b in (other.low, other.high)]
        return Number("*", (self, other), min(corners), max(corners))

    def __le__(self, other: Num) -> Bool:
        return _no_more(self, other, 0)

    def __lt__(self, other: Num) -> Bool:
        return _no_more(self, other, 1)

    def __ge__(self, other: Num) -> Bool:
        return _no_more(other, self, 0)

    def __gt__(self, other: Num) -> Bool:
        return _no_more(other, self, 1)

    def __eq__(self, other: Num) -> Bool:  # type: ignore[override]
        return is_zero(self - other)

    def __ne__(self, other: Num) -> Bool:  # type: ignore[override]
        return not_(self == other)

    def _plus(self, constant: int) -> Num:
        return linear(((1, self),), constant) if constant else self

    __radd__ = __add__
    __rmul__ = __mul__


class Word(Term):
    """One of the labels in `data`: the one whose condition in `args` holds."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __eq__(self, other: Label) -> Bool:  # type: ignore[override]
        theirs = cases(other)
        return any_of(holds & theirs.get(label, False) for label, holds in cases(self).items())

    def __ne__(self, other: Label) -> Bool:  # type: ignore[override]
        return not_(self == other)


Num: TypeAlias = int | Number
Bool: TypeAlias = bool | Condition
Label: TypeAlias = str | Word
Plain: TypeAlias = int | bool | str
Value: TypeAlias = Plain | Term

VARIABLE, COMPUTED = "variable", "computed"


def bounds(number: Num) -> tuple[Bound, Bound]:
    return (number.low, number.high) if isinstance(number, Number) else (number, number)


def lowest(variable: Term) -> int | bool:
    """A value that the variable can have."""
    return (
        int(variable.low if variable.low > -inf else min(variable.high, 0)) if isinstance(variable, Number) else False
    )


def summands(number: Num) -> tuple[Iterable[tuple[int, Number]], int]:
    """A number as its weighted parts, none of them a sum, and its constant."""
    if not isinstance(number, Number):
        return (), number
    if number.op != "+":
        return ((1, number),), 0
    weights, constant = number.data
    return zip(weights, number.args, strict=True), constant  # type: ignore[arg-type]


def linear(parts: Iterable[tuple[int, Num]], constant: int = 0) -> Num:
    """The sum of weighted numbers, kept flat so that equal parts cancel and independent parts can be told apart."""
    weights: dict[Any, int] = {}
    for weight, number in parts:
        if not isinstance(number, Number):
            constant += weight * number
        elif number.op != "+":
            weights[number] = weights.get(number, 0) + weight
        else:
            factors, offset = number.data
            constant += weight * offset
            for place, part in enumerate(number.args):
                weights[part] = weights.get(part, 0) + weight * factors[place]
    if 0 in weights.values():
        weights = {part: weight for part, weight in weights.items() if weight}
    if not weights:
        return constant
    low: Bound = constant
    high: Bound = constant
    for part, weight in weights.items():
        if weight > 0:
            low += weight * part.low
            high += weight * part.high
        else:
            low += weight * part.high
            high += weight * part.low
    if weight == 1 and not constant and len(weights) == 1:
        return part  # type: ignore[return-value]
    return Number("+", tuple(weights), low, high, (tuple(weights.values()), constant))


def _no_more(number: Num, other: Num, margin: int) -> Bool:
    """That `number + margin <= other`. Most such are settled by bounds, without building the difference."""
    low, high = (number.low, number.high) if isinstance(number, Number) else (number, number)
    least, most = (other.low, other.high) if isinstance(other, Number) else (other, other)
    if high + margin <= least or low + margin > most:
        return high + margin <= least
    return at_most_zero(linear(((1, number), (-1, other)), margin))


def at_most_zero(number: Num) -> Bool:
    if not isinstance(number, Number):
        return number <= 0
    return number.high <= 0 or (number.low <= 0 and Condition("<=", (number,)))


def is_zero(number: Num) -> Bool:
    if not isinstance(number, Number):
        return number == 0
    return number.low <= 0 <= number.high and (number.low == number.high or Condition("=", (number,)))


def not_(condition: Bool) -> Bool:
    return condition.negated() if isinstance(condition, Condition) else not condition


def all_of(conditions: Iterable[Bool]) -> Bool:
    unsettled: dict[Condition, None] = {}
    for condition in conditions:
        if condition is not True:
            if isinstance(condition, Condition):
                unsettled[condition] = None
            elif not condition:
                return False
    return _connect("and", unsettled, False) if unsettled else True


def any_of(conditions: Iterable[Bool]) -> Bool:
    unsettled: dict[Condition, None] = {}
    for condition in conditions:
        if condition is not False:
            if isinstance(condition, Condition):
                unsettled[condition] = None
            elif condition:
                return True
    return _connect("or", unsettled, True) if unsettled else False


def _connect(op: str, conditions: dict[Condition, None], decisive: bool) -> Bool:
    for condition in conditions:
        if len(conditions) == 1:
            return condition
        if condition.op == "not" and condition.args[0] in conditions:
            return decisive
    return Condition(op, tuple(conditions))


def cases(label: Label) -> dict[str, Bool]:
    return dict(zip(label.data, label.args, strict=True)) if isinstance(label, Word) else {label: True}  # type: ignore[arg-type]


def word(options: dict[str, Bool]) -> Label:
    """The label whose condition holds. Exactly one must."""
    possible = {label: holds for label, holds in options.items() if holds is not False}
    for label, holds in possible.items():
        if holds is True or len(possible) == 1:
            return label
    return Word("word", tuple(possible.values()), tuple(possible))


def _times(a: Bound, b: Bound) -> Bound:
    if a == 0 or b == 0:
        return 0
    if inf in (abs(a), abs(b)):
        return inf if (a > 0) == (b > 0) else -inf
    return a * b
