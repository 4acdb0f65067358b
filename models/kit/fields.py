"""The names that a question's expressions may use."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.keys import where_stated
from cardproof.models.kit.kinds import Kind, kinds_of, narrowing
from cardproof.solver.rules.facts import Board, Fact, Given, spelt
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.sorts import OneOf

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Keys(Generic[B]):
    """What may stand in a name's brackets. `read` takes over where the keys cannot be listed."""

    what: str
    of: Callable[[B], Collection[str]]
    read: Callable[[B, str], str] | None = None


@dataclass(frozen=True)
class Field(Generic[B]):
    """A name that expressions may use. Its value is `read(play, *keys)`: one of `labels`, if it has any.

    A given or a fact of the sort `OneOf` brings its own labels.
    """

    name: str
    read: Callable[..., Value]
    keys: tuple[Keys[B], ...] = ()
    labels: Callable[[B], Sequence[str]] | None = None

    def __post_init__(self) -> None:
        if self.labels is None and isinstance(self.read, Given | Fact) and isinstance(sort := self.read.sort, OneOf):
            object.__setattr__(self, "labels", lambda board: sort.labels)

    @staticmethod
    def of(declared: Fact[Any, *tuple[Any, ...]] | Given[Any, *tuple[Any, ...]]) -> "Field[Any]":
        """A fact or a given, under its own name and over its own index."""
        kinds = kinds_of(declared.index)
        field = Field.over(declared.name, declared, *kinds)
        if not (only := narrowing(kinds, where_stated(declared) if isinstance(declared, Given) else None)):
            return field

        def read(play: Play[Any], *index: str) -> Any:
            if not only.holds(play.board, *index):
                raise QuestionError(f"there is no {spelt(declared.name, index)}; it exists only where {only.says}")
            return declared(play, *index)

        return Field(field.name, read, field.keys, field.labels)

    @staticmethod
    def over(name: str, read: Callable[..., Value], *kinds: Kind) -> "Field[Any]":
        return Field(name, read, tuple(Keys(kind.what or kind.name, kind.members, kind.find) for kind in kinds))
