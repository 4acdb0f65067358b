"""Holding a report of `lint` to an earlier one, so that CI passes the faults that are known and fails on any other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardproof.models.kit.output.messages import VERDICTS
from cardproof.queries.answers.lint_report import LintReport
from cardproof.queries.verifying.baseline import Reported, saved_entries
from cardproof.solver.language import tr


class Fault(NamedTuple):
    """What a finding is known by. Its ability's place, and the wording and language of `because`, may change."""

    kind: str
    number: str
    text: str


def accepted_in(file: str, game: str) -> list[Fault]:
    entries, _ = saved_entries(file, "findings", "lint", game, _is_entry)
    return [Fault(*(each[key] for key in Fault._fields)) for each in entries if each["kind"] != "unread"]


def departures(report: LintReport, accepted: Sequence[Fault]) -> Iterator[str]:
    known, found = Counter(accepted), Counter(Fault(each.kind, each.number, each.text) for each in report.faults)
    for kind, number, text in (known - found).elements():
        yield tr(
            "The accepted finding '{kind}' on card {number} no longer holds: {text}",
            kind=VERDICTS(kind),
            number=number,
            text=" ".join(text.split()),
        )
    for kind, number, text in (found - known).elements():
        yield tr(
            "The finding '{kind}' on card {number} is not in the baseline: {text}",
            kind=VERDICTS(kind),
            number=number,
            text=" ".join(text.split()),
        )


def _is_entry(entry: Reported, format: int) -> bool:
    return all(isinstance(entry.get(key), str) for key in Fault._fields)
