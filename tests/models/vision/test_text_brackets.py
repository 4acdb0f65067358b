"""Qualifiers, alternatives, moves and modes."""

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.vision.input.effects import Effect
from cardproof.models.vision.text import read_card_text
from cardproof.models.vision.text.reading import Bearing
from tests.models.vision.test_text import CHARACTER, DISCARD, DRAW, OPPONENT, YOU, assert_notes, outline

YOURS = {"controller": "you", "zone": "field"}
THIS = {**CHARACTER, "this": True}
QUALIFIERS = {
    "「種族：竜人」を持つ": {"races": ["竜人"]},
    "種族：魔法使いをもつ": {"races": ["魔法使い"]},
    "「種族：甲」と「種族：乙」を持つ": {"races": ["甲", "乙"]},
    "「種族：甲」、または「先制」を持つ": {"any_of": [{"races": ["甲"]}, {"skills": ["先制"]}]},
    "「種族：甲」、「種族：乙」のいずれも持たない": {"none_of": [{"races": ["甲"]}, {"races": ["乙"]}]},
    "【装備／場】を持つ": {"skills": ["装備/場"]},
    "「耐性：甲」を持たない": {"none_of": [{"skills": ["耐性:甲"]}]},
    "必要ノードが４以下の": {"node": "0..4"},
    "必要ノード５以上の": {"node": "5.."},
    "必要ノードが１か４の": {"node": [1, 4]},
    "コストが３未満の": {"cost": "0..2"},
    "本来の攻撃力が１～３である": {"attack": "1..3"},
    "耐久力が２より高い": {"toughness": "3.."},
    "GRAZEが０の": {"graze": 0},
    "名称に「霜」を含む": {"name_contains": "霜"},
    "名称が「霜月」である": {"name": "霜月"},
    "術者が「霜月」である": {"caster": "霜月"},
    "裏向きの": {"face_down": True},
    "表向きの": {"face_down": False},
    "ダメージを受けている": {"damaged": True},
    "防御されている": {"battle": "blocked"},
    "攻撃、または防御を行っている": {"any_of": [{"battle": "attacking"}, {"battle": "defending"}]},
    "「霜月」以外の": {"none_of": [{"name": "霜月"}]},
    "このキャラクター以外の": {"none_of": [THIS]},
    "呪符カードがセットされている": {"holding": {"type": "curse"}},
    "カードがセットされていない": {"none_of": [{"holding": {}}]},
}
BRACKETS = {
    "あなたのノード２枚": {"controller": "you", "zone": "node", "count": 2},
    "プレイヤー１人のデッキの上のカード１枚": {"zone": "deck", "top": True},
    "ゲームから除外されているあなたの氷符「霜柱」１枚": {"zone": "exile", "controller": "you", "name": "氷符「霜柱」"},
    "あなたの手札、または冥界にあるこのカード": {
        "controller": "you",
        "this": True,
        "any_of": [{"zone": "hand"}, {"zone": "discard"}],
    },
    "プレイされたスペルカード、またはコマンドカード１枚": {
        "zone": "playing",
        "any_of": [{"type": "spell"}, {"type": "command"}],
    },
    "場のコストが２以下の、装備カード、「世界呪符」を持つカードのいずれか１枚": {
        "zone": "field",
        "cost": "0..2",
        "any_of": [{"type": "equipment"}, {"skills": ["世界呪符"]}],
    },
    "「種族：甲」を持つキャラクター、または装備カード１枚": {
        "any_of": [{**CHARACTER, "races": ["甲"]}, {"type": "equipment"}]
    },
    "あなたの場のキャラクター１枚、またはプレイヤー１人": {"any_of": [{**YOURS, **CHARACTER}, {"type": "player"}]},
    "ノード、またはカード１枚": {"any_of": [{"zone": "field"}, {"zone": "node"}]},
    "このキャラクターにセットされている「霜」１枚": {"set_on": THIS, "name": "霜"},
    "あなたの場のキャラクターにセットされている装備カード１枚": {"set_on": {**CHARACTER, **YOURS}, "type": "equipment"},
    "あなたの場のキャラクター以外のカード１枚": {**YOURS, "none_of": [CHARACTER]},
    "キャラクター１枚と相手プレイヤー１人": [CHARACTER, OPPONENT],
    "あなたと、あなたの場のカード全て": [YOU, {**YOURS, "all": True}],
    "冥界にある「甲」と「乙」１枚ずつ": [{"zone": "discard", "name": "甲"}, {"zone": "discard", "name": "乙"}],
}


