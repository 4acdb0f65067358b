"""`diff --cards`, for a card that brings scenarios of its own: it counts if some play of one of them differs."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.cards.casting import RealCard, Trial
from cardproof.models.kit.cards.files import card_files, cards_at
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answers.reports import CardChange, Contrast
from cardproof.queries.questions.question import Question, read_question
from cardproof.queries.verifying.diff.plays import Plays
from cardproof.queries.verifying.diff.witnesses import is_shown, witnessed
from cardproof.queries.verifying.impact.cards import Verdict
from cardproof.queries.verifying.impact.features import small_case
from cardproof.queries.verifying.scopes import Site
from cardproof.queries.verifying.survey import with_unknowns
from cardproof.solver.analyses.comparison import LEGALITY, Comparison
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.rules.play import Play
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.logic import any_of


def verdict_by_trials(plays: Plays, card: RealCard, files: CardPaths) -> Verdict:
    is_settled = card.is_read
    shown: list[Contrast] = []
    with cards_at(card_files(files)):
        for trial in card.trials:
            try:
                found = _tried(plays, trial)
            except (QuestionError, GaveUpError):
                found = "unknown"
            if isinstance(found, Contrast):
                shown.append(found)
                if not card.tries_all:
                    break
            is_settled &= found == "unaffected"
    if not shown:
        return "unaffected" if is_settled else "unknown"
    rules = [id for id in plays.edits.ids if any(id in each.rules for each in shown)]
    return CardChange(rules, shown[0].text, shown[0].witness, shown[0].old, shown[0].new, card.name)


def _tried(plays: Plays, trial: Trial) -> Contrast | Literal["unaffected", "unknown"]:
    question = read_question({"game": plays.survey.game.address, **trial.scenario, "rules": plays.edits.new})
    site = Site(question.setting, (0, 0), partial(with_unknowns, trial.scenario))
    if not plays.can_compare(site):
        return "unknown"
    comparison = Comparison(site.setting, plays.edits, partial(_observed, plays, trial), legality=not plays.watched)
    if not comparison.differing:
        return "unknown" if _leaves_something_out(question, comparison) else "unaffected"
    # A play that goes another way says more than one that is no longer allowed.
    in_outcome = any_of(differs for field, differs in comparison.differing.items() if field != LEGALITY)
    for differs in (in_outcome, comparison.differing.get(LEGALITY, False)):
        if (case := small_case(comparison, [differs], {})) is not None and (blamed := comparison.blamed(case)):
            for each in (*([replace(site, describe=trial.settled)] if trial.settled else []), site):
                if is_shown(contrast := witnessed(plays.survey, each, comparison, frozenset().union(*blamed), case)):
                    return contrast
    return "unknown"


def _observed(plays: Plays, trial: Trial, play: Play[Any]) -> dict[Hashable, Value]:
    def is_watched(path: Any) -> bool:
        return not trial.watched or any(path[: len(each)] == each for each in trial.watched)

    return {path: value for path, value in plays.observe(play).items() if is_watched(path)}


def _leaves_something_out(question: Question, comparison: Comparison) -> bool:
    omissions = (*question.omissions, *question.game.bounds(question.setting.board, ()))
    left_out = [*(each.matters for each in question.unread), *(each.matters for each in omissions)]
    branches = (*comparison.old, *comparison.new)
    comes_up = any_of(it.legal & any_of(matters(it.play) for matters in left_out) for it in branches)
    return comes_up is not False and is_possible(comparison.wellformed, comes_up)
