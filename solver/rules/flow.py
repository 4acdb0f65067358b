"""A step graph that branches and loops, and the visits that a play can pay to its steps."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar, cast

import networkx as nx

from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Board, Decision, Fact, Index, Subject, Visit
from cardproof.solver.rules.state import NextValue, State
from cardproof.solver.rules.steps import Changes, OnlyIf, OrderError, RuleError, StepGraph
from cardproof.solver.terms.core import Label
from cardproof.solver.terms.sorts import OneOf

B = TypeVar("B", bound=Board)

MAX_LAPS = 100

Laps: TypeAlias = tuple[int, ...]
"""The bound on each part of a graph, in order of play."""


class During(dict[Any, str]):
    """The steps of a fact or choice that belongs to several."""

    def __init__(self, steps: Mapping[Any, str]) -> None:
        super().__init__(steps)


class FlowGraph(StepGraph):
    """Steps of which a play takes one path, from the first that is written to the only one with no way on.

    That last step changes no state and has no decision. An outcome reads the play as it stands there.

    An edge of a loop that leads to a step written no later than its own starts a new lap. `laps`, a number or a
    function of the board, bounds each loop: a play that would go round again is cut off, and skips to the last step.
    The function may bound each loop apart, under the name of its first step, and with 0 for one that is never entered.

    `ways` names the step that follows a fork where no rule does. `changes` is for state that is declared elsewhere.

    `folded` has steps of another graph that any step of this one may play through. Their facts and choices are settled
    anew in whichever step reads them, so that one procedure serves many steps.

    Rules never name the visit. Inside the engine it is the last index of every fact and decision.
    """

    def __init__(
        self,
        edges: Iterable[tuple[str, str]],
        *,
        state: Iterable[State[Any, *Index]] = (),
        only_if: OnlyIf | None = None,
        laps: int | Callable[[Any], int | Mapping[str, int]] | None = None,
        ways: Mapping[str, Callable[[Any], Label]] | None = None,
        changes: Changes | None = None,
        folded: Collection[str] = (),
    ) -> None:
        self.folded = frozenset(folded)
        self.graph = nx.DiGraph(list(edges))
        self._laps = laps
        self.first, self.last = _ends(self.graph)
        written = {step: place for place, step in enumerate(self.graph)}
        parts = nx.condensation(self.graph)
        members = [sorted(parts.nodes[part]["members"], key=written.__getitem__) for part in range(len(parts))]
        in_order = [
            members[part] for part in nx.lexicographical_topological_sort(parts, lambda p: written[members[p][0]])
        ]
        self._part = {step: place for place, steps in enumerate(in_order) for step in steps}
        self._firsts = [steps[0] for steps in in_order]
        self.rank = {step: place for place, step in enumerate(self._part)}
        self.looping = {start for start, end in self.graph.edges if self._part[start] == self._part[end]}
        if self.looping and laps is None:
            circle = ", ".join(step for step in self.rank if step in self.looping)
            raise OrderError(
                tr("these steps run in a circle: {circle}; say how often at most, with laps=", circle=circle)
            )
        # State reaches a step from any other, so it is `Moment` that holds a rule to what it may read.
        self.visible_from = dict.fromkeys(self.graph, frozenset(self.graph))
        nearest = nx.immediate_dominators(self.graph, self.first)
        self.passed = {self.first: frozenset([self.first])}
        for step in list(nx.bfs_tree(self.graph, self.first))[1:]:
            self.passed[step] = self.passed[nearest[step]] | {step}
        self.forks: dict[str, Fact[Label]] = {
            step: _fork(step, tuple(onward), (ways or {}).get(step))
            for step, onward in self.graph.adjacency()
            if len(onward) > 1
        }
        self.visits = lru_cache(maxsize=256)(self._visits)
        self._carry(state, only_if or {}, changes)

    def step_after(self, step: str) -> Fact[Label]:
        """The name of the next step, where there is more than one way on: a fact for rules to decide."""
        if step not in self.forks:
            raise RuleError(
                tr("no rule can name the step after {step!r}, since the graph does not branch there", step=step)
            )
        return self.forks[step]

    def during(self, *steps: str) -> During:
        """As the step of a fact or choice: it is settled anew in each of these steps, or by default in all."""
        return During({step: step for step in steps or self.rank})

    def check_fit(self, subject: Subject) -> None:
        steps = [subject.step] if isinstance(subject.step, str) else subject.step.values()
        if strays := [step for step in steps if step not in self.rank and step not in self.folded]:
            raise RuleError(
                tr(
                    "{subject} belongs to the step {strays!r}, which the graph does not have",
                    subject=subject.name,
                    strays=strays[0],
                )
            )
        super().check_fit(subject)

    def laps_on(self, board: Board) -> Laps:
        laps = self._laps(board) if callable(self._laps) else self._laps
        each = laps if isinstance(laps, Mapping) else dict.fromkeys(self.looping, max(1, laps or 1))
        return tuple(min(each.get(step, 0), MAX_LAPS) for step in self._firsts)

    def is_beyond(self, visit: Visit, laps: Laps) -> bool:
        return visit.lap > laps[self._part[visit.step]]

    def loop_of(self, step: str) -> list[str]:
        """The steps that can come both before and after it, or it alone."""
        return [each for each, part in self._part.items() if part == self._part[step]]

    def place_of(self, subject: Subject, index: Index) -> Any:
        return *self._place(index[-1]), subject is self.forks.get(index[-1].step), isinstance(subject, NextValue)

    def entering(self, step: str) -> Visit:
        return Visit(step, 1 if step in self.looping else 0)

    def following(self, visit: Visit, step: str) -> Visit:
        """Where an edge leads, whatever the bound."""
        if self._part[step] != self._part[visit.step]:
            return self.entering(step)
        return Visit(step, visit.lap + (self.rank[step] <= self.rank[visit.step]))

    def laid_out(self, board: B) -> B:
        """The board, with each of its decisions once for every visit to that decision's step."""
        by_step: dict[str, list[Decision]] = {}
        for decision in board.decisions:
            for step in [decision.step] if decision.step else steps_of(decision.choice, decision.index):
                by_step.setdefault(step, []).append(decision)
        visits = self.visits(self.laps_on(board))
        decisions = [_at(visit, decision) for visit in visits for decision in by_step.get(visit.step, ())]
        if decisions and decisions[-1].index[-1].step == self.last:
            raise RuleError(
                tr(
                    "play is over in the step {last!r}, so {decisions} cannot be decided there",
                    last=self.last,
                    decisions=decisions[-1],
                )
            )
        return cast(B, _LaidOut(board, decisions))

    def _place(self, visit: Visit) -> tuple[int, int, int]:
        return self._part[visit.step], visit.lap, self.rank[visit.step]

    def _visits(self, laps: Laps) -> Mapping[Visit, Sequence[tuple[Visit, str]]]:
        """In order of play. Each has the visits that lead to it, with the step that they must name to do so."""
        ways_in: dict[Visit, list[tuple[Visit, str]]] = {self.entering(self.first): []}
        found = list(ways_in)
        for visit in found:
            for step in self.graph[visit.step]:
                if self.is_beyond(then := self.following(visit, step), laps):
                    then = self.entering(self.last)
                if then not in ways_in:
                    found.append(then)
                ways_in.setdefault(then, []).append((visit, step))
        return {visit: ways_in[visit] for visit in sorted(found, key=self._place)}


