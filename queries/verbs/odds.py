"""`odds`: the exact chance of a claim, which the asker plays to raise and the opponent to lower."""

from typing import Any

from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answer import Answer, Status
from cardproof.queries.inquiry import Inquiry
from cardproof.solver.analyses.odds import odds
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.rules.facts import spelt
from cardproof.solver.terms.core import Term
from cardproof.solver.terms.rewriting import Substitution


def answer_odds(inquiry: Inquiry) -> Answer[Any]:
    claim = inquiry.claim()
    grounding = inquiry.ground()
    play = grounding.play
    required = inquiry.required(play)
    for formula, condition in zip(inquiry.question.require, required, strict=True):
        if isinstance(condition, Term) and condition.turn:
            raise QuestionError(
                "with 'odds', 'require' may only narrow the unknowns, and this hangs on coins or decisions; "
                "make it part of the claim, or give those in 'choices'",
                formula.path,
            )
    holds = inquiry.condition(claim, play)
    if not inquiry.has_cases(grounding):
        return inquiry.no_cases(grounding)
    found = odds(grounding.problem(required, tidy=bool(play.unknowns)), holds)
    if found is None:
        raise GaveUpError("the given choices are legal after only some of the ways in which the coins can fall")
    value_of = Substitution(found.opening)
    unknowns = {spelt(given.name, index): value_of(value) for (given, index), value in play.unknowns.items()}
    percent = f" ({float(100 * found.chance):.3g}%)" if found.chance.denominator > 1 else ""
    picked = ", with the unknowns set for the best" if unknowns else ""
    summary = f"The chance that {claim} holds is {found.chance}{percent}{picked}."
    return inquiry.answer(Status.RESOLVED, summary, odds=found.chance, unknowns=unknowns)
