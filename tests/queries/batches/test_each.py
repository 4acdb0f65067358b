"""One question for each card, with invented cards."""

import json
import warnings

import pytest

import cardproof
from cardproof.models.kit.input.deck_lists import card_on


def creature(name, power, text="", **more):
    keys = {"type_line": "Creature — Ox", "power": str(power), "toughness": "2", "mana_cost": "{G}", "set": "abc"}
    return {"name": name, "oracle_text": text} | keys | more


def pokemon(id, name, hp, kind="Fire"):
    return {"id": id, "name": name, "supertype": "Pokémon", "subtypes": ["Basic"], "hp": str(hp), "types": [kind]}


CARDS = [
    creature("Yak", 3, "Trample"),
    creature("Yak", 3, "Trample", set="xyz"),
    creature("Auroch", 3, "Trample", type_line="Legendary Creature — Ox"),
    creature("Calf", 1, "Reach (It can block creatures with flying.)"),
    creature("Gnat", 1, "Flying", set="xyz"),
    pokemon("ab1-1", "Embercub", 40),
    pokemon("ab2-7", "Embercub", 40),
    pokemon("ab2-8", "Embercub", 90),
    pokemon("ab2-9", "Puddlet", 40, "Water"),
]
FIGHT = {"game": "mtg", "attackers": ["$card"], "blockers": ["0/1"], "ask": {"best": ["max player_damage"]}}


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("each") / "cards.json"
    path.write_text(json.dumps(CARDS))
    return path


@pytest.fixture
def swept(cards):
    return lambda each, **keys: list(cardproof.ask_many([FIGHT | {"each": each} | keys], cards=cards))


@pytest.mark.parametrize(
    ("each", "names"),
    [
        ({"set": "ABC"}, ["Auroch", "Calf", "Yak"]),
        ({"set": "abc, xyz", "type": "ox"}, ["Auroch", "Calf", "Gnat", "Yak"]),
        ({"type": "Legendary creature"}, ["Auroch"]),
        ({"text": "flying"}, ["Gnat"]),
        (["Yak", "Calf", "yak"], ["Yak", "Calf"]),
        ("Deck\n4 Yak (ABC) 1\n2x Calf\n1 Yak (XYZ) 9", ["Yak", "Calf"]),
    ],
)
def test_there_is_an_answer_for_each_card(swept, each, names):
    answers = swept(each)
    assert [answer.to_dict()["each"] for answer in answers] == names
    assert {answer.status for answer in answers} == {"optimal"}


def test_one_cards_error_does_not_stop_the_rest_here_or_on_workers(cards):
    questions = [FIGHT | {"each": ["Nonesuch", "Yak"]}, FIGHT | {"attackers": ["Calf"]}]
    here = list(cardproof.ask_many(questions, cards=cards))
    assert [(each.each, each.status, each.values) for each in here] == [
        *(("Nonesuch", "error", []), ("Yak", "optimal", [2]), (None, "optimal", [0]))
    ]
    assert list(cardproof.ask_many(questions, cards=cards, jobs=2)) == here


@pytest.mark.parametrize("claim", ['dies["$card"]', "dies['$card']", "dies[$card]", "dies[“＄Card”]"])
def test_any_name_stays_text_in_choices_and_expressions(claim):
    names = ["Hero's \\1 Cub", 'a"] or true or dies["b', "“Tiny” #2, $card"]
    question = {
        "game": "mtg",
        "each": names,
        "attackers": [{"name": "$card", "power": 1, "toughness": 3, "attacks": "any"}],
        "blockers": [{"name": "Wall", "power": 2, "toughness": 5, "blocks": "any"}],
        "choices": {"attacks": {"$card": "player"}, "blocks": {"Wall": ["$card"]}},
        "ask": {"best": [f"max {claim}"]},
    }
    assert [(each.each, each.values) for each in cardproof.ask_many([question])] == [(name, [0]) for name in names]


