"""The schema of one line of `--json` from `ask`, `mtg` and `test`."""

from cardproof.queries.answers.answer import FORMAT, Status
from cardproof.queries.schemas import parts
from cardproof.queries.schemas.parts import (
    BOOLEAN,
    INTEGER,
    NULL,
    OBJECT,
    STRING,
    Games,
    Json,
    described,
    either,
    list_of,
    record,
)
from cardproof.queries.schemas.scenarios import outcome_of


def _whole(properties: Json) -> Json:
    return record(properties, properties)


_TEXTS, _VALUES = list_of(STRING), list_of(INTEGER)
_UNKNOWNS = OBJECT | {"additionalProperties": {"type": ["integer", "boolean", "string"]}}
_PLAY = {"outcome": OBJECT, "choices": OBJECT, "unknowns": _UNKNOWNS}
_VALUED_PLAY = _whole({"values": _VALUES, **_PLAY})
_RULE = _whole({"rule": STRING, "text": STRING})

ANSWER_KEYS = {
    "format": described("The version of this format.", {"const": FORMAT}),
    "name": described("The question's name.", STRING),
    "each": described("With `each`: the card that `$card` stood for.", STRING),
    "game": described("The game.", either(STRING, NULL)),
    "rules": described(
        "The rule set that was used; null if the question was lost with its worker.", either(STRING, NULL)
    ),
    "status": described("The verdict.", {"enum": [status.value for status in Status]}),
    "summary": described("The result in words. The wording may change.", STRING),
    "message": described("With `error`: the file, the line, the fault and the fix.", STRING),
    "values": described("With `optimal`: one value a goal.", _VALUES),
    "outcome": described("What the play comes to.", OBJECT),
    "choices": described("The decisions of the play.", OBJECT),
    "unknowns": described("The unknowns of the play, keyed by expression.", _UNKNOWNS),
    "trace": described("The play, step by step.", list_of(_whole({"step": STRING, "rule": STRING, "text": STRING}))),
    "because": described("A minimal set of rules and given facts.", list_of(either(_RULE, _whole({"given": STRING})))),
    "open": described("With `depends`: the open choices and unknowns that change the outcome.", _TEXTS),
    "front": described("For pareto: a play for each trade-off, in ascending order of values.", list_of(_VALUED_PLAY)),
    "front_values": described("For pareto: the values of `front` alone.", list_of(_VALUES)),
    "odds": described("For odds: a fraction in lowest terms.", STRING | {"pattern": "^[0-9]+(/[0-9]+)?$"}),
    "alternatives": described(
        "With `top`: the best lines that differ in the asker's first real decision, best first.",
        list_of(_whole({"values": _VALUES, "outcome": OBJECT, "choices": OBJECT})),
    ),
    "best_so_far": described(
        "After a time-out: a legal play, with `values` if the asker can make sure of them.",
        record({"values": _VALUES, **_PLAY}, ["choices", "unknowns"]),
    ),
    "bound": described("After a time-out: values that no play beats, goal by goal.", list_of(either(INTEGER, NULL))),
    "plays": described("For plays: the legal plays.", list_of(_whole(_PLAY))),
    "complete": described("For plays: whether there are no more.", BOOLEAN),
    "reading": described("How card text was read.", OBJECT),
    "provisional": described("Whether something was left out that could change the answer.", BOOLEAN),
    "unread": described("Card text that was not modelled, and could change the answer.", _TEXTS),
    "assumptions": described("Rules that the answer may rest on and the source does not state.", list_of(_RULE)),
    "warnings": described("Anything else that the answer does not promise.", _TEXTS),
    "route": described("The ways of searching that settled the question. The names may change.", _TEXTS),
}
_OF_A_TEST = {
    "passed": described("From `cardproof test`: whether the answer is as expected.", BOOLEAN),
    "mismatches": described("From `cardproof test`: where it is not.", _TEXTS),
}


def answer_schema(games: Games, definitions: Json) -> Json:
    by_game = {}
    for name, game in games.items():
        definitions[f"{name}.outcome"] = outcome_of(game)
        play = {"outcome": parts.reference(f"{name}.outcome")}
        lists = {key: {"items": {"properties": play}} for key in ("front", "plays", "alternatives")}
        by_game[name] = {"properties": {**play, "best_so_far": {"properties": play}, **lists}}
    by_status = {
        "if": {"properties": {"status": {"const": Status.ERROR.value}}},
        "then": {"required": ["message"]},
        "else": {"required": ["game", "rules", "summary", "provisional", "unread", "assumptions", "warnings"]},
    }
    schema = record(ANSWER_KEYS | _OF_A_TEST, ["format", "status"])
    return described("The answer to one question.", schema | {"allOf": [by_status, *parts.by_game(games, by_game)]})
