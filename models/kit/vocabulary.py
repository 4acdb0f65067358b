"""The names that a game lets revision files use. Other people's files depend on them, so they never change."""

import keyword
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from cardproof.solver.rules.facts import Board, Choice, Fact, Given, Subject
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.terms.sorts import Sort


@dataclass(frozen=True, eq=False)
class Kind:
    """What an index ranges over: its `labels` on every board, and what `of` finds on one board.

    Kinds of different `family` share no member. `read` takes over where the members cannot be listed: it gives a
    text's one spelling, or raises `QuestionError`.
    """

    name: str
    of: Callable[[Any], Collection[Any]] | None = None
    labels: tuple[str, ...] = ()
    family: str = ""
    read: Callable[[str], str] | None = None

    def members(self, board: Board) -> list[Any]:
        return [*(self.of(board) if self.of else ()), *self.labels]

    def may_overlap(self, other: "Kind") -> bool:
        return ANYTHING in (self, other) or (self.family or self.name) == (other.family or other.name)


def _mentioned(board: Board) -> list[Any]:
    indices = [*(index for _, index in board.givens), *((*each.index, *each.options) for each in board.decisions)]
    return list(dict.fromkeys(key for index in indices for key in index))


ANYTHING = Kind("name", _mentioned)
"""The kind of an index that its game says nothing about."""


@dataclass(frozen=True)
class Only:
    """Narrows the indices that make sense together: `holds(board, *index)`, in words and as a test."""

    says: str
    holds: Callable[..., bool]


@dataclass(frozen=True)
class Export:
    """One name. `read(play, *index)` gives a value of `sort`, a choice's values by option, or a relation's members.

    `members` is the kind of those options or members.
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

    def __str__(self) -> str:
        index = f"[{', '.join(self.index)}]" if self.index else ""
        return self.name + index + (f"[{self.members.name}]" if self.role == "choice" else "")


Vocabulary: TypeAlias = Sequence[Export]


def fact(subject: Fact[Any, *tuple[Any, ...]], *kinds: Kind, only: Only | None = None) -> Export:
    return _staged("fact", subject, kinds, ANYTHING, only)


def choice(
    subject: Choice[Any, *tuple[Any, ...]],
    *kinds: Kind,
    options: Kind,
    only: Only | None = None,
    read: Callable[..., Any] | None = None,
) -> Export:
    return replace(_staged("choice", subject, kinds, options, only), read=read or subject)


def given(stated: Given[Any, *tuple[Any, ...]], *kinds: Kind, means: str, only: Only | None = None) -> Export:
    return Export("given", _as_name(stated.name), _names(kinds), kinds, means, stated, stated.sort, only=only)


def derived(name: str, sort: Sort, *kinds: Kind, means: str, read: Callable[..., Any]) -> Export:
    """A value that `read(play, *index)` works out. No rule decides it, so it is listed with the givens."""
    return Export("given", name, _names(kinds), kinds, means, read, sort)


def relation(
    name: str,
    *kinds: Kind,
    to: Kind,
    means: str,
    of: Callable[..., Iterable[Any]] | None = None,
    loose: bool = False,
    where: Callable[..., Any] | None = None,
) -> Export:
    """The things that `of(board, *index)` lists, or by default all of their kind.

    A `loose` relation lists more where the scenario has unknowns than it does once they are settled. Where
    membership hangs on the play, `of` lists the candidates and `where(play, *index, candidate)` tells.
    """
    listed = of or to.members

    def read(play: Any, *index: Any) -> Iterable[Any]:
        if loose:
            play.note_read(name, ())
        members = list(listed(play.board, *index))
        return {each: where(play, *index, each) for each in members} if where else members

    return Export("relation", name, _names(kinds), kinds, means, read, members=to)


def subjects_of(rule_sets: Iterable[RuleSet]) -> Iterator[Export]:
    """The vocabulary of a game that states none: whatever its rules decide and restrict."""
    for subject in dict.fromkeys(rule.subject for rules in rule_sets for rule in rules.rules.values()):
        kinds = [ANYTHING] * len(subject.index)
        steps = subject.step
        if kinds and type(steps) is dict and all(isinstance(key, str) for key in steps):
            kinds[-1] = Kind("step", labels=tuple(steps))
        yield _staged("choice" if isinstance(subject, Choice) else "fact", subject, tuple(kinds), ANYTHING, None)


def _staged(
    role: Literal["fact", "choice"], subject: Any, kinds: tuple[Kind, ...], options: Kind, only: Only | None
) -> Export:
    if len(kinds) != len(subject.index):
        raise TypeError(f"{subject.name} needs a kind for each of its indices: {', '.join(subject.index)}")
    index = tuple(map(_as_name, subject.index))
    return Export(
        role, _as_name(subject.name), index, kinds, subject.means, subject, subject.sort, options, subject, only
    )


def _names(kinds: Iterable[Kind]) -> tuple[str, ...]:
    return tuple(_as_name(kind.name) for kind in kinds)


def _as_name(text: str) -> str:
    """As an expression can spell it."""
    name = re.sub(r"\W+", "_", text.lower())
    return f"{name}_" if keyword.iskeyword(name) else name
