"""The example game, found through an entry point as an installed one is."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import cardproof

RAID = {"game": "skirmish", "strength": 5, "armour": 4}


@pytest.fixture(autouse=True)
def _installed(install_game):
    install_game("skirmish", "skirmish:SKIRMISH", Path(__file__).parent.parent / "examples/skirmish")


def test_best_allows_for_the_keepers_reply_and_can_be_pasted_back():
    answer = cardproof.ask(RAID)
    assert (answer.values, answer.choices["raid"], answer.summary) == (
        [2],
        {"gate": 2, "tower": 3},
        "In the end, loot is 2.",
    )
    assert [line.rule for line in answer.trace] == ["1", "2", "3", "4"]
    assert cardproof.ask({**RAID, "ask": "resolve", "choices": answer.choices}).outcome == answer.outcome


def test_prove_covers_any_numbers():
    question = {"game": "skirmish", "strength": "any", "armour": "any", "ask": {"prove": "loot >= strength - armour"}}
    assert cardproof.ask(question).status == "proved"


def test_graphs_and_pages_need_no_further_code(run):
    assert '"guard" -> "loot"' in run("graph", "skirmish", "--format", "dot").out
    answer = cardproof.ask(RAID)
    assert "gate 2 and tower 3" in answer._repr_html_()
    assert "Loot" in answer._repr_svg_()


def test_the_json_schema_knows_its_keys(run):
    questions, answers = (Draft7Validator(json.loads(run("schema", kind).out)) for kind in ("question", "answer"))
    assert questions.is_valid(RAID | {"sneaky": "any", "choices": {"raid": {"gate": 5}}})
    assert not questions.is_valid(RAID | {"sneeky": True})
    assert answers.is_valid(cardproof.ask(RAID).to_dict())


def test_check_and_diff_need_no_further_code():
    assert cardproof.check("skirmish").status == "consistent"
    for best in (None, "max loot"):
        [change] = cardproof.diff("skirmish", "first", "second", best=best).changes
        assert (change.rules, change.witness["sneaky"], change.witness["armour"]) == (["5"], True, 1)


@pytest.mark.parametrize("folder", ["examples/skirmish", "tests/released/format-1/plugin"])
def test_a_revision_file_may_read_a_plug_ins_givens(folder, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / folder)
    revision = tmp_path / "plated.yaml"
    rule = "{id: '4', says: Armour counts twice., when: 'guard[place]', value: 'max(0, raid[place] - 2 * armour)'}"
    revision.write_text(f"{{game: skirmish, name: plated, base: first, says: Plated., replace: [{rule}]}}")
    assert cardproof.ask(RAID | {"strength": 10, "armour": 1, "rules": str(revision)}).values == [8]
