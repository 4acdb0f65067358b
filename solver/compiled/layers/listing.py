"""The legal moves of many positions at once, from the same relaxations as `moves` uses for one."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

import numpy as np

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.layers.program import ENDLESS, Program
from cardproof.solver.compiled.layers.rows import Array, Part, Rows, in_full, whole_type
from cardproof.solver.compiled.moves import MAX_MOVES, ceiling, may_hold, settled_parts
from cardproof.solver.terms.core import Bool, Num, Number, Term, Value
from cardproof.solver.terms.rewriting import subterms

NARROW = 64
"""A number with no more values than this is quicker to try at each than to find the range of."""


class Pick(NamedTuple):
    """One variable of a move, and what the restrictions say of it once those before it are picked."""

    variable: Term
    below: Num
    """The most that its negation can be."""
    high: Num
    holds: Bool

    @property
    def terms(self) -> Sequence[Value]:
        return self.below, self.high, self.holds


def picks_of(variables: Sequence[Term], demands: Sequence[Bool]) -> list[Pick]:
    on: dict[Term, list[Bool]] = {each: [] for each in variables}
    for demand in demands:
        for each in filter(on.__contains__, subterms([demand], since=variables[0].level)):
            on[each].append(demand)

    def ends(variable: Term) -> tuple[Num, Num]:
        if not isinstance(variable, Number):
            return 0, 1
        bounding = on[variable] if variable.high - variable.low >= NARROW else ()
        return ceiling(variable, -1, bounding), ceiling(variable, 1, bounding)

    return [Pick(each, *ends(each), may_hold(on[each], each.level)) for each in variables]


class Moves(NamedTuple):
    """Those of one position are side by side, smallest first."""

    origins: Array
    """The row that each is made from."""
    values: Sequence[Array]


class Listing:
    """A position has no move unless it `is_open`."""

    def __init__(self, inputs: Container[Term], is_open: Bool, picks: Sequence[Pick]) -> None:
        self._variables = [each.variable for each in picks]
        terms = [term for each in picks for term in each.terms]
        self._situation = settled_parts(terms, self._variables[0].level) if picks else []
        self._situations = Program(inputs, [is_open, *self._situation])
        known = {*self._situation, *self._variables}
        self._programs = [(Program(known, [it.below, it.high]), Program(known, [it.holds])) for it in picks]

    @property
    def reads(self) -> list[Term]:
        return self._situations.reads

    def __call__(self, rows: Rows, reserve: Callable[[int], None]) -> Moves:
        """`reserve` is told the length of each list before it is made, and may refuse it."""
        is_open, *columns = self._situations(rows)
        origins, picked = in_full(is_open, rows.size).nonzero()[0], dict[Term, Array]()
        situations = dict(zip(self._situation, columns, strict=True))
        for variable, (ends, holds) in zip(self._variables, self._programs, strict=True):
            if not len(origins):
                return Moves(origins, ())
            below, high = ends(Rows(len(origins), (Part(situations, origins), Part(picked))))
            places, values = _between(below, high, len(origins), reserve)
            values = values if isinstance(variable, Number) else values.astype(bool)
            if len(places):
                parts = Part(situations, origins.take(places)), Part(picked, places), Part({variable: values})
                kept = in_full(holds(Rows(len(places), parts))[0], len(places)).nonzero()[0]
                places, values = places.take(kept), values.take(kept)
            origins, picked = origins.take(places), {key: each.take(places) for key, each in picked.items()}
            picked[variable] = values
        return Moves(origins, list(picked.values()))


def spread(firsts: Array, counts: Array, reserve: Callable[[int], None]) -> tuple[Array, Array]:
    """So many numbers in a row from each of the firsts, and the place that each came from."""
    ends = counts.cumsum()
    reserve(int(ends[-1]))
    places = np.arange(len(counts)).repeat(counts)
    numbers = (firsts + counts - ends).take(places)
    numbers += np.arange(len(places))
    return places, numbers


def _between(below: Array, high: Array, size: int, reserve: Callable[[int], None]) -> tuple[Array, Array]:
    """For each of so many rows, its place and each number from minus `below` to `high`."""
    if not (below.ndim or high.ndim) and (largest := max(abs(int(below)), abs(int(high)))) < NARROW:
        numbers = np.arange(-int(below), int(high) + 1, dtype=whole_type(largest))
        reserve(size * len(numbers))
        return np.arange(size).repeat(len(numbers)), numbers[None].repeat(size, axis=0).ravel()
    below, high = (in_full(each, size).astype(np.intp) for each in (below, high))
    counts = np.maximum(high + below + 1, 0) * (np.minimum(high, below) != -ENDLESS)
    largest = (np.maximum(high, below) * (counts > 0)).max()
    if counts.max() > MAX_MOVES or largest >= ENDLESS:
        raise NotCompilableError("the restrictions leave a number too wide a range")
    places, numbers = spread(-below, counts, reserve)
    return places, numbers.astype(whole_type(largest))
