import json
import signal
import subprocess
import sys

import pytest

import cardproof
from cardproof.queries.batches import tasks

EASY = {"game": "mtg", "attackers": ["1/1"]}
CUBES = [" * ".join([f'power["A{n}"]'] * 3) for n in (1, 2, 3)]
FERMAT = {"game": "mtg", "attackers": ["1../1"] * 3, "ask": {"can": "{} + {} == {}".format(*CUBES)}}


def test_a_time_out_is_unknown_and_costs_only_its_own_question(run, monkeypatch):
    def ask(question, *, timeout, **options):
        """The easy question gets its limit in days, which any machine meets. The other never ends."""
        return cardproof.ask(question, timeout=timeout if "ask" in question else timeout * 86_400, **options)

    monkeypatch.setattr(tasks, "ask", ask)
    result = run("ask", "-", "--json", "--timeout", "0.5", stdin=json.dumps([FERMAT, EASY]))
    assert [answer["status"] for answer in result.answers] == ["unknown", "optimal"]
    assert "outcome" not in result.answers[0]
    assert result.code == 3


def test_bad_input_comes_before_giving_up(run):
    assert run("ask", "-", "--timeout", "0.1", stdin=json.dumps([FERMAT, {}])).code == 2


@pytest.mark.parametrize("seconds", [0, -1, float("nan"), "soon"])
def test_a_time_out_must_be_above_zero(seconds):
    with pytest.raises(cardproof.QuestionError, match="above 0"):
        cardproof.ask(EASY, timeout=seconds)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_the_solver_and_the_run(saved):
    command = [sys.executable, "-m", "cardproof", "ask", saved(json.dumps([EASY, FERMAT, EASY])), "--json"]
    # A test runner in the background may be ignoring the signal, and its children would too.
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            process.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.5)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=3600) == (b"", b"")
        finally:
            process.kill()
    assert process.returncode == 130
