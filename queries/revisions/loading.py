"""Revision files: YAML that removes, adds and replaces rules."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import read_filled_keys, read_keys
from cardproof.models.kit.input.values import read_name, read_text
from cardproof.models.kit.registry import find_game, find_rules
from cardproof.queries.reading.files import CHANGES, Entry
from cardproof.queries.reading.whole_files import existing, find_file, folder_of, names_a_file, placed, read_whole_file
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.rulesets import RuleSet

Rules: TypeAlias = str | date | os.PathLike[str]
"""A rule set's name, a date, or a revision file."""

KEYS = ("game", "name", "says", "source", "note", "base", *CHANGES)
MAX_BASES = 50

# Rules are told apart by identity, so a file that two others build on must come out as the same rules for both.
_loaded: WeakValueDictionary[object, RuleSet] = WeakValueDictionary()


def rules_named(game: Game[Any, Any], wanted: object) -> RuleSet:
    """A rule set by its name, by a date on which it was in force, or by the path of a revision file.

    A relative path is tried beside the file that names it, and then in the working folder.
    """
    if isinstance(wanted, RuleSet):  # `check` and `diff` ask under sets that they have loaded or made
        return wanted
    return _rules_named(game, wanted, folder_of(wanted), ())


def is_from_file(game: Game[Any, Any], rules: RuleSet) -> bool:
    return bool(game.file) or rules not in game.rule_sets


def origin_of(game: Game[Any, Any], rules: RuleSet) -> RuleSet:
    """The rules in Python that these are, or that they revise. A game in a file has none."""
    while is_from_file(game, rules) and rules.base:
        rules = rules.base
    return RuleSet("", (), steps=rules.steps, says="") if game.file else rules


def games_revised_by(wanted: str, games: Iterable[Game[Any, Any]]) -> list[Game[Any, Any]]:
    """None, if it is not the path of a revision file."""
    if not names_a_file(wanted):
        return []
    entry = _read_file(find_file(wanted, None, translatable("revision")))
    with placed(entry):
        named = read_keys(entry.item.value, KEYS).get("game")
    return [each for each in games if _is_named(each, named)]


def _rules_named(game: Game[Any, Any], wanted: object, folder: Path | None, above: tuple[Path, ...]) -> RuleSet:
    if wanted is None:
        return find_rules(game)
    text = str(os.fspath(wanted)) if isinstance(wanted, os.PathLike) else read_text(wanted)
    if not names_a_file(wanted):
        try:
            return find_rules(game, text)
        except QuestionError:
            if not (found := existing(text, folder)) or not found.is_file():
                raise
    path = find_file(text, folder, translatable("revision"))
    if path.resolve() in above:
        circle = [*above[above.index(path.resolve()) :], path]
        raise QuestionError(
            tr(
                "a revision cannot be its own base: {circle}; give a rule set as the base, such as {default_rules}",
                circle=tr(" builds on ").join(each.name for each in circle),
                default_rules=game.default_rules,
            )
        )
    if len(above) >= MAX_BASES:
        raise QuestionError(tr("at most {most} revision files may build on one another", most=MAX_BASES))
    return _load(game, path, (*above, path.resolve()))


def _read_file(path: Path) -> Entry:
    return read_whole_file(path, translatable("revision"), "game")


def _is_named(game: Game[Any, Any], named: object) -> bool:
    if names_a_file(named):
        return bool((path := existing(os.fspath(named).strip(), folder_of(named))) and path.resolve() == game.file)
    return folded(str(named)).replace(" ", "") == folded(game.name).replace(" ", "")


def _check_game(game: Game[Any, Any], named: object) -> None:
    if named is None:
        raise QuestionError(tr("'game' is missing; add the name of the game whose rules this revises"))
    with at("game"):
        if _is_named(game, named):
            return
        other = named if game.file or names_a_file(named) else find_game(named).name
        if other != game.name:
            raise QuestionError(
                tr("this revises {other}, and cannot be used for {address}", other=other, address=game.address)
            )


def _load(game: Game[Any, Any], path: Path, above: tuple[Path, ...]) -> RuleSet:
    entry = _read_file(path)
    with placed(entry):
        entries = read_filled_keys(entry.item.value, KEYS)
        _check_game(game, entries.get("game"))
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
        if wanted != entries.get("name", path.stem) or names_a_file(wanted):
            raise
    names = ", ".join(each.name for each in game.rule_sets)
    raise QuestionError(
        tr(
            "a revision cannot be its own base, and {wanted} is this one; {game} has {names}",
            wanted=shown(wanted),
            game=game.name,
            names=names,
        )
    )


def _revised(game: Game[Any, Any], base: RuleSet, entries: Mapping[str, Any], entry: Entry) -> RuleSet:
    # Few questions have a revision file, so the others do not wait for this.
    from cardproof.queries.revisions.revising import revised

    with at("name"):
        name = read_name(entries.get("name", Path(entry.file).stem))
    return revised(game, base, name, entries, entry.place_of)
