"""The two promises to users of format 1. All of `format-1/` was written by, or for, commit 3036aa1: never edit it."""

import json
from pathlib import Path

import pytest

import cardproof
from cardproof.queries.answers.expectation import mismatches
from tests.released.interface import statements

RELEASED = Path(__file__).parent / "format-1"


@pytest.fixture(autouse=True)
def _beside_its_files(install_game, monkeypatch):
    install_game("skirmish", "skirmish:SKIRMISH", RELEASED / "plugin")
    monkeypatch.chdir(RELEASED)


def test_every_public_name_argument_flag_and_key_is_still_there():
    then, now = set((RELEASED / "interface.txt").read_text("utf-8").splitlines()), set(statements())
    # An argument that has gained a default is still taken, and no call breaks.
    optional = {line for line in then if " requires " in line and line.replace(" requires ", " takes ") in now}
    assert sorted(then - now - optional) == []
    newly_required = (line.partition(" requires ")[0] for line in now - then if " requires " in line)
    assert [name for name in newly_required if any(line.startswith(f"{name} ") for line in then)] == []


def test_its_questions_get_their_answers(run):
    recorded = map(json.loads, (RELEASED / "answers.jsonl").read_text("utf-8").splitlines())
    answers = run("ask", *sorted((RELEASED / "questions").iterdir()), "--json").answers
    for then, now in zip(recorded, answers, strict=True):
        assert set(then.pop("keys")) <= set(now)
        assert mismatches(then, now) == []


@pytest.mark.parametrize(
    ("baseline", "command"),
    [
        ("poison-at-15", "diff mtg 2024-11-08 revisions/poison-at-15.yaml"),
        ("fortresses-stand", "check duelmasters revisions/fortresses-stand.yaml"),
        ("duelmasters", "diff duelmasters 2022-04-07 2022-04-08"),
        ("skirmish", "diff skirmish first second"),
    ],
)
def test_its_baselines_still_accept_their_reports(run, baseline, command):
    result = run(*command.split(), "--accept", f"baselines/{baseline}.json")
    assert (result.code, len(result.err.splitlines())) == (0, 1)
    assert result.err.startswith(f"warning: baselines/{baseline}.json is in format 1")


def test_its_restriction_on_a_choice_still_binds():
    question = {"game": "mtg", "attackers": ["2/9"], "blockers": ["1/2", "1/2"]}
    question["ask"] = {"can": 'damage["B1"] == 1 and damage["B2"] == 1'}
    assert cardproof.ask(question).status == "possible"
    assert cardproof.ask(question | {"rules": "revisions/finish-one-first.yaml"}).status == "impossible"


def test_its_plug_in_still_plays():
    assert cardproof.ask({"game": "skirmish", "strength": 5, "armour": 4}).values == [2]
    assert cardproof.check("skirmish").status == "consistent"
