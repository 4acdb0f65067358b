from pathlib import Path

import pytest

import cardproof
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.reading.files import entries_in, files_under

ENTRIES = [entry for file in files_under(str(Path(__file__).parent / "cases")) for entry in entries_in(file)]


@pytest.mark.parametrize("question", [entry.item.value for entry in ENTRIES], ids=lambda question: question["name"])
def test_the_answer_is_as_expected_and_its_play_can_be_pasted_back(question):
    answer = cardproof.ask(question).to_dict()
    assert mismatches(question["expect"], answer) == []
    if "outcome" in answer:
        pasted = {**question, "ask": "resolve", "choices": answer["choices"], "unknowns": answer["unknowns"]}
        assert cardproof.ask(pasted).to_dict()["outcome"] == answer["outcome"]
