"""Symmetry breaking, against the same search without it."""

import os
import random

import pytest

import cardproof
from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.search import symmetry
from cardproof.solver.search.solve import solve
from cardproof.solver.search.tuning import Tuning, tuned
from cardproof.solver.smt.z3_adapter import _Engine
from cardproof.solver.terms.logic import count
from cardproof.solver.terms.sorts import Range

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", 40)))
TOKENS = ["1/1"] * 20


def combat(attackers, blockers, **rest):
    return {"game": "mtg", "attackers": attackers, "blockers": blockers, **rest}


def random_tokens(rng):
    kinds = rng.sample(["1/1", "2/2", "1/2 first strike", "0/1 indestructible", "1/1..2", "1/1 deathtouch"], 2)
    keywords = rng.sample(["trample", "double strike", "deathtouch", "lifelink", ""], 2)
    attackers = [f"{rng.randint(2, 6)}/{rng.randint(2, 6)} {' '.join(keywords)}"]
    blocks = rng.choice(["A1", "A1", "any"])
    blockers = [f"{rng.choice([kinds[0], *kinds])} blocks {blocks}" for _ in range(4)]
    if blocks != "any" and rng.random() < 0.5:
        attackers += ["1/2", "1/2"]
        blockers.append({"power": 3, "toughness": 4, "can_block": 3, "blocks": ["A1", "A2", "A3"]})
    asks = [
        "best",
        "best",
        {"best": ['max dies["B3"]', 'min dies["B1"]', "max kills"]},
        {"best": ["min kills", 'max damage["B2"] - damage["B4"]']},
        {"pareto": ["max kills", "max player_damage"]},
        {"can": f"kills == {rng.randint(1, 4)}"},
        {"can": 'dies["B4"] and not dies["B1"] and kills >= 2'},
        {"prove": f"kills <= {rng.randint(1, 3)}"},
    ]
    general = {"rules": rng.choice(["2020-01-01", "2024-11-08"]), "as": rng.choice(["attacker", "defender"])}
    return combat(attackers, blockers, defender={"life": rng.randint(1, 5)}, ask=rng.choice(asks), **general)


def random_bench(rng):
    bench = [{"name": f"P{place}", "hp": rng.choice([30, 30, 50])} for place in range(4)]
    return {
        "game": "pokemon",
        "attacker": {"active": {"hp": 100}},
        "defender": {"active": {"hp": 300}, "bench": bench},
        "attack": {"damage": 10, "after": [{"counters": rng.randint(2, 12), "to": "spread"}]},
        "ask": rng.choice(["best", {"can": 'prizes_taken["attacker"] == 3'}, {"best": ['min remaining["P2"]']}]),
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_skipping_swaps_of_alike_cards_changes_no_play_tie_break_or_reason(seed):
    question = (random_tokens if seed % 5 else random_bench)(random.Random(seed))
    with tuned(Tuning(min_alike=2)):
        answer = cardproof.ask(question)
    with tuned(Tuning(breaks_symmetry=False)):
        assert cardproof.ask(question) == answer


def shares_of_ten(goals=lambda shares: (), required=lambda shares: (), preferences=lambda shares: ()):
    shares = tuple(Range(0, 10).fresh(1)[1] for _ in range(8))
    keys = {share: ("share", f"card {place}") for place, share in enumerate(shares)}
    ply = Ply(shares, True, tuple(preferences(shares)))
    return Problem((ply,), (sum(shares) == 10,), tuple(required(shares)), tuple(goals(shares)), keys=keys)


def swapped_places(problem):
    return [[n for n, each in enumerate(problem.variables) if each in swap] for swap in symmetry.swaps_of(problem)]


def test_a_card_that_a_goal_names_is_left_out_and_the_others_are_still_alike():
    problem = shares_of_ten(goals=lambda shares: (shares[3], count(share >= 2 for share in shares)))
    assert swapped_places(problem) == [[0, 1], [1, 2], [2, 4], [4, 5], [5, 6], [6, 7]]


def test_cards_that_look_alike_one_by_one_but_cannot_be_swapped_are_not():
    ring = shares_of_ten(required=lambda shares: (shares[n] + shares[n - 1] <= 3 for n in range(8)))
    assert swapped_places(ring) == []


def test_the_move_that_is_kept_is_the_one_that_the_preferences_pick():
    problem = shares_of_ten(preferences=lambda shares: (shares[n] for n in (5, 0, 1, 2, 3, 4, 6, 7)))
    assert len(swapped_places(problem)) == 7
    assert [solve(problem)[share] for share in problem.variables] == [0, 0, 0, 0, 0, 10, 0, 0]


@pytest.mark.parametrize(
    ("question", "kills"),
    [
        (combat(["10/10"], TOKENS), 10),
        (combat(["15/15"], ["1/1"] * 30), 15),
        (combat(["10/10 deathtouch trample"], ["2/2"] * 20), 10),
        (combat(["7/30 double strike"], TOKENS), 14),
        (combat(["15/10"], ["1/1", "2/2"] * 12), 13),
        (combat(["10/10"], TOKENS, rules="2020-01-01"), 10),
        (combat(["10/10"], TOKENS, **{"as": "defender"}), 10),
        (combat(["10/10"], TOKENS, ask={"best": ['max dies["B17"]', 'min dies["B2"]', "max kills"]}), 10),
        (combat(["10/10 trample"], ["1/1 blocks any"] * 20, ask={"best": ["max player_damage", "min kills"]}), 1),
    ],
)
def test_a_swarm_of_tokens_is_answered_without_trying_each_set_of_victims(question, kills):
    assert cardproof.ask(question).outcome.kills == kills


def test_the_tokens_written_first_are_the_ones_that_die():
    assert cardproof.ask(combat(["10/10"], TOKENS)).choices["assign"]["regular"]["A1"] == {
        f"B{number}": 1 for number in range(1, 11)
    }


def test_a_proof_about_a_swarm_has_its_reasons_pared_down():
    answer = cardproof.ask(combat(["10/10"], TOKENS, ask={"prove": "kills <= 10"}))
    givens = {reason.text for reason in answer.because if reason.rule is None}
    assert (answer.status, answer.warnings) == ("proved", [])
    assert "A1's power is 10" in givens
    assert not any("power is 1" in text for text in givens - {"A1's power is 10"})


@pytest.mark.parametrize("attacker", ["3/9", "2/9 double strike", "3/9 trample deathtouch"])
def test_simplifying_before_each_trial_changes_no_reason(attacker, monkeypatch):
    question = combat([attacker], ["7x 1/1"], ask={"prove": "kills <= 4"})
    answer, trials, simplifying = cardproof.ask(question), [], _Engine.simplifying
    monkeypatch.setattr(_Engine, "simplifying", lambda *args: trials.append(None) or simplifying(*args))
    with tuned(Tuning(min_effort_to_simplify=0)):
        assert cardproof.ask(question) == answer
    assert answer.status == "proved"
    assert trials
