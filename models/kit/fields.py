"""The names that a question's expressions may use."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, make_dataclass, replace
from functools import cache
from typing import Any, Generic, TypeVar

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import find_name
from cardproof.models.kit.keys import where_stated
from cardproof.models.kit.kinds import Kind, Only, kinds_of, narrowing
from cardproof.models.kit.output.wording import MOST_NAMES, listing
from cardproof.solver.language import filled, tr, translated
from cardproof.solver.rules.facts import Board, Fact, Given, Index, spelt
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.state import State
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.sorts import Flag, OneOf, Range, Sort

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Keys(Generic[B]):
    """What may stand in a name's brackets. `read` takes over where the keys cannot be listed."""

    what: str
    of: Callable[[B], Collection[str]]
    read: Callable[[B, str], str] | None = None

    def find(self, board: B, text: str) -> str:
        return self.read(board, text) if self.read else find_name(text, self.of(board), self.what)


@dataclass(frozen=True)
class Field(Generic[B]):
    """A name that expressions may use. Its value is `read(play, *keys)`: one of `labels`, if it has any.

    A given or a fact brings its own `sort`, and the sort `OneOf` its labels.
    """

    name: str
    read: Callable[..., Value]
    keys: tuple[Keys[B], ...] = ()
    labels: Callable[[B], Sequence[str]] | None = None
    sort: Sort | None = None
    kinds: tuple[Kind, ...] = ()
    """Those of its keys, for revision files, where it was made `over` them."""

    def __post_init__(self) -> None:
        if self.sort is None and isinstance(self.read, Given | Fact | State):
            object.__setattr__(self, "sort", self.read.sort)
        if self.labels is None and isinstance(sort := self.sort, OneOf):
            object.__setattr__(self, "labels", lambda board: sort.labels)

    def at(self, play: Play[B], texts: Sequence[str]) -> Value:
        """Its value for these keys, however they are spelt."""
        return self.read(play, *(each.find(play.board, text) for each, text in zip(self.keys, texts, strict=True)))

    @staticmethod
    def of(declared: Fact[Any, *tuple[Any, ...]] | Given[Any, *tuple[Any, ...]]) -> "Field[Any]":
        """A fact or a given, under its own name and over its own index."""
        kinds = kinds_of(declared.index)
        if not (only := narrowing(kinds, where_stated(declared) if isinstance(declared, Given) else None)):
            return Field.over(declared.name, declared, *kinds)

        def read(play: Play[Any], *index: object) -> Any:
            if not only.holds(play.board, *index):
                raise QuestionError(_refusal(declared.name, kinds, only, play.board, index))
            return declared(play, *index)

        return Field.over(declared.name, read, *kinds, sort=declared.sort)

    @staticmethod
    def over(name: str, read: Callable[..., Value], *kinds: Kind, sort: Sort | None = None) -> "Field[Any]":
        """A value that `read(play, *members)` works out."""
        field = Field(
            name, read, tuple(Keys(kind.noun, kind.names, kind.find) for kind in kinds), sort=sort, kinds=kinds
        )

        def read_by_name(play: Play[Any], *names: str) -> Value:
            return read(play, *(kind.named(play.board, each) for kind, each in zip(kinds, names, strict=True)))

        return replace(field, read=read_by_name) if any(kind.objects for kind in kinds) else field


def _refusal(name: str, kinds: Sequence[Kind], only: Only, board: Board, index: Index) -> str:
    for end, kind in enumerate(kinds, 1):
        if kind.only and kind.only.refusal and not kind.only.holds(board, *index[:end]):
            return filled(kind.only.refusal, "", dict(zip(map(str, kinds), index, strict=True)))
    others = [str(each) for each in kinds[0].members(board) if only.holds(board, each)] if len(kinds) == 1 else []
    problem = tr("there is no {name}; it exists only where {says}", name=spelt(name, index), says=translated(only.says))
    return tr("{problem}, as for {others}", problem=problem, others=listing(others[:MOST_NAMES])) if others else problem


def outcome_class(fields: Sequence[Field[Any]]) -> type:
    """For a game that writes none: a frozen dataclass with an attribute for each field."""
    return _outcome_class(tuple((each.name, _annotation(each)) for each in fields))


def _annotation(field: Field[Any]) -> object:
    annotation: Any = {Range: int, Flag: bool, OneOf: str}[type(field.sort)] if field.sort else Any
    for _ in field.keys:
        annotation = Mapping[str, annotation]
    return annotation


@cache
def _outcome_class(attributes: tuple[tuple[str, object], ...]) -> type:
    # The class has no name to be imported by, so a worker sends back how to make it again.
    namespace = {
        "__doc__": "What a play comes to.",
        "__reduce__": lambda outcome: (_outcome, (attributes, vars(outcome))),
    }
    return make_dataclass("Outcome", attributes, namespace=namespace, frozen=True)


def _outcome(attributes: tuple[tuple[str, object], ...], values: Mapping[str, object]) -> object:
    return _outcome_class(attributes)(**values)
