"""The exact chance of a claim under best play on both sides.

Each way that the coins can fall gets its own copy of the decisions that follow. That leaves a game without chance,
whose one goal is the weight of the branches in which the claim holds, and the ordinary search solves it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb, lcm, prod
from typing import Any, TypeAlias

from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.language import tr
from cardproof.solver.search.solve import solve
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Num, Number, Term, Value, bounds, linear
from cardproof.solver.terms.logic import all_of, any_of, if_, unequal
from cardproof.solver.terms.rewriting import Substitution, copy_of, subterms, variables_in
from cardproof.solver.terms.solutions import Solution
from cardproof.solver.terms.sorts import COUNT

MAX_BRANCHES = 20_000
_SOLVED_AT = frozenset(2**power for power in range(5, 12))

Fall: TypeAlias = tuple[Fraction, Mapping[Any, Value]]
"""One way for some coins to fall, and how likely it is."""


@dataclass(frozen=True)
class Odds:
    chance: Fraction
    opening: Solution
    """The decisions that reach it, up to the first coin."""


def odds(problem: Problem, claim: Bool) -> Odds | None:
    """None if there is no legal play."""
    tree = _Tree()
    tree.grow(Problem(problem.plies, problem.legal, goals=(if_(claim, 1, 0),)), 0, Fraction(1))
    whole = lcm(*(weight.denominator for weight, _ in tree.leaves))
    goal = linear((int(weight * whole), holds) for weight, holds in tree.leaves)
    plies = (Ply(tuple(tree.variables[place]), ply.is_asker) for place, ply in enumerate(problem.plies))
    solution = solve(Problem(tuple(plies), tuple(tree.legal), problem.required, (goal,), break_ties=problem.break_ties))
    return None if solution is None else Odds(Fraction(int(bounds(Substitution(solution)(goal))[0]), whole), solution)


class _Tree:
    def __init__(self) -> None:
        self.variables: dict[int, list[Term]] = defaultdict(list)
        self.legal: list[Bool] = []
        self.leaves: list[tuple[Fraction, Num]] = []

    def grow(self, branch: Problem, start: int, weight: Fraction) -> None:
        """Takes in the plies from `start` on. Their variables belong to this branch alone."""
        check_deadline()
        for place, ply in list(enumerate(branch.plies))[start:]:
            if not ply.by_chance:
                self.variables[place] += ply.variables
            elif falls := _falls(branch, ply):
                for chance, fall in falls:
                    self.grow(_after(branch, place, fall), place + 1, weight * chance)
                return
        self.legal += branch.legal
        self.leaves.append((weight, branch.goals[0]))
        if len(self.leaves) > MAX_BRANCHES:
            raise _too_many()


def _after(branch: Problem, place: int, fall: Mapping[Term, Value]) -> Problem:
    copies = {variable: copy_of(variable) for ply in branch.plies[place + 1 :] for variable in ply.variables}
    put = Substitution({**fall, **copies})
    plies = (Ply(tuple(map(put, ply.variables)), ply.is_asker, (), ply.by_chance) for ply in branch.plies[place + 1 :])
    legal = tuple(each for each in map(put, branch.legal) if each is not True)
    return Problem((*branch.plies[: place + 1], *plies), legal, goals=tuple(map(put, branch.goals)))


def _falls(branch: Problem, ply: Ply) -> list[Fall]:
    """The ways that keep what is given about these coins, with chances that add up to 1. None if they do not matter."""
    groups = _interchangeable(ply.variables, [*branch.legal, *branch.goals])
    if not groups:
        return []
    each_group = [list(_falls_of(group, branch)) for group in groups]
    if prod(map(len, each_group)) > MAX_BRANCHES:
        raise _too_many()
    coins = {coin for group in groups for coin in group}
    # Constraints of later plies bind the players who move then.
    demands = [each for each in branch.legal if isinstance(each, Term) and each.level == ply.variables[0].level]
    demanded = all_of(each for each in demands if coins.intersection(variables_in([each])))
    kept: list[Fall] = []
    for ways in product(*each_group):
        fall = {coin: value for _, way in ways for coin, value in way.items()}
        is_kept = Substitution(fall)(demanded)
        if isinstance(is_kept, Term):
            raise GaveUpError(tr("which coins the given ones are hangs on a decision or an unknown"))
        if is_kept:
            kept.append((prod((chance for chance, _ in ways), start=Fraction(1)), fall))
    if not kept:
        raise GaveUpError(tr("the given coins fit only some of the ways in which earlier ones can fall"))
    in_all = sum(chance for chance, _ in kept)
    return [(chance / in_all, fall) for chance, fall in kept]


def _interchangeable(coins: Sequence[Term], values: Sequence[Value]) -> list[list[Term]]:
    """Coins that stand only in the same sums, with the same weights, matter only by how many are heads."""
    uses: dict[Term, set[object]] = {coin: set() for coin in coins}
    for term in subterms(values):
        for place, part in enumerate(term.args):
            if isinstance(part, Term) and part in uses:
                uses[part].add((id(term), term.data[0][place]) if term.op == "+" else id(part))
    for value in values:
        if isinstance(value, Term) and value in uses:
            uses[value].add(id(value))
    groups: dict[object, list[Term]] = defaultdict(list)
    for coin, used in uses.items():
        if used:
            is_coin = isinstance(coin, Number) and (coin.low, coin.high) == (0, 1)
            groups[frozenset(used) if is_coin else id(coin)].append(coin)
    return list(groups.values())


def _falls_of(group: Sequence[Term], branch: Problem) -> Iterator[Fall]:
    first = group[0]
    if not isinstance(first, Number):
        yield from ((Fraction(1, 2), {first: side}) for side in (False, True))
    elif (first.low, first.high) == (0, 1):
        for heads in range(len(group) + 1):
            fall = {coin: int(place < heads) for place, coin in enumerate(group)}
            yield Fraction(comb(len(group), heads), 2 ** len(group)), fall
    elif isinstance(first.high, int):
        faces = range(int(first.low), first.high + 1)
        yield from ((Fraction(1, len(faces)), {first: face}) for face in faces[: MAX_BRANCHES + 1])
    else:
        yield from _runs(first, branch)


def _runs(run: Number, branch: Problem) -> Iterator[Fall]:
    """Flipping until tails: each length on its own, up to one past which the length makes no difference."""
    for more in range(MAX_BRANCHES):
        check_deadline()
        length, (further, variable) = int(run.low) + more, COUNT.fresh(run.level)
        put = Substitution({run: length + further})
        longer = [put(value) for value in (*branch.legal, *branch.goals)]
        # Folding settles most runs. The solver sees further but costs more, so it is asked only now and then.
        if not any(term is variable for term in variables_in(longer)) or (
            more in _SOLVED_AT and _is_idle(variable, longer)
        ):
            yield Fraction(1, 2**more), {run: length}
            return
        yield Fraction(1, 2 ** (more + 1)), {run: length}
    raise GaveUpError(tr("however long the run of heads, one more may still change the result"))


def _is_idle(variable: Term, values: Sequence[Value]) -> bool:
    """Whatever the other variables are, the values are the same as with this one at 0."""
    at_zero = Substitution({variable: 0})
    return not is_possible(any_of(unequal(value, at_zero(value)) for value in values))


def _too_many() -> GaveUpError:
    return GaveUpError(tr("the coins can fall in more than {most:,} ways that differ", most=MAX_BRANCHES))
