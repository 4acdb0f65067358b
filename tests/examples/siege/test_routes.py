"""Alpha-beta over compiled steps, held to Z3 over the unrolled ones."""

import os
import random

import pytest

import cardproof
from cardproof.solver.compiled import alpha_beta
from cardproof.solver.search.tuning import Tuning, tuned
from tests.examples.siege.brute_force import REVISION, random_board

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "12")))
SIEGE = {"game": "siege", "troops": 4, "gate": 6, "oil": 1}


def by_z3(question):
    with tuned(Tuning(forbidden=("alpha-beta",))):
        return cardproof.ask(question)


def gist(answer):
    return answer.status, answer.values, answer.choices, answer.outcome, answer.trace, answer.warnings


@pytest.fixture
def revised(saved):
    return lambda change: str(saved(f"{{game: siege, name: house, says: House., base: second, {change}}}"))


@pytest.mark.parametrize("seed", SEEDS)
def test_both_routes_give_the_same_answer(seed, saved):
    drawn = random.Random(f"routes {seed}")
    question = random_board(drawn, 4) | {
        "rules": drawn.choice(["first", "second", str(saved(REVISION))]),
        "as": drawn.choice(["raider", "keeper"]),
        "ask": drawn.choice(
            ["best", {"best": ["max falls", "min troops_left"]}, {"best": ["max troops_left - gate_left"]}]
        ),
        "require": drawn.choice([[], [], ["gate_left < gate"]]),
        "choices": drawn.choice([{}, {"wave": {1: {"ram": 1}}}, {"defence": {1: {"pour": False}}}]),
    }
    answer, other = cardproof.ask(question), by_z3(question)
    assert gist(answer) == gist(other)
    assert (answer.route == ["alpha-beta"], "alpha-beta" in other.route) == (answer.status == "optimal", False)


def test_a_board_is_known_once_its_unknowns_are_set():
    assert "alpha-beta" not in cardproof.ask({**SIEGE, "troops": 2, "oil": "0..1"}).route
    assert cardproof.ask({**SIEGE, "oil": "0..1", "unknowns": {"oil": 1}}).route == ["alpha-beta"]


def test_a_conflict_that_the_best_line_avoids_still_leaves_the_answer_undecided(revised):
    rules = revised("""add: [{id: x, says: X., decides: blow, when: 'wave["shields"] == 3', value: 0}]""")
    assert cardproof.ask({**SIEGE, "rules": rules}).status == "undecided"
    out_of_reach = cardproof.ask({**SIEGE, "troops": 3, "rules": rules})
    assert (out_of_reach.status, out_of_reach.route) == ("optimal", ["alpha-beta"])


def test_a_rule_reads_its_usual_value_at_each_lap(revised):
    twice = revised("add: [{id: x, says: X., adds: blow, value: usual}]")
    answer = cardproof.ask({**SIEGE, "gate": 20, "oil": 0, "rules": twice})
    plain = cardproof.ask({**SIEGE, "gate": 20, "oil": 0, "rules": "second"})
    assert gist(answer) == gist(by_z3({**SIEGE, "gate": 20, "oil": 0, "rules": twice}))
    assert 20 - answer.outcome.gate_left == 2 * (20 - plain.outcome.gate_left) > 0


def test_a_value_that_rests_on_a_play_that_is_cut_off_is_provisional(revised):
    question = {**SIEGE, "troops": 2, "gate": 20, "rules": revised("remove: [3]")}
    answer, other = cardproof.ask(question), by_z3(question)
    assert (answer.route, answer.provisional, other.provisional) == (["alpha-beta"], True, True)
    assert gist(answer) == gist(other)


def test_a_full_table_changes_no_answer(monkeypatch):
    question = {**SIEGE, "troops": 7, "gate": 11, "masons": 1}
    expected = gist(cardproof.ask(question))
    monkeypatch.setattr(alpha_beta, "MAX_WORDS", 300)
    assert gist(cardproof.ask(question)) == expected


def test_a_search_that_cannot_finish_gives_up():
    endless = {**SIEGE, "troops": 10_000, "gate": 10_000, "oil": 50}
    assert cardproof.ask(endless, timeout=0.5).status == "unknown"


@pytest.mark.parametrize("side", ["raider", "keeper"])
def test_both_routes_list_the_same_runners_up(side):
    question = {"game": "siege", "troops": 2, "gate": 3, "oil": 1, "as": side, "top": 10}
    listed = cardproof.ask(question).alternatives
    with tuned(Tuning(forbidden=("alpha-beta",))):
        assert cardproof.ask(question).alternatives == listed
    assert len(listed) > 1


@pytest.mark.parametrize(
    "more",
    [
        {"ask": {"can": "falls"}},
        {"ask": {"prove": "gate_left < gate"}},
        {"ask": {"odds": "falls"}},
        {"ask": {"odds": "falls"}, "require": ["gate > 9"]},
        {"ask": {"pareto": ["min gate_left", "max troops_left"]}},
        {"ask": "resolve", "troops": 1, "oil": 0},
        {"require": ["falls"]},
        {"choices": {"wave": {1: {"ram": 3}}}},
    ],
    ids=str,
)
def test_each_verb_has_the_same_answer_in_layers(more):
    question = {**SIEGE, "troops": 2, "gate": 4, **more}
    with tuned(Tuning(forced="layers")):
        answer = cardproof.ask(question)
    assert answer == by_z3(question)
    assert "layers" in answer.route or answer.status in ("illegal", "impossible")


def test_in_layers_a_board_that_is_long_to_unroll_has_its_reasons_unpared():
    with tuned(Tuning(forced="layers", max_cooperative_moves=0)):
        answer = cardproof.ask({**SIEGE, "troops": 16, "gate": 33, "ask": {"can": "falls"}})
    assert (answer.status, answer.route) == ("impossible", ["layers"])
    assert {"6", "8"} <= {each.rule for each in answer.because}
    assert "some may be idle" in answer.warnings[-1]
