"""Random edits to a game's rules, as the replacements of a revision file."""

import ast
from contextlib import suppress

from cardproof import QuestionError
from cardproof.queries.revisions.python_rules import UntranslatableError
from cardproof.queries.revisions.written.rules import head_kept
from cardproof.queries.verifying.showing import guessed_formula, unchanged
from cardproof.solver.terms.sorts import Flag, OneOf, Range

WORDS = {
    "keyword": ["trample", "deathtouch", "flying", "toxic 2", "protection from red"],
    "trait": ["V", "water", "burned"],
}
NUMBERS = {"pokemon": [0, 10, 30, 70, 120]}
COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]


def random_edit(rng, game, rules):
    """It may not load: a guess can be of the wrong type."""
    rule = rng.choice([each for each in rules.rules.values() if unchanged(game, rules, each)])
    formula = unchanged(game, rules, rule)
    with suppress(UntranslatableError, QuestionError):
        formula = guessed_formula(game, rules, rule)
    head, gives = head_kept(rule, game.exports), "holds" if "holds" in formula else "value"
    key = rng.choice([each for each in ("when", gives) if each in formula])
    tree = ast.parse(formula[key], mode="eval")
    if rng.random() < 0.6 and (changes := [*_changes_to(tree, rng)]):
        rng.choice(changes)()
        return {"id": rule.id, "says": "Edited.", **formula, key: ast.unparse(tree)}
    test = _condition(rng, game, dict(zip(head.variables, head.subject.kinds, strict=True)))
    if gives == "holds":
        return {"id": rule.id, "says": "Edited.", **formula, gives: f"({formula[gives]}) and not ({test})"}
    sort = head.subject.sort
    value = f"({formula[gives]})"
    other = (
        f"{value} + 1"
        if isinstance(sort, Range)
        else f"not {value}"
        if sort == Flag()
        else repr(rng.choice(sort.labels))
    )
    if "when" in formula and rng.random() < 0.5:
        return {"id": rule.id, "says": "Edited.", **formula, "when": f"({formula['when']}) and not ({test})"}
    return {"id": rule.id, "says": "Edited.", **formula, gives: f"({other}) if {test} else {value}"}


def _changes_to(tree, rng):
    """Another constant, another comparison, or one condition less."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and type(node.value) is int:
            yield lambda node=node: setattr(node, "value", node.value + rng.choice([1, 2, 5]))
        elif isinstance(node, ast.Compare) and type(node.ops[0]) in COMPARISONS:
            yield lambda node=node: setattr(node, "ops", [rng.choice(COMPARISONS)()])
        elif isinstance(node, ast.BoolOp):
            yield lambda node=node: node.values.pop(rng.randrange(len(node.values)))


def _condition(rng, game, variables):
    """A test of one key, or a count of the cards that pass such a test."""
    wholes = [each for each in game.exports.values() if each.role == "relation" and not each.kinds and each.members.of]
    if not variables or rng.random() < 0.4:
        whole = rng.choice(wholes)
        test = _test(rng, game, {"counted": whole.members}) if rng.random() < 0.6 else "true"
        return f"sum(1 for counted in {whole.name} if {test}) >= {rng.randint(1, 4)}"
    return _test(rng, game, variables)


def _test(rng, game, variables):
    def index_for(kind):
        own = [name for name, its in variables.items() if its.name == kind.name]
        return own or [*map(repr, WORDS.get(kind.name) or kind.labels)]

    keys = [each for each in game.exports.values() if each.role == "given" and not each.only and each.sort]
    keys = [each for each in keys if all(map(index_for, each.kinds)) and not each.means.startswith("As in a question")]
    if not keys:
        return "true"
    key = rng.choice(keys)
    named = key.name + "".join(f"[{rng.choice(index_for(kind))}]" for kind in key.kinds)
    if isinstance(key.sort, Range):
        return f"{named} {rng.choice(['<', '==', '>'])} {rng.choice(NUMBERS.get(game.name, [0, 1, 2, 3, 4]))}"
    return f"{named} == {rng.choice(key.sort.labels)!r}" if isinstance(key.sort, OneOf) else named
