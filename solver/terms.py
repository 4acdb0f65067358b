"""Symbolic values. A known value is a plain `int`, `bool` or `str`; a term stands for one that is not known yet.

Terms are built only through operators and `logic`, which fold whatever is already settled. Most of a scenario is
known, so most rules vanish before Z3 sees them.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import Any, NoReturn, TypeAlias

Bound: TypeAlias = int | float  # a float only when infinite


class Term:
    """A node of an expression graph, compared and hashed by identity.

    `turn` is the latest turn of play on which it depends. A variable's `data` tells what it stands for.
    """

    __slots__ = ("args", "data", "op", "turn")

    def __init__(self, op: str, args: tuple[Value, ...] = (), data: Any = None, turn: int = 0) -> None:
        self.op = op
        self.args = args
        self.data = data
        for arg in args:
            if isinstance(arg, Term) and arg.turn > turn:
                turn = arg.turn
        self.turn: int = turn

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "this value is not known until the question is solved, so Python cannot branch on it: "
            "write a & b, a | b, not_(a), if_(a, b, c), least(a, b) or most(a, b)"
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.op} at turn {self.turn}>"


class Condition(Term):
    """A truth value that is not known yet."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __and__(self, other: Bool) -> Bool:
        return all_of((self, other))

    def __or__(self, other: Bool) -> Bool:
        return any_of((self, other))

    def __eq__(self, other: Bool) -> Bool:  # type: ignore[override]
        return (self & other) | (not_(self) & not_(other))

    def __ne__(self, other: Bool) -> Bool:  # type: ignore[override]
        return not_(self == other)

    __rand__ = __and__
    __ror__ = __or__


class Number(Term):
    """A whole number that is not known yet, but lies within `low..high`."""

    __slots__ = ("high", "low")
    __hash__ = object.__hash__

    def __init__(self, op: str, args: tuple[Value, ...], low: Bound, high: Bound, data: Any = None, turn: int = 0):
        super().__init__(op, args, data, turn)
        self.low = low
        self.high = high

    def __add__(self, other: Num) -> Num:
        return linear(((1, self), (1, other)))

    def __sub__(self, other: Num) -> Num:
        return linear(((1, self), (-1, other)))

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
        return at_most_zero(self - other)

    def __lt__(self, other: Num) -> Bool:
        return at_most_zero(linear(((1, self), (-1, other)), 1))

    def __ge__(self, other: Num) -> Bool:
        return at_most_zero(other - self)

    def __gt__(self, other: Num) -> Bool:
        return at_most_zero(linear(((-1, self), (1, other)), 1))

    def __eq__(self, other: Num) -> Bool:  # type: ignore[override]
        return is_zero(self - other)

    def __ne__(self, other: Num) -> Bool:  # type: ignore[override]
        return not_(self == other)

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

VARIABLE = "variable"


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
    weights: dict[Number, int] = {}
    for weight, number in parts:
        inner, offset = summands(number)
        constant += weight * offset
        for factor, part in inner:
            weights[part] = weights.get(part, 0) + weight * factor
    weights = {part: weight for part, weight in weights.items() if weight}
    if not weights:
        return constant
    low: Bound = constant
    high: Bound = constant
    for part, weight in weights.items():
        if weight == 1 and not constant and len(weights) == 1:
            return part
        low += weight * (part.low if weight > 0 else part.high)
        high += weight * (part.high if weight > 0 else part.low)
    return Number("+", tuple(weights), low, high, (tuple(weights.values()), constant))


def at_most_zero(number: Num) -> Bool:
    low, high = bounds(number)
    return high <= 0 or (low <= 0 and Condition("<=", (number,)))


def is_zero(number: Num) -> Bool:
    low, high = bounds(number)
    return low <= 0 <= high and (low == high or Condition("=", (number,)))


def not_(condition: Bool) -> Bool:
    if not isinstance(condition, Condition):
        return not condition
    if condition.op == "not":
        return condition.args[0]  # type: ignore[return-value]
    return Condition("not", (condition,))


def all_of(conditions: Iterable[Bool]) -> Bool:
    return _connect("and", conditions, False)


def any_of(conditions: Iterable[Bool]) -> Bool:
    return _connect("or", conditions, True)


def _connect(op: str, conditions: Iterable[Bool], decisive: bool) -> Bool:
    unsettled: dict[Condition, None] = {}
    for condition in conditions:
        if isinstance(condition, Condition):
            unsettled[condition] = None
        elif bool(condition) is decisive:
            return decisive
    if len(unsettled) < 2:
        return next(iter(unsettled), not decisive)
    if any(condition.op == "not" and condition.args[0] in unsettled for condition in unsettled):
        return decisive
    return Condition(op, tuple(unsettled))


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
