import json
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import cardproof
from tests.models.duelmasters.invented import JAPANESE

OLD, NEW = "2022-04-07", "2022-04-08"


@pytest.fixture
def ask(cards):
    def asked(board, destroy=(), **rest):
        question = {"game": "duelmasters", "cards": board, "event": {"destroy": list(destroy)}}
        return cardproof.ask(question | rest, cards=cards)

    return asked


def ends(answer):
    assert (answer.status, answer.provisional) == ("resolved", False)
    return list(answer.outcome.zone.values())


def test_a_card_is_found_by_its_name_or_number_and_copies_are_numbered(ask):
    answer = ask(["鉄の角", "ex-02 1/99", "《火花》", "cinder wyrm", "Cinder Wyrm", "Überpup"], ["ex-02 1/99"])
    assert [*answer.outcome.zone] == ["鉄の角", "赤竜", "《火花》", "Cinder Wyrm", "Cinder Wyrm 2", "Überpup"]
    assert answer.outcome.destroyed["赤竜"]


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("Cinder Worm", "did you mean 'Cinder Wyrm'"),
        ("謎の板", "its type, 'ルール・プラス', is not one that is modelled"),
        ("砦", "never in the battle zone"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused_with_its_place(ask, card, said):
    with pytest.raises(cardproof.QuestionError, match=rf"cards\[1\]: .*{said}"):
        ask(["赤竜", card])


def test_the_latest_printing_has_the_right_text(ask):
    assert ends(ask(["書き直し"], ["書き直し"])) == ["hand"]


@pytest.mark.parametrize(
    ("victim", "saver", "before", "after"),
    [
        ("赤竜", "盾持ち", True, True),
        ("Cinder Wyrm", "盾持ち", True, True),
        ("赤竜", "Page, the Loyal", True, True),
        ("Cinder Wyrm", "Page, the Loyal", False, False),
        ("赤竜", "力の盾", True, True),
        ("鉄の角", "力の盾", False, False),
        ("小太刀", "侍の盾", False, False),
        ("小太刀", "道具の盾", True, True),
        ({"type": "フィールド", "races": ["Dragon World"]}, "盾持ち", False, True),
    ],
)
def test_a_saver_covers_what_its_card_says(ask, victim, saver, before, after):
    board = [{"name": "V"} | ({"card": victim} if isinstance(victim, str) else victim), saver]
    answers = [ask(board, ["V"], rules=rules, ask={"can": 'on_top["V"]'}) for rules in (OLD, NEW)]
    assert [(each.status == "possible", each.provisional) for each in answers] == [(before, False), (after, False)]


def test_a_replacement_takes_the_pile_along_unless_only_the_top_card_is_taken(ask):
    pile = ["帰り竜", {"card": "赤竜", "under": "帰り竜"}]
    answer = ask(pile, ["帰り竜"])
    assert (ends(answer), answer.outcome.destroyed["帰り竜"]) == (["hand", "hand"], False)
    assert ends(ask(pile, event={"to_graveyard": ["帰り竜"]})) == ["hand", "battle"]


def test_the_owner_picks_one_replacement_and_cannot_decline_one_that_must_be_used(ask):
    board = ["帰り竜", "盾持ち", "森の主"]
    plays = ask(board, ["帰り竜"], ask={"plays": 10}).plays
    assert sorted(play.outcome.zone["帰り竜"] for play in plays) == ["battle", "hand", "mana"]
    assert ends(ask(board, ["帰り竜"], choices={"instead": {"帰り竜": "マナゾーン"}}))[0] == "mana"
    declined = {"instead": {"帰り竜": None}, "saver": {"帰り竜": None}}
    assert ask(board, ["帰り竜"], choices=declined).status == "illegal"
    assert ends(ask(["土の子"], ["土の子"], choices={"instead": {"土の子": None}})) == ["graveyard"]


@pytest.mark.parametrize(
    ("watcher", "victim", "turn", "triggers"),
    [
        ({"card": "墓竜", "zone": "墓地"}, "赤竜", "自分", True),
        ({"card": "墓竜"}, "赤竜", "自分", False),
        ({"card": "墓竜", "zone": "墓地"}, "墓竜", "自分", False),
        ({"card": "墓竜", "zone": "墓地"}, "帰り竜", "自分", False),
        ({"card": "見張り"}, "赤竜", "相手", True),
        ({"card": "見張り"}, "赤竜", "自分", False),
        ({"card": "見張り", "zone": "墓地"}, "赤竜", "相手", False),
        ({"card": "弔い"}, "赤竜", "自分", False),
        ({"card": "弔い", "owner": "相手"}, "赤竜", "自分", True),
    ],
)
def test_a_trigger_is_as_its_card_words_it(ask, watcher, victim, turn, triggers):
    answer = ask([watcher | {"name": "W"}, {"name": "V", "card": victim}], ["V"], turn=turn)
    assert (answer.outcome.triggers["W"], answer.provisional) == (triggers, False)


def test_a_race_is_added_in_the_zones_that_the_card_names(ask):
    board = ["竜の旗", {"card": "火花", "zone": "墓地"}, {"card": "火花", "zone": "手札"}]
    before, after = ([*ask(board, rules=rules).outcome.races.values()][1:] for rules in (OLD, NEW))
    assert (before, after) == ([[], []], [["ワールド・ドラゴン"], []])


@pytest.mark.parametrize(
    ("board", "destroy", "named"),
    [
        (["居座り"], ["居座り"], "unread text of 居座り"),
        (["居座り", "赤竜"], ["赤竜"], None),
        (["爆弾", "赤竜"], ["爆弾"], "unread text of 爆弾"),
        (["爆弾"], ["爆弾"], None),
        (["鉄の角", "力の盾", "応援団"], ["鉄の角"], "unread text of 応援団"),
        (["鉄の角", "盾持ち", "応援団"], ["鉄の角"], None),
        ([{"name": "A"}, "力の盾"], ["A"], "the power of A"),
        ([{"name": "A"}, "森の主"], ["A"], "the civilizations of A"),
        ([{"name": "A", "civilizations": "水/闇"}, "森の主"], ["A"], None),
        (["幻"], ["幻"], "幻's return to the hyperspatial zone"),
        (["墓竜", "赤竜"], ["墓竜", "赤竜"], "whether 墓竜 triggers"),
        (["Überpup", {"saver": "ツキノイヌ"}], ["Überpup"], "whether Moon Hound is a ツキノイヌ"),
    ],
)
def test_what_is_left_out_is_named_where_it_could_matter(ask, board, destroy, named):
    answer = ask(board, destroy)
    assert answer.provisional == bool(named)
    assert (named or "") in answer.summary


def test_a_card_is_shown_with_its_reading(run, cards):
    [card] = run("card", "盾持ち", "--cards", cards, "--json").answers
    assert [line["read_as"] for line in card["reading"]] == ["It may be destroyed in place of an own card (ドラゴン)."]
    assert run("card", "Cinder Wyrm", "--cards", cards, "--json").answers[0]["game"] == "duelmasters"
    assert "unread" in run("card", "居座り", "--cards", cards).out


def test_an_answer_is_in_the_games_own_japanese(cards):
    question = {"game": "duelmasters", "cards": ["帰り竜", "赤竜"], "event": {"destroy": ["帰り竜", "赤竜"]}}
    assert (
        cardproof.ask(question, cards=cards, lang="ja").summary
        == "赤竜が破壊されます。帰り竜はかわりに手札に戻ります。"
    )


def test_each_sweeps_the_cards_of_a_type(cards):
    question = {"game": "duelmasters", "each": {"type": "クロスギア"}, "cards": ["$card"]}
    assert [each.each for each in cardproof.ask_many([question], cards=cards)] == ["小太刀"]


def test_the_revision_lists_the_cards_that_it_touches_and_writes_a_notice(run, saved, tmp_path):
    names = ["赤竜", "盾持ち", "侍の盾", "墓竜", "竜の旗", "居座り", "禁忌", "小太刀", "火花", "鍛冶", "謎の板"]
    file = saved(json.dumps([each for each in JAPANESE if each["cardname"] in names]), "some.json")
    notice = tmp_path / "notice.md"
    options = ["--cards", file, "--markdown", notice, "--lang", "ja", "--json"]
    [report] = run("diff", "duelmasters", OLD, NEW, *options).answers
    assert {each["card"]: sorted(each["rules"]) for each in report["cards"]} == {
        "盾持ち": ["701.6a"],
        "墓竜": ["701.6a"],
        "竜の旗": ["203"],
        "禁忌": ["604.4"],
        "小太刀": ["203", "701.6a", "801.4"],
        "火花": ["203"],
    }
    assert (report["cards_unaffected"], report["cards_unknown"]) == (["赤竜", "侍の盾"], ["居座り", "鍛冶", "謎の板"])
    page = MarkdownIt().render(notice.read_text())
    assert "<h2>1．何を「破壊」と呼ぶか（701.6a）</h2>" in page
    assert "Xに盾持ちのセイバーを使えますか？</p>\n<p><strong>（変更前）</strong></p>\n<p>A：いいえ。" in page


def test_the_manuals_question_has_the_answer_that_it_expects(run, saved):
    root = Path(__file__).parents[3]
    [question] = re.findall(
        "```yaml duelmasters\n(.*?)```", (root / "docs/duelmasters-cards.md").read_text("utf-8"), re.S
    )
    assert run("test", saved(question), "--cards", root / "examples/duelmasters-cards.json").code == 0
