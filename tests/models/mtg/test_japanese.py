import re

import pytest
import yaml

import cardproof
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.japanese import QUALITIES, in_english
from cardproof.models.mtg.input.keyword_reading import read_keyword
from cardproof.models.mtg.keywords import KEYWORDS, Acts
from cardproof.mtg import Creature
from cardproof.solver.language import speaking

TRICK = """
attacker:
  life: 5
  mana: "{G}"
  battlefield: [{name: 熊, power: 2, toughness: 2, keywords: [賛美, プロテクション（赤）], attacks: プレイヤー}]
  hand: [{name: 成長, types: [インスタント], cost: "{G}", text: Target creature gets +3/+3 until end of turn.}]
defender: {life: 9, battlefield: [壁 0/4 +1/+1カウンター 熊をブロック]}
choices: {casts: {攻撃側: [{card: 成長, when: ブロック指定後, targets: [熊]}]}}
"""


def asked(text, **options):
    return cardproof.ask({"game": "mtg", **yaml.safe_load(text)}, **options)


@pytest.mark.parametrize(
    ("japanese", "english"),
    [
        ("７／７　緑　二段攻撃、トランプル", "7/7 green double strike trample"),
        ("3体の兎 1/1 白 トークン", "3x 兎 1/1 white token"),
        ("2/2 飛行 +1/+1カウンター2個 タップ", "2/2 flying 2 +1/+1 counters tapped"),
        ("2/2 +1/+1カウンター", "2/2 a +1/+1 counter"),
        ("2/2 ドラゴン ワームをブロック", "2/2 dragon blocks ワーム"),
        ("2/2 ワーム、ドラゴンをブロックする", "2/2 blocks ワーム、ドラゴン"),
        ("2/2 ジェイスを攻撃", "2/2 attacks ジェイス"),
        ("2/2 攻撃しない", "2/2 stays home"),
        ("2/2 ブロックしない", "2/2 blocks none"),
        ("2/2 黒からの呪禁 刹那", "2/2 hexproof from black split second"),
    ],
)
def test_a_japanese_line_means_what_its_english_does(japanese, english):
    assert Creature.parse(japanese) == Creature.parse(english)


@pytest.mark.parametrize(
    ("japanese", "english"),
    [
        ("counters: {盾: 1, 飛行カウンター: 2, 麻痺: 1}", "counters: {shield: 1, flying: 2, stun: 1}"),
        ("damage_by: タフネス, prevent: すべて", "damage_by: toughness, prevent: all"),
        ("controller: 防御側, types: [オーラ, 森]", "controller: defender, types: [aura, forest]"),
        ("attacks: 任意, blocks: なし, damage: 未定", "attacks: any, blocks: none, damage: any"),
    ],
)
def test_japanese_values_mean_what_their_english_does(japanese, english):
    one, other = (Creature.read(yaml.safe_load(f"{{power: 1, toughness: 1, {it}}}")) for it in (japanese, english))
    assert one == other


def test_sides_steps_and_keywords_may_be_japanese_in_choices_and_expressions():
    board = "{attackers: [ワーム 7/7 緑 トランプル], blockers: [壁 0/4], "
    given = asked(board + "choices: {assign: {通常: {ワーム: {壁: 5, プレイヤー: 2}}}}}")
    assert given.outcome.player_damage == 2
    assert asked(board + "as: 防御側, ask: {best: min player_damage}}").values == [3]
    assert asked(board + """ask: {prove: 'has["ワーム"]["トランプル"]'}}""").status == "proved"


def test_a_step_that_is_given_in_both_languages_is_refused():
    with pytest.raises(cardproof.QuestionError, match="通常"):
        asked("{attackers: [1/1], choices: {assign: {通常: {A1: {player: 1}}, regular: {A1: {player: 0}}}}}")


def test_every_term_that_an_answer_uses_can_be_typed_back():
    played = [each.example for each in KEYWORDS.values() if each.japanese and each.acts is not Acts.UNMODELLED]
    with speaking("ja"):
        for keyword in (*played, "ward {2}", "ward pay 3 life", "hexproof from red", "protection from elves"):
            assert not term(keyword).isascii()
            assert read_keyword(term(keyword)) == [keyword]
        assert [in_english(term(each)) for each in QUALITIES.values()] == list(QUALITIES.values())


@pytest.mark.parametrize("line", ["飛行 2/2", "白騎士 2/2", "速攻 2/2"])
def test_a_name_that_reads_as_a_description_is_refused(line):
    with pytest.raises(cardproof.QuestionError, match="name"):
        asked(f"attackers: [{line}]")


@pytest.mark.parametrize(
    ("name", "warned"),
    [("赤いドラゴン", "red"), ("飛行持ちの巨獣", "flying"), ("攻撃側", "permanent's name"), ("なし", "as a word")],
)
def test_a_name_that_may_be_meant_as_a_word_gets_a_warning(name, warned):
    [warning] = asked(f"attackers: [{name} 2/2]").warnings
    assert warned in warning


@pytest.mark.parametrize("line", ["相棒 2/2", "飛行機械 1/1", "赤いドラゴン 4/4 赤", "'飛行: 2/2'"])
def test_a_plain_japanese_name_is_only_a_name(line):
    assert not asked(f"attackers: [{line}]").warnings


def test_a_japanese_answer_has_english_only_where_it_quotes_a_card():
    answer = asked(TRICK, lang="ja")
    assert "攻撃側はブロック・クリーチャー指定後に、熊を対象に成長を唱えます。" in answer.summary
    read_as = [line["read_as"] for lines in answer.reading.values() for line in lines]
    assert "プロテクション（赤）" in read_as
    labels = re.findall(r">([^<>]+)</text>", answer._repr_svg_())
    assert "+1/+1カウンター1個" in "".join(labels)
    said = [answer.summary, *(line.text for line in answer.trace), *answer.warnings, *read_as, *labels]
    assert not re.findall("[A-Za-z]{2,}", "".join(said))


def test_the_language_of_one_answer_does_not_reach_the_next():
    before = asked(TRICK, lang="en").to_dict()
    assert asked(TRICK, lang="ja").to_dict()["outcome"] == before["outcome"]
    assert asked(TRICK, lang="en").to_dict() == before


def test_an_error_is_in_japanese_terms():
    with pytest.raises(cardproof.QuestionError, match="「プロテクション（青）」と書いてください"):
        asked("attackers: [{power: 1, toughness: 1, keywords: [青]}]", lang="ja")


@pytest.mark.parametrize(("name", "is_warned_of"), [("刹那", False), ("任意", True), ("未定", True)])
def test_an_everyday_word_may_still_be_a_name(name, is_warned_of):
    answer = cardproof.ask({"game": "mtg", "attackers": [f"{name} 2/2"]})
    assert answer.outcome.player_damage == 2
    assert any("taken as a word" in each for each in answer.warnings) == is_warned_of
