"""Card files that a question makes no use of."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cardproof

EXAMPLES = Path(__file__).parents[3] / "examples"
CARDS = EXAMPLES / "duelmasters-cards.json"
NAMED = {"game": "duelmasters", "cards": [{"name": "Ember Drake"}], "event": {"destroy": ["Ember Drake"]}}
DESCRIBED = NAMED | {"cards": [{"name": "Ember Drake", "races": ["Dragon"]}, {"zone": "mana"}, {"name": "Top"}]}


def test_a_game_that_looks_up_no_cards_warns_and_is_named(install_game):
    install_game("skirmish", "skirmish:SKIRMISH", EXAMPLES / "skirmish")
    [warning] = cardproof.ask({"game": "skirmish", "strength": 1}, cards=CARDS).warnings
    assert "skirmish looks up no cards, so --cards is ignored" in warning


def test_a_label_that_is_a_real_cards_name_makes_the_answer_provisional():
    answer = cardproof.ask(NAMED, cards=CARDS)
    assert answer.summary.startswith("This answer is provisional: it leaves out any real text of Ember Drake.")
    assert not cardproof.ask(NAMED).provisional


def test_a_card_that_is_described_or_has_no_real_name_is_taken_as_stated():
    assert not cardproof.ask(DESCRIBED, cards=CARDS).provisional


@pytest.mark.parametrize("given", [None, CARDS])
def test_the_default_cards_cast_no_doubt_here_or_on_a_worker(given, monkeypatch):
    monkeypatch.setenv("CARDPROOF_CARDS", str(CARDS))
    with ThreadPoolExecutor(1) as elsewhere:
        answers = [cardproof.ask(NAMED, cards=given), *cardproof.ask_many([NAMED], cards=given, executor=elsewhere)]
    assert [each.provisional for each in answers] == [bool(given)] * 2
