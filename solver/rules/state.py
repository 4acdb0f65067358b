"""State: values that one step hands to the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from cardproof.solver.rules.facts import Fact, Index, IndexNames, Ix, V
from cardproof.solver.terms.core import Bool, Num, Plain, linear, summands
from cardproof.solver.terms.logic import if_
from cardproof.solver.terms.sorts import FLAG, Range, Sort

if TYPE_CHECKING:
    from cardproof.solver.rules.play import Play


@dataclass(frozen=True, eq=False)
class State(Generic[V, *Ix]):
    """A value that steps carry forward. A rule reads it as its step begins, and an outcome as the play ends.

    It `starts` at a plain value, or at what a given or another function of the scenario says for its index.

    Rules give its next value through `after`, or through facts of the game's own. `becomes` has such a fact, or any
    function of the play and the index, for each step that sets it. `gains` has one for each step that adds to a number
    or may raise a flag.

    `within(board, *index)` narrows its sort on one board, so that more of what reads it folds.
    """

    name: str
    sort: Sort
    index: IndexNames
    means: str
    _: KW_ONLY
    starts: Plain | Callable[..., Any]
    becomes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    gains: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    within: Callable[..., Sort] | None = None
    _after: dict[str, Fact[V, *Ix]] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        if both := self.becomes.keys() & self.gains.keys():
            raise TypeError(f"{self.name} has the step {min(both)!r} in both becomes= and gains=; keep one")

    def __call__(self, play: Play[Any], *index: *Ix) -> V:
        return play.state(self, index)  # type: ignore[no-any-return]

    def after(self, step: str) -> Fact[V, *Ix]:
        """Its value when this step ends: a fact for rules to decide or add to.

        Where none applies, it is as `becomes` or `gains` has it, and otherwise the value stays.
        """
        if step not in self._after:
            name, means = f"{self.name}_after_{step}", f"{self.means.removesuffix('.')}, after the step {step!r}."
            self._after[step] = NextValue(name, self.sort, self.index, step, means, default=partial(self._usual, step))
        return self._after[step]

    def at_first(self, play: Play[Any], index: Index) -> Any:
        return self.starts(play, *index) if callable(self.starts) else self.starts

    def handed_on(self, play: Play[Any], step: str, index: Index, before: Any) -> Any:
        """What a step makes of the value that it began with. One that is skipped leaves it alone."""
        if not play.rules.can_change(self, step):
            return before
        is_played = play.rules.steps.is_played(play, step)
        if is_played is False:
            return before
        if play.rules.about(ruled := self.after(step)):
            return self._merged(is_played, play.fact(ruled, index), before)
        return self._unruled(play, step, index, before, is_played)

    def _usual(self, step: str, play: Play[Any], *index: Any) -> Any:
        return self._unruled(play, step, index, play.state(self, index), True)

    def _unruled(self, play: Play[Any], step: str, index: Index, before: Any, is_played: Bool) -> Any:
        if further := play.rules.steps.changes.get((self, step)):
            return self._merged(is_played, further(play, self._own(play, step, index, before, True), *index), before)
        return self._own(play, step, index, before, is_played)

    def _own(self, play: Play[Any], step: str, index: Index, before: Any, is_played: Bool) -> Any:
        if step in self.gains:
            gain = self.gains[step](play, *index)
            return before | (is_played & gain) if self.sort == FLAG else before + _only_if(is_played, gain)
        return self._merged(is_played, self.becomes[step](play, *index), before) if step in self.becomes else before

    def _merged(self, is_played: Bool, after: Any, before: Any) -> Any:
        if is_played is True or after is before or not isinstance(self.sort, Range):
            return if_(is_played, after, before)
        return before + _only_if(is_played, after - before)


class NextValue(Fact[V, *Ix]):
    """A piece of state when a step ends."""


def _only_if(holds: Bool, number: Num) -> Num:
    """A sum stays a sum, with the condition on each part, so that the search can still split it."""
    if holds is True:
        return number
    parts, constant = summands(number)
    return linear((weight, if_(holds, part, 0)) for weight, part in parts) + if_(holds, constant, 0)
