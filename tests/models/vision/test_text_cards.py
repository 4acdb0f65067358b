"""What is read from a card's whole text: its abilities, names, tokens, shields and slips."""

import pytest

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.vision.input.selectors import Shield
from cardproof.models.vision.text import (
    Face,
    granted_in,
    names_quoted,
    read_card_text,
    shields_in,
    slips_in,
    split_abilities,
    tokens_made,
)
from tests.models.vision.test_text import CHARACTER, DISCARD, DRAW

THIS = {**CHARACTER, "this": True}
GAINS = "〔あなた〕は以下の効果を得る。"


def kinds(text):
    return [ability.kind for ability in split_abilities(text).abilities]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        (f"{DRAW}\n\n（自動β）{DRAW}", ["own", "triggered"]),
        (
            f"（自動α）{DRAW}\n【（自動γ）{DRAW}】\n（相手ターン）（１）（Ｓ）{DRAW}",
            ["static", "triggered", "activated"],
        ),
        (f"（自動α）{DRAW}（常時）０：{DRAW}", ["static", "activated"]),
        (f"（常時）①：以下の効果から１つを選んで解決する。\n １．{DRAW}\n ２．{DRAW}", ["activated"]),
        (f"{GAINS}\n「先制\n（自動α）{DRAW}（常時）０：{DRAW}」\n（自動β）{DRAW}", ["own", "triggered"]),
        (f"{GAINS}\n・２枚…「（自動α）{DRAW}\n（自動γ）{DRAW}」", ["own"]),
        (f"{GAINS}\n「先制」\n（常時）０：{DRAW}」", ["own"]),
        (f"〔「甲１枚〕を破棄する。\n（自動β）{DRAW}", ["own", "triggered"]),
    ],
)
def test_an_ability_starts_at_each_head_that_is_not_quoted(text, expected):
    assert kinds(text) == expected


def test_lines_that_are_no_abilities_are_kept_apart():
    card = split_abilities(
        f"【連結（「甲」＋「乙」）】 速攻 抵抗（３）\n《代替レース》竜人、天人\n"
        f"（通常時）人気：１～４\n（自動α）{DRAW}\n\n"
        f"（変身後）\n《霜月》\nGRAZE（１）／攻撃力（Ｘ）／耐久力（３） 種族：竜人／獣\n"
        f"先制 加護（１）\n（自動γ）{DRAW}"
    )
    assert (card.union, card.skills) == ("【連結（「甲」＋「乙」）】", ["速攻", "抵抗"])
    assert card.substitute_races == ("竜人", "天人")
    assert card.faces == [Face("霜月", 1, None, 3, ("竜人", "獣"), ("先制", "加護"))]
    assert [(each.number, each.face) for each in card.abilities] == [(1, 0), (2, 1)]
    assert card.abilities[0].stage == "（通常時）人気：１～４"


def test_an_ability_knows_the_one_above_that_limits_it():
    limit = "（自動α）場に「甲」がいない場合、以下の効果を使用することは出来ない。"
    abilities = split_abilities(f"（常時）０：{DRAW}\n{limit}\n（常時）Ｓ：{DRAW}").abilities
    assert [each.limited_by for each in abilities] == ["", "", limit]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("【連結（「霜月 葵」＋氷符「霜柱」）】", ["card 霜月 葵", "card 氷符「霜柱」"]),
        ("「種族：甲」、または種族：魔法使いを持つ「乙」１枚", ["race 甲", "race 魔法使い", "card 乙"]),
        ("術者が「甲」であり、名称に「乙」、「丙」を含む", ["caster 甲", "part 乙", "part 丙"]),
        ("「先制」と「抵抗（２）」と「戦闘修正：＋１／＋１」と「種族：甲」を得る。", ["race 甲 given"]),
        ("「連結」の効果と「甲」の効果で「新技」を持つ", ["card 甲"]),
        ("コストの値が「－」で、発動期間が「瞬間」で、「破棄する」という記述を含む", []),
        (f"{GAINS}\n「（自動α）〔「甲」１枚〕を見る。」\n「新技」", ["card 甲"]),
        ("キャラクター「霜（GRAZE１、２／１、「種族：甲」）」として扱う。", ["card 霜 given", "race 甲 given"]),
        ("目標の「相手プレイヤー１人」に〔「甲１枚〕を見せる。", ["card 甲"]),
    ],
)
def test_only_names_are_quoted_names(text, names):
    assert [f"{each.kind} {each.name}{' given' * each.is_given}" for each in names_quoted(text)] == names


def test_a_token_has_its_size_races_and_quoted_skills():
    text = (
        "以後、そのカードは以下の効果を持つキャラクター「霜（ＧＲＡＺＥ１、Ｘ／３、種族：甲／乙）」として扱う。\n"
        f"「先制 加護（２）\n（自動α）{DRAW}」\n（自動β）そのカードは呪符カード「雫」として扱い、「－」は７として扱う。"
    )
    frost = {"name": "霜", "type": "character", "races": ["甲", "乙"], "skills": ["先制", "加護"]}
    assert tokens_made(text) == [
        {**frost, "graze": 1, "toughness": 3, "face_down": True},
        {"name": "雫", "type": "curse", "races": [], "skills": [], "face_down": True},
    ]
    assert [each.text for each in granted_in(text)] == [f"（自動α）{DRAW}"]