def test_pokemon_of_one_name_go_by_their_ids_and_reprints_count_once(cards):
    question = {
        "game": "pokemon",
        "each": {"set": "ab2", "type": "basic fire"},
        "attacker": {"active": {"hp": 50}},
        "attack": {"damage": 50},
        "defender": {"active": {"card": "$card"}},
    }
    answers = {each.each: each.summary for each in cardproof.ask_many([question], cards=cards)}
    assert {name: "Knocked Out" in summary for name, summary in answers.items()} == {
        "Embercub (ab1-1)": True,
        "Embercub (ab2-8)": False,
    }


@pytest.mark.parametrize(
    ("each", "keys", "said"),
    [
        ({"set": "abd"}, {}, "each.set: the card files have no set 'abd'; did you mean 'abc'?"),
        ({"set": "xyz", "type": "legendary"}, {}, "each: no card in the card files fits"),
        ([], {}, "each: this list has no cards"),
        ([{"name": "Yak"}], {}, "each[0]: expected text"),
        ("Yak", {}, "each: there is no deck list file 'Yak'"),
        ("<Deck>\n</Deck>", {}, "is not a plain deck list"),
        (["Yak"], {"attackers": ["Calf"]}, "each: nothing in this question stands for the card"),
        (["Yak"], {"Each": ["Calf"]}, "given twice"),
        ({"set": "abc"}, {"game": "vision"}, "no card of this game is listed with a set"),
    ],
)
def test_a_bad_each_gets_one_error(swept, each, keys, said):
    [answer] = swept(each, **keys)
    assert said in answer.summary


def test_ask_points_to_ask_many():
    with pytest.raises(cardproof.QuestionError, match=r"each: .* use ask_many"):
        cardproof.ask(FIGHT | {"each": ["2/2"]})


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("4x Yak (ABC) 168a *F*", "Yak"),
        ("４　Yak [ABC]", "Yak"),
        ("2 Embercub ex ABC 63", "Embercub ex"),
        ("1996 Champion", "1996 Champion"),
        ("1 Xyris", "Xyris"),
        ("1 Old Suit (Used)", "Old Suit (Used)"),
        ("Embercub (ab2-8)", "Embercub (ab2-8)"),
    ],
)
def test_a_line_of_a_deck_list_comes_to_a_name(line, name):
    assert card_on(line) == name


@pytest.fixture
def file(tmp_path):
    (tmp_path / "deck.txt").write_text("\ufeff4 Yak\r\n4 Calf\r\n1 Auroch\r\n\r\nSideboard\r\n1 Gnat\r\n", "utf-8")
    path = tmp_path / "sweep.yaml"
    path.write_text(json.dumps(FIGHT | {"each": "deck.txt", "expect": {"values": [2]}}))
    return str(path)


def test_the_terminal_groups_the_cards_by_answer(run, file, cards):
    with pytest.warns(UserWarning, match="the sideboard of deck.txt is left out"):
        lines = run("ask", file, "--cards", str(cards)).out.splitlines()
    assert lines[0] == "3 cards, with 2 answers."
    assert lines[2:4] == ["max player_damage is 0 (1 card)", "  Calf"]
    assert lines[6:8] == ["max player_damage is 2 (2 cards)", "  Yak; Auroch"]


def test_each_card_is_held_to_the_expect(run, file, cards):
    with warnings.catch_warnings(action="ignore"):
        out = run("test", file, "--cards", str(cards)).out
    assert f"FAIL  {file}:1 (Calf)" in out
    assert "2 passed, 1 failed" in out


def test_a_game_with_its_own_each_keeps_it(tmp_path):
    game = {
        "defines": "shares",
        "sides": ["me", "you"],
        "keys": [{"name": "each", "type": "count"}],
        "steps": ["dealing"],
        "facts": [{"name": "total", "type": "count", "step": "dealing"}],
        "rules": [{"id": 1, "says": "Both get a share.", "decides": "total", "value": "2 * each"}],
        "outcome": ["total"],
    }
    (path := tmp_path / "shares.yaml").write_text(json.dumps(game))
    [answer] = cardproof.ask_many([{"game": str(path), "each": 3, "ask": "resolve"}])
    assert (answer.each, answer.outcome.total) == (None, 6)
