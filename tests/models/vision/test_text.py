import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.vision.text import read_card_text

CHARACTER = {"type": "character"}
YOU = {"type": "player", "controller": "you"}
OPPONENT = {"type": "player", "controller": "opponent"}
DISCARD = "〔キャラクター1枚〕を破棄する。"
DRAW = "〔あなた〕は1ドローする。"
MAY = "〔キャラクター1枚〕を破棄しても良い。"


def outline(effect):
    """The connectives alone, as in sequence(A, may(B, if_not: C))."""
    if "name" in effect:
        return effect["name"]
    if "if" in effect:
        return f"{next(iter(effect['if']))}({outline(effect['then'])})"
    (form, body), *branches = effect.items()
    parts = [outline(part) for part in (body if isinstance(body, list) else [body])]
    return f"{form}({', '.join(parts + [f'{key}: {outline(branch)}' for key, branch in branches])})"


def unread_fragments(reading):
    return [note.partition(": ")[0] for note in reading.unread]


def test_a_reading_gives_the_effect_and_the_fragment_behind_each_clause():
    reading = read_card_text(
        "目標の〔装備カード１枚〕を除外する。\nその後、〔その装備カードがセットされていた\nキャラクター一枚〕に２ダメージを与える。"
    )
    assert reading.effect == {
        "sequence": [
            {"name": "A", "do": "exile", "target": {"type": "equipment"}},
            {"name": "B", "do": "damage", "object": {"type": "character", "holder_of": "A"}},
        ]
    }
    assert reading.clauses == {
        "A": "目標の〔装備カード１枚〕を除外する",
        "B": "〔その装備カードがセットされていたキャラクター一枚〕に２ダメージを与える",
    }
    assert reading.unread == ()


@pytest.mark.parametrize(
    ("bracket", "selector"),
    [
        ("あなた", YOU),
        ("相手プレイヤー一人", OPPONENT),
        ("全てのプレイヤー", {"type": "player", "all": True}),
        ("場のアクティブ状態のカード４枚", {"zone": "field", "state": "active", "count": 4}),
        (
            "相手プレイヤーの場の全てのキャラクター",
            {**CHARACTER, "controller": "opponent", "zone": "field", "all": True},
        ),
        ("相手プレイヤーの手札二十三枚", {"controller": "opponent", "zone": "hand", "count": 23}),
        ("あなたの冥界にあるスペルカード十枚", {"type": "spell", "controller": "you", "zone": "discard", "count": 10}),
        ("ｺﾏﾝﾄﾞｶｰﾄﾞＸ枚", {"type": "command", "count": "any"}),
        ("相手キャラクター2枚まで", {**CHARACTER, "controller": "opponent", "count": 2, "up_to": True}),
        ("2枚のキャラクター", {**CHARACTER, "count": 2}),
        ("2枚以上のキャラクター全て", {**CHARACTER, "all": True, "at_least": 2}),
        ("キャラクター「その後　の場合」全て", {**CHARACTER, "name": "その後 の場合", "all": True}),
        ("あなたのライフ", YOU),
        ("相手プレイヤーのライフポイント", OPPONENT),
        ("各プレイヤー", {"type": "player", "all": True}),
        ("このキャラクター", {**CHARACTER, "this": True}),
    ],
)
def test_a_bracket_becomes_its_selector(bracket, selector):
    reading = read_card_text(f"〔{bracket}〕を公開する。")
    assert (reading.effect, reading.unread) == ({"name": "A", "do": "公開する", "object": selector}, ())


