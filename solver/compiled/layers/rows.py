"""Many positions, column by column. A column that is the same in all of them is one number."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, count, pairwise
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.deadline import check_deadline
from cardproof.solver.terms.core import Condition, Term

Array: TypeAlias = NDArray[Any]
Columns: TypeAlias = Mapping[Term, Array]

BITS_A_WORD = 62
_GOLDEN = 0x9E3779B97F4A7C15
"""Its powers scatter the words of a position over a hash table."""


class Rows(NamedTuple):
    """A move changes few columns, so the others stay in `base`, where `index` finds each row's."""

    size: int
    base: Columns
    index: Array | None = None  # type: ignore[assignment]
    own: Columns = MappingProxyType({})

    def column(self, key: Term, part: slice = slice(None)) -> Array:
        if (column := self.own.get(key)) is None:
            column = self.base[key]
            if column.ndim and self.index is not None:
                return column.take(self.index[part])
        return column[part] if column.ndim else column

    def taken(self, places: Array) -> Rows:
        own = {key: column.take(places) if column.ndim else column for key, column in self.own.items()}
        return Rows(len(places), self.base, places if self.index is None else self.index.take(places), own)


def whole_type(largest: float) -> type[np.signedinteger[Any]]:
    """It holds the sum of any two numbers that are no larger."""
    for bits, dtype in ((14, np.int16), (30, np.int32), (BITS_A_WORD - 1, np.int64)):
        if largest < 1 << bits:
            return dtype
    raise NotCompilableError("a number is too large")


def in_full(column: Array, size: int) -> Array:
    return column if column.ndim else np.full(size, column)


def merged(keys: Iterable[Term], pieces: Sequence[Rows]) -> tuple[Rows, Array]:
    """The rows that differ in these columns, and the place among them of each row of each piece in turn."""
    packing = _Packing(keys, pieces)
    size = sum(each.size for each in pieces)
    if not packing.words:
        return Rows(1, packing.constants), np.zeros(size, np.intp)
    words = np.empty((packing.words, size), np.int64)
    for piece, (start, stop) in zip(pieces, pairwise(accumulate((it.size for it in pieces), initial=0)), strict=True):
        check_deadline()
        packing.pack(piece, words[:, start:stop])
    equals = _an_equal_of_each(words)
    kept = (equals == np.arange(size)).nonzero()[0]
    places = np.empty(size, np.intp)
    places[kept] = np.arange(len(kept))
    return Rows(len(kept), packing.unpacked(words.take(kept, axis=1))), places.take(equals)


class _Field(NamedTuple):
    word: int
    shift: int
    mask: int
    low: int


class _Packing:
    """Each column that varies gets as many bits of a word as its values need."""

    def __init__(self, keys: Iterable[Term], pieces: Sequence[Rows]) -> None:
        self.constants: dict[Term, Array] = {}
        self.words, used = 0, BITS_A_WORD
        self._fields: dict[Term, _Field] = {}
        self._packed_bases: dict[int, Array] = {}
        self._uses: dict[int, int] = {}
        for piece in pieces:
            self._uses[id(piece.base)] = self._uses.get(id(piece.base), 0) + piece.size
        for key in keys:
            columns = {id(it): it for it in (each.own[key] if key in each.own else each.base[key] for each in pieces)}
            ends = [_ends(each) for each in columns.values()]
            low, high = min(ends)[0], max(high for _, high in ends)
            if not (bits := (high - low).bit_length()):
                self.constants[key] = np.array(low, _type_of(key, low, high))
                continue
            if used + bits > BITS_A_WORD:
                self.words, used = self.words + 1, 0
            self._fields[key] = _Field(self.words - 1, used, (1 << bits) - 1, low)
            used += bits

    def pack(self, piece: Rows, words: Array) -> None:
        """A base that has more uses than rows is packed once, and each piece writes its own columns over that."""
        inherited = {key: piece.base[key] for key in self._fields if key not in piece.own}
        size = max((len(each) for each in inherited.values() if each.ndim), default=0)
        if piece.index is None or not 0 < size < self._uses[id(piece.base)]:
            words[:] = 0
            self._add({key: piece.column(key) for key in self._fields}, words)
            return
        if (base := self._packed_bases.get(id(piece.base))) is None:
            base = self._packed_bases[id(piece.base)] = np.zeros((self.words, size), np.int64)
            self._add({key: piece.base[key] for key in self._fields if self._fits(key, piece.base.get(key))}, base)
        own = {key: column for key, column in piece.own.items() if key in self._fields}
        for place, word in enumerate(words):
            base[place].take(piece.index, out=word, mode="clip")
            fields = (self._fields[key] for key in own)
            if overwritten := sum(each.mask << each.shift for each in fields if each.word == place):
                word &= ~overwritten
        self._add(own, words)

    def unpacked(self, words: Array) -> Columns:
        columns = dict(self.constants)
        for key, (word, shift, mask, low) in self._fields.items():
            column = (words[word] >> shift).astype(whole_type(abs(low) + mask))
            column &= mask
            columns[key] = column.astype(bool) if isinstance(key, Condition) else column + low if low else column
        return columns

    def _fits(self, key: Term, column: Array | None) -> bool:
        """One that no piece inherits may have any values."""
        if column is None:
            return False
        (low, high), field = _ends(column), self._fields[key]
        return field.low <= low and high <= field.low + field.mask

    def _add(self, columns: Columns, words: Array) -> None:
        constants = [0] * self.words
        for key, column in columns.items():
            word, shift, _, low = self._fields[key]
            if column.ndim:
                words[word] += np.multiply(column - np.int64(low) if low else column, 1 << shift, dtype=np.int64)
            else:
                constants[word] += int(column) - low << shift
        for place, constant in enumerate(constants):
            if constant:
                words[place] += constant


def _ends(column: Array) -> tuple[int, int]:
    if not column.ndim:
        return int(column), int(column)
    return int(np.minimum.reduce(column)), int(np.maximum.reduce(column))


def _type_of(key: Term, low: int, high: int) -> type[Any]:
    return bool if isinstance(key, Condition) else whole_type(max(-low, high))


def _an_equal_of_each(words: Array) -> Array:
    """The same row for all that are equal. Rows that lose their slot of the hash table to another try again."""
    rows = equals = np.arange(words.shape[1])
    for attempt in count():
        check_deadline()
        bits, slots = len(rows).bit_length(), np.zeros(len(rows), np.uint64)
        for word in words:
            slots += word.view(np.uint64)
            slots ^= slots >> np.uint64(31)
            slots *= np.uint64(pow(_GOLDEN, attempt + 1, 1 << 64))
        places = (slots >> np.uint64(64 - bits)).view(np.int64)
        table = np.empty(1 << bits, np.int32)
        table[places] = np.arange(len(rows), dtype=np.int32)
        winners = table.take(places).astype(np.intp)
        lost = (words.take(winners, axis=1) != words).any(axis=0).nonzero()[0]
        if attempt:
            equals[rows] = rows.take(winners)
        else:
            equals = winners
        if not len(lost):
            break
        rows, words = rows.take(lost), words.take(lost, axis=1)
    return equals
