"""A threshold on a sum, such as "the damage reaches the player's life", ties independent parts into one problem.

Assuming that the threshold is met, or missed, unties them. Each case is a relaxation, since nothing makes the
assumption true. If the relaxed optimum makes it true anyway, that is the case's real optimum. If not, it is still an
upper bound, and where there is no opponent a `knapsack` finds the real one.
"""

from dataclasses import replace
from functools import cache, partial
from math import inf

from cardproof.solver.ground.problem import Ply, Problem, Solve, UnboundedError, alternating
from cardproof.solver.search.components import Components, split
from cardproof.solver.search.optimise import objectives_of
from cardproof.solver.search.progress import StoppedError
from cardproof.solver.search.route import DECLINED, Attempt, Search
from cardproof.solver.search.thresholds.knapsack import best_within
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import Bound, Condition, Num, Number, Term, bounds
from cardproof.solver.terms.rewriting import Substitution, subterms
from cardproof.solver.terms.solutions import Solution


def is_large_enough(problem: Problem) -> bool:
    return len(problem.variables) >= tuning().min_threshold_variables


def by_cases(problem: Problem, search: Search) -> Attempt:
    thresholds = _tying_thresholds(problem)
    if not 0 < len(thresholds) <= tuning().max_thresholds:
        return DECLINED
    found = _by_cases_of(thresholds[0], problem, search)
    if found is DECLINED and len(thresholds) == 2 and not problem.contested and not problem.pairs_off:
        # The later one may have been all that kept the earlier from being a knapsack.
        return _by_cases_of(thresholds[1], replace(problem, plies=alternating(problem.plies)), search)
    return found


def _by_cases_of(threshold: Condition, problem: Problem, search: Search) -> Attempt:
    cases = {holds: problem.substituted({threshold: holds}) for holds in (True, False)}

    @cache
    def relaxed(holds: bool) -> Attempt:
        try:
            return search.solve(cases[holds])
        except UnboundedError:
            return DECLINED  # the threshold itself may be what bounds the goal
        except StoppedError as error:
            if not problem.contested:  # a reply that is best in one case need not be in the whole
                search.progress.moves = error.progress.moves
            raise

    better = _ceiling(cases[True]) >= _ceiling(cases[False])
    if not _limits_opponent(threshold, problem) and (found := relaxed(better)) is not None:
        if found is DECLINED:
            return DECLINED
        beats_other_case = _ceiling(cases[not better]) < _score(problem.goals, found)
        if beats_other_case and _made_sure(threshold, cases[better], found) is better:
            return found
    for holds in (better, not better):
        if not _is_reachable(threshold, holds, problem, search.solve):
            return relaxed(not holds)
    if problem.contested:
        return DECLINED
    solutions: dict[bool, Solution] = {}
    for holds in cases:
        if (found := relaxed(holds)) is DECLINED:
            return DECLINED
        if found is not None:
            solutions[holds] = found
    return _best_unopposed(threshold, problem, cases, solutions, search) if solutions else None


def _best_unopposed(
    threshold: Condition, problem: Problem, cases: dict[bool, Problem], relaxed: dict[bool, Solution], search: Search
) -> Attempt:
    """`relaxed` has the best line of each case that has one. That line need not make its case true."""
    better = max(relaxed, key=lambda holds: _score(objectives_of(cases[holds]), relaxed[holds]))
    if _made_sure(threshold, cases[better], relaxed[better]) is better:
        return relaxed[better]
    if problem.pairs_off:
        return DECLINED
    # If time runs out, the relaxed optimum is still a bound, and its first moves are still worth playing out.
    search.progress.ceiling = list(_score(cases[better].goals, relaxed[better])[1:])
    search.progress.moves = {each: value for each, value in relaxed[better].items() if each.level <= threshold.level}
    lines: list[Solution] = []
    for holds in (better, not better):
        is_worth_trying = holds in relaxed and all(
            _score(cases[holds].goals, relaxed[holds]) >= _score(problem.goals, line) for line in lines
        )
        line = best_within(cases[holds], _excess(threshold, holds), search.solve) if is_worth_trying else None
        if line is DECLINED:
            return DECLINED
        if line:
            lines.append(line)
    return max(lines, key=partial(_score, objectives_of(problem)), default=None)


def _tying_thresholds(problem: Problem) -> list[Condition]:
    """Earliest first."""
    fewest = tuning().min_threshold_summands
    wide = {
        term: term.args[0]
        for term in subterms(problem.values())
        if term.op == "<=" and isinstance(term.args[0], Number) and len(term.args[0].args) >= fewest
    }
    components = Components(problem, cut=wide, also=[part for number in wide.values() for part in number.args])
    tying = [
        term
        for term, number in wide.items()
        if isinstance(term, Condition)
        and len({components.of(part) for part in number.args if isinstance(part, Term)} - {None}) > 1
    ]
    return sorted(tying, key=lambda term: term.level)


def _limits_opponent(threshold: Condition, problem: Problem) -> bool:
    """Whether the opponent's legal moves might hang on the threshold before it is settled."""
    opposing = [variable.level for ply in problem.plies if not ply.is_asker for variable in ply.variables]
    return min(opposing, default=inf) <= threshold.level and any(term is threshold for term in subterms(problem.legal))


def _made_sure(threshold: Condition, case: Problem, found: Solution) -> bool | None:
    """How the threshold turns out after the asker's moves in `found`, if no opponent's move can change that."""
    settled: Solution = {}
    for part in split(case):
        for ply in part.plies:
            if not ply.is_asker:
                break
            settled |= {variable: found[variable] for variable in ply.variables}
    outcome = Substitution(settled)(threshold)
    return outcome if isinstance(outcome, bool) else None


def _is_reachable(threshold: Condition, holds: bool, problem: Problem, solve: Solve) -> bool:
    """False only if no legal play makes the threshold come out so."""
    put = Substitution({threshold: holds})
    earlier = (each for each in problem.legal if isinstance(each, Term) and each.level <= threshold.level)
    so_far = tuple(each for each in earlier if put(each) is each)
    plies = tuple(Ply(ply.variables, is_asker=True) for ply in problem.plies)
    try:
        found = solve(
            Problem(plies, so_far, (), (-_excess(threshold, holds),), break_ties=False, keys=problem.keys).pruned()
        )
    except UnboundedError:
        return True
    return found is not None and bool(Substitution(found)(threshold)) is holds


def _excess(threshold: Condition, holds: bool) -> Num:
    """At most 0 just where the threshold comes out so."""
    (number,) = threshold.args
    assert isinstance(number, Number)
    return number if holds else 1 - number


def _ceiling(case: Problem) -> tuple[Bound, ...]:
    if any(constraint is False for constraint in (*case.legal, *case.required)):
        return (-inf,)
    return (0, *(bounds(goal)[1] for goal in case.goals))


def _score(numbers: tuple[Num, ...], solution: Solution) -> tuple[Bound, ...]:
    return (0, *(bounds(number)[0] for number in map(Substitution(solution), numbers)))
