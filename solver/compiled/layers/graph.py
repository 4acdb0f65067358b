"""Every position that play can come to, and the moves between them. Each position has a number."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import NamedTuple

import numpy as np

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.layers.listing import spread
from cardproof.solver.compiled.layers.merging import merged, projected
from cardproof.solver.compiled.layers.rows import Array, Rows, constant, in_full, table
from cardproof.solver.compiled.layers.stages import Stage, Stages
from cardproof.solver.compiled.moves import TooManyMovesError
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Visit
from cardproof.solver.terms.core import Num, Plain, Term, Value
from cardproof.solver.terms.rewriting import Evaluation

UNEXPLORED = 0
"""In place of a position that is not numbered yet."""
GROWTH = 6
"""It pauses for its values to be looked at each time that it has so many times as many moves."""


@dataclass(eq=False)
class Layer:
    """Positions of one stage, numbered from `first`, and their moves, in order of position and then of size."""

    visit: Visit
    place: int
    stage: Stage
    first: int
    size: int
    origins: Array | None = None
    """The position of each move, counted within the layer. None if each has just one."""
    listed: Sequence[Array] = ()
    """For each of the stage's variables, its value in each of the moves that differ."""
    kinds: Array | None = None
    """The place among those of each move. None if it is its own."""
    acts: Array | None = None
    ends: Array | None = None
    """The position that each move leads to. None where play is over."""
    rows: Rows | None = None
    """Where play is over."""

    @property
    def span(self) -> slice:
        return slice(self.first, self.first + self.size)

    @property
    def has_a_choice(self) -> bool:
        return self.origins is not None and bool((self.origins[1:] == self.origins[:-1]).any())

    def moves_of(self, position: int) -> slice:
        row = position - self.first
        if self.origins is None:
            return slice(row, row + 1)
        return slice(*self.origins.searchsorted(np.array([row, row + 1], self.origins.dtype)))

    def values(self, moves: slice = slice(None)) -> list[Array]:
        return [each[moves] if self.kinds is None else each.take(self.kinds[moves]) for each in self.listed]

    def column(self, value: Value) -> Array:
        assert self.rows
        return in_full(self.rows.column(value) if isinstance(value, Term) else np.array(value), self.size)


class _Arrival(NamedTuple):
    rows: Rows
    ends: Array
    moves: Array | slice
    """The numbers that the rows get go in these places of `ends`."""
    fewest_acts: int


