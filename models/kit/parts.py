"""A part of a scenario, such as a card, by way of its keys: onto a board, left unknown, and back as a witness.

A part's `index` says whose keys they are. Its `maybe`, if that is a part too, lists members that are unknowns.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeAlias

from pydantic import create_model

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.schema import Scenario, Schema
from cardproof.models.kit.input.values import ANY
from cardproof.models.kit.keys import Key
from cardproof.solver.rules.facts import Given, GivenKey, Index
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import FLAG, Flag, OneOf, Range, Sort

Givens: TypeAlias = dict[GivenKey, Plain | Sort]
AnyKey: TypeAlias = Key[Any, *tuple[Any, ...]]

MAYBE = "maybe"
_ANNOTATIONS = {Range: int | Range, Flag: bool | Flag, OneOf: str}


def scenario_class(name: str, game: str, keys: Iterable[AnyKey]) -> type[Scenario[Any]]:
    """For a game that writes no class. As with `namedtuple`, keep it under this name, so that it can be pickled."""
    fields: dict[str, Any] = {key.name: (_annotation(key), key.field()) for key in keys}
    module = sys._getframe(1).f_globals["__name__"]
    scenario: type[Scenario[Any]] = create_model(name, __base__=Scenario, __module__=module, **fields)
    scenario.GAME = game
    return scenario


def state(givens: Givens, part: Schema, *index: object, spell: Callable[[str], str] = str) -> None:
    """Adds what the part says. `spell` gives the board's name for a listed member, or refuses it."""
    _state(givens, part, index, spell, True)
    if isinstance(maybe := getattr(part, MAYBE, None), Schema):
        with at(MAYBE):
            _state(givens, maybe, index, spell, FLAG)


def members_listed(givens: Mapping[GivenKey, object], key: Given[Any, *tuple[Any, ...]]) -> dict[Index, list[Any]]:
    """For each owner's index, the members for which a listed key is true or unknown."""
    members = defaultdict(list)
    for given, index in givens:
        if given is key:
            members[index[:-1]].append(index[-1])
    return members


def left_unknown(part: type[Schema]) -> dict[str, Any]:
    """The part as a scope writes it, with each of its keys unknown."""
    keys = _keys_of(part).values()
    maybe = {written: key.unknown for written, key in keys if key.listed and key.unknown != ANY}
    return {written: key.unknown for written, key in keys if not key.listed} | ({MAYBE: maybe} if maybe else {})


def written(play: Play[Any], part: type[Schema], *index: object) -> dict[str, Any]:
    """The part's keys as a question would give this play's values, without those that go without saying."""
    entries: dict[str, Any] = {}
    for name, key in _keys_of(part).values():
        words = [word for word, flag in key.words.items() if flag(play, *index)]
        if key.listed:
            members = members_listed(play.board.givens, key)[index]
            if held := [*words, *(each for each in members if key(play, *index, each))]:
                entries[name] = held[0] if key.bare and len(held) == 1 else held
        elif (value := words[0] if words else key(play, *index)) != key.default:
            entries[name] = value
    return entries


def _annotation(key: AnyKey) -> object:
    if key.listed:
        return list[str]
    annotation: Any = _ANNOTATIONS[type(key.sort)]
    return annotation | str if key.words else annotation


@cache
def _keys_of(part: type[Schema]) -> dict[str, tuple[str, AnyKey]]:
    """By attribute, each declared field's spelling in a question and its key. Inherited ones come last."""
    fields = zip(part.model_fields.items(), part.key_names(), strict=True)
    keys = {name: (spelt, mark) for (name, field), spelt in fields for mark in field.metadata if isinstance(mark, Key)}
    return dict(sorted(keys.items(), key=lambda item: item[0] not in part.__annotations__))


def _state(givens: Givens, part: Schema, index: Index, spell: Callable[[str], str], is_member: bool | Flag) -> None:
    stated = part.model_fields_set
    for attribute, (name, key) in _keys_of(type(part)).items():
        if attribute not in stated:
            continue
        value = getattr(part, attribute)
        if key.listed:
            for place, text in enumerate(value):
                with at(name, place):
                    member = text if text in key.words else spell(text)
                entry = (key.words[text], index) if text in key.words else (key, (*index, member))
                if entry in givens:
                    raise QuestionError(f"{member!r} is given twice; keep one", (name,))
                givens[entry] = is_member
        elif isinstance(value, str) and value in key.words:
            givens[key.words[value], index] = True
        else:
            is_a_label = isinstance(key.sort, OneOf) and value in key.sort.labels
            givens[key, index] = key.sort if value == ANY and not is_a_label else value
