"""`odds`: the exact chance of a claim, which the asker plays to raise and the opponent to lower."""

from typing import Any

from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.analyses.odds import odds
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.rules.facts import spelt
from cardproof.solver.terms.core import Term
from cardproof.solver.terms.rewriting import Substitution


def answer_odds(builder: AnswerBuilder) -> Answer[Any]:
    claim = builder.claim()
    grounding = builder.ground()
    play = grounding.play
    required = builder.required(play)
    for formula, condition in zip(builder.question.require, required, strict=True):
        if isinstance(condition, Term) and condition.level:
            raise QuestionError(
                "with 'odds', 'require' may only narrow the unknowns, and this hangs on coins or decisions; "
                "make it part of the claim, or give those in 'choices'",
                formula.path,
            )
    holds = builder.condition(claim, play)
    if not builder.has_cases(grounding):
        return builder.no_cases()
    found = odds(grounding.problem(required, break_ties=bool(play.unknowns)), holds)
    if found is None:
        raise GaveUpError("the given choices are legal after only some of the ways in which the coins can fall")
    value_of = Substitution(found.opening)
    unknowns = {spelt(given.name, index): value_of(value) for (given, index), value in play.unknowns.items()}
    percent = f" ({float(100 * found.chance):.3g}%)" if found.chance.denominator > 1 else ""
    picked = ", with the unknowns set for the best" if unknowns else ""
    summary = f"The chance that {claim} holds is {found.chance}{percent}{picked}."
    return builder.answer(Status.RESOLVED, summary, odds=found.chance, unknowns=unknowns)
