"""`pareto`: each trade-off between the goals."""

from typing import Any

from cardproof.models.kit.output.wording import listing
from cardproof.queries.answer import Answer, Status, WholePlay
from cardproof.queries.inquiry import Inquiry
from cardproof.queries.verbs.best import out_of_reach, problem_of
from cardproof.queries.verbs.goals import read_goals
from cardproof.solver.analyses.pareto import Point, pareto_front
from cardproof.solver.ground.problem import UnboundedError
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool


def answer_pareto(inquiry: Inquiry) -> Answer[Any]:
    goals = read_goals(inquiry)
    grounding = inquiry.ground()
    try:
        points = pareto_front(problem_of(inquiry, grounding, goals))
    except UnboundedError:
        return inquiry.answer(Status.UNBOUNDED, "There is no end to the trade-offs: a goal can run on without limit.")
    if not points:
        return out_of_reach(inquiry, grounding)

    def shown(point: Point) -> WholePlay[Any]:
        promised = list(zip(goals, point.values, strict=True))

        def wanted(play: Play[Any]) -> list[Bool]:
            reached = (goal.sign * inquiry.number(goal.formula, play) >= value for goal, value in promised)
            return [*inquiry.required(play), *reached]

        play = inquiry.replay(grounding, point.line, wanted)
        values = [goal.sign * value for goal, value in promised]
        return WholePlay(**inquiry.described(play), summary=inquiry.summary_of(play), values=values)

    front = sorted(map(shown, points), key=lambda play: play.values)
    texts = [goal.text for goal in goals]
    summary = f"There are {len(front)} trade-offs between {listing(texts)}."
    if len(front) == 1:
        summary = f"There is nothing to trade: one play is best for {listing(texts)}."
    return inquiry.answer(Status.OPTIMAL, summary, front=front, _goals=texts)
