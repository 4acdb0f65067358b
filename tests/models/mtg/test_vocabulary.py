"""A creature's keys reach revision files under the names that questions use."""

import pytest
import yaml

import cardproof


@pytest.fixture
def pumped_by(saved):
    def ask(value, when="true", /, **keys):
        rule = {"id": "house.1", "says": "It grows.", "adds": "current_power[c, step]", "when": when, "value": value}
        rules = saved(yaml.safe_dump({"game": "mtg", "add": [rule]}), "house.yaml")
        question = {"game": "mtg", "rules": str(rules), "attackers": [{"power": 0, "toughness": 1, **keys}]}
        return cardproof.ask(question).outcome.player_damage

    return ask


@pytest.mark.parametrize("key", ["commander_damage", "min_blockers", "can_block", "value"])
def test_a_rule_reads_the_key(pumped_by, key):
    assert pumped_by(f"{key}[c]", **{key: 3}) == 3


@pytest.mark.parametrize(
    ("key", "keys", "guard"),
    [("commander_damage", {}, "c in commanders"), ("can_block", {"can_block": "all"}, "not can_block_all[c]")],
)
def test_a_key_with_no_number_is_refused_unless_the_rule_steps_round_it(pumped_by, key, keys, guard):
    with pytest.raises(cardproof.QuestionError, match=key):
        pumped_by(f"{key}[c]", **keys)
    assert pumped_by(f"{key}[c]", guard, **keys) == 0
