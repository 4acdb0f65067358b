"""The names that a game lets revision files use. Other people's files depend on them, so they never change."""

import keyword
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass, replace
from functools import partial, reduce
from inspect import unwrap
from operator import attrgetter, getitem
from types import ModuleType
from typing import Any, Literal, TypeAlias, get_args, get_type_hints

from cardproof.models.kit.fields import Field
from cardproof.models.kit.keys import Key, where_stated
from cardproof.models.kit.kinds import ANYTHING, Kind, Only, kinds_of, narrowing
from cardproof.models.kit.picks import form_of
from cardproof.solver.rules.facts import Board, Choice, Fact, Given, OrAnyStep, Subject
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import StepGraph
from cardproof.solver.terms.core import Bool, Condition, Value
from cardproof.solver.terms.logic import if_
from cardproof.solver.terms.sorts import FLAG, INTEGER, Range, Sort


@dataclass(frozen=True)
class Export:
    """One name. `read(play, *index)` gives a value of `sort`, a choice's values by option, or a relation's members.

    `members` is the kind of those options or members. A value with no sort is the name of something on the board.
    """

    role: Literal["fact", "choice", "given", "relation"]
    name: str
    index: tuple[str, ...]
    kinds: tuple[Kind, ...]
    means: str
    read: Callable[..., Any]
    sort: Sort | None = None
    members: Kind = ANYTHING
    subject: Subject | None = None
    only: Only | None = None
    origin: object = None
    """What a rule in Python calls for it or, of a relation, to test a member."""
    attribute: str = ""
    """Where the board lists a relation's candidates."""
    namesakes: tuple["Export", ...] = ()
    """Others of this name, which an expression tells apart by their numbers of indices."""
    is_open: Callable[..., Bool] | None = None
    """Where `is_open(play, *index)` does not hold, a file's rules about it give way to the game's own."""

    @property
    def arity(self) -> int:
        return len(self.kinds) + (self.role == "choice")

    @property
    def only_option(self) -> str | None:
        """That of a choice which has but one, and which an expression may therefore leave out."""
        return self.members.labels[0] if len(self.members.labels) == 1 and not self.members.of else None

    @property
    def forms(self) -> tuple["Export", ...]:
        return (self, *self.namesakes)

    def __str__(self) -> str:
        index = f"[{', '.join(self.index)}]" if self.index else ""
        return self.name + index + (f"[{self.members.name}]" if self.role == "choice" else "")


Declared: TypeAlias = Key[Any, *tuple[Any, ...]] | Fact[Any, *tuple[Any, ...]] | Choice[Any, *tuple[Any, ...]]
Vocabulary: TypeAlias = Sequence[Declared | Export]


def declared_in(*modules: ModuleType) -> list[Declared]:
    """Their keys, facts and choices, in the order in which they are written."""
    values = (value for module in modules for value in vars(module).values())
    return list(dict.fromkeys(each for each in values if isinstance(each, Key | Fact | Choice)))


def exported(vocabulary: Vocabulary) -> dict[str, Export]:
    """By name. An `Export` takes the place of the declaration of its name, unless it is a value of other indices."""
    declared = _by_name(_export_of(each) for each in vocabulary if not isinstance(each, Export))
    stated = _by_name(each for each in vocabulary if isinstance(each, Export))
    both = (each for each in stated.values() if each.role == "given" and each.name in declared)
    beside = [each for each in both if each.arity != declared[each.name].arity]
    return joined(declared | {name: each for name, each in stated.items() if each not in beside}, beside)


def joined(exports: Mapping[str, Export], others: Iterable[Export]) -> dict[str, Export]:
    """With each of the others that differs, in its name or its number of indices, from all before it."""
    by_name = dict(exports)
    for other in others:
        first = by_name.setdefault(other.name, other)
        if all(each.arity != other.arity for each in first.forms):
            by_name[other.name] = replace(first, namesakes=(*first.namesakes, other))
    return by_name


def asked_in(fields: Iterable[Field[Any]], outcome: object) -> Iterator[Export]:
    """The names that questions have. A rule reads state as its own step begins, so there `kills` is those so far."""
    types = get_type_hints(outcome) if is_dataclass(outcome) else {}
    for field in fields:
        kinds = field.kinds or tuple(Kind(each.what, each.of, read=each.read and str) for each in field.keys)
        leaf = types.get(field.name)
        while get_args(leaf):
            leaf = get_args(leaf)[-1]
        sort = field.sort or (None if field.labels or leaf is str else FLAG if leaf is bool else INTEGER)
        means, read = "As in a question, so far as play has come.", partial(_read_field, field, sort)
        export = Export("given", as_name(field.name), _names(kinds), kinds, means, read, sort, only=narrowing(kinds))
        yield replace(export, origin=field.read)


def _read_field(field: Field[Any], sort: Sort | None, play: Play[Any], *index: object) -> Value:
    value = field.at(play, list(map(str, index)))
    return if_(value, 1, 0) if isinstance(sort, Range) and isinstance(value, bool | Condition) else value