@pytest.mark.parametrize(
    ("bracket", "selector", "unread"),
    [
        (
            "あなたの場のコストX以下のキャラクター1枚",
            {**CHARACTER, "controller": "you", "zone": "field"},
            "コストX以下の",
        ),
        ("あなたのデッキの下のカード3枚", {"controller": "you", "zone": "deck", "count": 3}, "下の"),
        ("デッキの下から2枚", {"zone": "deck", "count": 2}, "下から"),
        ("攻撃したキャラクター1枚", CHARACTER, "攻撃した"),
        ("相手の冥界にある光るカード2枚", {"controller": "opponent", "zone": "discard", "count": 2}, "光る"),
        (
            "相手の冥界で一番下にあるスペル",
            {"type": "spell", "controller": "opponent", "zone": "discard"},
            "一番下にある",
        ),
        ("「甲」を持ち、あなたの場にいるカード", {"controller": "you", "zone": "field"}, "「甲」を持ち、"),
        ("相手プレイヤー1人の手札の奇妙なカード", {"controller": "opponent", "zone": "hand"}, "奇妙な"),
        ("冥界にある、あなたの手札の枚数以下のカード", {"zone": "discard"}, "あなたの手札の枚数以下の"),
        ("冥界から戻ったキャラクター1枚", CHARACTER, "冥界から戻った"),
        ("あなたの手札の枚数以下のコストのキャラクター1枚", CHARACTER, "あなたの手札の枚数以下のコストの"),
        ("全てのプレイヤーの手札1枚", {"zone": "hand"}, "全てのプレイヤーの"),
        ("トークン1枚", {"count": 1}, "トークン"),
    ],
)
def test_a_qualifier_that_no_selector_can_say_is_unread_with_all_that_it_might_govern(bracket, selector, unread):
    reading = read_card_text(f"〔{bracket}〕を公開する。")
    assert (reading.effect["object"], unread_fragments(reading)) == (selector, [unread])


@pytest.mark.parametrize(("words", "key"), [("その", "same_as"), ("別の", "other_than")])
def test_a_back_reference_names_the_latest_clause_of_its_type(words, key):
    reading = read_card_text(f"{DISCARD}その後、{DRAW}その後、〔{words}キャラクター〕を除外する。")
    assert reading.effect["sequence"][2]["object"] == {**CHARACTER, key: "A"}


@pytest.mark.parametrize(
    ("text", "do"),
    [
        ("〔キャラクター1枚〕と〔装備1枚〕を破棄する", "discard"),
        ("〔あなた〕は〔手札1枚〕を選んで破棄する", "discard"),
        ("〔このカード〕をゲームから除外する", "exile"),
        ("〔カード1枚〕をスリープ状態にする", "sleep"),
        ("〔あなた〕はカードを2枚引く", "draw"),
        ("〔あなた〕は1ダメージを受ける", "damage"),
        ("〔キャラクター1枚〕は破棄されない", "破棄されない"),
        ("〔キャラクター1枚〕を破棄出来ない", "破棄出来ない"),
        ("〔キャラクター1枚〕の装備を破棄する", "装備を破棄する"),
        ("〔キャラクター1枚〕は〔装備1枚〕を破棄する", "破棄する"),
        ("〔キャラクター1枚〕は「〔あなた〕を破棄する。その後、」を得る", "「〔あなた〕を破棄する。その後、」を得る"),
    ],
)
def test_a_verb_moves_cards_only_if_they_are_the_bracketed_ones(text, do):
    assert read_card_text(text).effect["do"] == do


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{DISCARD}その後{DRAW}その後、{DRAW}", "sequence(A, B, C)"),
        (f"{DISCARD}{DRAW}その後、{DRAW}更に、{DRAW}また、{DRAW}", "separately(A, sequence(B, C), D, E)"),
        (f"〔カード1枚〕を破棄し、〔カード1枚〕を見せて{DRAW}", "together(A, B, C)"),
        (f"〔カード1枚〕を破棄し、その後、{DRAW}", "sequence(A, B)"),
        (f"{MAY}そうした場合、{DRAW}", "may(A, if_done: B)"),
        (f"{MAY}破棄した場合、{DRAW}しない場合、{DRAW}", "may(A, if_done: B, if_not: C)"),
        (f"{MAY}破棄しなかった場合、{DRAW}", "may(A, if_not: B)"),
        (f"〔カード1枚〕を示してもよい。示さなかった場合、{DRAW}", "may(A, if_not: B)"),
        (f"{DRAW}その後、{MAY}した場合、{DRAW}", "sequence(A, may(B, if_done: C))"),
        (f"{MAY[:-1]}、した場合、{DRAW}", "may(A, if_done: B)"),
        (f"{MAY[:-1]}、その後、{DRAW}", "sequence(may(A), B)"),
        (f"「チルノ」がいる場合、{DRAW}いない場合、{DRAW}", "separately(exists(A), absent(B))"),
        (f"「チルノ」がいない場合、{DRAW}そうでない場合、{DRAW}", "separately(absent(A), exists(B))"),
        (f"{DRAW}その後、装備がある場合、{DRAW}ない場合、{DRAW}", "sequence(A, exists(B), absent(C))"),
        (f"{MAY}その後、{DRAW}", "sequence(may(A), B)"),
        (f"{DRAW}その後、あなたの場に「チルノ」がいる場合、{DISCARD}", "sequence(A, exists(B))"),
    ],
)
def test_connectives_become_effect_forms(text, expected):
    reading = read_card_text(text)
    assert (outline(reading.effect), reading.unread) == (expected, ())


