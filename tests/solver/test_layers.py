"""Backward induction in layers, held to a plain player, to alpha-beta and to Z3."""

import gc
import os
import random
from fractions import Fraction
from itertools import islice, product
from math import comb

import numpy as np
import pytest

import cardproof
from cardproof.plugin import COUNT, FLAG, Range, all_of, count
from cardproof.solver.analyses.blame import why_illegal
from cardproof.solver.analyses.odds import odds
from cardproof.solver.compiled.layers import merging, program
from cardproof.solver.compiled.layers.frontier import Regrouping
from cardproof.solver.compiled.layers.graph import Layer
from cardproof.solver.compiled.layers.rows import in_full, table
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import pin, throughout
from cardproof.solver.rules.course import comes_up
from cardproof.solver.rules.facts import Visit
from cardproof.solver.search.leading import Lead
from cardproof.solver.search.solve import ALPHA_BETA, LAYERS, recording_routes
from cardproof.solver.search.stepwise import Stepwise
from cardproof.solver.search.tuning import Tuning, tuned
from cardproof.solver.terms.rewriting import Evaluation
from tests.solver.flows import RandomFlow
from tests.solver.test_emitter import random_terms
from tests.solver.test_flows import by_alpha_beta, holds_to_the_interpreter
from tests.solver.turns import FOE, ME, RandomTurn

SEEDS = int(os.environ.get("CARDPROOF_SEEDS", "20"))
PAUSING = Tuning(moves_to_first_pause=0)


@pytest.fixture(autouse=True)
def _as_if_large(monkeypatch):
    monkeypatch.setattr(merging, "MIN_TO_PROJECT", 5)
    monkeypatch.setattr(program, "CHUNK", 64)


def cards_played(turn, play):
    acts = (options["it"] for (it, at), options in play.choices.items() if it is turn.act and comes_up(play, at))
    return [turn.cards[each - 1] for each in acts if each]


def to_win(turn):
    return lambda play: ([], [count([turn.wins(play)])])


def turn_with(attack, **sizes):
    turns = (RandomTurn(seed, **sizes) for seed in range(100))
    turn = next(each for each in turns if each.cost.get(attack) == 0)
    return turn, pin("", (turn.attack, (Visit("declare", 0),)), {"it": turn.attacks.index(attack)}, 0)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_program_gives_what_plain_evaluation_does(seed):
    drawn = random.Random(seed)
    variables = [sort.fresh(level)[1] for level, sort in enumerate([COUNT, Range(-1, 3), FLAG, Range(0, 2)])]
    numbers, flags = random_terms(drawn, [*variables[:2], variables[3]], [variables[2]])
    rows = list(product((0, 2, drawn.choice((3, 170))), range(-1, 4), (False, True), range(3)))
    positions = table(len(rows), dict(zip(variables, map(np.array, zip(*rows, strict=True)), strict=True)))
    expected = [list(map(Evaluation(dict(zip(variables, row, strict=True))).plain, numbers + flags)) for row in rows]
    for terms in (numbers + flags, list(map(Regrouping(), numbers + flags))):
        columns = program.Program(set(variables), terms)(positions)
        assert np.array([in_full(each, len(rows)) for each in columns]).T.tolist() == expected


