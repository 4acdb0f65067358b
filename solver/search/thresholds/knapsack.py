"""Parts that are independent but for one sum, which they must keep down together.

This is a multiple-choice knapsack. Each part lists its Pareto front, from its best line down to the one that adds
least to the sum. One line is then picked from each front, by dynamic programming over what they save.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardproof.solver.deadline import check_deadline
from cardproof.solver.ground.problem import Problem, Solve, alternating
from cardproof.solver.search.components import Components, split
from cardproof.solver.search.optimise import objectives_of
from cardproof.solver.search.route import DECLINED, Attempt, Declined
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import Num, Number, summands
from cardproof.solver.terms.rewriting import Evaluation, conjuncts
from cardproof.solver.terms.solutions import Solution


class _Line(NamedTuple):
    moves: Solution
    saving: int = 0
    """How much less it adds to the sum than the part's best line does."""


class _Picks(NamedTuple):
    last: Solution
    earlier: "_Picks | None"


def best_within(problem: Problem, excess: Num, solve: Solve) -> Attempt:
    """The best line in which `excess` is at most 0, for a problem that has lines and no opponent."""
    problem = replace(problem, plies=alternating(problem.plies))
    costed = replace(problem, goals=(*problem.goals, excess))
    parts = split(costed)
    if 2 * max(len(part.variables) for part in parts) > len(problem.variables):
        return DECLINED
    costs = [part.goals[-1] for part in parts]
    parts = [replace(part, goals=part.goals[:-1]) for part in parts]
    bests = [solve(part) or {} for part in parts]
    solution = {variable: value for best in bests for variable, value in best.items()}
    if (needed := Evaluation(solution).number(excess)) <= 0:
        return solution
    fronts = []
    for part, cost, best in zip(parts, costs, bests, strict=True):
        if (front := _front(part, cost, best, needed, solve)) is DECLINED:
            return DECLINED
        if len(front) > 1:
            fronts.append(front)
    picks = _best_picks(fronts, _objectives(problem, Components(costed), fronts), needed)
    if picks is None or picks is DECLINED:
        return picks
    while picks:
        solution |= picks.last
        picks = picks.earlier
    return solution


def _front(part: Problem, cost: Num, best: Solution, needed: int, solve: Solve) -> list[_Line] | Declined:
    """Each line is the best of those that save more than the one before."""
    lines, full_cost = [_Line(best)], Evaluation(best).number(cost)
    while lines[-1].saving < needed and (is_cheaper := cost < full_cost - lines[-1].saving) is not False:
        if len(lines) >= tuning().max_knapsack_lines:
            return DECLINED
        if (moves := solve(replace(part, required=(*part.required, *conjuncts([is_cheaper]))))) is None:
            break
        lines.append(_Line(moves, full_cost - Evaluation(moves).number(cost)))
    return lines


def _objectives(problem: Problem, components: Components, fronts: Sequence[Sequence[_Line]]) -> list[list[int]]:
    """A line's share of every goal and tie-break as the digits of one number, so that sums compare as they do."""
    shares: dict[int | None, list[tuple[int, int, Number]]] = defaultdict(list)
    for place, objective in enumerate(reversed(objectives_of(problem))):
        for weight, summand in summands(objective)[0]:
            shares[components.of(summand)].append((place, weight, summand))

    def digits(moves: Solution) -> list[tuple[int, int]]:
        value_of, component = Evaluation(moves).number, components.of(next(iter(moves)))
        return [(place, weight * value_of(summand)) for place, weight, summand in shares[component]]

    written = [[digits(line.moves) for line in front] for front in fronts]
    width = sum(abs(digit) for front in written for line in front for _, digit in line).bit_length() + 1
    return [[sum(digit << place * width for place, digit in line) for line in front] for front in written]


def _best_picks(
    fronts: Sequence[Sequence[_Line]], objectives: Sequence[Sequence[int]], needed: int
) -> _Picks | Declined | None:
    """For each total saved so far, only the picks with the highest objective can be part of the best."""
    by_total: dict[int, tuple[int, _Picks | None]] = {0: (0, None)}
    still_to_save = sum(front[-1].saving for front in fronts)
    for front, its_objectives in zip(fronts, objectives, strict=True):
        check_deadline()
        still_to_save -= front[-1].saving
        before, by_total = by_total, {}
        for saved, (objective, picks) in before.items():
            for line, its_objective in zip(front, its_objectives, strict=True):
                total, new_objective = min(saved + line.saving, needed), objective + its_objective
                if total + still_to_save >= needed and (total not in by_total or new_objective > by_total[total][0]):
                    by_total[total] = new_objective, _Picks(line.moves, picks)
        if len(by_total) > tuning().max_knapsack_totals:
            return DECLINED
    return by_total[needed][1] if needed in by_total else None
