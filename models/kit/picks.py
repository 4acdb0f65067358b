"""The one declaration of a choice.

From a `Pick` come its decisions on a board, its options in revision files, the way its ties are broken, and, through
`input.choices`, how a question gives it and an answer prints it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import product
from typing import Any, Literal, TypeAlias, TypeVar, TypeVarTuple

from cardproof.models.kit.input.forms import Form
from cardproof.models.kit.kinds import ANYTHING, kinds_of, narrowing
from cardproof.solver.rules.facts import Board, Choice, Decision
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Num
from cardproof.solver.terms.logic import if_, total
from cardproof.solver.terms.sorts import Flag, OneOf, Sort

V = TypeVar("V")
Ix = TypeVarTuple("Ix")


@dataclass(frozen=True, eq=False)
class Pick(Choice[V, *Ix]):
    """A choice, with all that there is to say about it. Its `form` has its options, and so its sort."""

    sort: Sort = field(init=False)
    form: Form
    _: KW_ONLY
    optional: bool = False
    pairs_off: bool = False
    by: str = ""
    """The side that decides, where the board lists no decisions of its own. By default, the last index names it."""
    prefers: Literal["first", "fewest"] | None = None
    """Among equally good plays: as much as can be for the options that come first, or as little as can be in all."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "sort", self.form.sort)
        if self.prefers and isinstance(self.sort, OneOf):
            raise TypeError(f"ties in {self.name} go to its earliest label, so it takes no 'prefers'")


AnyPick: TypeAlias = Pick[Any, *tuple[Any, ...]]


def form_of(choice: Choice[Any, *tuple[Any, ...]]) -> Form:
    return choice.form if isinstance(choice, Pick) else Form("each", ANYTHING, choice.sort)


def decisions_of(board: Board, picks: Iterable[AnyPick]) -> Iterator[Decision]:
    """One for each index that its kinds allow, unless it would have no option."""
    for pick in picks:
        kinds, among = kinds_of(pick.index), pick.form.options
        only = narrowing(kinds)
        for index in product(*(kind.members(board) for kind in kinds)):
            if only and not only.holds(board, *index):
                continue
            members = (each for each in among.members(board) if not among.only or among.only.holds(board, *index, each))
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
