"""Every route of the search, against plain enumeration. CARDPROOF_SEEDS=1000 makes it a long run."""

import os
from dataclasses import replace

import pytest

from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.search.solve import recording_routes, solve
from cardproof.solver.search.tuning import Tuning, tuned
from cardproof.solver.terms.logic import count, total
from cardproof.solver.terms.rewriting import Evaluation
from cardproof.solver.terms.sorts import Range
from tests.solver.fights import random_fights
from tests.solver.tunings import AT_ANY_SIZE, MINIMAX_ALONE, NAMES, forcing

SEEDS = range(max(20, int(os.environ.get("CARDPROOF_SEEDS", "0"))))
EVERY_RANGE_IS_WIDE = {"wide_range": 0, "max_counterexamples": 0, "max_first_moves": 0}


def solved(problem, tuning):
    with tuned(tuning), recording_routes() as route:
        line = solve(problem)
    return line, route


@pytest.mark.parametrize(
    ("name", "tuning"),
    [
        *(pytest.param(name, forcing(name), id=name) for name in NAMES),
        pytest.param("minimax", MINIMAX_ALONE, id="minimax alone"),
        pytest.param("minimax", forcing("minimax", **EVERY_RANGE_IS_WIDE), id="minimax by quantifiers"),
        pytest.param("pairing", forcing("pairing", **EVERY_RANGE_IS_WIDE), id="pairing that stalls"),
    ],
)
def test_each_route_finds_the_line_that_enumeration_does_ties_included(name, tuning):
    times_taken = 0
    for seed in SEEDS:
        problem, best = random_fights(seed)
        line, route = solved(problem, tuning)
        assert line == best, f"seed {seed}, by {route}"
        times_taken += name in route
    assert times_taken >= len(SEEDS) // 10


@pytest.mark.parametrize("seed", SEEDS)
def test_leaving_ties_open_changes_no_value_and_records_no_route(seed):
    problem, best = random_fights(seed)
    line, route = solved(replace(problem, break_ties=False), AT_ANY_SIZE)
    assert (line is None, route) == (best is None, [])
    if best is not None:
        assert list(map(Evaluation(line).number, problem.goals)) == list(map(Evaluation(best).number, problem.goals))


def sharing_a_budget():
    """Sixteen parts that would each take 3, and may take 20 between them."""
    shares = tuple(Range(0, 3).fresh(1)[1] for _ in range(16))
    return Problem((Ply(shares, True),), (), (total(shares) <= 20,), (count(each == 3 for each in shares),))


def test_a_route_that_declines_leaves_the_problem_to_the_next_and_is_not_recorded():
    problem = sharing_a_budget()
    by_knapsack, route = solved(problem, Tuning())
    assert route == ["components", "thresholds", "optimise"]
    assert solved(problem, Tuning(max_knapsack_lines=0)) == (by_knapsack, ["optimise"])
    assert solved(problem, Tuning(max_knapsack_totals=0)) == (by_knapsack, ["optimise"])


def test_a_forbidden_route_is_not_taken():
    assert solved(sharing_a_budget(), Tuning(forbidden=("thresholds", "optimise")))[1] == ["minimax"]
    with pytest.raises(LookupError, match="forbidden"):
        solved(sharing_a_budget(), Tuning(forbidden=tuple(NAMES)))
