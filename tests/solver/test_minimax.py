"""Random games of up to five turns, in which moves can be illegal or lead nowhere, against plain enumeration."""

import random
from itertools import product

import pytest

from cardproof.solver import duel
from cardproof.solver.logic import if_, total
from cardproof.solver.problem import Problem, Turn, UnboundedError
from cardproof.solver.rewriting import conjuncts
from cardproof.solver.search import solve
from cardproof.solver.sorts import Range


def random_game(rng, length):
    def form():
        weights = [rng.randint(-2, 2) for _ in range(length)]
        return lambda moves: total(weight * move for weight, move in zip(weights, moves, strict=True))

    a, b, c, d, e, f = (form() for _ in range(6))
    return (
        lambda moves: [a(moves) <= 3, b(moves) != 1],
        lambda moves: [c(moves) >= -3],
        lambda moves: (if_(d(moves) > 0, 1, e(moves)), f(moves)),
    )


def value(plays, askers, depth=0):
    if depth == len(askers):
        return plays[0][1]
    moves = {play[depth] for play, _ in plays}
    values = (value([each for each in plays if each[0][depth] == move], askers, depth + 1) for move in moves)
    return (max if askers[depth] else min)(values)


@pytest.mark.parametrize("by_quantifiers", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_the_guaranteed_value_is_that_of_the_game_tree(seed, by_quantifiers, monkeypatch):
    if by_quantifiers:
        monkeypatch.setattr(duel, "MOST_TRIES", 0)
        monkeypatch.setattr(duel, "WIDE", 0)
    rng = random.Random(seed)
    askers = [rng.random() < 0.5 for _ in range(rng.randint(2, 5))]
    legal, required, goals = random_game(rng, len(askers))
    plays = [(p, (all(required(p)), goals(p))) for p in product(range(3), repeat=len(askers)) if all(legal(p))]
    is_met, best = value(plays, askers)

    moves = [Range(0, 2).fresh(turn)[1] for turn in range(len(askers))]
    turns = tuple(Turn((move,), mine) for move, mine in zip(moves, askers, strict=True))
    found = solve(Problem(turns, tuple(conjuncts(legal(moves))), tuple(conjuncts(required(moves))), goals(moves)))
    if is_met:
        assert (tuple(found[move] for move in moves), (True, best)) in plays
    else:
        assert found is None


def test_a_goal_is_unbounded_only_if_the_opponent_cannot_cap_it():
    mine, theirs = Range(0).fresh(0)[1], Range(0, 1).fresh(1)[1]
    turns = (Turn((mine,), True), Turn((theirs,), False))
    assert solve(Problem(turns, (), (), (if_(theirs == 1, if_(mine > 500, 7, 0), mine),))) == {mine: 501, theirs: 1}
    with pytest.raises(UnboundedError):
        solve(Problem(turns, (), (), (if_(theirs == 1, mine - 9, mine),)))
