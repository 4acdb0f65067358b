"""CARDPROOF_SEEDS=2000 makes the same tests a long run."""

import json
import os
import random
from itertools import product

import pytest

import cardproof
from tests.models.vision.boards import RULE_SETS, random_situation
from tests.models.vision.brute_force import clauses, plays

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "25")))

pytestmark = [pytest.mark.parametrize("seed", SEEDS), pytest.mark.parametrize("rules", RULE_SETS)]


def as_set(choices):
    return frozenset(
        ((kind, name), value if kind in ("may", "modes") else frozenset(value))
        for kind, made in choices.items()
        for name, value in made.items()
    )


def comparable(lines):
    return {(choices, json.dumps(outcome)) for choices, outcome in lines}


def test_the_legal_plays_are_the_same(rules, seed):
    question = random_situation(random.Random(f"plays {rules} {seed}"), rules)
    expected = comparable(plays(question))
    answer = cardproof.ask({**question, "ask": {"plays": 60}}).to_dict()
    found = comparable((as_set(play["choices"]), play["outcome"]) for play in answer["plays"])
    assert found <= expected
    assert (len(found), answer["complete"]) == (min(len(expected), 60), len(expected) <= 60)
    play = answer["plays"][-1]
    assert cardproof.ask({**question, "choices": play["choices"]}).to_dict()["outcome"] == play["outcome"]


def test_best_and_resolve(rules, seed):
    question = random_situation(random.Random(f"best {rules} {seed}"), rules)
    outcomes = [outcome for _, outcome in plays(question)]
    assert cardproof.ask({**question, "ask": "best"}).values == [max(sum(o["resolves"].values()) for o in outcomes)]
    is_settled = all(outcome == outcomes[0] for outcome in outcomes)
    assert cardproof.ask(question).status == ("resolved" if is_settled else "depends")


def test_can_and_prove_cover_every_setting_of_the_unknowns(rules, seed):
    rng = random.Random(f"unknowns {rules} {seed}")
    question = random_situation(rng, rules)
    every_clause = [clause for clause, _ in clauses(question["effect"])]
    unknowns = [(card, "untargetable") for card in question["board"][:2]] + [(every_clause[0], "fails")]
    field, name = rng.choice(["resolves", "failed"]), rng.choice(every_clause)["name"]
    seen = set()
    for flags in product([False, True], repeat=len(unknowns)):
        for (owner, key), flag in zip(unknowns, flags, strict=True):
            owner[key] = flag
        seen |= {outcome[field][name] for _, outcome in plays(question)}
    for owner, key in unknowns:
        owner[key] = "any"

    verb = rng.choice(["can", "prove"])
    answer = cardproof.ask({**question, "ask": {verb: f'{field}["{name}"]'}})
    assert (answer.status in ("possible", "proved")) == (True in seen if verb == "can" else seen == {True})
    if answer.outcome:
        pasted = {**question, "choices": answer.choices, "unknowns": answer.unknowns}
        assert cardproof.ask(pasted).outcome == answer.outcome


def test_best_against_open_responses_is_no_better_than_against_any_listed_ones(rules, seed):
    question = random_situation(random.Random(f"responses {rules} {seed}"), rules)
    answer = cardproof.ask({**question, "responses": "any", "ask": "best"})
    targets = as_set({key: answer.choices.get(key, {}) for key in ("targets", "modes")})

    def most_resolved(responses):
        lines = plays({**question, "responses": responses})
        return max(sum(outcome["resolves"].values()) for choices, outcome in lines if targets <= choices)

    assert most_resolved(question["responses"]) >= answer.values[0]
    assert most_resolved(answer.choices["responses"]) == answer.values[0]
