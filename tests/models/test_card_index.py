"""Reading card files once: the cache between runs, and time-outs."""

import json
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cardproof
from cardproof import QuestionError
from cardproof.models.kit.cards import cache, card_files, indexing
from cardproof.solver.deadline import GaveUpError

CARDS = [{"name": f"Card {number}", "hp": number} for number in range(50)]
INDEX = {card["name"]: [card["hp"]] for card in CARDS}


def lines(cards):
    return "".join(f"{json.dumps(card)}\n" for card in cards)


class Reader:
    """A game that counts the records that it is given."""

    def __init__(self):
        self.seen = 0

    def start(self):
        """As a new process would."""

        def rows(record):
            self.seen += 1
            yield record["name"], record["hp"]

        read = indexing.read_once(rows, dict)
        return lambda path: read(card_files(path))

    def run(self, path):
        self.seen = 0
        return self.start()(path)


@pytest.fixture
def reader():
    return Reader()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def bulk(saved):
    return saved(lines(CARDS), "bulk.jsonl")


@pytest.fixture
def settled(monkeypatch):
    monkeypatch.setattr(indexing, "_is_settled", lambda file: True)


def test_a_second_run_reads_no_record_even_of_a_copy(reader, bulk):
    assert (reader.run(bulk), reader.seen) == (INDEX, 50)
    assert (reader.run(bulk), reader.seen) == (INDEX, 0)
    assert (reader.run(shutil.copy(bulk, bulk.with_name("copy.jsonl"))), reader.seen) == (INDEX, 0)


@pytest.mark.usefixtures("settled")
def test_a_second_run_does_not_open_an_unchanged_file(reader, bulk, monkeypatch):
    reader.run(bulk)
    opened, open_path = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, mode: opened.append(path) or open_path(path, mode))
    assert reader.run(bulk) == INDEX
    assert opened
    assert bulk not in opened


def test_a_change_that_keeps_the_size_and_the_date_is_seen(reader, bulk):
    reader.run(bulk)
    before = bulk.stat()
    bulk.write_text(bulk.read_text().replace('"hp": 7', '"hp": 8'))
    os.utime(bulk, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert reader.run(bulk)["Card 7"] == [8]


def test_a_file_that_changes_while_it_is_read_is_not_cached_under_its_old_content(reader, bulk, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(indexing, "measuring", lambda path: [path.write_text(lines(CARDS[:1]))])
        assert len(reader.run(bulk)) == 1
    bulk.write_text(lines(CARDS))
    assert reader.run(bulk) == INDEX


def test_another_version_of_the_code_makes_its_own_index(reader, bulk, monkeypatch):
    reader.run(bulk)
    read_bytes = Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read_bytes(path) + b"#" * (path.name == "reading.py"))
    assert (reader.run(bulk), reader.seen) == (INDEX, 50)


@pytest.mark.usefixtures("settled")
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:50] + bytes([data[50] ^ 1]) + data[51:],
        lambda data: b"not an index",
    ],
)
def test_a_damaged_cache_changes_nothing_and_is_mended(reader, bulk, folder, damage):
    reader.run(bulk)
    for path in folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert (reader.run(bulk), reader.seen) == (INDEX, 50)
    assert (reader.run(bulk), reader.seen) == (INDEX, 0)


def test_an_entry_under_another_name_is_not_taken(folder):
    cache.store("one", b"1")
    [path] = folder.iterdir()
    shutil.copy(path, path.with_stem("two"))
    assert (cache.load("one"), cache.load("two")) == (b"1", None)


@pytest.mark.filterwarnings("error")
def test_a_cache_that_cannot_be_made_changes_nothing(reader, bulk, folder):
    folder.write_text("a file in its place")
    assert reader.run(bulk) == reader.run(bulk) == INDEX


def test_a_full_disk_changes_nothing_and_leaves_nothing(reader, bulk, folder, monkeypatch):
    def fill(path, data):
        path.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill)
    assert reader.run(bulk) == INDEX
    assert list(folder.iterdir()) == []


def test_the_least_recently_used_is_pruned_and_nothing_of_anothers(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 250)
    for name in ("used", "unused"):
        cache.store(name, bytes(100))
    (folder / "notes.txt").write_bytes(bytes(1000))
    for path in folder.iterdir():
        os.utime(path, (0, path.stem == "unused"))
    cache.load("used")
    cache.store("new", bytes(100))
    assert {path.stem for path in folder.iterdir()} == {"used", "new", "notes"}


@pytest.mark.parametrize(
    ("name", "content", "category"),
    [
        ("a.jsonl", (lines(CARDS) + "{").encode(), UserWarning),
        ("a.json", '[{"name": "Éclair", "hp": 1}]'.encode("cp1252"), UnicodeWarning),
    ],
    ids=["a damaged line", "an encoding in doubt"],
)
def test_a_second_run_gives_the_warnings_of_the_first_about_its_own_file(reader, saved, name, content, category):
    with pytest.warns(category) as first:
        reader.run(saved(content, name))
    with pytest.warns(category) as second:
        reader.run(saved(content, f"b{name}"))
    assert reader.seen == 0
    assert [str(each.message) for each in second] == [str(each.message).replace(name, f"b{name}") for each in first]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_though_it_cannot_be_cached(reader, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=[lines(CARDS)], daemon=True).start()
    assert reader.run(pipe) == INDEX


def test_questions_that_run_out_of_time_each_take_the_reading_further(reader, bulk, monkeypatch):
    def check_deadline():
        if reader.seen == allowed:
            raise GaveUpError("the time limit ran out")

    monkeypatch.setattr(indexing, "check_deadline", check_deadline)
    read = reader.start()
    for allowed in (20, 40):  # noqa: B007
        with pytest.raises(GaveUpError, match="while the card files were read"):
            read(bulk)
    allowed = None
    assert (read(bulk), reader.seen) == (INDEX, 50)


def test_reading_starts_again_after_an_interruption(reader, bulk, monkeypatch):
    def interrupt(path):
        raise KeyboardInterrupt

    read = reader.start()
    with monkeypatch.context() as patch:
        patch.setattr(indexing, "measuring", interrupt)
        with pytest.raises(KeyboardInterrupt):
            read(bulk)
    assert read(bulk) == INDEX


def test_threads_share_one_reading(reader, bulk):
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(reader.start(), [bulk] * 8)) == [INDEX] * 8
    assert reader.seen == 50


def test_a_broken_file_is_refused_on_every_run(reader, saved):
    for _ in range(2):
        with pytest.raises(QuestionError, match="not whole JSON"):
            reader.run(saved(json.dumps(CARDS)[:-1], "cut.json"))


def test_a_time_out_while_cards_are_read_is_an_unknown_answer(bulk, monkeypatch):
    def check_deadline():
        raise GaveUpError("the time limit ran out")

    monkeypatch.setattr(indexing, "check_deadline", check_deadline)
    answer = cardproof.ask({"name": "Late", "game": "mtg", "attackers": ["Bear"]}, cards=bulk)
    assert (answer.status, answer.name) == ("unknown", "Late")
    assert "while the card files were read" in answer.summary
