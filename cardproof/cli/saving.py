"""Writing a picture or a page to the file that an option names."""

import errno
import os
import stat
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardproof.cli.terminal import Exit, complain
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.queries.answers.answer import Answer
from cardproof.queries.reading.files import SUFFIXES
from cardproof.solver.language import tr

_OPEN_ALREADY = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/")


def check_destination(file: str | None, inputs: Iterable[str] = ()) -> None:
    """Finds a mistake before the work is done, and keeps a forgotten argument from costing someone their questions."""
    if file is None:
        return
    if file in ("", "-") or os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise QuestionError(tr("{file} is not the name of a file; give one to write to", file=shown(file)))
    if Path(file).suffix.lower() in SUFFIXES or any(
        os.path.realpath(file) == os.path.realpath(each) for each in inputs
    ):
        raise QuestionError(
            tr("{file} looks like an input, and would be overwritten; name the file to write", file=shown(file))
        )
    if not os.path.isdir(Path(file).parent):  # noqa: PTH112
        raise QuestionError(tr("there is no folder {parent}; make it first", parent=shown(str(Path(file).parent))))


def save(text: str, file: str) -> None:
    """An old file stays whole if the new one cannot be written. A device or a pipe is written to as it is."""
    path = Path(file)
    try:
        if str(path.absolute()).startswith(_OPEN_ALREADY) or (path.exists() and not path.is_file()):
            with path.open("ab") as stream:
                stream.write(text.encode())
        else:
            _replace(Path(os.path.realpath(path)), text.encode())
    except OSError as error:
        raise QuestionError(tr("cannot write {file}: {strerror}", file=shown(file), strerror=error.strerror)) from None


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".cardproof-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                _take_permissions(draft, path)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _take_permissions(draft: Path, old: Path) -> None:
    was = old.stat()
    if not os.access(old, os.W_OK):  # a rename would not ask
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    if hasattr(os, "chown"):
        with suppress(OSError):  # a member may keep the group, and only root the owner
            os.chown(draft, -1, was.st_gid)
            os.chown(draft, was.st_uid, -1)
    draft.chmod(stat.S_IMODE(was.st_mode))


def save_page(text: str, file: str, option: str = "--html") -> Exit:
    """The answers are out by now, so a failure is told beside them, and never as one more answer."""
    try:
        save(text, file)
    except QuestionError as error:
        complain(f"{option}: {error}")
        return Exit.BAD_INPUT
    return Exit.ANSWERED


class AnswersPage:
    """Gathers a run's answers for `--html`. Without a file it keeps nothing."""

    def __init__(self, file: str | None, inputs: Iterable[str] = ()) -> None:
        with at("--html"):
            check_destination(file, inputs)
        self._file = file
        self._listed: list[tuple[Answer[Any], str, Sequence[str] | None]] = []

    def add(self, answer: Answer[Any], place: str, mismatches: Sequence[str] | None = None) -> None:
        if self._file:
            self._listed.append((answer, place, mismatches))

    def write(self) -> Exit:
        if not self._file:
            return Exit.ANSWERED
        from cardproof.queries.pictures.pages import Listed, answers_page

        return save_page(answers_page([Listed(*each) for each in self._listed]), self._file)
