"""A report of `diff` as a revision notice in Markdown: each change, then its questions, before and after."""

import re
from collections.abc import Iterable, Iterator

from cardproof.models.kit.input.inert import inert, inert_lines
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.reports import Change, Contrast, DiffReport
from cardproof.queries.yaml_text import as_yaml

# Beside what CommonMark acts on, whatever a site would make into a link, a mention, an emoji or a formula.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&$@#]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.")


def notice(report: DiffReport) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def _blocks(report: DiffReport) -> Iterator[str]:
    yield f"# Revision notice: {_text(report.game)}, from {_text(report.old)} to {_text(report.new)}"
    yield _text(report.verdict)
    rulings = report.rulings or []
    for place, change in enumerate(report.changes, 1):
        yield f"## {place}. {_text(listing(change.rules))}"
        yield from _statements(change)
        yield from _question("The smallest case", change)
        for effect in change.also:
            yield from _question(f"Also: {effect.about}", effect)
        for ruling in (each for each in rulings if each.rules == change.rules):
            yield from _question(f"Ruling: {ruling.name}", ruling)
    if others := [each for each in rulings if all(each.rules != change.rules for change in report.changes)]:
        yield "## Other rulings that change"
        for ruling in others:
            yield from _question(ruling.name, ruling)
    if report.cards is not None:
        yield from _cards(report)
    yield "## Scope"
    yield f"Compared on {_text(report.scope)}."
    yield from (f"Warning: {_text(each)}" for each in report.warnings)


def _statements(change: Change) -> Iterator[str]:
    for id, (old, new) in change._statements.items():
        yield f"Rule {_text(id)}"
        yield _before_and_after(old or "There is no such rule.", new or "The rule is removed.")


def _cards(report: DiffReport) -> Iterator[str]:
    yield "## Cards that play differently"
    for card in report.cards or ():
        yield from _question(f"{card.card} ({listing(card.rules)})", card)
    yield from ["None."] * (not report.cards)
    for title, names in (("Cards left open", report.cards_unknown), ("Unaffected cards", report.cards_unaffected)):
        yield f"## {title}"
        yield _listed(names) or "None."


def _question(title: str, contrast: Contrast) -> Iterator[str]:
    yield f"### {_text(title)}"
    written = inert_lines(as_yaml(contrast.witness))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", written))])
    yield f"{fence}yaml\n{written}{fence}"
    yield _before_and_after(contrast.old.summary, contrast.new.summary)
    if contrast.old.summary == contrast.new.summary:
        yield _text(contrast.text)


def _before_and_after(old: str, new: str) -> str:
    return f"- **Before:** {_text(old)}\n- **After:** {_text(new)}"


def _listed(names: Iterable[str]) -> str:
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", "; ".join(map(_text, names)))


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", inert(text))
