"""`prove`: does it hold in every way? A proof over no cases is no proof."""

from typing import Any

from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.language import tr
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool, not_


def answer_prove(builder: AnswerBuilder) -> Answer[Any]:
    claim = builder.claim()

    def against(play: Play[Any]) -> list[Bool]:
        return [*builder.required(play), not_(builder.condition(claim, play))]

    found = builder.sought(against)
    if isinstance(found, Play):
        return builder.showing(found, Status.REFUTED, tr("No, {claim} does not always hold.", claim=claim))
    setting = builder.question.setting
    has_unknowns = Play(setting.rules, setting.board, unknowns=setting.unknowns).unknowns
    scope = tr("every legal play, for every value of the unknowns") if has_unknowns else tr("every legal play")
    return found or builder.explained(
        Status.PROVED,
        tr(
            "Yes, {claim} holds in {scope}{where_required}.",
            claim=claim,
            scope=scope,
            where_required=builder.where_required(),
        ),
        against,
    )
