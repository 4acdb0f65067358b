"""Keywords, colours and types in Japanese, and the short form's reading of card names."""

import pytest

import cardproof
from cardproof.models.kit.input.coined import Coined, coining
from cardproof.models.mtg.input.japanese import JAPANESE_KEYWORDS, in_english
from cardproof.models.mtg.keywords import needs_a_table
from cardproof.mtg import Creature
from cardproof.plugin.reading import folded


def described(**keys):
    return Creature.read({"power": 1, "toughness": 1, **keys})


@pytest.mark.parametrize(
    ("japanese", "english"),
    [
        ("二段攻撃", "double strike"),
        ("２段攻撃", "double strike"),
        ("先制攻撃、接死、絆魂", "first strike, deathtouch, lifelink"),
        ("二段攻撃とトランプル", "double strike, trample"),
        ("二段攻撃・ﾄﾗﾝﾌﾟﾙ", "double strike, trample"),
        ("プレインズウォーカー越えトランプル", "trample over planeswalkers"),
        ("破壊不能、萎縮、感染", "indestructible, wither, infect"),
        ("毒性２", "toxic 2"),
        ("毒性 12", "toxic 12"),
        ("プロテクション（緑）", "protection from green"),
        ("プロテクション 緑", "protection from green"),
        ("プロテクション（黒と赤）", "protection from black and from red"),
        ("プロテクション（黒）、プロテクション（赤）", "protection from black and from red"),
        ("プロテクション（すべて）", "protection from everything"),
        ("プロテクション（すべての色）", "protection from each color"),
        ("プロテクション（クリーチャー）", "protection from creatures"),
        ("プロテクション（ドラゴン）", "protection from dragons"),
        ("プロテクション（green）", "protection from green"),
        ("飛行、到達、威迫、畏怖、威嚇", "flying, reach, menace, fear, intimidate"),
        ("シャドー、馬術、潜伏、バンド、防衛", "shadow, horsemanship, skulk, banding, defender"),
        ("ブロックされない、ブロックできない、寄せ餌", "unblockable, can't block, lure"),
        ("ブロックしなければならない、ブロックされなければならない", "must block, must be blocked"),
        ("警戒、護法{2}", "vigilance, ward 2"),
        ("ランページ１、側面攻撃、族霊鎧、氷雪沼渡り", "rampage 1, flanking, umbra armor, snow swampwalk"),
    ],
)
def test_a_japanese_keyword_is_the_english_one(japanese, english):
    wanted = described(keywords=english).keywords
    assert described(keywords=japanese).keywords == wanted
    assert Creature.parse(f"1/1 {japanese}").keywords == wanted


@pytest.mark.parametrize(
    ("typed", "keyword", "is_beyond_keys"),
    [
        ("Rampage2", "rampage 2", True),
        ("Battle-Cry", "battle cry", True),
        ("totem armor", "umbra armor", True),
        ("Legendary Landwalk", "legendary landwalk", True),
        ("fabricate", "fabricate", True),
        ("graft 3", "graft 3", True),
        ("ward 2", "ward {2}", False),
        ("Ward {1}{u}", "ward {1}{U}", False),
        ("toxic 2", "toxic 2", False),
    ],
)
def test_a_keyword_has_one_spelling(typed, keyword, is_beyond_keys):
    assert described(keywords=typed).keywords == Creature.parse(f"1/1 {typed}").keywords == (keyword,)
    assert needs_a_table(keyword) == is_beyond_keys


def test_a_ward_keeps_only_a_cost_in_mana():
    assert described(keywords=["Ward—Pay 2 life", "ward {X}"]).keywords == ("ward pay 2 life", "ward")


@pytest.mark.parametrize("typed", ["rampage", "afflict -1", "renown x", "exalted 2"])
def test_a_number_that_is_missing_or_out_of_place_is_refused(typed):
    with pytest.raises(cardproof.QuestionError, match=r"needs a whole number|unknown keyword"):
        described(keywords=typed)


def test_a_keyword_that_is_coined_has_only_the_revisions_meaning():
    with coining([Coined("flanking")]):
        assert not needs_a_table("flanking")


def test_every_japanese_keyword_stands_for_its_row():
    assert {each: in_english(folded(each)) for each in JAPANESE_KEYWORDS} == JAPANESE_KEYWORDS


@pytest.mark.parametrize(
    "line",
    [
        "ワーム ７／７　プロテクション（黒）　緑　アーティファクト・クリーチャー　トランプル",
        "ワーム7/7緑のアーティファクトクリーチャー、プロテクション（黒）、トランプル",
    ],
)
def test_a_short_form_may_be_all_japanese(line):
    assert Creature.parse(line) == Creature.parse("ワーム 7/7 green artifact creature protection from black trample")


def test_colours_and_types_may_be_japanese():
    assert described(colors=["白", "青"], types=["アーティファクト", "ドラゴン"]) == described(
        colors=["white", "blue"], types=["artifact", "dragon"]
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1/1 再生", "'regenerate' bears on combat"),
        ("1/1 トランプラ", "did you mean 'トランプル'"),
        ("1/1 非トランプル", "unknown keyword"),
        ("1/1 トランプル2", "unknown keyword"),
        ("1/1 毒性", "needs a whole number"),
        ("1/1 毒性-1", "unknown keyword|whole number"),
        ("1/1 プロテクション", "needs a quality"),
        ("1/1 プロテクション（緑以外）", "not understood"),
        ("1/1 プロテクション緑以外", "unknown keyword"),
        ("トランプル 1/1", "only a name"),
    ],
)
def test_japanese_that_is_not_understood_is_refused(line, message):
    with pytest.raises(cardproof.QuestionError, match=message):
        cardproof.ask({"game": "mtg", "attackers": [line]})


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("White Knight", {"card": "White Knight"}),
        ("Front // Back blocks A1", {"card": "Front // Back", "blocks": ("A1",)}),
        ("Front/Back", {"card": "Front/Back"}),
        ("Summon: Thing, the 2nd attacks any", {"card": "Summon: Thing, the 2nd", "attacks": "any"}),
        ("Goyf (4/5) blocks any", {"card": "Goyf", "power": 4, "toughness": 5, "blocks": "any"}),
        ("B.I.G. (Big Thing)", {"card": "B.I.G. (Big Thing)"}),
    ],
)
def test_a_line_with_no_size_names_a_card(line, keys):
    assert Creature.parse(line).stated() == keys
