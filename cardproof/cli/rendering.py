"""An answer for people: the move and its result, the runners-up, the play as a table, then the trace or the reasons."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from cardproof.cli.terminal import padded, say, say_rows, width_of
from cardproof.models.kit.input.inert import inert_json
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.readings import LineRead, lines_read
from cardproof.models.kit.output.wording import capitalised
from cardproof.queries.answers.answer import Answer, Reason, Status, WholePlay
from cardproof.queries.diagrams.chart import step_title
from cardproof.queries.yaml_text import as_yaml
from cardproof.solver.language import sentences, tr


def show(answer: Answer[Any]) -> None:
    _open_with_the_move(answer)
    if so_far := answer.best_so_far:
        _section(tr("Best so far, not proved best"), [(line,) for line in (so_far.summary, _moves(so_far)) if line])
    if answer.alternatives:
        _section(tr("Runners-up"), _runners_up(answer.alternatives[1:]) or [(tr("None."),)])
    if answer.unknowns:
        _section(tr("Unknowns"), [(name, str(value).lower()) for name, value in answer.unknowns.items()])
    if answer._table and answer._table.rows:
        say()
        say_rows([answer._table.columns, *answer._table.rows], headed=True)
    _section(tr("Plays"), [(_moves(play), play.summary) for play in answer.plays])
    if answer.front:
        say()
        rows = [(*map(str, play.values), play.summary) for play in answer.front]
        say_rows([(*answer._goals, tr("result")), *rows], headed=True)
        _section(tr("Plays"), [(str(play.values), _moves(play)) for play in answer.front])
    if read := lines_read(answer.reading):
        _section(tr("The text was read as"), _in_brief(read))
    elif answer.reading:
        _section(tr("The text was read as"), [(line,) for line in as_yaml(answer.reading).splitlines()])
    width = max((width_of(line.rule) for line in answer.trace), default=0)
    for step, lines in groupby(answer.trace, lambda line: line.step):
        _section(capitalised(step_title(step)), [(padded(line.rule, width), line.text) for line in lines])
    _section(tr("Because"), _rows([reason for reason in answer.because if not reason.bookkeeping] or answer.because))
    _section(tr("Assumed, where the source is silent"), _rows(answer.assumptions))
    _section(tr("Not read, and so not taken into account"), [(text,) for text in answer.unread])
    _section(tr("Warnings"), [(text,) for text in answer.warnings])
    say()
    caveat = tr(", but provisional") if answer.provisional and answer.status is not Status.UNKNOWN else ""
    say(
        tr(
            "({status}; game {game}, rules {rules})",
            status=VERDICTS(answer.status) + caveat,
            game=answer.game,
            rules=answer.rules,
        )
    )


def _open_with_the_move(answer: Answer[Any]) -> None:
    """Where it is one of several, or not the last word, it gets a line before the summary."""
    play = answer.best_so_far or next(iter(answer.alternatives), None)
    if play and play._move:
        title = tr("Best move so far") if answer.best_so_far else tr("Best move")
        say(tr("{title}: {move}.", title=title + tr(" (provisional)") * answer.provisional, move=play._move), bold=True)
        say(answer.summary)
    else:
        say(answer.summary, bold=True)


def _runners_up(plays: Sequence[WholePlay[Any]]) -> list[tuple[str, str]]:
    rows: list[tuple[str, str]] = []
    for place, play in enumerate(plays, 2):
        move = tr("{move}.", move=capitalised(play._move)) if play._move else ""
        rows += [(f"{place}.", sentences([move, tr("Cost: {cost}.", cost=play._cost)])), ("", play.summary)]
    return rows


def _in_brief(lines: Sequence[LineRead]) -> list[tuple[str, str]]:
    """The lines that are played. Those that are unread have a section of their own, where they matter."""
    return [(each.card, each.read_as) for each in lines if each.status == "understood" and not each.is_as_written]


def _moves(play: WholePlay[Any]) -> str:
    return inert_json({**play.unknowns, **play.choices})


def _rows(reasons: Sequence[Reason]) -> list[tuple[str, str]]:
    return [(reason.rule or tr("given"), reason.text) for reason in reasons]


def _section(title: str, rows: Sequence[Sequence[str]]) -> None:
    if rows:
        say()
        say(f"{title}:")
        say_rows(rows)
