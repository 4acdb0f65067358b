"""The clock here counts work, as in `test_time_limits`."""

import json
from itertools import count

import pytest

import cardproof
from benchmarks.abilities import board
from benchmarks.boards import open_blocks
from cardproof.cli.waiting import progress_line
from cardproof.queries.answering import asking
from cardproof.queries.answering.onlookers import looking_on
from cardproof.queries.answering.verbs import so_far
from cardproof.solver import deadline, watchdog
from cardproof.solver.compiled.alpha_beta import AlphaBeta
from cardproof.solver.search.tuning import Tuning, tuned

LORD = {"name": "Lord", "power": 2, "toughness": 2, "text": "Other creatures you control get +1/+1."}
QUESTIONS = {
    "open blocks": open_blocks(8, 0),
    "abilities": board(5, 0),
    "a reply to an open attack": board(4, 1) | {"as": "defender", "ask": "best"},
    "requirements": {
        "game": "mtg",
        "attackers": ["3/3 menace", "4/4 lure"],
        "blockers": ["1/1 blocks any"] * 3,
        "as": "defender",
    },
    "a given block that needs a bad attack": {
        "game": "mtg",
        "attackers": ["1/1 attacks any"],
        "blockers": ["5/5 blocks any"],
        "choices": {"blocks": {"B1": "A1"}},
    },
    "another game": {
        "game": "pokemon",
        "attacker": {"active": {"hp": 60}},
        "defender": {"active": {"hp": 60}, "bench": [{"hp": 30}, {"hp": 30}]},
        "attack": {"damage": 30, "after": [{"counters": 4, "to": "spread"}]},
        "ask": "best",
    },
}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(deadline, "monotonic", count(1).__next__)
    monkeypatch.setattr(asking, "SECONDS_TO_READ_ON", 10**9)
    monkeypatch.setattr(so_far, "SECONDS_FOR_A_MOVE", None)
    monkeypatch.setattr(watchdog, "SECONDS_BETWEEN_LOOKS", None)
    return deadline.monotonic


def at_once(question):
    return cardproof.ask(question, timeout=1e-9)


@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_with_no_time_at_all_there_is_a_whole_legal_play_without_values(question):
    answer = at_once(question).to_dict()
    found = answer["best_so_far"]
    assert (answer["status"], "values" in found) == ("unknown", False)
    replayed = cardproof.ask(question | {"ask": "resolve", "choices": found["choices"]}).to_dict()
    assert replayed["outcome"] == found["outcome"]


def test_a_board_with_unknowns_has_no_such_move():
    assert at_once({"game": "mtg", "attackers": ["1../1"]}).best_so_far is None


def test_the_first_attack_takes_what_is_free_and_keeps_the_rest_at_home():
    sides = {
        "attacker": {"battlefield": ["Bird 2/2 flying", {"name": "Bear", "power": 2, "toughness": 2, "value": 0}]},
        "defender": {"battlefield": ["Ogre 4/4"]},
    }
    assert at_once({"game": "mtg", **sides}).best_so_far.choices["attacks"] == {"Bird": "player", "Bear": None}


@pytest.mark.parametrize(("key", "snake"), [(None, "player"), ("hand", None), ("could_have", None)])
def test_the_first_attack_offers_no_trade_to_a_defender_who_may_have_a_trick(key, snake):
    trick = {"name": "Zap", "types": ["instant"], "cost": "{R}", "text": "~ deals 2 damage to any target."}
    sides = {
        "attacker": {"battlefield": ["Snake 1/1 deathtouch", "Bird 2/2 flying"]},
        "defender": {"battlefield": ["Ogre 4/4"], "mana": "{R}", **({key: [trick]} if key else {})},
    }
    assert at_once({"game": "mtg", **sides}).best_so_far.choices["attacks"] == {"Snake": snake, "Bird": "player"}


@pytest.mark.parametrize(("life", "blocked"), [(20, []), (5, ["Giant"])])
def test_the_first_block_gives_up_a_creature_only_to_stay_alive(life, blocked):
    question = {"game": "mtg", "attackers": ["Giant 5/5"], "blockers": ["Elf 1/1 blocks any"], "as": "defender"}
    assert at_once(question | {"defender": {"life": life}}).best_so_far.choices["blocks"] == {"Elf": blocked}


def test_in_compiled_steps_values_are_guaranteed_once_given_and_only_get_better(clock):
    question = board(3, 0) | {"ask": {"best": ['max 3 * (kill_value - loss_value) - life["defender"]']}}
    question["attacker"]["battlefield"][0] = LORD
    guaranteed = []
    with tuned(Tuning(max_unguided_moves=0, min_moves_to_scout=10)):
        start = clock()
        best = cardproof.ask(question, timeout=10**9).values
        work = clock() - start
        for seconds in range(work // 2, work, work // 12):
            if (found := cardproof.ask(question, timeout=seconds).best_so_far) and found.values:
                guaranteed.append((found.values, found.choices["attacks"]))
    assert guaranteed
    assert [values for values, _ in guaranteed] == sorted(values for values, _ in guaranteed)
    for values, attacks in (guaranteed[0], guaranteed[-1]):
        assert cardproof.ask(question | {"choices": {"attacks": attacks}}).values == values <= best


@pytest.mark.parametrize("seed", range(2))
def test_a_guide_and_a_scout_change_no_answer(seed):
    question = board(3, seed)
    question["defender"]["battlefield"][0] = LORD
    with tuned(Tuning(max_unguided_moves=10**9)):
        unguided = cardproof.ask(question)
    with tuned(Tuning(max_unguided_moves=5, min_moves_to_scout=2)):
        assert cardproof.ask(question) == unguided


@pytest.fixture
def ctrl_c(monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(AlphaBeta, "line", interrupted)


@pytest.mark.usefixtures("ctrl_c")
def test_ctrl_c_prints_the_move_so_far_and_exits_as_an_interrupt_does(run):
    question = {"game": "mtg", "attacker": {"battlefield": [LORD, "Bear 2/2"]}, "defender": {"battlefield": []}}
    result = run("ask", "-", "--json", stdin=json.dumps(question))
    [answer] = result.answers
    assert (result.code, answer["status"], result.err) == (130, "unknown", "")
    assert answer["best_so_far"]["choices"]["attacks"] == {"Lord": "player", "Bear": "player"}


@pytest.mark.usefixtures("ctrl_c")
def test_progress_tells_the_move_so_far_on_one_line():
    with looking_on() as onlooker, pytest.raises(KeyboardInterrupt):
        cardproof.ask({"game": "mtg", "attacker": {"battlefield": [LORD, "Bear 2/2"]}})
    assert progress_line(3, onlooker.search.move(), 200).endswith(
        "Lord is to attack the player; Bear is to attack the player"
    )
    assert len(progress_line(3, onlooker.search.move(), 40)) == 39


def test_the_budget_for_an_unguided_search_does_not_bind_what_follows_it():
    question = {
        "game": "mtg",
        "attacker": {"battlefield": [LORD, "Bear 2/2"]},
        "ask": {"best": ["min lethal"]},
        "top": 4,
    }
    for budget in range(1, 6):
        with tuned(Tuning(max_unguided_moves=budget)):
            assert cardproof.ask(question).route == ["alpha-beta"]
