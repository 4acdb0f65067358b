"""The files that a question names, for a worker in another folder or on another machine.

A file of the same name there may hold other rules, so the worker makes sure that it sees what the asker saw.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zlib import crc32

from cardproof.models.kit.cards import DEFAULT_VARIABLE, CardPaths, card_files
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.values import read_list
from cardproof.models.kit.output.wording import semicolons
from cardproof.models.kit.registry import find_rules
from cardproof.queries.games.finding import game_named
from cardproof.queries.questions.question import game_in, peek, with_key, with_rules
from cardproof.queries.reading.files import SUFFIXES, Reference, entries_in
from cardproof.queries.revisions.loading import MAX_BASES
from cardproof.solver.language import tr, translatable, translated

_ADVICE = translatable("each worker needs the same files at the same absolute paths, as on a shared disk")


@dataclass(frozen=True)
class Cards:
    """Absolute paths, and a checksum of the names and sizes of the files at them."""

    paths: tuple[str, ...]
    checksum: int
    is_default: bool = field(default=False, compare=False)
    """They come from the environment, and nobody gave them for this question."""

    @classmethod
    def at(cls, given: CardPaths | None) -> "Cards | None":
        try:
            files = card_files(given)
        except QuestionError:
            return None
        written = filter(None, os.environ[DEFAULT_VARIABLE].split(os.pathsep)) if given is None else read_list(given)
        paths = tuple(str(Path(str(os.fspath(path))).expanduser().absolute()) for path in written)
        return cls(paths, crc32(ascii([(file.path.name, file.size) for file in files]).encode()), given is None)


@dataclass(frozen=True)
class WorkerFiles:
    cards: Cards | None
    revision: Path | None
    checksums: tuple[int, ...]
    """Of the revision file, and of those that it builds on."""
    game: tuple[Path, int] | None = None
    """A game's file, and its checksum."""

    @classmethod
    def of(cls, question: object, cards: Cards | None) -> "WorkerFiles":
        game = game_in(question)
        if cards and cards.is_default and game and not game.reads_cards:
            cards = None  # the worker need not have them
        found = list(_revision_files(question))
        written = (game.file, _checksum(_content(game.file))) if game and game.file else None
        return cls(cards, found[0][0].absolute() if found else None, tuple(each for _, each in found), written)

    def find(self, question: Any) -> tuple[Any, CardPaths | None]:
        """On the worker: the question and the cards, with paths that hold here."""
        if self.cards and Cards.at(self.cards.paths) != self.cards:
            paths = ", ".join(self.cards.paths)
            raise QuestionError(
                tr(
                    "the cards at {paths} are missing or different on the worker; {advice}",
                    paths=paths,
                    advice=translated(_ADVICE),
                )
            )
        if self.game:
            path, checksum = self.game
            if _checksum(_content(path)) != checksum:
                raise QuestionError(
                    tr(
                        "the game {path} is missing or different on the worker; {advice}",
                        path=path,
                        advice=translated(_ADVICE),
                    ),
                    ("game",),
                )
            question = with_key(question, "game", path)
        if self.revision and not self._is_seen_by(question):
            question = with_rules(question, self.revision)
        if not self._is_seen_by(question):
            problem = tr(
                "the revision file {revision}, or its base, is missing or different on the worker",
                revision=self.revision,
            )
            missing = tr(
                "there is no revision file {question!r} where the question was asked",
                question=str(peek(question, "rules")),
            )
            raise QuestionError(semicolons([problem, translated(_ADVICE)]) if self.revision else missing, ("rules",))
        return question, self.cards.paths if self.cards else None

    def _is_seen_by(self, question: object) -> bool:
        found = list(_revision_files(question))
        path = found[0][0].absolute() if found else None
        return path == self.revision and tuple(checksum for _, checksum in found) == self.checksums


def _content(path: Path) -> object:
    return entries_in(str(path.absolute()))[0].item.value


def _checksum(content: object) -> int:
    return crc32(ascii(content).encode())


def _revision_files(question: object) -> Iterator[tuple[Path, int]]:
    """The files that `rules_named` would read from here."""
    wanted = peek(question, "rules")
    folder = wanted.folder if isinstance(wanted, Reference) else Path()
    for _ in range(MAX_BASES):
        if not isinstance(wanted, str | os.PathLike) or _is_rule_set(question, wanted):
            return
        path = next(filter(os.path.isfile, (folder / wanted, Path(wanted))), None)
        if path is None:
            return
        revision = _content(path)
        yield path, _checksum(revision)
        wanted, folder = peek(revision, "base"), path.parent


def _is_rule_set(question: object, wanted: object) -> bool:
    if not isinstance(wanted, str) or wanted.lower().endswith(SUFFIXES):
        return False
    try:
        find_rules(game_named(peek(question, "game")), wanted)
    except QuestionError:
        return False
    return True
