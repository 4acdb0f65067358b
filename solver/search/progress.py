"""What a search knows when its time runs out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cardproof.solver.deadline import GaveUpError
from cardproof.solver.terms.core import Bool, Bound, Num, Plain, Term, bounds


@dataclass
class Progress:
    """The asker's best first moves so far, and a proved lexicographic upper bound on the goals."""

    ceiling: list[Bound]
    moves: dict[Term, Plain] = field(default_factory=dict)
    line: dict[Term, Plain] | None = None
    """The best first move so far of whoever makes it, played out with best play on both sides."""
    first_try: Bool = True
    """Holds of a likely first move, if whoever started the search knows one."""

    def lower(self, place: int, ceiling: int) -> None:
        """With the earlier goals at their ceilings, this one can be no higher."""
        if place < len(self.ceiling):
            self.ceiling[place] = ceiling


class StoppedError(GaveUpError):
    """A search gave up, having come this far in the problem that it last left."""

    def __init__(self, cause: GaveUpError, progress: Progress) -> None:
        super().__init__(*cause.args)
        self.progress = progress


@contextmanager
def keeping_track(goals: Iterable[Num]) -> Iterator[Progress]:
    progress = Progress([bounds(goal)[1] for goal in goals])
    try:
        yield progress
    except GaveUpError as error:
        raise StoppedError(error, progress) from None
