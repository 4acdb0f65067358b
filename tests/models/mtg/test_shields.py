"""The order of a shield and an effect that raises damage (616.1)."""

import random

import pytest

import cardproof
from tests.models.mtg.boards import RULE_SETS, random_combat_with_shields, with_its_tree
from tests.models.mtg.measures import SEEDS, assert_best_agrees, random_goals
from tests.models.mtg.trees import plays

DOUBLED = {
    "game": "mtg",
    "attackers": [{"power": 4, "toughness": 4, "deals": "x2"}],
    "blockers": [{"name": "Giant", "power": 3, "toughness": 3, "prevent": 3}],
}


def first(**shares):
    return {"ask": "resolve", "choices": {"prevent_first": {"regular": {"Giant": shares}}}}


def test_the_trace_tells_the_effects_in_the_order_that_was_picked():
    def told(question):
        return [(line.rule, line.text) for line in cardproof.ask(question).trace if line.rule.startswith("61")]

    assert told(DOUBLED | first(A1=3)) == [
        ("616.1", "Giant's shield prevents 3 of A1's damage before it is raised."),
        ("614.1a", "The other 1 becomes 2."),
    ]
    assert told(DOUBLED | first()) == [
        ("614.1a", "A1's 4 damage to Giant becomes 8."),
        ("615.7", "Giant's shield prevents 3 of A1's damage."),
    ]


@pytest.mark.parametrize("shares", [{"A1": 2}, {"A1": 4}, {"Giant": 1}])
def test_a_shield_that_comes_first_prevents_all_that_it_can_and_no_more(shares):
    assert cardproof.ask(DOUBLED | first(**shares)).status == "illegal"


def test_without_the_rule_the_shield_comes_last(tmp_path):
    path = tmp_path / "last.yaml"
    path.write_text("{game: mtg, name: last, says: Shields come last., base: 2024-11-08, remove: ['616.1']}")
    answer = cardproof.ask(DOUBLED | first(A1=3) | {"rules": str(path)})
    assert answer.outcome.damage["Giant"] == 5
    assert "'prevent_first' is ignored" in answer.warnings[0]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_plays_and_the_best_of_them_are_those_of_the_brute_force_player(seed):
    rng, expected = random.Random(f"shields {seed}"), []
    while not any("prevent_first" in choices for choices, _ in expected) or len(expected) > 40:
        question, tree = with_its_tree(random_combat_with_shields, rng, RULE_SETS[seed % len(RULE_SETS)])
        expected = list(plays(tree))
    listed = [
        (each["choices"], each["outcome"])
        for each in cardproof.ask(question | {"ask": {"plays": 40}}).to_dict()["plays"]
    ]
    assert len(listed) == len(expected)
    assert all(each in listed for each in expected)
    choices, outcome = rng.choice(expected)
    assert cardproof.ask(question | {"ask": "resolve", "choices": choices}).to_dict()["outcome"] == outcome
    for side in ("attacker", "defender"):
        goals = random_goals(rng, 2)
        assert_best_agrees(question | {"ask": {"best": goals}, "as": side}, tree, goals)
