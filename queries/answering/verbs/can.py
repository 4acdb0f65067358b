"""`can`: is there any way, by anyone's choices and any setting of the unknowns?"""

from typing import Any

from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool


def answer_can(builder: AnswerBuilder) -> Answer[Any]:
    claim = builder.claim()

    def wanted(play: Play[Any]) -> list[Bool]:
        return [*builder.required(play), builder.condition(claim, play)]

    grounding = builder.ground()
    if witness := builder.witness(grounding, wanted):
        return builder.showing(witness, Status.POSSIBLE, f"Yes, {claim} can hold.")
    if not builder.has_cases(grounding):
        return builder.no_cases(grounding)
    return builder.explained(Status.IMPOSSIBLE, f"No, {claim} can never hold{builder.where_required()}.", wanted)
