"""Files that other files name: revisions, games and lists of cards."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TypeGuard

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.queries.reading.files import SUFFIXES, Entry, Reference, cleaned, entries_in
from cardproof.queries.reading.lines import whole_text

_MOST_BYTES_A_LIST = 2**20


def names_a_file(wanted: object) -> TypeGuard[str | os.PathLike[str]]:
    return isinstance(wanted, os.PathLike) or (isinstance(wanted, str) and wanted.strip().lower().endswith(SUFFIXES))


def folder_of(wanted: object) -> Path | None:
    """That of the file in which it was written."""
    return wanted.folder if isinstance(wanted, Reference) else None


def existing(text: str, folder: Path | None) -> Path | None:
    """A relative path is tried in the folder, and then in the working one."""
    places = [folder / text, Path(text)] if folder else [Path(text)]
    return next(filter(os.path.exists, places), None)  # Path.exists raises on a name that is too long


def find_file(text: str, folder: Path | None, what: str) -> Path:
    if path := existing(text.strip(), folder):
        return path
    is_elsewhere = folder and folder / text != Path(text)
    advice = f"it is neither in {folder} nor in the working folder" if is_elsewhere else "check its path"
    raise QuestionError(f"there is no {what} file {shown(text)}; {advice}")


def read_whole_file(path: Path, what: str, first_key: str) -> Entry:
    if_empty = f"it is empty of {what}s; write one, starting with its {first_key!r}"
    entry, *more = entries_in("./-" if str(path) == "-" else str(path), if_empty=if_empty)
    with placed(entry):
        entry.check()
    if more:
        raise QuestionError(f"{more[0].place()}: a {what} file holds one mapping, with its {first_key!r} and the rest")
    return entry


def text_of_list(name: str) -> str:
    """A list of cards, from a file or with "-" from standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).expanduser().open("rb") as file:
            data = file.read(_MOST_BYTES_A_LIST + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise QuestionError(f"cannot open {shown(name)}: {getattr(error, 'strerror', None) or error}") from None
    if len(data) > _MOST_BYTES_A_LIST:
        raise QuestionError(f"{shown(name)} is larger than 1 MiB, which is the limit for a list of cards")
    return cleaned(whole_text(data, name))


@contextmanager
def placed(entry: Entry) -> Iterator[None]:
    try:
        yield
    except QuestionError as error:
        raise QuestionError(f"{entry.place(error)}: {error}") from None
