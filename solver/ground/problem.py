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
class Policy:
    """A move at one decision, as a function of the earlier moves. It guides the search, and need not be legal.

    A value may mention variables of its own turn. One of the same decision reads as its value in the last line of
    play that was seen, and one of another decision as its lower bound. `situation` lists what the best move hangs on:
    when the policy proves wrong, the search records the better move as an exception for that situation.
    """

    values: Mapping[Term, Value]
    situation: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Turn:
    """Variables that one side sets at once. Among equally good moves, it maximises `preferences` in order."""

    variables: tuple[Term, ...]
    is_asker: bool
    preferences: tuple[Num, ...] = ()
    by_chance: bool = False
    """Only `odds` tells coins from the opponent."""
    pairs_off: bool = False
    """It settles who meets whom, so that what follows falls into independent parts."""
    policies: tuple[Policy, ...] = ()


def alternating(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """Merges neighbouring turns of one side."""
    merged = []
    for is_asker, group in groupby((turn for turn in turns if turn.variables), lambda turn: turn.is_asker):
        parts = list(group)
        variables = tuple(variable for part in parts for variable in part.variables)
        merged.append(Turn(variables, is_asker, tuple(number for part in parts for number in part.preferences)))
    return tuple(merged)


@dataclass(frozen=True)
class Problem:
    """A game of turns. Both sides keep to `legal`; the asker must make sure of `required`, then raises `goals`.

    With `break_ties`, every tie is broken, so that the solution is the same on every run.
    """

    turns: tuple[Turn, ...]
    legal: tuple[Bool, ...]
    required: tuple[Bool, ...] = ()
    goals: tuple[Num, ...] = ()
    break_ties: bool = True
    guess: Mapping[Term, Plain] | None = None
    """A value for every variable, which may well be the solution."""
    keys: Mapping[Term, tuple[Hashable, ...]] = field(default_factory=dict)
    """What the variables stand for. Those whose keys differ in one name may well belong to alike cards."""

    @property
    def variables(self) -> list[Term]:
        return [variable for turn in self.turns for variable in turn.variables]

    @property
    def contested(self) -> bool:
        return any(turn.variables and not turn.is_asker for turn in self.turns)

    @property
    def pairs_off(self) -> bool:
        return any(turn.variables and turn.pairs_off for turn in self.turns)

    def values(self) -> Iterator[Value]:
        yield from (*self.legal, *self.required, *self.goals)
        for turn in self.turns:
            yield from turn.preferences

    def cooperative(self) -> Problem:
        """The same, with the asker taking every decision."""
        return replace(self, turns=tuple(replace(turn, is_asker=True) for turn in self.turns))

    def pruned(self) -> Problem:
        """The same, without the variables that nothing mentions."""
        used = set(variables_in(self.values()))
        turns = (replace(turn, variables=tuple(v for v in turn.variables if v in used)) for turn in self.turns)
        return replace(self, turns=tuple(turns))

    def substituted(self, values: Mapping[Term, Value]) -> Problem:
        put = Substitution(values)

        def left_of(turn: Turn) -> Turn:
            variables = tuple(each for each in turn.variables if each not in values)
            policies = (
                Policy(
                    {v: put(to) for v, to in each.values.items() if v not in values}, tuple(map(put, each.situation))
                )
                for each in (turn.policies if variables else ())
            )
            preferences = tuple(map(put, turn.preferences))
            return replace(turn, variables=variables, preferences=preferences, policies=tuple(policies))

        return Problem(
            tuple(map(left_of, self.turns)),
            tuple(conjuncts(map(put, self.legal))),
            tuple(conjuncts(map(put, self.required))),
            tuple(map(put, self.goals)),
            self.break_ties,
            self.guess,
            self.keys,
        )


Solve: TypeAlias = Callable[[Problem], Solution | None]
