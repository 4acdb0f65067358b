"""The best first move, where that move settles who meets whom.

Such a problem does not split until the move is made. After that it falls into small parts, which give the move's
exact value. So this is CEGAR over first moves: a solver proposes one that the lemmas so far allow, the rest is solved
after it, and a move that falls short refines the opponent's policies, which gives a new lemma.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from math import inf
from typing import NamedTuple, TypeAlias

from cardproof.solver.ground.problem import Ply, Problem, Solve, UnboundedError
from cardproof.solver.ground.propagation import line_after
from cardproof.solver.search import minimax
from cardproof.solver.search.optimise import highest, lexicographic_maximum, optimise, tie_breaks_for
from cardproof.solver.search.pairing.policies import Lemma, PolicyStore
from cardproof.solver.search.progress import keeping_track
from cardproof.solver.search.route import DECLINED, Attempt, Search
from cardproof.solver.search.symmetry import lex_leaders, swaps_of
from cardproof.solver.search.tuning import tuning
from cardproof.solver.smt.pseudo_boolean import PseudoBoolean
from cardproof.solver.smt.z3_adapter import RememberingSolver, Solver, solving
from cardproof.solver.terms.core import Bool, Condition, Num, Term, bounds, lowest, not_, summands
from cardproof.solver.terms.logic import all_of, count, implies
from cardproof.solver.terms.rewriting import Evaluation, Substitution, conjuncts
from cardproof.solver.terms.solutions import Solution, differs
from cardproof.solver.terms.sorts import FLAG

Scores: TypeAlias = tuple[int, ...]
"""1 if what is required holds and otherwise 0, then the goals. All are negated if the opponent moves first."""


class _Tried(NamedTuple):
    scores: Scores
    move: Solution
    line: Solution


def is_contested_and_bounded(problem: Problem) -> bool:
    """The goals must have a ceiling for the side that moves first, since the search bisects below it."""
    if not (problem.pairs_off and problem.contested):
        return False
    return all(bounds(goal if problem.plies[0].is_asker else -goal)[1] < inf for goal in problem.goals)


def against_an_opponent(problem: Problem, search: Search) -> Solution | None:
    first, *_ = plies = _up_to_pairing(problem)
    opening = tuple(takewhile(lambda ply: ply.is_asker == first.is_asker, plies))
    variables = [variable for ply in opening for variable in ply.variables]
    found: Attempt = DECLINED
    with suppress(UnboundedError), solving(variables, (), RememberingSolver) as solver:
        found = _FirstMoves(problem, opening, solver, search).best_move()
    if found is DECLINED:
        # Whether it comes to this can vary from run to run, so the route goes on, and breaks ties alike either way.
        leading = replace(first, preferences=tuple(tie_breaks_for(opening)))
        with keeping_track(problem.goals) as its_own:  # ceilings on later goals do not carry over between searches
            found = minimax.best_play(replace(problem, plies=(leading, *problem.plies[1:])), its_own)
    return _played_out(problem, variables, found, search.solve)


def unopposed(problem: Problem, search: Search) -> Solution | None:
    """Ties are broken for the first move, and only then for each part after it."""
    opening = _up_to_pairing(problem)
    variables = [variable for ply in opening for variable in ply.variables]
    constraints = map(PseudoBoolean(), (*problem.legal, *problem.required, *lex_leaders(swaps_of(problem), opening)))
    found = optimise(problem.variables, constraints, problem.goals, tie_breaks_for(opening), search.progress)
    return _played_out(problem, variables, found, search.solve)


def _played_out(problem: Problem, opening: Sequence[Term], found: Solution | None, solve: Solve) -> Solution | None:
    return None if found is None else line_after(problem, {variable: found[variable] for variable in opening}, solve)


def _up_to_pairing(problem: Problem) -> Sequence[Ply]:
    return problem.plies[: 1 + [ply.pairs_off for ply in problem.plies].index(True)]


def _up_to(level: int, condition: Bool) -> Bool:
    return all_of(each for each in conjuncts([condition]) if isinstance(each, Term) and each.level <= level)


class _FirstMoves:
    def __init__(self, problem: Problem, opening: Sequence[Ply], solver: Solver, search: Search) -> None:
        self._problem = problem
        self._opening = opening
        self._solver = solver
        self._solve = search.solve
        self._progress = search.progress
        self._is_asker = problem.plies[0].is_asker
        self._is_met = count([all_of(problem.required)])
        self._scores = [score if self._is_asker else -score for score in (self._is_met, *problem.goals)]
        self._encoded = PseudoBoolean()
        last = opening[-1].variables[-1].level
        early = [each for each in problem.legal if not isinstance(each, Term) or each.level <= last]
        solver.assume(map(self._encoded, early))
        likely = self._progress.first_try
        idle = not_(differs({each: lowest(each) for ply in opening for each in ply.variables}))
        tries = () if likely is True else (_up_to(last, likely), idle)
        self._first_tries = list(filter(None, (solver.find(self._encoded(each)) for each in tries)))
        """The likely move and doing nothing, so that whatever is offered in a hurry is no worse than those."""
        leaders = list(lex_leaders(swaps_of(problem), opening))
        solver.assume(map(self._encoded, leaders))
        early += leaders
        if self._is_asker:  # something to show, however soon time runs out
            self._progress.moves = self._first_tries[0] if self._first_tries else solver.find() or {}
        self._policies = PolicyStore(problem.plies[len(opening) :], problem, early, self._scores)
        self._lemmas: list[Lemma] = []
        self._trusted: dict[Condition, Bool] = {}
        """A name for each claim that a policy is legal, until the claim is checked."""
        self._tried: list[_Tried] = []
        self._is_stalled = False
        """Too many moves have been tried one by one, and what the search says from then on means nothing."""
        self._add_lemma()

    def best_move(self) -> Attempt:
        move = self._best_unless_stalled()
        return DECLINED if self._is_stalled else move

    def _best_unless_stalled(self) -> Solution | None:
        for move in self._first_tries:
            self._falls_short(move, ())
        if self._winning_move((1,) if self._is_asker else ()) is None:
            return None
        values: Scores = ()
        for score in self._scores:
            # By halving, so that both the best move so far and the bound are worth having if time runs out.
            reached = self._best().scores[len(values)]
            values = (*values, highest(partial(self._attained, values), reached, bounds(score)[1], halving=True))
            if not values[0]:
                return None
        return self._winning_move(values, break_ties=True) if self._problem.break_ties else self._best().move

    def _attained(self, earlier: Scores, floor: int) -> int | None:
        target = (*earlier, floor)
        if self._best().scores >= target or self._winning_move(target) is not None:
            return self._best().scores[len(earlier)]
        if self._is_asker and not self._is_stalled:
            self._progress.lower(len(earlier) - 1, floor - 1)
        return None

    def _winning_move(self, target: Scores, *, break_ties: bool = False) -> Solution | None:
        """A move that scores at least this much against the best reply."""
        while not self._is_stalled:
            promising = [self._encoded(lemma.reaches(target)) for lemma in self._lemmas]
            find = partial(
                self._find, *promising, *(differs(each.move) for each in self._tried if each.scores < target)
            )
            if (move := find()) is None:
                return None
            if break_ties:
                move = lexicographic_maximum(find, tie_breaks_for(self._opening), move)
            if not self._falls_short(move, target):
                return move
        return None

    def _falls_short(self, move: Solution, target: Scores) -> bool:
        if any(each.move == move for each in self._tried):
            return False
        if len(self._tried) > tuning().max_first_moves and tuning().is_wide(move):
            self._is_stalled = True
            return True
        any_line = replace(self._problem, break_ties=False)
        line = line_after(any_line, move, self._solve)
        if line is None and any_line.required:
            line = line_after(replace(any_line, required=(), goals=(self._is_met,)), move, self._solve)
        if line is None:
            # No legal play goes on from it, which is rare. From now on every move must show one.
            self._solver.declare(each for each in self._problem.variables if each not in move)
            self._solver.assume(map(self._encoded, self._problem.legal))
            return True
        self._note(_Tried(tuple(map(Evaluation(line).number, self._scores)), move, line))
        if self._tried[-1].scores >= target:
            return False
        self._policies.refine(line)
        self._add_lemma()
        return True

    def _note(self, tried: _Tried) -> None:
        self._tried.append(tried)
        (is_met, *values), move, self._progress.line = self._best()
        self._solver.assume([self._encoded(self._lemmas[-1].reaches(self._best().scores))])
        if is_met and self._is_asker:
            self._progress.moves = move
        elif is_met:
            self._progress.ceiling = [-value for value in values]

    def _best(self) -> _Tried:
        return max(self._tried, key=lambda each: each.scores)

    def _find(self, *conditions: Bool) -> Solution | None:
        """A proposal may assume that the policies are legal. Before all moves are ruled out, that is checked."""
        conditions = tuple(map(self._encoded, conditions))
        if (move := self._solver.find(*conditions, *self._trusted)) is not None or not self._trusted:
            return move
        doubts = {name: self._policies.unproved(each, self._encoded) for name, each in self._trusted.items()}
        self._solver.assume(implies(each, name) for name, each in doubts.items())
        self._trusted = {}
        return None if all_of(doubts.values()) is True else self._solver.find(*conditions)

    def _add_lemma(self) -> None:
        """Gives each of the lemma's conditions a name, so that the solver reads it only once."""
        names: dict[Condition, Condition] = {}

        def named(condition: Bool) -> Bool:
            return names.setdefault(condition, FLAG.fresh(0)[1]) if isinstance(condition, Condition) else condition

        def with_names(number: Num) -> Num:
            encoded = self._encoded(number)
            conditions = (part.args[0] for _, part in summands(encoded)[0] if part.op == "ite")
            return Substitution({each: named(each) for each in conditions if isinstance(each, Condition)})(encoded)

        later, stages, scores = self._policies.lemma()
        trusted = {FLAG.fresh(0)[1]: theirs for theirs, _ in stages}
        stages = tuple(zip(trusted, (named(self._encoded(ours)) for _, ours in stages), strict=True))
        self._trusted |= trusted
        self._lemmas.append(Lemma(later, stages, tuple(map(with_names, scores))))
        self._solver.declare((*later, *trusted, *names.values()))
        self._solver.assume(implies(name, each) & implies(each, name) for each, name in names.items())
