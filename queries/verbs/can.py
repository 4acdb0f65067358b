"""`can`: is there any way, by anyone's choices and any setting of the unknowns?"""

from typing import Any

from cardproof.queries.answer import Answer, Status
from cardproof.queries.inquiry import Inquiry
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool


def answer_can(inquiry: Inquiry) -> Answer[Any]:
    claim = inquiry.claim()

    def wanted(play: Play[Any]) -> list[Bool]:
        return [*inquiry.required(play), inquiry.condition(claim, play)]

    grounding = inquiry.ground()
    if witness := inquiry.witness(grounding, wanted):
        return inquiry.showing(witness, Status.POSSIBLE, f"Yes, {claim} can hold.")
    if not inquiry.has_cases(grounding):
        return inquiry.no_cases(grounding)
    return inquiry.explained(Status.IMPOSSIBLE, f"No, {claim} can never hold{inquiry.where_required()}.", wanted)
