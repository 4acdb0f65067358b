"""A value for each variable."""

from collections.abc import Iterable
from typing import TypeAlias

from cardproof.solver.terms.core import Bool, Condition, Num, Plain, Term
from cardproof.solver.terms.logic import any_of, if_, unequal

Solution: TypeAlias = dict[Term, Plain]


def smallest_first(variables: Iterable[Term]) -> tuple[Num, ...]:
    """Numbers to raise so that each variable in turn is as small, or as false, as it can be."""
    return tuple(if_(each, 0, 1) if isinstance(each, Condition) else -each for each in variables)  # type: ignore[operator]


def differs(solution: Solution) -> Bool:
    return any_of(unequal(variable, value) for variable, value in solution.items())
