"""Finding the positions that are equal in some columns. They are compared in full, never by their hashes alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, count, pairwise

import numpy as np

from cardproof.solver.compiled.layers.rows import BITS_A_WORD, Array, Columns, Field, Packed, Part, Rows, table
from cardproof.solver.deadline import check_deadline
from cardproof.solver.terms.core import Term

MIN_TO_PROJECT = 1_000
"""Of rows in a table, for it to pay to work only on those that differ in what is read."""
_GOLDEN = 0x9E3779B97F4A7C15
"""Its powers scatter the words of a position over a hash table."""


def merged(keys: Collection[Term], pieces: Sequence[Rows]) -> tuple[Rows, Array]:
    """The rows that differ in these columns, and the place among them of each row of each piece in turn."""
    shares = [_shared_out(keys, each) for each in pieces]
    fields = _layout(keys, shares)
    sizes = list(accumulate((each.size for each in pieces), initial=0))
    words = np.zeros((max((each.word + 1 for each in fields.values()), default=1), sizes[-1]), np.int64)
    repacked: dict[int, Array] = {}
    for share, (start, stop) in zip(shares, pairwise(sizes), strict=True):
        check_deadline()
        for (columns, rows), own in share:
            if isinstance(columns, Packed):  # many pieces share it, and in a loop it is soon laid out as the next is
                if (packed := repacked.get(id(columns))) is None:
                    is_alike = columns.fields == fields
                    common = [key for key in keys if key in columns and _covers(fields[key], columns.fields[key])]
                    packed = repacked[id(columns)] = columns.words if is_alike else _packed(columns, common, fields)
                masks = _masks(fields[each] for each in own)
            else:
                packed, masks = _packed(columns, own, fields), dict.fromkeys(_masks(fields[it] for it in own), 0)
            for word, mask in masks.items():
                bits = packed[word] if rows is None or packed.shape[1] == 1 else packed[word].take(rows)
                words[word, start:stop] |= bits & mask if mask else bits
    kept, places = _distinct(list(words))
    return table(len(kept), Packed(fields, words.take(kept, axis=1))), places


def projected(keys: Collection[Term], rows: Rows) -> tuple[Rows, Array | None]:
    """Fewer rows that stand for all in these columns, and the one for each. Some may still be equal."""
    first = rows.parts[0].columns
    if max(rows.size, first.words.shape[1] if isinstance(first, Packed) else 0) < MIN_TO_PROJECT:
        return rows, None
    words, share = list[Array](), _shared_out(keys, rows)
    for (columns, places), own in share:
        if isinstance(columns, Packed):
            for word, mask in _masks(columns.fields[each] for each in own).items():
                words.append((columns.words[word] if places is None else columns.words[word].take(places)) & mask)
        elif any(columns[each].ndim for each in own):
            if places is None:
                return rows, None
            words.append(places)
    kept, which = _distinct(words or [np.zeros(rows.size, np.int64)])
    few = rows.taken(kept)
    parts = (Part(it.taken(at)) if isinstance(it, Packed) and at is not None else Part(it, at) for it, at in few.parts)
    return Rows(few.size, tuple(parts)), which


def _shared_out(keys: Iterable[Term], rows: Rows) -> list[tuple[Part, list[Term]]]:
    """Each part that has the last word on some of the columns, with those."""
    shares, left = [], list(keys)
    for part in reversed(rows.parts):
        has = part.columns.fields if isinstance(part.columns, Packed) else part.columns
        if own := [each for each in left if each in has]:
            shares.append((part, own))
            left = [each for each in left if each not in has]
    return shares


def _layout(keys: Iterable[Term], shares: Iterable[list[tuple[Part, list[Term]]]]) -> dict[Term, Field]:
    """Each column gets as many bits as its values need, and no fewer than it had."""
    tables: dict[int, tuple[Columns, set[Term]]] = {}
    for part, own in (each for share in shares for each in share):
        tables.setdefault(id(part.columns), (part.columns, set()))[1].update(own)
    ends: dict[Term, list[int]] = defaultdict(list)
    for columns, read in tables.values():
        for key in read:
            if isinstance(columns, Packed):
                ends[key] += (field := columns.fields[key]).low, field.low + field.mask
            elif (column := columns[key]).ndim:
                ends[key] += int(np.minimum.reduce(column)), int(np.maximum.reduce(column))
            else:
                ends[key].append(int(column))
    fields, word, used = {}, 0, 0
    for key in keys:
        bits = (max(ends[key]) - (low := min(ends[key]))).bit_length()
        if used + bits > BITS_A_WORD:
            word, used = word + 1, 0
        fields[key] = Field(word, used, (1 << bits) - 1, low)
        used += bits
    return fields


def _covers(field: Field, other: Field) -> bool:
    return field.low <= other.low and other.low + other.mask <= field.low + field.mask


def _masks(fields: Iterable[Field]) -> dict[int, int]:
    """For each word that has any bits of them."""
    masks: dict[int, int] = defaultdict(int)
    for word, shift, mask, _ in fields:
        if mask:
            masks[word] |= mask << shift
    return masks


def _packed(columns: Columns, keys: Iterable[Term], fields: Mapping[Term, Field]) -> Array:
    """It has just one row if the columns are all constant."""
    own = [(fields[key], columns[key]) for key in keys if fields[key].mask]
    size = max((column.size for _, column in own), default=1)
    words = np.zeros((max((field.word + 1 for field, _ in own), default=0), size), np.int64)
    for (word, shift, _, low), column in own:
        words[word] += np.multiply(column - np.int64(low) if low else column, 1 << shift, dtype=np.int64)
    return words


def _distinct(words: Sequence[Array]) -> tuple[Array, Array]:
    """One row of each kind, and the place among those of each row's."""
    every = np.arange(len(words[0]))
    equals = _an_equal_of_each(words, every)
    kept = (equals == every).nonzero()[0]
    every[kept] = np.arange(len(kept))
    return kept, every.take(equals)


def _an_equal_of_each(words: Sequence[Array], every: Array) -> Array:
    """The same row for all that are equal. Rows that lose their slot of the hash table to another try again."""
    rows = equals = every
    for attempt in count(1):
        check_deadline()
        bits, scatter = len(rows).bit_length(), np.uint64(pow(_GOLDEN, attempt, 1 << 64))
        slots = words[0].view(np.uint64) * scatter
        for word in words[1:]:
            slots ^= slots >> np.uint64(31)
            slots += word.view(np.uint64)
            slots *= scatter
        slots >>= np.uint64(64 - bits)
        holders = np.empty(1 << bits, np.int32)
        holders[slots.view(np.int64)] = np.arange(len(rows), dtype=np.int32)
        winners = holders.take(slots.view(np.int64)).astype(np.intp)
        differs = words[0].take(winners) != words[0]
        for word in words[1:]:
            differs |= word.take(winners) != word
        if attempt == 1:
            equals = winners
        else:
            equals[rows] = rows.take(winners)
        if not len(lost := differs.nonzero()[0]):
            break
        rows, words = rows.take(lost), [each.take(lost) for each in words]
    return equals
