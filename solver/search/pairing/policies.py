"""Lemmas that bound the value of every first move, by fixing a policy for the opponent.

The opponent can do at least as well as any legal policy. A lemma holds only where the rules allow its policy, so a
bad policy costs time and never changes an answer.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardproof.solver.ground.problem import Ply, Policy, Problem
from cardproof.solver.ground.propagation import within_bounds
from cardproof.solver.smt.pseudo_boolean import PseudoBoolean
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Num, Plain, Term, Value, lowest, not_
from cardproof.solver.terms.logic import all_of, any_of, beats, if_, implies, unequal
from cardproof.solver.terms.rewriting import Evaluation, Substitution, conjuncts, copy_of, free_variables
from cardproof.solver.terms.solutions import Solution

BATCH = 16
"""Conjuncts that are proved at once. Neighbours share most of their terms, but a whole board's are hard together."""


class Lemma(NamedTuple):
    """A line of play as a function of the first move and of the mover's `later` moves.

    Each stage is a condition under which the opponent can go on by policy, and what the rules then ask of the mover.
    """

    later: tuple[Term, ...]
    stages: tuple[tuple[Bool, Bool], ...]
    scores: tuple[Num, ...]

    def reaches(self, target: Sequence[int]) -> Bool:
        holds = beats(self.scores[: len(target)], target, or_equals=True)
        for is_open_to_opponent, is_legal in reversed(self.stages):
            holds = implies(is_open_to_opponent, is_legal & holds)
        return holds


class PolicyStore:
    """Both sides' policies in the plies after the first move, refined by each line of best play that is seen.

    `early` is what the rules ask of the first move itself.
    """

    def __init__(self, plies: Sequence[Ply], problem: Problem, early: Sequence[Bool], scores: Sequence[Num]) -> None:
        self._is_asker = problem.plies[0].is_asker
        self._plies = plies
        self._legal = problem.legal
        self._early = early
        self._scores = scores
        self._last: Solution = {each: lowest(each) for ply in self._plies for each in ply.variables}
        self._exceptions: dict[Policy, dict[tuple[Plain, ...], Mapping[Term, Any]]] = {}
        self._forced = set(self._policies_without_alternative(problem))

    def refine(self, line: Solution) -> None:
        """Wherever a policy departs from this line, the line's move becomes an exception for that situation."""
        value_of = Evaluation(line).plain
        self._last = {variable: line[variable] for variable in self._last}
        for ply in self._plies:
            for policy in ply.policies:
                if policy.situation and policy not in self._forced:
                    usual = self._usual(ply, policy)
                    situation = tuple(map(value_of, policy.situation))
                    exceptions = self._exceptions.setdefault(policy, {})
                    exceptions.pop(situation, None)
                    if any(value_of(value) != line[variable] for variable, value in usual.items()):
                        exceptions[situation] = {variable: line[variable] for variable in usual}

    def lemma(self) -> Lemma:
        so_far: dict[Term, Value] = {}
        later: list[Term] = []
        stages: list[tuple[Bool, Bool]] = []
        ahead: list[dict[Term, Value]] = []  # the moves after each coming ply, for as long as both keep to policy
        for place, ply in enumerate(self._plies):
            if ply.is_asker != self._is_asker and not ahead:
                ahead = list(self._by_policy(place, so_far))
                stages.append((self._is_legal(ahead[-1]), True))
            so_far = ahead.pop(0) if ahead else self._played(ply, so_far)
            forced = {variable for policy in ply.policies if policy in self._forced for variable in policy.values}
            free = [each for each in ply.variables if each not in forced] if ply.is_asker == self._is_asker else []
            if free:
                so_far |= {variable: copy_of(variable) for variable in free}
                later += (so_far[variable] for variable in free)  # type: ignore[misc]
                stages.append((True, all_of(map(Substitution(so_far), self._constraints_of(ply)))))
                ahead = []
        return Lemma(tuple(later), tuple(stages), tuple(map(Substitution(so_far), self._scores)))

    def unproved(self, condition: Bool, encoded: PseudoBoolean) -> Bool:
        """The condition, less the conjuncts that Z3 proves to hold after every legal first move."""
        parts, early = list(map(encoded, conjuncts([condition]))), list(map(encoded, self._early))
        batches = [parts[start : start + BATCH] for start in range(0, len(parts), BATCH)]
        with solving(free_variables([*early, *parts]), early) as solver:
            in_doubt = (each for batch in batches if solver.possible(not_(all_of(batch))) for each in batch)
            return all_of([each for each in in_doubt if solver.possible(not_(each))])

    def _by_policy(self, place: int, so_far: dict[Term, Value]) -> Iterator[dict[Term, Value]]:
        for ply in self._plies[place:]:
            yield (so_far := self._played(ply, so_far))

    def _is_legal(self, so_far: dict[Term, Value]) -> Bool:
        """That these moves make a whole legal play."""
        put = Substitution(so_far)
        in_type = (within_bounds(variable, value) for variable, value in so_far.items())
        return all_of((*(changed for each in self._legal if (changed := put(each)) is not each), *in_type))

    def _played(self, ply: Ply, so_far: dict[Term, Value]) -> dict[Term, Value]:
        put = Substitution(so_far)
        moves: dict[Term, Any] = {variable: self._last[variable] for variable in ply.variables}
        for policy in ply.policies:
            moves |= self._usual(ply, policy)
            for situation, best in self._exceptions.get(policy, {}).items():
                differs = any_of(map(unequal, policy.situation, situation))
                moves |= {variable: if_(differs, moves[variable], value) for variable, value in best.items()}
        return so_far | {variable: put(value) for variable, value in moves.items()}

    def _usual(self, ply: Ply, policy: Policy) -> dict[Term, Value]:
        seen = Substitution({v: self._last[v] if v in policy.values else lowest(v) for v in ply.variables})
        return {variable: seen(value) for variable, value in policy.values.items()}

    def _constraints_of(self, ply: Ply) -> list[Bool]:
        number = ply.variables[0].level
        return [each for each in self._legal if isinstance(each, Term) and each.level == number]

    def _policies_without_alternative(self, problem: Problem) -> Iterator[Policy]:
        """The mover's policies from which, as Z3 proves, no legal play departs."""
        for ply in self._plies:
            if ply.is_asker != self._is_asker or not ply.policies:
                continue
            departs = {h: any_of(unequal(v, to) for v, to in self._usual(ply, h).items()) for h in ply.policies}
            with solving(problem.variables, [*self._early, *self._constraints_of(ply)]) as solver:
                while (found := solver.find(any_of(departs.values()))) is not None:
                    value_of = Substitution(found)
                    departs = {policy: each for policy, each in departs.items() if not value_of(each)}
            yield from departs
