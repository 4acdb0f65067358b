"""The names that a question's expressions may use."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.keys import where_stated
from cardproof.models.kit.kinds import Kind, kinds_of, narrowing
from cardproof.solver.rules.facts import Board, Fact, Given, spelt
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.state import State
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
        if (
            self.labels is None
            and isinstance(self.read, Given | Fact | State)
            and isinstance(sort := self.read.sort, OneOf)
        ):
            object.__setattr__(self, "labels", lambda board: sort.labels)

    @staticmethod
    def of(declared: Fact[Any, *tuple[Any, ...]] | Given[Any, *tuple[Any, ...]]) -> "Field[Any]":
        """A fact or a given, under its own name and over its own index."""
        kinds = kinds_of(declared.index)
        if not (only := narrowing(kinds, where_stated(declared) if isinstance(declared, Given) else None)):
            return Field.over(declared.name, declared, *kinds)

        def read(play: Play[Any], *index: object) -> Any:
            if not only.holds(play.board, *index):
                raise QuestionError(f"there is no {spelt(declared.name, index)}; it exists only where {only.says}")
            return declared(play, *index)

        return replace(Field.over(declared.name, read, *kinds), labels=Field(declared.name, declared).labels)

    @staticmethod
    def over(name: str, read: Callable[..., Value], *kinds: Kind) -> "Field[Any]":
        """A value that `read(play, *members)` works out."""
        field = Field(name, read, tuple(Keys(kind.what or kind.name, kind.names, kind.find) for kind in kinds))

        def read_by_name(play: Play[Any], *names: str) -> Value:
            return read(play, *(kind.named(play.board, each) for kind, each in zip(kinds, names, strict=True)))

        return replace(field, read=read_by_name) if any(kind.objects for kind in kinds) else field
