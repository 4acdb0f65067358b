"""CARDPROOF_SEEDS=200 makes the same tests a long run."""

import json
import os
import random

import pytest

import cardproof
from tests.examples.siege.brute_force import REVISION, as_choices, best, plays, random_board, tree

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "5")))

pytestmark = [pytest.mark.parametrize("seed", SEEDS), pytest.mark.parametrize("rules", ["first", "second", "fire"])]


@pytest.fixture
def under(rules, saved):
    return {"rules": str(saved(REVISION, "fire.yaml")) if rules == "fire" else rules}


def comparable(lines):
    return sorted(json.dumps(line, sort_keys=True) for line in lines)


def test_the_legal_plays_are_the_same_and_can_be_pasted_back(rules, under, seed):
    board = random_board(random.Random(f"plays {rules} {seed}"), 4)
    found = cardproof.ask({**board, **under, "ask": {"plays": 1000}}).to_dict()["plays"]
    expected = ((as_choices(line), outcome) for line, outcome in plays(tree(board, rules)))
    assert comparable((play["choices"], play["outcome"]) for play in found) == comparable(expected)
    pasted = cardproof.ask({**board, **under, "ask": "resolve", "choices": found[-1]["choices"]})
    assert (pasted.to_dict()["outcome"], pasted.provisional) == (found[-1]["outcome"], False)


def test_the_best_line_is_the_same_ties_included(rules, under, seed):
    drawn = random.Random(f"best {rules} {seed}")
    board, asker = random_board(drawn, 5), drawn.choice(["raider", "keeper"])
    sign = 1 if asker == "raider" else -1
    line, outcome = best(tree(board, rules), asker, lambda end: (-sign * end["gate_left"], sign * end["troops_left"]))
    answer = cardproof.ask({**board, **under, "as": asker}).to_dict()
    assert (answer["choices"], answer["outcome"]) == (as_choices(line), outcome)
