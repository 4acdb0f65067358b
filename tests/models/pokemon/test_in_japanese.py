"""Japanese words in a question, and Japanese in all that Pokémon tells."""

import json
import re
from pathlib import Path

import pytest
import yaml

import cardproof
from cardproof.models.pokemon.words import CONDITIONS, TERMS, TYPES, read_trait
from cardproof.solver.language import speaking

EXAMPLES = Path(__file__).parents[3] / "examples" / "pokemon"
WORDS = {
    "darkness": "悪",
    "darkness +20": "あく＋２０",
    "metal": "鋼タイプ",
    "colorless": "無色",
    "confused": "コンラン",
    "poisoned": "毒",
    "Stage 1": "１進化",
    "Basic": "たねポケモン",
    "Fusion Strike": "フュージョン",
    "V": "ポケモンV",
    "ex": "ｅｘ",
    "tool": "ポケモンのどうぐ",
    "energy": "エネルギー",
    "metal energy": "鋼エネルギー",
    "all": "すべて",
    "resistance": "抵抗力",
    "counters": "ダメカン",
    "self": "自分",
    "bench": "相手のベンチ",
    "deck": "山札",
    "until tails": "ウラが出るまで",
    "heads": "オモテ",
    "tails": "裏",
    "defender": "防御側",
}


def in_japanese(value):
    if isinstance(value, dict):
        return {key: in_japanese(each) for key, each in value.items()}
    return list(map(in_japanese, value)) if isinstance(value, list) else WORDS.get(value, value)


BAND = {"kind": "tool", "deals": 30, "against": ["V", "ex"], "covers": "all"}
BATTLE = {
    "game": "pokemon",
    "as": "defender",
    "attacker": {
        "active": {"hp": 90, "damage": 20, "types": "darkness", "conditions": "confused", "effects": [BAND]},
        "bench": [{"hp": 60, "tags": ["Basic", "Fusion Strike"]}],
    },
    "defender": {
        "active": {"hp": 300, "tags": ["ex", "Stage 1"], "weakness": "darkness +20", "energy": ["metal", "colorless"]},
        "bench": [{"hp": 60}],
    },
    "attack": {
        "damage": 10,
        "flips": "until tails",
        "per_heads": 40,
        "ignores": "resistance",
        "bonus": [{"damage": 10, "for_each": {"count": "counters", "on": "self"}}],
        "after": [{"discard": "energy"}, {"counters": 1, "to": "bench"}, {"leave": "deck"}],
    },
    "choices": {"coins": ["heads", "heads", "tails"], "discard": ["metal energy"]},
}


def test_a_question_in_japanese_words_gets_the_answer_of_the_english_one():
    answer = cardproof.ask(in_japanese(BATTLE))
    assert answer.outcome.damage == 10 + 40 + 20 + 30 + 20
    assert answer.to_dict() == cardproof.ask(BATTLE).to_dict()


@pytest.mark.parametrize("trait", [*TYPES, *CONDITIONS, "Stage 2", "Tera", "Rapid Strike", "Ability"])
def test_a_trait_is_read_as_it_is_told(trait):
    with speaking("ja"):
        assert read_trait(TERMS(trait)) == trait != TERMS(trait)


@pytest.mark.parametrize(
    "claim",
    [
        'winner != "攻撃側" and winner != "引き分け" and winner == "なし"',
        'prizes_taken["攻撃側"] == 0',
        'has["A1"]["混乱"] and has["A1"]["悪"] and not has["A1"]["炎"]',
        'weakness["D1"]["悪"] == 20 and ignores["抵抗力"] and not ignores["弱点"]',
    ],
)
def test_an_expression_takes_japanese_labels(claim):
    assert cardproof.ask(BATTLE | {"ask": {"prove": claim}}).status == "proved"


def test_a_japanese_word_of_the_wrong_sort_is_refused_as_it_was_typed():
    with pytest.raises(cardproof.QuestionError, match=r"どく.というタイプはありません"):
        cardproof.ask(BATTLE | {"attacker": {"active": {"hp": 90, "types": "どく"}}}, lang="ja")


def test_a_turn_is_told_with_how_each_thing_is_done_before_its_verb():
    answer = cardproof.ask(
        yaml.safe_load((EXAMPLES / "turn.yaml").read_text("utf-8")), cards=EXAMPLES / "cards", lang="ja"
    )
    assert "Thornelk exを選んでCaptain's Whistleを使う" in answer.summary


def test_what_is_left_out_is_worded_in_each_questions_own_language():
    poisoned = {"hp": 20, "conditions": "どく"}
    question = {"game": "pokemon", "attacker": {"active": {"hp": 50}}, "defender": {"active": poisoned}}
    japanese, english = (cardproof.ask(question | {"attack": {"damage": 10}}, lang=each) for each in ("ja", "en"))
    assert "D1のどくできぜつが起こりうるポケモンチェック" in japanese.summary
    assert "Pokémon Checkup, where the Poison on D1 could take a Knock Out" in english.summary


def test_no_english_is_left_in_the_readings_of_cards(run):
    records = [each for file in (EXAMPLES / "cards").rglob("*.json") for each in json.loads(file.read_text("utf-8"))]
    assert records
    for record in records:
        shown = run(
            "card", record["id"], "--game", "pokemon", "--cards", str(EXAMPLES / "cards"), "--json", "--lang", "ja"
        )
        for line in json.loads(shown.out)["reading"]:
            assert line["status"] == "unread" or not re.search("[a-z] [a-z]{3}", line["read_as"])