def target_and_notes(bracket):
    reading = read_card_text(f"目標の〔{bracket}〕を公開する。")
    return reading.effect["target"], [(note.words, note.bearing) for note in reading.notes]


@pytest.mark.parametrize(("words", "keys"), QUALIFIERS.items())
def test_a_qualifier_says_the_same_wherever_it_stands(words, keys):
    expected = {**YOURS, **CHARACTER, **keys, "state": "sleep"}
    assert target_and_notes(f"{words}、あなたの場のスリープ状態のキャラクター１枚") == (expected, [])
    assert target_and_notes(f"スリープ状態の、あなたの場の{words}キャラクター１枚") == (expected, [])


@pytest.mark.parametrize(("words", "keys"), QUALIFIERS.items())
def test_a_qualifier_that_cannot_be_read_drops_only_itself(words, keys):
    found = target_and_notes(f"あなたの場の必要ノードがＸ以下の、{words}キャラクター１枚")
    assert found == ({**YOURS, **CHARACTER, **keys}, [("必要ノードがＸ以下の、", Bearing.CANDIDATES)])


@pytest.mark.parametrize(("bracket", "selector"), BRACKETS.items())
def test_places_alternatives_and_lists_are_read_exactly(bracket, selector):
    assert target_and_notes(bracket) == (selector, [])


@pytest.mark.parametrize(
    ("bracket", "selector", "bearing"),
    [
        ("「先制」を持つキャラクターと同名のキャラクター１枚", CHARACTER, Bearing.CANDIDATES),
        ("「先制」を持つキャラクター以外のカード１枚", {"count": 1}, Bearing.CANDIDATES),
        ("「先制」、「速攻」を持つキャラクター１枚", CHARACTER, Bearing.CANDIDATES),
        ("「抵抗（３）」を持つキャラクター１枚", CHARACTER, Bearing.CANDIDATES),
        ("表側のコストが３のキャラクター１枚", CHARACTER, Bearing.CANDIDATES),
        ("プレイヤー１人の冥界のカード２枚", {"zone": "discard", "count": 2}, Bearing.CANDIDATES),
        ("装備カード、または呪符カードがセットされているキャラクター１枚", CHARACTER, Bearing.CLAUSE),
        ("「甲」と「乙」１枚", {"any_of": [{"name": "甲"}, {"name": "乙"}]}, Bearing.CLAUSE),
        ("任意の枚数のキャラクター", {**CHARACTER, "all": True}, Bearing.CLAUSE),
    ],
)
def test_words_that_could_be_about_another_noun_or_number_are_not_half_read(bracket, selector, bearing):
    target, notes = target_and_notes(bracket)
    assert (target, [each for _, each in notes]) == (selector, [bearing])


@pytest.mark.parametrize(
    ("words", "change"),
    [
        ("を本来のプレイヤーの手札に戻す", {"do": "to_hand"}),
        ("をアクティブ状態にする", {"do": "activate"}),
        ("をあなたの場にスリープ状態で出す", {"do": "to_field", "becomes": {"controller": "you", "state": "sleep"}}),
        ("をアクティブ状態でノードに加える", {"becomes": {"zone": "node", "state": "active"}}),
        ("はデッキの下に戻る", {"becomes": {"zone": "deck"}}),
        ("を選び、ゲームから除外する", {"do": "選び", "becomes": {"zone": "exile"}}),
        ("を相手プレイヤーに見せてから手札に加える", {"becomes": {"zone": "hand"}}),
    ],
)
def test_a_move_changes_the_cards_of_its_bracket(words, change):
    reading = read_card_text(f"〔あなたの冥界のカード１枚〕{words}。その後、{DISCARD}")
    first = reading.effect["sequence"][0]
    assert (change.items() <= first.get("together", [first])[0].items(), reading.unread) == (True, ())


def test_a_card_that_is_handed_over_stays_on_the_field():
    assert read_card_text("目標の〔キャラクター１枚〕を相手プレイヤーの場に移す。").effect["becomes"] == {
        "controller": "opponent"
    }


def test_an_action_with_an_object_of_its_own_does_not_move_the_cards_before_it():
    assert "becomes" not in read_card_text("〔あなたの手札２枚〕を公開し、１枚を破棄する。").effect["together"][0]


def test_a_card_that_is_searched_for_is_in_the_pile_and_a_cancelled_one_is_being_played():
    search = read_card_text("〔あなたのデッキ〕を全て見て、〔装備カード１枚〕を抜き出す。").effect["together"][1]
    assert search["object"] == {"type": "equipment", "controller": "you", "zone": "deck"}
    assert read_card_text("目標の〔スペルカード１枚〕のプレイを無効にする。").effect["target"]["zone"] == "playing"


