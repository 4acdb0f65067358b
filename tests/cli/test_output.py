"""Output survives a locale that lacks its characters, a reader that has gone, and a full disk."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

QUESTION = "{game: mtg, name: é壁🐉, attackers: [é壁🐉 2/2], ask: {can: lethal}, expect: {status: impossible}}"
COMMANDS = [
    ["ask", "-"],
    ["test", "-"],
    ["mtg", "é壁🐉 2/2", "--json"],
    ["export", "-"],
    ["rules", "vision"],
    ["diff", "duelmasters", "2022-04-08", "2022-04-08", "--timeout", "86400"],
    ["graph", "vision", "--format", "dot"],
    ["schema", "answer"],
]
MORE_COMMANDS = [
    ["--help"],
    ["ask", "--help"],
    ["ask", "-", "--json", "--jobs", "2"],
    ["check", "duelmasters", "--json", "--timeout", "1e-9"],
]
with_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def cardproof(*args, encoding="utf-8", stdin=QUESTION, unbuffered="", **options):
    environment = os.environ | {"PYTHONIOENCODING": encoding, "PYTHONUNBUFFERED": unbuffered}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    command = [sys.executable, "-m", "cardproof", *args]
    return subprocess.run(command, input=data, env=environment, check=False, **options)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_closed_pipe_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        result = cardproof(*command, encoding="ascii", stdout=pipe)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("encoding", ["ascii", "cp932"])
def test_a_locale_may_lack_the_characters(encoding):
    text, as_json = cardproof("test", "-", encoding=encoding), cardproof("ask", "-", "--json", encoding=encoding)
    assert (text.returncode, text.stderr) == (0, b"")
    assert "é壁🐉".encode(encoding, "backslashreplace") in text.stdout
    assert json.loads(as_json.stdout.decode(encoding))["name"] == "é壁🐉"


def test_a_doubt_about_the_encoding_is_one_line():
    warning, error = cardproof("ask", "-", stdin="game: Pokémon".encode("cp1252")).stderr.decode().splitlines()
    assert warning.startswith("warning: <stdin> is not UTF-8")
    assert error.startswith("error: <stdin>:1: game:")


@with_a_full_disk
@pytest.mark.parametrize("command", COMMANDS + MORE_COMMANDS, ids=lambda command: " ".join(command[:3:2]))
def test_a_full_disk_is_one_error(command):
    with Path("/dev/full").open("wb") as full:
        result = cardproof(*command, stdout=full)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1), result.stderr
    assert result.stderr.startswith(b"error: cannot write to standard output: No space left on device")


@pytest.mark.skipif(os.name != "posix", reason="needs preexec_fn")
@pytest.mark.parametrize("command", [["mtg", "1/1"], ["schema"], MORE_COMMANDS[-2]], ids=lambda command: command[0])
def test_a_closed_standard_output_is_one_error(command):
    result = cardproof(*command, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1), result.stderr
    assert result.stderr.startswith(b"error: cannot write to standard output")


@with_a_full_disk
def test_the_exit_code_tells_of_a_full_disk_where_no_message_can():
    with Path("/dev/full").open("wb") as full:
        assert cardproof("ask", "-", stdout=full, stderr=full).returncode == 2


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_disk_that_fills_during_the_last_write_is_noticed(tmp_path, monkeypatch, unbuffered):
    resource = pytest.importorskip("resource")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # or the limit would cut those files short too

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    with (tmp_path / "answers").open("wb") as file:
        result = cardproof("ask", "-", "--json", stdout=file, unbuffered=unbuffered, preexec_fn=leave_little_room)
    assert (result.returncode, b"cannot write to standard output" in result.stderr) == (2, True)
