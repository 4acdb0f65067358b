"""CARDPROOF_SEEDS=2000 makes the same tests a long run."""

import json
import os
import random

import pytest

import cardproof
from tests.models.duelmasters.boards import random_board
from tests.models.duelmasters.brute_force import RULE_SETS, guaranteed, plays

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "30")))

pytestmark = [pytest.mark.parametrize("seed", SEEDS), pytest.mark.parametrize("rules", RULE_SETS)]


def comparable(lines):
    return sorted(json.dumps(line, sort_keys=True) for line in lines)


def saved(choices):
    return {card: saver for card, saver in choices.get("saver", {}).items() if saver}


def test_the_legal_plays_are_the_same_and_can_be_pasted_back(rules, seed):
    question = random_board(random.Random(f"plays {rules} {seed}"), rules)
    found = cardproof.ask({**question, "ask": {"plays": 1000}}).to_dict()["plays"]
    assert comparable((saved(play["choices"]), play["outcome"]) for play in found) == comparable(plays(question))
    assert cardproof.ask({**question, "choices": found[-1]["choices"]}).to_dict()["outcome"] == found[-1]["outcome"]


def test_best_and_resolve_agree(rules, seed):
    question = random_board(random.Random(f"best {rules} {seed}"), rules)
    won, unbeaten = guaranteed(question, lambda outcome: (outcome["winner"] == "you", -outcome["loses"]["you"]))
    assert cardproof.ask({**question, "ask": "best"}).values == [won, -unbeaten]
    assert cardproof.ask(question).status == ("resolved" if len(plays(question)) == 1 else "depends")


def test_the_turn_player_decides_first_even_if_the_turn_is_unknown(rules, seed):
    rng = random.Random(f"order {rules} {seed}")
    question = random_board(rng, rules)
    names = [card["name"] for card in question["cards"]]
    one, other = rng.sample(max([names[:2], *question["event"].values()], key=len), 2)
    goal = {"best": [f'max destroyed["{one}"] == destroyed["{other}"]']}
    values = {
        turn: guaranteed({**question, "turn": turn}, lambda o: o["destroyed"][one] == o["destroyed"][other])
        for turn in ("you", "opponent")
    }
    for turn, value in (*values.items(), ("any", max(values.values()))):
        assert cardproof.ask({**question, "turn": turn, "ask": goal}).values == [value]
