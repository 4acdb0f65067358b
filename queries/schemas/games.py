"""The schema of a game's file."""

from cardproof.queries.games.course import SHAPES
from cardproof.queries.games.loading import REQUIRED
from cardproof.queries.games.scenario import LIST
from cardproof.queries.revisions.written.heads import VERBS
from cardproof.queries.schemas import parts
from cardproof.queries.schemas.parts import SCALAR, Games, Json, described, either, one_or_many, optional, record
from cardproof.queries.schemas.revisions import FACT, INDEX, NOTE, RULING, TYPE, changes_schema

_NAMED = {"name": described("What expressions call it.", SCALAR), "note": NOTE}
_DECLARED = _NAMED | {"of": INDEX, "means": optional("What it is, in a sentence.", SCALAR)}
_TEXTS = one_or_many(SCALAR)

_KIND = {
    "labels": optional("Its members on every board. With keys, each is a part of a question.", _TEXTS),
    "lists": optional("The keys under which a question lists its members.", _TEXTS),
}
_KEY = {
    "type": described(
        f"{TYPE['description']} Or list, for members of its last kind.", either(TYPE, parts.label([LIST]))
    ),
    "default": optional("By default 0, false or the first label.", SCALAR),
    "required": optional("Every question must give it.", SCALAR),
}
_STATE = {"type": TYPE, "starts": described("An expression over the keys: its first value.", SCALAR)}
_CHOICE = {
    "by": described("The side that decides, or chance.", SCALAR),
    "step": described("The step in which it is decided.", SCALAR),
    "among": optional("Its options: a kind, or a list of labels.", _TEXTS),
    "shape": optional(
        "Exactly one option, any set of them, a number for some, or a value for each.", parts.label(SHAPES)
    ),
    "type": optional("The type of each option's value. By default, flag.", TYPE),
}
_FIELD = {"of": INDEX, "value": optional("An expression, read as play ends.", SCALAR)}
_LAW = {
    "says": described("The law, in a sentence.", SCALAR),
    "holds": described("An expression.", SCALAR),
    "note": NOTE,
}


def game_schema(games: Games, definitions: Json) -> Json:
    changes = changes_schema("game", SCALAR, dict.fromkeys(VERBS, parts.STRING), definitions)
    rule_set = {
        "name": described("What a question's `rules` calls it.", SCALAR),
        "says": optional("What it changes, in a sentence.", SCALAR),
        "since": optional("The day on which it came into force.", SCALAR),
        "base": optional("The earlier set that it revises. By default, the one before.", SCALAR),
        "source": optional("Where its rules come from.", SCALAR),
        "note": NOTE,
        **{key: either(schema, parts.NULL) for key, schema in changes.items()},
    }
    keys = {
        "defines": described("The game's name in answers.", SCALAR),
        "title": optional("Its name in pictures and lists.", SCALAR),
        "source": optional("Where its rules come from.", SCALAR),
        "note": NOTE,
        "sides": described(
            "The two players, the one who acts first.", parts.list_of(SCALAR) | {"minItems": 2, "maxItems": 2}
        ),
        "kinds": optional("What there is on a board.", _some(_NAMED | _KIND, "name")),
        "keys": optional("The values that a question states.", _some(_DECLARED | _KEY, "name", "type")),
        "steps": described(
            "The steps in order, or for each one the steps that may follow it. The last is always `end`.",
            either(_TEXTS, parts.OBJECT | {"additionalProperties": _TEXTS}),
        ),
        "laps": optional("How often a loop may go round.", parts.WHOLE),
        "state": optional("Values that steps hand on.", _some(_DECLARED | _STATE, "name", "type", "starts")),
        "choices": optional("What players pick.", _some(_DECLARED | _CHOICE, "name", "by", "step")),
        "facts": optional("What rules decide.", one_or_many(FACT)),
        "rules": described("The rules of its first rule set.", changes["add"]),
        "outcome": described("What a play comes to.", one_or_many(either(record(_NAMED | _FIELD, ["name"]), SCALAR))),
        "goals": optional("For each side, what it wants, in order.", parts.OBJECT | {"additionalProperties": _TEXTS}),
        "laws": optional("What `cardproof check` holds every legal play to.", _some(_LAW, "says", "holds")),
        "rulings": optional("Questions with their `expect`, for `cardproof check`.", one_or_many(RULING)),
        "rule_sets": optional("The first one's name, and then each revision.", _some(rule_set, "name")),
    }
    return described("A whole game.", record(keys, REQUIRED))


def _some(keys: Json, *required: str) -> Json:
    return one_or_many(record(keys, required))