class Graph:
    """It gives up at more moves than its budget, and first pauses after the lap in which it comes to `first_pause`."""

    def __init__(self, stages: Stages, unknowns: Mapping[Term, Plain], budget: float, first_pause: int) -> None:
        self.stages, self._budget, self._first_pause, self._lap = stages, budget, first_pause, 0
        self._flow, self._laps = stages.symbolic.flow, stages.symbolic.course.laps
        self._order = {visit: place for place, visit in enumerate(self._flow.visits(self._laps))}
        self.layers: list[Layer] = []
        self.size, self.moves = UNEXPLORED + 1, 0
        self._waiting: dict[Visit, dict[int, list[_Arrival]]] = defaultdict(lambda: defaultdict(list))
        self._known: dict[Stage, tuple[Rows, Array]] = {}
        """The positions so far of a stage outside a loop, with their numbers."""
        self.start, self._root = stages.at_first(unknowns), np.zeros(1, np.int32)
        self.unknowns = {key: Evaluation(unknowns).plain(each) for key, each in stages.symbolic.play.unknowns.items()}
        rows = table(1, {key: constant(value) for key, value in self.start.items()})
        self._waiting[self._flow.entering(self._flow.first)][0].append(_Arrival(rows, self._root, slice(None), 0))

    @property
    def root(self) -> int:
        return int(self._root[0])

    @property
    def fewest_acts_unexplored(self) -> float:
        """No play gets to a position that is unexplored with fewer."""
        arrivals = (it for by_place in self._waiting.values() for each in by_place.values() for it in each)
        return min((each.fewest_acts for each in arrivals), default=inf)

    @property
    def is_whole(self) -> bool:
        return not self._waiting

    @property
    def endings(self) -> list[Layer]:
        return [each for each in self.layers if each.rows]

    def grow(self) -> None:
        """By some laps. All plays that have left the loops by then are played to their end."""
        pause = max(self._first_pause, GROWTH * self.moves)
        while self._waiting:
            self._lap += 1
            self._grow(leaves_loops=False)
            if self.moves >= pause or not any(visit.lap for visit in self._waiting):
                self._grow(leaves_loops=True)
                if self.moves >= pause:
                    return

    def has_ended_in(self, numbers: Sequence[Num], values: Sequence[float]) -> bool:
        pairs = list(zip(numbers, values, strict=True))
        return any(np.all([each.column(number) == it for number, it in pairs], axis=0).any() for each in self.endings)

    def layer_of(self, position: int) -> Layer:
        return self.layers[bisect_right(self.layers, position, key=lambda each: each.first) - 1]

    def in_order(self) -> list[Layer]:
        """Each before all that its moves lead to."""
        return sorted(self.layers, key=lambda each: (self._order[each.visit], each.place))

    def _grow(self, *, leaves_loops: bool) -> None:
        while due := [it for it in self._waiting if it.lap <= self._lap and (it.lap or leaves_loops)]:
            visit = min(due, key=self._order.__getitem__)
            for place, stage in enumerate(self.stages.at(visit)):
                if not (arrivals := self._waiting[visit].pop(place, None)):
                    continue
                if self._merges(visit, place, stage, len(arrivals)):
                    self._merge(visit, place, stage, arrivals)
                    continue
                for rows, ends, moves, fewest_acts in arrivals:
                    rows, which = (rows, None) if visit.lap else projected(stage.inputs, rows)
                    ends[moves] = np.arange(self.size, self.size + rows.size) if which is None else which + self.size
                    self._play(visit, place, stage, rows, fewest_acts)
            del self._waiting[visit]

    def _merges(self, visit: Visit, place: int, stage: Stage, arrivals: int) -> bool:
        if not visit.lap:
            return bool(stage.picks) or not stage.exits
        return not place and (arrivals > 1 or visit.step == self._flow.loop_of(visit.step)[0])

    def _merge(self, visit: Visit, place: int, stage: Stage, arrivals: Sequence[_Arrival]) -> None:
        known, numbered = self._known.get(stage) or (None, self._root[:0])
        rows, places = merged(stage.inputs, [*filter(None, [known]), *(each.rows for each in arrivals)])
        numbers = np.zeros(rows.size, np.int32)
        numbers[places[: (start := len(numbered))]] = numbered
        new = (numbers == UNEXPLORED).nonzero()[0]
        numbers[new] = np.arange(self.size, self.size + len(new))
        for each in arrivals:
            each.ends[each.moves] = numbers.take(places[start : (start := start + each.rows.size)])
        if not visit.lap:
            self._known[stage] = rows, numbers
        if len(new):
            self._play(visit, place, stage, rows.taken(new) if known else rows, min(it.fewest_acts for it in arrivals))

    def _play(self, visit: Visit, place: int, stage: Stage, rows: Rows, fewest_acts: int) -> None:
        self.layers.append(layer := Layer(visit, place, stage, self.size, rows.size))
        self.size += rows.size
        if not stage.exits:
            layer.rows = rows
            return
        # The moves are listed and played just once for all the positions that agree on what that reads.
        few, which = projected(stage.reads, rows)
        kinds = which
        if stage.picks or stage.is_open is not True:
            origins, layer.listed = stage.listing(few, self._reserve)
            picked = {each.variable: values for each, values in zip(stage.picks, layer.listed, strict=False)}
            counts, few = np.bincount(origins, minlength=few.size), few.taken(origins).plus(picked)
            if which is not None:
                origins, kinds = spread((counts.cumsum() - counts).take(which), counts.take(which), self._reserve)
                layer.kinds = kinds.astype(np.int32)
            layer.origins, rows = origins.astype(np.int32), rows.taken(origins).plus(picked, kinds)
        self._reserve(rows.size)
        self.moves += rows.size
        layer.ends = np.zeros(rows.size, np.int32)
        if rows.size:
            self._move_on(layer, rows, stage.onward(few), kinds, fewest_acts)

    def _move_on(self, layer: Layer, rows: Rows, results: Sequence[Array], kinds: Array | None, fewest: int) -> None:
        def of_each_move(column: Array) -> Array:
            return column.take(kinds) if column.ndim and kinds is not None else in_full(column, rows.size)

        assert layer.ends is not None
        is_within, acts = islice(left := iter(results), 2)
        if not is_within.all():
            raise NotCompilableError("state leaves its sort")
        if acts.any():
            layer.acts = of_each_move(acts)
        for way, changes in zip(layer.stage.exits, layer.stage.changes, strict=True):
            is_taken, *values = islice(left, 1 + len(changes))
            if not is_taken.any():
                continue
            onward = rows.within(way.values).plus(dict(zip(changes, values, strict=True)), kinds)
            moves: Array | slice = slice(None)
            if not is_taken.all():
                onward = onward.taken(moves := of_each_move(is_taken).nonzero()[0])
            more = int((acts[is_taken] if acts.ndim else acts).min())
            visit = layer.visit if way.step is None else self._following(layer.visit, way.step)
            place = layer.place + 1 if way.step is None else way.place
            self._waiting[visit][place].append(_Arrival(onward, layer.ends, moves, fewest + more))

    def _following(self, visit: Visit, step: str) -> Visit:
        then = self._flow.following(visit, step)
        return self._flow.entering(self._flow.last) if self._flow.is_beyond(then, self._laps) else then

    def _reserve(self, moves: int) -> None:
        if self.moves + moves > self._budget:
            raise TooManyMovesError(tr("there are more than {budget:,} moves to go through", budget=self._budget))
