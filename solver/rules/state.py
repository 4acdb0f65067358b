"""State: values that one step hands to the next."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from cardproof.solver.rules.facts import Fact, IndexNames, Ix, V
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import Sort

if TYPE_CHECKING:
    from cardproof.solver.rules.play import Play


@dataclass(frozen=True, eq=False)
class State(Generic[V, *Ix]):
    """A value that steps carry forward. A rule reads it as its step begins, and an outcome as the play ends.

    It `starts` at a plain value, or at what a given or another function of the scenario says for its index.
    """

    name: str
    sort: Sort
    index: IndexNames
    means: str
    starts: Plain | Callable[..., Any] = field(kw_only=True)
    _after: dict[str, Fact[V, *Ix]] = field(default_factory=dict, init=False, repr=False)

    def __call__(self, play: Play[Any], *index: *Ix) -> V:
        return play.state(self, index)  # type: ignore[no-any-return]

    def after(self, step: str) -> Fact[V, *Ix]:
        """Its value when this step ends: a fact for rules to decide or add to. Where none applies, the value stays."""
        if step not in self._after:
            means = f"{self.means.removesuffix('.')}, after the step {step!r}."
            self._after[step] = NextValue(f"{self.name}_after_{step}", self.sort, self.index, step, means, default=self)
        return self._after[step]


class NextValue(Fact[V, *Ix]):
    """A piece of state when a step ends."""