@pytest.mark.parametrize("seed", range(SEEDS // 4))
def test_rows_are_merged_just_where_they_are_equal(seed):
    drawn, keys = np.random.default_rng(seed), [Range(None).fresh(0)[1] for _ in range(6)]

    def column(size):
        return drawn.choice([-(2**20), 7, 2**20], size) if drawn.random() < 0.8 else np.array(5)

    def listed(rows, keys=keys):
        return list(zip(*(in_full(rows.column(key), rows.size).tolist() for key in keys), strict=True))

    def moved(rows, changed):
        changes = {key: column(9) for key in changed}
        return rows.taken(drawn.integers(rows.size, size=200)).plus(changes, drawn.integers(9, size=200))

    distinct = table(30, {key: column(30) for key in keys})
    for lap in range(3):
        pieces = [moved(distinct, keys[lap + n : lap + n + 2]) for n in (0, 1)]
        distinct, places = merging.merged(keys, pieces)
        assert listed(distinct.taken(places)) == listed(pieces[0]) + listed(pieces[1])
        assert len(set(listed(distinct))) == distinct.size
    few, which = merging.projected(keys[1:3], rows := moved(distinct, keys[:2]))
    assert listed(few.taken(which), keys[1:3]) == listed(rows, keys[1:3])
    assert few.size < rows.size


@pytest.mark.parametrize("seed", range(SEEDS))
def test_nested_loops_and_two_sides_give_the_line_of_a_plain_interpreter(seed):
    with tuned(Tuning(forced=LAYERS, moves_to_first_pause=20 * (seed % 3))):
        assert holds_to_the_interpreter(by_alpha_beta, RandomFlow(seed, laps=3))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_line_is_the_shortest_of_the_best(seed):
    turn = RandomTurn(seed, cards=4, waits=seed % 4 == 0, asker=FOE if seed % 3 == 0 else ME)
    searches = [(lambda play: ([], turn.goals(play)), {}), (to_win(turn), {"to_win": True})]
    for (aims, how), is_cooperative in product(searches, (False, True)):
        with tuned(PAUSING), recording_routes() as route:
            line = Stepwise(turn.setting()).best_line(aims, is_cooperative=is_cooperative)
        found = line and (*aims(line.play)[1], len(cards_played(turn, line.play)))
        assert found == turn.best(**how, is_cooperative=is_cooperative)
        assert route == [LAYERS] or not line


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_odds_are_those_of_a_plain_player(seed):
    turn = RandomTurn(seed, cards=4, asker=FOE if seed % 3 == 0 else ME)
    with tuned(PAUSING):
        assert Stepwise(turn.setting()).odds(turn.wins) == turn.chance()


@pytest.mark.parametrize("seed", range(SEEDS // 4))
def test_the_odds_are_those_of_z3(seed):
    turn = RandomTurn(seed, foes=2, cards=1)
    grounding = Grounding(turn.setting())
    expected = odds(grounding.problem(), turn.wins(grounding.play))
    assert Stepwise(turn.setting()).odds(turn.wins) == (expected and expected.chance)


def test_sixty_coins_are_counted_by_their_heads():
    turn, strikes = turn_with("strike", cards=1, coins=60, counters=60)
    passes = pin("", (turn.act, (Visit("hub", 1),)), {}, 0)
    chance = Stepwise(turn.setting([passes, strikes])).odds(lambda play: turn.left(play, 0) == 0)
    assert chance == Fraction(sum(comb(60, heads) for heads in range(turn.health[0] - 1, 61)), 2**60)


def test_given_coins_are_a_condition_on_the_odds():
    turn, flurries = turn_with("flurry", cards=1, counters=9)
    pins = [pin("", (turn.act, (Visit("hub", 1),)), {}, 0), flurries]
    one_is_given = throughout("", {"flurry": lambda play: turn.picks["flurry"](play)["heads"] >= 1})

    def chances(pins):
        return [
            Stepwise(turn.setting(pins)).odds(lambda it, n=n: turn.left(it, 0) == turn.health[0] - n) for n in range(4)
        ]

    assert turn.health[0] > 3
    assert [8 * each for each in chances(pins)] == [4, 2, 1, 1]
    assert [4 * each for each in chances([*pins, one_is_given])] == [0, 2, 1, 1]


@pytest.mark.parametrize("seed", range(SEEDS // 2))
def test_alpha_beta_agrees_on_the_values_and_on_what_is_open(seed):
    turn = RandomTurn(seed)
    pins = [pin("", (turn.act, (Visit("hub", 1),)), {"it": 1}, 0)] * (seed % 2)

    def found():
        search = Stepwise(turn.setting(pins), turn.goals)
        line = search.best_line(lambda play: ([], turn.goals(play)))
        return line and line.values, search.settled(lambda play: ())

    in_layers = found()
    with tuned(Tuning(forbidden=(LAYERS,))):
        assert found() == in_layers


def test_a_goal_at_its_bound_ends_the_search_and_rests_on_no_play_that_is_cut_off():
    turn = RandomTurn(1, foes=6, cards=14, waits=True)
    search = Stepwise(turn.setting())
    with tuned(Tuning(max_layered_moves=100_000)):
        line = search.best_line(lambda play: ([], [count([turn.left(play, 1) == 0])]))
        assert (line.values, search.looked.has_cut_off) == ((1,), False)
        with pytest.raises(GaveUpError, match="more than 100,000 moves"):
            search.best_line(lambda play: ([], [1, *turn.goals(play)]), lead := Lead(is_wanted=True))
    assert lead.look().is_guaranteed


def test_a_value_short_of_its_bound_rests_on_every_play():
    turn = RandomTurn(1, waits=True)
    search = Stepwise(turn.setting(), watch=lambda play: [turn.left(play, 0) == 0, turn.left(play, 0) > 99])
    search.best_line(lambda play: ([], turn.goals(play)))
    assert search.looked == (True, [True, False])


def test_a_goal_that_the_model_cannot_raise_still_rests_on_every_play():
    turn = RandomTurn(1)
    search = Stepwise(turn.setting(), watch=lambda play: [turn.left(play, 0) == 0])
    line = search.best_line(lambda play: ([], [0]))
    assert (turn.left(line.play, 0) > 0, search.looked.seen) == (True, [True])


@pytest.mark.parametrize("seed", range(SEEDS // 4))
def test_other_turns_are_no_better_and_are_neither_reordered_nor_padded(seed):
    turn = RandomTurn(seed, cards=4, foes=4)
    line = Stepwise(turn.setting()).best_line(lambda play: ([], [1, *turn.goals(play)]))
    rivals = list(islice(line.other_turns(2), 5))
    plays = [line.play, *(each.play() for each in rivals)]
    values = [tuple(turn.goals(each)) for each in plays]
    assert len(rivals) > 1
    assert values == sorted(values, reverse=True) == [each.values[1:] for each in (line, *rivals)]

    def deeds(play):
        return {each.step for each in play.course.path()} - {"promote"}

    pairs = [(a, b) for a in range(len(plays)) for b in range(a) if values[a] == values[b]]
    assert all_of(not deeds(plays[a]) >= deeds(plays[b]) for a, b in pairs)


def test_other_turns_are_exact_though_the_best_was_found_early():
    turn = RandomTurn(1, cards=4)

    def values(tuning):
        with tuned(tuning):
            line = Stepwise(turn.setting()).best_line(lambda play: ([], [1, count([turn.left(play, 1) == 0])]))
            return [(each.values, each.choices) for each in islice(line.other_turns(1), 4)]

    assert values(PAUSING) == values(Tuning(moves_to_first_pause=10**9)) != []


def test_the_layers_are_freed_without_the_garbage_collector():
    turn = RandomTurn(1)
    search = Stepwise(turn.setting())
    gc.collect()
    gc.disable()
    try:
        search.best_line(lambda play: ([], turn.goals(play)))
        assert not any(type(each) is Layer for each in gc.get_objects())
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "ask", [{"best": ['max knocked_out["Wall"]', 'max hp["Wall"]']}, {"prove": 'remaining["Wall"] < 30'}]
)
def test_unknowns_are_set_as_z3_sets_them(ask):
    question = {
        "game": "pokemon",
        "turn": True,
        "attacker": {"active": {"hp": 60, "retreat": 0}, "bench": [{"hp": 50}]},
        "defender": {"active": {"name": "Wall", "hp": "10..90", "conditions": ["poisoned"]}, "bench": [{"hp": 50}]},
        "ask": ask,
    }
    answer = cardproof.ask(question)
    with tuned(Tuning(forbidden=(ALPHA_BETA,))):
        other = cardproof.ask(question)
    assert (answer.route, answer.status, answer.unknowns) == ([LAYERS], other.status, other.unknowns)
    assert answer.unknowns


def test_an_illegal_choice_in_a_long_turn_names_the_restriction_that_it_breaks():
    turn = RandomTurn(1, cards=8)
    twice = [pin(lap, (turn.act, (Visit("hub", lap),)), {"it": 1}, 0) for lap in (1, 2)]
    reasons, at_fault = why_illegal(turn.setting(twice))
    assert (reasons.minimal, at_fault) == (False, twice)
    assert [each.subject for each in reasons.members if each not in twice] == [turn.act]
