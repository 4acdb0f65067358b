import bz2
import gzip
import io
import json
import lzma
import os
import zipfile

import pytest

from cardproof import QuestionError
from cardproof.models.kit.cards import DEFAULT_VARIABLE, card_files, packing, reading, records

CARD = {"id": "x-1", "name": "Éclair", "attacks": [{"name": "Nip"}]}
LINE = json.dumps(CARD, ensure_ascii=False).encode()


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


PACKINGS = {".gz": gzip.compress, ".xz": lzma.compress, ".bz2": bz2.compress, ".zip": lambda data: zipped({"a": data})}


def read(path):
    return [record for file in card_files(path) for record in records(file)]


@pytest.fixture(params=["loaded", "streamed"])
def either_way(request, monkeypatch):
    if request.param == "streamed":
        monkeypatch.setattr(reading, "MOST_BYTES_DECODED", -1)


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
        {"meta": {}, "data": {"name": "A deck", "type": "Theme Deck", "mainBoard": [CARD], "sideBoard": []}},
        {"data": {"name": "A deck", "mainBoard": [], "sideBoard": [CARD]}},
        {"name": "A deck", "commander": [CARD]},
        [{"name": "A deck", "mainBoard": [CARD]}],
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
    monkeypatch.setattr(reading, "MOST_BYTES_DECODED", 100)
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


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("suffix", PACKINGS)
@pytest.mark.parametrize(
    ("name", "content"),
    [("a.json", b"[%s, %s]"), ("a.jsonl", b"%s\n%s\n"), ("a.json", b"%s\n%s"), ("a-2026.07.01", b"%s\n%s")],
)
def test_any_card_file_may_be_packed_alone_or_in_a_folder(saved, suffix, name, content):
    path = saved(PACKINGS[suffix](content % (LINE, LINE)), (name + suffix).upper())
    assert read(path) == read(path.parent) == [CARD, CARD]


@pytest.mark.parametrize("suffix", PACKINGS)
def test_a_download_is_read_though_it_was_renamed_or_unpacked_on_the_way(saved, suffix):
    content = LINE + b"\n" + LINE
    assert read(saved(PACKINGS[suffix](content), "a.json")) == read(saved(content, f"a.jsonl{suffix}")) == [CARD, CARD]


def test_an_archive_gives_its_card_files_as_a_folder_does(saved):
    members = {
        "data/b.jsonl.gz": gzip.compress(b'{"name": "B"}'),
        "data/a.json": '[{"name": "A"}]',
        "data/README.md": "# Cards",
        "__MACOSX/data/a.json": b"\0\5",
    }
    assert read(saved(zipped(members), "main.zip")) == [{"name": "A"}, {"name": "B"}]
    with pytest.raises(QuestionError, match=r"bad\.zip/c\.json:1 is not whole JSON"):
        read(saved(zipped({**members, "c.json": "[{"}), "bad.zip"))


def test_a_folder_passes_over_what_is_packed_but_holds_no_cards(saved):
    for name in ("backup.tar.gz", "prices.csv.xz", "pictures.zip"):
        saved(zipped({"a.png": "", "b.png": ""}), name)
    with pytest.warns(UserWarning, match=r"pictures\.zip holds no"):
        assert read(saved(LINE, "one.jsonl").parent) == [CARD]
    with pytest.raises(QuestionError, match="tar archive; unpack it"):
        read(saved("", "backup.tar.gz"))


@pytest.mark.parametrize("suffix", PACKINGS)
@pytest.mark.parametrize("damage", [lambda data: data[:-12], lambda data: data[:40] + bytes(9) + data[49:]])
def test_a_damaged_download_is_refused_rather_than_read_in_part(saved, suffix, damage):
    path = saved(damage(PACKINGS[suffix]((LINE + b"\n") * 50)), f"bulk.jsonl{suffix}")
    with pytest.raises(QuestionError, match=r"bulk\.jsonl.* cut short or damaged.* download it again"):
        read(path)


