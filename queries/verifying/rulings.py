"""Asking the recorded rulings again."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.answers.reports import Finding
from cardproof.queries.revisions.rulings import rulings_of
from cardproof.queries.revisions.written.formulas import RevisionError
from cardproof.queries.verifying.survey import answer_under, plain
from cardproof.solver.deadline import GaveUpError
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
            raise QuestionError(f"{ruling.place(error.path)}: in the ruling {ruling.name!r}, {error}") from None
        if answer.status is Status.UNKNOWN:
            raise GaveUpError(f"the ruling {ruling.name!r} could not be answered")
        # A gap or a conflict has a finding of its own.
        if answer.status is not Status.UNDECIDED and wrong:
            how = f"{'; '.join(wrong)}." if answer.outcome else f"it is {answer.status}. {answer.summary}"
            text = f"The ruling {ruling.name!r} comes out otherwise: {how}"
            yield Finding("ruling", list(ruling.cites), text, plain(question), answer)
