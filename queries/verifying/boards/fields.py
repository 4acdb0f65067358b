"""What each field of a part of a scenario can hold, read from its declaration."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal, get_args, get_origin

from pydantic import PlainValidator

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.schema import Labels, Offers, Schema
from cardproof.models.kit.input.values import ANY, MOST_DIGITS
from cardproof.models.kit.keys import Stating
from cardproof.models.kit.parts import AnyKey
from cardproof.solver.terms.sorts import Flag, Range

FLOOR = 1 - 10**MOST_DIGITS
"""The least number that a question can state."""


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    marks: Sequence[Any]
    """Each type and each piece of metadata in its annotation."""
    is_required: bool
    default: object

    @property
    def is_optional(self) -> bool:
        """To leave it out is not the same as any value."""
        return self.default is None

    @cached_property
    def part(self) -> type[Schema] | None:
        classes = (each for each in self.marks if isinstance(each, type) and not get_origin(each))
        return next((each for each in classes if issubclass(each, Schema)), None)

    @cached_property
    def is_list(self) -> bool:
        return any(get_origin(each) in (Sequence, list, tuple) for each in self.marks)

    @cached_property
    def stating(self) -> Stating | None:
        return next((each for each in self.marks if isinstance(each, Stating)), None)

    @cached_property
    def listed(self) -> AnyKey | None:
        """The key whose members it lists."""
        return self.stating.key if self.stating and self.stating.key.listed else None

    @cached_property
    def unknown(self) -> str | None:
        """The text that leaves it unknown over all its range, if one does."""
        key = self.stating and self.stating.key
        if self.listed or self.part or self.is_list or not (key or self._has(Range) or self._has(Flag)):
            return None
        if key and key.unknown != ANY:
            return str(key.unknown)
        sort = key.sort if key else Range(None) if self._has(Range) else None
        if not isinstance(sort, Range) or sort.high is not None:
            return ANY
        whole = f"{FLOOR if sort.low is None else sort.low}.."
        return whole if self.reads(whole) is not None else ANY

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """All the words that it can be, if it is one of a few."""
        if isinstance(self._reader, Labels):
            return tuple(self._reader.labels)
        return tuple(label for each in self.marks if get_origin(each) is Literal for label in get_args(each))

    @cached_property
    def offers(self) -> tuple[str, ...]:
        return tuple(word for each in self.marks if isinstance(each, Offers) for word in each.words())

    @property
    def among(self) -> Collection[str]:
        return self.stating.among if self.stating else ()

    @property
    def is_maybe(self) -> bool:
        return bool(self.stating and self.stating.maybe)

    @property
    def is_flag(self) -> bool:
        return self._has(bool)

    @property
    def is_number(self) -> bool:
        return self._has(int)

    def reads(self, typed: object) -> Any:
        """None if its reader refuses that."""
        try:
            return self._reader(typed)
        except QuestionError:
            return None

    @cached_property
    def _reader(self) -> Callable[..., Any]:
        return next((each.func for each in self.marks if isinstance(each, PlainValidator)), lambda typed: typed)

    def _has(self, kind: type) -> bool:
        return any(each is kind for each in self.marks)


@cache
def fields_of(part: type[Schema]) -> dict[str, Field]:
    """By their spelling in a question. Inherited ones come last."""
    declared = sorted(
        zip(part.model_fields.items(), part.key_names(), strict=True),
        key=lambda each: each[0][0] not in part.__annotations__,
    )
    return {
        name: Field(name, [*info.metadata, *_marks_in(info.annotation)], info.is_required(), info.default)
        for (_, info), name in declared
    }


def all_fields(part: type[Schema]) -> list[Field]:
    """Those of the parts within it too, at any depth."""
    parts = [part]
    for each in parts:
        parts += {field.part: None for field in fields_of(each).values() if field.part and field.part not in parts}
    return [field for each in parts for field in fields_of(each).values()]


def _marks_in(annotation: Any) -> Iterator[Any]:
    yield annotation
    for each in () if get_origin(annotation) is Literal else get_args(annotation):
        yield from _marks_in(each)
