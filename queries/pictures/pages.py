"""Answers and reports as HTML: a page that stands alone, or a fragment for a notebook. No script, and no network."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardproof.models.kit.input.inert import inert_lines
from cardproof.models.kit.output.drawing import Ladder, Scene
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.readings import lines_read
from cardproof.models.kit.output.wording import capitalised, tally
from cardproof.queries.diagrams.chart import Chart, step_title
from cardproof.queries.pictures import graphs, laying_out, palette, plots, scenes
from cardproof.queries.pictures.marking import drawing_of, with_answer, with_findings
from cardproof.queries.pictures.subjects import Answer, Change, CheckReport, DiffReport, Subject
from cardproof.queries.questions.lookup import keyed_leaves
from cardproof.queries.yaml_text import as_yaml
from cardproof.solver.language import language, tr, translated
from cardproof.solver.rules.facts import spelt

MAX_IN_FULL = 200
"""Further answers on a page get a line each."""


class Listed(NamedTuple):
    """An answer on a page. `mismatches` is None unless it was held to an `expect`."""

    answer: Answer
    place: str = ""
    mismatches: Sequence[str] | None = None


class Limits(NamedTuple):
    """How much of one answer is shown. The page says what it leaves out."""

    figures: int
    rows: int
    plays_drawn: int


_ON_A_PAGE = Limits(figures=2_000, rows=20_000, plays_drawn=24)
_IN_A_NOTEBOOK = Limits(figures=12, rows=200, plays_drawn=6)


def answers_page(listed: Sequence[Listed]) -> str:
    return _render("answers", _ON_A_PAGE, listed=listed, max_in_full=MAX_IN_FULL, standalone=True)


def report_page(report: CheckReport | DiffReport) -> str:
    return _report(report, _ON_A_PAGE, standalone=True)


def lint_page(report: object, *, standalone: bool = True) -> str:
    return _render("lint", _ON_A_PAGE if standalone else _IN_A_NOTEBOOK, report=report, standalone=standalone)


def fragment(shown: Subject) -> str:
    if isinstance(shown, Answer):
        return _render("answers", _IN_A_NOTEBOOK, listed=[Listed(shown)], max_in_full=1, standalone=False)
    return _report(shown, _IN_A_NOTEBOOK, standalone=False)


def picture(shown: Subject) -> str | None:
    """An answer's board, if its game draws one. Otherwise the steps, if Graphviz is there to lay them out."""
    if isinstance(shown, Answer) and (figures := drawing_of(shown).figures):
        placed = list(map(_placed, figures[: _IN_A_NOTEBOOK.figures]))
        return _render("sheet", _IN_A_NOTEBOOK, figures=placed, left_out=len(figures) - len(placed))
    chart = chart_of(shown)
    return as_svg(chart) if chart and laying_out.can_lay_out() else None


def as_svg(chart: Chart) -> str:
    return _render("steps", _ON_A_PAGE, it=laying_out.placed_chart(chart), step_width=laying_out.STEP_WIDTH)


def chart_of(shown: Subject) -> Chart | None:
    chart = shown._chart() if shown._chart else None
    if chart and isinstance(shown, Answer):
        return with_answer(chart, shown)
    return with_findings(chart, shown.findings) if chart and isinstance(shown, CheckReport) else chart


def _report(report: CheckReport | DiffReport, limits: Limits, *, standalone: bool) -> str:
    template = "check" if isinstance(report, CheckReport) else "diff"
    return _render(template, limits, report=report, chart=chart_of(report), standalone=standalone)


def _render(template: str, limits: Limits, **values: Any) -> str:
    page = _environment().get_template(f"{template}.jinja").render(limits=limits, **values)
    return inert_lines(page.strip()) + "\n"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        capitalised=capitalised, yaml=lambda value: as_yaml(json.loads(_as_json(value))), json=_as_json
    )
    environment.globals.update(
        palette=palette,
        tr=tr,
        language=language,
        verdict_word=VERDICTS,
        tally=tally,
        step_title=step_title,
        tag=lambda state: translated(graphs.TAGS.get(state, "")),
        card_width=scenes.CARD_WIDTH,
        bars_x=plots.BARS_X,
        pareto_plots=plots.pareto_plots,
        drawing_of=drawing_of,
        placed=_placed,
        marked=lambda answer, drawing: answer._chart and with_answer(answer._chart(), answer, drawing),
        by_step=lambda trace: [(step, list(lines)) for step, lines in groupby(trace, lambda line: line.step)],
        lines_read=lines_read,
        differences=_differences,
        moves_of=lambda play: {key: getattr(play, key) for key in ("unknowns", "choices") if getattr(play, key)},
    )
    return environment


def _placed(figure: Scene | Ladder) -> scenes.PlacedScene | plots.PlacedLadder:
    return scenes.placed_scene(figure) if isinstance(figure, Scene) else plots.placed_ladder(figure)


def _differences(change: Change) -> list[tuple[str, str, str]]:
    """Each thing that the two answers both tell, and tell differently."""
    old, new = (dict(_told(answer)) for answer in (change.old, change.new))
    return [(name, value, new[name]) for name, value in old.items() if new.get(name, value) != value]


def _told(answer: Answer) -> Iterator[tuple[str, str]]:
    yield "status", str(answer.status)
    yield from zip(answer._goals, map(str, answer.values), strict=False)
    if answer.outcome is not None:
        for name, value in asdict(answer.outcome).items():
            yield from ((spelt(name, keys), _as_json(leaf)) for keys, leaf in keyed_leaves(value))


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
