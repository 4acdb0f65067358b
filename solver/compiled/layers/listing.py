"""The legal moves of many positions at once, from the same relaxations as `moves` uses for one."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

import numpy as np

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.layers.program import ENDLESS, Program
from cardproof.solver.compiled.layers.rows import Array, Rows, in_full, merged, whole_type
from cardproof.solver.compiled.moves import MAX_MOVES, ceiling, may_hold, settled_parts
from cardproof.solver.terms.core import Bool, Num, Number, Term, Value
from cardproof.solver.terms.rewriting import subterms

NARROW = 64
"""A number with no more values than this is quicker to try at each than to find the range of."""
MIN_TO_MERGE = 100
"""Of positions, for it to pay to list the moves once for all that are in the same situation."""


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

    def __call__(self, rows: Rows, reserve: Callable[[int], None]) -> Moves:
        """`reserve` is told the length of each list before it is made, and may refuse it."""
        is_open, *columns = self._situations(rows)
        opened = in_full(is_open, rows.size).nonzero()[0]
        if not (self._variables and len(opened)):
            return Moves(opened, ())
        situations = Rows(rows.size, dict(zip(self._situation, columns, strict=True)))
        if len(opened) < MIN_TO_MERGE:
            return self._listed(situations.taken(opened), reserve)
        distinct, which = merged(self._situation, [situations.taken(opened) if len(opened) < rows.size else situations])
        origins, values = self._listed(distinct.taken(np.arange(distinct.size)), reserve)
        counts = np.bincount(origins, minlength=distinct.size)
        places, listed = _spread((counts.cumsum() - counts).take(which), counts.take(which), reserve)
        return Moves(opened.take(places) if len(opened) < rows.size else places, [it.take(listed) for it in values])

    def _listed(self, rows: Rows, reserve: Callable[[int], None]) -> Moves:
        for variable, (ends, holds) in zip(self._variables, self._programs, strict=True):
            below, high = (in_full(each, rows.size).astype(np.intp) for each in ends(rows))
            counts = np.maximum(high + below + 1, 0) * (np.minimum(high, below) != -ENDLESS)
            largest = (np.maximum(high, below) * (counts > 0)).max()
            if counts.max() > MAX_MOVES or largest >= ENDLESS:
                raise NotCompilableError("the restrictions leave a number too wide a range")
            places, values = _spread(-below, counts, reserve)
            rows = rows.taken(places)
            dtype = whole_type(largest) if isinstance(variable, Number) else bool
            rows = rows._replace(own={**rows.own, variable: values.astype(dtype)})
            if rows.size:
                rows = rows.taken(in_full(holds(rows)[0], rows.size).nonzero()[0])
            if not rows.size:
                return Moves(places[:0], ())
        assert rows.index is not None
        return Moves(rows.index, [rows.own[each] for each in self._variables])


def _spread(firsts: Array, counts: Array, reserve: Callable[[int], None]) -> tuple[Array, Array]:
    """So many numbers in a row from each of the firsts, and the place that each came from."""
    ends = counts.cumsum()
    reserve(int(ends[-1]))
    places = np.arange(len(counts)).repeat(counts)
    return places, (firsts + counts - ends).take(places) + np.arange(len(places))
