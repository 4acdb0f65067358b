"""Question files that are not read whole: JSON Lines of any length, and pipes that stay open."""

import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.reading import files
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.items import Item
from cardproof.queries.reading.lines import CHUNK, chunks_of, lines_in

# Or a file that is too large, and opens with nothing but comments, would be read line by line before it is refused.
_MAX_LINES_AHEAD = 10_000


class LongFile:
    """JSON Lines on disk, read anew on each pass."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __iter__(self) -> Iterator[Entry]:
        return files.entries_of(self._name, _items(_chunks(self._name), self._name))

    def count(self) -> int:
        """Its questions, going by its lines."""
        lines = lines_in(_chunks(self._name), files.MAX_BYTES, self._name)
        return sum(not isinstance(line, str) or files.has_content(line) for line in lines)


def open_entries(name: str) -> list[Entry] | LongFile | Iterator[Entry]:
    """The entries of `entries_in`. Those of JSON Lines from a pipe come as an iterator, each when its line does."""
    is_on_disk = name != files.STANDARD_INPUT and os.path.isfile(name)  # noqa: PTH113 (it never raises)
    opening: list[bytes] = []
    chunks = _chunks(name)
    try:
        # An encoding is told better from a whole file than from each line.
        if is_on_disk and Path(name).stat().st_size <= CHUNK:
            return files.entries_in(name)
        lines = lines_in(_noting(chunks, opening), files.MAX_BYTES, files.called(name))
        texts = (files.cleaned(line) if isinstance(line, str) else "?" for line in lines)
        is_one_a_line = files.is_one_a_line(islice(texts, _MAX_LINES_AHEAD), name)
    except OSError as error:
        return list(files.entries_of(name, [files.unreadable(error)]))
    if not is_one_a_line:
        return files.entries_in(name, chunks=chain(opening, chunks))
    return LongFile(name) if is_on_disk else files.entries_of(name, _items(chain(opening, chunks), name))


def count_of(sources: Iterable[Iterable[Entry]]) -> int | None:
    """How many questions there are, or None if some are yet to arrive."""
    total = 0
    for source in sources:
        if not isinstance(source, list | LongFile):
            return None
        try:
            total += len(source) if isinstance(source, list) else source.count()
        except OSError:
            return None
    return total


def _chunks(name: str) -> Iterator[bytes]:
    if name == files.STANDARD_INPUT:
        yield from chunks_of(sys.stdin.buffer) if sys.stdin else ()
    else:
        with Path(name).open("rb", buffering=0) as file:
            yield from chunks_of(file)


def _noting(chunks: Iterator[bytes], seen: list[bytes]) -> Iterator[bytes]:
    size = 0
    while size <= files.MAX_BYTES and (chunk := next(chunks, None)) is not None:
        seen.append(chunk)
        size += len(chunk)
        yield chunk


def _items(chunks: Iterable[bytes], name: str) -> Iterator[Item]:
    lines = lines_in(chunks, files.MAX_BYTES, files.called(name))
    may_be_yaml = not files.is_named_as_lines(name)
    try:
        for number, line in enumerate(lines, 1):
            if not isinstance(line, str):
                yield Item(number, problem=line.problem)
            elif may_be_yaml and files.DOCUMENT_START.match(line):
                yield from files.documents_in(_the_rest(chain([line], lines)), number)
            else:
                yield from files.line_items(files.cleaned(line), number)
    except (OSError, QuestionError) as error:
        yield files.unreadable(error)


def _the_rest(lines: Iterable[str | QuestionError]) -> list[str]:
    rest, size = [], 0
    for line in lines:
        if not isinstance(line, str):
            raise line
        size += len(line) + 1
        files.check_size(size)
        rest.append(files.cleaned(line))
    return rest
