"""The schema of a revision file."""

from collections.abc import Mapping
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.queries.revisions.declarations import SORTS
from cardproof.queries.revisions.keywords import TAKES
from cardproof.queries.revisions.written.heads import VERBS, head_of, verbs_for
from cardproof.queries.schemas import parts
from cardproof.queries.schemas.parts import SCALAR, Games, Json, described, either, one_or_many, optional, record

_MEANINGS = {
    "name": "The name of the revised rule set. By default it is the file's.",
    "says": "What the revision does, in a sentence.",
    "source": "Where its rules come from.",
    "note": "Free text.",
    "base": "What it revises: a rule set's name, a date, or another revision file.",
    "keywords": "New keywords or tags, which questions may then state.",
    "facts": "New facts, which its rules decide and read.",
    "remove": "The ids of rules to drop, along with the overrides that name them.",
    "add": "New rules.",
    "replace": "Rules that each take the place of one in the base, and keep its id and its overrides.",
    "rulings": "The rulings that it retires, and new ones to which `cardproof check` holds it.",
}

NOTE: Json = {"description": "Free text."}
RULING: Json = {"type": "object", "required": ["expect"]}
TYPE = described(
    "flag, count (0 or more), number, a range such as 1..6, or a list of labels.",
    either(parts.label(SORTS), parts.RANGE, parts.list_of(SCALAR)),
)
INDEX = optional(
    "The kinds that index it, or a mapping of each index's name to its kind.", either(one_or_many(SCALAR), parts.OBJECT)
)
FACT = record(
    {
        "name": described("What expressions call it.", SCALAR),
        "of": INDEX,
        "type": TYPE,
        "means": optional("What it is, in a sentence.", SCALAR),
        "step": optional("The step in which it is settled. By default, that of whichever rule reads it.", SCALAR),
        "default": optional("Its value where no rule decides it. Without one, that is a gap.", SCALAR),
        "combine": optional("For a flag that rules add to, how the parts are joined.", parts.label(["any", "all"])),
        "note": NOTE,
    },
    ["name", "type"],
)
_KEYWORD = {
    "name": described("Up to three words.", SCALAR),
    "takes": optional("What follows it on a card.", parts.label(TAKES)),
    "says": NOTE,
    "note": NOTE,
}
KEYWORDS = one_or_many(either(record(_KEYWORD, ["name"]), SCALAR))


def revision_schema(games: Games, definitions: Json) -> Json:
    game = described("The game whose rules this revises.", parts.game_label(games))
    keys = {key: {"description": meaning} for key, meaning in _MEANINGS.items()}
    by_game = {name: _of_game(name, each, definitions) for name, each in games.items()}
    schema = record({"game": game, **keys}, ["game"]) | {"allOf": parts.by_game(games, by_game)}
    return described("A change to a rule set.", schema)


def _of_game(name: str, game: Game[Any, Any], definitions: Json) -> Json:
    rules = {id: rule.says for each in game.rule_sets for id, rule in each.rules.items()}
    # A base that is a revision file has ids of its own.
    definitions[f"{name}.rule-id"] = either(*({"const": id, "description": says} for id, says in rules.items()), SCALAR)
    id = parts.reference(f"{name}.rule-id")
    heads = {verb: _heads(game, verb) for verb in VERBS}
    values = {"base": parts.rule_set(game), **changes_schema(name, id, heads, definitions)}
    return {"properties": {key: either(schema, parts.NULL) for key, schema in values.items()}}


def changes_schema(name: str, id: Json, heads: Mapping[str, Json], definitions: Json) -> Json:
    """The keys by which a mapping changes a rule set."""
    shared = {
        "says": described("One sentence that states the rule.", SCALAR),
        "decides": optional("The fact that it decides, with a variable for each index.", heads["decides"]),
        "adds": optional("The fact that it adds to, with a variable for each index.", heads["adds"]),
        "restricts": optional("The choice that it restricts, with a variable for each index.", heads["restricts"]),
        "when": described("An expression: where it applies. `cardproof rules GAME` lists the names.", SCALAR),
        "value": optional("An expression: the value that it gives the fact, or adds to it.", SCALAR),
        "holds": optional("An expression: what a legal choice must meet.", SCALAR),
        "source": optional("Where the rule comes from.", SCALAR),
        "note": NOTE,
    }
    overrides = optional("The rules that it takes precedence over.", one_or_many(id))
    added = {"id": described("A new id, such as house.1.", SCALAR), **shared, "overrides": overrides}
    replaced = {"id": described("The id of the rule to replace.", id), **shared}
    for key, keys in (("add", added), ("replace", replaced)):
        definitions[f"{name}.{key}"] = record(keys, ["id", "says"])
    lists = {"remove": id, "facts": FACT, **{key: parts.reference(f"{name}.{key}") for key in ("add", "replace")}}
    rulings = {
        "retire": optional("The names of rulings that it reverses.", one_or_many(SCALAR)),
        "add": optional("Questions, each with its `expect`, and with no `rules`.", one_or_many(RULING)),
    }
    return {key: one_or_many(item) for key, item in lists.items()} | {"keywords": KEYWORDS, "rulings": record(rulings)}


def _heads(game: Game[Any, Any], verb: str) -> Json:
    heads = {head_of(each): each.means for each in game.exports.values() if verb in verbs_for(each)}
    return either(*({"const": head, "description": means} for head, means in heads.items()), parts.STRING)
