"""The value of each position under best play, worked out from the last layer back to the first.

A value is the rank of a score among all that were found. To that, each act on the way adds a little against whoever
takes it, so that of equally good lines the shortest is best. A position with no legal play after it has NaN, and one
that is unexplored has the worst value.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from math import inf, isfinite, nan

import numpy as np

from cardproof.solver.compiled.alpha_beta import Score
from cardproof.solver.compiled.layers.graph import UNEXPLORED, Graph, Layer
from cardproof.solver.compiled.layers.rows import Array
from cardproof.solver.deadline import in_time
from cardproof.solver.terms.core import Bool, Num

AN_ACT = 2.0**-20
"""Floats hold its multiples exactly, and no line is long enough for them to come to half a rank."""


class Induction:
    """`is_askers` tells who moves in a layer. The asker takes the acts, or else the other side takes them all.

    The asker must keep play out of the steps that are `shunned`.
    """

    def __init__(
        self,
        graph: Graph,
        score: Sequence[Num],
        is_askers: Callable[[Layer], bool],
        shunned: Container[str],
        *,
        asker_acts: bool,
    ) -> None:
        self.graph, self.is_askers, self._an_act = graph, is_askers, -AN_ACT if asker_acts else AN_ACT
        self.values = np.full(graph.size, nan)
        self.values[UNEXPLORED] = -inf
        self._scores = self._rank(score)
        for layer in in_time(reversed(graph.in_order())):
            if layer.ends is not None:
                self.values[layer.span] = best_of(layer, self.of_moves(layer), is_highest=is_askers(layer))
            if layer.visit.step in shunned:
                self.values[layer.span] -= inf
        value = float(self.values[graph.root])
        self.score = self.score_at(value) if isfinite(value) else None
        self.acts = round((value - round(value)) / self._an_act) if isfinite(value) else 0

    def of_moves(self, layer: Layer, moves: slice = slice(None)) -> Array:
        assert layer.ends is not None
        values = self.values.take(layer.ends[moves])
        return values if layer.acts is None else values + self._an_act * layer.acts[moves]

    def is_made(self, layer: Layer) -> Array | None:
        """The asker makes the moves that keep a position's value. None is for all the moves."""
        if layer.origins is None or not self.is_askers(layer):
            return None
        own = self.values[layer.span].take(layer.origins)
        return np.isnan(own) | (own == self.of_moves(layer))  # type: ignore[no-any-return]

    def score_at(self, value: float) -> Score:
        return self._scores[round(value)]

    def _rank(self, score: Sequence[Num]) -> Sequence[Score]:
        layers = self.graph.endings
        scores = [list(zip(*(each.column(it).tolist() for it in score), strict=True)) for each in layers]
        in_order = sorted({it for each in scores for it in in_time(each)})
        rank = {each: place for place, each in enumerate(in_order)}
        for layer, own in zip(layers, scores, strict=True):
            keeps_pins = layer.column(self.graph.stages.symbolic.keeps_pins)
            self.values[layer.span] = np.where(keeps_pins, [rank[each] for each in own], nan)
        return in_order


def best_of(layer: Layer, of_moves: Array, *, is_highest: bool) -> Array:
    """For each position, leaving out the moves that have NaN."""
    if layer.origins is None:
        return of_moves
    best = np.full(layer.size, nan)
    (np.fmax if is_highest else np.fmin).at(best, layer.origins, of_moves)
    return best


def come_up(
    graph: Graph, conditions: Iterable[Bool], is_made: Callable[[Layer], Array | None] | None = None
) -> list[bool]:
    """Whether each holds at the end of some play: of any, or of one with only moves that are made. None makes all."""
    is_reached = np.full(graph.size, is_made is None)
    is_reached[graph.root] = True
    for layer in graph.in_order() if is_made else ():
        if is_made and layer.ends is not None and (here := is_reached[layer.span]).any():
            moves, made = here if layer.origins is None else here.take(layer.origins), is_made(layer)
            is_reached[layer.ends[moves if made is None else moves & made]] = True
    return [any((each.column(it) & is_reached[each.span]).any() for each in graph.endings) for it in conditions]
