"""`cardproof check` and `cardproof diff`."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.text import Text

from cardproof.cli.answering import report
from cardproof.cli.saving import check_destination, save_page
from cardproof.cli.terminal import Exit, complain, print_json, say, warn
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.inert import inert
from cardproof.models.kit.output.wording import listing
from cardproof.models.kit.registry import find_game
from cardproof.queries.answers.reports import CheckReport, DiffReport, Progress
from cardproof.queries.batches.tasks import failure
from cardproof.queries.revisions.loading import rules_named
from cardproof.queries.verifying.baseline import Baseline
from cardproof.queries.verifying.functions import check, diff
from cardproof.queries.yaml_text import as_yaml


def run_check(
    game: str,
    rules: str | None,
    accept: str | None,
    as_json: bool,
    timeout: float | None,
    html: str | None = None,
    on: Sequence[str] = (),
) -> Exit:
    def examine(progress: Progress) -> CheckReport:
        return check(game, rules, on=on, timeout=timeout, progress=progress)

    return _run(examine, "findings", game, {"checked": rules}, accept, as_json, html)


def run_diff(
    game: str,
    ends: Mapping[str, str],
    best: str | None,
    watch: Sequence[str],
    accept: str | None,
    as_json: bool,
    timeout: float | None,
    html: str | None = None,
    on: Sequence[str] = (),
) -> Exit:
    def compare(progress: Progress) -> DiffReport:
        return diff(game, ends["old"], ends["new"], best=best, watch=watch, on=on, timeout=timeout, progress=progress)

    return _run(compare, "changes", game, ends, accept, as_json, html)


def _run(
    work: Callable[[Progress], CheckReport | DiffReport],
    key: str,
    game_name: str,
    ends: Mapping[str, str | None],
    accept: str | None,
    as_json: bool,
    html: str | None,
) -> Exit:
    try:
        with at("--html"):
            check_destination(html)
        game = find_game(game_name)
        baseline = Baseline.read(accept, key, game.name) if accept else None
        with _progress() as progress:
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
        _show(written, written[key])
    if baseline and not baseline.guards_rules:
        warn(
            f"{accept} is in format 1, which does not record the rules that it accepts, "
            "so a further edit to one may pass; save it again with --json"
        )
    for departure in departures:
        complain(departure)
    if html:
        from cardproof.queries.pictures.pages import report_page

        if code := save_page(report_page(result), html):
            return code
    if result.incomplete:
        return Exit.GAVE_UP
    return Exit.FAILED if (departures if baseline else written[key]) else Exit.ANSWERED


@contextmanager
def _progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda text: None
        return
    with Console(stderr=True).status("starting") as status:
        yield lambda text: status.update(Text(inert(text)))


def _show(report: Mapping[str, Any], entries: Sequence[Mapping[str, Any]]) -> None:
    subject = f"{report['old']} and {report['new']} are" if "old" in report else f"{report['rules']} is"
    verdict = {"same": "the same in play", "unknown": "not fully examined"}.get(report["status"], report["status"])
    say(f"In {report['game']}, {subject} {verdict}.", bold=True)
    for place, entry in enumerate(entries, 1):
        say()
        say(f"{place}. {entry.get('kind', 'changed by')} {listing(entry['rules'])}".rstrip(), bold=True)
        lines = (
            [f"Before: {entry['old']['summary']}", f"After:  {entry['new']['summary']}"]
            if "old" in entry and entry["old"]["summary"] != entry["new"]["summary"]
            else [entry["text"]]
        )
        for line in lines:
            say(f"   {line}")
        for line in as_yaml(entry["witness"]).splitlines() if "witness" in entry else ():
            say(f"     {line}")
    say()
    for warning in report["warnings"]:
        say(f"Warning: {warning}")
    say(f"Scope: {report['scope']}.")
