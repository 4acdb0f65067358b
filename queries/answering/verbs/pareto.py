"""`pareto`: each trade-off between the goals."""

from typing import Any

from cardproof.models.kit.output.wording import listing
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.verbs.best import out_of_reach, problem_of
from cardproof.queries.answering.verbs.goals import read_goals
from cardproof.queries.answers.answer import Answer, Status, WholePlay
from cardproof.solver.analyses.pareto import Point, pareto_front
from cardproof.solver.ground.problem import UnboundedError
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool


def answer_pareto(builder: AnswerBuilder) -> Answer[Any]:
    goals = read_goals(builder)
    grounding = builder.ground()
    try:
        points = pareto_front(problem_of(builder, grounding, goals))
    except UnboundedError:
        return builder.answer(Status.UNBOUNDED, "There is no end to the trade-offs: a goal can run on without limit.")
    if not points:
        return out_of_reach(builder, grounding)

    def shown(point: Point) -> WholePlay[Any]:
        promised = list(zip(goals, point.values, strict=True))

        def wanted(play: Play[Any]) -> list[Bool]:
            reached = (goal.sign * builder.number(goal.formula, play) >= value for goal, value in promised)
            return [*builder.required(play), *reached]

        play = builder.replay(grounding, point.line, wanted)
        values = [goal.sign * value for goal, value in promised]
        return WholePlay(**builder.described(play), summary=builder.summary_of(play), values=values)

    front = sorted(map(shown, points), key=lambda play: play.values)
    texts = [goal.text for goal in goals]
    summary = f"There are {len(front)} trade-offs between {listing(texts)}."
    if len(front) == 1:
        summary = f"There is nothing to trade: one play is best for {listing(texts)}."
    return builder.answer(Status.OPTIMAL, summary, front=front, _goals=texts)
