"""`--rules`: which questions it is meant for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from cardproof.cli.terminal import warn
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.registry import find_game, game_names
from cardproof.queries.questions.question import game_in, with_rules
from cardproof.queries.reading.files import Entry
from cardproof.queries.revisions.loading import games_revised_by, rules_named
from cardproof.solver.language import tr


def under_rules(sources: Sequence[Iterable[Entry]], rules: str) -> Iterator[Entry]:
    """Raises `QuestionError` if the rules suit none of the games asked about.

    Files are looked through first. A pipe cannot be, so there the games are those met so far.
    """
    known = [source for source in sources if not isinstance(source, Iterator)]
    games = {game.address: game for entry in chain(*known) if (game := game_in(entry.item.value))}
    is_open = len(known) < len(sources)
    affected = _games_so_far(rules, games) if is_open else _games_with(rules, games)
    for entry in chain(*sources):
        game = game_in(entry.item.value)
        if game and game.address not in games:
            games[game.address] = game
            affected = _games_so_far(rules, games)
        if game and game.address in affected:
            entry = replace(entry, item=replace(entry.item, value=with_rules(entry.item.value, rules)))
        yield entry
    if not affected:
        _games_with(rules, games)


def _games_so_far(rules: str, games: dict[str, Game[Any, Any]]) -> set[str]:
    try:
        return _games_with(rules, games)
    except QuestionError:
        others = _games_with(rules, games | {name: find_game(name) for name in game_names()})
        warn(
            tr(
                "--rules {rules} is for {others}, and is not applied to {games}",
                rules=rules,
                others=", ".join(sorted(others)),
                games=", ".join(games),
            )
        )
        return set()


def _games_with(rules: str, games: Mapping[str, Game[Any, Any]]) -> set[str]:
    """A revision file's game, or those that have a rule set of this name or, failing those, one on this date."""
    with at("--rules"):
        games = {each.address: each for each in games_revised_by(rules, games.values())} or games
        found, errors = {}, []
        for name, game in games.items():
            try:
                found[name] = rules_named(game, rules)
            except QuestionError as error:
                errors.append(error)
        if errors and not found:
            raise errors[0]
    return {name for name, rule_set in found.items() if folded(rule_set.name) == folded(rules)} or set(found)
