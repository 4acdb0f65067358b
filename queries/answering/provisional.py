"""No verdict firmer than the model: which omissions could change an answer, and how the answer says so."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.kit.omissions import Matters, Omission, Unread
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.analyses.coverage import can_be_cut_off
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.course import is_cut_off
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.logic import any_of

MAX_CARDS_NAMED, MAX_OMISSIONS_NAMED = 6, 4

_RESTS_ON_ITS_PLAY = (Status.POSSIBLE, Status.REFUTED)
_HAS_NO_PLAYS_TO_SEARCH = (Status.ILLEGAL, Status.UNDECIDED, Status.UNKNOWN)


def qualified(answer: Answer[Any], builder: AnswerBuilder) -> Answer[Any]:
    """The answer, with whatever was left out that could change it."""
    question, is_witnessed = builder.question, answer.status in _RESTS_ON_ITS_PLAY
    omissions = [each for each in builder.omissions() if not (each.is_bound and is_witnessed)]
    unread = question.unread
    # Once one line has its say, plays are possible that the model lacks, and anything else may come up in those.
    if not _could_come_up([line.matters for line in unread], answer.status, builder):
        unread = ()

    def is_listed(each: Omission) -> bool:
        is_doubtful_anyway = bool(unread) and not each.is_of_the_model
        return is_doubtful_anyway or _could_come_up([each.matters], answer.status, builder)

    omissions = list(filter(is_listed, omissions))
    later = list(builder.game.left_out_later(question.setting.board))
    unread += tuple(each for each in later if isinstance(each, Unread))
    omissions += (each for each in later if isinstance(each, Omission))
    if not unread and not omissions:
        return answer
    caveat = tr("it leaves out {unread}", unread=_named(unread, omissions))
    return replace(
        answer,
        provisional=True,
        unread=list(dict.fromkeys(map(str, unread))),
        summary=tr("This answer is provisional: {caveat}. {summary}", caveat=caveat, summary=answer.summary),
        _caveat=caveat,
    )


def strictly(answer: Answer[Any]) -> Answer[Any]:
    """A provisional answer becomes `unknown`, with no verdict or play left for a script to take as firm."""
    if not answer.provisional:
        return answer
    summary = tr("The answer is unknown: only a provisional one can be given, since {caveat}.", caveat=answer._caveat)
    return Answer(
        status=Status.UNKNOWN,
        summary=answer.summary if answer.status is Status.UNKNOWN else summary,
        name=answer.name,
        game=answer.game,
        rules=answer.rules,
        reading=answer.reading,
        provisional=True,
        unread=answer.unread,
        warnings=answer.warnings,
        _caveat=answer._caveat,
    )


def _could_come_up(conditions: Sequence[Matters], status: Status, builder: AnswerBuilder) -> bool:
    if not conditions:
        return False
    grounding, shown = builder.grounding, builder.shown
    if shown is not None and status in _RESTS_ON_ITS_PLAY:
        return any(matters(shown) is not False for matters in conditions)
    if builder.looked_at:
        return any(builder.looked_at.get(matters, True) for matters in conditions)
    try:
        if conditions == [is_cut_off] and status in (Status.ILLEGAL, Status.UNDECIDED):
            return can_be_cut_off(replace(builder.question.setting, pins=()))
        if grounding is None or status in _HAS_NO_PLAYS_TO_SEARCH:
            return True
        if shown is not None and any(matters(shown) is not False for matters in conditions):
            return True
        comes_up = any_of(matters(grounding.play) for matters in conditions)
        if isinstance(comes_up, bool):
            return comes_up
        if solve(grounding.problem([comes_up], break_ties=False).cooperative()) is not None:
            return True
        return shown is None and solve(grounding.problem(break_ties=False).cooperative()) is None
    except GaveUpError:
        return True


def _named(unread: Sequence[Unread], omissions: Sequence[Omission]) -> str:
    cards = list(dict.fromkeys(line.card for line in unread if line.card))
    if len(cards) > MAX_CARDS_NAMED:
        cards[MAX_CARDS_NAMED - 1 :] = [tr("{count} more cards", count=len(cards) - MAX_CARDS_NAMED + 1)]
    text = [tr("unread text of {cards}", cards=listing(cards)) if cards else tr("unread card text")] if unread else []
    told = list(dict.fromkeys([*text, *(each.what for each in omissions)]))
    if len(told) > MAX_OMISSIONS_NAMED:
        told[MAX_OMISSIONS_NAMED - 1 :] = [tr("{count} more", count=len(told) - MAX_OMISSIONS_NAMED + 1)]
    return tr("; and ").join(map(translated, told))
