"""Conditions that Python computes, and the second games that such a condition may play."""

from itertools import product

import pytest

from cardproof.plugin import COUNT, FLAG, GaveUpError, Given, Range, if_, not_
from cardproof.plugin.searching import Sequel, Substitution, computed, is_cut_off
from cardproof.solver.compiled.emitter import compiled
from cardproof.solver.smt import z3_adapter
from cardproof.solver.smt.z3_adapter import RememberingSolver, Solver, is_possible, solving
from cardproof.solver.terms.logic import exists
from tests.solver import flows
from tests.solver.flows import PILES, RandomFlow
from tests.solver.test_flows import SEEDS, by_alpha_beta, by_z3, holds_to_the_interpreter


def is_prime(number):
    return number > 1 and all(number % each for each in range(2, number))


def test_a_computed_condition_folds_once_its_arguments_are_known():
    number, _ = COUNT.fresh(0)
    condition = computed(is_prime, [number + 1])
    assert computed(is_prime, [7]) is True
    assert [Substitution({number: each})(condition) for each in (6, 7)] == [True, False]
    assert [compiled([number], [condition])((each,)) for each in (6, 7)] == [(True,), (False,)]


@pytest.mark.parametrize("kind", [Solver, RememberingSolver])
def test_z3_finds_just_the_values_for_which_the_function_holds(kind):
    number, _ = Range(0, 20).fresh(0)
    found = []
    with solving([number], [number != 2], kind) as solver:
        while solution := solver.find(computed(is_prime, [number])):
            found.append(solution[number])
            solver.assume([number != solution[number]])
        assert solver.possible(not_(computed(is_prime, [number])))
    assert sorted(found) == [3, 5, 7, 11, 13, 17, 19]


def test_a_core_allows_for_the_function():
    (number, _), (narrow, _), (idle, _) = Range(20, 30).fresh(0), FLAG.fresh(0), FLAG.fresh(0)
    constraints = [computed(is_prime, [number]), not_(narrow) | ((number > 23) & (number < 29))]
    with solving([number, narrow, idle], constraints) as solver:
        assert solver.core({narrow: False, idle: True}) is None
        assert solver.core({narrow: True, idle: True}) == {narrow}


def test_z3_gives_up_where_there_is_no_end_of_arguments_to_try(monkeypatch):
    monkeypatch.setattr(z3_adapter, "MAX_REFINEMENTS", 5)
    with pytest.raises(GaveUpError, match="from 5 positions"):
        is_possible(computed(lambda number: False, [COUNT.fresh(0)[0]]))


def test_the_quantifier_engine_declines_a_computed_condition():
    number, _ = COUNT.fresh(0)
    with pytest.raises(GaveUpError, match="so wide a range"):
        is_possible(exists([number], computed(is_prime, [number])))


def with_a_computed_goal(seed, laps):
    game = RandomFlow(seed, laps)
    own = game.goals
    game.goals = lambda p, q, banked: [if_(computed(is_prime, [p + 2 * q]), 1, 0), *own(p, q, banked)]
    return game


@pytest.mark.parametrize(("route", "seeds"), [(by_alpha_beta, SEEDS // 3), (by_z3, SEEDS // 15)])
def test_a_computed_goal_is_played_for_as_a_plain_interpreter_does(route, seeds):
    assert all(holds_to_the_interpreter(route, with_a_computed_goal(seed, laps=2)) for seed in range(seeds))


first_pile = Given("first_pile", Range(0, 3), ("pile",), str)
unread = Given("unread", FLAG, (), str)


def sequel_of(game, **options):
    """The same game, with its piles as unknowns."""
    game.board.givens = {(first_pile, (each,)): Range(0, 3) for each in PILES} | {(unread, ()): FLAG}
    game.is_required = lambda p, q: p > q
    setting = game.setting()
    return Sequel(setting.rules, setting.board, game.asker, lambda play: game.aims(play)[0][0], **options)


@pytest.fixture
def piles_are_givens(monkeypatch):
    monkeypatch.setitem(vars(flows.pile), "starts", first_pile)


@pytest.mark.usefixtures("piles_are_givens")
@pytest.mark.parametrize("seed", range(SEEDS // 5))
def test_one_sequel_tells_of_every_start_what_a_plain_interpreter_does(seed):
    game = RandomFlow(seed, laps=2)
    sequel = sequel_of(game)
    assert sequel.reads == [(first_pile, (each,)) for each in PILES]
    for start in product(range(4), repeat=2):
        game.board.piles = dict(zip(PILES, start, strict=True))
        assert sequel.is_won(start) == bool((best := game.best()) and best[0][0])


@pytest.mark.usefixtures("piles_are_givens")
def test_a_sequel_has_seen_only_what_came_up_in_the_starts_that_were_searched():
    def began_full(play):
        return first_pile(play, "p") == 3

    sequel = sequel_of(RandomFlow(0, laps=2), watched=[began_full])
    assert not sequel.has_seen(is_cut_off)
    sequel.is_won((1, 1))
    assert not sequel.has_seen(began_full)
    sequel.is_won((3, 1))
    assert sequel.has_seen(began_full)


@pytest.mark.usefixtures("piles_are_givens")
def test_a_sequel_gives_up_past_its_budget():
    with pytest.raises(GaveUpError, match="too many plays"):
        sequel_of(RandomFlow(0, laps=2), max_moves=0).is_won((1, 1))
