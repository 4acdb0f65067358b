"""What a game says of its real cards, so that `diff --cards` can try each on the boards of the scope."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardproof.models.kit.input.errors import Path
from cardproof.solver.rules.play import Play


@dataclass(frozen=True, kw_only=True)
class Casting:
    """One part that a card can play. Each mapping has parts of a scenario by their paths, its own first."""

    printed: Mapping[Path, Mapping[str, Any]]
    """As plain keys."""
    blank: Mapping[Path, Mapping[str, Any]]
    """With its size, and nothing else."""
    named: Mapping[Path, Mapping[str, Any]]
    """As a question names the card."""
    keeps: Collection[str] = ()
    """The keys of the board's own part that stay, such as whom it blocks."""
    foils: Mapping[Path, Mapping[str, Any]] = field(default_factory=dict)
    """Keys for other parts, without which the card's could never matter: the type that it is weak to."""


@dataclass(frozen=True)
class Trial:
    """A whole scenario that names a card, with unknowns for all that it could meet."""

    scenario: Mapping[str, Any]
    settled: Callable[[Play[Any]], Mapping[str, Any]] | None = None
    """Writes the scenario of one play more plainly than its `unknowns` would. Workers must be able to pickle it."""
    watched: Collection[tuple[str, ...]] = ()
    """If any, the only parts of the outcome that count as the card's doing, such as ("zone", "Guard")."""


@dataclass(frozen=True)
class RealCard:
    name: str
    castings: Sequence[Casting] = ()
    is_read: bool = False
    """They have all of it that could bear on any board."""
    trials: Sequence[Trial] = ()
    """In place of castings, for a card whose text is what a question is about."""
    tries_all: bool = False
    """The trials go on after one has shown a change, to find every rule that touches the card."""
    likeness: Hashable = None
    """If the trials show no change for a card, they show none for another with the same value."""