@pytest.mark.parametrize(
    ("words", "condition"),
    [
        ("あなたの場に「チルノ」がいる", {"exists": {"controller": "you", "zone": "field", "name": "チルノ"}}),
        ("「チルノ」が相手の場に居ない", {"absent": {"controller": "opponent", "zone": "field", "name": "チルノ"}}),
        ("あなたの手札が三枚以上ある", {"exists": {"controller": "you", "zone": "hand", "count": 3}}),
        ("あなたの手札が2枚の", None),
        ("あなたの手札が0枚ある", None),
        ("場にコスト2のキャラクターがいない", {"absent": {**CHARACTER, "zone": "field", "cost": 2}}),
        ("あなたの手札が2枚以下の", {"absent": {"controller": "you", "zone": "hand", "count": 3}}),
        ("場にコストXのキャラクターがいない", None),
        ("場に「チルノ」と「ルーミア」がいる", None),
        ("あなたのライフが5以下の", None),
    ],
)
def test_a_condition_is_a_selector_only_where_that_is_exact(words, condition):
    reading = read_card_text(f"{words}場合、{DRAW}")
    assert reading.effect["if"] == (condition or {"says": words, "holds": "any"})
    assert unread_fragments(reading) == ([] if condition else [words])


def last_selector(effect):
    if "name" in effect:
        found = effect.get("object") or effect["target"]
        return found[-1] if isinstance(found, list) else found
    body = [*effect.values()][-1]
    return last_selector(body[-1] if isinstance(body, list) else body)


def assert_notes(reading, notes):
    assert len(reading.unread) == len(notes), reading.unread
    assert all(any(note in each for each in reading.unread) for note in notes), reading.unread


HAND = {"zone": "hand"}
THEIR_HAND = {**HAND, "controller": "opponent"}
YOUR_HAND = {**HAND, "controller": "you"}
OWN = "〔自分の手札1枚〕を破棄する。"
EVERY = {**CHARACTER, "all": True}


