"""Rules: general statements with exceptions, as a rulebook has them."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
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
    """Decides or adds to a fact, or restricts or maximises a choice: its `subject`.

    An `assumed` rule fills a silence of its source. A `bookkeeping` rule only carries values along, so text for
    people leaves it out. A rule that `contributes` gives one part of a whole: it adds to its fact, or to the count that
    its choice must maximise. `only` has the indices, by name, to which it has been narrowed.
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
    only: Mapping[str, Any] = field(default_factory=dict)

    @property
    def verb(self) -> str:
        if isinstance(self.subject, Choice):
            return "maximises" if self.contributes else "restricts"
        return "adds" if self.contributes else "decides"

    @property
    def whole_body(self) -> Callable[..., Ruling]:
        """As it was written, before it was narrowed."""
        return self.body.body if isinstance(self.body, _Narrowed) else self.body

    def narrowed(self, only: Mapping[str, Any]) -> "Rule":
        """The same rule, silent unless these indices have these values."""
        names = [str(each) for each in self.subject.index]
        if strange := only.keys() - set(names):
            raise RuleError(f"rule {self.id} names the index {min(strange)}, which {self.subject.name} does not have")
        places = tuple((names.index(name), value) for name, value in only.items())
        return replace(self, body=_Narrowed(self.body, places), only=only) if only else self


@dataclass(frozen=True)
class _Narrowed:
    body: Callable[..., Ruling]
    places: tuple[tuple[int, Any], ...]

    def __call__(self, play: Any, *index: Any) -> Ruling:
        return self.body(play, *index) if all(index[place] == value for place, value in self.places) else SILENT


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

    def adds(
        self,
        id: str,
        fact: Fact[V, *Ix],
        *,
        only: Mapping[str, Any] | None = None,
        overrides: str | tuple[str, ...] = (),
        assumed: bool = False,
    ) -> Callable[[Body[*Ix]], Rule]:
        """The rule's value is combined with the fact's. Any number of such rules apply together."""
        return self._collect(id, fact, overrides, only, assumed=assumed, contributes=True)

    def restricts(
        self, id: str, choice: Choice[V, *Ix], *, overrides: str | tuple[str, ...] = (), assumed: bool = False
    ) -> Callable[[Body[*Ix]], Rule]:
        return self._collect(id, choice, overrides, assumed=assumed)

    def maximises(self, id: str, choice: Choice[V, *Ix], *, assumed: bool = False) -> Callable[[Body[*Ix]], Rule]:
        """The rule gives a count for each decision. The counts of the decisions that are taken at once, by all such
        rules, must add up to as much as they could without breaking a restriction."""
        return self._collect(id, choice, (), assumed=assumed, contributes=True)

    def _collect(
        self,
        id: str,
        subject: Subject,
        overrides: str | tuple[str, ...],
        only: Mapping[str, Any] | None = None,
        **marks: bool,
    ) -> Callable[[Callable[..., Ruling]], Rule]:
        overridden = (overrides,) if isinstance(overrides, str) else overrides

        def collect(body: Callable[..., Ruling]) -> Rule:
            says = " ".join((inspect.getdoc(body) or "").split())
            if not says:
                raise RuleError(f"rule {id} needs a docstring: it is the rule's statement (python -OO strips them)")
            rule = Rule(id, self._source, says, subject, body, overridden, only={}, **marks).narrowed(only or {})
            self._rules.append(rule)
            return rule

        return collect
