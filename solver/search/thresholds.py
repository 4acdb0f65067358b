"""A threshold on a sum, such as "the damage reaches the player's life", ties independent parts into one problem.

Taking the threshold as met, or as missed, unties them. Each case is solved with no duty to come true. If its
solution makes it true anyway, that is the case's real best; if not, it still bounds the case from above, and where
there is no opponent the real best is a `knapsack`.
"""

from dataclasses import replace
from functools import cache, partial
from math import inf

from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.problem import InconclusiveError, Problem, Solve, Turn, UnboundedError
from cardproof.solver.search.components import Components, split
from cardproof.solver.search.knapsack import best_within
from cardproof.solver.search.minimax import alternating
from cardproof.solver.search.optimise import objectives_of
from cardproof.solver.search.progress import Progress
from cardproof.solver.terms.core import Bound, Condition, Num, Number, Term, bounds
from cardproof.solver.terms.rewriting import Substitution, subterms
from cardproof.solver.terms.solutions import Solution

# Below these sizes one solver is quicker than the cases. They change the time taken, never the answer.
FEWEST_VARIABLES = 14
FEWEST_SUMMANDS = 3
# Each one doubles the cases.
MOST_THRESHOLDS = 10


def by_cases(problem: Problem, solve: Solve, progress: Progress) -> Solution | None:
    earliest, *later = _tying_thresholds(problem)
    try:
        return _by_cases_of(earliest, problem, solve, progress)
    except InconclusiveError:
        if len(later) != 1 or problem.contested or problem.pairs_off:
            raise
    # The later one may have been all that kept the earlier from being a knapsack.
    return _by_cases_of(later[0], replace(problem, turns=alternating(problem.turns)), solve, progress)


def _by_cases_of(threshold: Condition, problem: Problem, solve: Solve, progress: Progress) -> Solution | None:
    cases = {holds: problem.substituted({threshold: holds}) for holds in (True, False)}

    @cache
    def hoped(holds: bool) -> Solution | None:
        try:
            return solve(cases[holds])
        except UnboundedError:
            raise InconclusiveError from None
        except GaveUpError as error:
            if error.progress and not problem.contested:  # a reply that is best in one case need not be in the whole
                progress.moves = error.progress.moves
            raise

    better = _ceiling(cases[True]) >= _ceiling(cases[False])
    if not _limits_opponent(threshold, problem) and (found := hoped(better)) is not None:
        beats_other_case = _ceiling(cases[not better]) < _score(problem.goals, found)
        if beats_other_case and _made_sure(threshold, cases[better], found) is better:
            return found
    for holds in (better, not better):
        if not _is_reachable(threshold, holds, problem, solve):
            return hoped(not holds)
    if problem.contested:
        raise InconclusiveError
    hopes = {holds: found for holds in cases if (found := hoped(holds)) is not None}
    return _best_unopposed(threshold, problem, cases, hopes, solve, progress) if hopes else None


def _best_unopposed(
    threshold: Condition,
    problem: Problem,
    cases: dict[bool, Problem],
    hopes: dict[bool, Solution],
    solve: Solve,
    progress: Progress,
) -> Solution | None:
    """`hopes` has the best line of each case that has one, found with no duty to make the case come true."""
    better = max(hopes, key=lambda holds: _score(objectives_of(cases[holds]), hopes[holds]))
    if _made_sure(threshold, cases[better], hopes[better]) is better:
        return hopes[better]
    if problem.pairs_off:
        raise InconclusiveError
    # If time runs out, the hope is still a bound, and its first moves are still worth playing out.
    progress.ceiling = list(_score(cases[better].goals, hopes[better])[1:])
    progress.moves = {each: value for each, value in hopes[better].items() if each.turn <= threshold.turn}
    lines: list[Solution] = []
    for holds in (better, not better):
        is_worth_trying = holds in hopes and all(
            _score(cases[holds].goals, hopes[holds]) >= _score(problem.goals, line) for line in lines
        )
        if is_worth_trying and (line := best_within(cases[holds], _excess(threshold, holds), solve)):
            lines.append(line)
    return max(lines, key=partial(_score, objectives_of(problem)), default=None)


def _tying_thresholds(problem: Problem) -> list[Condition]:
    """Earliest first."""
    if len(problem.variables) < FEWEST_VARIABLES:
        raise InconclusiveError
    wide = {
        term: term.args[0]
        for term in subterms(problem.values())
        if term.op == "<=" and isinstance(term.args[0], Number) and len(term.args[0].args) >= FEWEST_SUMMANDS
    }
    components = Components(problem, cut=wide, also=[part for number in wide.values() for part in number.args])
    tying = [
        term
        for term, number in wide.items()
        if isinstance(term, Condition)
        and len({components.of(part) for part in number.args if isinstance(part, Term)} - {None}) > 1
    ]
    if not 0 < len(tying) <= MOST_THRESHOLDS:
        raise InconclusiveError
    return sorted(tying, key=lambda term: term.turn)


def _limits_opponent(threshold: Condition, problem: Problem) -> bool:
    """Whether the opponent's legal moves might hang on the threshold before it is settled."""
    opposing = [variable.turn for turn in problem.turns if not turn.askers for variable in turn.variables]
    return min(opposing, default=inf) <= threshold.turn and any(term is threshold for term in subterms(problem.legal))


def _made_sure(threshold: Condition, case: Problem, found: Solution) -> bool | None:
    """How the threshold turns out after the asker's moves in `found`, if no opponent's move can change that."""
    settled: Solution = {}
    for part in split(case):
        for turn in part.turns:
            if not turn.askers:
                break
            settled |= {variable: found[variable] for variable in turn.variables}
    outcome = Substitution(settled)(threshold)
    return outcome if isinstance(outcome, bool) else None


def _is_reachable(threshold: Condition, holds: bool, problem: Problem, solve: Solve) -> bool:
    """False only if no legal play makes the threshold come out so."""
    put = Substitution({threshold: holds})
    earlier = (each for each in problem.legal if isinstance(each, Term) and each.turn <= threshold.turn)
    so_far = tuple(each for each in earlier if put(each) is each)
    turns = tuple(Turn(turn.variables, askers=True) for turn in problem.turns)
    try:
        found = solve(Problem(turns, so_far, (), (-_excess(threshold, holds),), tidy=False, keys=problem.keys).pruned())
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
