"""The types of facts. A sort also stands for an unknown in a scenario: any value of that sort."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, TypeAlias

from cardproof.solver.language import tr
from cardproof.solver.terms.core import VARIABLE, Bool, Condition, Label, Num, Number, Plain, Term, word


@dataclass(frozen=True)
class Range:
    """Any whole number from `low` to `high`. An end that is None is open. With a `step`, only its multiples."""

    low: int | None = 0
    high: int | None = None
    step: int = field(default=1, repr=False, kw_only=True)

    def fresh(self, level: int, tag: Any = None) -> tuple[Num, Number]:
        low = -inf if self.low is None else -(-self.low // self.step)
        high = inf if self.high is None else self.high // self.step
        variable = Number(VARIABLE, (), low, high, tag, level)
        return variable if self.step == 1 else self.step * variable, variable

    def __str__(self) -> str:
        if self.step != 1:
            return tr("{low} in steps of {step}", low=Range(self.low, self.high), step=self.step)
        if self.high is None:
            return tr("any number") if self.low is None else tr("{low} or more", low=self.low)
        return (
            tr("{high} or less", high=self.high)
            if self.low is None
            else tr("from {low} to {high}", low=self.low, high=self.high)
        )


@dataclass(frozen=True)
class Flag:
    """True or false."""

    def fresh(self, level: int, tag: Any = None) -> tuple[Bool, Condition]:
        variable = Condition(VARIABLE, (), tag, level)
        return variable, variable

    def __str__(self) -> str:
        return tr("true or false")


@dataclass(frozen=True)
class OneOf:
    """One of a few labels. Ties go to the earliest."""

    labels: tuple[str, ...]

    def fresh(self, level: int, tag: Any = None) -> tuple[Label, Term]:
        _, position = Range(0, len(self.labels) - 1).fresh(level, tag)
        return word({label: position == place for place, label in enumerate(self.labels)}), position

    def __str__(self) -> str:
        return tr("one of {labels}", labels=", ".join(self.labels))


Sort: TypeAlias = Range | Flag | OneOf

FLAG = Flag()
COUNT = Range(0)
INTEGER = Range(None)


def members(sort: Sort) -> Sequence[Plain] | None:
    """All its values, unless there is no end to them."""
    if isinstance(sort, Range):
        return None if sort.low is None or sort.high is None else range(sort.low, sort.high + 1, sort.step)
    return sort.labels if isinstance(sort, OneOf) else (False, True)


def is_in(value: object, sort: Sort) -> bool:
    if isinstance(sort, Range):
        is_number = isinstance(value, int) and not value % sort.step
        return is_number and (sort.low is None or value >= sort.low) and (sort.high is None or value <= sort.high)  # type: ignore[operator]
    return value in sort.labels if isinstance(sort, OneOf) else isinstance(value, bool)
