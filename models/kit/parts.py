"""A part of a scenario, such as a card, by way of its keys: onto a board, left unknown, and back as a witness.

A part's `index` says whose keys they are. Its `maybe`, a list or a part of its own, has the members that are unknowns.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypeAlias

from pydantic import Field, create_model

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.schema import Name, Scenario, Schema, list_of_at_most
from cardproof.models.kit.input.values import ANY
from cardproof.models.kit.keys import Key, Stating
from cardproof.models.kit.kinds import kinds_of
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Given, GivenKey, Index
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import FLAG, Flag, OneOf, Range, Sort

Givens: TypeAlias = dict[GivenKey, Plain | Sort]
AnyKey: TypeAlias = Key[Any, *tuple[Any, ...]]

MAYBE = "maybe"
MOST_LISTED = 200
_ANNOTATIONS = {Range: int | Range, Flag: bool | Flag, OneOf: str}


def scenario_class(name: str, game: str, keys: Iterable[AnyKey]) -> type[Scenario[Any]]:
    """For a game that writes no class. As with `namedtuple`, keep it under this name, so that it can be pickled.

    A key with an index goes into a part: one under each of its kind's labels, and a list under each of its `lists`.
    """
    module = sys._getframe(1).f_globals["__name__"]
    own: dict[str, Any] = {}
    by_part: dict[tuple[str, bool], dict[str, Any]] = defaultdict(dict)
    for key in keys:
        for fields in [by_part[each] for each in _holders(key)] or [own]:
            fields[key.name] = (_annotation(key), key.field())
    parts: dict[str, type[Schema]] = {}
    for (holder, is_list), fields in by_part.items():
        if holder in own:
            raise TypeError(f"{name} would have two keys called {holder}; rename one")
        named: dict[str, Any] = (
            {"name": (Name | None, Field(None, description="What expressions call it."))} if is_list else {}
        )
        parts[holder] = part = create_model(holder, __base__=Schema, __module__=module, **named | fields)
        part.__qualname__ = f"{name}._part_{holder}"
        is_required = any(each.is_required() for each in part.model_fields.values())
        listed = Annotated[Sequence[part], list_of_at_most(MOST_LISTED, holder)]  # type: ignore[valid-type]
        own[holder] = (listed, ()) if is_list else (part, ... if is_required else part())
    scenario: type[Scenario[Any]] = create_model(name, __base__=Scenario, __module__=module, **own)
    scenario.GAME = game
    for holder, part in parts.items():
        setattr(scenario, f"_part_{holder}", part)
    return scenario


def keys_of(part: type[Schema]) -> dict[str, AnyKey]:
    """By their spelling in a question."""
    return {name: field.key for name, field in _fields_of(part).values()}


def state(
    givens: Givens, part: Schema, *index: object, spell: Callable[[str], str] = str, only: Collection[str] = ()
) -> None:
    """Adds what the part says, or `only` these keys of it.

    `spell` gives the board's name for a listed member, or refuses it.
    """
    _state(givens, part, index, spell, True, only)
    if isinstance(maybe := getattr(part, MAYBE, None), Schema):
        with at(MAYBE):
            _state(givens, maybe, index, spell, FLAG, only)


def members_listed(givens: Mapping[GivenKey, object], key: Given[Any, *tuple[Any, ...]]) -> dict[Index, list[Any]]:
    """For each owner's index, the members for which a listed key is true or unknown."""
    members = defaultdict(list)
    for given, index in givens:
        if given is key:
            members[index[:-1]].append(index[-1])
    return members


def left_unknown(part: type[Schema], *only: str) -> dict[str, Any]:
    """The part as a scope writes it, with each of its keys unknown, or `only` these."""
    by_name = dict(_fields_of(part).values())
    fields = [(name, by_name[name]) for name in only or by_name]
    lists = [(name, field) for name, field in fields if field.key.listed and field.key.unknown != ANY]
    flat = {name: field.key.unknown for name, field in lists if field.maybe}
    nested = {MAYBE: {name: field.key.unknown for name, field in lists}} if lists else {}
    return {name: field.key.unknown for name, field in fields if not field.key.listed} | (flat or nested)


