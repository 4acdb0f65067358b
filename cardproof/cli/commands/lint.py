"""`cardproof lint`."""

from typing import Any

from cardproof.cli.answering import report
from cardproof.cli.progress import status_line
from cardproof.cli.saving import check_destination, save_page
from cardproof.cli.terminal import Exit, complain, print_json, say, say_rows
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.queries.answers.lint_report import LintReport
from cardproof.queries.batches.tasks import failure
from cardproof.queries.games.finding import game_named
from cardproof.queries.linting.baseline import accepted_in, departures
from cardproof.queries.linting.linting import lint
from cardproof.solver.language import tr


def run_lint(game: str, rules: str | None, accept: str | None, as_json: bool, html: str | None, **options: Any) -> Exit:
    try:
        with at("--html"):
            check_destination(html, options["cards"] or ())
        accepted = accepted_in(accept, game_named(game).name) if accept else None
        with status_line() as progress:
            result = lint(game, rules, progress=progress, **options)
    except QuestionError as error:
        return report(failure(error), as_json)
    if as_json:
        print_json(result.to_dict())
    else:
        _show(result)
    departed = [] if accepted is None or result.incomplete else list(departures(result, accepted))
    for departure in departed:
        complain(departure)
    if html:
        from cardproof.queries.pictures.pages import lint_page

        if code := save_page(lint_page(result), html):
            return code
    if result.faults if accepted is None else departed:
        return Exit.FAILED
    return Exit.GAVE_UP if result.incomplete else Exit.ANSWERED


def _show(result: LintReport) -> None:
    say(result.verdict, bold=True)
    for heading, findings in result.sections:
        say()
        say(f"{heading}: {len(findings)}", bold=True)
        for finding in findings:
            say(f"  {finding.place}", bold=True)
            for line in (*filter(str.strip, finding.text.splitlines()), finding.because):
                say(f"    {line}")
            say_rows([(f"    {each.rule or tr('given')}", each.text) for each in finding.reasons])
    say()
    for warning in result.warnings:
        say(tr("Warning: {warning}", warning=warning))
    say(result.coverage)
