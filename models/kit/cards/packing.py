"""A card file's bytes, unpacked, and the limit on them."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path, PurePath
from typing import IO, Any, NamedTuple

from cardproof.models.kit.input.errors import QuestionError
from cardproof.solver.language import tr

MOST_UNPACKED = 4 * 2**30
MOST_TIMES_PACKED = 500
ALWAYS_UNPACKED = 256 * 2**20
"""A file may unpack to this much, however small it is."""
_MOST_MEASURED = 32 * 2**20

LINES = (".jsonl", ".ndjson")
_PACKED = (".gz", ".xz", ".bz2", ".zip")
_ZIP = "zipfile"
_MODULES = {b"\x1f\x8b": "gzip", b"\xfd7zXZ": "lzma", b"BZh": "bz2", b"PK": _ZIP}
_OF_A_FORMAT = re.compile(r"\.[a-z][a-z0-9]{1,7}")  # and so not the end of a date, as in cards-2026.07.01.gz
_TAR = re.compile(r"\.(tar(\.\w+)?|tgz)$", re.IGNORECASE)


class Content(NamedTuple):
    """What a file holds, or one member of an archive."""

    member: str
    """What follows the file's path in messages: nothing, or as in "/sets/one.json"."""
    suffix: str
    """Without that of the packing."""
    stream: io.RawIOBase


def is_named_as_cards(path: PurePath) -> bool:
    """Whether to read a file that is found in a folder or an archive."""
    if path.name.startswith(".") or "__MACOSX" in path.parts:
        return False
    suffix = _suffix(path)
    return suffix in (".json", *LINES) or (path.suffix.lower() in _PACKED and not _OF_A_FORMAT.fullmatch(suffix))


def contents(path: Path) -> Iterator[Content]:
    """Each is open until the next is asked for."""
    if _TAR.search(path.name):
        raise QuestionError(tr("it is a tar archive; unpack it and give the folder, or give a .zip"))
    with _naming_damage(), path.open("rb") as packed:
        packing = _packing(packed)
        allowance = _Allowance(_most_unpacked(path.stat().st_size) if packing else None)
        for member, name, stream in _members(packed) if packing == _ZIP else [("", path, packed)]:
            module = _packing(stream)
            with import_module(module).open(stream) if module and module != _ZIP else stream as unpacked:
                yield Content(member, _suffix(name), _Metered(unpacked, allowance))


def measuring(path: Path) -> Iterator[None]:
    """Unpacks a small file and drops the bytes, which finds one past the limit far sooner than parsing does."""
    with _naming_damage():
        if path.is_file() and path.stat().st_size <= _MOST_MEASURED:
            for content in contents(path):
                while content.stream.read(2**20):
                    yield


def _suffix(path: PurePath) -> str:
    return (PurePath(path.stem) if path.suffix.lower() in _PACKED else path).suffix.lower()


def _packing(stream: Any) -> str | None:
    """Not by the suffix, since browsers unpack a download and keep its name, and scripts rename one."""
    opening = stream.peek(8)
    return next((module for magic, module in _MODULES.items() if opening.startswith(magic)), None)


def _most_unpacked(size: int) -> int:
    return min(MOST_UNPACKED, max(ALWAYS_UNPACKED, MOST_TIMES_PACKED * size))


def _members(packed: IO[bytes]) -> Iterator[tuple[str, PurePath, IO[bytes]]]:
    from zipfile import ZipFile

    with ZipFile(packed) as archive:
        files = sorted((each for each in archive.infolist() if not each.is_dir()), key=lambda each: each.filename)
        for each in files:
            name = PurePath(each.filename)
            is_alone_and_unnamed = len(files) == 1 and not _OF_A_FORMAT.fullmatch(name.suffix.lower())
            if is_alone_and_unnamed or (is_named_as_cards(name) and name.suffix.lower() != ".zip"):
                if each.flag_bits & 1:
                    raise QuestionError(tr("it needs a password; unpack it and give the folder"))
                with archive.open(each) as stream:
                    yield f"/{each.filename}", name, stream


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except (QuestionError, MemoryError):
        raise
    except NotImplementedError:
        raise QuestionError(tr("it is packed in a way that cardproof cannot read; unpack it first")) from None
    except Exception as error:  # each packing has errors of its own
        if isinstance(error, OSError) and error.strerror:
            raise QuestionError(tr("it cannot be read ({strerror})", strerror=error.strerror)) from None
        raise QuestionError(tr("it is cut short or damaged ({error}); download it again", error=error)) from None


class _Allowance:
    """Shared by the members of an archive."""

    def __init__(self, most: int | None) -> None:
        self._most = most
        self._spent = 0

    def spend(self, size: int) -> None:
        self._spent += size
        if self._most is not None and self._spent > self._most:
            raise QuestionError(
                tr(
                    "it unpacks to over {most:,} MiB, the limit for a file of its size; if it does hold cards, "
                    "unpack it and give that",
                    most=self._most // 2**20,
                )
            )


class _Metered(io.RawIOBase):
    def __init__(self, stream: IO[bytes], allowance: _Allowance) -> None:
        self._stream = stream
        self._allowance = allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _naming_damage():
            data = self._stream.read(len(buffer))
        self._allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)
