"""`unknown_cards: any` against larger boards, and `unknown_from: cards` against each real card in turn."""

import os
import random

import pytest

import cardproof
from cardproof.models.vision.cards.catalog import catalog_of
from cardproof.plugin.cards import CardFile
from tests.models.vision.boards import RULE_SETS, random_situation
from tests.models.vision.brute_force import clauses, plays

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "12")))


def ask(cards=None, **keys):
    return cardproof.ask({"game": "vision", "ask": {"can": "playable"}, **keys}, cards=cards)


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_happens_on_some_board_is_possible_with_any_unknown_cards(seed):
    """All but the first cards of a random board are left for `any` to stand in for."""
    rng = random.Random(f"any {seed}")
    situations = iter(lambda: random_situation(rng, rng.choice(RULE_SETS)) | {"responses": []}, None)
    question = next(each for each in situations if len(list(clauses(each["effect"]))) <= 2)
    for card in question["board"][1:]:
        card.pop("shields", None)
    outcome = rng.choice([outcome for _, outcome in plays(question)])
    names = [clause["name"] for clause, _ in clauses(question["effect"])]
    wanted = " and ".join(
        f'{"not " * (not outcome[key][it])}{key}["{it}"]' for key in ("resolves", "failed") for it in names
    )
    answer = cardproof.ask(question | {"board": question["board"][:1], "unknown_cards": "any", "ask": {"can": wanted}})
    assert answer.status == "possible" or answer.provisional


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ({"count": 12}, ("possible", False)),
        ({"node": "0..2", "none_of": [{"node": "0..3"}]}, ("impossible", False)),
        ({"holding": {"type": "curse"}, "set_on": {"type": "spell"}, "count": 2}, ("possible", False)),
        ({"name": "Fairy Queen", "none_of": [{"name_contains": "Queen"}]}, ("impossible", False)),
        ({"zone": "hand", "battle": "attacking"}, ("impossible", False)),
        ({"zone": "hand", "battle": "attacking", "count": "1.."}, ("impossible", True)),
        ({"zone": "hand", "battle": "attacking", "none_of": [{"holding": {}}]}, ("impossible", True)),
        ({"count": 41}, ("impossible", True)),
    ],
)
def test_impossible_is_firm_only_where_there_is_a_bound(target, expected):
    answer = ask(effect={"do": "damage", "target": target}, unknown_cards="any")
    assert (answer.status, answer.provisional) == expected


def test_a_question_may_ask_about_traits_that_the_effect_does_not():
    wanted = 'playable and races["U3"]["鬼"] and node["U3"] == 7 and untargetable["U3"]'
    question = {"effect": {"do": "damage", "target": {}}, "unknown_cards": "any"}
    answer = ask(**question, ask={"can": wanted})
    assert answer.unknowns['node["U3"]'] == 7
    assert ask(**question, unknowns=answer.unknowns, choices=answer.choices, ask="resolve").outcome == answer.outcome


@pytest.mark.parametrize(
    "wanted",
    [
        {"races": ["妖精", "幽霊"]},
        {"races": ["妖精", "人間"]},
        {"races": ["妖精"], "node": "2..3"},
        {"races": ["人間"], "cost": "0..", "node": 5},
        {"name": "霧の子"},
        {"name": "霧の子", "zone": "hand"},
        {"name": "石の番人"},
        {"name_contains": "弟子", "none_of": [{"races": ["人間"]}]},
        {"caster": "灯台", "type": "spell"},
        {"type": "character", "skills": ["世界呪符"]},
        {"type": "character", "skills": ["幻想生物"], "zone": "discard"},
    ],
    ids=str,
)
def test_unknown_real_cards_can_do_what_some_card_of_the_list_can(card_list, wanted):
    question = {"effect": {"do": "damage", "target": wanted}}
    numbers = [card.number for card in catalog_of((CardFile.at(card_list),)).cards]
    boards = ([{"card": number, "zone": wanted.get("zone", "field")}] for number in numbers)
    expected = any(ask(card_list, **question, board=board).status == "possible" for board in boards)
    answer = ask(card_list, **question, unknown_cards="any", unknown_from="cards")
    assert answer.status == ("possible" if expected else "impossible")
    assert expected or not answer.provisional


@pytest.mark.parametrize(
    ("wanted", "label"),
    [
        ({"races": ["藁"], "face_down": True}, "012's token 案山子"),
        ({"races": ["藁"], "face_down": False}, None),
        ({"races": ["藁"], "zone": "hand"}, None),
        ({"races": ["人間"], "face_down": True}, None),
        ({"attack": 7}, "013's second face 夜の蝶"),
    ],
    ids=str,
)
def test_tokens_and_second_faces_are_real_on_the_field(card_list, wanted, label):
    answer = ask(card_list, effect={"do": "damage", "target": wanted}, unknown_cards="any", unknown_from="cards")
    assert answer.unknowns.get('card["U1"]') == label


@pytest.mark.parametrize(
    ("wanted", "status"),
    [
        ('node["U1"] == 5', "possible"),
        ('node["U1"] == 3', "impossible"),
        ('card["U1"] == "015 灯台 守の弟子"', "possible"),
        ('card["U1"] != card["U2"] and type["U1"] == type["U2"] == "command"', "possible"),
        ('playable and card["U2"] == "008 貝の盾" and set_on["U2"] == "U1" and not present["U3"]', "impossible"),
        ('type["U1"] == "curse" and skills["U1"]["先制"]', "impossible"),
    ],
)
def test_the_question_tells_real_cards_apart_too(card_list, wanted, status):
    answer = ask(card_list, card="落石", unknown_cards="any", unknown_from="cards", ask={"can": wanted})
    assert (answer.status, answer.provisional) == (status, False)
