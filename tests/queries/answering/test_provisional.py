"""What is left out counts only where it can come up, for each verb."""

import json

import pytest

import cardproof

DIES = "When this creature dies, each opponent loses 2 life and frobnicates."
MARTYR = {"name": "Martyr", "type_line": "Creature — Ox", "power": "1", "toughness": "3", "colors": ["W"]}


@pytest.fixture
def ask(saved):
    cards = saved(json.dumps([MARTYR | {"oracle_text": DIES}]), "cards.json")

    def answer(attacker, verb, strict=False, **more):
        question = {"game": "mtg", "attackers": [attacker], "blockers": ["Martyr", "1/3"], "ask": verb, **more}
        return cardproof.ask(question, cards=cards, strict=strict)

    return answer


@pytest.mark.parametrize(
    ("verb", "status"),
    [
        ("best", "optimal"),
        ({"best": ['max damage["B2"]']}, "optimal"),
        ({"pareto": ['max damage["B2"]', 'max damage["Martyr"]']}, "optimal"),
        ("resolve", "depends"),
        ({"plays": 1}, "resolved"),
        ({"prove": "kills < 2"}, "proved"),
        ({"can": "kills == 2"}, "impossible"),
    ],
)
def test_a_verdict_on_all_plays_is_provisional_if_the_line_comes_up_in_any(ask, verb, status):
    can_kill, cannot = ask("3/3", verb), ask("2/3", verb)
    assert (can_kill.status, can_kill.provisional, can_kill.unread) == (status, True, [f"Martyr: {DIES}"])
    assert (cannot.status, cannot.provisional, cannot.unread) == (status, False, [])


@pytest.mark.parametrize(("victim", "provisional"), [("Martyr", True), ("B2", False)])
def test_a_witness_rests_on_its_own_play(ask, victim, provisional):
    assert ask("3/3", {"can": f'dies["{victim}"]'}).provisional == provisional
    assert ask("3/3", {"prove": f'not dies["{victim}"]'}).provisional == provisional


def test_given_choices_and_unknowns_decide_what_can_come_up(ask):
    assert not ask("3/3", "resolve", choices={"assign": {"regular": {"A1": {"B2": 3}}}}).provisional
    assert ask("0..3/3", {"prove": "kills < 2"}).provisional
    assert not ask("0..2/3", {"prove": "kills < 2"}).provisional


def test_a_strict_answer_keeps_nothing_that_a_script_could_take_as_firm(ask):
    answer = ask("3/3", "best", strict=True).to_dict()
    assert (answer["status"], answer["provisional"], answer["unread"]) == ("unknown", True, [f"Martyr: {DIES}"])
    assert {"outcome", "values", "choices"}.isdisjoint(answer)


def test_a_later_goal_is_not_promised_against_a_worse_reply():
    unopposed = cardproof.ask({"game": "mtg", "attackers": ["7/7 trample"], "blockers": ["5/5", "2/2"]})
    assert "hold only while" not in unopposed.summary

    question = {"game": "mtg", "attackers": ["3/1"], "blockers": ["1/1 blocks any"]}
    question |= {"ask": {"best": ["max losses", "max player_damage"]}}
    contested = cardproof.ask(question)
    blocked = cardproof.ask(question | {"choices": {"blocks": {"B1": ["A1"]}}})
    assert (contested.values, blocked.values) == ([0, 3], [1, 0])
    assert contested.summary.endswith(
        "after “max losses” hold only while the opponent plays its best on the earlier ones."
    )
    assert "hold only while" not in cardproof.ask(question | {"ask": {"best": ["max losses"]}}).summary
