import json
from copy import deepcopy

import pytest

import cardproof
from tests.models.pokemon.boards import RULE_SETS
from tests.models.pokemon.game_tree import keeping, plays, tree


@pytest.fixture(scope="module")
def changes():
    report = cardproof.diff("pokemon", "wizards", "modern").to_dict()
    assert (report["status"], report["warnings"]) == ("different", [])
    return {" ".join(change["rules"]): change for change in report["changes"]}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_rules_are_consistent(rules):
    report = cardproof.check("pokemon", rules)
    assert (report.status, list(report.warnings)) == ("consistent", [])


def test_diff_finds_confusion_and_the_order_of_bonus_and_weakness(changes):
    assert changes.keys() == {"attack.2b", "attack.4b"}
    confusion, order = changes["attack.2b"], changes["attack.4b"]
    assert confusion["witness"]["attacker"]["active"]["conditions"] == ["confused"]
    assert order["witness"]["defender"]["active"]["weakness"] == order["witness"]["attacker"]["active"]["types"]
    assert (order["old"]["outcome"]["damage"], order["new"]["outcome"]["damage"]) == (30, 40)


@pytest.mark.parametrize(("rules", "key"), [("wizards", "old"), ("modern", "new")])
def test_the_brute_force_player_agrees_on_the_witnesses(changes, rules, key):
    for change in changes.values():
        question = deepcopy(change["witness"]) | {"rules": rules}
        question["attacker"]["active"]["name"], question["defender"]["active"]["name"] = "A1", "D1"
        question["attack"].setdefault("damage", 0)
        [(_, outcome)] = plays(keeping(tree(question), question.get("choices", {})))
        assert outcome == change[key]["outcome"] == cardproof.ask(question).to_dict()["outcome"]


def test_diff_varies_a_key_that_only_a_revision_reads(tmp_path):
    rule = {
        "id": "house.heavy",
        "says": "A Pokémon with a Retreat Cost of 4 or more has 10 more HP.",
        "adds": "full_hp[pokemon, moment]",
        "when": "retreat[pokemon] >= 4",
        "value": 10,
    }
    revision = tmp_path / "heavy.yaml"
    revision.write_text(json.dumps({"game": "pokemon", "base": "modern", "says": "A test.", "add": [rule]}))
    [change] = cardproof.diff("pokemon", "modern", str(revision)).to_dict()["changes"]
    assert 4 in [change["witness"][side]["active"].get("retreat") for side in ("attacker", "defender")]


def test_a_revision_that_takes_the_scope_further_can_still_be_consistent(saved):
    rule = {"id": "effect.hp", "says": "HP is as printed.", "value": "hp[pokemon]"}
    report = cardproof.check("pokemon", saved(json.dumps({"game": "pokemon", "replace": [rule]}), "house.json"))
    assert (report.status, list(report.warnings)) == ("consistent", [])
