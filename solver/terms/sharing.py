"""Variables that are asked the same thing many times over, and answer with the same term each time."""

from typing import Any

from cardproof.solver.terms.core import VARIABLE, Bool, Condition, Num, Number, Term


class _SharingNumber(Number):
    __slots__ = ("_exceeds", "_is")
    __hash__ = object.__hash__

    def __init__(self, like: Number) -> None:
        super().__init__(VARIABLE, (), like.low, like.high, like.data, like.level)
        self._is: dict[int, Bool] = {}
        self._exceeds: dict[int, Bool] = {}

    def __eq__(self, other: Num) -> Bool:  # type: ignore[override]
        if not isinstance(other, int):
            return super().__eq__(other)
        if other not in self._is:
            self._is[other] = super().__eq__(other)
        return self._is[other]

    def __gt__(self, other: Num) -> Bool:
        if not isinstance(other, int):
            return super().__gt__(other)
        if other not in self._exceeds:
            self._exceeds[other] = super().__gt__(other)
        return self._exceeds[other]


class _SharingFlag(Condition):
    __slots__ = ("_negation",)
    __hash__ = object.__hash__

    def __init__(self, like: Term) -> None:
        super().__init__(VARIABLE, (), like.data, like.level)
        self._negation = super().negated()

    def negated(self) -> Bool:
        return self._negation


def sharing(value: Any, variable: Term) -> tuple[Any, Term]:
    """In place of a sort's fresh value and variable. Fewer terms are quicker to build, to walk and to collect."""
    if value is not variable:
        return value, variable
    shared = _SharingNumber(variable) if isinstance(variable, Number) else _SharingFlag(variable)
    return shared, shared
