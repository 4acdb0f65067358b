"""A game's scenario and outcome as JSON Schema, from the annotations and docstrings of its classes."""

import ast
import inspect
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.deck_lists import DeckLines
from cardproof.models.kit.input.schema import Labels, Offers, Schema
from cardproof.queries.schemas import parts
from cardproof.queries.schemas.parts import Json, described, either, label, optional, record, reference
from cardproof.solver.terms.sorts import Flag, Range

_WRITTEN: dict[object, Json] = {
    int: parts.WHOLE,
    bool: either(parts.BOOLEAN, parts.spelt_anyhow(["true", "false", "yes", "no", "on", "off"])),
    Range: described("An unknown: `any`, or a range such as 1..10 or 1..", either(label(["any"]), parts.RANGE)),
    Flag: label(["any"]),
    NoneType: parts.NULL,
}
_PRINTED: dict[object, Json] = {str: parts.STRING, int: parts.INTEGER, bool: parts.BOOLEAN}


class Scenarios:
    """Writes each class of one game into `definitions` once, so that classes may hold themselves."""

    def __init__(self, game: str, definitions: Json) -> None:
        self._game = game
        self._definitions = definitions
        self._names: dict[object, str] = {}

    def keys_of(self, model: type[Schema]) -> Json:
        properties = {}
        for key, (name, field) in zip(model.key_names(), model.model_fields.items(), strict=True):
            schema = self._written(field.annotation, field.metadata)
            says = field.description or _key_docstrings(model).get(name)
            properties[key] = (described if field.is_required() else optional)(says, schema)
            if isinstance(field.default, int | str):
                properties[key] = properties[key] | {"default": field.default}
        fields = zip(model.key_names(), model.model_fields.values(), strict=True)
        some = {"anyOf": [{"required": [key]} for key in model.NEEDS_ONE_OF]} if model.NEEDS_ONE_OF else {}
        return record(properties, [key for key, field in fields if field.is_required()]) | some

    def _written(self, kind: Any, marks: Sequence[object] = ()) -> Json:
        origin, inner = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._written(inner[0], [*marks, *inner[1:]])
        for mark in marks:
            if isinstance(reader := getattr(mark, "func", None), Labels):
                return label(reader.labels)
        if origin in (Union, UnionType):
            return either(*(self._written(each, marks) for each in inner))
        if origin is Literal:
            return label(inner) if all(isinstance(each, str) for each in inner) else {}
        if origin in (Sequence, list, tuple) and inner:
            return parts.one_or_many(self._written(inner[0], marks))
        if origin in (Mapping, dict) and inner:
            return parts.OBJECT | {"additionalProperties": self._written(inner[1])}
        if kind is str and any(isinstance(mark, DeckLines) for mark in marks):
            return parts.DECK_LINE
        if kind is str:
            return parts.offering(word for mark in marks if isinstance(mark, Offers) for word in mark.words())
        if origin is None and isinstance(kind, type) and issubclass(kind, Schema):
            return self._defined(kind)
        if kind in (int, bool, Range):
            name = {int: "whole-number", bool: "flag", Range: "unknown"}[kind]
            self._definitions[name] = _WRITTEN[kind]
            return reference(name)
        return _WRITTEN.get(kind, {})

    def _defined(self, model: type[Schema]) -> Json:
        if model not in self._names:
            name = f"{self._game}.{model.__name__}"
            self._names[model] = name = f"{name}{len(self._names)}" if name in self._names.values() else name
            schema = self.keys_of(model)
            if inspect.getattr_static(model, "expand") is not inspect.getattr_static(Schema, "expand"):
                schema = either(schema, described(_sentences(model.expand.__doc__), parts.SCALAR))
            self._definitions[name] = described(_sentences(model.__doc__), schema)
        return reference(self._names[model])


def outcome_of(game: Game[Any, Any]) -> Json:
    """As answers print it. Its class is the type parameter of the game's scenario."""
    outcome = game.scenario.outcome_class() or game.outcome
    if not is_dataclass(outcome):
        return parts.OBJECT
    hints = get_type_hints(outcome)
    return described(_sentences(outcome.__doc__), record({name: _printed(kind) for name, kind in hints.items()}, hints))


def _printed(kind: Any) -> Json:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Mapping, dict) and inner:
        return parts.OBJECT | {"additionalProperties": _printed(inner[1])}
    return parts.list_of(_printed(inner[0])) if origin in (Sequence, list) and inner else _PRINTED.get(kind, {})


@cache
def _key_docstrings(model: type) -> dict[str, str]:
    """pydantic could collect these, but would read the source each time that a game is imported."""
    found: dict[str, str] = {}
    for base in reversed([each for each in model.__mro__ if issubclass(each, Schema)]):
        try:
            [definition] = ast.parse(textwrap.dedent(inspect.getsource(base))).body
        except (OSError, TypeError, SyntaxError):
            continue
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str() as text)):
                    found[name] = _sentences(text)
    return found


def _sentences(docstring: str | None) -> str:
    return " ".join((docstring or "").split())
