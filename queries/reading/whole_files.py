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
from cardproof.solver.language import noun, tr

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
    advice = (
        tr("it is neither in {folder} nor in the working folder", folder=folder)
        if is_elsewhere
        else tr("check its path")
    )
    raise QuestionError(
        tr("there is no {what} file {text}; {advice}", what=noun(what), text=shown(text), advice=advice)
    )


def read_whole_file(path: Path, what: str, first_key: str) -> Entry:
    if_empty = tr(
        "it is empty of {what}s; write one, starting with its {first_key!r}", what=noun(what), first_key=first_key
    )
    entry, *more = entries_in("./-" if str(path) == "-" else str(path), if_empty=if_empty)
    with placed(entry):
        entry.check()
    if more:
        raise QuestionError(
            tr(
                "{place}: a {what} file holds one mapping, with its {first_key!r} and the rest",
                place=more[0].place(),
                what=noun(what),
                first_key=first_key,
            )
        )
    return entry


def text_of_list(name: str) -> str:
    """A list of cards, from a file or with "-" from standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).expanduser().open("rb") as file:
            data = file.read(_MOST_BYTES_A_LIST + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise QuestionError(
            tr("cannot open {name}: {error}", name=shown(name), error=getattr(error, "strerror", None) or error)
        ) from None
    if len(data) > _MOST_BYTES_A_LIST:
        raise QuestionError(tr("{name} is larger than 1 MiB, which is the limit for a list of cards", name=shown(name)))
    return cleaned(whole_text(data, name))


@contextmanager
def placed(entry: Entry) -> Iterator[None]:
    try:
        yield
    except QuestionError as error:
        raise QuestionError(f"{entry.place(error)}: {error}") from None
