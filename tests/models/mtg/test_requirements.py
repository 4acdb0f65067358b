"""509.1c under revised restrictions."""

import pytest
import z3

import cardproof

NO_MENACE = "game: mtg\nremove: [702.111b]\n"
FEEBLE = """
game: mtg
add:
  - id: house.feeble
    says: A creature with power 0 cannot block.
    restricts: block[blocker]
    when: power[blocker] == 0
    holds: not any(block[blocker][a] for a in attackers)
"""


@pytest.fixture
def combat(saved):
    def question(revision, attacker, blocker, **rest):
        rules = str(saved(revision, "house.yaml"))
        return {"game": "mtg", "rules": rules, "attackers": [attacker], "blockers": [blocker], **rest}

    return question


def test_without_menace_a_lone_creature_must_block_a_lure(combat):
    question = combat(NO_MENACE, "3/3 menace lure", "1/1 blocks any")
    assert cardproof.ask(question | {"as": "defender"}).choices["blocks"] == {"B1": ["A1"]}
    proof = cardproof.ask(question | {"ask": {"prove": "player_damage == 0"}})
    assert proof.status == "proved"
    assert "509.1c" in [reason.rule for reason in proof.because]
    assert cardproof.ask(question | {"choices": {"blocks": {"B1": []}}}).status == "illegal"


@pytest.mark.parametrize("blocker", ["0/1 blocks any", "0/1"])
def test_a_lure_asks_nothing_of_a_creature_that_a_new_rule_keeps_from_blocking(combat, blocker):
    assert cardproof.ask(combat(FEEBLE, "3/3 lure", blocker)).outcome.player_damage == 3


@pytest.mark.parametrize("blocker", ["0..2/1 blocks any", "0..2/1"])
def test_the_requirement_follows_an_unknown(combat, blocker):
    question = combat(FEEBLE, "3/3 lure", blocker)
    claim = {"prove": '(player_damage == 3) == (power["B1"] == 0)'}
    assert cardproof.ask(question | {"ask": claim}).status == "proved"
    assert cardproof.ask(question | {"ask": {"can": "player_damage == 3"}}).unknowns == {'power["B1"]': 0}


@pytest.mark.parametrize(
    ("revision", "attacker", "blocker", "verdict"),
    [(NO_MENACE, "3/3 menace lure", "1/1 blocks any", z3.unsat), (FEEBLE, "3/3 lure", "0/1 blocks any", z3.sat)],
)
def test_an_export_has_the_same_requirement(combat, revision, attacker, blocker, verdict):
    solver = z3.Solver()
    solver.from_string(cardproof.export(combat(revision, attacker, blocker, ask={"can": "player_damage == 3"})))
    assert solver.check() == verdict


def test_check_finds_nobody_stuck_between_a_lure_and_a_new_restriction(saved):
    assert cardproof.check("mtg", str(saved(FEEBLE, "house.yaml"))).findings == []


def test_diff_sees_the_requirement_go(saved):
    report = cardproof.diff("mtg", "2024-11-08", str(saved("game: mtg\nremove: [509.1c]", "house.yaml")))
    assert report.status == "different"
