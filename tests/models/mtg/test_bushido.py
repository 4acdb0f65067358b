"""Bushido is one keyword row and the text that it stands for. Everything here follows from those."""

import json
import random
from dataclasses import replace

import pytest
import yaml

import cardproof
from cardproof.mtg import Creature
from cardproof.queries.schemas import json_schema

SAMURAI = {"name": "Samurai", "power": 2, "toughness": 2, "keywords": ["bushido 1"]}


def fight(attackers, blockers=(), **rest):
    return cardproof.ask({"game": "mtg", "attackers": attackers, "blockers": list(blockers), **rest})


@pytest.fixture
def revision(saved):
    return lambda **keys: str(saved(yaml.safe_dump({"game": "mtg", **keys}), "house.yaml"))


@pytest.mark.parametrize("line", ["2/2 bushido 2", "2/2 Bushido2", "2/2 武士道２"])
def test_the_short_form_reads_it(line):
    assert Creature.parse(line).keywords == ("bushido 2",)


@pytest.mark.parametrize("line", ["2/2 bushido", "2/2 bushido -1", "2/2 武士道-1"])
def test_it_needs_a_whole_number(line):
    with pytest.raises(cardproof.QuestionError, match="such as 'bushido 1'"):
        Creature.parse(line)


def test_the_schema_offers_it():
    assert '"bushido 1"' in json.dumps(json_schema("question"))


@pytest.mark.parametrize(
    ("attacker", "blockers", "player_damage"),
    [
        ("2/2 trample bushido 3", [], 2),
        ("2/2 trample bushido 3", ["0/1"], 4),
        ("2/2 trample bushido 3", ["0/1", "0/1"], 3),
        ("2/2 trample bushido 3 bushido 3", ["0/1"], 7),
        ({**SAMURAI, "keywords": "trample, bushido 1", "blocked": True}, [], 3),
        ("9/9 trample", ["0/1 bushido 2"], 6),
    ],
)
def test_each_copy_triggers_once_on_blocking_or_becoming_blocked(attacker, blockers, player_damage):
    assert fight([attacker], blockers).outcome.player_damage == player_damage


def test_it_comes_to_the_same_as_a_larger_size_for_those_that_fight():
    chance = random.Random(0)
    keywords = ["first strike", "double strike", "trample", "wither", "deathtouch", "lifelink"]
    for _ in range(12):
        drawn = [
            (chance.randint(0, 3), chance.randint(1, 3), chance.randint(1, 2), chance.choice(keywords)) for _ in "ABB"
        ]
        first, *rest = (f"{power}/{toughness} {other} bushido {n}" for power, toughness, n, other in drawn)
        twin, *twins = (f"{power + n}/{toughness + n} {other}" for power, toughness, n, other in drawn)
        outcome = replace(fight([first], rest).outcome, gone={}, final_power={}, final_toughness={})
        assert outcome == fight([twin], twins).outcome


def test_an_open_block_counts_on_it():
    answer = fight(["2/2", "3/3"], ["1/2 bushido 1 blocks any"], **{"as": "defender"})
    assert (answer.choices["blocks"], answer.outcome.losses, answer.outcome.kills) == ({"B1": ["A1"]}, 1, 0)


@pytest.mark.parametrize("blocks", ["", "blocks any"])
def test_skulk_sees_the_size_before_blocks(blocks):
    assert fight(["2/2 skulk"], [f"2/2 bushido 2 {blocks}"]).outcome.losses == 1
    assert fight(["2/2 skulk bushido 2"], [f"3/3 {blocks}"]).outcome.player_damage == 2


@pytest.mark.parametrize(
    ("before", "change", "damage"),
    [
        ("double strike, bushido 1", {"power": 5}, 3 + 6),
        ("double strike, bushido 1", {"keywords": "double strike"}, 3 + 3),
    ],
)
def test_a_change_between_the_steps_does_not_end_it(before, change, damage):
    attacker = SAMURAI | {"keywords": before, "after_first_strike": change}
    assert fight([attacker], ["0/20"]).outcome.damage["B1"] == damage


def test_its_toughness_saves_a_creature_from_a_change():
    attacker = SAMURAI | {"after_first_strike": {"toughness": 1}}
    assert fight([attacker], ["1/9 first strike"]).outcome.losses == 0
    assert fight([attacker], ["2/9 first strike"]).outcome.losses == 1


@pytest.mark.parametrize("keys", [{"maybe": "bushido 1"}, {"after_first_strike": {"keywords": "bushido 1"}}])
def test_it_cannot_be_switched_on_and_off(keys):
    with pytest.raises(cardproof.QuestionError, match="ask once with it, and once without"):
        fight([SAMURAI | {"keywords": []} | keys], ["0/3"])


def test_a_question_may_name_it_and_a_proof_cites_the_card():
    claim = 'dies["B1"] and has["Samurai"]["bushido 1"] and amount["Samurai"]["bushido"] == 1'
    answer = fight([SAMURAI], ["0/3 blocks Samurai"], ask={"prove": claim})
    assert answer.status == "proved"
    assert "Samurai" in [reason.rule for reason in answer.because]


def test_what_counts_the_blockers_that_are_gone_is_provisional():
    assert fight([SAMURAI | {"keywords": "trample, rampage 1", "blocked": True}]).provisional


def test_a_real_card_with_it_gets_a_firm_answer(saved):
    record = {"name": "Monk", "type_line": "Creature — Human", "colors": [], "power": "1", "toughness": "1"}
    path = saved(json.dumps([record | {"oracle_text": "First strike\nBushido 2 (It grows.)"}]), "cards.json")
    answer = cardproof.ask({"game": "mtg", "attackers": ["Monk"], "blockers": ["3/3"]}, cards=path)
    assert (answer.outcome.kills, answer.provisional) == (1, False)


def test_a_revision_may_read_it(revision):
    rule = {"id": "house.1", "says": "It counts twice.", "adds": "current_power[c, step]", "value": "bushido_value[c]"}
    rules = revision(add=[rule | {"when": 'has[c, "bushido 2"]'}])
    assert fight(["1/1 bushido 2", "1/1 bushido 1"], rules=rules).outcome.player_damage == 3 + 1


def test_a_revision_that_coins_it_takes_its_place(revision):
    rules = revision(keywords=[{"name": "bushido", "takes": "number"}])
    assert fight([SAMURAI], ["0/3"], rules=rules).outcome.kills == 0
    report = cardproof.diff(
        "mtg", "2024-11-08", rules, rulings={"game": "mtg", "attackers": [SAMURAI], "blockers": ["0/3"]}
    )
    assert [(each.old.outcome.kills, each.new.outcome.kills) for each in report.rulings] == [(1, 0)]
    assert report.status != "same"


def test_check_finds_a_fault_that_only_it_brings_out_on_a_stated_board(revision):
    rule = {"id": "house.1", "says": "It never strikes.", "decides": "strikes[c, step]", "value": False}
    rules = revision(add=[rule | {"when": "bushido_value[c] > 0"}])
    report = cardproof.check("mtg", rules, on={"game": "mtg", "attackers": [SAMURAI]})
    assert [(each.kind, each.witness["attackers"]) for each in report.findings] == [("conflict", [SAMURAI])]
