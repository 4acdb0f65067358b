"""The line that is in the lead while a search runs, for whoever cannot wait for its end."""

from collections.abc import Callable
from typing import NamedTuple

from cardproof.solver.ground.likely import Choices


class Leading(NamedTuple):
    choices: Choices
    """Of a whole legal play."""
    is_guaranteed: bool
    """The asker can make sure of what is required, and of this play's values."""


class Lead:
    """Another thread may look at it at any time."""

    def __init__(self, *, is_wanted: bool = False) -> None:
        self.is_wanted = is_wanted
        """Somebody may stop the search, so work that gives only a better move sooner is worth doing."""
        self.look: Callable[[], Leading | None] = lambda: None

    def note(self, choices: Choices, *, is_guaranteed: bool = False) -> None:
        leading = Leading(choices, is_guaranteed)
        self.look = lambda: leading
