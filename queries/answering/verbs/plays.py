"""`plays`: the legal plays up to a limit, as an oracle for game engines."""

import json
from contextlib import closing
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.values import read_whole
from cardproof.models.kit.output.wording import tally
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status, WholePlay
from cardproof.solver.language import tr
from cardproof.solver.search.optimise import every_solution

MAX_PLAYS = 100_000


def answer_plays(builder: AnswerBuilder) -> Answer[Any]:
    with at("ask", "plays"):
        if builder.question.argument is None:
            raise QuestionError(tr("say how many plays to list at most, such as {{plays: 100}}"))
        limit = read_whole(builder.question.argument, 1)
    grounding = builder.ground()
    problem = grounding.problem(
        [*builder.required(grounding.play), builder.game.canonical(grounding.play)], break_ties=False
    )
    # Two solutions that print alike, such as one card named under either of two brackets, are one play.
    plays: dict[str, WholePlay[Any]] = {}
    with closing(every_solution(problem.variables, (*problem.legal, *problem.required))) as solutions:
        for solution in solutions:
            replayed = builder.replay(grounding, solution, builder.required)
            play = WholePlay(**builder.described(replayed), summary=builder.summary_of(replayed))
            plays.setdefault(json.dumps([play.choices, play.unknowns]), play)
            if len(plays) > min(limit, MAX_PLAYS):
                break
    if not plays:
        return builder.no_cases()
    listed = list(plays.values())[: min(limit, MAX_PLAYS)]
    complete = len(listed) == len(plays)
    counted = tally(len(listed), "legal play")
    if not complete:
        summary = tr("There are more than the {counted} listed.", counted=counted)
    else:
        summary = (
            tr("There is {counted}.", counted=counted)
            if len(listed) == 1
            else tr("There are {counted}.", counted=counted)
        )
    return builder.answer(Status.RESOLVED, summary, plays=listed, complete=complete)
