"""Sketches: boards that say what is there and leave out its keys, and the ways to make one larger or smaller."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from cardproof.models.kit.growth import Growth
from cardproof.models.kit.input.errors import Path
from cardproof.models.kit.input.schema import Schema
from cardproof.models.kit.input.values import ANY
from cardproof.models.kit.parts import MAYBE
from cardproof.queries.verifying.boards.fields import Field, fields_of

NAME = "name"
GONE: Any = object()
"""As a new value, it removes the old."""
Parts: TypeAlias = Mapping[Path, Mapping[str, Any]]
_RANGE = re.compile(r"(-?\d+)\.\.(\d+)")


@dataclass(frozen=True)
class Sketch:
    text: str
    """The scenario as JSON, so that a sketch is a value."""
    extras: frozenset[str] = frozenset()
    """The members of listed keys that are unknowns here, beyond the usual ones."""
    cast: frozenset[Path] = frozenset()
    """The parts that a real card plays. They are as they are stated, with no key left unknown."""

    @classmethod
    def of(cls, scenario: Mapping[str, Any], extras: frozenset[str] = frozenset()) -> "Sketch":
        return cls(json.dumps(scenario, sort_keys=True), extras)

    def is_cast(self, path: Path) -> bool:
        return any(path[: len(each)] == each for each in self.cast)

    def scenario(self) -> Any:
        """A copy of its own."""
        return json.loads(self.text)


class Part(NamedTuple):
    path: Path
    fields: Mapping[str, Field]
    entries: dict[str, Any]

    @property
    def holder(self) -> str:
        """The field that holds it."""
        return next((key for key in reversed(self.path) if isinstance(key, str)), "")

    @property
    def place(self) -> int:
        return next((key + 1 for key in reversed(self.path) if isinstance(key, int)), 1)


class Edit(NamedTuple):
    """Gives one field of one part a value or, if that is a list of parts, one more item."""

    path: Path
    field: Field
    value: Any


class Sketcher:
    """`names` and `numbers` are those that the rules in question mention."""

    def __init__(self, root: type[Schema], growth: Growth, names: Sequence[str], numbers: Sequence[int]) -> None:
        self.root, self.growth, self._names, self._numbers = root, growth, names, numbers

    @cached_property
    def start(self) -> Sketch:
        return self.completed(self.growth.start)

    def completed(self, scenario: Mapping[str, Any], extras: frozenset[str] = frozenset()) -> Sketch:
        """With every part that is there whether or not it is stated, and every value that must be."""
        whole = Sketch.of(scenario).scenario()
        for part in self.parts(whole):
            for name, field in part.fields.items():
                if name in part.entries or name in self._given_to(part) or name == MAYBE:
                    continue
                if field.part and not field.is_list and not field.is_optional:
                    part.entries[name] = {}
                elif field.is_required and not field.unknown:
                    first = next(iter(self._values(field, ())), "")
                    part.entries[name] = [] if field.listed else [first] if field.part else first
        return Sketch.of(whole, extras)

    def parts(self, scenario: dict[str, Any]) -> Iterator[Part]:
        """Outer ones first. What is added to one is still walked."""
        return parts_of(self.root, scenario)

    def given_to(self, part: Part) -> dict[str, Any]:
        """What every such part has."""
        return _numbered(self._given_to(part), part.place)  # type: ignore[no-any-return]

    def size(self, sketch: Sketch) -> tuple[int, int]:
        """The items in its lists of parts, and then all else that it states."""
        parts = list(self.parts(sketch.scenario()))
        cards = sum(isinstance(part.path[-1], int) for part in parts[1:])
        return cards, sum(not part.fields[name].part for part in parts for name in part.entries) + bool(sketch.extras)

    def stepped(self, sketch: Sketch, step: Mapping[str, Any]) -> Sketch:
        return self.completed(_merged(sketch.scenario(), step), sketch.extras)

    def edits(self, sketch: Sketch) -> Iterator[Edit]:
        """Every way to change one field, whether or not the game accepts the result."""
        parts = list(self.parts(sketch.scenario()))
        named = list(self._names_in(parts).values())
        for part in parts:
            for name, field in part.fields.items():
                is_there = field.part and not field.is_list and not field.is_optional
                is_barred = name in self.growth.never or f"{part.holder}.{name}" in self.growth.never
                if is_barred or (is_there and name not in self.growth.values):
                    continue
                values = self._values(field, named)
                if name == NAME:
                    values = [*(() if NAME in self._given_to(part) else self.growth.values.get(NAME, ())), *self._names]
                now = part.entries.get(name, self._given_to(part).get(name))
                yield from (Edit(part.path, field, each) for each in values if each != now)

    def edited(self, sketch: Sketch, edit: Edit) -> Sketch:
        scenario = sketch.scenario()
        value, name = edit.value, edit.field.name
        if edit.field.part and edit.field.is_list and not isinstance(value, str):
            items = at_path(scenario, edit.path).get(name)
            value = [*(items if isinstance(items, list) else ()), value]
        return self._changed(sketch, (*edit.path, name), value)

    def cast(self, sketch: Sketch, parts: Parts, keeps: Collection[str], foils: Parts) -> Sketch | None:
        """With these in place of its own parts, but for the keys that it `keeps`. None if it lacks one of them."""
        scenario = sketch.scenario()
        own = {part.path: part for part in self.parts(scenario)}
        if not parts.keys() <= own.keys():
            return None
        for path, keys in parts.items():
            stated = self.given_to(own[path]) | own[path].entries
            own[path].entries.clear()
            own[path].entries.update({key: value for key, value in stated.items() if key in keeps} | {**keys})
        for path in foils.keys() & own.keys():
            own[path].entries.update(foils[path])
        return replace(Sketch.of(scenario, sketch.extras), cast=frozenset(parts))

    def without_members(self, sketch: Sketch) -> Sketch:
        """Without what its cast parts list, such as keywords."""
        scenario = sketch.scenario()
        for part in self.parts(scenario):
            for name in [name for name in part.entries if part.path in sketch.cast and part.fields[name].listed]:
                del part.entries[name]
        return Sketch.of(scenario)

    def larger(self, sketch: Sketch) -> Iterator[Sketch]:
        """With one more of anything that a rule could count."""
        yield from (self.stepped(sketch, step) for step in self.growth.steps)
        items = {(each.path, each.field): each for each in self.edits(sketch) if each.field.part and each.field.is_list}
        yield from (self.edited(sketch, each) for each in items.values() if not isinstance(each.value, str))
        for part in self.parts(sketch.scenario()):
            for name, field in part.fields.items():
                stated = part.entries.get(name, self._given_to(part).get(name, field.unknown))
                if isinstance(stated, str) and (ends := _RANGE.fullmatch(stated)):
                    yield self._changed(sketch, (*part.path, name), f"{ends[1]}..{2 * int(ends[2]) + 1}")

    def smaller(self, sketch: Sketch) -> Iterator[tuple[object, Sketch]]:
        """With one thing less, the largest things first. Each comes with what it lacks."""
        if sketch.extras:
            alone = [frozenset([each]) for each in sorted(sketch.extras)] if len(sketch.extras) > 1 else []
            yield from ((extras, replace(sketch, extras=extras)) for extras in (frozenset[str](), *alone))
        parts = list(self.parts(sketch.scenario()))
        cuts = [(part.path, GONE) for part in reversed(parts[1:]) if isinstance(part.path[-1], int)]
        cuts.sort(key=lambda cut: len(cut[0]))
        for outer in parts[1:]:
            inside = (each for each in parts if each is not outer and each.path[: len(outer.path)] == outer.path)
            cuts += ((outer.path, each.entries) for each in inside if each.fields is outer.fields)
        cuts += (((*part.path, name), GONE) for part in parts for name in part.entries)
        for path, value in cuts:
            if (cut := self._changed(sketch, path, value)) != sketch and len(cut.text) < len(sketch.text):
                yield (path, json.dumps(at_path(sketch.scenario(), path)), str(value)), cut

    def _changed(self, sketch: Sketch, path: Path, value: Any) -> Sketch:
        """Parts are named by their places, so whatever refers to one follows it."""
        scenario = sketch.scenario()
        parts = list(self.parts(scenario))
        before, holder = self._names_in(parts), at_path(scenario, path[:-1])
        if value is GONE:
            del holder[path[-1]]
        else:
            holder[path[-1]] = json.loads(json.dumps(value))
        after = self._names_in(list(self.parts(scenario)))
        renamed = {name: after.get(part, GONE) for part, name in before.items() if after.get(part) != name}
        return self.completed(_renamed(scenario, renamed), sketch.extras)

    def _given_to(self, part: Part) -> Mapping[str, Any]:
        given = self.growth.every.get(part.holder, {})
        needs_a_name = NAME in part.fields and part.fields[NAME].is_required
        return {NAME: f"{part.holder} #", **given} if needs_a_name else given

    def _names_in(self, parts: Sequence[Part]) -> dict[int, str]:
        names = {id(part.entries): part.entries.get(NAME, self._given_to(part).get(NAME)) for part in parts}
        places = {id(part.entries): part.place for part in parts}
        return {part: _numbered(name, places[part]) for part, name in names.items() if name}

    def _values(self, field: Field, named: Sequence[str]) -> list[Any]:
        """All but those that leaving it unknown covers."""
        stated = list(self.growth.values.get(field.name, ()))
        if field.part:
            return [*(stated or [{}]), *field.labels]
        if field.listed:
            return [[]] * field.is_optional
        if field.unknown:
            words = field.stating.key.words if field.stating else {}
            return [*stated, *[ANY] * field.is_optional, *words]
        if stated or field.labels:
            return stated or list(field.labels)
        if field.is_flag:
            return [field.default is not True]
        if field.is_number:
            return sorted({0, 1, 2, 3, *(each + off for each in self._numbers for off in (-1, 0, 1))})
        offered = (each for each in field.offers if not self.growth.is_beyond(each))
        texts = [*offered, *named, *self._names]
        return [[each] if field.is_list and each != ANY else each for each in dict.fromkeys(texts)]


def at_path(scenario: Any, path: Path) -> Any:
    for key in path:
        scenario = scenario[key]
    return scenario


def parts_of(kind: type[Schema], entries: dict[str, Any], path: Path = ()) -> Iterator[Part]:
    fields = fields_of(kind)
    yield Part(path, fields, entries)
    for name, field in fields.items():
        if field.part and name != MAYBE:
            value = entries.get(name)
            if isinstance(value, dict):
                yield from parts_of(field.part, value, (*path, name))
            for place, item in enumerate(value if isinstance(value, list) else ()):
                yield from parts_of(field.part, item, (*path, name, place))


def _merged(old: Any, new: Any) -> Any:
    if isinstance(new, list | tuple):
        items = old if isinstance(old, list) else []
        return [*items, *(_numbered(item, place) for place, item in enumerate(new, len(items) + 1))]
    if not isinstance(new, Mapping):
        return new
    if isinstance(old, list):
        return [*old[:-1], *(_merged(item, new) for item in old[-1:])]
    entries = old if isinstance(old, dict) else {}
    return entries | {name: _merged(entries.get(name), value) for name, value in new.items()}


def _numbered(value: Any, place: int) -> Any:
    if isinstance(value, str):
        return value.replace("#-1", str(place - 1)).replace("#", str(place))
    if isinstance(value, Mapping):
        return {name: _numbered(each, place) for name, each in value.items()}
    return [_numbered(each, place) for each in value] if isinstance(value, list | tuple) else value


def _renamed(value: Any, names: Mapping[str, Any]) -> Any:
    """A list that is left empty goes too."""
    if isinstance(value, dict):
        entries = ((name, each if name == NAME else _renamed(each, names)) for name, each in value.items())
        return {name: each for name, each in entries if each is not GONE}
    if isinstance(value, list) and value:
        return [each for item in value if (each := _renamed(item, names)) is not GONE] or GONE
    return names.get(value, value) if isinstance(value, str) else value