@pytest.mark.parametrize("suffix", PACKINGS)
def test_what_a_file_unpacks_to_has_a_limit(saved, monkeypatch, suffix):
    monkeypatch.setattr(packing, "ALWAYS_UNPACKED", 2**20)
    monkeypatch.setattr(packing, "MOST_TIMES_PACKED", 10)
    line = LINE.ljust(1023) + b"\n"
    assert len(read(saved(PACKINGS[suffix](line * 1024), f"full.jsonl{suffix}"))) == 1024
    over = saved(PACKINGS[suffix](line * 1025), f"over.jsonl{suffix}")
    for attempt in (read, packing.measuring):
        with pytest.raises(QuestionError, match="unpacks to over 1 MiB"):
            list(attempt(over))
    assert len(read(saved(line * 1025, "plain.jsonl"))) == 1025


def test_the_members_of_an_archive_share_its_limit(saved, monkeypatch):
    monkeypatch.setattr(packing, "MOST_UNPACKED", 2**20)
    with pytest.raises(QuestionError, match="unpacks to over 1 MiB"):
        read(saved(zipped({f"{name}.json": LINE.ljust(2**19) for name in "abc"}), "sets.zip"))


@pytest.mark.parametrize(("name", "opening"), [("a.jsonl", '{"name": "'), ("a.jsonl", ""), ("a.json", '[{"name": "')])
def test_one_record_has_a_limit(saved, monkeypatch, name, opening):
    monkeypatch.setattr(reading, "MOST_BYTES_DECODED", 0)
    monkeypatch.setattr(reading, "MOST_BYTES_A_RECORD", 2**20)
    with pytest.raises(QuestionError, match="over 1 MiB without a card"):
        read(saved(opening + " " * 2**21, name))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n", " \n\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines_may_be_saved_in_any_usual_way(saved, end, encoding):
    card = {"name": "Line\u2028Breaker é"}
    text = end.join([json.dumps(card, ensure_ascii=False)] * 2)
    assert read(saved(text.encode(encoding), "a.jsonl")) == [card, card]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("whole", [[CARD], {"data": [CARD]}])
def test_plain_json_that_is_named_as_json_lines_is_read(saved, whole, indent):
    assert read(saved(json.dumps(whole, indent=indent), "a.jsonl")) == [CARD]


@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize(
    "damaged",
    [LINE[: LINE.index(b"\x89")], LINE.replace(b"\x89", b""), b"{", b"7", b"[]", b"[" * 100_000, b"9" * 5000],
    ids=["cut in a character", "not UTF-8", "open", "a number", "a list", "deep", "long"],
)
def test_a_damaged_line_is_named_and_spoils_no_other(saved, damaged, place):
    lines = [LINE, LINE]
    lines.insert(place, damaged)
    with pytest.warns(UserWarning, match=rf"a\.jsonl:{place + 1} .* That line is skipped"):
        assert read(saved(b"\n".join(lines), "a.jsonl")) == [CARD, CARD]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\n", "is empty"), (b"<html>\n</html>", ":1 is not whole JSON"), (LINE + b"\nx" * 1001, ":2 .* Over 1,000")],
    ids=["empty", "a page", "mostly damaged"],
)
def test_json_lines_that_are_little_but_damage_are_refused(saved, content, message):
    with pytest.raises(QuestionError, match=message):
        read(saved(content, "a.jsonl"))


def test_a_file_that_ends_in_an_open_bracket_is_faulted_on_that_line(saved):
    with pytest.raises(QuestionError, match=r"a\.json:2 is not whole JSON"):
        read(saved(b'[\n{"name": "Wurm", "keywords": [\n\n', "a.json"))


def test_an_archive_packed_by_another_method_is_not_called_damaged(saved):
    archive = bytearray(zipped({"a.json": '[{"name": "A"}]'}))
    archive[archive.index(b"PK\1\2") + 10] = 9  # Deflate64
    with pytest.raises(QuestionError, match="unpack it first"):
        read(saved(bytes(archive), "a.zip"))
