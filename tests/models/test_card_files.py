import gzip
import json
import os

import pytest

from cardproof import QuestionError
from cardproof.models import cards
from cardproof.models.cards import DEFAULT_VARIABLE, card_files, records

CARD = {"id": "x-1", "name": "Éclair", "attacks": [{"name": "Nip"}]}


def read(path):
    return [record for file in card_files(path) for record in records(file)]


@pytest.fixture(params=["loaded", "streamed"])
def either_way(request, monkeypatch):
    if request.param == "streamed":
        monkeypatch.setattr(cards, "MOST_BYTES_DECODED", -1)


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(
    "whole",
    [
        [CARD],
        [7, CARD, None],
        {"object": "list", "data": [CARD]},
        {"name": "A set", "cards": [CARD]},
        {"meta": {}, "data": {"name": "A set", "cards": [CARD]}},
        {"data": {"SET": {"name": "A set", "cards": [CARD]}}},
        {"data": {"Éclair": [CARD]}},
    ],
)
def test_records_are_found_however_the_file_wraps_them(saved, whole):
    assert read(saved(json.dumps(whole), "set.json")) == [CARD]


@pytest.mark.parametrize("whole", [CARD, {"data": CARD}])
def test_a_file_may_be_one_card(saved, whole):
    assert read(saved(json.dumps(whole), "card.json")) == [CARD]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_file_may_be_in_any_encoding_of_json(saved, encoding):
    assert read(saved(json.dumps([CARD], ensure_ascii=False).encode(encoding), "set.json")) == [CARD]


def test_a_code_page_that_is_in_doubt_draws_a_warning(saved):
    with pytest.warns(UnicodeWarning, match=r"set\.json .* save it as UTF-8"):
        read(saved(json.dumps([CARD], ensure_ascii=False).encode("cp1252"), "set.json"))


@pytest.mark.parametrize("opening", ["[", '{"data": ['])
def test_a_large_file_is_streamed(saved, monkeypatch, opening):
    monkeypatch.setattr(cards, "MOST_BYTES_DECODED", 100)
    [file] = card_files(saved(opening + f"{json.dumps(CARD)}," * 10_000 + "cut off", "bulk.json"))
    assert next(records(file)) == CARD


@pytest.mark.parametrize(
    "content", ["", "[", '[{"name": "A"}', '{"name": "A"} more', "<html>", b"\xff\xfe\x00\xd8\x81"]
)
@pytest.mark.usefixtures("either_way")
def test_a_broken_file_is_named(saved, content):
    with pytest.raises(QuestionError, match=r"broken\.json") as error:
        read(saved(content, "broken.json"))
    assert "\n" not in str(error.value)


@pytest.mark.usefixtures("either_way")
def test_nesting_has_a_limit(saved):
    with pytest.raises(QuestionError, match="nested"):
        read(saved("[" * 100_000 + "]" * 100_000, "deep.json"))


def test_a_folder_gives_its_json_files_in_order(tmp_path):
    (tmp_path / "odd.json").mkdir()
    for name in ("b.json", "odd.json/c.JSON", "a.json", "notes.txt", "._a.json"):
        (tmp_path / name).write_text("[]")
    assert [file.path.name for file in card_files(tmp_path)] == ["a.json", "b.json", "c.JSON"]


def test_a_changed_file_is_a_different_one(saved):
    before = card_files(saved("[]", "set.json"))
    assert card_files(saved("[{}]", "set.json")) != before


def test_the_environment_gives_the_default(saved, monkeypatch):
    paths = [saved("[]", "a.json"), saved("[]", "b.json")]
    monkeypatch.setenv(DEFAULT_VARIABLE, os.pathsep.join(map(str, paths)))
    assert [file.path for file in card_files(None)] == paths
    monkeypatch.delenv(DEFAULT_VARIABLE)
    with pytest.raises(QuestionError, match="--cards"):
        card_files(None)


def test_a_path_that_gives_no_cards_is_an_error(tmp_path):
    for given, message in ((tmp_path, "holds no"), (tmp_path / "gone", "cannot open"), (3, "not one"), ("", "not one")):
        with pytest.raises(QuestionError, match=message):
            card_files(given)


def test_gzipped_json_lines_are_read(saved):
    assert read(saved(gzip.compress(f"{json.dumps(CARD)}\n".encode() * 2), "bulk.jsonl.gz").parent) == [CARD, CARD]
