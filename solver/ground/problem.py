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

    A value may mention variables of its own ply. One of the same decision reads as its value in the last line of
    play that was seen, and one of another decision as its lower bound. `situation` lists what the best move hangs on:
    when the policy proves wrong, the search records the better move as an exception for that situation.
    """

    values: Mapping[Term, Value]
    situation: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Ply:
    """Variables that one side sets at once: one block of the quantifier prefix.

    Among equally good moves, the side maximises `preferences` in order.
    """

    variables: tuple[Term, ...]
    is_asker: bool
    preferences: tuple[Num, ...] = ()
    by_chance: bool = False
    """Only `odds` tells coins from the opponent."""
    pairs_off: bool = False
    """It settles who meets whom, so that what follows falls into independent parts."""
    policies: tuple[Policy, ...] = ()


def alternating(plies: Sequence[Ply]) -> tuple[Ply, ...]:
    """Merges neighbouring plies of one side."""
    merged = []
    for is_asker, group in groupby((ply for ply in plies if ply.variables), lambda ply: ply.is_asker):
        parts = list(group)
        variables = tuple(variable for part in parts for variable in part.variables)
        merged.append(Ply(variables, is_asker, tuple(number for part in parts for number in part.preferences)))
    return tuple(merged)


@dataclass(frozen=True)
class Problem:
    """A game tree, ply by ply. Both sides keep to `legal`; the asker must make sure of `required`, then raises `goals`.

    With `break_ties`, every tie is broken, so that the solution is the same on every run.
    """

    plies: tuple[Ply, ...]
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
        return [variable for ply in self.plies for variable in ply.variables]

    @property
    def contested(self) -> bool:
        return any(ply.variables and not ply.is_asker for ply in self.plies)

    @property
    def pairs_off(self) -> bool:
        return any(ply.variables and ply.pairs_off for ply in self.plies)

    def values(self) -> Iterator[Value]:
        yield from (*self.legal, *self.required, *self.goals)
        for ply in self.plies:
            yield from ply.preferences

    def cooperative(self) -> Problem:
        """The same, with the asker taking every decision."""
        return replace(self, plies=tuple(replace(level, is_asker=True) for level in self.plies))

    def pruned(self) -> Problem:
        """The same, without the variables that nothing mentions."""
        used = set(variables_in(self.values()))
        plies = (replace(ply, variables=tuple(v for v in ply.variables if v in used)) for ply in self.plies)
        return replace(self, plies=tuple(plies))

    def substituted(self, values: Mapping[Term, Value]) -> Problem:
        put = Substitution(values)
        # Only a search for a pairing uses policies.
        will_pair_off = any(each not in values for ply in self.plies if ply.pairs_off for each in ply.variables)

        def left_of(ply: Ply) -> Ply:
            variables = tuple(each for each in ply.variables if each not in values)
            policies = (
                Policy(
                    {v: put(to) for v, to in each.values.items() if v not in values}, tuple(map(put, each.situation))
                )
                for each in (ply.policies if variables and will_pair_off else ())
            )
            preferences = tuple(map(put, ply.preferences))
            return replace(ply, variables=variables, preferences=preferences, policies=tuple(policies))

        return Problem(
            tuple(map(left_of, self.plies)),
            tuple(conjuncts(map(put, self.legal))),
            tuple(conjuncts(map(put, self.required))),
            tuple(map(put, self.goals)),
            self.break_ties,
            self.guess,
            self.keys,
        )


Solve: TypeAlias = Callable[[Problem], Solution | None]
