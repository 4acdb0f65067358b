"""Open blocks on boards too large for the brute-force player."""

import random

import pytest

import cardproof
from benchmarks.boards import fights, open_blocks
from benchmarks.peers import brute_force, enumeration
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.search.pairing import first_moves
from cardproof.solver.search.tuning import Tuning, tuned


@pytest.mark.parametrize("seed", range(6))
def test_the_best_blocks_are_those_that_enumeration_finds(seed):
    question = open_blocks(5, seed)
    assert cardproof.ask(question).values == enumeration.best(question)


def test_a_hundred_fights_come_to_the_sum_of_their_optima():
    question = fights(100, 0)
    assert cardproof.ask(question).values == brute_force.best(question)


@pytest.mark.parametrize("seed", range(12))
def test_skipping_blocks_that_only_swap_alike_creatures_changes_no_answer(seed):
    rng = random.Random(seed)
    goals = [["min player_damage", "max losses"], ['max dies["A1"]', 'min dies["B1"]'], ["max kills", "max losses"]]
    question = {
        "game": "mtg",
        "attackers": [rng.choice(["2/2", "2/2", "3/1 trample"]) + rng.choice(["", " attacks any"]) for _ in range(3)],
        "blockers": [rng.choice(["1/1", "1/1", "2/3"]) + " blocks any" for _ in range(3)],
        "as": rng.choice(["attacker", "defender"]),
        "ask": {"best": rng.choice(goals)},
    }
    answer = cardproof.ask(question)
    with tuned(Tuning(breaks_symmetry=False)):
        assert cardproof.ask(question) == answer


def test_eight_tokens_stop_only_eight_of_ten():
    question = {"game": "mtg", "attackers": ["2/2"] * 10, "blockers": ["1/1 blocks any"] * 8, "defender": {"life": 4}}
    assert cardproof.ask(question).outcome.lethal


def test_a_time_out_marks_the_best_blocks_so_far_and_the_bound(monkeypatch):
    def giving_up(*args):
        raise GaveUpError("the time limit ran out")

    question = open_blocks(4, 1) | {"ask": {"best": ["max loss_value - kill_value"]}}
    (best,) = cardproof.ask(question).values
    monkeypatch.setattr(first_moves._FirstMoves, "_attained", giving_up)
    answer = cardproof.ask(question).to_dict()
    assert (answer["status"], "values" in answer, "choices" in answer) == ("unknown", False, False)
    so_far = answer["best_so_far"]
    assert so_far["values"][0] <= best <= answer["bound"][0]
    replayed = cardproof.ask(question | {"ask": "resolve", "choices": so_far["choices"]})
    assert replayed.to_dict()["outcome"] == so_far["outcome"]
    assert "may not be the best" in answer["summary"]


def test_resolve_names_an_open_attack_among_what_the_outcome_depends_on():
    question = {"game": "mtg", "attackers": ["3/3 attacks any"], "blockers": ["2/2 blocks any"], "ask": "resolve"}
    assert {'attacks["A1"]', 'blocks["B1"]'} <= set(cardproof.ask(question).open)
