"""The one declaration of a choice.

From a `Pick` come its decisions on a board, its options in revision files, the way its ties are broken, and, through
`input.choices`, how a question gives it and an answer prints it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import product
from typing import Any, Literal, TypeAlias, TypeVar, TypeVarTuple

from cardproof.models.kit.kinds import ANYTHING, Kind, kinds_of, narrowing
from cardproof.solver.rules.facts import Board, Choice, Decision
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Num
from cardproof.solver.terms.logic import if_, total
from cardproof.solver.terms.sorts import Flag, OneOf, Range

V = TypeVar("V")
Ix = TypeVarTuple("Ix")

Form: TypeAlias = Literal["options", "flag", "label", "one", "set", "order", "shares"]
_SORTS: dict[Form, tuple[type, ...]] = {
    "options": (Flag, OneOf, Range),
    "flag": (Flag,),
    "label": (OneOf,),
    "one": (Flag,),
    "set": (Flag,),
    "order": (Range,),
    "shares": (Range,),
}


@dataclass(frozen=True, eq=False)
class Pick(Choice[V, *Ix]):
    """A choice with one value for each of its `options`. A question gives those in its `form`:

    options   a mapping of each to its value
    flag      true or false, for its only option
    label     the label of its only option, or null for the first
    one       the option that is true, or null. Where rules allow several, a list
    set       a list of those that are true
    order     a list of them all, for their places from 0
    shares    a mapping of each to its number, without those of 0
    """

    _: KW_ONLY
    options: Kind
    form: Form = "options"
    by: str = ""
    """The side that decides, where the board lists no decisions of its own. By default, the last index names it."""
    prefers: Literal["first", "fewest"] | None = None
    """Among equally good plays: as much as can be for the options that come first, or as little as can be in all."""

    def __post_init__(self) -> None:
        if not isinstance(self.sort, _SORTS.get(self.form, ())):
            raise TypeError(f"{self.name} is {self.sort}, so a question cannot give it in the form {self.form!r}")
        if self.prefers and isinstance(self.sort, OneOf):
            raise TypeError(f"ties in {self.name} go to its earliest label, so it takes no 'prefers'")


AnyPick: TypeAlias = Pick[Any, *tuple[Any, ...]]


def options_of(choice: Choice[Any, *tuple[Any, ...]]) -> Kind:
    return choice.options if isinstance(choice, Pick) else ANYTHING


def decisions_of(board: Board, picks: Iterable[AnyPick]) -> Iterator[Decision]:
    """One for each index that its kinds allow, unless it would have no option."""
    for pick in picks:
        kinds, allowed = kinds_of(pick.index), pick.options.only
        only = narrowing(kinds)
        for index in product(*(kind.members(board) for kind in kinds)):
            if only and not only.holds(board, *index):
                continue
            members = (
                each for each in pick.options.members(board) if not allowed or allowed.holds(board, *index, each)
            )
            if options := tuple(map(str, members)):
                yield Decision(pick, index, pick.by or index[-1], options, (pick.name, *map(str, index)))


def as_preferred(play: Play[Any], decisions: Sequence[Decision]) -> list[Num]:
    """The numbers to raise, in order, for what each choice `prefers`."""

    def amounts(prefers: str) -> list[Num]:
        theirs = (each for each in decisions if isinstance(each.choice, Pick) and each.choice.prefers == prefers)
        return [
            if_(value, 1, 0) if isinstance(each.sort_of(option), Flag) else value
            for each in theirs
            for option, value in each.choice(play, *each.index).items()
        ]

    fewest = amounts("fewest")
    return [*amounts("first"), *([-total(fewest)] if fewest else [])]
