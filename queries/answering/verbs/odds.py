"""`odds`: the exact chance of a claim, which the asker plays to raise and the opponent to lower."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.questions.question import Formula
from cardproof.solver.analyses.odds import odds
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr, translatable, translated
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.play import Play
from cardproof.solver.search.preconditions import is_layered
from cardproof.solver.terms.core import Bool, Term, all_of
from cardproof.solver.terms.rewriting import Substitution

_ONLY_SOME_FALLS = translatable("the given choices are legal after only some of the ways in which the coins can fall")


def answer_odds(builder: AnswerBuilder) -> Answer[Any]:
    claim = builder.claim()
    return _in_compiled_steps(builder, claim) or _by_z3(builder, claim)


def _in_compiled_steps(builder: AnswerBuilder, claim: Formula) -> Answer[Any] | None:
    required: list[Bool] = []

    def holds(play: Play[Any]) -> Bool:
        required[:] = builder.required(play)
        if is_layered(builder.question.setting):
            _check_required(builder, [isinstance(each, Term) for each in required])
        return builder.condition(claim, play)

    chance = builder.stepwise.odds(holds)
    if (chance is None and not builder.stepwise.has_no_play) or isinstance(is_kept := all_of(required), Term):
        return None
    if (has_a_play := chance is not None or builder.stepwise.has_a_play()) is None:
        return None
    builder.note_what_was_looked_at()
    if not (is_kept and has_a_play):
        return builder.no_cases()
    if chance is None:
        raise GaveUpError(translated(_ONLY_SOME_FALLS))
    builder.rest_on_all_steps()
    return _answer(builder, claim, chance, {})


def _by_z3(builder: AnswerBuilder, claim: Formula) -> Answer[Any]:
    grounding = builder.ground()
    play = grounding.play
    required = builder.required(play)
    _check_required(builder, [isinstance(each, Term) and each.level > 0 for each in required])
    holds = builder.condition(claim, play)
    if not builder.has_cases(grounding):
        return builder.no_cases()
    found = odds(grounding.problem(required, break_ties=bool(play.unknowns)), holds)
    if found is None:
        raise GaveUpError(translated(_ONLY_SOME_FALLS))
    value_of = Substitution(found.opening)
    unknowns = {spelt(given.name, index): value_of(value) for (given, index), value in play.unknowns.items()}
    return _answer(builder, claim, found.chance, unknowns)


def _check_required(builder: AnswerBuilder, hang_on_play: Sequence[bool]) -> None:
    for formula, hangs_on_play in zip(builder.question.require, hang_on_play, strict=True):
        if hangs_on_play:
            raise QuestionError(
                tr(
                    "with 'odds', 'require' may only narrow the unknowns, and this hangs on coins or decisions; "
                    "make it part of the claim, or give those in 'choices'"
                ),
                formula.path,
            )


def _answer(builder: AnswerBuilder, claim: Formula, chance: Fraction, unknowns: dict[str, Any]) -> Answer[Any]:
    percent = f" ({float(100 * chance):.3g}%)" if chance.denominator > 1 else ""
    picked = tr(", with the unknowns set for the best") if unknowns else ""
    summary = tr(
        "The chance that {claim} holds is {chance}{percent}{picked}.",
        claim=claim,
        chance=chance,
        percent=percent,
        picked=picked,
    )
    return builder.answer(Status.RESOLVED, summary, odds=chance, unknowns=unknowns)
