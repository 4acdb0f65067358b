"""A rule set's step graph as plain data, marked with what a revision changes. Every format is written from it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import Coined, coining
from cardproof.models.kit.input.schema import Scenario
from cardproof.models.kit.output.catalogue import Text
from cardproof.models.kit.output.drawing import StepNote
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.language import tr, translatable, translated
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet

State: TypeAlias = Literal["plain", "taken", "passed", "skipped", "reason", "failed", "changed"]
Mark: TypeAlias = Literal["plain", "cited", "failed", "added", "removed", "replaced"]

FOLDED = translatable("within any step")
"""The box for the rules of the steps that a graph has folded into its own."""


class ChartRule(NamedTuple):
    id: str
    says: str
    bookkeeping: bool = False
    mark: Mark = "plain"
    said: str = ""
    """What a rule that is replaced used to say."""


class Step(NamedTuple):
    name: str
    caption: str
    rules: Sequence[ChartRule]
    state: State = "plain"
    remark: str = ""
    is_reached: bool = False

    @property
    def title(self) -> str:
        return step_title(self.name)


class Chart(NamedTuple):
    """`steps` are in order of play."""

    title: str
    subtitle: str
    steps: Sequence[Step]
    edges: Sequence[tuple[str, str]]
    is_flow: bool = False
    """A play takes one path through the steps, and need not pass them all."""
    bypasses: Sequence[tuple[str, str]] = ()
    """Further edges, past the steps that a play may skip."""
    taken: Collection[tuple[str, str]] | None = None
    """The edges of a play's path, where the steps that it reached do not tell."""
    aside: str = ""
    """The name of a last box that is no step, and has no edge."""

    def rule(self, id: str) -> ChartRule | None:
        return next((rule for step in self.steps for rule in step.rules if rule.id == id), None)

    def among(self, names: Collection[str]) -> "Chart":
        """Without the other steps."""
        return self._replace(
            steps=[step for step in self.steps if step.name in names],
            edges=[(start, end) for start, end in self.edges if start in names and end in names],
            bypasses=[(start, end) for start, end in self.bypasses if start in names and end in names],
        )

    def titled(self, titles: Mapping[str, Text]) -> "Chart":
        """Steps that get one title become one."""
        names = {step.name: str(titles.get(step.name, step.name)) for step in self.steps}
        steps = {names[step.name]: step._replace(name=names[step.name]) for step in self.steps}
        edges = dict.fromkeys((names[start], names[end]) for start, end in self.edges)
        return self._replace(steps=list(steps.values()), edges=list(edges))


def step_title(name: str) -> str:
    return translated(translated(name, "step"))


def outline(game: Game[Any, Any], rules: RuleSet) -> Chart:
    listed = [(rule, ChartRule(rule.id, translated(rule.says), rule.bookkeeping)) for rule in rules.rules.values()]
    return _chart(game, tr("Rule set {rules}", rules=rules.name), _steps(game, rules, listed), rules)


def outline_on(
    game: Game[Any, Any], rules: RuleSet, *, scenario: Scenario[Any], keywords: Sequence[Coined] = ()
) -> Chart:
    """For a board that brings steps of its own, without those that no play on it could come to."""
    with coining(keywords):
        board = game.lay_out(scenario)
    chart = outline(game, rules.on(board))
    idle = {step for step, note in game.step_notes.items() if not note.is_on(board)}
    return chart.among({step.name for step in chart.steps} - idle).titled(game.step_titles(board))


def with_further_rules(chart: Chart, game: Game[Any, Any], rules: RuleSet) -> Chart:
    """Those that only some boards bring, in a box that is no step."""
    further = game.further_rules(rules).values()
    if not (listed := [ChartRule(rule.id, translated(rule.says), rule.bookkeeping) for rule in further]):
        return chart
    box = Step(
        tr("only on {extended_for}", extended_for=translated(game.extended_for)),
        tr("These rules apply too, in steps that --extended draws."),
        listed,
    )
    return chart._replace(steps=[*chart.steps, box], aside=box.name)


def compared(game: Game[Any, Any], old: RuleSet, new: RuleSet) -> Chart:
    changed = Changes(old, new).all
    listed = []
    for id, rule in (old.rules | new.rules).items():
        shown = ChartRule(id, translated(rule.says), rule.bookkeeping)
        if id in changed and id in old.rules and id in new.rules:
            shown = shown._replace(mark="replaced", said=translated(old.rules[id].says))
            listed.append((old.rules[id], shown))  # it may have spoken in another step
        elif id in changed:
            shown = shown._replace(mark="added" if id in new.rules else "removed")
        listed.append((rule, shown))
    steps = [
        step._replace(state="changed") if any(rule.id in changed for rule in step.rules) else step
        for step in _steps(game, new, listed)
    ]
    subtitle = tr("From {old} to {new}", old=old.name, new=new.name) + ("" if changed else tr(", no rule changes"))
    return _chart(game, subtitle, steps, new)


def _chart(game: Game[Any, Any], subtitle: str, steps: Sequence[Step], rules: RuleSet) -> Chart:
    graph = rules.steps
    looping = graph.looping if isinstance(graph, FlowGraph) else ()
    bypasses = graph.bypasses(run for run in graph.only_if if run[0] not in looping)
    chart = Chart(
        translated(game.title), subtitle, steps, list(graph.graph.edges), isinstance(graph, FlowGraph), bypasses
    )
    return chart._replace(aside=FOLDED) if steps[-1].name == FOLDED else chart


def _steps(game: Game[Any, Any], rules: RuleSet, listed: Iterable[tuple[Rule, ChartRule]]) -> list[Step]:
    by_step: dict[str, dict[str, ChartRule]] = {step: {} for step in rules.steps.rank}
    is_extended = rules.steps is not game.rule_sets[0].steps
    own = [game.at_most(each) if is_extended else each for each in game.rule_sets]
    folded = rules.steps.folded - by_step.keys() if isinstance(rules.steps, FlowGraph) else frozenset()
    notes = {step: note for step, note in game.step_notes.items() if step in by_step or step in folded}
    for rule, shown in listed:
        for step in _steps_of(notes, own, rule):
            (by_step.setdefault(FOLDED, {}) if step in folded else by_step.get(step, {}))[rule.id] = shown
    captions = {step: translated(note.caption) for step, note in game.step_notes.items()}
    return [Step(step, captions.get(step, ""), list(held.values())) for step, held in by_step.items()]


def _steps_of(notes: Mapping[str, StepNote], rule_sets: Sequence[RuleSet], rule: Rule) -> list[str]:
    spanned = [rule.subject.step] if isinstance(rule.subject.step, str) else list(rule.subject.step.values())
    claiming = [step for step, note in notes.items() if rule.id in note.claim]
    # A revision file may give an id another meaning, of which the game's notes know nothing.
    is_the_games = any(rule.id in own.rules and own.rules[rule.id].body is rule.body for own in rule_sets)
    return claiming if claiming and is_the_games else spanned
