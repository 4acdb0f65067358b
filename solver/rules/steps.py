"""The steps of a game, as a graph of what comes before what."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import networkx as nx

if TYPE_CHECKING:
    from cardproof.solver.rules.facts import Index, Subject


class RuleError(Exception):
    """A game's rules are put together wrongly: a fault of the game's author, not of the question."""


class OrderError(RuleError):
    """Steps, overrides or facts that run in a circle, or a rule that reads what comes later."""

    def __init__(self, problem: str, rules: Iterable[str] = ()) -> None:
        super().__init__(problem)
        self.rules = tuple(rules)


class StepGraph:
    """Orders the players' decisions and the trace, and says which steps' facts a rule may read."""

    def __init__(self, edges: Iterable[tuple[str, str]]) -> None:
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_edges_from(edges)
        if not nx.is_directed_acyclic_graph(self.graph):
            circle = [step for step, *_ in nx.find_cycle(self.graph)]
            raise OrderError(f"these steps run in a circle: {', '.join(circle)}; for a loop, use a FlowGraph")
        written = {step: place for place, step in enumerate(self.graph)}
        order = nx.lexicographical_topological_sort(self.graph, key=written.__getitem__)
        self.rank = {step: place for place, step in enumerate(order)}
        self.visible_from = {step: frozenset({step, *nx.ancestors(self.graph, step)}) for step in self.graph}

    def place_of(self, subject: Subject, index: Index) -> Any:
        """A key that sorts facts and decisions into the order of play."""
        return self.rank[subject.step_of(index)]
