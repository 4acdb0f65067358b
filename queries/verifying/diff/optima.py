"""`diff --best`: the value that the acting player can guarantee, before and after."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.queries.answering.verbs.goals import read_goal
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.reports import Contrast, Progress
from cardproof.queries.questions.lookup import lookup_in
from cardproof.queries.verifying.diff.search import Search
from cardproof.queries.verifying.diff.witnesses import asked
from cardproof.queries.verifying.scopes import Site
from cardproof.queries.verifying.survey import Survey, answer_under, pruned
from cardproof.solver.analyses.best_value import gain, limit_in_words
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.analyses.comparison import Comparison
from cardproof.solver.analyses.shrinking import Smallest
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.language import tr
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import extension_of
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.terms.core import Num
from cardproof.solver.terms.sorts import Sort

MOST_OPTIONS_FOR_BEST = 12
"""In all the decisions of a board that have several."""
_PLAIN, _ANY = (0, 1, 2, 3), (None,)
"""Limits on the keys off their default. Among plain scenarios a search that learns has far less to rule out."""


class Optima(Search):
    """Finds a scenario whose optimum changed, blames it, applies those changes, and compares again."""

    def __init__(self, survey: Survey, edits: Changes, goal: str) -> None:
        super().__init__(survey, edits)
        self._text, self._goal = goal, read_goal(goal, ("best",))
        self._asking = {"ask": {"best": [goal]}}
        self._applied: Applied = frozenset()

    def says(self) -> str:
        return tr(
            "{says}; the value of {text!r}, where {limit}",
            says=self.survey.says(for_best=True),
            text=self._text,
            limit=limit_in_words(),
        )

    def changes(self, progress: Progress) -> Iterator[Contrast]:
        sites = [site for site in (*self.survey.scope.small, *self.survey.brought) if site.for_best]
        sites = [site for site in sites if self._can_ask(site)]
        if not sites:
            self._value(self._play_at(self.survey.scope.small[-1]))  # raises what is wrong with the goal
        sites = [site for site in sites if not site.implied] or sites
        for site in sites:
            progress(tr("plain scenarios; {count} found", count=len(self._found)))
            yield from self._changes_at(site, _PLAIN)
        for site in self._sites(sites, progress):
            yield from self._changes_at(site, _ANY)

    def _changes_at(self, site: Site, limits: Sequence[int | None]) -> Iterator[Contrast]:
        while self._applied != self.edits.all and (question := self._case(site, limits)):
            # To search smaller boards would take far longer than to ask smaller questions.
            witness = pruned(question, self._has_changed) | self._asking
            blamed = self._blamed(witness)
            if not blamed or any(each <= self._applied for each in blamed):
                raise GaveUpError(tr("some changes undo others, so not every difference can be blamed"))
            self._found += blamed
            self.survey.covered[site] = None
            yield from (asked(self.edits, each, witness) for each in blamed)
            self._applied |= blamed[0]

    def _is_content(self) -> bool:
        return True

    def can_compare(self, site: Site) -> bool:
        options = sum(len(each.options) for each in site.setting.board.decisions if len(each.options) > 1)
        is_small = not site.sketch or options <= MOST_OPTIONS_FOR_BEST
        return is_small and site.for_best and super().can_compare(site)

    def _case(self, site: Site, limits: Sequence[int | None]) -> dict[str, Any] | None:
        """A known board with steps of its own is simply asked, which is quicker and puts no limit on its decisions."""
        board = site.setting.board
        if site.sketch or not extension_of(board) or any(isinstance(each, Sort) for each in board.givens.values()):
            found = self._search(site, limits)
            return found and self.survey.question(site, found[1].unknowns, found[0].solution)
        question = self.survey.question(site, {}, {})
        return question if self._has_changed(question) else None

    def _search(self, site: Site, limits: Sequence[int | None]) -> tuple[Smallest, Comparison] | None:
        if not (self._reach.differing_if_it_can(site) and self.can_compare(site) and self._can_ask(site)):
            return None
        ends = (self.edits.applied(self._applied), self.edits.new)
        gains = (gain(site.setting, Changes(*pair), self._value, site.strides, limits) for pair in (ends, ends[::-1]))
        return next(filter(None, gains), None)

    def _has_changed(self, question: Mapping[str, Any]) -> bool:
        optima = [self._optimum(each, {**question, **self._asking}) for each in (self._applied, self.edits.all)]
        return None not in optima and optima[0] != optima[1]

    def _optimum(self, applied: Applied, witness: Mapping[str, Any]) -> object:
        try:
            answer = answer_under(self.edits.applied(applied), witness)
        except (RuleError, QuestionError):  # these changes make no sense without others
            return None
        if answer.status is Status.UNKNOWN:
            raise GaveUpError(tr("the best play on some board could not be found"))
        return answer.status, answer.values

    def _blamed(self, witness: Mapping[str, Any]) -> list[Applied]:
        """The least sets of changes that give the new optimum."""
        blamed: list[Applied] = []
        new = self._optimum(self.edits.all, witness)
        for applied in self.edits.subsets():
            if blamed and len(applied) > len(blamed[0]):
                break
            if self._optimum(applied, witness) == new:
                blamed.append(applied)
        return [each for each in blamed if each]

    def _value(self, play: Play[Any]) -> Num:
        with at("best"):
            return self._goal.sign * self._goal.formula.expression.number(lookup_in(self.survey.game, play))

    def _play_at(self, site: Site) -> Play[Any]:
        return Grounding(site.setting, mode=IGNORE_UNDECIDED).play

    def _can_ask(self, site: Site) -> bool:
        """A goal may name a card that small shapes lack."""
        try:
            self._value(self._play_at(site))
        except QuestionError:
            return False
        return True
