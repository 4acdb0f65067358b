"""A test protects what follows it: from a wrong type, and from reading what is not there."""

import pytest

import cardproof

P, T = "power[creature]", "toughness[creature]"


def damage(rules, attacker):
    return cardproof.ask({"game": "mtg", "rules": rules, "attackers": [attacker]}).outcome.player_damage


@pytest.mark.parametrize(
    ("value", "dealt"),
    [
        (f"{P} if {P} > 0 else 0", 5),
        (f"0 if {P} < 0 else {P}", 5),
        (f"0 if not 0 <= {P} else {P}", 5),
        (f"{P} - {T} if {P} > {T} else {T} - {P}", 3),
        (f"{P} - 3 if 2 < {P} < 9 and {T} > 1 else 0", 2),
        (f"0 if {P} < 0 or {T} > 9 else {P}", 5),
        ("sum(power[c] for c in attackers if power[c] > 0)", 5),
    ],
)
def test_a_guarded_number_is_a_count(revised, value, dealt):
    assert damage(revised(replace=[{"id": "510.1a", "value": value}]), "5/2") == dealt


def test_when_guards_the_value(revised):
    rule = {"id": "house", "adds": "combat_damage[creature, step]", "when": f"{P} >= 4", "value": f"{P} - 4"}
    assert [damage(revised(add=[rule]), each) for each in ("3/3", "6/6")] == [3, 8]


@pytest.mark.parametrize(
    "value",
    [
        f"{P} if {P} > -2 else 0",
        f"0 if {P} > 0 else {P}",
        f"{P} if {P} > 0 or {T} > 1 else 0",
        f"0 if {P} < 0 and {T} > 1 else {P}",
        f"0 if -9 < {P} < 0 else {P}",
        f"{P} if {P} != 0 else 0",
        f"{T} - {P} if {P} > {T} else 0",
        f"({P} if {P} > 0 else 0) + {P}",
        f"sum({P} for creature in attackers) if {P} > 0 else 0",
    ],
)
def test_a_guard_that_leaves_room_below_zero_is_no_guard(revised, value):
    with pytest.raises(cardproof.QuestionError, match="could be less"):
        damage(revised(replace=[{"id": "510.1a", "value": value}]), "5/2")


def test_a_guard_on_the_scenario_holds_while_reasons_are_sought(revised):
    def proved(when):
        rule = {"id": "house", "adds": "retaliation", "when": when, "value": 1}
        sides = {"attacker": {"active": {"hp": 10}}, "defender": {"active": {"hp": 60}}}
        question = {"game": "pokemon", **sides, "attack": {"damage": 10}}
        return cardproof.ask(question | {"rules": revised("pokemon", add=[rule]), "ask": {"prove": "winner == 'none'"}})

    coin = 'coin["tails_cancels"]["1"] == 1'
    assert proved(f"tails_cancels and {coin}").status == "proved"
    with pytest.raises(cardproof.QuestionError, match="Guard it"):
        proved(coin)
