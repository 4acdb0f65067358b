"""Ties on the default goals."""

import pytest

import cardproof

SHIELDED = {"name": "Shielded", "hp": 200, "effects": [{"prevents": "all"}]}
OPEN = {"name": "Open", "hp": 200}
SPREAD = {"damage": 10, "after": [{"counters": 6, "to": "spread", "among": "bench"}]}


def best(attack, *bench, ask="best"):
    defender = {"active": {"hp": 300}, "bench": list(bench)}
    return cardproof.ask(
        {"game": "pokemon", "attacker": {"active": {"hp": 50}}, "defender": defender, "attack": attack, "ask": ask}
    )


def test_counters_are_not_put_where_they_are_prevented():
    answer = best(SPREAD, SHIELDED, OPEN)
    assert (answer.choices["spread"], answer.values) == ({"Open": 6}, [0, 0, 0, 10])


def test_counters_are_not_put_past_a_knock_out():
    assert best(SPREAD, {"name": "Frail", "hp": 20}, OPEN).choices["spread"] == {"Frail": 2, "Open": 4}


def test_bench_damage_is_not_aimed_where_it_is_prevented():
    assert best({"bench_damage": 30}, SHIELDED, OPEN).choices["bench_targets"] == ["Open"]


def test_optional_counters_are_placed():
    assert best({"after": [{"counters": 2, "to": "bench", "optional": True}]}, OPEN).outcome.remaining["Open"] == 180


def test_goals_that_are_given_have_no_such_tie_break():
    assert best(SPREAD, SHIELDED, OPEN, ask={"best": ["max damage"]}).choices["spread"] == {"Shielded": 6}


@pytest.mark.parametrize("unknown", [{"hp": "any"}, {"hp": "any", "remaining": "any"}])
def test_unknown_hp_does_not_spoil_the_tie_break(unknown):
    answer = best(SPREAD, SHIELDED, OPEN | unknown)
    assert answer.choices["spread"] == {"Open": 6}


def test_a_tie_break_with_no_limit_does_not_make_the_answer_unbounded():
    assert best({"bench_damage": "any"}, SHIELDED, OPEN | {"hp": "any"}).status == "optimal"


@pytest.mark.parametrize("other", [OPEN, OPEN | {"hp": "any", "remaining": "any"}])
def test_a_turn_breaks_ties_in_the_same_way(other):
    defender = {"active": {"hp": 300}, "bench": [SHIELDED, {"name": "Frail", "hp": 20, "prizes": 0}, other]}
    question = {"game": "pokemon", "attacker": {"active": {"hp": 50}}, "defender": defender, "attack": SPREAD}
    answer = cardproof.ask(question | {"turn": True, "ask": "best"})
    spread = answer.choices["actions"][0]["spread"]
    assert ("Shielded" in spread, spread.get("Frail", 0) <= 2, len(answer.values)) == (False, True, 4)
