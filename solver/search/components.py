"""Splitting a problem into parts that share no constraint. A goal that is a sum is the sum of its parts' goals."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from networkx.utils import UnionFind

from cardproof.solver.deadline import in_time
from cardproof.solver.ground.problem import Ply, Problem, UnboundedError
from cardproof.solver.search.progress import Progress, StoppedError
from cardproof.solver.search.route import DECLINED, Attempt, Search
from cardproof.solver.terms.core import Bool, Bound, Num, Number, Term, Value, bounds, linear, summands
from cardproof.solver.terms.rewriting import Substitution, subterms
from cardproof.solver.terms.solutions import Solution


class Components:
    """Which terms are tied together. Terms in `cut` tie nothing; those in `also` are looked at too."""

    def __init__(self, problem: Problem, cut: Container[Term] = (), also: Iterable[Value] = ()) -> None:
        self._sets: UnionFind[int] = UnionFind()
        self._anchors = {variable: place for place, variable in enumerate(problem.variables)}
        for term in in_time(subterms((*_indivisible(problem), *also), cut)):
            anchors = {self._anchors[arg] for arg in term.args if isinstance(arg, Term) and arg in self._anchors}
            if len(anchors) > 1:
                self._sets.union(*anchors)
            if anchors:
                self._anchors[term] = anchors.pop()

    def of(self, term: Term) -> int | None:
        """A number that stands for the term's component."""
        anchor = self._anchors.get(term)
        return None if anchor is None else self._sets[anchor]


@dataclass
class _Part:
    variables: dict[int, list[Term]] = field(default_factory=lambda: defaultdict(list))
    preferences: dict[int, list[Num]] = field(default_factory=lambda: defaultdict(list))
    legal: list[Bool] = field(default_factory=list)
    required: list[Bool] = field(default_factory=list)
    goals: dict[int, Num] = field(default_factory=dict)


def part_by_part(problem: Problem, search: Search) -> Attempt:
    parts = split(problem)
    if len(parts) == 1:
        return DECLINED
    solution: Solution = {}
    is_unbounded = False
    for part in parts:
        try:
            found = search.solve_below(part)
        except UnboundedError:
            is_unbounded = True  # unless another part turns out to have no solution at all
            continue
        except StoppedError as error:
            search.progress.moves = solution | error.progress.moves
            search.progress.ceiling = _ceiling(problem, parts, solution, part, error.progress)
            raise
        if found is None:
            return None
        solution |= found
    if is_unbounded:
        raise UnboundedError
    return solution


def split(problem: Problem) -> list[Problem]:
    """Independent problems whose solutions, taken together, solve this one. Their goals leave out the constants."""
    components = Components(problem)
    parts: dict[int | None, _Part] = defaultdict(_Part)

    def part_of(value: Value) -> _Part:
        return parts[components.of(value) if isinstance(value, Term) else None]

    def shares(number: Num) -> Iterator[tuple[_Part, Num]]:
        grouped: dict[int | None, list[tuple[int, Number]]] = defaultdict(list)
        for weight, summand in summands(number)[0]:
            grouped[components.of(summand)].append((weight, summand))
        return ((parts[component], linear(share)) for component, share in grouped.items())

    # Constraints that are plainly false come first, so that nothing is searched in vain.
    for constraint in sorted(problem.legal, key=lambda each: isinstance(each, Term)):
        part_of(constraint).legal.append(constraint)
    for constraint in problem.required:
        part_of(constraint).required.append(constraint)
    for place, goal in enumerate(problem.goals):
        for part, share in shares(goal):
            part.goals[place] = share
    for place, ply in enumerate(problem.plies):
        for variable in ply.variables:
            part_of(variable).variables[place].append(variable)
        for preference in ply.preferences:
            for part, share in shares(preference):
                part.preferences[place].append(share)
    return [_problem_of(part, problem) for part in parts.values()]


def _ceiling(
    whole: Problem, parts: Sequence[Problem], solved: Solution, current: Problem, progress: Progress
) -> list[Bound]:
    """The parts' ceilings add up, as their goals do."""
    put = Substitution(solved)
    ceilings = [
        progress.ceiling if part is current else [bounds(put(goal))[1] for goal in part.goals] for part in parts
    ]
    return [summands(goal)[1] + sum(each[place] for each in ceilings) for place, goal in enumerate(whole.goals)]


def _problem_of(part: _Part, whole: Problem) -> Problem:
    plies = tuple(
        Ply(tuple(variables), ply.is_asker, tuple(part.preferences[place]), pairs_off=ply.pairs_off)
        for place, variables in part.variables.items()
        for ply in [whole.plies[place]]
    )
    goals = tuple(part.goals.get(place, 0) for place in range(len(whole.goals)))
    return Problem(plies, tuple(part.legal), tuple(part.required), goals, whole.break_ties, whole.guess, whole.keys)


def _indivisible(problem: Problem) -> Iterable[Value]:
    yield from (*problem.legal, *problem.required)
    for number in (*problem.goals, *(each for ply in problem.plies for each in ply.preferences)):
        yield from (summand for _, summand in summands(number)[0])
