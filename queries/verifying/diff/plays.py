"""`diff` on whole plays: each difference in the scope is blamed on a least set of changes."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.reports import Contrast, Progress
from cardproof.queries.questions.lookup import keyed_leaves, outcome_of
from cardproof.queries.verifying.diff.search import Search
from cardproof.queries.verifying.diff.witnesses import asked, is_shown, witnessed
from cardproof.queries.verifying.scopes import Site
from cardproof.queries.verifying.survey import Survey, pruned
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.analyses.comparison import Comparison
from cardproof.solver.analyses.shrinking import Smallest, smallest
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr
from cardproof.solver.rules.play import Play
from cardproof.solver.smt.z3_adapter import is_possible, solving
from cardproof.solver.terms.core import Bool, Value
from cardproof.solver.terms.logic import any_of, not_
from cardproof.solver.terms.rewriting import Substitution, free_variables, variables_in
from cardproof.solver.terms.solutions import Solution

MOST_RETRIES = 8


class Plays(Search):
    """Looks for a difference that the sets of changes found so far do not explain, until there is none."""

    def __init__(self, survey: Survey, edits: Changes, watched: Collection[str]) -> None:
        super().__init__(survey, edits)
        self.watched = watched
        self.compare = cache(lambda site: Comparison(site.setting, edits, self.observe, legality=not watched))
        self.cases: dict[Applied, tuple[Site, Solution]] = {}
        """The smallest of each change that has been found."""

    def says(self) -> str:
        return self.survey.says() + tr(
            "; only {watched}, in plays that both allow", watched=listing(self.watched)
        ) * bool(self.watched)

    def changes(self, progress: Progress) -> Iterator[Contrast]:
        found = self._found
        for site in self._sites(self.survey.proving, progress):
            while solution := self._unexplained(self.compare(site), found):
                fresh = [each for each in self.compare(site).blamed(solution) if each not in found]
                if not fresh:
                    raise GaveUpError(tr("a difference hangs on a gap or conflict, and no change can be blamed for it"))
                for applied in fresh:
                    change = self._witnessed(applied, site)
                    found.append(applied)
                    self.survey.covered[site] = None
                    yield change

    def has_one_sided_plays(self) -> bool:
        differing = (site for site in self.survey.covered if self._reach.differing(site) and self.can_compare(site))
        return any(is_possible(self.compare(site).only_one_allows_it()) for site in differing)

    def _is_content(self) -> bool:
        return super()._is_content() or bool(self.watched)

    def observe(self, play: Play[Any]) -> Mapping[Hashable, Value]:
        outcome = outcome_of(self.survey.game, play)
        return {path: value for path, value in keyed_leaves(outcome) if not self.watched or path[0] in self.watched}

    def _unexplained(self, comparison: Comparison, found: Sequence[Applied]) -> Solution | None:
        blames = [comparison.is_to_blame(applied) for applied in found]
        condition = any_of(
            differs & not_(any_of(blame[field] for blame in blames)) for field, differs in comparison.differing.items()
        )
        own = [*variables_in(comparison.unknowns.values()), *comparison.variables]
        with solving(
            list(dict.fromkeys([*own, *free_variables([condition])])), [comparison.wellformed, condition]
        ) as solver:
            return solver.find()

    def shows(self, applied: Applied, site: Site) -> bool:
        differing = self._reach.differing_if_it_can(site)
        return bool(applied & differing) and self.can_compare(site) and is_possible(*self._blaming(applied, site))

    def _blaming(self, applied: Applied, site: Site) -> list[Bool]:
        comparison = self.compare(site)
        return [comparison.wellformed, comparison.shows(applied)]

    def _smallest(self, applied: Applied, site: Site, *also: Bool) -> tuple[Smallest, Comparison] | None:
        comparison = self.compare(site)
        conditions = [*self._blaming(applied, site), *also]
        found = smallest(comparison.unknowns, conditions, comparison.variables, site.strides)
        return found and (found, comparison)

    def _witnessed(self, applied: Applied, seen_at: Site) -> Contrast:
        shows, search = partial(self.shows, applied), partial(self._smallest, applied)
        site, solution, comparison = self.survey.smallest(seen_at, shows, search)
        self.cases[applied] = site, solution
        change = witnessed(self.survey, site, comparison, applied, solution)
        if is_shown(change):
            return change
        others = self._other_cases(applied, seen_at, site)
        changes = (witnessed(self.survey, each, self.compare(each), applied, case) for each, case in others)
        if not (shown := next(filter(is_shown, changes), None)):
            return change
        asking = {"ask": shown.witness["ask"]}

        def still_shows(question: Mapping[str, Any]) -> bool:
            with suppress(QuestionError):
                return is_shown(asked(self.edits, applied, {**question, **asking}))
            return False

        question = {key: value for key, value in shown.witness.items() if key not in asking}
        return asked(self.edits, applied, pruned(question, still_shows) | asking)

    def _other_cases(self, applied: Applied, seen_at: Site, site: Site) -> Iterator[tuple[Site, Solution]]:
        """For when the smallest case does not show as a question.

        One of its keys may make the choice moot, so they are ruled out. Or the difference lay in a fact or decision
        that only an unknown such as banding put on the board, so each unknown in turn is made present.
        """
        plain: list[Bool] = []
        while len(plain) < MOST_RETRIES and (found := self._smallest(applied, seen_at, *plain)):
            (_, solution), comparison = found
            yield seen_at, solution
            at_default = (comparison.unknowns[key] == key[0].default for key in seen_at.optional_unknowns)
            if not (used := [each for each in at_default if Substitution(solution)(each) is False]):
                break
            plain += used
        for each in dict.fromkeys((site, seen_at)):
            unknowns = self.compare(each).unknowns
            wanted = [unknowns[key] for key in each.optional_unknowns if each.asks_for(key)]
            for key in sorted(each.optional_unknowns, key=lambda key: -len(key[1])):
                if found := self._smallest(applied, each, *wanted, unknowns[key] != key[0].default):
                    yield each, found[0].solution
