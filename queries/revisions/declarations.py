"""The parts of a declaration in a file, and a whole one of a fact. Revisions and games in YAML share them."""

import keyword
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.names import folded, suggestion
from cardproof.models.kit.input.schema import read_filled_keys
from cardproof.models.kit.input.values import (
    plain_text,
    read_amount,
    read_list,
    read_member,
    read_name,
    read_one_of,
    read_text,
)
from cardproof.models.kit.kinds import ANYTHING, Kind
from cardproof.models.kit.vocabulary import Export, as_name, exported
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.facts import Fact, OrAnyStep
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.steps import StepGraph
from cardproof.solver.terms.sorts import COUNT, FLAG, INTEGER, OneOf, Range, Sort

FACT_KEYS = ("name", "of", "type", "means", "step", "default", "combine", "note")
SORTS: Mapping[str, Sort] = {"flag": FLAG, "count": COUNT, "number": INTEGER}
MAX_DECLARED = 200
MAX_INDICES = 4

_RESERVED = ("true", "false", "usual", "any", "all", "sum", "min", "max", "implies")


def declarations(value: object, keys: Collection[str], *required: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each mapping of a list with its place, and without its blank keys."""
    for place, item in enumerate(read_list(value, MAX_DECLARED)):
        with at(place):
            entries = read_filled_keys(item, keys)
            if missing := [key for key in required if key not in entries]:
                raise QuestionError(tr("{missing!r} is missing; add it", missing=missing[0]))
        yield place, entries


def read_identifier(value: object, taken: Collection[str] = ()) -> str:
    """A name that expressions can spell."""
    name = folded(read_name(value)).replace(" ", "_")
    if not name.isidentifier() or keyword.iskeyword(name) or name in _RESERVED:
        raise QuestionError(
            tr("an expression could not use the name {value}; choose another, of letters and _", value=shown(value))
        )
    if name in taken:
        raise QuestionError(tr("there is something called {name} already; choose another name", name=name))
    return name


def read_labels(value: object) -> tuple[str, ...]:
    labels = tuple(map(read_name, read_list(value, MAX_DECLARED, translatable("labels"))))
    if not labels or len({*map(folded, labels)}) < len(labels):
        raise QuestionError(tr("give at least one label, and none twice"))
    return labels


def read_sort(value: object) -> Sort:
    if isinstance(value, list | tuple):
        return OneOf(read_labels(value))
    text = plain_text(read_text(value))
    if re.fullmatch(r"[+-]?[\d,_]+ *\.\..*", text) and isinstance(
        sort := read_amount(text.replace(" ", ""), None), Range
    ):
        return sort
    if folded(text) not in SORTS:
        raise QuestionError(
            tr(
                "there is no type {value}; write flag, count, number, a range such as 1..6, or a list of labels",
                value=shown(value),
            )
        )
    return SORTS[folded(text)]


def read_index(value: object, kinds: Mapping[str, Kind]) -> tuple[Kind, ...]:
    """A list of kinds, or a mapping of each index's name to its kind."""
    pairs = value.items() if isinstance(value, Mapping) else ((each, each) for each in read_list(value))
    index: dict[str, Kind] = {}
    for role, text in pairs:
        if (name := as_name(folded(read_name(text)))) not in kinds:
            raise QuestionError(
                tr("there is no kind {text}; {advice}", text=shown(text), advice=suggestion(name, kinds))
            )
        if (own := read_identifier(role)) in index:
            raise QuestionError(
                tr("two indices are called {own}; name each, as in {{one: {name}, other: {name}}}", own=own, name=name)
            )
        index[own] = kinds[name].called(own)
    if len(index) > MAX_INDICES:
        raise QuestionError(tr("there may be {most} indices, and this has {count}", most=MAX_INDICES, count=len(index)))
    return tuple(index.values())


def read_heading(
    entries: Mapping[str, Any], kinds: Mapping[str, Kind], taken: Collection[str]
) -> tuple[str, tuple[Kind, ...], str]:
    """Its `name`, the kinds that it is `of`, and what it `means`."""
    with at("name"):
        name = read_identifier(entries["name"], taken)
    with at("of"):
        index = read_index(entries.get("of", []), kinds)
    with at("means"):
        return name, index, read_text(entries.get("means", f"Its {name.replace('_', ' ')}."))


def kinds_in(exports: Mapping[str, Export]) -> dict[str, Kind]:
    """Those whose members can be listed, each over all of them."""
    kinds = (kind for each in exports.values() for kind in (*each.kinds, each.members))
    listable = (kind for kind in kinds if kind.of or kind.labels)
    return {ANYTHING.name: ANYTHING} | {as_name(kind.name): replace(kind, only=None) for kind in [*listable][::-1]}


def read_facts(value: object, kinds: Mapping[str, Kind], steps: StepGraph, taken: Collection[str]) -> list[Export]:
    facts: list[Export] = []
    for place, entries in declarations(value, FACT_KEYS, "name", "type"):
        with at(place):
            facts.append(_read_fact(entries, kinds, steps, [*taken, *(each.name for each in facts)]))
    return facts


def _read_fact(entries: Mapping[str, Any], kinds: Mapping[str, Kind], steps: StepGraph, taken: Sequence[str]) -> Export:
    name, index, means = read_heading(entries, kinds, taken)
    with at("type"):
        sort = read_sort(entries["type"])
    with at("default"):
        default = read_member(entries["default"], sort) if "default" in entries else None
    with at("combine"):
        if "combine" in entries and sort != FLAG:
            raise QuestionError(tr("only a flag takes 'combine', since the parts of a number are summed; remove it"))
        combine: Any = "combine" in entries and read_one_of(entries["combine"], ("any", "all"), tr("such way as"))
    marks: dict[str, Any] = {"default": default, "combine": combine or None}
    if "step" in entries:
        with at("step"):
            step = read_one_of(entries["step"], steps.rank, translatable("step"))
        return exported([Fact(name, sort, index, step, means, **marks)])[name]
    if isinstance(steps, FlowGraph):
        return exported([Fact(name, sort, index, steps.during(), means, floats=True, **marks)])[name]
    # The step of whoever reads it is a last index, which a file never sees.
    fact: Fact[Any, *tuple[Any, ...]] = Fact(
        name, sort, (*index, "step"), OrAnyStep({each: each for each in steps.rank}), means, floats=True, **marks
    )

    def read(play: Play[Any], *own: object) -> Any:
        return fact(play, *own, play.step or [*steps.rank][-1])

    export = exported([fact])[name]
    return replace(export, index=export.index[:-1], kinds=index, read=read)
