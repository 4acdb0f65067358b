"""Open attacks and blocks, bands and the other effects, held to the brute-force player."""

import random

import pytest

import cardproof
from cardproof.solver.analyses import unsat_core as because
from tests.models.mtg.boards import (
    RULE_SETS,
    random_combat_with_effects,
    random_combat_with_shields,
    random_open_combat,
    with_its_tree,
)
from tests.models.mtg.measures import DEFAULT_GOALS, MEASURES, SEEDS, assert_best_agrees, random_goals, signed
from tests.models.mtg.trees import front, keeping, plays

WHILE_ATTACKS_ARE_OPEN = ["max lethal", "max kill_value - loss_value", "max player_damage"]
SIDES = ["attacker", "defender"]

pytestmark = pytest.mark.parametrize("seed", SEEDS)


@pytest.fixture(autouse=True)
def _without_paring_reasons(monkeypatch):
    """Only the verdicts are compared, and their reasons take most of the time."""
    monkeypatch.setattr(because, "_pare", lambda *_: None)


@pytest.fixture
def drawn(request, seed):
    """A source of chance, a board and its tree. The seeds take the rule sets in turn."""
    rng = random.Random(f"{request.node.originalname} {seed}")
    [make] = rng.choices([random_combat_with_effects, random_combat_with_shields, random_open_combat], [1, 1, 3])
    return rng, *with_its_tree(make, rng, RULE_SETS[seed % len(RULE_SETS)])


def test_best_for_each_side_with_the_default_goals(drawn):
    _, question, tree = drawn
    is_choosing = any(each.get("attacks") == "any" for each in question["attackers"])
    goals = DEFAULT_GOALS | ({"attacker": WHILE_ATTACKS_ARE_OPEN} if is_choosing else {})
    for side in SIDES:
        assert_best_agrees({**question, "as": side}, tree, goals[side])


def test_best_with_any_goals_requirement_and_given_choice(drawn):
    rng, question, tree = drawn
    goals = random_goals(rng, rng.randint(1, 3))
    question |= {"ask": {"best": goals}, "as": rng.choice(SIDES)}
    made = rng.choice(list(plays(tree)))[0]
    key = rng.choice(["attacks", "blocks", "order", "assign"])
    # A block that names one of a band is met by a block on any of it.
    if key in made and not (key == "blocks" and any("band" in each for each in question["attackers"])):
        name, value = rng.choice(list(made[key].items()))
        path = (key, name)
        if key == "assign":
            creature, shares = rng.choice(list(value.items()))
            path, value = (*path, creature), {creature: shares}
        question["choices"] = {key: {name: value}}
        tree = keeping(tree, path, shares if key == "assign" else value)
    assert_best_agrees(question, tree, goals, rng.choice([None, None, None, "kills", "player_damage > 1"]))


def test_the_legal_plays_are_the_same_and_each_can_be_pasted_back(drawn):
    rng, question, tree = drawn
    expected = list(plays(tree))
    answer = cardproof.ask({**question, "ask": {"plays": 20}}).to_dict()
    listed = [(play["choices"], play["outcome"]) for play in answer["plays"]]
    assert all(play in expected and listed.count(play) == 1 for play in listed)
    assert (len(listed), answer["complete"]) == (min(len(expected), 20), len(expected) <= 20)
    choices, outcome = rng.choice(expected)
    pasted = cardproof.ask({**question, "ask": "resolve", "choices": choices}).to_dict()
    assert (pasted["status"], pasted["outcome"]) == ("resolved", outcome)
    assert (pasted["choices"], outcome) in expected  # a block on a whole band may come back as one on a member


def test_can_and_prove_find_just_the_values_that_occur(drawn):
    rng, question, tree = drawn
    name = rng.choice(["player_damage", "kill_value", "loss_value - kill_value", 'damage["A0"]'])
    values = {MEASURES[name](outcome) for _, outcome in plays(tree)}
    one = rng.choice(sorted(values))
    assert cardproof.ask({**question, "ask": {"can": f"{name} == {one}"}}).status == "possible"
    among = " or ".join(f"{name} == {value}" for value in values)
    assert cardproof.ask({**question, "ask": {"prove": among}}).status == "proved"


def test_blocks_are_illegal_exactly_when_no_play_has_them(seed):
    rng = random.Random(f"blocks {seed}")
    choosing, is_banded = [], False
    while not choosing or is_banded:
        question, tree = with_its_tree(random_open_combat, rng, RULE_SETS[seed % len(RULE_SETS)])
        choosing = [each["name"] for each in question["blockers"] if each["blocks"] == "any"]
        is_banded = any("band" in each for each in question["attackers"])
    attackers = [each["name"] for each in question["attackers"]]
    blocks = {name: [each for each in attackers if rng.random() < 0.45] for name in choosing if rng.random() < 0.8}
    is_legal = any(made["blocks"] | blocks == made["blocks"] for made, _ in plays(tree))
    answer = cardproof.ask({**question, "ask": {"can": "kills >= 0"}, "choices": {"blocks": blocks}})
    assert answer.status == ("possible" if is_legal else "illegal")


def test_the_pareto_front_is_the_same(drawn):
    rng, question, tree = drawn
    goals = rng.choice(
        [random_goals(rng, rng.randint(2, 3)), ["max kill_value", "min loss_value", "max player_damage"]]
    )
    side, required = rng.choice(SIDES), rng.choice([None, None, None, None, "kills", "player_damage > 1"])

    def score(outcome):
        if required is None or MEASURES[required](outcome):
            return tuple(signed(goals, [int(MEASURES[goal[4:]](outcome)) for goal in goals]))
        return None

    expected = sorted(signed(goals, values) for values in front(tree, side, score))
    asked = {"ask": {"pareto": goals}, "as": side, "require": [required] if required else []}
    answer = cardproof.ask(question | asked).to_dict()
    assert (answer["status"], answer.get("front_values", [])) == ("optimal" if expected else "impossible", expected)
    every_play = list(plays(tree))
    for point in answer.get("front", []):
        assert (point["choices"], point["outcome"]) in every_play
        assert all(
            got >= sure for got, sure in zip(score(point["outcome"]), signed(goals, point["values"]), strict=True)
        )
