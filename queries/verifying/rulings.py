"""Asking a game's recorded official rulings again."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.answers.reports import Finding
from cardproof.queries.reading.documents import read_document
from cardproof.queries.verifying.survey import answer_under, plain
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError


def origin_of(game: Game[Any, Any], rules: RuleSet) -> RuleSet:
    """The game's own set that these rules are, or that they revise."""
    while rules not in game.rule_sets and rules.base:
        rules = rules.base
    return rules


def overturned_rulings(game: Game[Any, Any], rules: RuleSet) -> Iterator[Finding]:
    """A revision is held to the rulings of the game's own set that it revises."""
    origin = origin_of(game, rules)
    for item in read_document(game.rulings.read_text("utf-8").splitlines(), 1) if game.rulings else ():
        if item.problem:
            raise RuleError(f"the rulings of {game.name}, line {item.line}: {item.problem}")
        question = dict(item.value)
        under, cites = question.pop("under"), question.pop("cites")
        if origin.name in under:
            answer = answer_under(rules, question)
            if answer.status is Status.UNKNOWN:
                raise GaveUpError(f"the ruling {answer.name!r} could not be answered")
            # A gap or a conflict has a finding of its own.
            if answer.status is not Status.UNDECIDED and (wrong := mismatches(question["expect"], answer.to_dict())):
                how = f"{'; '.join(wrong)}." if answer.outcome else f"it is {answer.status}. {answer.summary}"
                text = f"The ruling {answer.name!r} comes out otherwise: {how}"
                yield Finding("ruling", list(cites), text, plain(question), answer)
