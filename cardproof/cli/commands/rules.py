"""`cardproof rules`."""

from collections.abc import Mapping
from typing import Any

from cardproof.cli.answering import report
from cardproof.cli.terminal import Exit, print_json, say, say_rows
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.registry import game_names
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.answers.answer import FORMAT
from cardproof.queries.batches.tasks import failure
from cardproof.queries.games.finding import game_named
from cardproof.queries.revisions.additions import additions_of
from cardproof.queries.revisions.loading import rules_named
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.facts import Choice
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.terms.sorts import Flag, OneOf, Range

_ROLES = ("fact", "choice", "given", "relation")


def list_rules(game_name: str | None, rules_name: str | None, as_json: bool) -> Exit:
    try:
        games = [game_named(name) for name in ([game_name] if game_name else game_names())]
        rule_set = rules_named(games[0], rules_name) if game_name else None
    except QuestionError as error:
        return report(failure(error), as_json)
    exports = additions_of(rule_set).exports(games[0]) if rule_set else {}
    further = games[0].further_rules(rule_set) if rule_set else {}
    if as_json and rule_set:
        rules = [_rule_to_dict(rule) for rule in rule_set.rules.values()]
        names = {f"{role}s": [*map(_export_to_dict, _exported(exports, role))] for role in _ROLES}
        if further:
            only_on = {"only_on": games[0].extended_for}
            names["further_rules"] = [_rule_to_dict(rule) | only_on for rule in further.values()]
        print_json({"format": FORMAT, **_game_to_dict(games[0]), "rule_set": rule_set.name, "rules": rules, **names})
    elif as_json:
        print_json({"format": FORMAT, "games": [_game_to_dict(game) for game in games]})
    else:
        for game in games:
            say(f"{game.name}: {translated(game.title)}", bold=True)
            say_rows(
                [
                    (each.name + tr(" (default)") * (each.name == game.default_rules), translated(each.says))
                    for each in game.rule_sets
                ]
            )
        if rule_set:
            say()
            say(tr("The rules of {rule_set}:", rule_set=rule_set.name), bold=True)
            _say_rules(rule_set.rules)
            if further:
                say()
                say(
                    tr(
                        "Only on {extended_for}, where no revision file can change them:",
                        extended_for=translated(games[0].extended_for),
                    ),
                    bold=True,
                )
                _say_rules(further)
            _say_vocabulary(exports)
    return Exit.ANSWERED


def _say_rules(rules: Mapping[str, Rule]) -> None:
    say_rows([(rule.id, f"{translated(rule.says)} ({_notes(rule)})") for rule in rules.values()])


def _say_vocabulary(names: Mapping[str, Export]) -> None:
    for role in _ROLES:
        if exports := _exported(names, role):
            say()
            say(tr("The {role}s that a revision file may use:", role=VERDICTS(role)), bold=True)
            say_rows([(str(each), _type(each), each.means + _only(each)) for each in exports])


def _exported(names: Mapping[str, Export], role: str) -> list[Export]:
    return [each for export in names.values() for each in export.forms if each.role == role]


def _type(export: Export) -> str:
    match export.sort:
        case Flag():
            return "flag"
        case OneOf():
            return "label"
        case Range():
            return "number"
    return f"set of {export.members.name}" if export.role == "relation" else "name"


def _only(export: Export) -> str:
    bounded = (
        tr(" It is {sort}.", sort=export.sort)
        if isinstance(export.sort, OneOf | Range) and export.sort != Range(None)
        else ""
    )
    return bounded + (tr(" Only where {says}.", says=translated(export.only.says)) if export.only else "")


def _export_to_dict(export: Export) -> dict[str, Any]:
    indices = zip(export.index, export.kinds, strict=True)
    members = {"choice": {"options": export.members.name}, "relation": {"members": export.members.name}}
    return {
        "name": export.name,
        "indices": [{"name": name, "kind": kind.name, "labels": list(kind.labels)} for name, kind in indices],
        "type": _type(export),
        **({"values": str(export.sort)} if export.sort else {}),
        **members.get(export.role, {}),
        "means": export.means,
        "only": export.only.says if export.only else None,
    }


def _notes(rule: Rule) -> str:
    overrides = tr("; overrides {overrides}", overrides=", ".join(rule.overrides)) if rule.overrides else ""
    return f"{rule.source}; {rule.verb} {rule.subject.name}" + overrides + (tr("; assumed") if rule.assumed else "")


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
        "restricts" if isinstance(rule.subject, Choice) else rule.verb: rule.subject.name,
        "overrides": list(rule.overrides),
        "assumed": rule.assumed,
    }
