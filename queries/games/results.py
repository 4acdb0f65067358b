"""A game file's `outcome`, `goals` and `laws`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.kit.fields import Field
from cardproof.models.kit.game import Invariant
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.names import suggestion
from cardproof.models.kit.input.values import read_entries, read_list, read_text
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.revisions.declarations import MAX_DECLARED, declarations, read_identifier, read_index
from cardproof.queries.revisions.revising import Place
from cardproof.queries.revisions.written.formulas import Formula
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.facts import spelt
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.expressions import Expression
from cardproof.solver.terms.sorts import FLAG, INTEGER

FIELD_KEYS = ("name", "of", "value", "note")
LAW_KEYS = ("says", "holds", "note")


def read_outcome(
    value: object, kinds: Mapping[str, Kind], exports: Mapping[str, Export], place: Place
) -> list[Field[Any]]:
    """A name alone stands for the fact or the state of that name."""
    items = [each if isinstance(each, Mapping) else {"name": each} for each in read_list(value, MAX_DECLARED)]
    fields: dict[str, Field[Any]] = {}
    for number, entries in declarations(items, FIELD_KEYS, "name"):
        with at(number):
            with at("name"):
                name = read_identifier(entries["name"], fields)
            if "value" in entries:
                if name in exports:
                    raise QuestionError(
                        tr("there is something called {name} already; rename this, or list it by name", name=name)
                    )
                with at("of"):
                    index = read_index(entries.get("of", []), kinds)
                with at("value"):
                    formula = Formula.read(entries["value"], exports, index, place((number, "value")))
                fields[name] = Field.over(name, formula, *index, sort=formula.sort)
                continue
            values = [each.name for each in exports.values() if each.role in ("fact", "given")]
            if name not in values:
                raise QuestionError(
                    tr(
                        "there is no fact {name}; give this a 'value', or else {advice}",
                        name=name,
                        advice=suggestion(name, values),
                    )
                )
            fields[name] = Field.over(name, exports[name].read, *exports[name].kinds, sort=exports[name].sort)
    if not fields:
        raise QuestionError(tr("list at least one fact, or a {{name, value}}"))
    return list(fields.values())


def read_goals(value: object, sides: Sequence[str], fields: Mapping[str, Field[Any]]) -> dict[str, list[str]]:
    """A side that has none wants the opposite of what the other does."""
    goals: dict[str, list[str]] = {}
    for side, items in read_entries(value, sides, translatable("side")):
        goals[side] = []
        for place, item in enumerate(read_list(items, MAX_DECLARED)):
            with at(side, place):
                goals[side].append(_read_goal(item, fields))
    opposite = [{"max": "min", "min": "max"}[each[:3]] + each[3:] for own in goals.values() for each in own]
    return {side: goals.get(side, opposite) for side in sides}


def _read_goal(value: object, fields: Mapping[str, Field[Any]]) -> str:
    if not (found := re.fullmatch(r"(max|min)\s+(.+)", read_text(value), re.IGNORECASE | re.DOTALL)):
        raise QuestionError(tr("a goal is max or min and then an expression, and {value} is not", value=shown(value)))

    def any_value(name: str, keys: Sequence[str]) -> Value:
        if name not in fields:
            raise QuestionError(
                tr(
                    "a goal is about the outcome, which has no {name!r}; {advice}",
                    name=name,
                    advice=suggestion(name, fields),
                )
            )
        if len(keys) != len(own := fields[name].keys):
            raise QuestionError(
                tr(
                    "{name} has the wrong number of keys; write {advice}",
                    name=name,
                    advice=spelt(name, [it.what for it in own]),
                )
            )
        return (fields[name].sort or INTEGER).fresh(0)[0]

    Expression.parse(found[2]).number(any_value)
    return f"{found[1].lower()} {found[2]}"


def read_laws(value: object, exports: Mapping[str, Export], place: Place) -> Iterator[Invariant[Any]]:
    for number, entries in declarations(value, LAW_KEYS, "says", "holds"):
        with at(number, "says"):
            says = read_text(entries["says"])
        with at(number, "holds"):
            holds = Formula.read(entries["holds"], exports, (), place((number, "holds")), FLAG, "'holds'")
        yield Invariant(says, holds)
