import re

import pytest
import yaml

import cardproof
from cardproof.duelmasters import AddedRace, Card, Duel, Event

BASE = {"game": "duelmasters", "cards": [{"name": "Top", "races": ["Phoenix"]}, {"name": "Guard", "saver": "Phoenix"}]}


def pile(height):
    return [{"name": "0"}, *({"name": str(n), "under": str(n - 1), "type": "spell"} for n in range(1, height))]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("{cards: []}", "cards: give at least one card"),
        ("{cards: [{name: A}, {name: A}]}", "cards[1].name: two cards are called 'A'"),
        ("{cards: [{name: A, under: A}]}", "cards[0].under: this pile runs in a circle (A under A)"),
        ("{cards: [{name: A, under: B}, {name: B, under: A}]}", "(A under B under A); remove 'under'"),
        ("{cards: [{name: A}, {name: B, under: A}, {name: C, under: A}]}", "cards[2].under: B is already directly"),
        ("{cards: [{name: Top}, {under: Tpo}]}", "cards[1].under: there is no card 'Tpo'; did you mean 'Top'?"),
        ("{cards: [{name: A, zone: hand}, {under: A}]}", "piles exist only in the battle zone, and A has 'zone: hand'"),
        ("{cards: [{type: creture}]}", "cards[0].type: there is no card type 'creture'; did you mean 'creature'?"),
        ("{cards: [{saver: any}]}", "cards[0].saver: a race cannot be 'any'; name it under 'maybe'"),
        ("{cards: [{on_destroyed: true}]}", "cards[0].on_destroyed: expected a race"),
        ("{cards: [{adds_race: {race: Phoenix}}]}", "cards[0].adds_race: 'zones' is missing"),
        ("{cards: [{adds_race: {race: Phoenix, zones: []}}]}", "name at least one zone"),
        ("{cards: [{races: [Dragon], maybe: {races: [dragon]}}]}", "cards[0].maybe.races: 'Dragon' is given twice"),
        ("{event: {destroy: [Gaurd]}}", "event.destroy[0]: there is no card 'Gaurd'; did you mean 'Guard'?"),
        ("{event: {destroy: [Top], to_graveyard: [Top]}}", "event.to_graveyard[0]: the event names 'Top' twice"),
        ("{cards: [{name: A, zone: mana}], event: {destroy: A}}", "an event takes cards only from the battle zone"),
        ("{choices: {saver: {Top: Gaurd}}}", "choices.saver.Top: there is no card 'Gaurd'"),
        ("{choices: {savers: {}}}", "did you mean 'saver'?"),
        ("""{ask: {can: 'has_race["Top"]["Pheonix"]'}}""", "did you mean 'Phoenix'?"),
        ("""{ask: {can: 'zone["Top"] == "gravyard"'}}""", "graveyard"),
        ("{rules: 2022-04-06}", "2022-04-07"),
    ],
)
def test_a_mistake_is_reported_with_its_place_and_fix(change, said):
    with pytest.raises(cardproof.QuestionError, match=re.escape(said)):
        cardproof.ask(BASE | yaml.safe_load(change))


def test_the_tallest_pile_is_answered_with_reasons_and_a_taller_one_is_refused():
    question = BASE | {"cards": pile(20)[::-1], "event": {"to_graveyard": ["0"]}, "ask": {"can": 'on_top["19"]'}}
    assert cardproof.ask(question).status == "impossible"
    with pytest.raises(cardproof.QuestionError, match="a pile may have 20 cards"):
        cardproof.ask(BASE | {"cards": pile(21)})


def test_too_many_cards_are_refused():
    with pytest.raises(cardproof.QuestionError, match="may have 80 cards"):
        cardproof.ask(BASE | {"cards": [{}] * 81})


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("[{races: [Armored Dragon]}, {saver: Dragn}]", "Did you mean 'Dragon'?"),
        ("[{name: A, owner: opponent}, {name: B, under: A}]", "B is under A but has another owner"),
    ],
)
def test_a_likely_slip_draws_a_warning(cards, said):
    [warning] = cardproof.ask(BASE | {"cards": yaml.safe_load(cards)}).warnings
    assert said in warning


def test_a_typed_scenario_is_answered():
    rapier = Card(name="Rapier", adds_race=AddedRace(race="Phoenix", zones=["battle"]), face_down="any")
    answer = cardproof.can(Duel(cards=[rapier], event=Event(destroy=["Rapier"])), 'destroyed["Rapier"]')
    assert answer.outcome.races == {"Rapier": ["Phoenix"]}
