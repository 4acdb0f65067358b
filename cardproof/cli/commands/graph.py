"""`cardproof graph`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardproof.cli.answering import exit_code
from cardproof.cli.saving import check_destination, save
from cardproof.cli.terminal import Exit, complain
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.inert import inert
from cardproof.models.kit.input.names import find_name
from cardproof.models.kit.input.values import read_one_of
from cardproof.queries.answering.asking import ask, check_timeout
from cardproof.queries.answers.answer import Answer
from cardproof.queries.diagrams.chart import Chart, compared, outline, with_further_rules
from cardproof.queries.games.finding import game_named
from cardproof.queries.pictures.graphs import as_dot, as_mermaid
from cardproof.queries.pictures.laying_out import require_graphviz
from cardproof.queries.pictures.marking import with_answer
from cardproof.queries.pictures.pages import as_svg
from cardproof.queries.questions.question import game_in, peek, with_rules
from cardproof.queries.reading.files import Entry, entries_in
from cardproof.queries.revisions.loading import rules_named
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError

_FORMATS = {"svg": as_svg, "dot": as_dot, "mermaid": as_mermaid}
_BY_SUFFIX = {".dot": "dot", ".gv": "dot", ".mmd": "mermaid", ".mermaid": "mermaid", ".svg": "svg"}


class Asked(NamedTuple):
    """The question whose path is to stand out."""

    file: str | None
    pick: str | None
    cards: Sequence[str] | None
    timeout: float | None


def draw_graph(
    game: str, rule_sets: Sequence[str], format: str | None, output: str | None, asked: Asked, extended: bool
) -> Exit:
    output = None if output == "-" else output
    try:
        written_as = _format(format, output)
        with at("--output"):
            check_destination(output, [*rule_sets, *filter(None, [asked.file])])
        chart, code = _chart(game_named(game), rule_sets, asked, extended)
        text = _FORMATS[written_as](chart)
        if output:
            save(text, output)
    except (QuestionError, RuleError) as error:
        complain(str(error))
        return Exit.BAD_INPUT
    if not output:
        sys.stdout.buffer.write(text.encode())  # all three formats are UTF-8, whatever the locale
        sys.stdout.buffer.flush()
    return code


def _format(format: str | None, output: str | None) -> str:
    suffix = Path(output or "").suffix.lower()
    if format is None and suffix not in ("", *_BY_SUFFIX):
        raise QuestionError(
            tr("a {suffix} file cannot be drawn; end the name in .svg, .dot or .mmd, or give --format", suffix=suffix)
        )
    with at("--format"):
        name = (
            _BY_SUFFIX.get(suffix, "svg") if format is None else read_one_of(format, _FORMATS, translatable("format"))
        )
    if name == "svg":
        require_graphviz()
    return name


def _chart(game: Game[Any, Any], names: Sequence[str], asked: Asked, extended: bool) -> tuple[Chart, Exit]:
    if len(names) > 2:
        raise QuestionError(tr("give one rule set to draw or two to compare, and not {count}", count=len(names)))
    rule_sets = [rules_named(game, name) for name in names]
    if extended and not game.extension:
        raise QuestionError(tr("--extended: every board of {game} has the same steps; leave it out", game=game.name))
    if extended and asked.file is not None:
        raise QuestionError(tr("--extended: a question is drawn on the steps of its own board; leave it out"))
    drawn = [game.at_most(each) if extended else each for each in rule_sets or [rules_named(game, None)]]
    chart = compared(game, *drawn) if len(drawn) == 2 else None
    if asked.file is None:
        if asked.pick is not None:
            raise QuestionError(tr("--pick chooses among the questions of a file; give one with --question"))
        return chart or with_further_rules(outline(game, drawn[0]), game, drawn[0]), Exit.ANSWERED
    answer = _answer(_picked(game, asked.file, asked.pick), rule_sets[-1] if rule_sets else None, asked)
    assert answer._chart
    own = answer._chart()
    if chart and own.is_flow != chart.is_flow:  # its board brings steps of its own
        chart = compared(game, *map(game.at_most, rule_sets)).among([step.name for step in own.steps])
    return with_answer(chart or own, answer), exit_code(answer)


def _picked(game: Game[Any, Any], file: str, pick: str | None) -> Entry:
    entries = entries_in(file)
    if pick is None:
        entry = next((each for each in entries if each.item.problem or game_in(each.item.value) is game), entries[0])
        if len(entries) > 1:
            note = tr(
                "drawing {place}, one of {count} questions; choose another with --pick",
                place=entry.place(),
                count=len(entries),
            )
            print(tr("note: {note}", note=inert(note)), file=sys.stderr)
    else:
        named = {str(name): each for each in reversed(entries) if (name := peek(each.item.value, "name"))}
        numbered = {str(number): each for number, each in enumerate(entries, 1)}
        if pick not in named | numbered and (pick.isdecimal() or not named):
            raise QuestionError(
                tr(
                    "--pick: give a name or a number from 1 to {count}, and not {pick}",
                    count=len(entries),
                    pick=shown(pick),
                )
            )
        with at("--pick"):
            entry = named.get(pick) or numbered.get(pick) or named[find_name(pick, named, translatable("question"))]
    if entry.item.problem:
        raise QuestionError(f"{entry.place()}: {entry.item.problem}")
    if game_in(entry.item.value) is not game:
        raise QuestionError(
            tr(
                "{place}: this is not a question with 'game: {address}'; give one that is",
                place=entry.place(),
                address=game.address,
            )
        )
    return entry


def _answer(entry: Entry, rules: RuleSet | None, asked: Asked) -> Answer[Any]:
    with at("--timeout"):
        check_timeout(asked.timeout)
    question = with_rules(entry.item.value, rules) if rules else entry.item.value
    try:
        return ask(question, cards=asked.cards, timeout=asked.timeout)
    except QuestionError as error:
        raise QuestionError(f"{entry.place(error)}: {error}") from None
