"""`cardproof check` and `cardproof diff`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardproof.cli.answering import report
from cardproof.cli.progress import status_line
from cardproof.cli.reporting import show_report
from cardproof.cli.saving import check_destination, save_page
from cardproof.cli.terminal import Exit, complain, print_json, warn
from cardproof.models.kit.cards.files import cards_at
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.queries.answers.notice import notice
from cardproof.queries.answers.reports import CheckReport, DiffReport, Progress
from cardproof.queries.batches.tasks import failure
from cardproof.queries.games.finding import game_named
from cardproof.queries.revisions.loading import rules_named
from cardproof.queries.verifying.baseline import Baseline
from cardproof.queries.verifying.functions import check, diff
from cardproof.solver.language import tr


class Output(NamedTuple):
    accept: str | None
    as_json: bool
    html: str | None
    markdown: str | None = None


def run_check(game: str, rules: str | None, output: Output, **options: Any) -> Exit:
    ends = {"checked": rules}
    with cards_at(options.get("cards")):  # a baseline's witnesses may name them too
        return _run(lambda told: check(game, rules, progress=told, **options), "findings", game, ends, output)


def run_diff(game: str, old: str, new: str, output: Output, **options: Any) -> Exit:
    ends = {"old": old, "new": new}
    with cards_at(options.get("cards")):
        return _run(lambda told: diff(game, old, new, progress=told, **options), "changes", game, ends, output)


def _run(
    work: Callable[[Progress], CheckReport | DiffReport],
    key: str,
    game_name: str,
    ends: Mapping[str, str | None],
    output: Output,
) -> Exit:
    accept, as_json, html, markdown = output
    try:
        with at("--html"):
            check_destination(html)
        with at("--markdown"):
            check_destination(markdown)
        game = game_named(game_name)
        baseline = Baseline.read(accept, key, game) if accept else None
        with status_line() as progress:
            result = work(progress)
        written = result.to_dict()
        departures: list[str] = []
        if baseline and not result.incomplete:
            departures += baseline.departures(written, {end: rules_named(game, name) for end, name in ends.items()})
    except QuestionError as error:
        return report(failure(error), as_json)
    if as_json:
        print_json(written)
    else:
        show_report(result)
    if baseline and not baseline.guards_rules:
        warn(
            tr(
                "{accept} is in format 1, which does not record the rules that it accepts, so a further edit "
                "to one may pass; save it again with --json",
                accept=accept,
            )
        )
    for departure in departures:
        complain(departure)
    if html:
        from cardproof.queries.pictures.pages import report_page

        if code := save_page(report_page(result), html):
            return code
    if (
        markdown
        and isinstance(result, DiffReport)
        and (code := save_page(notice(result, game), markdown, "--markdown"))
    ):
        return code
    if isinstance(result, DiffReport) and result._bad_input:
        for problem in result._bad_input:
            complain(problem)
        return Exit.BAD_INPUT
    if result.incomplete:
        return Exit.GAVE_UP
    has_failed = departures if baseline else result.status in ("inconsistent", "different")
    return Exit.FAILED if has_failed else Exit.ANSWERED
