"""A provisional answer says so wherever it is shown, and `--strict` withholds it."""

import json
import re
from pathlib import Path

import pytest

import cardproof

EXAMPLE = Path(__file__).parents[2] / "examples/skirmish"
PLUG_IN = """
from dataclasses import replace

from cardproof.plugin import Omission, Unread
from skirmish import SKIRMISH, armour, sneaky

SIEGE = replace(
    SKIRMISH,
    unread=lambda board: [Unread("Moat", "Sneaky raiders drown.", sneaky)],
    omissions=lambda board: [Omission("the repairs of Mason", lambda play: armour(play) > 9)],
)
"""
FIRM = {"game": "skirmish", "strength": 5, "armour": 0, "expect": {"values": [5]}}
UNREAD = FIRM | {"sneaky": True}
OMITTED = FIRM | {"armour": 10, "expect": {"values": [2]}}
BATCH = [FIRM, UNREAD, OMITTED]
LORD = {"name": "Bog Marshal", "type_line": "Creature — Frog", "power": "2", "toughness": "2"}
LORD |= {"oracle_text": "Creatures you control get +1/+1 for each riddle you have solved."}


@pytest.fixture(autouse=True)
def _installed(install_game, saved, tmp_path, monkeypatch):
    saved(PLUG_IN, "siege.py")
    monkeypatch.syspath_prepend(tmp_path)
    install_game("skirmish", "siege:SIEGE", EXAMPLE)


@pytest.fixture
def file_of(saved):
    return lambda *questions: saved("\n".join(map(json.dumps, questions)), "questions.jsonl")


def first_sentence(text):
    return text.partition(". ")[0]


@pytest.mark.parametrize(("question", "card"), [(UNREAD, "Moat"), (OMITTED, "Mason")])
def test_the_first_sentence_names_the_card_in_the_terminal_and_on_the_page(run, file_of, tmp_path, question, card):
    result = run("ask", file_of(question), "--html", tmp_path / "page.html")
    [on_the_page] = re.findall('<p class="summary">(.*?)</p>', (tmp_path / "page.html").read_text("utf-8"))
    for sentence in map(first_sentence, (result.out, on_the_page)):
        assert (sentence.startswith("This answer is provisional"), card in sentence) == (True, True)
    assert result.code == 0
    assert result.out.splitlines()[-1].startswith("(optimal, but provisional;")


def test_a_firm_answer_is_the_same_either_way(run, file_of):
    result = run("ask", file_of(FIRM, FIRM))
    assert (result.code, "provisional" in result.out.lower()) == (0, False)
    assert run("ask", file_of(FIRM, FIRM), "--strict") == result


@pytest.mark.parametrize("command", ["ask", "test"])
def test_json_always_has_the_key_and_keeps_the_play(run, file_of, command):
    result = run(command, file_of(*BATCH), "--json")
    assert [(each["provisional"], each["status"], each["values"], each["unread"]) for each in result.answers] == [
        (False, "optimal", [5], []),
        (True, "optimal", [5], ["Moat: Sneaky raiders drown."]),
        (True, "optimal", [2], []),
    ]
    assert result.code == 0


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("command", ["ask", "test"])
def test_strict_withholds_only_the_provisional_answers(run, file_of, command, jobs):
    result = run(command, file_of(*BATCH), "--json", "--strict", "--jobs", jobs)
    assert [(each["provisional"], each["status"], "outcome" in each) for each in result.answers] == [
        (False, "optimal", True),
        (True, "unknown", False),
        (True, "unknown", False),
    ]
    assert result.code == 3


@pytest.mark.parametrize("jobs", [None, 2])
def test_ask_many_may_be_strict(jobs):
    answers = list(cardproof.ask_many(BATCH, jobs=jobs, strict=True))
    assert [answer.status for answer in answers] == ["optimal", "unknown", "unknown"]
    assert answers == [cardproof.ask(question, strict=True) for question in BATCH]


def test_bad_input_comes_before_a_withheld_answer(run, file_of):
    assert run("ask", file_of(UNREAD, {"game": "skirmish"}), "--strict").code == 2


def test_a_withheld_answer_shows_no_play_in_the_terminal_or_on_the_page(run, file_of, tmp_path):
    result = run("ask", file_of(UNREAD), "--strict", "--html", tmp_path / "page.html")
    for text in (result.out, (tmp_path / "page.html").read_text("utf-8")):
        assert ("Sneaky raiders drown." in text, "loot" in text) == (True, False)
    assert (result.code, "Moat" in first_sentence(result.out)) == (3, True)


def test_a_batch_and_its_page_count_the_provisional_answers(run, file_of, tmp_path):
    assert run("ask", file_of(*BATCH), "--html", tmp_path / "page.html").out.endswith("\nProvisional: 2 of 3.\n")
    assert ">2 provisional<" in (tmp_path / "page.html").read_text("utf-8")
    assert run("ask", file_of(*BATCH), "--strict").out.endswith("\nWithheld as provisional: 2 of 3.\n")


def test_a_pass_that_is_provisional_names_the_card(run, file_of):
    firm, passed, caveat, tally = run("test", file_of(FIRM, UNREAD)).out.splitlines()
    assert (firm[:2], passed[:2], "Moat" in first_sentence(caveat)) == ("ok", "ok", True)
    assert tally == "2 passed, 0 failed; 1 provisional"


def test_a_strict_failure_gives_its_reason_once(run, file_of):
    result = run("test", file_of(UNREAD), "--strict")
    assert (result.code, result.out.count("The answer is unknown"), result.out.count("Moat")) == (3, 1, 1)


def test_a_question_may_expect_to_be_withheld(run, file_of):
    assert run("test", file_of(UNREAD | {"expect": {"status": "unknown", "provisional": True}}), "--strict").code == 0


def test_mtg_takes_strict_too(run, saved):
    fight = ["mtg", "Bog Marshal", "--cards", saved(json.dumps([LORD]), "cards.json")]
    lenient, strict = run(*fight), run(*fight, "--strict", "--json")
    assert (lenient.code, "Bog Marshal" in first_sentence(lenient.out)) == (0, True)
    assert (strict.code, strict.answers[0]["status"], strict.answers[0]["provisional"]) == (3, "unknown", True)
    assert run("mtg", "2/2", "--strict").code == 0