@pytest.mark.parametrize(
    ("text", "selector", "notes"),
    [
        (OWN, YOUR_HAND, []),
        (f"目標の〔相手プレイヤー1人〕は{OWN}", THEIR_HAND, ["pick"]),
        (f"相手プレイヤーは1ダメージを受け、{OWN}", THEIR_HAND, ["pick"]),
        (f"〔相手〕は1ダメージを受け、〔あなた〕は{OWN}", YOUR_HAND, []),
        (f"目標の〔プレイヤー1人〕は{OWN}", HAND, ["either player", "anyone's", "pick"]),
        ("〔あなた〕と〔相手〕は〔自分の手札1枚〕を見る。", HAND, ["either player", "anyone's", "pick"]),
        (f"〔相手〕は1ダメージを受ける。その後、{OWN}", YOUR_HAND, ["read as you"]),
        ("〔相手〕は〔自分の手札全て〕を破棄しても良い。", {**THEIR_HAND, "all": True}, ["option"]),
        ("〔キャラクター1枚〕を相手が選ぶ。", CHARACTER, ["pick"]),
        ("〔相手の手札1枚〕を無作為に破棄する。", THEIR_HAND, ["random"]),
        ("〔装備X枚〕を破棄する。〔カードX枚〕を除外する。", {"count": "any"}, ["not known to be equal"]),
        ("〔装備X枚〕を破棄する。〔カードY枚〕を除外する。", {"count": "any"}, []),
        ("〔装備2枚〕を見る。〔それらの装備〕を除外する。", {"type": "equipment", "same_as": "A", "all": True}, []),
        ("〔装備1枚〕を見る。〔それがセットされていたキャラクター〕を見る。", {**CHARACTER, "holder_of": "A"}, []),
        (f"{DISCARD}〔他のキャラクター1枚〕を見る。", {**CHARACTER, "other_than": "A"}, []),
        (f"{DISCARD}目標の〔他のキャラクター1枚〕を見る。", CHARACTER, ["no earlier clause"]),
        ("〔他のキャラクター1枚〕を見る。", {**CHARACTER, "none_of": [{**CHARACTER, "this": True}]}, []),
        ("目標の〔キャラクター1枚〕と目標の〔別のキャラクター1枚〕を破棄する。", CHARACTER, ["different cards"]),
        ("〔キャラクター〕全てを破棄する。", EVERY, []),
        ("〔キャラクター〕を全て破棄する。", EVERY, []),
        ("全ての〔キャラクター〕を破棄する。", EVERY, []),
        ("〔キャラクター〕2枚を破棄する。", {**CHARACTER, "count": 2}, []),
        ("目標の〔キャラクター〕を2枚まで破棄する。", {**CHARACTER, "count": 2, "up_to": True}, []),
        ("〔キャラクター3枚〕を2枚見る。", {**CHARACTER, "count": 3}, ["outside"]),
        (f"キャラクターがいる場合、{DISCARD}いない場合、{DRAW}", YOU, ["both cases"]),
    ],
)
def test_the_words_around_a_bracket_shape_its_selector_or_are_unread(text, selector, notes):
    reading = read_card_text(text)
    assert last_selector(reading.effect) == selector
    assert_notes(reading, notes)


def test_own_in_a_condition_is_the_subject_too():
    assert read_card_text("〔相手〕は、自分の手札がある場合、1ドローする。").effect["if"] == {"exists": THEIR_HAND}


@pytest.mark.parametrize("verb", ["裏向きにする", "場に出す", "このカードにセットする", "手札に加える"])
def test_a_move_that_is_not_modelled_is_unread_once_a_clause_follows(verb):
    move = f"〔冥界のカード1枚〕を{verb}。"
    assert_notes(read_card_text(move), [])
    assert_notes(read_card_text(f"{move}その後、{DISCARD}"), ["change to the board"])


def test_a_count_in_a_condition_is_a_minimum():
    reading = read_card_text(f"キャラクターが2枚いる場合、{DRAW}そうでない場合、{DRAW}")
    two = {**CHARACTER, "count": 2}
    assert [part["if"] for part in reading.effect["separately"]] == [{"exists": two}, {"absent": two}]
    assert_notes(reading, ["at least"])


@pytest.mark.parametrize("first", [DISCARD, MAY])
def test_a_missing_full_stop_is_named(first):
    with pytest.raises(QuestionError, match="has no 。 before it"):
        read_card_text(f"{first[:-1]} その後、{DRAW}")


def test_a_trigger_is_taken_to_have_happened_and_its_bracket_is_no_object():
    reading = read_card_text(f"（自動β）：〔このキャラクター〕が場に出た場合、{DRAW}")
    assert reading.effect == {"name": "A", "do": "draw", "object": YOU}
    assert reading.unread == ("〔このキャラクター〕: a bracket outside any action is not checked as an object",)


