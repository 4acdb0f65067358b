"""A game file's `steps`, `state` and `choices`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.forms import Form
from cardproof.models.kit.input.values import read_entries, read_one_of, read_whole
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.picks import AnyPick, Pick
from cardproof.models.kit.vocabulary import Export, as_name, choice
from cardproof.queries.revisions.declarations import (
    declarations,
    read_heading,
    read_index,
    read_labels,
    read_sort,
)
from cardproof.queries.revisions.revising import Place
from cardproof.queries.revisions.written.formulas import Formula
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.facts import CHANCE
from cardproof.solver.rules.flow import MAX_LAPS, FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.state import State
from cardproof.solver.rules.steps import RuleError, StepGraph
from cardproof.solver.terms.sorts import COUNT, FLAG, Range, members

END = "end"
STATE_KEYS = ("name", "of", "type", "starts", "means", "note")
CHOICE_KEYS = ("name", "of", "by", "step", "among", "shape", "type", "means", "note")
SHAPES = ("one", "set", "shares", "each")

AnyState = State[Any, *tuple[Any, ...]]


def read_state(value: object, kinds: Mapping[str, Kind], exports: Mapping[str, Export], place: Place) -> list[AnyState]:
    state: dict[str, AnyState] = {}
    for number, entries in declarations(value, STATE_KEYS, "name", "type", "starts"):
        with at(number):
            name, index, means = read_heading(entries, kinds, [*exports, *state])
            with at("type"):
                sort = read_sort(entries["type"])
            with at("starts"):
                starts = Formula.read(entries["starts"], exports, index, place((number, "starts")), sort, name)
        state[name] = State(name, sort, index, means, starts=starts)
    return list(state.values())


def read_steps(value: object, state: Sequence[AnyState], laps: object) -> StepGraph:
    """A list runs straight to the end. A mapping has each step's ways on, and may branch and loop."""
    with at("laps"):
        if (most := None if laps is None else read_whole(laps, 1)) and most > MAX_LAPS:
            raise QuestionError(tr("there may be from 1 to {most} laps", most=MAX_LAPS))
    with at("steps"):
        steps = list(dict.fromkeys([*read_labels([*value] if isinstance(value, Mapping) else value), END]))
        if steps[-1] != END or len(steps) == 1 or len({*map(as_name, steps)}) < len(steps):
            raise QuestionError(
                tr("give each step a name of its own; {end!r} is the one that follows them all", end=END)
            )
        if not isinstance(value, Mapping):
            return StepGraph(pairwise(steps), state=state)
        edges = []
        for step, ways in read_entries(value, steps, translatable("step")):
            with at(step):
                edges += [(step, read_one_of(each, steps, translatable("step"))) for each in read_labels(ways)]
        try:
            return FlowGraph(edges, state=state, laps=most)
        except RuleError as error:
            raise QuestionError(str(error).replace("laps=", "'laps'").replace("a FlowGraph", "a game")) from None


def read_choices(
    value: object, kinds: Mapping[str, Kind], steps: StepGraph, sides: Sequence[str], taken: Collection[str]
) -> list[AnyPick]:
    picks: dict[str, AnyPick] = {}
    for place, entries in declarations(value, CHOICE_KEYS, "name", "by", "step"):
        with at(place):
            name, index, means = read_heading(entries, kinds, [*taken, *picks])
            with at("step"):
                step = read_one_of(entries["step"], [*steps.rank][:-1], translatable("step"))
            with at("by"):
                by = read_one_of(entries["by"], (*sides, CHANCE), translatable("side"))
            picks[name] = Pick(name, index, step, means, _read_form(entries, kinds, by), by=by)
    return list(picks.values())


def _read_form(entries: Mapping[str, Any], kinds: Mapping[str, Kind], by: str) -> Form:
    with at("shape"):
        shape: Any = "shape" in entries and read_one_of(entries["shape"], SHAPES, translatable("shape"))
    with at("type"):
        sort = read_sort(entries["type"]) if "type" in entries else COUNT if shape == "shares" else FLAG
        if by == CHANCE and (members(sort) is None or shape == "one"):
            raise QuestionError(
                tr("chance picks each value alike, so give it a type such as flag, 1..6 or some labels")
            )
    if "among" not in entries:
        if shape:
            raise QuestionError(tr("a shape needs options; add 'among', or remove it"), ("shape",))
        return Form("flag" if sort == FLAG else "value", Kind("option", labels=("value",)), sort)
    with at("among"):
        among = entries["among"]
        (options,) = (
            [Kind("option", labels=read_labels(among))] if isinstance(among, list) else read_index(among, kinds)
        )
    shape = shape or ("set" if sort == FLAG else "each")
    is_a_count = isinstance(sort, Range) and sort.low == 0
    if not {"one": sort == FLAG, "set": sort == FLAG, "shares": is_a_count}.get(shape, True):
        raise QuestionError(
            tr("the shape {shape} cannot hold values that are {sort}; write 'shape: each'", shape=shape, sort=sort),
            ("shape",),
        )
    return Form(shape, options, sort)


def export_of(pick: AnyPick) -> Export:
    """With nothing to choose among there is no decision, and a rule finds no option."""

    def read(play: Play[Any], *index: object) -> Mapping[str, Any]:
        return pick(play, *index) if pick.form.options.members(play.board) else {}

    return choice(pick, read=read)


def rules_of_form(picks: Sequence[AnyPick]) -> Iterator[dict[str, str]]:
    for pick in (each for each in picks if each.form.shape == "one"):
        head = pick.name + (f"[{', '.join(map(str, pick.index))}]" if pick.index else "")
        holds = f"sum({head}[option_] for option_ in {head}) == 1"
        yield {
            "id": f"{pick.name}.one",
            "says": f"Exactly one {pick.name} is picked.",
            "restricts": head,
            "holds": holds,
        }
