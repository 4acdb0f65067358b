"""A step chart as DOT or Mermaid."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from typing import TypeVar

from cardproof.models.kit.input.inert import inert_lines
from cardproof.models.kit.output.wording import capitalised
from cardproof.queries.diagrams.chart import Chart, ChartRule, Step
from cardproof.queries.pictures import palette
from cardproof.queries.pictures.lettering import wrapped
from cardproof.solver.language import tr, translatable, translated

T = TypeVar("T")

TAGS = {
    "taken": translatable("on the path"),
    "skipped": translatable("nothing happens"),
    "reason": translatable("gives a reason"),
    "failed": translatable("fails here"),
    "changed": translatable("changed"),
}
_SIGNS = {"added": "+ ", "removed": "- ", "replaced": "~ "}
_FONT = "Helvetica,Arial,sans-serif"
_IDS_A_LINE = 6
_WIDE_LABELS = '  %%{init: {"flowchart": {"wrappingWidth": 640}}}%%'


def as_dot(chart: Chart) -> str:
    heading = [*_styled(chart.title, 18, palette.INK, bold=True), *_styled(chart.subtitle, 11, palette.MUTED), " "]
    lines = [
        "digraph steps {",
        f'  graph [fontname="{_FONT}", ranksep=0.3, labelloc=t, label=<{"<BR/>".join(heading)}>];',
        f'  node [fontname="{_FONT}", fontsize=10, shape=box, style="rounded,filled", width=6, margin="0.2,0.1"];',
        f'  edge [color="{palette.PLAIN.line}", arrowsize=0.7];',
    ]
    for step in chart.steps:
        paint = palette.STEPS[step.state]
        label = [
            *_styled(capitalised(step.title), 14, paint.ink, bold=True),
            *_styled(step.caption, 11, palette.MUTED),
            *_styled(remark_on(step), 11, paint.ink, bold=True),
            *(", ".join(map(_cited, row)) for row in _rows(step.rules, _IDS_A_LINE)),
        ]
        rows = "".join(f"<TR><TD>{line}</TD></TR>" for line in label or [""])
        lines.append(
            f'  {_quoted(step.name)} [class="{step.state}", fillcolor="{paint.fill}", color="{paint.line}", '
            f'penwidth={palette.PENS.get(step.state, 1)}, label=<<TABLE BORDER="0" CELLSPACING="0">{rows}</TABLE>>];'
        )
    for start, end, is_taken in edges_of(chart):
        bold = f' [color="{palette.BLUE.line}", penwidth=2]' if is_taken else ""
        lines.append(f"  {_quoted(start)} -> {_quoted(end)}{bold};")
    if chart.aside:
        lines.append(f"  {_quoted(chart.steps[-2].name)} -> {_quoted(chart.aside)} [style=invis];")
    return "\n".join([*lines, "}", ""])


def as_mermaid(chart: Chart) -> str:
    ids = {step.name: f"step{place}" for place, step in enumerate(chart.steps, 1)}
    heading = [f"<b>{_coded(chart.title)}</b>", *map(_coded, wrapped(chart.subtitle, 600, 11, 4))]
    lines = ["flowchart TD", _WIDE_LABELS, f'  heading["{"<br/>".join(heading)}"]:::heading']
    for step in chart.steps:
        tag = f" ({translated(TAGS[step.state])})" if step.state in TAGS else ""
        rules = [
            _coded(signed(rule)) if rule.mark == "plain" else f"<b>{_coded(signed(rule))}</b>" for rule in step.rules
        ]
        label = [
            f"<b>{_coded(step.title)}</b>{tag}",
            *(f"<i>{_coded(text)}</i>" for text in (step.caption, step.remark) if text),
            *(", ".join(row) for row in _rows(rules, _IDS_A_LINE)),
        ]
        lines.append(f'  {ids[step.name]}("{"<br/>".join(label)}"):::{step.state}')
    lines += [f"  {ids[start]} {'==>' if is_taken else '-->'} {ids[end]}" for start, end, is_taken in edges_of(chart)]
    lines += [f"  heading ~~~ {ids[step.name]}" for step in chart.steps[:1]]
    lines += [f"  {ids[chart.steps[-2].name]} ~~~ {ids[chart.aside]}"] if chart.aside else []
    lines.append("  classDef heading fill:none,stroke:none")
    for state in dict.fromkeys(step.state for step in chart.steps):
        paint = palette.STEPS[state]
        lines.append(f"  classDef {state} fill:{paint.fill},stroke:{paint.line},color:{paint.ink}")
    return "\n".join([*lines, ""])


def edges_of(chart: Chart) -> Iterator[tuple[str, str, bool]]:
    if chart.taken is not None:
        yield from ((*edge, edge in chart.taken) for edge in (*chart.edges, *chart.bypasses))
        return
    reached = {step.name for step in chart.steps if step.is_reached}
    yield from ((start, end, {start, end} <= reached) for start, end in chart.edges)
    path = set(pairwise(step.name for step in chart.steps if step.is_reached))
    yield from ((start, end, (start, end) in path) for start, end in chart.bypasses)


def signed(rule: ChartRule) -> str:
    return f"{_SIGNS.get(rule.mark, '')}{rule.id}"


def remark_on(step: Step) -> str:
    if step.state in ("failed", "changed"):
        return step.remark or capitalised(translated(TAGS[step.state]))
    return "" if step.rules else tr("No rule of this set speaks here.")


def _rows(cells: Sequence[T], size: int) -> list[Sequence[T]]:
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _coded(text: str) -> str:
    """Mermaid reads Markdown, HTML and directives in a label, so all but the plainest marks go as character codes."""
    return re.sub(r"[^\w .,/-]|_", lambda found: f"#{ord(found[0])};", " ".join(inert_lines(text).split()))


def _escaped(text: str) -> str:
    r"""For a label in angle brackets, where Graphviz still expands \N and the like."""
    return escape(inert_lines(text).replace("\\", "\\\\")).replace("]", "&#93;")


def _quoted(name: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", inert_lines(name)) + '"'


def _styled(text: str, size: int, colour: str, *, bold: bool = False) -> list[str]:
    lines = (f"<B>{_escaped(line)}</B>" if bold else _escaped(line) for line in wrapped(text, 480, size, 4))
    return [f'<FONT POINT-SIZE="{size}" COLOR="{colour}">{line}</FONT>' for line in lines]


def _cited(rule: ChartRule) -> str:
    paint, text = palette.RULES.get(rule.mark), _escaped(signed(rule))
    return f'<FONT COLOR="{paint.ink}"><B>{text}</B></FONT>' if paint else text