@pytest.mark.parametrize(
    "text",
    [
        f"（常時）①：{DRAW}",
        f"（自分ターン）（１）{DRAW}",
        f"(相手ターン)X:この効果は1ターンに1度しか使用できない。{DRAW}",
        f"（自動γ）あなたのターン開始時に、{DRAW}この効果は重複しない。",
        f"（常時）０：この効果は１ターンに１度、スペルカードのタイミングでのみ使用できる。{DRAW}",
        f"〔このカード〕はメンテナンスフェイズにしかプレイ出来ない。{DRAW}",
        f"（自動γ）メンテナンスフェイズに{DRAW}",
        f"【連結（「甲」＋「乙」）】速攻　抵抗（２）\n（常時）０：{DRAW}",
        f"【装備／場】【抵抗（２）】{DRAW}",
        "〔あなた〕はXドローする。Xは手札の枚数の半分（端数切り上げ）に等しい。但し、Xの最大値は3とする。",
    ],
)
def test_headings_timing_and_amounts_make_no_clause_and_are_not_unread(text):
    reading = read_card_text(text)
    assert (reading.effect, reading.unread) == ({"name": "A", "do": "draw", "object": YOU}, ())


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"（常時）（手札1枚を破棄）：{DRAW}", "paying this cost"),
        (f"この効果は場に「甲」がいる場合にしか使用できない。{DRAW}", "limit on playing"),
        (f"{DRAW}この効果は相手プレイヤーのみが使用できる。", "remark"),
        (f"（自動γ）場に「甲」がいて、ダメージを受けた場合、{DRAW}", "taken to be a trigger"),
        (f"（自動α）あなたのライフが相手を上回る場合、{DRAW}", "may or may not hold"),
        ("〔カードX枚〕を破棄する。Xは手札の枚数に等しい。", "value of X"),
        ("次のターン、〔カード1枚〕を破棄する。", "happening now"),
        ("〔あなた〕はライフポイントを5支払う。", "in no bracket"),
        ("〔あなた〕は攻撃を選択出来る。", "carried out"),
        ("（自動α）〔あなたの場のキャラクター〕は「先制」を得る。", "each such card"),
        ("手札を公開する。その後、〔スペルカード1枚〕を除外する。", "where the card is"),
        ("〔場のカード1枚〕を見る。そのカードは「先制」を得る。", "standing alone"),
    ],
)
def test_what_only_looks_like_them_is_unread(text, note):
    assert_notes(read_card_text(text), [note])


@pytest.mark.parametrize("words", ["ノード3枚につき、", "可能な限り、"])
def test_a_particle_that_ends_as_a_verb_does_is_no_clause(words):
    assert outline(read_card_text(f"〔あなた〕は{words}ライフを得る。").effect) == "A"


