"""The card files at some paths."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple, TypeAlias

from cardproof.models.kit.cards.packing import is_named_as_cards
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.values import read_list
from cardproof.solver.language import tr

CardPaths: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | tuple["CardFile", ...]

DEFAULT_VARIABLE = "CARDPROOF_CARDS"


class CardFile(NamedTuple):
    """Equal only while the file is unchanged, so that an index of it can be cached."""

    path: Path
    size: int
    modified: int
    changed: int = 0
    """Unlike `modified`, this time cannot be set back, as copying and unpacking do."""
    inode: int = 0

    @classmethod
    def at(cls, path: Path) -> "CardFile":
        about = path.stat()
        return cls(path, about.st_size, about.st_mtime_ns, about.st_ctime_ns, about.st_ino)


class _Found(tuple[CardFile, ...]):
    """Given in place of the paths, it saves searching their folders again."""


_usual: ContextVar[object] = ContextVar("card files", default=None)


@contextmanager
def cards_at(paths: object) -> Iterator[None]:
    """Meanwhile these, unless they are None, stand in for those of the environment."""
    token = _usual.set(_usual.get() if paths is None else paths)
    try:
        yield
    finally:
        _usual.reset(token)


def card_files(given: object) -> tuple[CardFile, ...]:
    """The card files at these paths, or with None at those of the environment."""
    given = _usual.get() if given is None else given
    if isinstance(given, _Found):
        return given
    if given is None:
        given = [path for path in os.environ.get(DEFAULT_VARIABLE, "").split(os.pathsep) if path]
        if not given:
            raise QuestionError(
                tr(
                    "real cards need card files: give --cards PATH, or set {default_variable}",
                    default_variable=DEFAULT_VARIABLE,
                )
            )
    return _Found(file for path in read_list(given) for file in _files_at(path))


def _files_at(given: object) -> list[CardFile]:
    if not isinstance(given, str | os.PathLike) or not str(given):
        raise QuestionError(
            tr("cards are given as the path of a file or a folder, and {given} is not one", given=shown(given))
        )
    try:
        path = Path(given).expanduser()
        found = filter(_is_card_file, path.rglob("*")) if path.is_dir() else [path]
        files = [CardFile.at(each) for each in sorted(found)]
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", error)
        raise QuestionError(
            tr("cannot open the cards at {given}: {cause}", given=shown(str(given)), cause=cause)
        ) from None
    if not files:
        raise QuestionError(
            tr("the folder {given} holds no .json or .jsonl card file, plain or packed", given=shown(str(given)))
        )
    return files


def _is_card_file(path: Path) -> bool:
    return is_named_as_cards(path) and path.is_file()