def written(play: Play[Any], part: type[Schema], *index: object) -> dict[str, Any]:
    """The part's keys as a question would give this play's values, without those that go without saying."""
    entries: dict[str, Any] = {}
    fields = [(name, field) for name, field in _fields_of(part).values() if not field.maybe]
    for name, field in fields:
        key = field.key
        words = [word for word, flag in key.words.items() if flag and flag(play, *index)]
        if key.listed:
            claimed = {member for _, other in fields if other.key is key for member in other.among}
            members = members_listed(play.board.givens, key)[index]
            members = [each for each in members if (each in field.among if field.among else each not in claimed)]
            if held := [*words, *(each for each in members if key(play, *index, each))]:
                entries[name] = held[0] if key.bare and len(held) == 1 else held
        elif key.default is None and not words and (key, index) not in play.board.givens:
            continue
        elif (value := words[0] if words else key(play, *index)) != key.default:
            entries[name] = value
    return entries


def _holders(key: AnyKey) -> list[tuple[str, bool]]:
    """The keys of a scenario whose parts state it, each with whether it has a list of them."""
    owners = kinds_of(key.index[:-1] if key.listed else key.index)
    if not owners:
        return []
    if len(owners) > 1 or not (owners[0].lists or (owners[0].labels and not owners[0].of)):
        raise TypeError(f"{key.name} has no place in a question; index it by one kind that has `labels` or `lists`")
    return [*((each, True) for each in owners[0].lists), *((each, False) for each in owners[0].labels)]


def _annotation(key: AnyKey) -> object:
    if key.listed:
        return list[str]
    annotation: Any = _ANNOTATIONS[type(key.sort)]
    return annotation | str if key.words else annotation


@cache
def _fields_of(part: type[Schema]) -> dict[str, tuple[str, Stating]]:
    """By attribute, each declared field's spelling in a question and its mark. Inherited ones come last."""
    fields = zip(part.model_fields.items(), part.key_names(), strict=True)
    marks = {name: (spelt, it) for (name, field), spelt in fields for it in field.metadata if isinstance(it, Stating)}
    return dict(sorted(marks.items(), key=lambda item: item[0] not in part.__annotations__))


def _state(
    givens: Givens,
    part: Schema,
    index: Index,
    spell: Callable[[str], str],
    is_member: bool | Flag,
    only: Collection[str],
) -> None:
    stated = part.model_fields_set
    for attribute, (name, field) in _fields_of(type(part)).items():
        if attribute not in stated or (only and name not in only):
            continue
        key, value = field.key, getattr(part, attribute)
        if field.maybe:
            _refuse_the_known(part, name, key, value)
        if key.listed:
            for place, text in enumerate(value):
                with at(name, place):
                    member = text if text in key.words else spell(text)
                flag, where = (key.words[text], index) if text in key.words else (key, (*index, member))
                if (flag, where) in givens and not key.repeats:
                    raise QuestionError(tr("{member!r} is given twice; keep one", member=member), (name,))
                if flag:
                    givens[flag, where] = FLAG if field.maybe else is_member
        elif isinstance(value, str) and value in key.words:
            if flag := key.words[value]:
                givens[flag, index] = True
        else:
            is_a_label = isinstance(key.sort, OneOf) and value in key.sort.labels
            givens[key, index] = key.sort if value == ANY and not is_a_label else value


def _refuse_the_known(part: Schema, name: str, key: AnyKey, unknown: Iterable[str]) -> None:
    lists = {
        spelt: getattr(part, attribute) or ()
        for attribute, (spelt, field) in _fields_of(type(part)).items()
        if field.key is key and not field.maybe
    }
    if both := set(unknown) & set().union(*lists.values()):
        member = min(both)
        if len(lists) == 1:
            problem = tr(
                "{member!r} is in both {one!r} and {other!r}; keep one", member=member, one=min(lists), other=name
            )
        else:
            problem = tr("{member!r} is both given and in {other!r}; keep one", member=member, other=name)
        raise QuestionError(problem, (name,))
