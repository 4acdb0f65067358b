from fractions import Fraction
from math import comb

import pytest

import cardproof
from cardproof.solver.analyses.odds import odds
from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.terms.logic import if_
from cardproof.solver.terms.sorts import FLAG, Range


def asked(attack, claim='knocked_out["Wall"]', hp=120, **rest):
    board = {"attacker": {"active": {"hp": 60}}, "defender": {"active": {"name": "Wall", "hp": hp}}}
    return cardproof.ask({"game": "pokemon", **board, "attack": attack, "ask": {"odds": claim}, **rest})


@pytest.mark.parametrize(
    ("order", "asker_guesses", "chance"),
    [
        ("guess, coin", True, "1/2"),
        ("coin, guess", True, "1"),
        ("coin, guess", False, "0"),
        ("guess, coin", False, "1/2"),
    ],
)
def test_a_player_sees_only_the_coins_that_have_fallen(order, asker_guesses, chance):
    variables = {name: FLAG.fresh(place + 1)[1] for place, name in enumerate(order.split(", "))}
    plies = (Ply((v,), asker_guesses and name == "guess", by_chance=name == "coin") for name, v in variables.items())
    assert odds(Problem(tuple(plies), ()), variables["guess"] == variables["coin"]).chance == Fraction(chance)


def test_coins_with_different_weights_are_told_apart():
    a, b, die = Range(0, 1).fresh(1)[1], Range(0, 1).fresh(1)[1], Range(1, 6).fresh(1)[1]
    claim = a + 3 * b + if_(die > 4, 1, 0) == 1
    assert odds(Problem((Ply((a, b, die), False, by_chance=True),), ()), claim).chance == Fraction(1, 4)


def test_a_hundred_flips_are_counted_by_their_heads():
    expected = Fraction(sum(comb(100, heads) for heads in range(55, 101)), 2**100)
    assert asked({"flips": 100, "per_heads": 10}, hp=550).odds == expected


def test_flipping_until_tails_is_exact_and_given_heads_are_a_head_start():
    attack = {"flips": "until tails", "per_heads": 50}
    assert asked(attack).to_dict()["odds"] == "1/8"
    assert asked(attack, "damage == 100").odds == Fraction(1, 8)
    assert asked(attack, choices={"coins": ["heads"]}).odds == Fraction(1, 4)
    assert asked(attack, choices={"coins": ["heads", "tails"]}).odds == 0


def test_the_asker_sets_the_unknowns_before_any_coin():
    answer = asked({"damage": "any", "flips": 2, "per_heads": 10}, "damage == 50", require=["base_damage > 0"])
    assert (answer.odds, answer.unknowns) == (Fraction(1, 2), {"base_damage": 40})


def test_a_requirement_on_the_coins_is_refused_rather_than_read_as_a_condition():
    with pytest.raises(cardproof.QuestionError, match="may only narrow the unknowns"):
        asked({"flips": 2, "per_heads": 10}, require=["damage > 0"])


def test_luck_that_has_no_end_guarantees_the_defender_nothing():
    assert asked({"flips": "until tails", "per_heads": 10}, ask="best", **{"as": "defender"}).status == "unbounded"


def test_a_game_without_coins_has_odds_of_0_or_1():
    question = {"game": "mtg", "attackers": ["3/3"], "blockers": ["2/2", "2/2"], "ask": {"odds": 'dies["B1"]'}}
    assert [cardproof.ask(question | {"as": side}).odds for side in ("attacker", "defender")] == [1, 0]
