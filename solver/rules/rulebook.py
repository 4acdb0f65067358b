"""Rules: general statements with exceptions, as a rulebook has them."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from cardproof.solver.rules.facts import Choice, Fact, Ix, Subject, V
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.terms.core import Bool, Value


class Ruling(NamedTuple):
    """What a rule says of one case: if it applies, the fact has this value, or the choice must satisfy it."""

    applies: Bool
    value: Value


# A large board makes a million rulings, and this is twice as quick as calling the class.
_new = tuple.__new__


def when(applies: Bool, then: Value) -> Ruling:
    return SILENT if applies is False else _new(Ruling, (applies, then))


def always(value: Value) -> Ruling:
    return _new(Ruling, (True, value))


SILENT = Ruling(False, False)
"""The ruling of a rule that has nothing to say about this case."""

Body: TypeAlias = Callable[[Any, *Ix], Ruling]


@dataclass(frozen=True, eq=False)
class Rule:
    """Decides a fact or restricts a choice: its `subject`.

    An `assumed` rule fills a silence of its source. A `bookkeeping` rule only carries values along, so text for
    people leaves it out. A rule that `contributes` gives one part of a whole: of the count that a choice must maximise.
    """

    id: str
    source: str
    says: str
    subject: Subject
    body: Callable[..., Ruling]
    overrides: tuple[str, ...] = ()
    assumed: bool = False
    bookkeeping: bool = False
    contributes: bool = False


class Rulebook:
    """Collects rules of one source. Each is a function of the play and an index; its docstring is its statement."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._rules: list[Rule] = []

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def decides(
        self,
        id: str,
        fact: Fact[V, *Ix],
        *,
        overrides: str | tuple[str, ...] = (),
        assumed: bool = False,
        bookkeeping: bool = False,
    ) -> Callable[[Body[*Ix]], Rule]:
        return self._collect(id, fact, overrides, assumed=assumed, bookkeeping=bookkeeping)

    def restricts(
        self, id: str, choice: Choice[V, *Ix], *, overrides: str | tuple[str, ...] = (), assumed: bool = False
    ) -> Callable[[Body[*Ix]], Rule]:
        return self._collect(id, choice, overrides, assumed=assumed)

    def maximises(self, id: str, choice: Choice[V, *Ix], *, assumed: bool = False) -> Callable[[Body[*Ix]], Rule]:
        """The rule gives a count for each decision. The counts of the decisions that are taken at once, by all such
        rules, must add up to as much as they could without breaking a restriction."""
        return self._collect(id, choice, (), assumed=assumed, contributes=True)

    def _collect(
        self, id: str, subject: Subject, overrides: str | tuple[str, ...], **marks: bool
    ) -> Callable[[Callable[..., Ruling]], Rule]:
        overridden = (overrides,) if isinstance(overrides, str) else overrides

        def collect(body: Callable[..., Ruling]) -> Rule:
            says = " ".join((inspect.getdoc(body) or "").split())
            if not says:
                raise RuleError(f"rule {id} needs a docstring: it is the rule's statement (python -OO strips them)")
            rule = Rule(id, self._source, says, subject, body, overridden, **marks)
            self._rules.append(rule)
            return rule

        return collect
