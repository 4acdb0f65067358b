"""`can`: is there any way, by anyone's choices and any setting of the unknowns?"""

from typing import Any

from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.language import tr
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool


def answer_can(builder: AnswerBuilder) -> Answer[Any]:
    claim = builder.claim()

    def wanted(play: Play[Any]) -> list[Bool]:
        return [*builder.required(play), builder.condition(claim, play)]

    found = builder.sought(wanted)
    if isinstance(found, Play):
        return builder.showing(found, Status.POSSIBLE, tr("Yes, {claim} can hold.", claim=claim))
    return found or builder.explained(
        Status.IMPOSSIBLE,
        tr("No, {claim} can never hold{where_required}.", claim=claim, where_required=builder.where_required()),
        wanted,
    )
