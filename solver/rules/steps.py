"""The steps of a game, as a graph of what comes before what."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx

from cardproof.solver.language import tr
from cardproof.solver.rules.state import NextValue, State
from cardproof.solver.terms.core import Bool

if TYPE_CHECKING:
    from cardproof.solver.rules.facts import Index, Subject
    from cardproof.solver.rules.play import Play

OnlyIf: TypeAlias = Mapping[tuple[str, ...], Callable[[Any], Bool]]
"""For a run of steps, the condition on a play under which they take place."""
Changes: TypeAlias = Mapping[tuple[State[Any, *tuple[Any, ...]], str], Callable[..., Any]]
"""For a piece of state and a step: `change(play, value, *index)`, of the value that it would otherwise hand on."""


class RuleError(Exception):
    """A game's rules are put together wrongly: a fault of the game's author, not of the question."""


class OrderError(RuleError):
    """Steps, overrides or facts that run in a circle, or a rule that reads what comes later."""

    def __init__(self, problem: str, rules: Iterable[str] = ()) -> None:
        super().__init__(problem)
        self.rules = tuple(rules)


class StepGraph:
    """Orders the players' decisions and the trace, and says which steps' facts a rule may read.

    The steps hand their `state` on in that order. A run of them that is listed in `only_if` is skipped unless its
    condition holds, and then changes no state. Its facts can be read all the same, and its restrictions still bind.
    """

    def __init__(
        self,
        edges: Iterable[tuple[str, str]],
        *,
        state: Iterable[State[Any, *Index]] = (),
        only_if: OnlyIf | None = None,
    ) -> None:
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_edges_from(edges)
        if not nx.is_directed_acyclic_graph(self.graph):
            circle = [step for step, *_ in nx.find_cycle(self.graph)]
            raise OrderError(
                tr("these steps run in a circle: {circle}; for a loop, use a FlowGraph", circle=", ".join(circle))
            )
        written = {step: place for place, step in enumerate(self.graph)}
        order = nx.lexicographical_topological_sort(self.graph, key=written.__getitem__)
        self.rank = {step: place for place, step in enumerate(order)}
        self.visible_from = {step: frozenset({step, *nx.ancestors(self.graph, step)}) for step in self.graph}
        self.passed = self.visible_from
        """For each step, those that every play has come through by its end."""
        self._carry(state, only_if or {})

    def is_played(self, play: Play[Any], step: str) -> Bool:
        condition = self._conditions.get(step)
        return True if condition is None else condition(play)

    def bypasses(self, runs: Iterable[tuple[str, ...]] | None = None) -> list[tuple[str, str]]:
        """The edges by which a play goes past these runs, or any, if it skips them."""
        graph = self.graph.copy()
        for run in self.only_if if runs is None else runs:
            graph.add_edges_from([(start, end) for start in graph.pred[run[0]] for end in graph.succ[run[-1]]])
        return [edge for edge in graph.edges if edge not in self.graph.edges]

    def check_fit(self, subject: Subject) -> None:
        if not isinstance(subject, NextValue):
            return
        step = str(subject.step)
        if step not in list(self.rank)[:-1] or not any(subject is each.after(step) for each in self.state):
            raise RuleError(
                tr("{subject} needs state that the graph lists, and a step before the last", subject=subject.name)
            )

    def check_listed(self, state: State[Any, *Index]) -> None:
        if state not in self._listed:
            raise RuleError(tr("{state} is read, but the graph of steps does not list it in state=", state=state.name))

    def place_of(self, subject: Subject, index: Index) -> Any:
        """A key that sorts facts and decisions into the order of play."""
        return self.rank[subject.step_of(index)]

    def _carry(self, state: Iterable[State[Any, *Index]], only_if: OnlyIf, changes: Changes | None = None) -> None:
        self.state, self.only_if, self.changes = tuple(state), only_if, changes or {}
        self._listed = frozenset(self.state)
        self._conditions = {step: condition for run, condition in only_if.items() for step in run}
        for run in only_if:
            if not (isinstance(run, tuple) and run and run[0] in self.graph and nx.is_path(self.graph, list(run))):
                raise RuleError(tr("only_if= lists {run!r}; give a tuple of steps that follow one another", run=run))
        for each in self.state:
            for step in (*each.becomes, *each.gains):
                self.check_fit(each.after(step))
