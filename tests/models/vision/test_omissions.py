"""An answer is provisional just where unread text, or the bound on unknown cards, could change it."""

import os
import random

import pytest

import cardproof
from tests.models.vision.boards import RULE_SETS, random_board, random_effect

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "10")))
HERO = {"name": "Hero"}
ROD = {"name": "Rod", "type": "equipment", "set_on": "Hero"}
BURIED = {"name": "Ghost", "zone": "discard"}
DRAW = "〔あなた〕は1ドローする。"


def verdict(text, *board, ask=None, **rest):
    answer = cardproof.ask({"game": "vision", "text": text, "board": board, "ask": ask or {"can": "playable"}, **rest})
    return answer.status, "provisional" if answer.provisional else "firm"


def can(clause):
    return {"can": f'resolves["{clause}"]'}


@pytest.mark.parametrize("kind", ["equipment", "spell", "command", "character"])
@pytest.mark.parametrize(("words", "named"), [("このキャラクター", "Hero"), ("このカード", "Rod")])
def test_on_a_card_that_is_set_this_character_is_its_holder(kind, words, named):
    question = {"game": "vision", "this": "Rod", "board": [HERO, ROD | {"type": kind}]}
    answer = cardproof.ask(question | {"text": f"〔{words}〕を破棄する。"})
    assert (answer.choices, answer.provisional) == ({"objects": {"A": [named]}}, False)


def test_it_is_the_holder_that_must_be_a_valid_object():
    text = "【装備】（常時）０：〔このキャラクター〕を破棄する。"
    assert verdict(text, HERO | {"untargetable": True}, ROD, this="Rod", ask=can("A")) == ("impossible", "firm")
    assert verdict(text, HERO, ROD | {"untargetable": True}, this="Rod", ask=can("A")) == ("possible", "firm")


def test_an_equipment_whose_holder_is_not_given_settles_nothing():
    loose, text = {"name": "Rod", "type": "equipment"}, "〔このキャラクター〕を破棄する。"
    assert verdict(text, HERO, loose, this="Rod", ask=can("A")) == ("impossible", "provisional")
    assert verdict(f"【装備】{DRAW}", loose, this="Rod") == ("possible", "provisional")


def test_where_its_own_card_lies_is_not_settled_without_this():
    text = f"〔このカード〕が冥界にある場合、{DRAW}"
    assert verdict(text, ask=can("A")) == ("possible", "provisional")
    assert verdict(text, BURIED, this="Ghost", ask=can("A")) == ("possible", "firm")


@pytest.mark.parametrize("qualifier", ["「甲」をもつ", "戦術を持つ", "発動期間が「瞬間」である", "、最も古い"])
def test_a_dropped_qualifier_casts_doubt_only_on_cards_that_fit_the_rest(qualifier):
    text = f"目標の〔あなたの冥界にある{qualifier}キャラクターカード1枚〕を手札に加える。"
    others = [HERO, BURIED | {"controller": "opponent"}, {"name": "Spark", "zone": "discard", "type": "spell"}]
    assert verdict(text, *others) == ("impossible", "firm")
    assert verdict(text, BURIED) == ("possible", "provisional")
    assert verdict(text.replace("1枚", "2枚"), BURIED) == ("impossible", "firm")


def test_a_bracket_with_nothing_left_but_its_count_is_in_doubt_too():
    assert verdict("目標の〔決死状態のカード1枚〕を見る。", HERO) == ("possible", "provisional")


@pytest.mark.parametrize(
    "bracket",
    [
        "この効果で除外したキャラクターカード1枚",
        "あなたが次にプレイするスペルカード1枚",
        "手札、または山の中にあるカード1枚",
        "好きな枚数のキャラクター",
        "あなたの選んだキャラクター1枚",
        "あなたの効果1つ",
        "「甲」と相手の場のカード1枚",
    ],
)
def test_a_qualifier_that_could_take_in_other_cards_leaves_no_verdict_firm(bracket):
    assert verdict(f"目標の〔{bracket}〕を見る。") == ("impossible", "provisional")


def test_a_qualifier_in_a_condition_drops_only_itself_too():
    text = f"あなたの場に戦術を持つキャラクターがいる場合、{DRAW}"
    assert verdict(text, HERO | {"controller": "opponent"}, ask=can("A")) == ("impossible", "firm")
    assert verdict(text, HERO, ask=can("A")) == ("possible", "provisional")


@pytest.mark.parametrize(
    "first", ["〔戦術を持つキャラクター全て〕を破棄する。", "〔キャラクター1枚〕を裏向きにする。", DRAW]
)
def test_a_change_that_is_not_modelled_matters_only_under_rules_that_let_later_clauses_see_it(first):
    text = f"{first}その後、〔手札1枚〕を見る。"
    assert verdict(text, HERO, ask=can("B")) == ("impossible", "firm")
    assert verdict(text, HERO, ask=can("B"), rules="printed") == ("impossible", "provisional")


def test_sleeping_as_a_cost_matters_only_where_a_bracket_asks_for_the_state():
    text = "（常時）①Ｓ：目標の〔{}キャラクター1枚〕を破棄する。"
    assert verdict(text.format(""), HERO, this="Hero") == ("possible", "firm")
    assert verdict(text.format("スリープ状態の"), HERO, this="Hero") == ("impossible", "provisional")
    assert verdict(text.format("スリープ状態の"), HERO) == ("impossible", "provisional")


