"""Whether all the legal plays so far come to one outcome, and if not, which decisions it waits on."""

from collections.abc import Sequence
from math import nan

import numpy as np

from cardproof.solver.compiled.layers.graph import Graph, Layer
from cardproof.solver.compiled.layers.induction import best_of
from cardproof.solver.compiled.layers.merging import merged
from cardproof.solver.compiled.layers.rows import Array
from cardproof.solver.rules.facts import ChoiceKey
from cardproof.solver.terms.core import Num, Term


class Outcomes:
    """Outcomes are numbered, so a position has several just if its least and its greatest differ."""

    def __init__(self, graph: Graph, counts: Num, outcome: Sequence[Num]) -> None:
        self.open: set[ChoiceKey] = set()
        """The decisions that can go more than one way at a point where the outcome is still unsettled."""
        least, start = np.full(graph.size, nan), 0
        if endings := graph.endings:
            keys = dict.fromkeys(each for each in outcome if isinstance(each, Term))
            _, numbers = merged(keys, [each.rows for each in endings if each.rows])
            for layer in endings:
                is_legal = (layer.column(counts) == 1) & layer.column(graph.stages.symbolic.keeps_pins)
                least[layer.span] = np.where(is_legal, numbers[start : (start := start + layer.size)], nan)
        greatest = least.copy()
        for layer in reversed(graph.in_order()):
            if layer.ends is not None:
                least[layer.span] = best_of(layer, of_moves := least.take(layer.ends), is_highest=False)
                greatest[layer.span] = best_of(layer, greatest.take(layer.ends), is_highest=True)
                self._note(layer, least[layer.span] < greatest[layer.span], ~np.isnan(of_moves))
        self.has_a_play = not np.isnan(least[graph.root])

    def _note(self, layer: Layer, is_unsettled: Array, is_legal: Array) -> None:
        if layer.origins is None:
            return
        moves = (is_legal & is_unsettled.take(layer.origins)).nonzero()[0]
        are_siblings = np.diff(layer.origins.take(moves)) == 0
        for pick, values in zip(layer.stage.picks, layer.values(), strict=False):
            if (are_siblings & (np.diff(values.take(moves)) != 0)).any():
                decision = pick.variable.data
                self.open.add((decision.choice, (*decision.index[:-1], layer.visit)))
