"""A whole game in one YAML file. It makes the same declarations as a plug-in does, and its rules are a revision's."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardproof.models.kit.fields import Field
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import read_filled_keys
from cardproof.models.kit.input.values import plain_text, read_date, read_name, read_one_of, read_text
from cardproof.models.kit.parts import scenario_class
from cardproof.models.kit.vocabulary import carried_in, exported
from cardproof.queries.games import course, results, scenario
from cardproof.queries.reading.files import CHANGES, DEFINES, is_revision
from cardproof.queries.reading.whole_files import placed, read_whole_file
from cardproof.queries.revisions.declarations import declarations, read_facts, read_labels
from cardproof.queries.revisions.revising import Place, revised, with_changes
from cardproof.queries.revisions.rulings import revise_rulings
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.facts import CHANCE
from cardproof.solver.rules.rulesets import RuleSet

KEYS = (
    *(DEFINES, "title", "source", "note", "sides", "kinds", "keys", "steps", "laps", "state", "choices", "facts"),
    *("rules", "outcome", "goals", "laws", "rulings", "rule_sets"),
)
REQUIRED = (DEFINES, "sides", "steps", "rules", "outcome")
RULE_SET_KEYS = ("name", "says", "since", "source", "note", "base", *CHANGES)
FIRST = "first"


def load_game(path: Path) -> Game[Any, Any]:
    entry = read_whole_file(
        Path(os.path.relpath(path)) if path.is_relative_to(Path.cwd()) else path, translatable("game"), DEFINES
    )
    with placed(entry):
        if is_revision(entry.item.value):
            raise QuestionError(
                tr("this is a revision file, not a game; give the game first, and then this as its rules")
            )
        entries = read_filled_keys(entry.item.value, KEYS)
        if missing := [key for key in REQUIRED if key not in entries]:
            raise QuestionError(
                tr("{missing!r} is missing; a game has {required}", missing=missing[0], required=", ".join(REQUIRED))
            )
        with at("rule_sets"):
            editions = [each for _, each in declarations(entries.get("rule_sets", []), RULE_SET_KEYS, "name")]
        game = _first_edition(entries, editions[0] if editions else {"name": FIRST}, path, entry.place_of)
        for number, edition in enumerate(editions[1:], 1):
            with at("rule_sets", number):
                game = _with_edition(game, edition, _within(entry.place_of, "rule_sets", number))
        return game


def _within(place: Place, *keys: str | int) -> Place:
    return lambda path: place((*keys, *path))


def _first_edition(entries: Mapping[str, Any], edition: Mapping[str, Any], path: Path, place: Place) -> Game[Any, Any]:
    with at(DEFINES):
        name = read_name(entries[DEFINES])
    with at("title"):
        title = read_text(entries.get("title", name))
    with at("source"):
        source = read_text(entries.get("source", title))
    with at("sides"):
        sides = read_labels(entries["sides"])
        if len(sides) != 2 or CHANCE in sides:
            raise QuestionError(
                tr("name the two players, the one who acts first; neither may be {chance!r}", chance=CHANCE)
            )
    with at("kinds"):
        kinds, relations = scenario.read_kinds(entries.get("kinds", []))
    with at("keys"):
        keys = scenario.read_keys_of(entries.get("keys", []), kinds, [each.name for each in relations])
        try:
            stated = scenario_class("Scenario", name, keys)
        except TypeError as error:
            raise QuestionError(str(error).replace("Scenario", "a question")) from None
    vocabulary: list[Any] = [*keys, *relations]
    with at("state"):
        state = course.read_state(entries.get("state", []), kinds, exported(vocabulary), _within(place, "state"))
    steps = course.read_steps(entries["steps"], state, entries.get("laps"))
    carried = {each.name: each for each in carried_in(steps)}
    with at("choices"):
        picks = course.read_choices(entries.get("choices", []), kinds, steps, sides, exported(vocabulary) | carried)
    vocabulary += map(course.export_of, picks)
    with at("facts"):
        vocabulary += read_facts(entries.get("facts", []), kinds, steps, exported(vocabulary) | carried)
    exports = carried | exported(vocabulary)
    with at("rule_sets", 0):
        if changes := edition.keys() & {"base", *CHANGES}:
            raise QuestionError(
                tr("the first rule set has the game's 'rules' as they are; move this to a later one"), (changes.pop(),)
            )
        first, says, since = _read_edition(edition, f"The rules of {title}.")
    rules = RuleSet(first, (), steps=steps, says=says)
    for added in ([*course.rules_of_form(picks)], entries["rules"]):
        rules = with_changes(rules, first, {"rules": added, "source": source, "says": says}, exports, place, "rules")
    rules.base, rules.since = None, since
    with at("outcome"):
        fields = results.read_outcome(entries["outcome"], kinds, exports, _within(place, "outcome"))
    with at("goals"):
        named = {each.name: each for each in (*map(Field.of, keys), *fields)}
        goals = results.read_goals(entries.get("goals"), sides, named)
    game: Game[Any, Any] = Game(
        title=title,
        file=path,
        rule_sets=[rules],
        sides=(sides[0], sides[1]),
        scenario=stated,
        outcome_fields=fields,
        vocabulary=vocabulary,
        default_goals=goals,
        default_ask="best" if goals[sides[0]] else "resolve",
    )
    with at("laws"):
        game = replace(
            game, invariants=[*results.read_laws(entries.get("laws", []), game.exports, _within(place, "laws"))]
        )
    try:
        revise_rulings(game, rules, {"add": entries.get("rulings")}, lambda path: place(("rulings", *path[1:])))
    except QuestionError as error:
        raise QuestionError(error.problem, ("rulings", *error.path[1:])) from None
    return game


def _with_edition(game: Game[Any, Any], edition: Mapping[str, Any], place: Place) -> Game[Any, Any]:
    earlier = {each.name: each for each in game.rule_sets}
    with at("base"):
        base = earlier[read_one_of(edition.get("base", game.default_rules), earlier, tr("earlier rule set"))]
    name, says, since = _read_edition(edition, f"A revision of {base.name}.")
    if folded(name) in map(folded, earlier):
        raise QuestionError(tr("there is a rule set {name!r} already; rename one", name=name), ("name",))
    rules = revised(game, base, name, {"rulings": {}, **edition, "says": says}, place)
    rules.since = since
    return replace(game, rule_sets=[*game.rule_sets, rules], default_rules=name)


def _read_edition(edition: Mapping[str, Any], by_default: str) -> tuple[str, str, Any]:
    with at("name"):
        name = read_name(edition["name"])
    with at("says"):
        says = read_text(edition.get("says", by_default))
    with at("since"):
        since = read_date(plain_text(read_text(edition["since"]))) if "since" in edition else None
        if "since" in edition and since is None:
            raise QuestionError(
                tr("expected a date, such as 2020-04-01, and found {edition}", edition=shown(edition["since"]))
            )
    return name, says, since
