"""`cardproof rules`."""

from typing import Any

from cardproof.cli.answering import failure, report
from cardproof.cli.terminal import Exit, print_json, say, say_rows
from cardproof.models.errors import QuestionError
from cardproof.models.game import Game
from cardproof.models.registry import find_game, find_rules, game_names
from cardproof.queries.answer import FORMAT
from cardproof.solver.facts import Choice
from cardproof.solver.rules import Rule


def list_rules(game_name: str | None, rules_name: str | None, as_json: bool) -> Exit:
    try:
        games = [find_game(name) for name in ([game_name] if game_name else game_names())]
        rule_set = find_rules(games[0], rules_name) if game_name else None
    except QuestionError as error:
        return report(failure(error), as_json)
    if as_json and rule_set:
        rules = [_rule_to_dict(rule) for rule in rule_set.rules.values()]
        print_json({"format": FORMAT, **_game_to_dict(games[0]), "rule_set": rule_set.name, "rules": rules})
    elif as_json:
        print_json({"format": FORMAT, "games": [_game_to_dict(game) for game in games]})
    else:
        for game in games:
            say(f"{game.name}: {game.title}", bold=True)
            say_rows(
                [(each.name + " (default)" * (each.name == game.default_rules), each.says) for each in game.rule_sets]
            )
        if rule_set:
            say()
            say(f"The rules of {rule_set.name}:", bold=True)
            say_rows([(rule.id, f"{rule.says} ({_notes(rule)})") for rule in rule_set.rules.values()])
    return Exit.ANSWERED


def _notes(rule: Rule) -> str:
    overrides = f"; overrides {', '.join(rule.overrides)}" if rule.overrides else ""
    return rule.source + overrides + ("; assumed" if rule.assumed else "")


def _game_to_dict(game: Game[Any, Any]) -> dict[str, Any]:
    rule_sets = [
        {"name": each.name, "says": each.says, "default": each.name == game.default_rules} for each in game.rule_sets
    ]
    return {"game": game.name, "title": game.title, "rule_sets": rule_sets}


def _rule_to_dict(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "source": rule.source,
        "says": rule.says,
        "restricts" if isinstance(rule.subject, Choice) else "decides": rule.subject.name,
        "overrides": list(rule.overrides),
        "assumed": rule.assumed,
    }
