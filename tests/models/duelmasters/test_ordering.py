"""One-shot effects, held to applying them one after another."""

from itertools import permutations, product

import pytest

import cardproof

OTHER = {"you": "opponent", "opponent": "you"}
BOTH = [{"name": "Doom", "loses_on_leave": True}, {"name": "Glory", "wins_on_leave": True}]
QUESTION = {"game": "duelmasters", "cards": BOTH, "event": {"destroy": ["Doom", "Glory"]}}
HANDS = [(), ("loses",), ("wins",), ("loses", "wins")]


def winners(effects, turn):
    side = turn if effects[turn] else OTHER[turn]
    return {side if order[0] == "wins" else OTHER[side] for order in permutations(effects[side])}


@pytest.mark.parametrize("turn", OTHER)
def test_the_first_effect_decides_the_game(turn):
    for mine, theirs in [*product(HANDS, HANDS)][1:]:
        effects = {"you": mine, "opponent": theirs}
        cards = [
            {"name": f"{side} {does}", "owner": side, f"{does}_on_leave": True}
            for side in OTHER
            for does in ("loses", "wins")
        ]
        event = {"destroy": [f"{side} {does}" for side in OTHER for does in effects[side]]}
        answer = cardproof.ask(QUESTION | {"cards": cards, "event": event, "turn": turn, "ask": {"plays": 10}})
        assert {play.outcome.winner for play in answer.plays} == winners(effects, turn)


def test_the_order_is_a_choice_that_can_be_given_and_sought():
    assert cardproof.ask(QUESTION).open == ['order["you"]']
    assert cardproof.ask(QUESTION | {"ask": "best"}).choices == {"order": {"you": ["Glory", "Doom"]}}
    assert cardproof.ask(QUESTION | {"choices": {"order": {"自分": ["Doom", "Glory"]}}}).outcome.winner == "opponent"
    assert cardproof.ask(QUESTION | {"choices": {"order": {"opponent": ["Doom"]}}}).status == "illegal"


def test_under_the_old_rules_the_order_makes_no_difference():
    old = QUESTION | {"rules": "2022-04-07", "choices": {"order": {"you": ["Doom", "Glory"]}}, "ask": {"plays": 5}}
    assert [play.outcome.winner for play in cardproof.ask(old).plays] == ["you"]
