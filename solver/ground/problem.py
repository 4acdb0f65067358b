"""What is left of a question once its rules are ground: variables, constraints and goals."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TypeAlias

from cardproof.solver.terms.core import Bool, Num, Plain, Term, Value
from cardproof.solver.terms.rewriting import Substitution, conjuncts, variables_in
from cardproof.solver.terms.solutions import Solution


class UnboundedError(Exception):
    """A goal can be raised without limit."""


@dataclass(frozen=True, eq=False)
class Habit:
    """A way to set a decision's variables whatever came before. It guides the search, and need not be right.

    In `values`, these variables stand for what they were when last seen, and the others of their turn for their
    least. Where the `situation` comes up again, the move that proved best in it is made instead.
    """

    values: Mapping[Term, Value]
    situation: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Turn:
    """Variables that one side sets at once, and the numbers that it raises, in order, among equally good settings."""

    variables: tuple[Term, ...]
    askers: bool
    preferences: tuple[Num, ...] = ()
    by_chance: bool = False
    """Only `odds` tells coins from the opponent."""
    pairs_off: bool = False
    """It settles who meets whom, so that what follows falls into independent parts."""
    habits: tuple[Habit, ...] = ()


def alternating(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """Merges neighbouring turns of one side."""
    merged = []
    for askers, group in groupby((turn for turn in turns if turn.variables), lambda turn: turn.askers):
        parts = list(group)
        variables = tuple(variable for part in parts for variable in part.variables)
        merged.append(Turn(variables, askers, tuple(number for part in parts for number in part.preferences)))
    return tuple(merged)


@dataclass(frozen=True)
class Problem:
    """A game of turns. Both sides keep to `legal`; the asker must make sure of `required`, then raises `goals`.

    With `tidy`, every tie is broken, so that the solution is the same on every run.
    """

    turns: tuple[Turn, ...]
    legal: tuple[Bool, ...]
    required: tuple[Bool, ...] = ()
    goals: tuple[Num, ...] = ()
    tidy: bool = True
    guess: Mapping[Term, Plain] | None = None
    """A value for every variable, which may well be the solution."""
    keys: Mapping[Term, tuple[Hashable, ...]] = field(default_factory=dict)
    """What the variables stand for. Those whose keys differ in one name may well belong to alike cards."""

    @property
    def variables(self) -> list[Term]:
        return [variable for turn in self.turns for variable in turn.variables]

    @property
    def contested(self) -> bool:
        return any(turn.variables and not turn.askers for turn in self.turns)

    @property
    def pairs_off(self) -> bool:
        return any(turn.variables and turn.pairs_off for turn in self.turns)

    def values(self) -> Iterator[Value]:
        yield from (*self.legal, *self.required, *self.goals)
        for turn in self.turns:
            yield from turn.preferences

    def cooperative(self) -> Problem:
        """The same, with the asker taking every decision."""
        return replace(self, turns=tuple(replace(turn, askers=True) for turn in self.turns))

    def pruned(self) -> Problem:
        """The same, without the variables that nothing mentions."""
        used = set(variables_in(self.values()))
        turns = (replace(turn, variables=tuple(v for v in turn.variables if v in used)) for turn in self.turns)
        return replace(self, turns=tuple(turns))

    def substituted(self, values: Mapping[Term, Value]) -> Problem:
        put = Substitution(values)

        def left_of(turn: Turn) -> Turn:
            variables = tuple(each for each in turn.variables if each not in values)
            habits = (
                Habit({v: put(to) for v, to in each.values.items() if v not in values}, tuple(map(put, each.situation)))
                for each in (turn.habits if variables else ())
            )
            preferences = tuple(map(put, turn.preferences))
            return replace(turn, variables=variables, preferences=preferences, habits=tuple(habits))

        return Problem(
            tuple(map(left_of, self.turns)),
            tuple(conjuncts(map(put, self.legal))),
            tuple(conjuncts(map(put, self.required))),
            tuple(map(put, self.goals)),
            self.tidy,
            self.guess,
            self.keys,
        )


Solve: TypeAlias = Callable[[Problem], Solution | None]
