"""Each kind of file, in the forms that people, editors and Windows give it."""

import codecs
import json
import re

import pytest

from cardproof.models.kit.cards import reading
from tests.queries.reading.samples import QUESTIONS

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Shift_JIS": lambda text: text.replace("\n", "\r\n").encode("cp932"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n  \n"),
}
RESPELT = {
    "game: mtg": "game: MTG",
    "game: pokemon": "game: Pokémon",
    "game: vision": "Game: VISION",
    "game: duelmasters": "game: Duel Masters",
    "double strike": "Double-Strike",
    "Single Strike": "single-strike",
    "cross gear": "Cross-Gear",
    "character": "Character",
}
TYPED = {
    "full-width digits": lambda text: text.translate(FULL_WIDTH),
    "quoted numbers": lambda text: re.sub(r"(?<=: )(\d+)(?=[,}\n])", r'"\1"', text),
    "other spellings": lambda text: re.sub("|".join(RESPELT), lambda found: RESPELT[found[0]], text),
    "commas": lambda text: re.sub(r"\[([\w ]+, [\w .]+)\]", r'"\1"', text),
    "slashes": lambda text: re.sub(r"(\d{4})-(\d\d)-", r"\1/\2/", text),
}
FORMS = SAVED | TYPED

REVISION = """\
game: mtg
name: ルール
base: 2024-11-08
remove: [702.2c, 702.19b]
replace:
  - {id: 704.5c, says: Poison is lethal sooner., when: "poison_total[step] >= 5", value: true}
"""
MAGIC_CARD = {"name": "ワーム", "type_line": "Creature", "colors": ["G"], "power": "7", "toughness": "7"}
MAGIC_CARD |= {"oracle_text": "Double strike, trample"}
MAGIC_QUESTION = {"game": "mtg", "attackers": ["ワーム"], "blockers": ["5/5"], "ask": {"best": "max player_damage"}}
POKEMON_CARD = {"name": "リザードン", "supertype": "Pokemon", "hp": "170", "types": ["Fire"], "subtypes": ["Basic"]}
POKEMON_CARD |= {"weaknesses": [{"type": "Fire", "value": "×2"}], "attacks": [{"name": "Burn", "damage": "70"}]}
POKEMON_QUESTION = {"game": "pokemon", "attack": "Burn", "ask": {"best": "max damage"}}
POKEMON_QUESTION |= {side: {"active": "リザードン"} for side in ("attacker", "defender")}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", QUESTIONS)
def test_a_question_gives_the_right_answer(run, saved, game, form):
    result = run("test", saved(FORMS[form](QUESTIONS[game])), "--json")
    assert result.answers[0]["passed"], result
    [clean] = run("ask", saved(QUESTIONS[game]), "--json").answers
    assert all(result.answers[0][key] == clean[key] for key in ("rules", "outcome", "choices", "warnings", "unread"))


@pytest.mark.parametrize("form", SAVED)
def test_json_lines_give_the_right_answers_from_a_file_and_from_a_pipe(run, saved, form):
    line = json.dumps({"game": "mtg", "attackers": ["ワーム 7/7"]}, ensure_ascii=False)
    content = SAVED[form](f"{line}\n{line[:20]}\n{line}\n")
    for result in run("ask", saved(content, "many.jsonl"), "--json"), run("ask", "-", "--json", stdin=content):
        first, broken, last = result.answers
        assert (result.code, broken["status"]) == (2, "error")
        assert first["outcome"]["dies"] == last["outcome"]["dies"] == {"ワーム": False}


def test_a_json_list_may_be_named_as_lines(run, saved):
    content = json.dumps([{"game": "mtg", "attackers": ["7/7"]}] * 2, indent=2)
    assert [each["status"] for each in run("ask", saved(content, "many.jsonl"), "--json").answers] == ["optimal"] * 2


@pytest.mark.parametrize("form", FORMS)
def test_a_revision_gives_the_right_answer(run, saved, form):
    question = saved("{game: mtg, attackers: [5/5 infect]}")
    [answer] = run("ask", question, "--rules", saved(FORMS[form](REVISION), "house.yaml"), "--json").answers
    assert (answer["rules"], answer["outcome"]["lethal"]) == ("ルール", True)


@pytest.mark.parametrize("form", SAVED)
def test_a_baseline_is_read(run, saved, form):
    report = {
        "format": 2,
        "game": "DuelMasters",
        "changes": [{"rules": ["ルール"], "witness": {}, "old": {}, "new": {}, "written": {"ルール": {}}}],
    }
    baseline = saved(SAVED[form](json.dumps(report, indent=1, ensure_ascii=False)), "baseline.json")
    result = run("diff", "duelmasters", "2022-04-08", "2022-04-08", "--accept", baseline)
    assert (result.code, result.err) == (1, "error: The accepted change in ルール no longer holds.\n")


def values_with(run, saved, question, content):
    result = run("ask", saved(json.dumps(question)), "--cards", saved(content, "cards.json"), "--json")
    assert (result.code, result.answers[0].get("unread")) == (0, []), result
    return result.answers[0]["values"]


@pytest.mark.parametrize("form", [*SAVED, "full-width digits"])
def test_a_card_file_gives_the_right_answer(run, saved, form):
    content = FORMS[form](json.dumps([MAGIC_CARD, POKEMON_CARD], indent=1, ensure_ascii=False))
    assert values_with(run, saved, MAGIC_QUESTION, content) == [9]
    assert values_with(run, saved, POKEMON_QUESTION, content) == [140]


@pytest.mark.parametrize("form", ["BOM", "UTF-16", "UTF-16 BE"])
def test_a_bulk_card_file_may_come_through_a_windows_shell(run, saved, monkeypatch, form):
    monkeypatch.setattr(reading, "MOST_BYTES_DECODED", 0)
    assert values_with(run, saved, MAGIC_QUESTION, SAVED[form](json.dumps([MAGIC_CARD], ensure_ascii=False))) == [9]


@pytest.mark.parametrize(
    "typed",
    [
        {"power": 7, "toughness": 7.0},
        {"oracle_text": "Double-Strike\r\n\r\nTRAMPLE"},
        {"oracle_text": None, "keywords": "Double-Strike, Trample", "colors": "G, W"},
    ],
)
def test_a_magic_card_may_be_typed(run, saved, typed):
    assert values_with(run, saved, MAGIC_QUESTION, json.dumps([MAGIC_CARD | typed])) == [9]


def test_a_pokemon_card_may_be_typed(run, saved):
    typed = {"hp": 170, "types": "fire, Dragon", "subtypes": "Basic", "attacks": [{"name": "Burn", "damage": 70}]}
    assert values_with(run, saved, POKEMON_QUESTION, json.dumps([POKEMON_CARD | typed])) == [140]


def test_bytes_that_are_text_in_two_encodings_draw_a_warning(run, saved):
    with pytest.warns(UnicodeWarning, match=r"questions\.yaml .* Shift_JIS or Windows-1252.* save it as UTF-8"):
        run("ask", saved("game: mtg\nattackers: [Éowyn 2/2]".encode("cp1252")))
