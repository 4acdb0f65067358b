"""Whether the side to move can force a result, by counterexample-guided abstraction refinement (CEGAR).

One recursion serves any number of plies. A move is legal if some whole legal play goes on from it. The mover proposes
a move from a legal play that reaches its aim, and the other side looks for a reply that denies it. Such a
counterexample gives a lemma about all moves: wherever that reply is legal, some continuation must still reach the aim.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TypeAlias

from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.search.symmetry import lex_leaders, swaps_of
from cardproof.solver.search.tuning import tuning
from cardproof.solver.smt.z3_adapter import Solver, solving
from cardproof.solver.terms.core import Bool, Num, Plain, Term, Value
from cardproof.solver.terms.logic import all_of, beats, exists, for_all, if_, implies, not_
from cardproof.solver.terms.rewriting import Substitution, computed_in, copy_of
from cardproof.solver.terms.solutions import Solution, differs
from cardproof.solver.terms.sorts import FLAG, INTEGER

Target: TypeAlias = tuple[int, ...]
"""The asker's aim: what is required, and the first goals at least this good. A greater tuple is a harder aim."""


class CegarGame:
    """A problem whose plies alternate, with a warm solver for each ply. Lemmas hold for all targets and histories."""

    def __init__(self, problem: Problem, stack: ExitStack, by_quantifiers: bool) -> None:
        self._problem = problem
        self._stack = stack
        self._legal = all_of(problem.legal)
        self._floors = [(FLAG.fresh(0)[1], INTEGER.fresh(0)[1]) for _ in problem.goals]
        """For each goal, variables for whether the target mentions it, and for the value that the target asks of it."""
        margins = [
            if_(counts, goal - floor, 0) for goal, (counts, floor) in zip(problem.goals, self._floors, strict=True)
        ]
        self._aim = beats(margins, [0] * len(margins), or_equals=True) & all_of(problem.required)
        self._swaps = swaps_of(problem)
        self._solvers: dict[int, Solver] = {}
        # Replies are learnt one at a time, which could take as long as a range is wide. Z3's quantifier engine is
        # slower on small boards, but blind to the size of numbers. It cannot take a computed condition.
        self._is_wide = by_quantifiers and tuning().is_wide(problem.variables) and not computed_in(problem.values())
        self._by_quantifiers: set[int] = set()
        self._lost: dict[tuple[Plain, ...], list[tuple[Target, Bool]]] = {}
        self._won: dict[tuple[Plain, ...], list[Target]] = {}

    def winning_move(self, depth: int, history: Solution, target: Target, *conditions: Bool) -> Solution | None:
        """A legal play whose move at this ply reaches the target, or for the opponent denies it, whatever follows."""
        mover = self._problem.plies[depth]
        lost = self._lost.setdefault((depth, *history.values()), [])
        given = [*conditions, not_(differs(history)), *self._aiming_at(target)]
        given += (avoided for failed_at, avoided in lost if _is_no_harder(mover, failed_at, target))
        tries = 0
        while depth not in self._by_quantifiers:
            if (play := self._solver(depth).find(*given)) is None:
                return None
            move = {variable: play[variable] for variable in mover.variables}
            if (reply := self._refutation(depth, history | move, target)) is None:
                return play
            self._refine(depth, reply)
            if depth + 2 < len(self._problem.plies):  # a lemma about the last ply rules the move out by itself
                lost.append((target, differs(move)))
                given.append(lost[-1][1])
            tries += 1
            if self._is_wide and tries > tuning().max_counterexamples:
                self._by_quantifiers.add(depth)
        return self._quantified_move(depth, history, target, conditions)

    def _refutation(self, depth: int, history: Solution, target: Target) -> Solution | None:
        if depth + 1 == len(self._problem.plies):
            return None
        won = self._won.setdefault(tuple(history.values()), [])
        if any(_is_no_harder(self._problem.plies[depth], target, won_at) for won_at in won):
            return None
        reply = self.winning_move(depth + 1, history, target)
        if reply is None:
            won.append(target)
        return reply

    def _refine(self, depth: int, play: Solution) -> None:
        replier, *later = self._problem.plies[depth + 1 :]
        reply: dict[Term, Value] = {variable: play[variable] for variable in replier.variables}
        continuation = [variable for each in later for variable in each.variables]
        copies = {variable: copy_of(variable) for variable in continuation}
        is_legal = self._legal_with(Substitution(reply | {variable: play[variable] for variable in continuation}))
        going_on = Substitution(reply | copies)
        goes_on = going_on(self._aim_of(depth)) & (not later or self._legal_with(going_on))
        self._solver(depth).declare(copies.values())
        self._solver(depth).assume([implies(is_legal, goes_on)])

    def _legal_with(self, put: Substitution) -> Bool:
        """Leaves out the constraints that are unchanged, since the solver has those."""
        return all_of(changed for each in self._problem.legal if (changed := put(each)) is not each)

    def _quantified_move(
        self, depth: int, history: Solution, target: Target, conditions: Sequence[Bool]
    ) -> Solution | None:
        rest = self._problem.substituted(history)
        formula = forces(rest, target, self._problem.plies[depth].is_asker)
        with solving(rest.variables, [formula, *map(Substitution(history), conditions)]) as solver:
            play = solver.find()
        return None if play is None else history | play

    def _solver(self, depth: int) -> Solver:
        if depth not in self._solvers:
            solver = self._solvers[depth] = self._stack.enter_context(solving(self._problem.variables, [self._legal]))
            solver.declare(variable for pair in self._floors for variable in pair)
            plies = self._problem.plies
            solver.assume([self._aim_of(depth), *lex_leaders(self._swaps, [plies[depth]], plies[:depth])])
        return self._solvers[depth]

    def _aim_of(self, depth: int) -> Bool:
        return self._aim if self._problem.plies[depth].is_asker else not_(self._aim)

    def _aiming_at(self, target: Target) -> Iterator[Bool]:
        for place, (counts, floor) in enumerate(self._floors):
            yield counts & (floor == target[place]) if place < len(target) else not_(counts)


@contextmanager
def cegar_game(problem: Problem, *, by_quantifiers: bool = True) -> Iterator[CegarGame]:
    with ExitStack() as stack:
        yield CegarGame(problem, stack, by_quantifiers)


def forces(problem: Problem, floors: Sequence[Num], is_asker: bool) -> Bool:
    """The same game as one formula, true of the legal plays whose first move, if it is that side's, wins for it."""
    legal = all_of(problem.legal)
    aim = all_of(problem.required) & beats(problem.goals[: len(floors)], floors, or_equals=True)
    wins = aim = aim if is_asker else not_(aim)
    plies = [ply for ply in problem.plies if ply.variables]
    for place, ply in reversed(list(enumerate(plies))):
        continuation = [variable for each in plies[place:] for variable in each.variables]
        if ply.is_asker != is_asker:
            wins = for_all(continuation, implies(legal, wins))
        elif place:
            wins = exists(continuation, legal & wins)
    return legal & aim & wins


def _is_no_harder(mover: Ply, target: Target, other: Target) -> bool:
    return target <= other if mover.is_asker else target >= other
