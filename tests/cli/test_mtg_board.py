"""`cardproof mtg` for a whole board, and `cardproof card`."""

import json

import pytest

from cardproof.cli.commands.mtg_board import Side, question_of

SCOUT = {
    "name": "Scout",
    "type_line": "Creature — Elf",
    "mana_cost": "{G}",
    "power": "1",
    "toughness": "2",
    "oracle_text": "Reach\nOther Elves you control get +1/+1.\nWhen Scout dies, draw a card.\nGrok the wug.",
}
ZAP = {"name": "Zap", "type_line": "Instant", "oracle_text": "Zap deals 1 damage to any target."}


def battlefield(*entries):
    sides = Side("attacker", None, None, entries, None), Side("defender", None, None, None, None)
    return question_of([], *sides, [], None)["attacker"]["battlefield"]


def test_an_option_holds_lines_and_mappings():
    typed = "Hero's Cub 2/2; {name: 'a};b', text: \"{T}: Tap; go\"}；[3 Forest, 1/1];"
    assert battlefield(typed, "-1/3") == [
        *("Hero's Cub 2/2", {"name": "a};b", "text": "{T}: Tap; go"}, "3 Forest", "1/1", "-1/3")
    ]


def test_a_whole_board_needs_no_question_file(run, saved):
    theirs = saved("Deck\r\n2 Forest (ABC) 1\r\nWall 0/4\r\n\r\nSideboard\r\n1 Zap".encode("utf-16"), "theirs.txt")
    board = ["--defender", f"@{theirs}", "--attacker", "@-", "--attacker", "Elk 3/3 attacks player", "--as", "defender"]
    numbers = ["--life", "9", "--attacker-life", "5", "--defender-mana", "GG", "--assume", "Elk=2; Cub"]
    [answer] = run("mtg", *board, *numbers, "--json", stdin="2 Cub 1/1 stays home").answers
    assert answer["choices"]["blocks"] == {"Wall": ["Elk"]}
    assert answer["outcome"]["life"] == {"attacker": 5, "defender": 9}
    assert "The sideboard in the defender's battlefield is left out." in answer["warnings"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "give an attacker"),
        (["--attacker", "2/2", "3/3"], "say whose '3/3' is"),
        (["--attacker", "@no-such-list.txt"], "--attacker: cannot open 'no-such-list.txt'"),
        (["--attacker", "{power: 1"], "--attacker: "),
        (["--attacker", "2/2; 1/1 flyng"], "attacker.battlefield[1]: unknown keyword 'flyng'"),
        (["--attacker", "3 Forest"], "attacker.battlefield: a combat needs at least one attacker"),
        (["--attacker", "Elk 2/2", "--assume", "Elq"], "did you mean 'Elk'?"),
    ],
)
def test_a_mistake_in_the_options_is_one_error(run, arguments, said):
    result = run("mtg", *arguments)
    assert (result.code, len(result.err.splitlines())) == (2, 1)
    assert said in result.err


def test_a_card_is_shown_line_by_line(run, saved):
    cards = saved(json.dumps([SCOUT, ZAP]), "cards.json")
    [card] = run("card", "scout", "--cards", cards, "--json").answers
    assert [each["text"] for each in card["reading"]] == SCOUT["oracle_text"].splitlines()
    assert [each["status"] for each in card["reading"]] == ["understood", "understood", "no bearing", "unread"]
    assert "Creature — Elf, 1/2" in run("card", "Scout", "--cards", cards).out
    assert "this card deals" in run("card", "Zap", "--cards", cards).out
    assert "did you mean 'Scout'?" in run("card", "Scuot", "--cards", cards).err


def test_options_give_hands_and_a_lone_mapping_may_be_a_filter():
    attacker = Side("attacker", None, "R", None, None, ["2x Zap; Surge"], ["Zap", "Surge"])
    defender = Side("defender", "3", None, None, None, None, ["{set: abc}"])
    question = question_of([], attacker, defender, [], None, "2")
    assert (question["attacker"]["hand"], question["attacker"]["could_have"]) == (["2x Zap", "Surge"], ["Zap", "Surge"])
    assert (question["defender"]["could_have"], question["turns"]) == ({"set": "abc"}, "2")
