"""Revision files: YAML that removes, adds and replaces rules."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import read_keys
from cardproof.models.kit.input.values import read_name, read_text
from cardproof.models.kit.registry import find_game, find_rules
from cardproof.queries.reading.files import SUFFIXES, Entry, Reference, entries_in
from cardproof.solver.rules.rulesets import RuleSet

Rules: TypeAlias = str | date | os.PathLike[str]
"""A rule set's name, a date, or a revision file."""

KEYS = ("game", "name", "says", "source", "note", "base", "keywords", "facts", "remove", "add", "replace", "rulings")
MAX_BASES = 50

_NO_REVISION = "it is empty of revisions; write one, starting with its 'game'"

# Rules are told apart by identity, so a file that two others build on must come out as the same rules for both.
_loaded: WeakValueDictionary[object, RuleSet] = WeakValueDictionary()


def rules_named(game: Game[Any, Any], wanted: object) -> RuleSet:
    """A rule set by its name, by a date on which it was in force, or by the path of a revision file.

    A relative path is tried beside the file that names it, and then in the working folder.
    """
    if isinstance(wanted, RuleSet):  # `check` and `diff` ask under sets that they have loaded or made
        return wanted
    folder = wanted.folder if isinstance(wanted, Reference) else None
    return _rules_named(game, wanted, folder, ())


def is_from_file(game: Game[Any, Any], rules: RuleSet) -> bool:
    return rules not in game.rule_sets


def origin_of(game: Game[Any, Any], rules: RuleSet) -> RuleSet:
    """The game's own set that these rules are, or that they revise."""
    while is_from_file(game, rules) and rules.base:
        rules = rules.base
    return rules


def game_revised_by(wanted: str) -> Game[Any, Any] | None:
    """The game of the revision file at this path, or None if it is not the path of one."""
    if not _has_suffix(wanted):
        return None
    entry = _read_file(_find_file(wanted, None))
    with _placed(entry):
        return _game_of(read_keys(entry.item.value, KEYS))


def _rules_named(game: Game[Any, Any], wanted: object, folder: Path | None, above: tuple[Path, ...]) -> RuleSet:
    if wanted is None:
        return find_rules(game)
    text = str(os.fspath(wanted)) if isinstance(wanted, os.PathLike) else read_text(wanted)
    if not isinstance(wanted, os.PathLike) and not _has_suffix(text):
        try:
            return find_rules(game, text)
        except QuestionError:
            if not any(os.path.isfile(path) for path in _places(text, folder)):  # noqa: PTH113
                raise
    path = _find_file(text, folder)
    if path.resolve() in above:
        circle = [*above[above.index(path.resolve()) :], path]
        raise QuestionError(
            f"a revision cannot be its own base: {' builds on '.join(each.name for each in circle)}; "
            f"give a rule set as the base, such as {game.default_rules}"
        )
    if len(above) >= MAX_BASES:
        raise QuestionError(f"at most {MAX_BASES} revision files may build on one another")
    return _load(game, path, (*above, path.resolve()))


def _has_suffix(text: str) -> bool:
    return text.lower().endswith(SUFFIXES)


def _places(text: str, folder: Path | None) -> list[Path]:
    return list(dict.fromkeys([folder / text, Path(text)] if folder else [Path(text)]))


def _find_file(text: str, folder: Path | None) -> Path:
    places = _places(text, folder)
    for path in places:
        if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            return path
    advice = f"it is neither in {folder} nor in the working folder" if len(places) > 1 else "check its path"
    raise QuestionError(f"there is no revision file {shown(text)}; {advice}")


def _read_file(path: Path) -> Entry:
    entry, *more = entries_in("./-" if str(path) == "-" else str(path), if_empty=_NO_REVISION)
    with _placed(entry):
        entry.check()
    if more:
        raise QuestionError(f"{more[0].place()}: a revision file holds one mapping, with its 'game' and its changes")
    return entry


@contextmanager
def _placed(entry: Entry) -> Iterator[None]:
    try:
        yield
    except QuestionError as error:
        raise QuestionError(f"{entry.place(error)}: {error}") from None


def _game_of(entries: Mapping[str, Any]) -> Game[Any, Any]:
    if entries.get("game") is None:
        raise QuestionError("'game' is missing; add the name of the game whose rules this revises")
    with at("game"):
        return find_game(entries["game"])


def _load(game: Game[Any, Any], path: Path, above: tuple[Path, ...]) -> RuleSet:
    entry = _read_file(path)
    with _placed(entry):
        entries = {key: item for key, item in read_keys(entry.item.value, KEYS).items() if item is not None}
        if folded(str(entries.get("game"))) != folded(game.name) and (other := _game_of(entries)).name != game.name:
            raise QuestionError(f"this revises {other.name}, and cannot be used for {game.name}", ("game",))
        with at("base"):
            base = _base_of(game, entries, path, above)
        key = (base, above[-1], repr(entries))
        revision = _loaded.get(key) or _revised(game, base, entries, entry)
        _loaded[key] = revision
        return revision


def _base_of(game: Game[Any, Any], entries: Mapping[str, Any], path: Path, above: tuple[Path, ...]) -> RuleSet:
    wanted = entries.get("base")
    try:
        return _rules_named(game, wanted, path.parent, above)
    except QuestionError:
        if wanted != entries.get("name", path.stem) or _has_suffix(str(wanted)):
            raise
    names = ", ".join(each.name for each in game.rule_sets)
    raise QuestionError(f"a revision cannot be its own base, and {shown(wanted)} is this one; {game.name} has {names}")


def _revised(game: Game[Any, Any], base: RuleSet, entries: Mapping[str, Any], entry: Entry) -> RuleSet:
    # Few questions have a revision file, so the others do not wait for this.
    from cardproof.queries.revisions.revising import revised

    with at("name"):
        name = read_name(entries.get("name", Path(entry.file).stem))
    return revised(game, base, name, entries, entry.place_of)
