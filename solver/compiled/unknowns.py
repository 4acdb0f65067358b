"""The unknowns of a board, tried value by value, smallest first, for as long as a larger one could do better."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, takewhile
from math import inf

from cardproof.solver.compiled.alpha_beta import WORST, Score
from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.terms.core import Num, Number, Plain, Term, Value, bounds
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.sorts import Range

MAX_SETTINGS = 100


def best_setting(
    unknowns: Sequence[Term], score: Sequence[Num], value_of: Callable[[tuple[Plain, ...]], Score | None]
) -> tuple[tuple[Plain, ...], Score]:
    """Nothing need be monotone: values are passed over only where the bounds of the score rule them out."""
    best: tuple[tuple[Plain, ...], Score] = (), WORST

    def settings(start: tuple[Plain, ...]) -> Iterator[tuple[Plain, ...]]:
        if len(start) == len(unknowns):
            yield start
            return
        for value, from_here_on in _values_of(unknowns[len(start)]):
            put = Substitution(dict(zip(unknowns, (*start, from_here_on), strict=False)))
            if tuple(bounds(put(each))[1] for each in score) <= best[1]:
                return
            yield from settings((*start, value))

    for tried, setting in enumerate(settings(())):
        if tried == MAX_SETTINGS:
            raise NotCompilableError("the unknowns have too many values")
        if (value := value_of(setting)) is not None and value > best[1]:
            best = setting, value
    return best


def _values_of(unknown: Term) -> Iterator[tuple[Plain, Value]]:
    """Each with a term for it or any that comes later."""
    if not isinstance(unknown, Number):
        return iter([(False, unknown), (True, True)])
    if unknown.low == -inf:
        raise NotCompilableError("an unknown has no least value")
    high = None if unknown.high == inf else int(unknown.high)
    values = takewhile(lambda each: each <= unknown.high, count(int(unknown.low)))
    return ((each, Range(each, high).fresh(0)[1]) for each in values)
