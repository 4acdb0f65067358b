"""Maximising rules, on a game of one move: put tokens in three pots."""

from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from cardproof.plugin import COUNT, Choice, Decision, Given, Range, Rulebook, RuleSet, StepGraph, always, least, total
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.grounding import Grounding, ReplayError
from cardproof.solver.ground.setting import Setting
from cardproof.solver.terms.logic import all_of
from cardproof.solver.terms.rewriting import Substitution

POTS = "abc"
purse = Given("purse", COUNT, (), lambda n: f"the purse holds {n}")
put = Choice("put", COUNT, ("pot",), "put", "The tokens put in the pot.")


def tokens(play):
    return [put(play, pot)["n"] for pot in POTS]


def ground(in_purse, is_allowed, worth, sort=COUNT):
    rules = Rulebook("test")

    @rules.maximises("most", put)
    def most_worth(play, pot):
        """The pots are worth as much as they can be."""
        return always(worth(pot, put(play, pot)["n"]))

    @rules.restricts("limit", put)
    def limit(play, pot):
        """Not every way to fill them is allowed."""
        return always(is_allowed(tokens(play), purse(play)))

    decisions = [Decision(put, (pot,), "me", ("n",), ("put", pot), sorts={"n": sort}) for pot in POTS]
    board = SimpleNamespace(givens={(purse, ()): in_purse}, decisions=decisions)
    rule_set = RuleSet("test", rules, steps=StepGraph([("put", "end")]), says="")
    return Grounding(Setting(rule_set, board, "me", lambda play: True, lambda play, decisions: ()))


def affordable(amounts, held):
    return total(amounts) <= held


@pytest.mark.parametrize("seed", range(12))
def test_the_legal_moves_are_the_best_allowed_ones_whatever_the_unknown_is(seed):
    random = Random(seed)
    costs = [random.randint(1, 3) for _ in POTS]
    worths = {pot: random.randint(-2, 3) for pot in POTS}

    def is_allowed(amounts, held):
        return total(cost * n for cost, n in zip(costs, amounts, strict=True)) <= held

    def worth(pot, n):
        return worths[pot] * least(n, 2)

    grounding = ground(Range(0, 6), is_allowed, worth, Range(0, 3))
    variables = [purse(grounding.play), *tokens(grounding.play)]
    for held in range(7):
        allowed = [move for move in product(range(4), repeat=3) if is_allowed(move, held)]
        scores = {move: sum(map(worth, POTS, move)) for move in allowed}
        for move in allowed:
            values = dict(zip(variables, (held, *move), strict=True))
            is_legal = Substitution(values)(all_of(grounding.legal))
            assert is_legal is (scores[move] == max(scores.values()))


def test_replay_refuses_a_move_that_is_allowed_but_falls_short():
    grounding = ground(1_000_000, affordable, lambda pot, n: n)
    first, *others = tokens(grounding.play)
    assert tokens(grounding.replay({first: 1_000_000} | dict.fromkeys(others, 0))) == [1_000_000, 0, 0]
    with pytest.raises(ReplayError, match="breaks rule most"):
        grounding.replay({first: 999_999} | dict.fromkeys(others, 0))


@pytest.mark.parametrize(
    ("in_purse", "is_allowed", "said"),
    [(COUNT, affordable, "wide unknown"), (1, lambda amounts, held: True, "do not bound")],
)
def test_a_maximum_with_no_end_is_given_up_on(in_purse, is_allowed, said):
    with pytest.raises(GaveUpError, match=said):
        ground(in_purse, is_allowed, lambda pot, n: n)
