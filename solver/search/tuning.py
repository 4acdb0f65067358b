"""The sizes at which the search changes its method. They decide how long it takes, never what is best."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from cardproof.solver.terms.core import Number, Term


@dataclass(frozen=True, kw_only=True)
class Tuning:
    forced: str | None = None
    """A route to try before all others, wherever its precondition holds."""
    forbidden: tuple[str, ...] = ()
    """Routes never to try."""

    wide_range: int = 64
    """A variable with a wider range than this has too many values to rule out one at a time."""
    max_counterexamples: int = 12
    """After so many over a wide range, CEGAR hands the ply to Z3's quantifier engine."""
    max_first_moves: int = 30
    """After so many over a wide range, the pairing search hands the first move to minimax."""

    min_threshold_variables: int = 14
    min_threshold_summands: int = 3
    """Below these two sizes, one solver is quicker than a case split on a threshold."""
    max_thresholds: int = 10
    """Each one doubles the cases."""
    max_knapsack_lines: int = 64
    max_knapsack_totals: int = 5_000
    """Past these two sizes the numbers are too fine to list, and one solver does better."""

    max_cooperative_moves: int = 30_000
    """After trying so many in compiled steps, a search for any play at all is handed to Z3."""

    max_unguided_moves: int = 4_000
    """After so many, the search for the best play takes a likely line as its guide."""
    min_moves_to_scout: int = 1_000
    max_scouted_moves: int = 60_000
    """If a position on that line has the one number of moves, a scout may try the other to find a better line."""
    max_moves_to_name: int = 30_000
    """After so many, a search that has found two outcomes stops looking for more of the decisions that are open."""

    moves_to_first_pause: int = 3_000
    """After the lap in which it comes to so many, a search in layers first looks whether it can stop."""
    max_layered_moves: int = 50_000_000
    """Past so many it gives up, for want of memory."""

    min_alike: int = 6
    """Among fewer alike cards, one solver tries every move sooner than their symmetries are found."""
    min_effort_to_simplify: int = 1_000_000
    """After a trial that costs Z3 this much, the search for reasons among alike cards simplifies before each trial."""
    breaks_symmetry: bool = True

    def is_wide(self, variables: Iterable[Term]) -> bool:
        return any(isinstance(each, Number) and each.high - each.low > self.wide_range for each in variables)


_DEFAULT = Tuning()
_tuning: ContextVar[Tuning] = ContextVar("tuning", default=_DEFAULT)


def tuning() -> Tuning:
    return _tuning.get()


@contextmanager
def tuned(to: Tuning) -> Iterator[None]:
    """Applies to every search that this thread starts meanwhile. Tests use it to hold the routes to one another."""
    token = _tuning.set(to)
    try:
        yield
    finally:
        _tuning.reset(token)
