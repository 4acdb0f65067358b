"""The words that rules are written in. Each works alike on plain values and on terms."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, overload

from cardproof.solver.terms.core import (
    COMPUTED,
    Bool,
    Condition,
    Label,
    Num,
    Number,
    Term,
    Value,
    Word,
    all_of,
    any_of,
    bounds,
    cases,
    linear,
    not_,
    summands,
    word,
)

__all__ = [
    "Bool",
    "Label",
    "Num",
    "all_of",
    "any_of",
    "beats",
    "count",
    "exists",
    "for_all",
    "if_",
    "implies",
    "least",
    "most",
    "not_",
    "total",
]

MAX_OCCASIONS = 100

_FLAGS, _LABELS = (bool, Condition), (str, Word)


def implies(premise: Bool, conclusion: Bool) -> Bool:
    return conclusion if premise is True else not_(premise) | conclusion


@overload
def if_(condition: Bool, then: Bool, otherwise: Bool) -> Bool: ...  # type: ignore[overload-overlap]
@overload
def if_(condition: Bool, then: Num, otherwise: Num) -> Num: ...
@overload
def if_(condition: Bool, then: Label, otherwise: Label) -> Label: ...
def if_(condition: Bool, then: Any, otherwise: Any) -> Any:
    if not isinstance(condition, Condition):
        return then if condition else otherwise
    if then is otherwise or not (isinstance(then, Term) or isinstance(otherwise, Term) or then != otherwise):
        return then
    if isinstance(then, _FLAGS) and isinstance(otherwise, _FLAGS):
        if then is True or otherwise is True:
            return condition | otherwise if then is True else implies(condition, then)
        if otherwise is False:
            return condition & then
        return (condition & then) | (not_(condition) & otherwise)
    if isinstance(then, _LABELS):
        yes, no = cases(then), cases(otherwise)
        return word({label: if_(condition, yes.get(label, False), no.get(label, False)) for label in yes | no})
    (low, high), (other_low, other_high) = bounds(then), bounds(otherwise)
    return Number("ite", (condition, then, otherwise), min(low, other_low), max(high, other_high))


def total(numbers: Iterable[Num]) -> Num:
    constant, unsettled = 0, []
    for number in numbers:
        if isinstance(number, Number):
            unsettled.append((1, number))
        else:
            constant += number
    if len(unsettled) == 1 and not constant:
        return unsettled[0][1]
    return linear(unsettled, constant) if unsettled else constant


def unequal(a: Any, b: Any) -> Bool:
    """For two values of one sort, whichever that is."""
    return a != b  # type: ignore[no-any-return]


def count(conditions: Iterable[Bool]) -> Num:
    return total([if_(condition, 1, 0) for condition in conditions])


def most(a: Num, b: Num) -> Num:
    if not (isinstance(a, Number) or isinstance(b, Number)):
        return a if a >= b else b
    (a_low, a_high), (b_low, b_high) = bounds(a), bounds(b)
    if a_low >= b_high or b_low >= a_high:
        return a if a_low >= b_high else b
    return Number("max", (a, b), max(a_low, b_low), max(a_high, b_high))


def least(a: Num, b: Num) -> Num:
    if not (isinstance(a, Number) or isinstance(b, Number)):
        return a if a <= b else b
    (a_low, a_high), (b_low, b_high) = bounds(a), bounds(b)
    if a_high <= b_low or b_high <= a_low:
        return a if a_high <= b_low else b
    return Number("min", (a, b), min(a_low, b_low), min(a_high, b_high))


def quotient(number: Num, divisor: int) -> Num:
    """Rounded down, by a known divisor above 0."""
    parts, constant = summands(number)
    parts = list(parts)
    if not any(weight % divisor for weight, _ in parts):
        return linear(((weight // divisor, part) for weight, part in parts), constant // divisor)
    low, high = (end if isinstance(end, float) else end // divisor for end in bounds(number))
    return Number("div", (number, divisor), low, high)


def times(amount: Num, occasions: Num) -> Num:
    """A product. Where both are unknown and the occasions are few it is spelt as a sum, which Z3 always decides."""
    fewest, most_often = bounds(occasions)
    if isinstance(amount, Number) and fewest >= 0 and most_often <= MAX_OCCASIONS:
        return total(if_(occasions > each, amount, 0) for each in range(int(most_often)))
    return amount * occasions


def beats(numbers: Sequence[Num], others: Sequence[Num], *, or_equals: bool = False) -> Bool:
    """Whether the first list is the greater where the two first differ."""
    better: Bool = or_equals
    for number, other in reversed(list(zip(numbers, others, strict=True))):
        better = number > other if better is False else (number >= other) & ((number > other) | better)
    return better


def computed(function: Callable[..., bool], args: Sequence[Value]) -> Bool:
    """What a function makes of numbers and flags, where no formula of a useful size would say it.

    It is called with plain values, often with the same ones, so one that is costly should remember its results.
    """
    if any(isinstance(each, Term) for each in args):
        return Condition(COMPUTED, tuple(args), function)
    return function(*args)


def exists(variables: Iterable[Term], body: Bool) -> Bool:
    bound = tuple(variables)
    return Condition("exists", (body,), bound) if bound and isinstance(body, Condition) else body


def for_all(variables: Iterable[Term], body: Bool) -> Bool:
    return not_(exists(variables, not_(body)))
