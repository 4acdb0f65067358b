"""`pareto`: each trade-off between the goals."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from cardproof.models.kit.output.wording import listing
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.verbs.best import out_of_reach, problem_of, signed
from cardproof.queries.answering.verbs.goals import Goal, read_goals
from cardproof.queries.answers.answer import Answer, Status, WholePlay
from cardproof.solver.analyses.pareto import Floors, Point, climbed, pareto_front
from cardproof.solver.ground.grounding import ReplayError
from cardproof.solver.ground.problem import UnboundedError
from cardproof.solver.language import tr
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool, Num
from cardproof.solver.terms.logic import all_of


class _DeclinedError(Exception):
    """The compiled route does not take this board."""


def answer_pareto(builder: AnswerBuilder) -> Answer[Any]:
    goals = read_goals(builder)
    with suppress(_DeclinedError):
        if points := climbed(partial(_climb, builder, goals), len(goals)):
            return _answer(builder, goals, points)
    builder.looked_at = {}
    grounding = builder.ground()
    try:
        solved = pareto_front(problem_of(builder, grounding, goals))
    except UnboundedError:
        return builder.answer(
            Status.UNBOUNDED, tr("There is no end to the trade-offs: a goal can run on without limit.")
        )
    if not solved:
        return out_of_reach(builder, grounding)
    replayed = (
        Point(at, builder.replay(grounding, line, partial(_reached, builder, goals, at))) for at, line in solved
    )
    return _answer(builder, goals, list(replayed))


def _reached(builder: AnswerBuilder, goals: Sequence[Goal], floors: Floors, play: Play[Any]) -> list[Bool]:
    pairs = zip(signed(builder, goals, play), floors, strict=True)
    return [*builder.required(play), *(value >= floor for value, floor in pairs if isinstance(floor, int))]


def _climb(builder: AnswerBuilder, goals: Sequence[Goal], floors: Floors) -> Point[Play[Any]] | None:
    """In compiled steps. The opponent may spoil one goal or another, so each is made sure of in its turn."""

    def next_goal(play: Play[Any]) -> list[Num]:
        return [signed(builder, goals, play)[len(values)]]

    values: tuple[int, ...] = ()
    while True:
        is_sure = partial(_reached, builder, goals, (*values, *floors[len(values) :]))
        if not (line := builder.search_steps(is_sure, next_goal)):
            raise _DeclinedError
        if not line.values[0]:
            return None
        values = (*values, int(line.values[1]))
        if len(values) == len(goals):
            if all_of(_reached(builder, goals, values, line.play)) is not True:
                raise ReplayError("the play does not reach the values that were found for it")
            return Point(values, line.play)


def _answer(builder: AnswerBuilder, goals: Sequence[Goal], points: Sequence[Point[Play[Any]]]) -> Answer[Any]:
    def shown(point: Point[Play[Any]]) -> WholePlay[Any]:
        values = [goal.sign * value for goal, value in zip(goals, point.values, strict=True)]
        return WholePlay(**builder.described(point.line), summary=builder.summary_of(point.line), values=values)

    front = sorted(map(shown, points), key=lambda play: play.values)
    texts = [goal.label for goal in goals]
    summary = tr("There are {count} trade-offs between {texts}.", count=len(front), texts=listing(texts))
    if len(front) == 1:
        summary = tr("There is nothing to trade: one play is best for {texts}.", texts=listing(texts))
    return builder.answer(Status.OPTIMAL, summary, front=front, _goals=texts)
