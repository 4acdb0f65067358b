"""An answer for people: the move and its result, the runners-up, the play as a table, then the trace or the reasons."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from cardproof.cli.terminal import say, say_rows
from cardproof.models.kit.input.inert import inert_json
from cardproof.models.kit.output.readings import LineRead, lines_read
from cardproof.models.kit.output.wording import capitalised
from cardproof.queries.answers.answer import Answer, Reason, Status, WholePlay
from cardproof.queries.yaml_text import as_yaml


def show(answer: Answer[Any]) -> None:
    _open_with_the_move(answer)
    if so_far := answer.best_so_far:
        _section("Best so far, not proved best", [(line,) for line in (so_far.summary, _moves(so_far)) if line])
    if answer.alternatives:
        _section("Runners-up", _runners_up(answer.alternatives[1:]) or [("None.",)])
    if answer.unknowns:
        _section("Unknowns", [(name, str(value).lower()) for name, value in answer.unknowns.items()])
    if answer._table and answer._table.rows:
        say()
        say_rows([answer._table.columns, *answer._table.rows], headed=True)
    _section("Plays", [(_moves(play), play.summary) for play in answer.plays])
    if answer.front:
        say()
        rows = [(*map(str, play.values), play.summary) for play in answer.front]
        say_rows([(*answer._goals, "result"), *rows], headed=True)
        _section("Plays", [(str(play.values), _moves(play)) for play in answer.front])
    if read := lines_read(answer.reading):
        _section("The text was read as", _in_brief(read))
    elif answer.reading:
        _section("The text was read as", [(line,) for line in as_yaml(answer.reading).splitlines()])
    width = max((len(line.rule) for line in answer.trace), default=0)
    for step, lines in groupby(answer.trace, lambda line: line.step):
        _section(capitalised(step), [(line.rule.ljust(width), line.text) for line in lines])
    _section("Because", _rows([reason for reason in answer.because if not reason.bookkeeping] or answer.because))
    _section("Assumed, where the source is silent", _rows(answer.assumptions))
    _section("Not read, and so not taken into account", [(text,) for text in answer.unread])
    _section("Warnings", [(text,) for text in answer.warnings])
    say()
    caveat = ", but provisional" if answer.provisional and answer.status is not Status.UNKNOWN else ""
    say(f"({answer.status}{caveat}; game {answer.game}, rules {answer.rules})")


def _open_with_the_move(answer: Answer[Any]) -> None:
    """Where it is one of several, or not the last word, it gets a line before the summary."""
    play = answer.best_so_far or next(iter(answer.alternatives), None)
    if play and play._move:
        title = "Best move so far" if answer.best_so_far else "Best move"
        say(f"{title}{' (provisional)' * answer.provisional}: {play._move}.", bold=True)
        say(answer.summary)
    else:
        say(answer.summary, bold=True)


def _runners_up(plays: Sequence[WholePlay[Any]]) -> list[tuple[str, str]]:
    rows: list[tuple[str, str]] = []
    for place, play in enumerate(plays, 2):
        move = f"{capitalised(play._move)}. " if play._move else ""
        rows += [(f"{place}.", f"{move}Cost: {play._cost}."), ("", play.summary)]
    return rows


def _in_brief(lines: Sequence[LineRead]) -> list[tuple[str, str]]:
    """The lines that are played. Those that are unread have a section of their own, where they matter."""
    return [(each.card, each.read_as) for each in lines if each.status == "understood" and not each.is_as_written]


def _moves(play: WholePlay[Any]) -> str:
    return inert_json({**play.unknowns, **play.choices})


def _rows(reasons: Sequence[Reason]) -> list[tuple[str, str]]:
    return [(reason.rule or "given", reason.text) for reason in reasons]


def _section(title: str, rows: Sequence[Sequence[str]]) -> None:
    if rows:
        say()
        say(f"{title}:")
        say_rows(rows)
