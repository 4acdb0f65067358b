"""The default goals, as a good player would have them, and the warnings that come with a best play."""

import pytest

import cardproof
from tests.models.mtg.test_counter_attack import ATTACK, GROW, OGRE, card, race


def attackers_in(answer):
    return [name for name, target in answer.choices["attacks"].items() if target]


def test_just_enough_stays_home():
    answer = cardproof.ask(race(3, ["Elk 3/3", "Cub 1/1"], [OGRE]))
    assert (attackers_in(answer), answer.outcome.lethal_back) == (["Elk"], False)
    assert attackers_in(cardproof.ask(race(3, ["Elk 3/3", "Cub 1/1"], [OGRE], turns=1))) == ["Elk", "Cub"]


def test_the_defender_takes_a_hit_to_win_on_the_way_back():
    answer = cardproof.ask(race(3, [card("Wurm", "6/3", value=7, **ATTACK)], ["Ogre 3/3"], **{"as": "defender"}))
    assert (answer.choices["blocks"], answer.outcome.lethal_back) == ({"Ogre": []}, True)


def test_a_six_drop_is_not_traded_for_a_three_drop():
    ours, theirs = [card("Wurm", "6/4", cost="{4}{G}{G}")], [card("Lancer", "4/2", cost="{2}{R}")]
    assert attackers_in(cardproof.ask(race(20, ours, theirs))) == []


@pytest.mark.parametrize(
    ("life", "blocker", "blocks"),
    [(20, "1/1 token", False), (8, "1/1 token", True), (8, card("B1", "2/2", cost="{1}{G}"), False)],
)
def test_a_chump_block_waits_until_life_is_short(life, blocker, blocks):
    question = race(20, [card("Wurm", "6/6", **ATTACK)], [blocker], defender={"life": life}, **{"as": "defender"})
    assert cardproof.ask(question).outcome.kills == blocks


@pytest.mark.parametrize(("blocker", "is_spent"), [(None, False), ("0/1", False), ("3/3", True), ("0/5", True)])
def test_a_trick_is_spent_to_save_a_better_creature_or_to_win_a_fight(blocker, is_spent):
    theirs = [card("B", blocker, value=4, blocks=["Elk"])] if blocker else []
    hand = {"hand": [GROW | {"name": 'Grow "up"'}], "mana": "{G}"}
    answer = cardproof.ask(race(20, [card("Elk", "3/3", cost="{2}{G}", **ATTACK)], theirs, attacker=hand))
    assert answer.outcome.cast == {'Grow "up"': is_spent}


def test_poison_and_loyalty_are_worth_attacking_for():
    assert attackers_in(cardproof.ask(race(20, ["Imp 1/1 infect"], []))) == ["Imp"]
    walker = {"name": 'The "Walker"', "loyalty": 3}
    assert cardproof.ask(race(20, ["Elk 3/3"], [walker])).choices["attacks"] == {"Elk": walker["name"]}


def open_attack(life, blocker="Ogre 3/3 can't block", attacker="Elk 2/2", **rest):
    sides = {"attackers": [f"{attacker} attacks any"], "blockers": [f"{blocker} blocks any"]}
    return cardproof.ask({"game": "mtg", **sides, "attacker": {"life": life}, **rest})


def is_warned(answer):
    return any("could lose to the counter-attack" in each for each in answer.warnings)


def test_a_plain_combat_keeps_its_goals_and_warns_of_the_counter_attack():
    answer = open_attack(3)
    assert (answer.values, attackers_in(answer), is_warned(answer)) == ([0, 0, 2], ["Elk"], True)
    assert attackers_in(open_attack(3, turns=2)) == []


def test_the_warning_allows_for_a_defender_that_does_not_block():
    answer = open_attack(
        2,
        blocker="Ogre 2/2",
        attacker="Elk 5/5",
        defender={"life": 6},
        ask={"best": ["max lethal", "min kills"]},
        require=['attacking["Elk"]'],
    )
    assert (answer.outcome.kills, is_warned(answer)) == (1, True)


@pytest.mark.parametrize(
    "keys", [{"life": 4}, {"life": None}, {"turns": 1}, {"attacker": "Elk 2/2 vigilance"}, {"blocker": "3/3 defender"}]
)
def test_an_attack_that_is_safe_or_for_one_turn_draws_no_warning(keys):
    assert not is_warned(open_attack(**{"life": 3} | keys))


@pytest.mark.parametrize(
    ("keys", "is_told"),
    [
        ({}, True),
        ({"as": "defender"}, False),
        ({"unknowns": {'toughness["Wall"]': 2}}, False),
        ({"ask": {"best": ["max kills", 'max toughness["Wall"]']}}, False),
        ({"ask": {"can": "kills == 1"}}, False),
    ],
)
def test_a_range_on_the_opponents_creature_points_to_could_have(keys, is_told):
    question = {"game": "mtg", "attackers": ["3/3"], "blockers": [{"name": "Wall", "power": 0, "toughness": "2..5"}]}
    assert any("could_have" in each for each in cardproof.ask(question | keys).warnings) == is_told
