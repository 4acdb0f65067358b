"""Where a chart's steps and arrows go, by Graphviz.

It is given boxes and no text, since it would measure text in this machine's fonts, and a server may have none.
"""

from collections.abc import Sequence
from importlib import import_module
from threading import Lock
from typing import NamedTuple

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.wording import capitalised
from cardproof.queries.diagrams.chart import Chart, ChartRule, Mark, Step
from cardproof.queries.pictures import palette
from cardproof.queries.pictures.graphs import edges_of, remark_on, signed
from cardproof.queries.pictures.lettering import Line, clipped, lines_of, width_of
from cardproof.solver.language import tr, translatable, translated

STEP_WIDTH = 820
_MARGIN, _PADDING, _WORDS_WIDTH, _CHIP_ROW, _POINTS_AN_INCH = 16, 14, 310, 23, 72
_LEGEND: dict[Mark, str] = {
    "cited": translatable("cited"),
    "failed": translatable("at fault"),
    "added": translatable("added"),
    "removed": translatable("removed"),
    "replaced": translatable("replaced"),
}

_graphviz = Lock()  # it keeps its state in globals


class Chip(NamedTuple):
    rule: ChartRule
    text: str
    x: float
    y: float
    width: float


class Box(NamedTuple):
    step: Step
    lines: list[Line]
    chips: list[Chip]
    words_y: float
    chips_y: float
    height: float
    x: float = 0
    y: float = 0


class Link(NamedTuple):
    path: str
    head: str
    is_taken: bool


class PlacedChart(NamedTuple):
    heading: list[Line]
    legend: list[Chip]
    top: float
    boxes: list[Box]
    links: list[Link]
    width: float
    height: float


def can_lay_out() -> bool:
    try:
        import_module("pygraphviz")
    except ImportError:
        return False
    return True


def require_graphviz() -> None:
    if not can_lay_out():
        raise QuestionError(
            tr(
                "SVG needs the extra 'pictures': run pip install \"cardproof[pictures]\", or in a clone "
                'pip install ".[pictures]". Or give --format dot or --format mermaid, which need nothing'
            )
        )


def placed_chart(chart: Chart) -> PlacedChart:
    require_graphviz()
    import pygraphviz

    boxes = list(map(_box, chart.steps))
    ids = {step.name: place for place, step in enumerate(chart.steps)}
    with _graphviz:
        graph = pygraphviz.AGraph(directed=True, ranksep=0.28)
        graph.node_attr.update(shape="box", fixedsize=True, label="", width=STEP_WIDTH / _POINTS_AN_INCH)
        for place, box in enumerate(boxes):
            graph.add_node(place, height=box.height / _POINTS_AN_INCH)
        graph.add_edges_from((ids[start], ids[end]) for start, end, _ in edges_of(chart))
        if chart.aside:  # it goes below the last step
            graph.add_edge(len(boxes) - 2, len(boxes) - 1, minlen=2)
        graph.layout(prog="dot")
        *_, width, height = map(float, graph.graph_attr["bb"].split(","))
        centres = [_point(graph.get_node(place).attr["pos"], height) for place in ids.values()]
        links = [
            _link(graph.get_edge(ids[start], ids[end]).attr["pos"], height, is_taken)
            for start, end, is_taken in edges_of(chart)
        ]
    placed = [
        box._replace(x=x - STEP_WIDTH / 2, y=y - box.height / 2) for box, (x, y) in zip(boxes, centres, strict=True)
    ]
    marks = {rule.mark for step in chart.steps for rule in step.rules}
    keys = [ChartRule(translated(word), "", mark=mark) for mark, word in _LEGEND.items() if mark in marks]
    legend = _chips(keys, STEP_WIDTH)
    legend_width = legend[-1].x + legend[-1].width if legend else 0
    heading = lines_of(chart.title, STEP_WIDTH - legend_width - 10, 20, 2, palette.INK, 0, bold=True)
    heading += lines_of(chart.subtitle, STEP_WIDTH, 14, 4, palette.MUTED, _bottom(heading) + 3)
    legend = [chip._replace(x=chip.x + width - legend_width, y=7) for chip in legend]
    top = _bottom(heading) + 16
    return PlacedChart(heading, legend, top, placed, links, width + 2 * _MARGIN, top + height + 2 * _MARGIN)


def _box(step: Step) -> Box:
    ink = palette.STEPS[step.state].ink
    lines = lines_of(capitalised(step.title), _WORDS_WIDTH, 16, 3, ink, 0, bold=True)
    lines += lines_of(step.caption, _WORDS_WIDTH, 12, 4, palette.MUTED, _bottom(lines) + 1)
    lines += lines_of(
        remark_on(step), _WORDS_WIDTH, 12, 4, ink, _bottom(lines) + 1, bold=step.state in ("failed", "changed")
    )
    chips = _chips(step.rules, STEP_WIDTH - _WORDS_WIDTH - 2 * _PADDING)
    chips = [chip._replace(x=chip.x + _WORDS_WIDTH + _PADDING) for chip in chips]
    words_height, chips_height = _bottom(lines) + 6, chips[-1].y + _CHIP_ROW - 4 if chips else 0
    height = 2 * round(max(words_height + 12, chips_height + 20) / 2)
    return Box(step, lines, chips, (height - words_height) / 2, (height - chips_height) / 2, height)


def _bottom(lines: Sequence[Line]) -> float:
    return lines[-1].y if lines else 0


def _chips(rules: Sequence[ChartRule], room: float) -> list[Chip]:
    chips, x, y = [], 0, 0
    for rule in rules:
        text = clipped(signed(rule), room - 12, 11)
        width = round(width_of(text, 11)) + 12
        if x + width > room:
            x, y = 0, y + _CHIP_ROW
        chips.append(Chip(rule, text, x, y, width))
        x += width + 4
    return chips


def _point(text: str, height: float) -> tuple[float, float]:
    """Graphviz counts upwards, and SVG downwards."""
    *_, x, y = text.split(",")
    return round(float(x), 1), round(height - float(y), 1)


def _link(spline: str, height: float, is_taken: bool) -> Link:
    """Graphviz gives the tip of the arrow, and then a Bézier curve that ends at the base of its head."""
    (tip_x, tip_y), (x, y), *rest = (_point(each, height) for each in spline.split())
    base_x, base_y = rest[-1]
    across, down = (tip_y - base_y) / 2, (base_x - tip_x) / 2
    head = f"M{tip_x} {tip_y}L{base_x + across:.1f} {base_y + down:.1f}L{base_x - across:.1f} {base_y - down:.1f}z"
    return Link(f"M{x} {y}C{' '.join(f'{x} {y}' for x, y in rest)}", head, is_taken)
