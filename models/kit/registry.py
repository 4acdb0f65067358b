"""Finding games, ours and other people's, and their rule sets."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded, nearest
from cardproof.models.kit.input.values import plain_text, read_date, read_one_of, read_text
from cardproof.solver.language import tr
from cardproof.solver.rules.rulesets import RuleSet

ENTRY_POINT_GROUP = "cardproof.games"


@cache
def _installed() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda e: e.name)}


def game_names() -> list[str]:
    return list(_installed())


def find_game(name: object) -> Game[Any, Any]:
    return _load(read_one_of(name, _installed(), tr("installed game")))


@cache
def _load(name: str) -> Game[Any, Any]:
    game = _installed()[name].load()
    if not isinstance(game, Game):
        raise QuestionError(
            tr("the entry point for {name!r} is not a cardproof Game; reinstall its package", name=name)
        )
    return game


def find_rules(game: Game[Any, Any], wanted: object = None) -> RuleSet:
    """A rule set by its name, or the one in force on a date."""
    text = game.default_rules if wanted is None else plain_text(read_text(wanted))
    for rules in game.rule_sets:
        if folded(rules.name) == folded(text):
            return rules
    names = [rules.name for rules in game.rule_sets]
    listed = tr("{game} has {names}", game=game.name, names=", ".join(names))
    day = read_date(text)
    if day is None:
        close = nearest(text, [name for name in names if not read_date(name)])
        advice = (
            tr("did you mean {close!r}?", close=close) if close else tr("give a name, or a date such as 2020-09-25.")
        )
        raise QuestionError(
            tr("there is no rule set {text}; {advice} {listed}", text=shown(text), advice=advice, listed=listed)
        )
    in_force = [(rules.since, rules) for rules in game.rule_sets if rules.since and rules.since <= day]
    if not in_force:
        raise QuestionError(tr("{day} is before the first rule set; {listed}", day=day, listed=listed))
    return max(in_force, key=lambda each: each[0])[1]
