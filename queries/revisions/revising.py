"""The changes that one mapping makes to a rule set: a revision file's, or an edition's in a game's own file."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import coining
from cardproof.models.kit.input.errors import Path, QuestionError, at
from cardproof.models.kit.input.inert import inert
from cardproof.models.kit.input.names import find_name
from cardproof.models.kit.input.values import read_list, read_text, read_words
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.revisions.additions import Additions, additions_of, record_additions, together
from cardproof.queries.revisions.declarations import kinds_in, read_facts
from cardproof.queries.revisions.keywords import read_keywords
from cardproof.queries.revisions.rulings import revise_rulings
from cardproof.queries.revisions.written.rules import read_rule
from cardproof.solver.language import tr, translatable, translated
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet

MAX_RULES = 1_000

Place: TypeAlias = Callable[[Path], str]
"""Names the file and the line of a path within the mapping."""


def revised(game: Game[Any, Any], base: RuleSet, name: str, entries: Mapping[str, Any], place: Place) -> RuleSet:
    additions = _read_additions(game, base, entries, place)
    _refuse_further_rules(game, base, entries)
    with coining(additions.keywords):
        revision = with_changes(base, name, entries, additions.exports(game), place)
    record_additions(revision, additions)
    if "rulings" in entries:
        with at("rulings"):
            revise_rulings(game, revision, entries["rulings"], lambda path: place(("rulings", *path)))
    return revision


def with_changes(
    base: RuleSet, name: str, entries: Mapping[str, Any], exports: Mapping[str, Export], place: Place, add: str = "add"
) -> RuleSet:
    """With the rules that the mapping removes, replaces, and has under the key `add`."""
    with at("says"):
        says = read_text(entries.get("says", f"A revision of {base.name}."))
    with at("source"):
        source = read_text(entries.get("source", name))
    with at("remove"):
        removed = list(_read_removed(entries.get("remove", []), base))
    written: dict[str, list[Rule]] = {"replace": [], add: []}
    standing = {id: rule for id, rule in base.rules.items() if id not in removed}
    renamed: dict[str, str] = {}
    for key, rules in written.items():
        with at(key):
            for number, item in enumerate(read_list(entries.get(key, []), MAX_RULES, translatable("rules"))):

                def line_of(part: str, path: Path = (key, number)) -> str:
                    return place((*path, part))

                with at(number):
                    rule = read_rule(item, exports, source, line_of, base.rules if key == "replace" else None)
                    if key == add and rule.id not in removed and _only_shares_an_id(rule, base):
                        renamed[rule.id] = f"{rule.id} ({name})"
                        taken = tr(
                            "{base} has another rule {rule}, so this one is called {renamed}",
                            base=base.name,
                            rule=rule.id,
                            renamed=renamed[rule.id],
                        )
                        _warn(line_of("id"), taken)
                        rule = replace(rule, id=renamed[rule.id])
                    _check_id(rule.id, key, rules, standing)
                rules.append(rule)
                standing[rule.id] = rule
    added = []
    for number, rule in enumerate(written[add]):
        with at(add, number, "overrides"):
            rule = replace(rule, overrides=tuple(renamed.get(id, id) for id in rule.overrides))
            added.append(replace(rule, overrides=tuple(_overridden(rule, standing, base))))
    return base.revised(name, says=says, remove=removed, add=added, replace_with=written["replace"])


def _refuse_further_rules(game: Game[Any, Any], base: RuleSet, entries: Mapping[str, Any]) -> None:
    """They join a rule set only once there is a board, so a file that names one is told why it is not there."""
    if not game.extension:
        return
    named: list[tuple[Path, object]] = [(("remove",), entries.get("remove"))]
    own = set(base.rules)
    for key, part in (("replace", "id"), ("add", "overrides")):
        items = entries.get(key)
        for number, item in enumerate(items if isinstance(items, list) else [items]):
            if isinstance(item, Mapping):
                named.append(((key, number, part), item.get(part)))
                own |= {str(item.get("id"))} if key == "add" else set()
    for path, value in named:
        for id in (str(each) for each in (value if isinstance(value, list) else [value]) if each is not None):
            if id not in own and id in game.further_rules(base):
                raise QuestionError(
                    tr(
                        "{id} is one of the rules that {extended_for} bring to every rule set, and a revision cannot "
                        "remove, replace or override those; change the card's text in the question instead",
                        id=id,
                        extended_for=translated(game.extended_for),
                    ),
                    path,
                )


def _read_additions(game: Game[Any, Any], base: RuleSet, entries: Mapping[str, Any], place: Place) -> Additions:
    inherited = additions_of(base)
    with at("keywords"):
        read = list(read_keywords(game, entries.get("keywords", [])))
        keywords = together(inherited.keywords, (keyword for keyword, _ in read))
    for number, (_, warning) in enumerate(read):
        if warning:
            _warn(place(("keywords", number)), warning)
    with at("facts"):
        taken = [each.name for each in inherited.facts]
        facts = read_facts(entries.get("facts", []), kinds_in(game.exports), base.steps, taken)
    for number, fact in enumerate(facts):
        if fact.name in game.exports:
            _warn(
                place(("facts", number)),
                tr("{game} has its own {fact}, which this fact hides", game=game.name, fact=fact.name),
            )
    return Additions(keywords, (*inherited.facts, *facts))


def _warn(where: str, text: str) -> None:
    warnings.warn(inert(f"{where}: {text}"), stacklevel=1)


def _read_removed(value: object, base: RuleSet) -> Iterator[str]:
    for place, item in enumerate(read_list(value)):
        with at(place):
            for id in [item] if isinstance(item, str) and item in base.rules else read_words(item):
                yield find_name(id, base.rules, translatable("rule"))


def _only_shares_an_id(rule: Rule, base: RuleSet) -> bool:
    """It cannot be meant as a replacement. The game may have gained its rule since the file was written."""
    other = base.rules.get(rule.id)
    return other is not None and (other.subject, other.contributes) != (rule.subject, rule.contributes)


def _check_id(id: str, key: str, earlier: Sequence[Rule], standing: Mapping[str, Rule]) -> None:
    if any(rule.id == id for rule in earlier):
        raise QuestionError(tr("two rules here have the id {id!r}; keep one, or rename one", id=id), ("id",))
    if key == "replace" and id not in standing:
        raise QuestionError(tr("{id} is both removed and replaced; keep one of the two", id=id), ("id",))
    if key != "replace" and id in standing:
        raise QuestionError(
            tr("there is a rule {id!r} already; choose another id, or move this to 'replace'", id=id), ("id",)
        )


def _overridden(rule: Rule, standing: Mapping[str, Rule], base: RuleSet) -> Iterator[str]:
    """The ids that a new rule overrides, as they are spelt, and without those of removed rules."""
    known = {**base.rules, **standing}
    for text in rule.overrides:
        for id in (
            find_name(each, known, translatable("rule")) for each in ([text] if text in known else read_words(text))
        ):
            if known[id].subject is not rule.subject:
                peers = [each.id for each in standing.values() if each.subject is rule.subject and each is not rule]
                raise QuestionError(
                    tr(
                        "{id} is about {subject}, and a rule overrides only rules about the same thing; those about "
                        "{other} are {peers}",
                        id=id,
                        subject=known[id].subject.name,
                        other=rule.subject.name,
                        peers=", ".join(peers) or tr("none"),
                    )
                )
            if rule.contributes and not known[id].contributes:
                raise QuestionError(
                    tr("this rule adds to whatever {id} decides, so it needs no override; remove it", id=id)
                )
            if id in standing:
                yield id
