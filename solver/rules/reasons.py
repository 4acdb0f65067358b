"""What an answer can rest on: a rule, a value that the scenario gives, or a choice that the question makes."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from cardproof.solver.rules.facts import Given, Index
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import Sort


class Premise:
    """Something that the question lays down.

    Premises with one message are one reason, as are all the keywords that a creature lacks. A message is an id with
    its arguments, so this is the same in every language. The engine compares messages, and never words them.
    """

    @property
    def message(self) -> Hashable:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Premise) and self.message == other.message

    def __hash__(self) -> int:
        return hash(self.message)


@dataclass(frozen=True, eq=False)
class GivenValue(Premise):
    """A sort as its value is an unknown that the question narrows."""

    given: Given[Any, *Index]
    index: Index
    value: Plain | Sort | None

    @cached_property
    def message(self) -> Hashable:
        return self.given.says(self.value, *self.index)


Reason: TypeAlias = Rule | Premise