def choice(
    subject: Choice[Any, *tuple[Any, ...]],
    *,
    options: Kind | None = None,
    read: Callable[..., Any] | None = None,
    offered: str = "",
) -> Export:
    """A choice that revision files `read` otherwise than it is made, or that is no `Pick` and so has no `options`.

    With `offered`, which says so in words, it exists only where the board has such a decision.
    """

    def is_offered(board: Board, *index: object) -> bool:
        return any(each.choice is subject and each.index == index for each in board.decisions)

    only = Only(offered, is_offered) if offered else None
    export = _staged("choice", subject, kinds_of(subject.index), options or form_of(subject).options, only)
    return replace(export, read=read or subject)


def given(stated: Given[Any, *tuple[Any, ...]], *kinds: Kind, means: str, only: Only | None = None) -> Export:
    name, only = as_name(stated.name), narrowing(kinds, only)
    return Export("given", name, _names(kinds), kinds, means, stated, stated.sort, only=only, origin=stated)


def derived(name: str, sort: Sort, *kinds: Kind, means: str, read: Callable[..., Any]) -> Export:
    """A value that `read(play, *index)` works out. No rule decides it, so it is listed with the givens."""
    return Export("given", name, _names(kinds), kinds, means, read, sort, only=narrowing(kinds), origin=unwrap(read))


def relation(
    name: str,
    *kinds: Kind,
    to: Kind,
    means: str,
    of: str | Callable[..., Iterable[Any]] | None = None,
    where: Callable[..., Any] | None = None,
) -> Export:
    """The things that `of(board, *index)` lists, or that the board has in the attribute `of`, under that index.

    By default that attribute is the relation's name; with no index, it lists all of their kind instead.

    Where membership hangs on unknowns or choices, `of` lists the candidates and `where(play, *index, candidate)` tells.
    """
    listed = of if callable(of) else _attribute(of or name) if of or kinds else to.members

    def read(play: Any, *index: Any) -> Iterable[Any]:
        members = list(listed(play.board, *index))
        return {each: where(play, *index, each) for each in members} if where else members

    export = Export("relation", name, _names(kinds), kinds, means, read, members=to, only=narrowing(kinds))
    return replace(export, origin=where, attribute=of if isinstance(of, str) else name)


def stated_in(fields: Iterable[Field[Any]]) -> dict[str, Export]:
    """The givens of a game that declares no keys: those that its questions may name."""
    exports = {}
    for field in fields:
        can_be_listed = not any(keys.read for keys in field.keys)
        if isinstance(stated := field.read, Given) and stated.sort and can_be_listed:
            kinds = (Kind(keys.what, keys.of) for keys in field.keys)
            export = given(stated, *kinds, means="As the scenario gives it.", only=where_stated(stated))
            exports[as_name(field.name)] = replace(export, name=as_name(field.name))
    return exports


def subjects_of(rule_sets: Iterable[RuleSet]) -> Iterator[Export]:
    """The facts and choices of a game that lists none: whatever its rules decide and restrict."""
    for subject in dict.fromkeys(rule.subject for rules in rule_sets for rule in rules.rules.values()):
        yield _export_of(subject)


def carried_in(steps: StepGraph) -> Iterator[Export]:
    """A game's state, its value after each step, and the next step wherever there is more than one.

    State that follows facts of the game's own is left out, since a revision reads and changes those.
    """
    for state in (each for each in steps.state if not (each.becomes or each.gains)):
        export = derived(as_name(state.name), state.sort, *kinds_of(state.index), means=state.means, read=state)
        yield replace(export, index=_names(state.index))
        yield from (_export_of(state.after(step)) for step in list(steps.rank)[:-1])
    if isinstance(steps, FlowGraph):
        yield from map(_export_of, steps.forks.values())


def _attribute(name: str) -> Callable[..., Iterable[Any]]:
    return lambda board, *index: reduce(getitem, index, attrgetter(name)(board))


def _export_of(declared: Key[Any, *tuple[Any, ...]] | Subject) -> Export:
    kinds = kinds_of(declared.index)
    if isinstance(declared, Key):
        return given(declared, *kinds, means=declared.means, only=where_stated(declared))
    steps = declared.step
    if kinds[-1:] == (ANYTHING,) and type(steps) in (dict, OrAnyStep) and all(isinstance(key, str) for key in steps):
        kinds = (*kinds[:-1], Kind("step", labels=tuple(steps)))
    if isinstance(declared, Choice):
        return _staged("choice", declared, kinds, form_of(declared).options, None)
    return _staged("fact", declared, kinds, ANYTHING, None)


def _by_name(exports: Iterable[Export]) -> dict[str, Export]:
    by_name: dict[str, Export] = {}
    for export in exports:
        if by_name.setdefault(export.name, export) is not export:
            raise TypeError(f"the vocabulary has two things called {export.name}; rename one")
    return by_name


def _staged(
    role: Literal["fact", "choice"], subject: Any, kinds: tuple[Kind, ...], options: Kind, only: Only | None
) -> Export:
    index, only = _names(subject.index), narrowing(kinds, only)
    return Export(
        role, as_name(subject.name), index, kinds, subject.means, subject, subject.sort, options, subject, only
    )


def _names(index: Iterable[object]) -> tuple[str, ...]:
    return tuple(as_name(str(each)) for each in index)


def as_name(text: str) -> str:
    """As an expression can spell it."""
    name = re.sub(r"\W+", "_", text.lower())
    return f"{name}_" if keyword.iskeyword(name) else name
