"""Parts that share one sum, against plain enumeration."""

import random
from itertools import product

import pytest

from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.search.route import DECLINED
from cardproof.solver.search.solve import solve
from cardproof.solver.search.thresholds import knapsack
from cardproof.solver.terms.logic import if_, total
from cardproof.solver.terms.rewriting import Evaluation
from cardproof.solver.terms.sorts import Range


def numbers(how_many, low, high):
    return tuple(Range(low, high).fresh(1)[1] for _ in range(how_many))


@pytest.mark.parametrize("seed", range(40))
def test_the_line_is_the_best_within_the_sum_ties_included(seed):
    rng, variables = random.Random(seed), numbers(5, -1, 2)

    def some_sum():
        steps = (if_(each > rng.randint(-1, 1), rng.randint(-3, 3), 0) for each in variables)
        return total(steps) + total(rng.randint(-1, 1) * each for each in variables)

    first, second, preference, excess = (some_sum() for _ in range(4))
    excess += rng.randint(0, 12)
    legal = variables[0] != variables[1]
    problem = Problem((Ply(variables, True, (preference,)),), (legal,), goals=(first, second))

    def rank(line):
        return [*map(Evaluation(line).number, (first, second, preference)), *(-value for value in line.values())]

    lines = (dict(zip(variables, values, strict=True)) for values in product(range(-1, 3), repeat=5))
    within = (line for line in lines if Evaluation(line).plain(legal & (excess <= 0)))
    assert knapsack.best_within(problem, excess, solve) == max(within, key=rank, default=None)


def test_numbers_too_fine_to_list_are_left_to_one_solver():
    variables = numbers(16, 0, 10**6)
    goal = total(weight * each for weight, each in enumerate(variables, 1))
    excess, plies = total(variables) - 1_500_000, (Ply(variables, True),)
    assert knapsack.best_within(Problem(plies, (), goals=(goal,)), excess, solve) is DECLINED
    line = solve(Problem(plies, (), (excess <= 0,), (goal,)))
    assert [line[each] for each in variables] == [*[0] * 14, 500_000, 10**6]
