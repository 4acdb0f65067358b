"""A report of `check` or `diff` for people."""

from collections.abc import Mapping
from typing import Any

from cardproof.cli.terminal import say, say_rows
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.reports import CheckReport, Contrast, DiffReport
from cardproof.queries.yaml_text import as_yaml
from cardproof.solver.language import tr


def show_report(report: CheckReport | DiffReport) -> None:
    say(report.verdict, bold=True)
    if isinstance(report, CheckReport):
        for place, finding in enumerate(report.findings, 1):
            _heading(f"{place}. {VERDICTS(finding.kind)} {listing(finding.rules)}".rstrip())
            say(f"   {finding.text}")
            _witness(finding.witness)
    else:
        _changes(report)
    say()
    for warning in report.warnings:
        say(tr("Warning: {warning}", warning=warning))
    say(tr("Scope: {scope}.", scope=report.scope))


def _changes(report: DiffReport) -> None:
    for place, change in enumerate(report.changes, 1):
        _heading(tr("{place}. changed by {rules}", place=place, rules=listing(change.rules)))
        _before_and_after(change)
        _witness(change.witness)
        if change.also:
            say(tr("   Also, with witnesses under --json and --markdown:"))
            say_rows([(f"   {VERDICTS(each.about)}", each.text) for each in change.also])
    if report.rulings is not None:
        _heading(tr("Rulings that change: {count}", count=len(report.rulings)))
        for ruling in report.rulings:
            say(f"  {ruling.name}")
            _before_and_after(ruling)
    if report.cards is not None:
        _heading(tr("Cards that play differently: {count}", count=len(report.cards)))
        say_rows(
            [(each.card, listing(each.rules) + tr(" (provisional)") * each.is_provisional) for each in report.cards]
        )
        unaffected, unknown = len(report.cards_unaffected), len(report.cards_unknown)
        say(
            tr(
                "Unaffected: {unaffected}. Left open, as by text that is not read: {unknown}. --json names them.",
                unaffected=unaffected,
                unknown=unknown,
            )
        )


def _heading(text: str) -> None:
    say()
    say(text, bold=True)


def _before_and_after(contrast: Contrast) -> None:
    before, after = contrast.old.summary, contrast.new.summary
    for line in (
        [tr("Before: {before}", before=before), tr("After:  {after}", after=after)]
        if before != after
        else [contrast.text]
    ):
        say(f"   {line}")


def _witness(witness: Mapping[str, Any] | None) -> None:
    for line in as_yaml(witness).splitlines() if witness is not None else ():
        say(f"     {line}")
