"""The named, typed quantities of one play: what the scenario gives, what rules decide and what players choose."""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar, TypeVarTuple

from cardproof.solver.language import tr
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.logic import all_of, any_of, total
from cardproof.solver.terms.sorts import FLAG, OneOf, Range, Sort

if TYPE_CHECKING:
    from cardproof.solver.rules.play import Play

V = TypeVar("V")
Ix = TypeVarTuple("Ix")

Index: TypeAlias = tuple[Any, ...]
IndexNames: TypeAlias = tuple[Any, ...]
"""Each index's name, or its game's kind for it, which prints as that name."""

CHANCE = "chance"
"""The side that flips the coins. Its values are equally likely or, where they have no end, each half the last."""


class Visit(NamedTuple):
    """One time that a step of a `FlowGraph` is played. Laps count from 1, and a step in no loop has the lap 0."""

    step: str
    lap: int

    def __str__(self) -> str:
        return tr("{step}, lap {lap}", step=self.step, lap=self.lap) if self.lap else self.step


@dataclass(frozen=True, eq=False)
class Given(Generic[V, *Ix]):
    """A value that the scenario states, or leaves unknown.

    `says(value, *index)` gives its message as a reason, or plain text. Values that share one count as one reason. A
    value whose sort varies with the scenario has None here, and is never a reason. One that must be stated has no
    `default`.
    """

    name: str
    sort: Sort | None
    index: IndexNames
    says: Callable[..., Hashable]
    default: Plain | None = False

    def __post_init__(self) -> None:
        if self.default is False and isinstance(self.sort, Range):
            object.__setattr__(self, "default", 0)
        elif self.default is False and isinstance(self.sort, OneOf):
            object.__setattr__(self, "default", self.sort.labels[0])

    def __call__(self, play: Play[Any], *index: *Ix) -> V:
        return play.given(self, index)  # type: ignore[no-any-return]


class OrAnyStep(dict[Any, str]):
    """As the steps of a fact: any other last index is the name of its step, such as one that a board brings."""

    def __init__(self, steps: Mapping[Any, str]) -> None:
        super().__init__(steps)

    def __missing__(self, step: str) -> str:
        return step


@dataclass(frozen=True, eq=False)
class Subject:
    """A fact or a choice, settled in one step of play. A mapping picks that step by the last index."""

    name: str
    sort: Sort
    index: IndexNames
    step: str | Mapping[Any, str]
    means: str

    def step_of(self, index: Index) -> str:
        if index and isinstance(index[-1], Visit):
            return index[-1].step
        return self.step if isinstance(self.step, str) else self.step[index[-1]]


@dataclass(frozen=True, eq=False)
class Fact(Subject, Generic[V, *Ix]):
    """A value that rules decide, and that any number of others may add to.

    `combine` joins what they add to the decided value: numbers by "sum", which goes without saying, and flags by "all"
    or "any". `says(part, *index)` words one such part for the trace. Where no rule decides the fact, it starts from its
    `default`: a value, or a function of the play and the index. None there is a gap.

    `interim` has further last indices, with their steps, for reading the fact outside the steps in which it is decided.
    It is then its default, with what was added in the last of those steps or, before the first, what is added in all.

    One that `floats` belongs to every step, and is worked out in that of whoever reads it.
    """

    _: KW_ONLY
    combine: Literal["sum", "all", "any"] | None = None
    default: Plain | Callable[..., Any] | None = None
    interim: Mapping[Any, str] = field(default_factory=dict)
    says: Callable[..., Hashable] | None = None
    floats: bool = False

    def __post_init__(self) -> None:
        is_summable = isinstance(self.sort, Range) and self.sort.high is None
        if self.combine not in (None, *(("sum",) if is_summable else ("all", "any") if self.sort == FLAG else ())):
            raise TypeError(f"{self.name} is {self.sort}, which cannot be combined by {self.combine!r}")
        if is_summable:
            object.__setattr__(self, "combine", "sum")

    @property
    def part_sort(self) -> Sort:
        """What may be added, so that the whole stays within its sort."""
        return replace(self.sort, low=0) if isinstance(self.sort, Range) and self.sort.low is not None else self.sort

    @property
    def neutral(self) -> Plain:
        """The part that changes nothing."""
        return 0 if self.combine == "sum" else self.combine == "all"

    def combined(self, parts: Sequence[Any]) -> Any:
        return (total if self.combine == "sum" else all_of if self.combine == "all" else any_of)(parts)

    def default_in(self, play: Play[Any], index: Index) -> Any:
        return self.default(play, *index) if callable(self.default) else self.default

    def step_of(self, index: Index) -> str:
        return self.interim[index[-1]] if self.interim and index[-1] in self.interim else super().step_of(index)

    def __call__(self, play: Play[Any], *index: *Ix) -> V:
        return play.fact(self, index)  # type: ignore[no-any-return]


@dataclass(frozen=True, eq=False)
class Choice(Subject, Generic[V, *Ix]):
    """What a player picks: one value of `sort` for each option of a decision, within what the rules allow.

    An `optional` one exists only in rule sets that restrict it. One that `pairs_off` settles who meets whom, so
    that what follows falls into independent parts; that changes how it is searched, never the answer. One that is
    `passable` is a chance to act, and its least options let that chance go by.
    """

    optional: bool = False
    pairs_off: bool = False
    passable: bool = field(default=False, kw_only=True)

    def __call__(self, play: Play[Any], *index: *Ix) -> Mapping[str, V]:
        return play.chosen(self, index)


@dataclass(frozen=True)
class Decision:
    """One occasion on which a side makes a choice. `path` is where a question's `choices` would state it.

    Within a step, neighbouring decisions of one side and one `round` are taken at once, so a rule about one may read
    the others. `sorts` has the options whose sort is not the choice's. `listed_under` is the path of the
    one list in which a question gives it along with others, if it does. `step` is where it is taken, if the graph has
    folded its choice's own step into others.
    """

    choice: Choice[Any, *tuple[Any, ...]]
    index: Index
    side: str
    options: tuple[str, ...]
    path: tuple[str, ...]
    round: str = ""
    sorts: Mapping[str, Sort] = field(default_factory=dict)
    listed_under: tuple[str, ...] = ()
    step: str = ""

    @property
    def key(self) -> ChoiceKey:
        return self.choice, self.index

    def sort_of(self, option: str) -> Sort:
        return self.sorts.get(option, self.choice.sort)

    def __str__(self) -> str:
        return spelt(self.path[0], self.path[1:])


AnyFact: TypeAlias = Fact[Any, *tuple[Any, ...]]
GivenKey: TypeAlias = tuple[Given[Any, *tuple[Any, ...]], Index]
ChoiceKey: TypeAlias = tuple[Choice[Any, *tuple[Any, ...]], Index]


class Board(Protocol):
    """A scenario as rules see it. A game adds whatever relations its rules range over."""

    @property
    def givens(self) -> Mapping[GivenKey, Plain | Sort]:
        """The stated values that differ from their defaults. A sort is an unknown."""

    @property
    def decisions(self) -> Sequence[Decision]:
        """Every decision that could come up. Within a step they are taken in this order."""


def spelt(name: str, index: Sequence[Hashable]) -> str:
    """A value's name as an expression spells it: `power["Wurm"]`."""
    return name + "".join(f"[{json.dumps(str(key), ensure_ascii=False)}]" for key in index)
