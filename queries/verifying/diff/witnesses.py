"""From a play on which two rule sets differ to a question that shows it, with its answers before and after."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.answers.reports import Contrast
from cardproof.queries.questions.lookup import keyed_leaves
from cardproof.queries.verifying.scopes import Site
from cardproof.queries.verifying.survey import Survey, answer_under
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.analyses.comparison import Comparison
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.terms.solutions import Solution

MOST_PLAYS = 100


def witnessed(survey: Survey, site: Site, comparison: Comparison, applied: Applied, solution: Solution) -> Contrast:
    edits, question = comparison.changes, survey.question(site, comparison.unknowns, solution)
    plays = comparison.legal_plays(solution)
    shared = [each for each in site.setting.board.decisions if (each.choice, each.index) in comparison.shared]
    for fully in (False, True):
        witness = question | survey.choices(question, plays, shared, fully=fully) | {"ask": "resolve"}
        contrast = asked(edits, applied, witness)
        if Status.DEPENDS not in (contrast.old.status, contrast.new.status) and is_shown(contrast):
            break
    if is_shown(contrast):
        return contrast
    # A question cannot give a choice that never comes up, or one that its form cannot spell. It can list them.
    listed = asked(edits, applied, question | {"ask": {"plays": MOST_PLAYS}})
    return listed if is_shown(listed) else contrast


def asked(edits: Changes, applied: Applied, witness: Mapping[str, Any], cards: CardPaths | None = None) -> Contrast:
    old, new = (answer_under(rules, witness, cards) for rules in (edits.old, edits.new))
    return Contrast([id for id in edits.ids if id in applied], _in_words(old, new), witness, old, new)


def is_shown(contrast: Contrast) -> bool:
    return _gist(contrast.old) != _gist(contrast.new)


def is_enough(edits: Changes, applied: Applied, contrast: Contrast, cards: CardPaths | None) -> bool:
    """These changes alone give the new answer."""
    with suppress(RuleError, QuestionError):  # they make no sense without others
        return applied == edits.all or _gist(answer_under(edits.applied(applied), contrast.witness, cards)) == _gist(
            contrast.new
        )
    return False


def _gist(answer: Answer[Any]) -> object:
    """Without the play that only serves as an example of it."""
    plays = sorted(map(repr, answer.plays)) if answer.complete else None
    outcome = None if answer.status in (Status.POSSIBLE, Status.REFUTED) else answer.outcome
    return answer.status, answer.values, outcome, plays, answer.odds, answer.front_values


def _in_words(old: Answer[Any], new: Answer[Any]) -> str:
    if old.outcome and new.outcome and old.summary == new.summary:
        before, after = (dict(keyed_leaves(each.to_dict()["outcome"])) for each in (old, new))
        moved = (key for key in before if before[key] != after[key])
        return tr(
            "It changes {moved}.",
            moved=listing(
                tr("{name} from {old} to {new}", name=spelt(key[0], key[1:]), old=before[key], new=after[key])
                for key in moved
            ),
        )
    return tr("Before: {old} After: {new}", old=old.summary, new=new.summary)
