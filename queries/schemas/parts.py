"""The small schemas that the others are built from."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from cardproof.models.kit.game import Game

Json: TypeAlias = dict[str, Any]
Games: TypeAlias = Mapping[str, Game[Any, Any]]

NULL: Json = {"type": "null"}
STRING: Json = {"type": "string"}
INTEGER: Json = {"type": "integer"}
BOOLEAN: Json = {"type": "boolean"}
OBJECT: Json = {"type": "object"}
SCALAR: Json = {"not": {"type": ["object", "array", "null"]}}
"""cardproof reads each as text, where other YAML loaders make a number of 702.2 and a date of 2024-11-08."""

_DIGITS = "[+\\-−＋－]?[0-9０-９][0-9０-９,_]*"
WHOLE: Json = {"type": ["integer", "string"], "pattern": f"^ *{_DIGITS}(\\.0)? *$"}
RANGE: Json = {"type": "string", "pattern": f"^ *{_DIGITS} *[.．]{{2}} *({_DIGITS})? *$", "examples": ["1..10"]}
_HEADING: Json = {
    "type": "object",
    "maxProperties": 1,
    "additionalProperties": WHOLE | {"type": ["integer", "string", "null"]},
}
DECK_LINE: Json = {"anyOf": [SCALAR, _HEADING, NULL]}
"""As an item of a list, YAML makes a mapping of a heading such as `Pokémon: 12`, and null of a blank line."""

_ALIKE = {" ": "[ _-]*", "_": "[ _-]*", "-": "[ _-]*", "e": "[eEé]"}


def either(*schemas: Json) -> Json:
    flat = [each for schema in schemas for each in (schema["anyOf"] if schema.keys() == {"anyOf"} else [schema])]
    distinct = [each for place, each in enumerate(flat) if each not in flat[:place]]
    return {"anyOf": distinct} if len(distinct) > 1 else distinct[0]


def described(description: str | None, schema: Json) -> Json:
    # Draft 7 ignores whatever stands beside a reference.
    return (
        {"description": description, **({"anyOf": [schema]} if "$ref" in schema else schema)} if description else schema
    )


def optional(description: str | None, schema: Json) -> Json:
    """A key with no value is as good as left out."""
    return described(description, either(schema, NULL))


def label(labels: Iterable[str]) -> Json:
    """An editor offers the proper spellings, and accepts the others that cardproof does."""
    words = list(labels)
    return either({"enum": words}, spelt_anyhow(words))


def spelt_anyhow(words: Iterable[str]) -> Json:
    return {"type": "string", "pattern": f"^({'|'.join(map(_any_spelling, words))})$"}


def offering(words: Iterable[str], schema: Json = SCALAR) -> Json:
    offered = list(dict.fromkeys(words))
    return either({"enum": offered}, schema) if offered else schema


def list_of(item: Json) -> Json:
    return {"type": "array", "items": item}


def one_or_many(item: Json) -> Json:
    return either(list_of(item), item)


def record(properties: Mapping[str, Any], required: Iterable[str] = ()) -> Json:
    needed = {"required": keys} if (keys := list(required)) else {}
    return {"type": "object", "properties": dict(properties), **needed, "additionalProperties": False}


def reference(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def game_label(games: Games) -> Json:
    file = {"type": "string", "pattern": "\\.([yY][aA]?[mM][lL]|[jJ][sS][oO][nN])$", "description": "A game's file."}
    return either(*map(_game_called, games.items()), file)


def by_game(games: Games, schemas: Mapping[str, Json]) -> list[Json]:
    """With `if`, an editor completes and complains for the one game that is named."""
    return [
        {"if": {"properties": {"game": _game_called(each)}, "required": ["game"]}, "then": schemas[each[0]]}
        for each in games.items()
    ]


def rule_set(game: Game[Any, Any]) -> Json:
    return either(*({"const": each.name, "description": each.says} for each in game.rule_sets), SCALAR)


def _game_called(named: tuple[str, Game[Any, Any]]) -> Json:
    name, game = named
    pattern = f"^{_ALIKE[' '].join(map(_any_spelling, name))}$"
    return either({"const": name, "description": game.title}, {"type": "string", "pattern": pattern})


def _any_spelling(word: str) -> str:
    return "".join(
        _ALIKE.get(each) or (f"[{each}{each.upper()}]" if each.isalpha() else re.escape(each)) for each in word.lower()
    )
