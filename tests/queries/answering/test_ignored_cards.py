"""Card files given to a game that looks up no cards."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cardproof

EXAMPLES = Path(__file__).parents[3] / "examples"
CARDS = EXAMPLES / "mtg-cards.json"
NAMED = {"game": "duelmasters", "cards": [{"name": "Ember Drake"}], "event": {"destroy": ["Ember Drake"]}}
DESCRIBED = NAMED | {"cards": [{"name": "Ember Drake", "races": ["Dragon"]}, {"zone": "mana"}]}


@pytest.mark.parametrize("question", [DESCRIBED, {"game": "skirmish", "strength": 1}], ids=lambda q: q["game"])
def test_the_answer_warns_and_names_the_game(question, install_game):
    install_game("skirmish", "skirmish:SKIRMISH", EXAMPLES / "skirmish")
    [warning] = cardproof.ask(question, cards=CARDS).warnings
    assert f"{question['game']} looks up no cards, so --cards is ignored" in warning


def test_a_duel_masters_card_that_is_only_named_makes_the_answer_provisional():
    answer = cardproof.ask(NAMED, cards=CARDS)
    assert answer.provisional
    assert answer.summary.startswith("This answer is provisional: it leaves out any real text of Ember Drake.")
    assert not cardproof.ask(NAMED).provisional


def test_a_card_that_is_described_or_has_no_name_is_taken_as_stated():
    assert not cardproof.ask(DESCRIBED, cards=CARDS).provisional


@pytest.mark.parametrize("card", ["Ember Drake", {"card": "Ember Drake"}])
@pytest.mark.parametrize("question", [NAMED], ids=lambda q: q["game"])
def test_a_real_card_is_refused_by_name(question, card):
    with pytest.raises(cardproof.QuestionError, match=r"\[0\]: this game looks up no cards; .*'Ember Drake'"):
        cardproof.ask(question | {"cards" if "cards" in question else "board": [card]}, cards=CARDS)


@pytest.mark.parametrize("given", [None, CARDS])
def test_the_default_cards_draw_no_warning_here_or_on_a_worker(given, monkeypatch):
    monkeypatch.setenv("CARDPROOF_CARDS", str(CARDS))
    with ThreadPoolExecutor(1) as elsewhere:
        answers = [cardproof.ask(NAMED, cards=given), *cardproof.ask_many([NAMED], cards=given, executor=elsewhere)]
    assert [(bool(each.warnings), each.provisional) for each in answers] == [(bool(given), bool(given))] * 2
