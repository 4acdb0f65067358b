"""A page or a picture replaces the old file whole, or not at all."""

import errno
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

PAGE = ["mtg", "3/3", "--html"]
GRAPH = ["graph", "vision", "--format", "dot", "-o"]
REPORT = ["diff", "duelmasters", "2022-04-08", "2022-04-08", "--timeout", "86400", "--html"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture
def old(saved):
    return saved("the old page", "old.html")


def is_as_it_was(old):
    return {path.name: path.read_bytes() for path in old.parent.iterdir()} == {old.name: b"the old page"}


@pytest.mark.parametrize("command", [PAGE, GRAPH, REPORT], ids=lambda command: command[0])
def test_a_write_that_fails_halfway_keeps_the_old_file(old, command):
    resource = pytest.importorskip("resource")
    result = subprocess.run(
        [sys.executable, "-B", "-m", "cardproof", *command, old],
        capture_output=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert os.strerror(errno.EFBIG).encode() in result.stderr
    assert is_as_it_was(old)


def test_ctrl_c_during_the_write_keeps_the_old_file(run, old, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    assert run(*PAGE, old).code == 130
    assert is_as_it_was(old)


def test_a_file_that_may_not_be_written_is_not_replaced(run, old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write anything
    result = run(*PAGE, old)
    assert (result.code, "Permission denied" in result.err, is_as_it_was(old)) == (2, True, True)


@posix
def test_a_link_is_followed_and_the_file_keeps_its_permissions(run, old):
    old.chmod(0o640)
    link = old.with_name("link.html")
    link.symlink_to(old.name)
    assert run(*PAGE, link).code == 0
    assert (link.is_symlink(), stat.S_IMODE(old.stat().st_mode)) == (True, 0o640)
    assert old.read_bytes().startswith(b"<!DOCTYPE html>")
    assert sorted(old.parent.iterdir()) == [link, old]


def test_a_new_file_has_the_usual_permissions(run, old):
    run(*PAGE, old.with_name("new.html"))
    assert old.with_name("new.html").stat().st_mode == old.stat().st_mode


@posix
def test_a_named_pipe_gets_the_page_and_stays_a_pipe(run, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as pool:
        read = pool.submit(pipe.read_bytes)
        assert run(*PAGE, pipe).code == 0
    assert (read.result().endswith(b"</html>\n"), pipe.is_fifo()) == (True, True)


@posix
def test_the_page_follows_the_answer_on_standard_output_even_if_that_is_a_file(old):
    with old.open("wb") as file:
        subprocess.run([sys.executable, "-m", "cardproof", *PAGE, "/dev/stdout"], stdout=file, check=True)
    assert (old.read_bytes().startswith(b"The defending"), old.read_bytes().endswith(b"</html>\n")) == (True, True)
