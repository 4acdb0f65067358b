"""What a first move must achieve against an opponent who plays by habit.

The opponent can do at least as well as any legal habit, so each one bounds every first move at once. A lesson holds
only where the rules allow the habit, so a bad habit costs time and never changes an answer.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardproof.solver.ground.problem import Habit, Problem, Turn
from cardproof.solver.ground.propagation import within_bounds
from cardproof.solver.smt.pseudo_boolean import Tallies
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Num, Plain, Term, Value, lowest, not_
from cardproof.solver.terms.logic import all_of, any_of, if_, implies, unequal
from cardproof.solver.terms.rewriting import Evaluation, Substitution, conjuncts, copy_of, free_variables
from cardproof.solver.terms.solutions import Solution


class Lesson(NamedTuple):
    """A line of play as a function of the first move and of the mover's `later` moves.

    Each stage is a condition under which the opponent can go on by habit, and what the rules then ask of the mover.
    """

    later: tuple[Term, ...]
    stages: tuple[tuple[Bool, Bool], ...]
    scores: tuple[Num, ...]

    def reaches(self, target: Sequence[int]) -> Bool:
        holds: Bool = True
        for score, floor in reversed(list(zip(self.scores, target, strict=False))):
            holds = (score >= floor) & ((score > floor) | holds)
        for is_open_to_opponent, is_legal in reversed(self.stages):
            holds = implies(is_open_to_opponent, is_legal & holds)
        return holds


class Repertoire:
    """Both sides' habits in the turns after the first move, mended by each line of best play that is seen.

    `early` is what the rules ask of the first move itself.
    """

    def __init__(self, turns: Sequence[Turn], problem: Problem, early: Sequence[Bool], scores: Sequence[Num]) -> None:
        self._askers = problem.turns[0].askers
        self._turns = turns
        self._legal = problem.legal
        self._early = early
        self._scores = scores
        self._last: Solution = {each: lowest(each) for turn in self._turns for each in turn.variables}
        self._known: dict[Habit, dict[tuple[Plain, ...], Mapping[Term, Any]]] = {}
        self._forced = set(self._habits_without_alternative(problem))

    def watch(self, line: Solution) -> None:
        value_of = Evaluation(line).plain
        self._last = {variable: line[variable] for variable in self._last}
        for turn in self._turns:
            for habit in turn.habits:
                if habit.situation and habit not in self._forced:
                    usual = self._usual(turn, habit)
                    situation = tuple(map(value_of, habit.situation))
                    known = self._known.setdefault(habit, {})
                    known.pop(situation, None)
                    if any(value_of(value) != line[variable] for variable, value in usual.items()):
                        known[situation] = {variable: line[variable] for variable in usual}

    def lesson(self) -> Lesson:
        so_far: dict[Term, Value] = {}
        later: list[Term] = []
        stages: list[tuple[Bool, Bool]] = []
        is_guarded = False
        for place, turn in enumerate(self._turns):
            if turn.askers != self._askers and not is_guarded:
                stages.append((self._is_legal_by_habit(place, so_far), True))
                is_guarded = True
            so_far = self._played(turn, so_far)
            forced = {variable for habit in turn.habits if habit in self._forced for variable in habit.values}
            free = [each for each in turn.variables if each not in forced] if turn.askers == self._askers else []
            if free:
                so_far |= {variable: copy_of(variable) for variable in free}
                later += (so_far[variable] for variable in free)  # type: ignore[misc]
                stages.append((True, all_of(map(Substitution(so_far), self._constraints_of(turn)))))
                is_guarded = False
        return Lesson(tuple(later), tuple(stages), tuple(map(Substitution(so_far), self._scores)))

    def unproved(self, condition: Bool) -> Bool:
        """The condition without its lemmas: the parts that are proved to hold after every legal first move."""
        tallied = Tallies()
        parts, early = list(map(tallied, conjuncts([condition]))), list(map(tallied, self._early))
        with solving(free_variables([*early, *parts]), early) as solver:
            return all_of([each for each in parts if solver.possible(not_(each))])

    def _is_legal_by_habit(self, place: int, so_far: dict[Term, Value]) -> Bool:
        """That a whole legal play goes on from here if both sides keep to their habits."""
        for turn in self._turns[place:]:
            so_far = self._played(turn, so_far)
        put = Substitution(so_far)
        in_type = (within_bounds(variable, value) for variable, value in so_far.items())
        return all_of((*(changed for each in self._legal if (changed := put(each)) is not each), *in_type))

    def _played(self, turn: Turn, so_far: dict[Term, Value]) -> dict[Term, Value]:
        put = Substitution(so_far)
        moves: dict[Term, Any] = {variable: self._last[variable] for variable in turn.variables}
        for habit in turn.habits:
            moves |= self._usual(turn, habit)
            for situation, best in self._known.get(habit, {}).items():
                differs = any_of(map(unequal, habit.situation, situation))
                moves |= {variable: if_(differs, moves[variable], value) for variable, value in best.items()}
        return so_far | {variable: put(value) for variable, value in moves.items()}

    def _usual(self, turn: Turn, habit: Habit) -> dict[Term, Value]:
        seen = Substitution({v: self._last[v] if v in habit.values else lowest(v) for v in turn.variables})
        return {variable: seen(value) for variable, value in habit.values.items()}

    def _constraints_of(self, turn: Turn) -> list[Bool]:
        number = turn.variables[0].turn
        return [each for each in self._legal if isinstance(each, Term) and each.turn == number]

    def _habits_without_alternative(self, problem: Problem) -> Iterator[Habit]:
        """Lemmas, each proved on the spot: that in no legal play does the mover depart from this habit."""
        for turn in self._turns:
            if turn.askers != self._askers or not turn.habits:
                continue
            departs = {h: any_of(unequal(v, to) for v, to in self._usual(turn, h).items()) for h in turn.habits}
            with solving(problem.variables, [*self._early, *self._constraints_of(turn)]) as solver:
                while (found := solver.find(any_of(departs.values()))) is not None:
                    value_of = Substitution(found)
                    departs = {habit: each for habit, each in departs.items() if not value_of(each)}
            yield from departs
