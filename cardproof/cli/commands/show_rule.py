"""`cardproof rules GAME --show ID`."""

from collections.abc import Iterator, Mapping

from cardproof.cli.answering import report
from cardproof.cli.terminal import Exit, print_json, say
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.values import read_one_of
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.answer import FORMAT
from cardproof.queries.batches.tasks import failure
from cardproof.queries.games.finding import game_named
from cardproof.queries.revisions.loading import rules_named
from cardproof.queries.revisions.python_rules import source_of
from cardproof.queries.verifying.showing import formula_for, unchanged
from cardproof.queries.yaml_text import as_yaml
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.terms.expressions import Expression


def show_rule(game_name: str | None, rules_name: str | None, id: str, as_json: bool) -> Exit:
    try:
        if game_name is None:
            raise QuestionError(tr("say whose rule to show, as in 'cardproof rules mtg --show 704.5c'"))
        game = game_named(game_name)
        rules = rules_named(game, rules_name)
        known = game.at_most(rules).rules
        with at("--show"):
            rule = known[read_one_of(id, known, tr("rule"))]
        only_on = None if rule.id in rules.rules else game.extended_for
        formula = None if only_on else formula_for(game, rules, rule)
    except QuestionError as error:
        return report(failure(error), as_json)
    python = None if formula or not (source := source_of(rule.whole_body)) else source.text
    if as_json:
        head = {"format": FORMAT, "game": game.name, "rule_set": rules.name, "id": rule.id, "says": rule.says}
        head |= {"only_on": only_on} if only_on else {}
        print_json(head | {"overrides": list(rule.overrides), "formula": formula, "python": python})
        return Exit.ANSWERED
    if only_on:
        say(f"{rule.id}: {translated(rule.says)}", bold=True)
        say(
            tr(
                "It applies only on {only_on}, and no revision file can remove, replace or override it.",
                only_on=translated(only_on),
            )
        )
        for line in ("", *python.splitlines()) if python else ():
            say(line)
        return Exit.ANSWERED
    entry = formula or unchanged(game, rules, rule)
    changes = {"replace": [{"id": rule.id, "says": rule.says, **entry}]} if entry else {"remove": [rule.id]}
    for line in _notes(rule, formula, entry, python):
        say(f"# {line}".rstrip())
    for line in as_yaml({"game": game_name, "base": rules_name or rules.name, **changes}, inline=False).splitlines():
        say(line)
    return Exit.ANSWERED


def _notes(
    rule: Rule, formula: Mapping[str, str] | None, entry: Mapping[str, str] | None, python: str | None
) -> Iterator[str]:
    if rule.overrides:
        yield tr("It overrides {overrides}, and so does what replaces it.", overrides=listing(rule.overrides))
    if formula and any("usual" in Expression.parse(text).names for text in formula.values()):
        yield tr("Edit it in its own file: in a replacement, 'usual' would be this rule itself.")
    if not formula:
        yield tr("A revision file has no words for this rule.")
        yield tr("Below, 'usual' stands for what it gives.") if entry else tr("It can be removed, and others added.")
        yield from ("", *python.splitlines(), "") if python else ()
