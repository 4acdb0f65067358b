"""The search, against plain enumeration of random games."""

from dataclasses import replace
from itertools import count, product
from operator import ge

import pytest

from cardproof.solver.analyses.pareto import pareto_front
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.problem import Ply, Problem, UnboundedError
from cardproof.solver.search.anytime import UnfinishedError, solve_in_time
from cardproof.solver.search.solve import solve
from cardproof.solver.search.tuning import Tuning, tuned
from cardproof.solver.smt.z3_adapter import Solver
from cardproof.solver.terms.logic import if_
from cardproof.solver.terms.sorts import Range
from tests.solver.games import random_game, with_bad_hints


def in_order(is_met, goals):
    return is_met, goals


def assert_is_best(game, found):
    is_met, best = game.value(in_order)
    assert (game.plays[game.moves_in(found)] == (True, best)) if is_met else found is None


@pytest.mark.parametrize("by_quantifiers", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_the_guaranteed_value_is_that_of_the_game_tree(seed, by_quantifiers):
    game = random_game(seed)
    with tuned(Tuning(max_counterexamples=0, wide_range=0) if by_quantifiers else Tuning()):
        assert_is_best(game, solve(game.problem))


@pytest.mark.parametrize("seed", range(120))
def test_bad_policies_guesses_and_keys_change_no_answer(seed):
    game = random_game(seed)
    assert_is_best(game, solve(with_bad_hints(game.problem, seed)))
    alone = game.problem.cooperative()
    assert solve(with_bad_hints(alone, seed)) == solve(alone)


@pytest.mark.parametrize("seed", range(40))
def test_the_front_has_what_can_be_guaranteed_and_not_bettered(seed):
    game = random_game(seed)
    assured = [
        floors
        for floors in product(*map(set, zip(*(goals for _, goals in game.plays.values()), strict=True)))
        if game.value(lambda is_met, goals, floors=floors: is_met and all(map(ge, goals, floors)))
    ]
    front = {each for each in assured if not any(other != each and all(map(ge, other, each)) for other in assured)}
    assert sorted(point.values for point in pareto_front(game.problem)) == sorted(front)


@pytest.mark.parametrize("has_hints", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_wherever_time_runs_out_the_optimum_lies_between_the_line_and_the_ceiling(seed, has_hints, monkeypatch):
    game, check = random_game(seed), Solver._check
    problem = replace(with_bad_hints(game.problem, seed) if has_hints else game.problem, required=())
    best = game.value(lambda _, goals: goals)
    for last in (0, 1, 2, 3, 5, 8, 13, 21, 34):

        def giving_up_once(*args, checks=count(), last=last, **options):  # noqa: B008
            if next(checks) == last:
                raise GaveUpError("the time limit ran out")
            return check(*args, **options)

        monkeypatch.setattr(Solver, "_check", giving_up_once)
        try:
            line, ceiling = solve_in_time(problem), best
        except UnfinishedError as error:
            line, ceiling = error.line, tuple(error.ceiling)
        assert best <= ceiling
        if line:
            moves = game.moves_in(line)
            assert (
                game.plays[moves][1] <= game.value(lambda _, goals: goals, moves[: problem.plies[0].is_asker]) <= best
            )


def test_a_goal_is_unbounded_only_if_the_opponent_cannot_cap_it():
    mine, theirs = Range(0).fresh(0)[1], Range(0, 1).fresh(1)[1]
    plies = (Ply((mine,), True), Ply((theirs,), False))
    assert solve(Problem(plies, (), (), (if_(theirs == 1, if_(mine > 500, 7, 0), mine),))) == {mine: 501, theirs: 1}
    with pytest.raises(UnboundedError):
        solve(Problem(plies, (), (), (if_(theirs == 1, mine - 9, mine),)))
