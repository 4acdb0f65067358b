"""Asking the recorded rulings again."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.wording import semicolons
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.answers.reports import Finding
from cardproof.queries.revisions.rulings import rulings_of
from cardproof.queries.revisions.written.formulas import RevisionError
from cardproof.queries.verifying.survey import answer_under, plain
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr
from cardproof.solver.rules.rulesets import RuleSet


def overturned_rulings(game: Game[Any, Any], rules: RuleSet) -> Iterator[Finding]:
    for ruling in rulings_of(game, rules):
        question = {**ruling.question, "game": game.address}
        try:
            answer = answer_under(rules, question)
            wrong = mismatches(ruling.question["expect"], answer.to_dict())
        except QuestionError as error:
            if not ruling.place or isinstance(error, RevisionError):
                raise
            raise QuestionError(
                tr(
                    "{place}: in the ruling {ruling!r}, {error}",
                    place=ruling.place(error.path),
                    ruling=ruling.name,
                    error=error,
                )
            ) from None
        if answer.status is Status.UNKNOWN:
            raise GaveUpError(tr("the ruling {ruling!r} could not be answered", ruling=ruling.name))
        # A gap or a conflict has a finding of its own.
        if answer.status is not Status.UNDECIDED and wrong:
            how = (
                tr("{differences}.", differences=semicolons(wrong))
                if answer.outcome
                else tr("it is {status}. {summary}", status=VERDICTS(answer.status), summary=answer.summary)
            )
            text = tr("The ruling {ruling!r} comes out otherwise: {how}", ruling=ruling.name, how=how)
            yield Finding("ruling", list(ruling.cites), text, plain(question), answer)
