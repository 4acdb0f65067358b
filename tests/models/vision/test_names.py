"""Each key has its name in questions and in revision files."""

import json

import pytest

import cardproof

DRAW = {"do": "draw"}
HERO = {"board": [{"name": "Hero"}]}


@pytest.fixture
def can_fail(saved):
    """Whether a draw can fail, under a house rule by which it does where the condition holds."""

    def ask(condition, scenario):
        rule = {"id": "house", "says": "S", "decides": "works[clause]", "when": condition, "value": "false"}
        path = saved(json.dumps({"game": "vision", "add": [rule | {"overrides": ["action", "G6"]}]}), "house.yaml")
        question = {"game": "vision", "rules": path, "effect": DRAW, "ask": {"can": 'failed["A"]'}}
        return {"possible": True, "impossible": False}[cardproof.ask(question | scenario).to_dict()["status"]]

    return ask


@pytest.mark.parametrize(
    ("condition", "scenario"),
    [
        ('any(zone[c] == "hand" for c in cards)', {"board": [{"name": "Hero", "zone": "hand"}]}),
        ('any(state[c] == "sleep" for c in cards)', {"board": [{"name": "Hero", "state": "any"}]}),
        ("any(not present[c] for c in cards)", HERO | {"unknown_cards": 1}),
        ('protected_in_response["you"]', {"responses": [{"protect": "you"}]}),
        ("any(removed_in_response[c] for c in cards)", HERO | {"responses": [{"remove": "Hero"}]}),
        ("any(holds[p] for p in stated_conditionals)", {"effect": {"if": {"holds": "any"}, "then": DRAW}}),
    ],
)
def test_a_revision_file_reads_what_the_scenario_states(can_fail, condition, scenario):
    assert can_fail(condition, scenario)
    assert not can_fail(condition, HERO)


def test_a_revision_file_sees_the_traits_of_a_card_that_the_opponent_adds(can_fail):
    effect = {"sequence": [DRAW, {"do": "discard", "object": {}}]}
    condition = 'any(present[c] and zone[c] == "deck" for c in cards)'
    assert can_fail(condition, {"effect": effect, "responses": "any"})
    assert not can_fail(condition, {"effect": effect})


@pytest.mark.parametrize("name", ['present["Hero"]', 'protects["R1"]', 'protected_in_response["Hero"]', 'holds["A"]'])
def test_a_question_cannot_name_a_value_whose_default_would_mislead(name):
    scenario = HERO | {"effect": {"do": "discard", "object": {}}, "responses": "any"}
    with pytest.raises(cardproof.QuestionError, match="there is no"):
        cardproof.ask({"game": "vision", "ask": {"can": name}} | scenario)
