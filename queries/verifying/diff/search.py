"""The way of `diff` through the scope, whether it compares plays or optima."""

from collections.abc import Iterator, Sequence
from math import prod

from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.reports import Progress
from cardproof.queries.verifying.reach import Reach
from cardproof.queries.verifying.scopes import Site
from cardproof.queries.verifying.survey import Survey
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.analyses.comparison import values_tried
from cardproof.solver.language import tr, translated
from cardproof.solver.terms.sorts import Sort, members

MOST_BRANCHES = 32


class Search:
    """Goes through the scope for the boards on which a change that has no witness yet makes some fact differ."""

    def __init__(self, survey: Survey, edits: Changes) -> None:
        self.survey, self.edits, self._reach = survey, edits, Reach(survey, edits)
        self._found: list[Applied] = []
        self._too_large: dict[Site, set[str]] = {}
        self._went_further = False

    @property
    def found(self) -> tuple[Applied, ...]:
        return tuple(self._found)

    @property
    def unblamed(self) -> list[str]:
        return [id for id in self.edits.ids if not any(id in each for each in self._found)]

    def shortfalls(self) -> list[str]:
        ids = [id for id in self.unblamed if any(id in each for each in self._too_large.values())]
        skipped = tr("Changes to {ids} may show on boards that are too large to compare.", ids=listing(ids))
        beyond = [id for id in self.unblamed if id not in self._pursued]
        unseen = tr(
            "What {beyond} changes can show only on {extended_for}, and shows on no board in the scope; "
            "give a question on which it could with --on.",
            beyond=listing(beyond),
            extended_for=translated(self.survey.game.extended_for),
        )
        further = self._reach.shortfalls(self._pursued) if self._went_further else []
        return [skipped] * bool(ids) + [unseen] * bool(beyond) + further

    @property
    def _pursued(self) -> list[str]:
        return [id for id in self.unblamed if id not in self._reach.beyond]

    def _sites(self, small: Sequence[Site], progress: Progress) -> Iterator[Site]:
        """Changes that act only together are looked for on the small boards alone."""
        for place, site in enumerate(small if self.edits.ids else (), 1):
            progress(
                tr("board {place} of {total}; {found} found", place=place, total=len(small), found=len(self._found))
            )
            if len(self.edits.ids) == 1 and self._found:
                return
            yield from self._to_compare(site, self._reach.differing(site))
        if not self._pursued or (self.survey.is_of_own_rules and self._is_content()):
            return
        self._went_further = True
        for place, (site, differing) in enumerate(self._reach.further(), len(small) + 1):
            progress(tr("board {place}; {count} found", place=place, count=len(self._found)))
            yield from self._to_compare(site, differing.intersection(self.unblamed))
            if not self._pursued:
                return

    def _to_compare(self, site: Site, differing: set[str]) -> Iterator[Site]:
        if differing and not self.can_compare(site):
            whole = site
            site = self.survey.shrunk(site, lambda each: differing <= self._reach.differing_if_it_can(each))
            if not self.can_compare(site) or site not in self.survey.covered:
                self._too_large[whole] = differing
            if not self.can_compare(site) or site in self.survey.covered:
                return
        if differing and None in map(members, self._own_options(site)):
            self._too_large[site] = differing
        if differing:
            yield site
        self.survey.covered[site] = None

    def _is_content(self) -> bool:
        """With the small boards, for a game's own rule sets."""
        return bool(self._found)

    def can_compare(self, site: Site) -> bool:
        """Each setting of a choice that only one rule set has is a play of its own."""
        return prod(len(values_tried(sort)) for sort in self._own_options(site)) <= MOST_BRANCHES

    def _own_options(self, site: Site) -> Iterator[Sort]:
        old, new = self.edits.old, self.edits.new
        own = (each for each in site.setting.board.decisions if old.offers(each.choice) != new.offers(each.choice))
        return (decision.sort_of(option) for decision in own for option in decision.options)
