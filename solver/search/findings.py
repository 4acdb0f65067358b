"""What a search of compiled steps finds."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from cardproof.solver.rules.facts import ChoiceKey
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.search.runners_up import Fork, Rival
from cardproof.solver.terms.core import Num


class Looked(NamedTuple):
    """At the plays that a search has looked at so far."""

    has_cut_off: bool
    seen: Sequence[bool]
    """For each condition that was watched, whether it held of one."""


class Line(NamedTuple):
    play: Play[Any]
    """Replayed through the rules."""
    values: Sequence[float]
    goals: Sequence[Num]
    """As terms, in which what no play can change is a plain number."""
    opponents: set[str]
    """The other sides that had a choice on which the values rest."""
    applied: set[Rule]
    forks: Iterator[Fork]
    """They are searched as they are read, which raises `NotCompilableError` if that is beyond this route."""
    other_turns: Callable[[int], Iterator[Rival]] | None = None
    """In place of forks, where the whole line is one move. It is told how many of the goals an answer shows."""


class Settled(NamedTuple):
    """What all the legal plays come to."""

    open: Collection[ChoiceKey]
    """The decisions that the outcome waits on. There are none if all the plays have the same."""
    is_complete: bool