@pytest.mark.parametrize(
    ("text", "shield"),
    [
        ("〔このキャラクター〕は他のカードの効果の対象にならない。", {"against": {"none_of": [{"this": True}]}}),
        (
            "〔このキャラクター〕はスペルカード、及びキャラクター効果の目標にならない。",
            {"against": {"any_of": [{"type": "spell"}, CHARACTER]}, "targets_only": True},
        ),
        (
            "場に「甲」がいない場合、〔このキャラクター〕はアクティブ状態の場合、効果の対象にならない。",
            {"covers": {**THIS, "state": "active"}, "while": {"absent": {"zone": "field", "name": "甲"}}},
        ),
        (
            "〔「種族：甲」を持つキャラクター全て〕は、相手プレイヤーのカードの効果の対象にならず、眠らない。",
            {"covers": {**CHARACTER, "races": ["甲"], "zone": "field"}, "against": {"controller": "opponent"}},
        ),
    ],
)
def test_a_shield_says_whom_it_covers_from_what_and_when(text, shield):
    assert shields_in(f"（自動α）{text}") == [{"covers": THIS, **shield}]
    assert Shield.read(shield).unread is None


@pytest.mark.parametrize(
    ("text", "wider"),
    [
        ("〔このキャラクター〕は自分のターンの間、効果の対象にならない。", {}),
        ("ライフが５以下の場合、〔このキャラクター〕は効果の対象にならない。", {}),
        (
            "〔このキャラクター〕はコストがＸのスペルカードの対象にならない。Ｘは３に等しい。",
            {"against": {"type": "spell"}},
        ),
        ("〔このキャラクター〕は以下の効果を得る。\n・２枚…「（自動α）〔このキャラクター〕は対象にならない。」", {}),
        ("隣のカードは対象にならない。", {"covers": {}}),
        ("〔バナナ〕は対象にならない。", {"covers": {}}),
    ],
)
def test_a_shield_that_cannot_be_said_exactly_is_unread_and_no_narrower_than_the_truth(text, wider):
    assert shields_in(f"（自動α）{text}") == [{"covers": THIS, **wider, "unread": f"（自動α）{text}".replace("\n", "")}]


@pytest.mark.parametrize(
    "text",
    [
        "（常時）０：ターン終了時まで、〔このキャラクター〕は効果の対象にならない。",
        "（変身後）\n《霜月》\n（自動α）〔このキャラクター〕は効果の対象にならない。",
        "（自動α）〔キャラクター全て〕は眠る。この効果では「甲」は対象にならない。",
    ],
)
def test_other_text_on_objects_is_no_shield(text):
    assert shields_in(text) == []


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        (f"目標{DISCARD}", f"目標の{DISCARD}"),
        ("〔目標のキャラクター1枚〕を破棄する。", f"目標の{DISCARD}"),
        ("目標の「キャラクター1枚」を破棄する。", f"目標の{DISCARD}"),
        ("「このカード」を破棄する。", "〔このカード〕を破棄する。"),
        ("（自動α）このカード〕を破棄する。", "〔このカード〕を破棄する。"),
        ("〔このカードを破棄する。", "〔このカード〕を破棄する。"),
        ("〔キャラクター1枚」〕を破棄する。", DISCARD),
        ("〔キャラクター1枚を〕破棄する。", DISCARD),
        ("〔場の「甲1枚〕を破棄する。", "〔場の「甲」1枚〕を破棄する。"),
        (f"{DRAW}その後。{DISCARD}", f"{DRAW}その後、{DISCARD}"),
        (f"{DISCARD}」", DISCARD),
        (f"{GAINS}\n「（自動α）{DRAW}", GAINS),
        (f"【（自動γ）{DRAW}", DRAW),
    ],
)
def test_a_slip_is_read_as_what_was_meant_and_reported(slip, meant):
    reading, right = read_card_text(slip), read_card_text(meant)
    assert (reading.effect, reading.unread, len(reading.slips)) == (right.effect, (), 1)
    assert (slips_in(slip), right.slips) == (reading.slips, ())


def test_a_bracket_with_no_plain_partner_is_a_slip_too_but_is_refused():
    text = "〔カード1枚を破棄する。"
    assert [each.why for each in slips_in(text)] == ["this bracket has no partner"]
    with pytest.raises(QuestionError, match="is not closed"):
        read_card_text(text)


@pytest.mark.parametrize("read", [split_abilities, names_quoted, tokens_made, shields_in, slips_in, granted_in])
def test_a_card_past_the_limit_is_refused(read):
    with pytest.raises(QuestionError, match="at most 5,000"):
        read("「" * 5001)
