"""What a row of the table in `solve` is made of."""

from collections.abc import Callable
from enum import Enum
from typing import Final, NamedTuple, TypeAlias

from cardproof.solver.ground.problem import Problem, Solve
from cardproof.solver.search.progress import Progress
from cardproof.solver.terms.solutions import Solution


class Declined(Enum):
    """The route has found that it does not suit the problem, so the next one is tried."""

    DECLINED = "declined"


DECLINED: Final = Declined.DECLINED

Attempt: TypeAlias = Solution | Declined | None
"""None is an answer: there is no legal play, or the asker cannot make sure of what is required."""


class Search(NamedTuple):
    """What the table lends to a route."""

    solve: Solve
    """For a simpler problem, which goes through the whole table."""
    solve_below: Solve
    """For a problem that only the later routes need see."""
    progress: Progress
    """Where the route notes what it knows so far, in case time runs out."""


class Route(NamedTuple):
    name: str
    applies: Callable[[Problem], bool]
    """The precondition of `exact_because`. It must be cheap, since every subproblem is put to it."""
    attempt: Callable[[Problem, Search], Attempt]
    exact_because: str
