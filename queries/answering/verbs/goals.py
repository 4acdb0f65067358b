"""Reading the goals of `best` and `pareto`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardproof.models.kit.input.errors import Path, QuestionError, at, shown
from cardproof.models.kit.input.names import nearest
from cardproof.models.kit.input.values import read_list, read_text
from cardproof.models.kit.output.wording import commas
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.questions.question import Formula
from cardproof.solver.ground.grounding import ReplayError
from cardproof.solver.language import tr
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import bounds
from cardproof.solver.terms.expressions import as_typed_plainly

MAX_GOALS = 100
MAX_LABEL_LENGTH = 60

_GOAL = re.compile(r"(max|min)(?:imi[sz]e)?\b(.+)", re.DOTALL)


@dataclass(frozen=True)
class Goal:
    text: str
    sign: int
    formula: Formula

    @property
    def label(self) -> str:
        """For a heading. A game's own goal goes by a name if its formula is long."""
        is_a_balance = not self.formula.path and len(self.text) > MAX_LABEL_LENGTH
        return f"{'max' if self.sign > 0 else 'min'} balance" if is_a_balance else self.text


def read_goals(builder: AnswerBuilder) -> list[Goal]:
    question = builder.question
    if question.argument is None:
        defaults = question.game.goals_of(question.setting.board, question.setting.asker)
        return [read_goal(text, ()) for text in defaults]
    written = read_list(question.argument)
    path = ("ask", question.verb)
    if not 0 < len(written) <= MAX_GOALS:
        raise QuestionError(
            tr(
                "give from 1 to {most} goals, or a bare {verb!r} for the game's own", most=MAX_GOALS, verb=question.verb
            ),
            path,
        )
    return [read_goal(text, (*path, place)) for place, text in enumerate(written)]


def read_goal(value: object, path: Path) -> Goal:
    with at(*path):
        text = as_typed_plainly(read_text(value))
        if not (goal := _GOAL.fullmatch(text)):
            first, _, rest = text.partition(" ")
            meant = f"{nearest(first, ('max', 'min'), 0.3)} {rest}" if first[:1] == "m" and rest else f"max {text}"
            raise QuestionError(
                tr(
                    "a goal starts with max or min, and {value} does not; try {meant}",
                    value=shown(value),
                    meant=shown(meant),
                )
            )
    return Goal(text, 1 if goal[1] == "max" else -1, Formula.read(goal[2], *path))


def values_in(builder: AnswerBuilder, goals: Sequence[Goal], play: Play[Any]) -> list[int]:
    return [int(bounds(builder.number(goal.formula, play))[0]) for goal in goals]


def values_reached(
    builder: AnswerBuilder, goals: Sequence[Goal], play: Play[Any], found: Sequence[object]
) -> list[int]:
    """Those of a replayed play, which must be what the search found for the numbers that it raised."""
    values = values_in(builder, goals, play)
    if [goal.sign * value for goal, value in zip(goals, values, strict=True)] != list(found[: len(goals)]):
        raise ReplayError("the play does not reach the values that were found for it")
    return values


def worded(goals: Sequence[Goal], values: Sequence[object]) -> str:
    return commas(
        tr("{label} is {value}", label=goal.label, value=value) for goal, value in zip(goals, values, strict=False)
    )
