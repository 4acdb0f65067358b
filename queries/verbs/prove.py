"""`prove`: does it hold in every way? A proof over no cases is no proof."""

from typing import Any

from cardproof.queries.answer import Answer, Status
from cardproof.queries.inquiry import Inquiry
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool, not_


def answer_prove(inquiry: Inquiry) -> Answer[Any]:
    claim = inquiry.claim()

    def against(play: Play[Any]) -> list[Bool]:
        return [*inquiry.required(play), not_(inquiry.condition(claim, play))]

    grounding = inquiry.ground()
    if counterexample := inquiry.witness(grounding, against):
        return inquiry.showing(counterexample, Status.REFUTED, f"No, {claim} does not always hold.")
    if not inquiry.has_cases(grounding):
        return inquiry.no_cases(grounding)
    scope = "every legal play" + (", for every value of the unknowns" if grounding.play.unknowns else "")
    return inquiry.explained(Status.PROVED, f"Yes, {claim} holds in {scope}{inquiry.where_required()}.", against)
