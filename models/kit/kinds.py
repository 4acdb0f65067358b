"""What an index ranges over. Facts, choices and keys are indexed by kinds, and so typed for every expression."""

from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from cardproof.solver.rules.facts import Board


@dataclass(frozen=True)
class Only:
    """Narrows the indices that make sense together: `holds(board, *index)`, in words and as a test."""

    says: str
    holds: Callable[..., bool]
    refusal: str = ""
    """What a question is told if it reads outside, with each index's name in braces."""


@dataclass(frozen=True, eq=False)
class Kind:
    """Its members are its `labels`, on every board, and what `of` finds on one board.

    Kinds of different `family` share no member.
    """

    name: str
    of: Callable[[Any], Collection[Any]] | None = None
    labels: tuple[str, ...] = ()
    family: str = ""
    read: Callable[[str], str] | None = None
    """For revision files, where the members cannot be listed: a text's one spelling, or a `QuestionError`."""
    find: Callable[[Any, str], str] | None = None
    """The same for questions, which have a board: `find(board, text)`."""
    what: str = ""
    """What a question's error calls a member, if not by the kind's name."""
    objects: bool = False
    """Its members are not text. Expressions name each by its `str`."""
    worded: Callable[[Any], object] = str
    """What a key's reason calls a member."""
    lists: tuple[str, ...] = ()
    """In place of `of`, for a game that writes no board: the keys under which a question lists its members."""
    role: str = ""
    only: Only | None = None
    further: Callable[[Any], Collection[Any]] = lambda board: ()
    """What a rule may be asked about on a board with an extension, beyond the members."""
    counts_as: Callable[[Any], Any] = lambda member: member
    """The label that such a one equals."""

    def __post_init__(self) -> None:
        if self.lists and not self.of:
            object.__setattr__(self, "of", lambda board: ChainMap(*(board.lists[key] for key in reversed(self.lists))))

    @property
    def noun(self) -> str:
        return self.what or self.name

    def called(self, role: str) -> Self:
        """The same kind, as an index with a name of its own: the card that is the rescuer."""
        return replace(self, role=role)

    def where(self, says: str, holds: Callable[..., bool], refusal: str = "") -> Self:
        """Only the members for which `holds(board, *earlier_indices, member)`."""
        return replace(self, only=Only(says, holds, refusal))

    def members(self, board: Board) -> list[Any]:
        return [*(self.of(board) if self.of else ()), *self.labels]

    def names(self, board: Board) -> list[str]:
        return [*map(str, self.members(board))] if self.objects else self.members(board)

    def named(self, board: Board, name: str) -> Any:
        return next(each for each in self.members(board) if str(each) == name) if self.objects else name

    def may_overlap(self, other: "Kind") -> bool:
        return ANYTHING in (self, other) or (self.family or self.name) == (other.family or other.name)

    def __str__(self) -> str:
        return self.role or self.name


def _mentioned(board: Board) -> list[Any]:
    indices = [*(index for _, index in board.givens), *((*each.index, *each.options) for each in board.decisions)]
    return list(dict.fromkeys(key for index in indices for key in index))


ANYTHING = Kind("name", _mentioned)
"""The kind of an index that has only a name."""


def kinds_of(index: Iterable[object]) -> tuple[Kind, ...]:
    return tuple(each if isinstance(each, Kind) else ANYTHING for each in index)


def narrowing(kinds: Sequence[Kind], *further: Only | None) -> Only | None:
    """All that narrows a whole index, as one condition."""
    tests = [(kind.only, end) for end, kind in enumerate(kinds, 1) if kind.only]
    tests += [(only, len(kinds)) for only in further if only]
    if not tests:
        return None
    says = ", and ".join(only.says for only, _ in tests)
    return Only(says, lambda board, *index: all(only.holds(board, *index[:end]) for only, end in tests))
