"""Tables and traces for a game that words none of its own."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from cardproof.models.kit.output.catalogue import Message
from cardproof.models.kit.output.messages import say
from cardproof.models.kit.output.wording import Remark, Table
from cardproof.solver.rules.course import comes_up
from cardproof.solver.rules.facts import Decision, Index, spelt
from cardproof.solver.rules.flow import visit_in
from cardproof.solver.rules.play import Play


def tabulate(play: Play[Any]) -> Table:
    rows = ((each.side, each, _picked(play, each)) for each in taken(play))
    return Table.worded((say("column_side"), say("column_decision"), say("column_choice")), rows)


def narrate(play: Play[Any]) -> list[Remark]:
    """Every decision, and every fact that the outcome needed, step by step."""
    remarks = [
        *(
            Remark(say("decision_taken", decision=str(each), options=_picked(play, each)), each.choice, each.index)
            for each in taken(play)
        ),
        *(
            Remark(in_its_lap(index, partial(_fact_is, fact.name, value)), fact, index)
            for fact, index, value in play.settled()
        ),
    ]
    return sorted(remarks, key=lambda each: play.rules.steps.place_of(each.subject, each.at))


def taken(play: Play[Any]) -> list[Decision]:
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
    return options_told(play.choices[decision.choice, decision.index])


def options_told(values: Mapping[str, Any]) -> Message:
    picked = {option: value for option, value in values.items() if value}
    told = [name if value is True else say("option_at", option=name, value=value) for name, value in picked.items()]
    return say("options", options=told)
