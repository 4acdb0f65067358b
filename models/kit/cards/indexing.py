"""Making a game's index of some card files once: for every thread, question and later run.

The work is a generator that pauses often. A time-out leaves it paused, and the next question takes it up from there.
"""

import hashlib
import inspect
import os
import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Generator, Hashable, Iterable
from functools import cache, lru_cache, partial
from pathlib import Path
from threading import Lock
from typing import Generic, TypeAlias, TypeVar

from cardproof.models.kit.cards import cache as disk
from cardproof.models.kit.cards.files import CardFile
from cardproof.models.kit.cards.index import Index, Note, packing
from cardproof.models.kit.cards.packing import measuring
from cardproof.models.kit.cards.reading import Record, naming, records, warn_of
from cardproof.models.kit.input.errors import QuestionError
from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.language import language, tr

C = TypeVar("C")

Files: TypeAlias = tuple[CardFile, ...]
Rows: TypeAlias = Callable[[Record], Iterable[tuple[str, Hashable]]]
"""What a game keeps of a record, as keys with a row each. A row is fit for JSON, and equal ones are kept once."""


def read_once(rows_of: Rows, catalog: Callable[[Index], C]) -> Callable[[Files], C]:
    """Makes a game's catalog of some files, and keeps it for as long as they are unchanged."""
    finding = Lock()

    @lru_cache(maxsize=4)
    def reading(files: Files, process: int, spoken: str) -> _Reading[C]:
        """A forked process starts its own, or it would share the place in an open file. Errors are kept as worded."""
        return _Reading(files, rows_of, catalog)

    def read(files: Files) -> C:
        with finding:
            found = reading(files, os.getpid(), language())
        return found.catalog()

    return read


class _Reading(Generic[C]):
    def __init__(self, files: Files, rows_of: Rows, catalog: Callable[[Index], C]) -> None:
        self._files = files
        self._start = partial(_indexing, files, rows_of)
        self._catalog = catalog
        self._steps = self._start()
        self._turn = Lock()
        self._result: C | QuestionError | None = None
        """A problem is kept too, since a download that was cut short takes as long to read as a whole one."""

    def catalog(self) -> C:
        try:
            while self._result is None:
                check_deadline()
                with self._turn:
                    if self._result is None:
                        self._step()
        except GaveUpError as error:
            raise GaveUpError(
                tr("{error} while the card files were read; a run with no time-out indexes them", error=error)
            ) from None
        if isinstance(self._result, QuestionError):
            raise QuestionError(self._result.problem)
        return self._result

    def _step(self) -> None:
        try:
            self._advance()
        except QuestionError as error:
            self._result = QuestionError(error.problem)
        except BaseException:  # as on Ctrl-C, which ends a generator for good
            self._steps = self._start()
            raise

    def _advance(self) -> None:
        try:
            next(self._steps)
        except StopIteration as done:
            index = Index(done.value, self._files)
            self._result = self._catalog(index)
            for note in index.notes:
                warn_of(self._files[note.file], note.text, UnicodeWarning if note.is_of_encoding else UserWarning)


def _indexing(files: Files, rows_of: Rows) -> Generator[None, None, bytes]:
    """The cached index of files with this content, or else a new one."""
    content = yield from _content(files)
    name = content and _digest(content, _code(rows_of)) + language()  # its notes are worded
    if name and (packed := disk.load(name)):
        return packed
    packed = yield from _indexed(files, rows_of)
    if name and _are_unchanged(files):
        disk.store(name, packed)
    return packed


def _indexed(files: Files, rows_of: Rows) -> Generator[None, None, bytes]:
    rows: dict[str, dict[Hashable, None]] = defaultdict(dict)
    notes: list[Note] = []

    def note(place: int, text: str, category: type[Warning]) -> None:
        notes.append(Note(place, text, category is UnicodeWarning))

    for place, file in enumerate(files):
        with naming(file):
            yield from measuring(file.path)
        for record in records(file, partial(note, place)):
            for key, row in rows_of(record):
                rows[key][row] = None
            yield
    return (yield from packing(rows, notes))


def _content(files: Files) -> Generator[None, None, str | None]:
    """A digest of the files' bytes and suffixes, remembered while they are unchanged. None where there can be none."""
    try:
        if not all(file.path.is_file() for file in files):  # a pipe can be read only once
            return None
        signature = _digest([file._replace(path=file.path.absolute()) for file in files])
        if known := disk.load(signature):
            return known.decode()
        are_settled = all(map(_is_settled, files))
        parts = []
        for file in files:
            digest = hashlib.sha256()
            with file.path.open("rb") as stream:
                while chunk := stream.read(2**20):
                    digest.update(chunk)
                    yield
            parts.append((file.path.suffixes[-2:], digest.hexdigest()))
    except OSError:  # reading the file reports it
        return None
    if not _are_unchanged(files):
        return None
    if are_settled:
        disk.store(signature, _digest(parts).encode())
    return _digest(parts)


def _is_settled(file: CardFile) -> bool:
    """Whether another write would get another time stamp. Some file systems count in steps of up to two seconds."""
    step = 0.05 if file.changed % 10**9 else 2
    return time.time() - file.changed / 10**9 > step


def _are_unchanged(files: Files) -> bool:
    try:
        return all(CardFile.at(file.path) == file for file in files)
    except OSError:
        return False


@cache
def _code(rows_of: Rows) -> str:
    """Stands for the code that makes an index, so that no other version's is taken for this one's."""
    here = Path(__file__).parent
    folders = (here, here.parent / "input", Path(inspect.getfile(rows_of)).parent)
    sources = [path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py"))]
    return _digest(rows_of.__module__, unicodedata.unidata_version, hashlib.sha256(b"".join(sources)).hexdigest())


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
