"""CARDPROOF_SEEDS=2000 makes the same tests a long run."""

import random
from itertools import product

import pytest

import cardproof
from cardproof.solver.search.tuning import Tuning, tuned
from tests.models.mtg.boards import RULE_SETS, random_combat
from tests.models.mtg.brute_force import Combat
from tests.models.mtg.measures import DEFAULT_GOALS, MEASURES, SEEDS, assert_best_agrees, random_goals
from tests.models.mtg.trees import guaranteed, keeping, plays

pytestmark = pytest.mark.parametrize(("rules", "seed"), [(RULE_SETS[seed % len(RULE_SETS)], seed) for seed in SEEDS])


def test_best_with_the_default_goals(rules, seed):
    rng = random.Random(f"default {rules} {seed}")
    question = {**random_combat(rng, rules), "as": rng.choice(["attacker", "attacker", "defender"])}
    assert_best_agrees(question, Combat(question).tree(), DEFAULT_GOALS[question["as"]])


@pytest.mark.parametrize("by_cases", [False, True])
def test_best_with_any_goals_requirement_and_given_choice(rules, seed, by_cases):
    rng = random.Random(f"goals {rules} {seed} {by_cases}")
    question = random_combat(rng, rules)
    goals = random_goals(rng, rng.randint(1, 3))
    question |= {"ask": {"best": goals}, "as": rng.choice(["attacker", "defender"])}
    tree = Combat(question).tree()
    assigned = rng.choice(list(plays(tree)))[0].get("assign", {})
    if assigned and rng.random() < 0.4:
        step = rng.choice(list(assigned))
        creature, shares = rng.choice(list(assigned[step].items()))
        question["choices"] = {"assign": {step: {creature: shares}}}
        tree = keeping(tree, ("assign", step, creature), shares)
    with tuned(Tuning(min_threshold_variables=0, min_threshold_summands=2) if by_cases else Tuning()):
        assert_best_agrees(question, tree, goals, rng.choice([None, None, None, "kills", "player_damage > 1"]))


def test_resolve(rules, seed):
    rng = random.Random(f"resolve {rules} {seed}")
    question = {**random_combat(rng, rules), "ask": "resolve"}
    every_play = list(plays(Combat(question).tree()))
    choices, outcome = rng.choice(every_play)
    is_settled = all(other == outcome for _, other in every_play)
    assert cardproof.ask(question).status == ("resolved" if is_settled else "depends")
    assert cardproof.ask({**question, "choices": choices}).to_dict()["outcome"] == outcome


def test_an_assignment_is_illegal_exactly_when_no_play_has_it(rules, seed):
    rng = random.Random(f"legal {rules} {seed}")
    question = {**random_combat(rng, rules), "ask": "resolve"}
    combat = Combat(question)
    blockers = [each["name"] for each in question["blockers"] if "A0" in each["blocks"]]
    recipients = [*blockers, *combat.walkers, "player"]
    picks = [rng.choice(recipients) for _ in range(max(1, question["attackers"][0]["power"]))]
    shares = {name: picks.count(name) for name in picks}
    step = rng.choice(["first", "regular", "regular"])
    answer = cardproof.ask({**question, "choices": {"assign": {step: {"A0": shares}}}})
    assert (answer.status == "illegal") == (keeping(combat.tree(), ("assign", step, "A0"), shares) is None)


def test_the_legal_plays_are_the_same(rules, seed):
    question = random_combat(random.Random(f"plays {rules} {seed}"), rules)
    expected = list(plays(Combat(question).tree()))
    answer = cardproof.ask({**question, "ask": {"plays": 12}}).to_dict()
    assert all((play["choices"], play["outcome"]) in expected for play in answer["plays"])
    assert (len(answer["plays"]), answer["complete"]) == (min(len(expected), 12), len(expected) <= 12)


def test_unknowns_are_covered_by_can_and_picked_by_best(rules, seed):
    question = random_combat(random.Random(f"unknowns {rules} {seed}"), rules)
    attacker = question["attackers"][0]
    keywords = [keyword for keyword in attacker["keywords"] if keyword != "deathtouch"]
    trees = {}
    for power, extra in product(range(4), ([], ["deathtouch"])):
        attacker |= {"power": power, "keywords": keywords + extra}
        trees[power, bool(extra)] = Combat(question).tree()
    attacker |= {"power": "0..3", "keywords": keywords, "maybe": ["deathtouch"]}

    best = max((guaranteed(tree, "attacker", MEASURES["kills"]), -power) for (power, _), tree in trees.items())
    assert cardproof.ask({**question, "ask": {"best": ["max kills", 'max -power["A0"]']}}).values == list(best)
    most = max(outcome["player_damage"] for tree in trees.values() for _, outcome in plays(tree))
    assert cardproof.ask({**question, "ask": {"can": f"player_damage == {most}"}}).status == "possible"
    assert cardproof.ask({**question, "ask": {"prove": f"player_damage <= {most}"}}).status == "proved"
