"""VISION's own words, in questions and in answers."""

import re

import pytest

import cardproof

HERO = {"name": "Hero"}
AT_A_CARD = {"do": "discard", "target": {}}
AT_A_PLAYER = {"do": "damage", "target": {"type": "player"}}
ANYWHERE = {"board": [HERO | {"zone": "any"}], "effect": AT_A_CARD}


def ask(lang="en", **keys):
    return cardproof.ask({"game": "vision", "board": [HERO], **keys}, lang=lang)


@pytest.mark.parametrize(
    ("english", "japanese", "question"),
    [
        ("discard", "冥界", lambda word: ANYWHERE | {"ask": {"can": f'playable and zone["Hero"] == "{word}"'}}),
        ("field", "フィールド", lambda word: ANYWHERE | {"ask": {"prove": f'playable == ("{word}" == zone["Hero"])'}}),
        ("hand", "手札", lambda word: ANYWHERE | {"unknowns": {'zone["Hero"]': word}}),
        ("opponent", "相手", lambda word: {"effect": AT_A_PLAYER, "choices": {"targets": {"A": [word]}}}),
        ("you", "あなた", lambda word: {"effect": AT_A_PLAYER, "ask": {"can": f'untargetable["{word}"]'}}),
        ("opponent", "相手", lambda word: {"effect": AT_A_CARD, "responses": "any", "ask": "best", "as": word}),
        (
            "opponent",
            "相手",
            lambda word: {"effect": AT_A_CARD, "responses": "any", "choices": {"responses": [{"protect": word}]}},
        ),
    ],
)
def test_a_japanese_word_means_what_the_english_one_does(english, japanese, question):
    one, other = (ask(**question(word)) for word in (english, japanese))
    assert (other.status, other.outcome, other.choices) == (one.status, one.outcome, one.choices)


def test_a_card_with_the_name_of_a_player_is_still_the_card():
    answer = ask(board=[{"name": "相手"}, HERO], effect=AT_A_CARD, choices={"targets": {"A": ["相手"]}})
    assert answer.choices["targets"] == {"A": ["相手"]}


def test_a_reading_that_is_kept_gives_its_reasons_in_the_language_of_each_question():
    text = "目標の〔キャラクター1枚〕を破棄する。但し、〔あなた〕は1ドローする。"
    before, japanese, after = (ask(lang, text=text).to_dict()["unread"] for lang in ("en", "ja", "en"))
    assert after == before
    assert "a proviso is not modelled" in before[0]
    assert "但し書き" in japanese[0]
    assert not re.search("[a-z]", japanese[0])


def test_an_error_in_card_text_keeps_its_place():
    with pytest.raises(cardproof.QuestionError, match=r"^text: 4文字目の.*閉じられていません"):
        ask("ja", text="目標の〔キャラクター1枚を破棄する。")
