import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress

import pytest

from cardproof.queries.reading import files
from cardproof.queries.reading.lines import lines_in
from cardproof.queries.reading.streams import LongFile, open_entries

GOOD = '{"game": "mtg", "attackers": ["3/3 trample"], "blockers": ["1/1"], "expect": {"status": "optimal"}}'
COMMAND = [sys.executable, "-m", "cardproof"]


@contextmanager
def started(*args, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    environment = {**os.environ, "PYTHONUNBUFFERED": "", "TERM": "xterm"}
    with subprocess.Popen([*COMMAND, *args], env=environment, bufsize=0, **pipes) as process:
        watchdog = threading.Timer(3600, process.kill)  # a deadlock fails the test, rather than hanging it
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def statuses(result):
    return [answer["status"] for answer in result.answers]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_an_oracle_answers_each_line_before_the_next_is_written(jobs):
    with started("ask", "-", "--json", "--jobs", jobs) as oracle:
        for line in (GOOD, GOOD[:-9], GOOD + "}", "null", "[1, 2]", "\0", GOOD):
            oracle.stdin.write(f"{line}\n".encode())
            assert json.loads(oracle.stdout.readline())["status"] == ("optimal" if line == GOOD else "error")
        assert oracle.communicate() == (b"", b"")
        assert oracle.returncode == 2


def test_an_oracle_ends_quietly_when_nobody_listens():
    with started("ask", "-", "--json", "--jobs", "2") as oracle:
        oracle.stdout.close()
        oracle.stdin.write(f"{GOOD}\n".encode())
        assert oracle.stderr.read() == b""  # its end also shows that the workers are gone


@pytest.mark.parametrize("broken", ["not json", '{"game":', '{"game": "mt', GOOD[:-1], GOOD + "}", "[1, 2]", "{"])
def test_a_broken_first_line_loses_no_other(run, broken):
    result = run("ask", "-", "--json", stdin=f"{broken}\n{GOOD}\n{GOOD}")
    assert statuses(result) == ["error", "optimal", "optimal"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([json.loads(GOOD)] * 2, indent=2),
        f"[\n{GOOD},\n{GOOD}\n]",
        f"[{GOOD},\n{GOOD}\n]",
        f"{GOOD}\n---\ngame: mtg\nattackers:\n  - 1/1\n",
        f"# two\ngame: mtg\nattackers: [1/1]\n---\n{GOOD}",
        f"- {GOOD}\n- {GOOD}",
        f"{GOOD}\r{GOOD}\r",
        *(f"{GOOD}\r\n{GOOD}\r\n".encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
    ],
    ids=range(9),
)
def test_standard_input_takes_every_form_that_a_file_does(run, text):
    assert statuses(run("ask", "-", "--json", stdin=text)) == ["optimal"] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
def test_lines_are_the_same_however_the_bytes_arrive(encoding):
    data = "name: 石の壁\r\n\r\nb\rc".encode(encoding)
    assert list(lines_in((bytes([byte]) for byte in data), 99, "a file")) == ["name: 石の壁", "", "b", "c"]


def test_a_long_file_is_streamed_and_only_its_lines_have_a_limit(saved, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2**17)
    source = open_entries(str(saved(f"{GOOD}\n" * 2000 + "x" * 2**18 + f"\n\n{GOOD}", "long.json")))
    assert isinstance(source, LongFile)
    entries = list(source)
    assert source.count() == len(entries) == 2002
    assert [entry.item.line for entry in entries if entry.item.problem] == [2001]


def test_jobs_change_nothing_in_the_output_of_test(run, saved):
    saved("game: mtg\nremove: [702.2c]", "house.yaml")
    lines = [GOOD, GOOD.replace("optimal", "proved"), "{", "{game: mtg, attackers: [1/1]}"]
    path = saved("\n".join([*lines, GOOD.replace("{", "{rules: house.yaml, ", 1)]))
    result = run("test", path, "--jobs", "2")
    assert result == run("test", path)
    assert "2 passed, 2 failed, 1 without an expect" in result.out


def test_rules_on_a_pipe_are_never_passed_over_in_silence(run):
    assert run("ask", "-", "--json", "--rules", "2020-09-25", stdin=GOOD).answers[0]["rules"] == "2010-07-16"
    assert statuses(run("ask", "-", "--json", "--rules", "nonsense", stdin=GOOD)) == ["error"]
    result = run("ask", "-", "--json", "--rules", "wizards", stdin=GOOD)
    assert (result.code, "is not applied to mtg" in result.err) == (2, True)


@pytest.mark.parametrize("option", [("--jobs", "0"), ("--scheduler", ""), ("--scheduler", "nonsense://")])
def test_a_bad_pool_is_bad_input(run, option):
    result = run("ask", "-", *option, stdin=GOOD)
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith(f"error: {option[0]}")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_the_answers_go_where_they_were_sent(saved):
    screen, terminal = os.openpty()
    shown = b""
    with started("ask", saved(f"{GOOD}\n" * 3), "--json", stderr=terminal) as process:
        os.close(terminal)
        with os.fdopen(screen, "rb", buffering=0) as file, suppress(OSError):
            while chunk := file.read(4096):
                shown += chunk
        assert len(process.stdout.readlines()) == 3
    assert (b"3/3" in shown, b"optimal" in shown) == (True, False)
