"""The best line through positions whose values are known, and the moves that it passes over."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from heapq import heappop, heappush
from itertools import groupby
from math import isfinite
from typing import Any, NamedTuple

from cardproof.solver.compiled.layers.graph import Layer
from cardproof.solver.compiled.layers.induction import Induction
from cardproof.solver.compiled.moves import Move
from cardproof.solver.deadline import in_time
from cardproof.solver.ground.likely import Choices, replayed
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Plain, Term
from cardproof.solver.terms.rewriting import Evaluation


class Point(NamedTuple):
    """A position on one line. Since positions are merged, only the line knows all the state."""

    position: int
    known: Mapping[Term, Plain]
    """The variables of the step: what was carried into it, and what has been chosen in it."""
    choices: Choices
    """Of the rounds so far."""


class Option(NamedTuple):
    value: float
    move: Move
    end: int


class Lines:
    def __init__(self, induction: Induction) -> None:
        self._induction, self._graph = induction, induction.graph
        self._stages, self._symbolic = self._graph.stages, self._graph.stages.symbolic

    @cached_property
    def best(self) -> list[Point]:
        return self.onward(Point(self._graph.root, self._graph.start, {}))

    def onward(self, point: Point) -> list[Point]:
        """Under best play, as each round begins and then as play ends."""
        points = [point]
        while self._graph.layer_of(point.position).ends is not None:
            points.append(point := self.after(point, next(self.options(point))))
        return points

    def replayed(self, end: Point) -> Play[Any]:
        return replayed(self._symbolic.setting, end.choices, self._graph.unknowns)

    def options(self, point: Point) -> Iterator[Option]:
        """The legal moves of a whole round: the best first and, of equals, the one that the mover prefers."""
        own = self._graph.layer_of(point.position).stage.round
        wishes = own.preferences[: -len(own.variables)] if own else ()
        if not own or not any(isinstance(each, Term) for each in wishes):
            yield from self._best_first(point.position)
            return

        def preferences(option: Option) -> list[int]:
            return list(
                map(Evaluation({**point.known, **dict(zip(own.variables, option.move, strict=True))}).number, wishes)
            )

        for _, equals in groupby(self._best_first(point.position), lambda each: each.value):
            yield from sorted(in_time(equals), key=preferences, reverse=True)

    def after(self, point: Point, option: Option) -> Point:
        layer, then = self._graph.layer_of(point.position), self._graph.layer_of(option.end)
        own, visit = layer.stage.round, layer.visit
        known = {**point.known, **dict(zip(own.variables if own else (), option.move, strict=True))}
        value_of, choices = Evaluation(known).plain, dict(point.choices)
        rounds = self._symbolic.steps[visit.step].rounds if then.visit != visit else [own] if own else []
        for decision in (it for each in rounds for it in each.decisions):
            options = self._symbolic.play.choices[decision.key].items()
            choices[decision.choice, (*decision.index[:-1], visit)] = {name: value_of(it) for name, it in options}
        if then.visit != visit and then.visit.step != self._symbolic.flow.last:
            known = {key: value_of(it) for key, (it, _) in self._stages.handed(visit.step, then.visit.step).items()}
        return Point(option.end, known, choices)

    def _best_first(self, position: int) -> Iterator[Option]:
        """A round may have many stages. The values are exact, so no move is looked at before it is due."""
        layer = self._graph.layer_of(position)
        length = len(layer.stage.round.variables) if layer.stage.round else 0
        sign = -1 if self._induction.is_askers(layer) else 1
        heap = [(sign * each.value, each.move, each.end) for each in self._moves(layer, position)]
        heap.sort()
        while heap:
            cost, move, end = heappop(heap)
            if len(move) == length:
                yield Option(sign * cost, move, end)
                continue
            for each in self._moves(self._graph.layer_of(end), end):
                heappush(heap, (sign * each.value, move + each.move, each.end))

    def _moves(self, layer: Layer, position: int) -> Iterator[Option]:
        assert layer.ends is not None
        moves = layer.moves_of(position)
        columns = (self._induction.of_moves(layer, moves), layer.ends[moves], *layer.values(moves))
        for value, end, *move in zip(*(each.tolist() for each in columns), strict=True):
            if isfinite(value):
                yield Option(value, tuple(move), end)
