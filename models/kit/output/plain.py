"""Choices, tables and traces for a game that words none of its own."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from typing import Any

from cardproof.models.kit.input.choices import GivenChoices
from cardproof.models.kit.input.errors import at
from cardproof.models.kit.input.values import read_entries, read_member
from cardproof.models.kit.output.catalogue import Message
from cardproof.models.kit.output.messages import say
from cardproof.models.kit.output.wording import Remark, Table
from cardproof.solver.ground.setting import Pin, pin
from cardproof.solver.rules.course import comes_up
from cardproof.solver.rules.facts import Board, Decision, Index, spelt
from cardproof.solver.rules.flow import visit_in
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.terms.sorts import OneOf


def read_choices(board: Board, rules: RuleSet, value: object) -> GivenChoices:
    """Each decision stands at its `path`, as a mapping of its options. One left out is 0, false or the first label."""
    given = list(_pins(list(board.decisions), value, 0))
    warnings = [
        f"The rules of {rules.name} do not offer {each}, so it is ignored."
        for each, _ in given
        if not rules.offers(each.choice)
    ]
    return GivenChoices([made for each, made in given if rules.offers(each.choice)], warnings)


def write_choices(play: Play[Any]) -> dict[str, Any]:
    choices: dict[str, Any] = {}
    for decision in _taken(play):
        place = choices
        for key in decision.path[:-1]:
            place = place.setdefault(key, {})
        place[decision.path[-1]] = dict(play.choices[decision.choice, decision.index])
    return choices


def tabulate(play: Play[Any]) -> Table:
    rows = ((each.side, each, _picked(play, each)) for each in _taken(play))
    return Table.worded((say("column_side"), say("column_decision"), say("column_choice")), rows)


def narrate(play: Play[Any]) -> list[Remark]:
    """Every decision, and every fact that the outcome needed, step by step."""
    remarks = [
        *(
            Remark(say("decision_taken", decision=str(each), options=_picked(play, each)), each.choice, each.index)
            for each in _taken(play)
        ),
        *(
            Remark(in_its_lap(index, partial(_fact_is, fact.name, value)), fact, index)
            for fact, index, value in play.settled()
        ),
    ]
    return sorted(remarks, key=lambda each: play.rules.steps.place_of(each.subject, each.at))


def _taken(play: Play[Any]) -> list[Decision]:
    offered = (each for each in play.board.decisions if (each.choice, each.index) in play.choices)
    return [each for each in offered if comes_up(play, each.index)]


def in_its_lap(index: Index, line: Callable[[Index], Hashable]) -> Hashable:
    """A line about the index as rules know it, with the lap if its step is in a loop."""
    if not (visit := visit_in(index)):
        return line(index)
    return say("in_lap", lap=visit.lap, line=line(index[:-1])) if visit.lap else line(index[:-1])


def _fact_is(name: str, value: object, index: Index) -> Message:
    return say("fact_is", fact=spelt(name, index), value=str(value).lower())


def _picked(play: Play[Any], decision: Decision) -> Message:
    return _options(play.choices[decision.choice, decision.index])


def _options(values: Mapping[str, Any]) -> Message:
    picked = {option: value for option, value in values.items() if value}
    told = [name if value is True else say("option_at", option=name, value=value) for name, value in picked.items()]
    return say("options", options=told)


def _pins(decisions: list[Decision], value: object, depth: int) -> Iterator[tuple[Decision, Pin]]:
    for key, inner in read_entries(value, dict.fromkeys(each.path[depth] for each in decisions), "decision"):
        first, *_ = here = [each for each in decisions if each.path[depth] == key]
        with at(key):
            yield from _pins(here, inner, depth + 1) if len(first.path) > depth + 1 else [(first, _pin(first, inner))]


def _pin(decision: Decision, value: object) -> Pin:
    sorts = {option: decision.sort_of(option) for option in decision.options}
    options: dict[str, Any] = {option: sort.labels[0] for option, sort in sorts.items() if isinstance(sort, OneOf)}
    for option, item in read_entries(value, sorts, "option"):
        with at(option):
            options[option] = read_member(item, sorts[option])
    says = say("given_decision", decision=str(decision), options=_options(options))
    return pin(says, (decision.choice, decision.index), options, False)
