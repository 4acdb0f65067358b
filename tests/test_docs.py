"""Runs the exchanges and snippets of the README and the manual."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name} {place}")
        for page in PAGES
        for place, block in enumerate(re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    ]


@pytest.mark.parametrize("block", blocks("console"))
def test_an_exchange_is_real(block, run, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, _, shown = block.partition("\n")
    printed = run(*shlex.split(command)[2:]).out
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)


@pytest.mark.parametrize("block", blocks("pycon"))
def test_a_python_session_is_real(block):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "snippet", None, 0))
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("block", blocks("yaml"))
def test_a_question_has_the_answer_that_it_expects(block, run, saved, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = run("test", saved(block))
    assert result.code == 0, result


def test_the_guide_builds_its_example_game():
    pieces = (each.values[0] for each in blocks("yaml game"))
    assert "\n".join(pieces) == (ROOT / "examples" / "ambush.yaml").read_text("utf-8")


def test_the_readme_shows_the_board_that_it_asks_about():
    [shown] = blocks("yaml trick")
    assert shown.values[0] == (ROOT / "examples" / "trick.yaml").read_text("utf-8")


def test_the_page_on_turns_shows_the_board_that_it_asks_about_and_a_play_that_wins(run, saved):
    [board], [actions] = ([each.values[0] for each in blocks(f"yaml {name}")] for name in ("turn", "actions"))
    assert (ROOT / "examples" / "pokemon" / "turn.yaml").read_text("utf-8").endswith(board)
    question = f"{board.rpartition('ask:')[0]}{actions}expect: {{status: resolved, outcome: {{winner: attacker}}}}"
    assert run("test", saved(question), "--cards", str(ROOT / "examples" / "pokemon")).code == 0
