"""Marks a step chart with the path of an answer, or with the faults that `check` found."""

from collections.abc import Collection, Sequence
from itertools import pairwise

import networkx as nx

from cardproof.models.kit.output.drawing import Drawing
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.wording import commas
from cardproof.queries.diagrams.chart import Chart, ChartRule, Mark, State, Step
from cardproof.queries.pictures.subjects import Answer, Finding, WholePlay
from cardproof.solver.language import tr, translatable, translated

_FAILURES = {
    "illegal": translatable("The given choices break a rule here."),
    "impossible": translatable("It is ruled out here."),
    "undecided": translatable("The rules do not settle this step."),
}


def drawing_of(shown: WholePlay) -> Drawing:
    return shown._drawing() if shown._drawing else Drawing()


def with_answer(chart: Chart, answer: Answer, drawing: Drawing | None = None) -> Chart:
    """`drawing` is the answer's own, if that has been made already."""
    if answer.outcome is None:
        steps = _reasoned(chart, answer)
    else:
        drawing = drawing or drawing_of(answer)
        path = () if drawing.setback else drawing.path
        steps = _played(chart, answer, drawing.setback, path)
        chart = chart._replace(taken=frozenset(pairwise(path))) if path else chart
        if path and chart.aside:  # its steps are all that could be done, which is too many to draw side by side
            chart, steps = chart.among(path)._replace(aside=""), [each for each in steps if each.name in path]
    return chart._replace(
        subtitle=tr("{subtitle}. {summary}", subtitle=chart.subtitle, summary=answer.summary), steps=steps
    )


def with_findings(chart: Chart, findings: Sequence[Finding]) -> Chart:
    steps = []
    for step in chart.steps:
        ids = {rule.id for rule in step.rules}
        # A law or a ruling is broken by a whole play, which no one step answers for.
        here = [each for each in findings if each.kind not in ("invariant", "ruling") and ids.intersection(each.rules)]
        if here:
            kinds = commas(dict.fromkeys(VERDICTS(each.kind) for each in here))
            rules = _marked(step, [id for each in here for id in each.rules], "failed")
            step = step._replace(state="failed", rules=rules, remark=tr("Found: {kinds}.", kinds=kinds))
        steps.append(step)
    return chart._replace(steps=steps)


def _played(chart: Chart, answer: Answer, setback: tuple[str, str] | None, path: Sequence[str]) -> list[Step]:
    cited: dict[str, dict[str, None]] = {}
    for line in answer.trace:
        cited.setdefault(line.step, {})[line.rule] = None
    failed, remark = setback or ("", "")
    # Only the whole path shows which way a play went past the steps that it may skip.
    ends = [failed] if failed else [*cited, chart.steps[-1].name] if chart.bypasses else [*cited]
    reached = set(path) or _leading_to(chart, ends).difference(answer._skipped)
    steps = []
    for step in chart.steps:
        ids = cited.get(step.name, {})
        own = {rule.id for rule in step.rules}
        visitors = [rule for id in ids if id not in own and (rule := chart.rule(id))]
        step = step._replace(rules=[*step.rules, *visitors])
        is_taken = ids and step.name not in answer._skipped
        state: State = "taken" if is_taken else "passed" if step.name in reached else "skipped"
        step = _in_state(step, state)._replace(rules=_marked(step, ids, "cited"), is_reached=step.name in reached)
        steps.append(step._replace(state="failed", remark=remark) if step.name == failed else step)
    return steps


def _reasoned(chart: Chart, answer: Answer) -> list[Step]:
    reasons = [each for each in answer.because if each.rule]
    ids = [str(each.rule) for each in [each for each in reasons if not each.bookkeeping] or reasons]
    failed: list[str] = []
    if answer.status in _FAILURES:
        failed = [answer._broken_at] if answer._broken_at else _last_to_speak(chart, ids)
    reached = _leading_to(chart, failed)
    steps = []
    for step in chart.steps:
        if step.name in failed:
            step = step._replace(
                state="failed", rules=_marked(step, ids, "failed"), remark=translated(_FAILURES[answer.status])
            )
        elif failed and step.name not in reached:
            step = _in_state(step, "skipped")
        elif answer.status != "undecided" and any(rule.id in ids for rule in step.rules):
            step = _in_state(step, "reason")._replace(rules=_marked(step, ids, "cited"))
        elif failed:
            step = _in_state(step, "passed")
        steps.append(step._replace(is_reached=step.name in reached))
    return steps


def _last_to_speak(chart: Chart, ids: Sequence[str]) -> list[str]:
    """The steps of the reason that comes last in play. Of equals, it takes the one that spans the fewest."""
    spans = ([at for at, step in enumerate(chart.steps) if any(rule.id == id for rule in step.rules)] for id in ids)
    last = max(filter(None, spans), key=lambda span: (span[0], -len(span)), default=[])
    return [chart.steps[at].name for at in last]


def _leading_to(chart: Chart, names: Collection[str]) -> set[str]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_edges_from(chart.edges)
    if chart.is_flow:  # only the steps that every path to these must pass
        nearest = nx.immediate_dominators(graph, chart.steps[0].name)
        graph = nx.DiGraph([(dominator, step) for step, dominator in nearest.items()])
    return {each for name in names if name in graph for each in (name, *nx.ancestors(graph, name))}


def _in_state(step: Step, state: State) -> Step:
    """What a revision changes stays in view, under an answer too."""
    return step if step.state == "changed" else step._replace(state=state)


def _marked(step: Step, ids: Collection[str], mark: Mark) -> list[ChartRule]:
    return [rule._replace(mark=mark) if rule.id in ids and rule.mark == "plain" else rule for rule in step.rules]