def test_the_bracket_of_a_trigger_matters_only_if_it_finds_something_untargetable():
    text = f"（自動β）〔このキャラクター〕が場に出た場合、{DRAW}"
    hidden = {"name": "Shade", "untargetable": True}
    assert verdict(text, HERO, hidden, this="Hero", ask=can("A")) == ("possible", "firm")
    assert verdict(text, HERO, hidden, this="Shade", ask=can("A")) == ("possible", "provisional")


def test_a_random_pick_matters_only_where_there_is_a_choice():
    text = "〔キャラクター1枚〕を無作為に破棄する。"
    assert verdict(text, HERO, ask=can("A")) == ("possible", "firm")
    assert verdict(text, HERO, {"name": "Twin"}, ask=can("A")) == ("possible", "provisional")


def test_a_doubt_about_resolution_cannot_make_an_effect_playable():
    text = f"目標の〔キャラクター1枚〕を破棄する。ライフが5以下の場合、{DRAW}"
    assert verdict(text) == ("impossible", "firm")
    assert verdict(f"{text}但し、冥界のカードも選べる。") == ("impossible", "provisional")


def test_a_name_may_be_the_title_of_a_spell():
    spell = {"name": "星符「流れ星」", "type": "spell"}
    assert verdict("目標の〔「流れ星」1枚〕を見る。", spell) == ("impossible", "provisional")
    assert verdict("目標の〔「流れ星」1枚〕を見る。", spell | {"called": "流れ星"}) == ("possible", "firm")


def test_unread_text_is_listed_under_its_card():
    question = {"game": "vision", "this": "Hero", "board": [HERO], "text": "目標の〔決死状態のカード1枚〕を見る。"}
    answer = cardproof.ask(question)
    assert [line.split(": ")[:2] for line in answer.unread] == [["Hero", "決死状態の"]]
    assert answer.summary.startswith("This answer is provisional: it leaves out unread text of Hero.")


def test_a_verdict_is_provisional_if_more_unknown_cards_could_overturn_it():
    three = "目標の〔キャラクター3枚〕を破棄する。"
    assert verdict(three, unknown_cards=2) == ("impossible", "provisional")
    assert verdict(three, unknown_cards=3) == ("possible", "firm")
    assert verdict(three, unknown_cards=3, require='type["U1"] == "spell"') == ("impossible", "provisional")
    assert verdict(three, unknown_cards=3, unknowns={'type["U1"]': "spell"}) == ("impossible", "provisional")
    one, proof = three.replace("3", "1"), {"prove": "playable"}
    assert verdict(one, HERO, {"name": "Twin"}, unknown_cards=1, ask=proof) == ("proved", "provisional")
    assert verdict(one, HERO, {"name": "Twin"}, unknown_cards=2, ask=proof) == ("refuted", "firm")


def test_a_verdict_is_firm_with_as_many_unknown_cards_as_the_effect_could_use():
    text = f"〔キャラクター1枚〕を破棄する。その後、{DRAW}"
    proof = {"prove": 'implies(resolves["B"], resolves["A"])'}
    assert verdict(text, unknown_cards=1, ask=proof) == ("proved", "firm")


@pytest.mark.parametrize("seed", SEEDS)
def test_no_outcome_is_firmly_impossible_that_more_unknown_cards_allow(seed):
    rng, made = random.Random(f"bound {seed}"), []
    question = {"game": "vision", "rules": rng.choice(RULE_SETS), "board": random_board(rng)[:2]}
    question["effect"] = random_effect(rng, made, 1)
    wanted = (f'{rng.choice(["", "not "])}{rng.choice(["resolves", "failed"])}["{each["name"]}"]' for each in made)
    question["ask"] = {"can": " and ".join(wanted)}
    answers = [cardproof.ask(question | {"unknown_cards": count}) for count in (1, 2, 4, 7)]
    assert len({answer.status for answer in answers if not answer.provisional}) <= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_firm_outcome_is_the_same_whichever_cards_meet_the_dropped_qualifier(seed):
    """A state stands in for the qualifier, since the model can read that."""
    rng = random.Random(f"qualifier {seed}")

    def sentence():
        bracket = f"〔{rng.choice(['', 'あなたの場の', '冥界にある'])}{rng.choice(['', '{0}'])}カード"
        bracket += f"{rng.choice(['1枚', '2枚', '全て', '2枚まで'])}〕"
        return f"{rng.choice(['', '', '目標の'])}{bracket}を{rng.choice(['破棄する', '見る', '除外しても良い'])}。"

    text = rng.choice(["", "その後、"]).join([sentence(), sentence()])
    question = {"game": "vision", "rules": rng.choice(RULE_SETS), "board": random_board(rng)}
    for claim in ("playable", 'resolves["A"]', 'resolves["B"]', 'failed["B"]', 'not resolves["B"]'):
        dropped = cardproof.ask(question | {"text": text.format("決死状態の"), "ask": {"can": claim}})
        read = cardproof.ask(question | {"text": text.format("スリープ状態の"), "ask": {"can": claim}})
        assert dropped.provisional or dropped.status == read.status


def test_whether_a_shield_stops_its_own_cards_effect_is_left_open():
    def answer(**keys):
        board = [{"name": "Hermit", "shields": [{"against": {"controller": "you"}}]}, {"name": "Other"}]
        effect = {"do": "discard", "object": {"name": "Hermit"}}
        question = {"game": "vision", "board": board, "effect": effect, "ask": {"can": 'resolves["A"]'}}
        return cardproof.ask(question | keys)

    own, other = answer(this="Hermit"), answer(this="Other")
    assert (own.status, own.provisional) == ("impossible", True)
    assert (other.status, other.provisional) == ("impossible", False)
