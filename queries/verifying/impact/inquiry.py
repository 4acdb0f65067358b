"""Going through an editor's cards and rulings once the changes are known, here or in workers."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Self

from cardproof.models.kit.cards import CardPaths, card_files
from cardproof.models.kit.cards.casting import RealCard
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import coining
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.values import read_list
from cardproof.queries.answers.reports import CardChange, DiffReport, Progress, RulingChange
from cardproof.queries.batches.workers import WorkerLostError, Workers
from cardproof.queries.games.finding import game_named
from cardproof.queries.reading.files import Entry
from cardproof.queries.revisions.additions import keywords_of
from cardproof.queries.revisions.loading import Rules, rules_named
from cardproof.queries.verifying.boards.sketches import Sketch
from cardproof.queries.verifying.diff.plays import Plays
from cardproof.queries.verifying.diff.search import Search
from cardproof.queries.verifying.impact.cards import CardTrial, Verdict
from cardproof.queries.verifying.impact.questions import Unanswered, ruling_change
from cardproof.queries.verifying.impact.trials import verdict_by_trials
from cardproof.queries.verifying.scopes import DerivedScope
from cardproof.queries.verifying.survey import Survey
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.deadline import time_limit
from cardproof.solver.language import tr
from cardproof.solver.rules.rulesets import extension_of

Result = Verdict | RulingChange | Unanswered | None


@dataclass(frozen=True)
class Inquiry:
    """All that a worker needs, as plain data. `found` has each change, with the board of its witness."""

    game: str
    ends: tuple[Rules, Rules]
    watched: tuple[str, ...]
    found: tuple[tuple[Applied, Sketch | None], ...]
    cards: tuple[Any, ...] | None
    seconds: float

    @classmethod
    def after(
        cls, search: Search, game: str, ends: tuple[Rules, Rules], cards: CardPaths | None, seconds: float
    ) -> Self:
        cases, watched = (search.cases, search.watched) if isinstance(search, Plays) else ({}, ())
        plain = {each: site for each, (site, _) in cases.items() if not extension_of(site.setting.board)}
        found = tuple((each, plain[each].sketch if each in plain else None) for each in search.found)
        return cls(game, ends, tuple(watched), found, None if cards is None else tuple(read_list(cards)), seconds)


class _Examiner:
    def __init__(self, inquiry: Inquiry, search: Search) -> None:
        self._inquiry, self._search = inquiry, search
        self._unchanged: dict[Hashable, Verdict] = {}

    def examine(self, item: RealCard | Entry) -> Result:
        inquiry, edits = self._inquiry, self._search.edits
        with coining(keywords_of(edits.old, edits.new)), time_limit(inquiry.seconds):
            if isinstance(item, RealCard) and not item.castings:
                return self._by_trials(item)
            if isinstance(item, RealCard):
                return self._trial.verdict(item)
            found = [applied for applied, _ in inquiry.found]
            return ruling_change(self._search.survey.game, edits, found, item, inquiry.cards)

    def _by_trials(self, card: RealCard) -> Verdict:
        assert isinstance(self._search, Plays)
        verdict = self._unchanged.get(card.likeness) or verdict_by_trials(self._search, card, self._inquiry.cards or ())
        if card.likeness is not None and not isinstance(verdict, CardChange):
            self._unchanged[card.likeness] = verdict
        return verdict

    @cached_property
    def _trial(self) -> CardTrial:
        plays, inquiry = self._search, self._inquiry
        assert isinstance(plays, Plays)
        scope = plays.survey.scope
        assert isinstance(scope, DerivedScope)
        seen_at = {applied: scope.site_of(sketch) if sketch else None for applied, sketch in inquiry.found}
        return CardTrial(plays, scope, seen_at, inquiry.cards or ())


def check_cards(game: Game[Any, Any], cards: CardPaths, best: str | None) -> None:
    """Before the comparison, which may take a while."""
    card_files(cards)
    if not game.real_cards or game.scope:
        raise QuestionError(tr("{game} cannot list its real cards; leave out the cards", game=game.name))
    if best is not None:
        raise QuestionError(tr("give 'best' or 'cards', not both: cards are compared by their plays"))


def with_impact(
    report: DiffReport,
    inquiry: Inquiry,
    search: Search,
    rulings: Sequence[Entry] | None,
    jobs: int | None,
    progress: Progress,
) -> DiffReport:
    game = search.survey.game
    cards = None
    if inquiry.cards is not None and game.real_cards:
        progress(tr("reading the cards"))
        if not (cards := list(game.real_cards(card_files(inquiry.cards)))):
            raise QuestionError(tr("the card files hold no cards of {game}", game=game.name))
    results = []
    for result in _results(inquiry, search, [*(rulings or ()), *(cards or ())], jobs):
        results.append(result)
        progress(
            tr(
                "{done} of {total} rulings and cards",
                done=len(results),
                total=len(rulings or ()) + len(cards or ()),
            )
        )
    if rulings is not None:
        report = _with_rulings(report, results[: len(rulings)])
    if cards is not None:
        # A change that the comparison missed, or saw only on a board of the editor's, may touch any card.
        is_whole = not report.incomplete and all(sketch for _, sketch in inquiry.found) and not search.shortfalls()
        report = _with_cards(report, cards, results[len(rulings or ()) :], is_whole)
    return replace(report, status="different") if report.rulings or report.cards else report


def _results(inquiry: Inquiry, search: Search, items: Sequence[RealCard | Entry], jobs: int | None) -> Iterator[Result]:
    if not jobs or jobs == 1 or not items:
        yield from map(_Examiner(inquiry, search).examine, items)
        return
    with Workers(jobs) as workers:
        for item, future in [(each, workers.submit(_examine_afar, inquiry, each)) for each in items]:
            try:
                yield future.result()
            except WorkerLostError as error:
                yield (
                    "unknown"
                    if isinstance(item, RealCard)
                    else Unanswered(tr("{place}: {error}.", place=item.place(), error=error))
                )


def _examine_afar(inquiry: Inquiry, item: RealCard | Entry) -> Result:
    return _examiner_for(inquiry).examine(item)


@lru_cache(maxsize=1)
def _examiner_for(inquiry: Inquiry) -> _Examiner:
    game = game_named(inquiry.game)
    edits = Changes(*(rules_named(game, each) for each in inquiry.ends))
    with coining(keywords_of(edits.old, edits.new)):
        return _Examiner(inquiry, Plays(Survey(game, edits), edits, inquiry.watched))


def _with_rulings(report: DiffReport, results: Sequence[Result]) -> DiffReport:
    unanswered = [each for each in results if isinstance(each, Unanswered)]
    return replace(
        report,
        status="unknown" if unanswered and report.status == "same" else report.status,
        rulings=[each for each in results if isinstance(each, RulingChange)],
        warnings=[*report.warnings, *(each.warning for each in unanswered)],
        incomplete=report.incomplete or not all(each.is_bad_input for each in unanswered),
        _bad_input=[each.warning for each in unanswered if each.is_bad_input],
    )


def _with_cards(report: DiffReport, cards: Sequence[RealCard], results: Sequence[Result], is_whole: bool) -> DiffReport:
    rest = {card.name: each for card, each in zip(cards, results, strict=True) if not isinstance(each, CardChange)}
    unaffected = {name: None for name, each in rest.items() if each == "unaffected" and is_whole}
    return replace(
        report,
        cards=[each for each in results if isinstance(each, CardChange)],
        cards_unaffected=[*unaffected],
        cards_unknown=[name for name in rest if name not in unaffected],
    )
