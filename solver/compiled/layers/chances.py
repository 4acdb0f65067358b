"""The exact chance of a claim at each position: expectimax, from the last layer back to the first.

As in `analyses.odds`, the falls that a round's own restrictions and given coins rule out do not count, and the rest
share their odds. A fall after which there is no legal play leaves none before it either.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import nan
from typing import TypeAlias

import numpy as np

from cardproof.solver.compiled.layers.graph import UNEXPLORED, Graph, Layer
from cardproof.solver.compiled.layers.induction import best_of
from cardproof.solver.compiled.layers.rows import Array
from cardproof.solver.deadline import in_time
from cardproof.solver.rules.facts import CHANCE
from cardproof.solver.terms.core import Bool, Num, lowest

_Weights: TypeAlias = tuple[Fraction, Fraction]
"""Of the falls from here on in which the claim holds, and of all that count. Between rounds the second is 1."""

_NEVER, _ALWAYS = (Fraction(0), Fraction(1)), (Fraction(1), Fraction(1))


class Chances:
    """A position's value is the place of its weights in a list, since few differ, or NaN if it has no legal play."""

    def __init__(
        self, graph: Graph, counts: Num, claim: Num, is_askers: Callable[[Layer], bool], unless: Sequence[Bool] = ()
    ) -> None:
        """The claim is taken to fail wherever one of the conditions in `unless` holds."""
        self._weights: list[_Weights] = [_NEVER, _ALWAYS]
        self._places = {each: place for place, each in enumerate(self._weights)}
        self._ranks = self._by_rank = np.arange(0)
        self._values = np.full(graph.size, nan)
        self._values[UNEXPLORED] = self._places[_NEVER]
        for layer in graph.endings:
            is_legal = (layer.column(counts) == 1) & layer.column(graph.stages.symbolic.keeps_pins)
            holds = np.all([layer.column(claim) == 1, *(~layer.column(each) for each in unless)], axis=0)
            self._values[layer.span] = np.where(is_legal, holds, nan)
        for layer in reversed(graph.in_order()):
            if layer.ends is None:
                continue
            if layer.stage.side == CHANCE:
                self._values[layer.span] = list(self._expected(layer))
            else:
                self._values[layer.span] = self._best(layer, is_highest=is_askers(layer))
        self.chance = None if np.isnan(value := self._values[graph.root]) else self._weights[int(value)][0]

    def _of_moves(self, layer: Layer) -> Array:
        assert layer.ends is not None
        return self._values.take(layer.ends)

    def _best(self, layer: Layer, *, is_highest: bool) -> Array:
        if len(self._ranks) < len(self._weights):
            self._by_rank = np.array(sorted(range(len(self._weights)), key=self._weights.__getitem__))
            self._ranks = self._by_rank.argsort()
        ranks = _looked_up(self._ranks, self._of_moves(layer))
        return _looked_up(self._by_rank, best_of(layer, ranks, is_highest=is_highest))

    def _expected(self, layer: Layer) -> Iterator[float]:
        stage = layer.stage
        assert stage.round
        assert layer.origins is not None
        opens_the_round = stage.picks[0].variable is stage.round.variables[0]
        halvings = np.zeros(len(layer.origins), np.intp)
        for pick, values in zip(stage.picks, layer.values(), strict=False):
            if (longest := stage.runs.get(pick.variable)) is not None:
                halvings += np.minimum(values + 1, longest) - lowest(pick.variable)
        falls = list(zip(np.nan_to_num(self._of_moves(layer), nan=-1).tolist(), halvings.tolist(), strict=True))
        known: dict[tuple[tuple[float, int], ...], float] = {}
        for start, stop in in_time(pairwise(layer.origins.searchsorted(np.arange(layer.size + 1)).tolist())):
            if (value := known.get(own := tuple(falls[start:stop]))) is None:
                value = known[own] = self._summed(own, opens_the_round)
            yield value

    def _summed(self, falls: tuple[tuple[float, int], ...], opens_the_round: bool) -> float:
        if any(place < 0 for place, _ in falls):
            return nan
        won, in_all = (
            sum((self._weights[int(place)][part] / 2**halvings for place, halvings in falls), Fraction())
            for part in (0, 1)
        )
        if opens_the_round and not in_all:
            return nan
        weights = (won / in_all, Fraction(1)) if opens_the_round else (won, in_all)
        if weights not in self._places:
            self._places[weights] = len(self._weights)
            self._weights.append(weights)
        return self._places[weights]


def _looked_up(table: Array, places: Array) -> Array:
    return np.append(table, nan).take(np.nan_to_num(places, nan=-1).astype(np.intp))
