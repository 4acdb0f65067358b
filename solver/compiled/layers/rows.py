"""Many positions, column by column. A column that is the same in all of them is one number."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.terms.core import Condition, Term

Array: TypeAlias = NDArray[Any]
Columns: TypeAlias = Mapping[Term, Array]

BITS_A_WORD = 62


class Part(NamedTuple):
    """Some columns of a table, and the row of it that each position has. None is for each in turn."""

    columns: Columns
    rows: Array | None = None


class Rows(NamedTuple):
    """A move changes few columns and copies none. It adds a part, which overrides those before it."""

    size: int
    parts: tuple[Part, ...]

    def part_with(self, key: Term) -> Part:
        for part in reversed(self.parts):
            if key in part.columns:
                return part
        raise KeyError(key)

    def column(self, key: Term, span: slice = slice(None)) -> Array:
        columns, rows = self.part_with(key)
        if not (column := columns[key]).ndim:
            return column
        return column[span] if rows is None else column.take(rows[span])

    def taken(self, places: Array) -> Rows:
        parts = (Part(columns, places if rows is None else rows.take(places)) for columns, rows in self.parts)
        return Rows(len(places), tuple(parts))

    def plus(self, columns: Columns, rows: Array | None = None) -> Rows:
        return Rows(self.size, (*self.parts, Part(columns, rows))) if columns else self

    def within(self, keys: Container[Term]) -> Rows:
        """Without the later parts that have none of these columns."""
        later = (part for part in self.parts[1:] if any(key in keys for key in part.columns))
        return Rows(self.size, (*self.parts[:1], *later))


def table(size: int, columns: Columns) -> Rows:
    return Rows(size, (Part(columns),))


class Field(NamedTuple):
    """Where a column is packed, as its excess over `low`. A constant has no bits."""

    word: int
    shift: int
    mask: int
    low: int


class Packed(Mapping[Term, Array]):
    """A table with each row in a few words. A column is unpacked when it is first read."""

    def __init__(self, fields: Mapping[Term, Field], words: Array) -> None:
        self.fields, self.words = fields, words
        self._columns: dict[Term, Array] = {}

    def __getitem__(self, key: Term) -> Array:
        if (column := self._columns.get(key)) is None:
            word, shift, mask, low = self.fields[key]
            if isinstance(key, Condition):
                column = (self.words[word] & 1 << shift).astype(bool) if mask else constant(bool(low))
            elif mask:
                column = (self.words[word] >> shift).astype(whole_type(abs(low) + mask))
                column &= mask
                column = column + low if low else column
            else:
                column = constant(low)
            self._columns[key] = column
        return column

    def __contains__(self, key: object) -> bool:
        return key in self.fields

    def __iter__(self) -> Iterator[Term]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)

    def taken(self, places: Array) -> Packed:
        return Packed(self.fields, self.words.take(places, axis=1))


def whole_type(largest: float) -> type[np.signedinteger[Any]]:
    """It holds the sum of any two numbers that are no larger."""
    for bits, dtype in ((14, np.int16), (30, np.int32), (BITS_A_WORD - 1, np.int64)):
        if largest < 1 << bits:
            return dtype
    raise NotCompilableError("a number is too large")


def constant(value: Any) -> Array:
    return np.array(value, bool if isinstance(value, bool) else whole_type(abs(value)))


def in_full(column: Array, size: int) -> Array:
    return column if column.ndim else np.full(size, column)