LIMIT = "〔このカード〕は自分のターンにしかプレイ出来ない。"
UNTIL = "ターン終了時まで、"
ENTERS = "〔このキャラクター〕が場に出た場合、"
CARD_TEXTS = [
    ("(自動γ):〔このキャラクター〕が攻撃したターンの終了時、〔あなた〕は1ライフを得る。", "A", 1),
    (
        f"{LIMIT}{UNTIL}〔全てのキャラクター〕は攻撃することが出来ない。ターン終了時に、〔プレイヤー1人〕に1ダメージを与える。",
        "separately(A, B)",
        1,
    ),
    (f"{LIMIT}デッキをシャッフルし、{DRAW}", "together(A, B)", 0),
    ("【呪符】(自動γ):〔あなた〕がダメージを受けた場合、〔キャラクター全て〕は+1/+1を得る。", "A", 2),
    (
        f"{UNTIL}〔全てのキャラクター〕は防御することは出来ない。この効果の解決時に〔あなた〕が先攻の場合、1ドローする。",
        "separately(A, says(B))",
        1,
    ),
    ("【呪符】(常時)(S):〔キャラクター1枚〕の攻撃力は0になる。", "A", 2),
    (
        "(自動γ):ターン開始時に、〔デッキのカード3枚〕を見て、1枚を選んで手札に加える。選ばなかったカードはデッキに戻す。",
        "separately(together(A, B), C)",
        1,
    ),
    (
        f"{UNTIL}〔全てのキャラクター〕が持つ能力を無効にする。但し、効果は残る。更に、〔全てのキャラクター〕は、攻撃する場合、攻撃を取り消し、代わりに眠る。",
        "separately(A, says(together(B, C)))",
        4,
    ),
    (
        f"(自動β):{ENTERS}デッキを全て見て、スペルを2枚まで抜き出し、手札に加えても良い。その後、デッキをシャッフルする。",
        "sequence(may(together(A, B, C)), D)",
        4,
    ),
    (
        f"{UNTIL}〔全てのキャラクター〕は以下の効果を得る。「(自動γ):〔このキャラクター〕は攻撃した場合、眠る。」",
        "A",
        0,
    ),
    (
        f"【装備】(自動α):{ENTERS}手札を公開し、1ドローする。その後、{DISCARD}以後、そのカードは人形として扱う。「(自動α):眠る。」",
        "sequence(together(A, B), C)",
        3,
    ),
    (
        "〔カードX枚〕を破棄する。その後、目標の〔プレイヤー1人〕は〔冥界のカードX枚〕を選べるだけ選び、破棄する。",
        "sequence(A, together(B, C))",
        4,
    ),
    (
        "(自動γ):ダメージを受ける場合、ライフの代わりに〔このカード〕を破棄しても良い。但し、軽減する事は出来ない。",
        "may(A)",
        2,
    ),
    ("目標の〔プレイヤー1人〕は手札1枚を選んで破棄する。", "A", 1),
    (
        "(自分ターン)(S):〔このカード〕を破棄する。その後、目標の〔プレイヤー一人〕にXダメージを与える。Xは手札の枚数に等しい。",
        "sequence(A, B)",
        1,
    ),
    (
        "(自動γ):場に「チルノ」がいる場合、ターン開始時に、〔手札1枚〕を破棄して〔相手プレイヤー〕に2ダメージを与える。",
        "exists(together(A, B))",
        0,
    ),
    (
        f"冥界の枚数により、以下の効果を解決する。・3枚以下…{MAY}・4枚…(略)・5枚…手札がない場合、{DRAW}",
        "separately(says(may(A)), says(absent(B)))",
        4,
    ),
    (f"(相手ターン)(1):{UNTIL}〔このキャラクター〕の攻撃力は目標の〔キャラクター1枚〕の攻撃力に等しくなる。", "A", 0),
    (
        "(自分ターン)(S):〔手札1枚〕を、裏向きにして場に出す。以後、そのカードは「霊(1/1)」として扱う。",
        "together(A, B)",
        1,
    ),
    (
        f"{LIMIT}〔相手プレイヤー〕は防御出来ない。また、グレイズは0になる。攻撃しなかった場合、〔あなた〕は敗北する。但し、手札がない場合、この効果は無効となる",
        "separately(A, B, says(C))",
        2,
    ),
    (f"{UNTIL}カードがプレイされた場合、{DRAW}この効果は重複しない。", "says(A)", 1),
    (
        f"テキストは以下に変更される。その後、{DISCARD}「〔全てのカード〕は眠り、{DRAW}その後、{DRAW}」",
        "sequence(A, B)",
        1,
    ),
    (
        "〔相手プレイヤー〕は〔手札1枚〕を破棄する。同様に〔あなた〕は手札を公開しなければならない。",
        "separately(A, B)",
        3,
    ),
    (f"{MAY}除外した場合、{DRAW}", "separately(may(A), says(B))", 1),
    (f"{DISCARD}そうした場合、{DRAW}", "sequence(A, B)", 1),
]