class _LaidOut:
    def __init__(self, board: Board, decisions: Sequence[Decision]) -> None:
        self._board = board
        self.decisions = decisions

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(self._board, name)
        return value


def steps_of(subject: Subject, index: Index) -> Collection[str]:
    """Those in which it is settled, by the index that rules know."""
    return subject.step if isinstance(subject.step, During) else (subject.step_of(index),)


def visit_in(index: Sequence[Hashable]) -> Visit | None:
    return index[-1] if index and isinstance(index[-1], Visit) else None


def _fork(step: str, onward: tuple[str, ...], way: Callable[[Any], Label] | None) -> Fact[Label]:
    return Fact(f"step_after_{step}", OneOf(onward), (), step, f"The step that follows {step!r}.", default=way)


def _ends(graph: "nx.DiGraph[str]") -> tuple[str, str]:
    last = [step for step in graph if not graph[step]]
    if len(last) != 1:
        raise RuleError(
            tr("a FlowGraph needs exactly one step with no way on, and it has {last}", last=", ".join(last) or "none")
        )
    first = next(iter(graph))
    on_a_path = {first, *nx.descendants(graph, first)} & {*last, *nx.ancestors(graph, last[0])}
    if strays := [step for step in graph if step not in on_a_path]:
        raise RuleError(
            tr(
                "no path from {first!r} to {last!r} leads through {strays}",
                first=first,
                last=last[0],
                strays=", ".join(strays),
            )
        )
    return first, last[0]


def _at(visit: Visit, decision: Decision) -> Decision:
    step = [visit.step] if isinstance(decision.choice.step, During) else []
    lap = [str(visit.lap)] if visit.lap else []
    return replace(decision, index=(*decision.index, visit), path=(*decision.path, *step, *lap))