MODES = f"\n１．{DISCARD}その後、{DRAW}\n２．{DRAW}"


@pytest.mark.parametrize(
    ("text", "expected", "notes"),
    [
        (f"以下の効果から１つを選んで解決する。{MODES}", "choose(sequence(A, B), C)", []),
        (f"以下の効果から２つを選んで解決する。{MODES}", "choose(sequence(A, B), C)", ["exactly one mode"]),
        (
            f"〔相手〕は以下の効果から１つを選んで解決する。{MODES}",
            "choose(sequence(A, B), C)",
            ["opponent", "outside"],
        ),
        (f"{DRAW}その後、以下の効果から１つを選ぶ。{MODES}", "sequence(A, choose(sequence(B, C), D))", ["at play"]),
        (
            f"装備がある場合、以下の効果の１を、ない場合、以下の効果の２を解決する。{MODES}",
            "separately(exists(sequence(A, B)), absent(C))",
            [],
        ),
        (f"{DRAW}{MODES}", "separately(A, says(sequence(B, C)), says(D))", ["１．", "２．"]),
        ("あなたの場に「甲」が１枚もおらず、「乙」がいる場合、" + DRAW, "absent(exists(A))", []),
        ("〔このカード〕がスリープ状態の場合、" + DRAW, "exists(A)", []),
        (f"目標の〔キャラクター１枚〕が攻撃した場合、{DRAW}", "together(A, says(B))", ["may or may not", "of its own"]),
        (f"〔手札１枚〕を見せてから{DRAW}", "together(A, B)", ["てから"]),
        (f"装備がある場合、〔このカード〕はプレイ出来ない。{DRAW}", "A", ["limit on playing"]),
        ("〔キャラクター１枚〕は「先制」または「速攻」を得る。", "A", []),
        ("〔カード１枚〕または〔あなた〕を選ぶ。", "A", ["may leave a choice"]),
        ("〔あなた〕は以下の効果を得る。\n１枚…「先制」\n２枚…「（自動α）〔あなた〕は眠る。」", "A", []),
        ("【（自動γ）ターン終了時、〔このカード〕を破棄する。】", "A", []),
    ],
)
def test_modes_and_other_sentence_forms(text, expected, notes):
    reading = read_card_text(text)
    assert outline(reading.effect) == expected
    assert_notes(reading, notes)


def test_a_place_carries_on_to_the_second_half_of_a_condition():
    effect = read_card_text(f"あなたの冥界に「甲」がおらず、コストが１のカードがある場合、{DRAW}").effect
    assert effect["then"]["if"] == {"exists": {"controller": "you", "zone": "discard", "cost": 1}}


def test_a_mode_does_not_refer_to_another_mode():
    text = f"（常時）０：以下の効果から１つを選んで解決する。\n１．{DISCARD}\n２．〔他のキャラクター１枚〕を見る。"
    assert read_card_text(text).effect["choose"][1]["object"] == CHARACTER


def test_a_proviso_that_bars_a_target_narrows_it():
    text = "目標の〔キャラクター１枚〕を破棄する。但し、この効果では{}を目標にすることは出来ない。"
    exact, doubted = read_card_text(text.format("「甲」")), read_card_text(text.format("コストが「－」のカード"))
    assert (exact.effect["target"], exact.unread) == ({**CHARACTER, "none_of": [{"name": "甲"}]}, ())
    assert [(note.bearing, note.selector) for note in doubted.notes] == [(Bearing.CANDIDATES, CHARACTER)]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("以下の効果から１つを選んで解決する。\n１．\n２．Ｘは３に等しい。", "has no action"),
        (f"〔場か手札か冥界の{'か'.join(f'「{name}」' for name in 'ABCDEFG')}１枚〕を見る。", "20 alternatives"),
    ],
    ids=["modes", "alternatives"],
)
def test_what_has_nothing_or_too_much_to_choose_from_is_refused(text, problem):
    with pytest.raises(QuestionError, match=problem):
        read_card_text(text)


PIECES = sorted(
    {*QUALIFIERS, *(piece for each in BRACKETS for piece in re.findall("「.*?」|[ぁ-ん、]+|[^ぁ-ん、「]+", each))}
)


@settings(derandomize=True, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=6), st.sampled_from(list(BRACKETS)))
def test_any_bracket_is_refused_or_gives_a_valid_effect(pieces, ending):
    effect = {"do": "refused"}
    with contextlib.suppress(QuestionError):
        effect = read_card_text(f"目標の〔{''.join(pieces)}{ending}〕を破棄する。").effect
    assert Effect.read(effect).do in ("discard", "refused")