@pytest.mark.parametrize(("text", "expected", "unread"), CARD_TEXTS)
def test_the_shapes_of_printed_cards_parse_and_own_up_to_what_is_not_modelled(text, expected, unread):
    reading = read_card_text(text)
    assert (outline(reading.effect), len(reading.unread)) == (expected, unread)


@pytest.mark.parametrize(
    ("text", "quoted", "position"),
    [
        ("〔あなたの　バナナ1枚〕を破棄する。", "バナナ1枚", 7),
        ("〔キャラクター1枚を破棄する。", "〔キャラクター1枚を破棄", 1),
        ("カード1枚〕を破棄する。", "〕", 6),
        ("[カード1枚]を破棄する。", "[", 1),
        ("〔〕を破棄する。", "〔〕", 1),
        ("〔目標のカード〕を破棄する。", "〔目標のカード〕", 1),
        ("〔3枚〕を破棄する。", "3枚", 2),
        ("〔場の冥界のカード1枚〕を破棄する。", "冥界の", 4),
        ("〔そのカード〕を破棄する。", "〔そのカード〕", 1),
        ("目標のカード1枚を破棄する。", "目標のカード1枚", 1),
        (f"〔カード1枚〕を破棄するか、{DRAW}", "か", 13),
        (f"〔カード1枚〕を破棄したら{DRAW}", "たら", 12),
        (f"〔カード1枚〕を破棄する\n{DRAW}", "を破棄する", 8),
        (f"{DRAW}しかし、{DRAW}", "しかし、", 14),
        (f"{DRAW}続けて、{DRAW}", "続けて、", 14),
        (f"{DRAW}一方で、{DRAW}", "一方で、", 14),
        (f"その後、{DRAW}", "その後、", 1),
        (f"{DRAW}その後、", "る。その後、", 12),
        (f"そうした場合、{DRAW}", "そうした場合、", 1),
        (f"{DRAW}(常時)(1):{DRAW}", "(常時)(1):", 14),
        ("〔カード1枚〕を。", "〔カード1枚〕を", 1),
        ("Xは3に等しい。", "Xは3に等しい。", 1),
    ],
)
def test_what_cannot_be_read_is_refused_at_its_characters(text, quoted, position):
    with pytest.raises(QuestionError, match=f"^{re.escape(repr(quoted))} at character {position} .*; "):
        read_card_text(text)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "has no action"),
        ("あ" * 2001, "at most 2,000"),
        (DRAW * 41, "at most 40"),
        ("「" * 5, "more than 4 deep"),
        ("手札がある場合、" * 7 + DRAW, "more than 6 deep"),
        (MAY + f"した場合、{MAY}" * 7, "more than 6 deep"),
        (f"〔{'場の' * 50}カード〕を見る", "at most 100"),
    ],
    ids=lambda value: value[:16],
)
def test_text_past_a_limit_is_refused(text, problem):
    with pytest.raises(QuestionError, match=problem):
        read_card_text(text)


def test_clause_names_carry_on_after_z():
    assert list(read_card_text(DRAW * 28).clauses)[-3:] == ["Z", "AA", "AB"]


PIECES = sorted(
    {piece for text, *_ in CARD_TEXTS for piece in re.findall("〔.*?〕|[ぁ-ん]+|[ァ-ー]+|[一-龠]+|.", text)}
)


@st.composite
def damaged_card_texts(draw):
    text = draw(st.sampled_from(CARD_TEXTS))[0]
    start = draw(st.integers(0, len(text)))
    inserted = "".join(draw(st.lists(st.sampled_from(PIECES), max_size=4)))
    return text[:start] + inserted + text[start + draw(st.integers(0, 8)) :]


@settings(derandomize=True, database=None, max_examples=300)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES)).map("".join) | damaged_card_texts())
def test_any_text_is_refused_or_read_with_each_clause_once_and_in_order(text):
    with contextlib.suppress(QuestionError):
        reading = read_card_text(text)
        assert re.findall("[A-Z]+", outline(reading.effect)) == list(reading.clauses)
