"""`diff --cards`: each real card as it is printed, on boards whose other keys are left unknown.

Any blocker plays differently against a changed trampler, so a bystander does not count. A card counts if the change
shows with it among featureless cards, or among cards with which it cannot show for a blank card of its size.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice, product
from typing import Any, Literal

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.cards.casting import Casting, RealCard
from cardproof.models.kit.input.errors import Path, QuestionError
from cardproof.queries.answers.reports import CardChange, Contrast
from cardproof.queries.revisions.written.rules import mentions_of
from cardproof.queries.verifying.boards.opening import copied
from cardproof.queries.verifying.boards.sketches import NAME, at_path
from cardproof.queries.verifying.diff.plays import Plays
from cardproof.queries.verifying.diff.witnesses import asked, is_enough, is_shown, witnessed
from cardproof.queries.verifying.impact.bystanders import Blank
from cardproof.queries.verifying.impact.features import (
    MOST_FEATURE_SETS,
    features_in,
    features_of,
    has_all,
    plain_case,
    small_case,
    unowned,
)
from cardproof.queries.verifying.scopes import DerivedScope, Site
from cardproof.solver.analyses.changes import Applied
from cardproof.solver.analyses.equivalence import all_that_is_read
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr
from cardproof.solver.terms.logic import any_of, not_

Verdict = CardChange | Literal["unaffected", "unknown"]

MOST_CASES = 6


class CardTrial:
    """`seen_at` has each change, with the board of its witness."""

    def __init__(
        self, plays: Plays, scope: DerivedScope, seen_at: Mapping[Applied, Site | None], files: CardPaths
    ) -> None:
        self._plays, self._scope, self._seen_at, self._files = plays, scope, seen_at, files
        self._boards = cache(self._boards_for)
        self._alike: dict[Hashable, Site] = {}
        self._first_alike = cache(self._find_alike)
        self._blank = cache(lambda site, applied: Blank(plays.compare(site), applied))
        self._case = cache(self._find_case)

    def verdict(self, card: RealCard) -> Verdict:
        """A change that needs no feature touches nearly every card, so it is tried only on those that no other does."""
        found: list[Contrast] = []
        try:
            for applied in sorted(self._seen_at, key=self._is_general):
                if not (self._is_general(applied) and any(map(is_shown, found))):
                    found += self._until_shown(card, applied)
        except GaveUpError:
            return "unknown"
        if not (shown := [*filter(is_shown, found)]):
            return "unaffected" if card.is_read and not found else "unknown"
        rules = [id for id in self._plays.edits.ids if any(id in each.rules for each in shown)]
        return CardChange(rules, shown[0].text, shown[0].witness, shown[0].old, shown[0].new, card.name)

    def _until_shown(self, card: RealCard, applied: Applied) -> Iterator[Contrast]:
        """Where keys only stand in for some text, a case may not show with the card itself, and a later one may."""
        for contrast in islice(self._contrasts(card, applied), MOST_CASES):
            yield contrast
            if is_shown(contrast):
                return

    def _is_general(self, applied: Applied) -> bool:
        return not all(self._boards(applied)[2])

    def _contrasts(self, card: RealCard, applied: Applied) -> Iterator[Contrast]:
        """The boards that show nothing new are for a card that has part of a cause, and did not show on the first."""
        distinct, others, feature_sets = self._boards(applied)
        is_by_size = any(self._tells_sizes_apart(*each, applied) for each in product(distinct, card.castings))
        is_suspect = self._is_general(applied) and not is_by_size
        for site, casting in product((*distinct, *others), card.castings):
            # Where one card's size brings the change about, the card in another place only stands by.
            plainly = not is_by_size or self._tells_sizes_apart(site, casting, applied)
            if plainly and (site in distinct or is_suspect or is_by_size):
                yield from self._as_with_a_blank(card, site, casting, applied)
            if (site in distinct or is_suspect) and (printed := self._cast(site, casting, casting.printed)):
                own = {unowned(key) for key, value in printed.setting.board.givens.items() if value is True}
                is_suspect |= any(own & each for each in feature_sets)
                blanks = (self._blank_on(site, casting), *self._resized(site, casting))
                if case := self._case(self._first_alike(printed), blanks, applied, plainly):
                    yield self._with_the_card(case, card, casting, applied)

    def _as_with_a_blank(self, card: RealCard, site: Site, casting: Casting, applied: Applied) -> Iterator[Contrast]:
        """What shows with a blank card of its size most often shows with it too, and to ask is far quicker."""
        if case := self._case(self._blank_on(site, casting), (), applied):
            contrast = self._with_the_card(case, card, casting, applied)
            if is_shown(contrast) and is_enough(self._plays.edits, applied, contrast, self._files):
                yield contrast

    def _blank_on(self, site: Site, casting: Casting) -> Site | None:
        return self._first_alike(self._cast(site, casting, casting.blank))

    def _boards_for(self, applied: Applied) -> tuple[list[Site], list[Site], list[set[str]]]:
        """The boards on which the change shows in a new way, the rest on which it shows, and those ways."""
        distinct, others, feature_sets = list[Site](), list[Site](), list[set[str]]()
        for site in dict.fromkeys((self._seen_at[applied], *self._scope.small)):
            if not (site and site.sketch and self._plays.shows(applied, site)):
                continue
            comparison, known = self._plays.compare(site), len(feature_sets)
            while len(feature_sets) < known + MOST_FEATURE_SETS:
                is_new = not_(any_of(has_all(comparison, each) for each in feature_sets))
                if not (solution := plain_case(comparison, [comparison.shows(applied), is_new])):
                    break
                feature_sets.append({unowned(key) for key in features_in(comparison, solution)})
            (distinct if len(feature_sets) > known else others).append(site)
        return distinct, others, feature_sets

    def _resized(self, site: Site, casting: Casting) -> tuple[Site | None, ...]:
        """Where a written rule compares numbers, a card's size may be what matters, so other sizes stand in too."""
        sizes = [(path, key) for path, keys in casting.blank.items() for key, it in keys.items() if type(it) is int]
        stand_ins = []
        for numbers in product(self._sizes, repeat=len(sizes)):
            parts = {path: dict(keys) for path, keys in casting.blank.items()}
            for (path, key), number in zip(sizes, numbers, strict=True):
                parts[path][key] = number
            stand_ins.append(self._first_alike(self._cast(site, casting, parts)))
        return tuple(stand_ins)

    @cached_property
    def _sizes(self) -> tuple[int, ...]:
        comparing = [
            it for it in map(mentions_of, self._plays.edits.rules) if not all(each.picks for each in it.comparisons)
        ]
        return (1, 1 + max([1, *(number for each in comparing for number in each.numbers)])) if comparing else ()

    def _tells_sizes_apart(self, site: Site, casting: Casting, applied: Applied) -> bool:
        """Among featureless cards, the change shows for some sizes in this place and not for others."""
        return len({self._case(each, (), applied) is None for each in self._resized(site, casting)}) > 1

    def _cast(self, site: Site, casting: Casting, parts: Mapping[Path, Mapping[str, Any]]) -> Site | None:
        return self._scope.cast(site, parts, casting.keeps, casting.foils)

    def _find_alike(self, site: Site | None) -> Site | None:
        """The first board that the rules could not tell from this one."""
        if site is None:
            return None
        edits = self._plays.edits
        try:
            read = [all_that_is_read(site.setting, rules, self._plays.observe) for rules in (edits.old, edits.new)]
        except QuestionError as error:  # a rule that is written only for other boards
            raise GaveUpError(str(error)) from None
        return self._alike.setdefault((self._scope.outline(site), *read), site)

    def _find_case(
        self, site: Site | None, blanks: Sequence[Site | None], applied: Applied, plainly: bool = True
    ) -> Contrast | None:
        """One among featureless cards, if that is to count, or else one that does not show for one of the blanks."""
        if site is None:
            return None
        if not self._plays.can_compare(site):
            raise GaveUpError(tr("with this card the board is too large to compare"))
        comparison = self._plays.compare(site)
        if (shows := comparison.shows(applied)) is False:
            return None
        featureless = [shows, *map(not_, features_of(comparison).values())]
        solution = small_case(comparison, featureless, site.strides) if plainly else None
        for blank in (each for each in blanks if each is not site):
            if not solution and blank:
                solution = self._blank(blank, applied).case_beyond(comparison, site.strides)
            elif not solution:  # the board is not to be had without the card's text
                solution = small_case(comparison, [shows], site.strides)
        return witnessed(self._plays.survey, site, comparison, applied, solution) if solution else None

    def _with_the_card(self, case: Contrast, card: RealCard, casting: Casting, applied: Applied) -> Contrast:
        witness = copied(case.witness)
        for (*within, last), named in casting.named.items():
            holder = at_path(witness, tuple(within))
            part = holder.get(last, {}) if isinstance(holder, dict) else holder[last]
            holder[last] = {**named} | {key: value for key, value in part.items() if key in casting.keeps}
        seat = next(iter(casting.named))
        witness = _with_name(witness, at_path(witness, seat)[NAME], card.name)
        try:
            return asked(self._plays.edits, applied, witness, self._files)
        except QuestionError as error:  # its text may ask for more of the board than its keys do
            raise GaveUpError(str(error)) from None


def _with_name(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {_with_name(key, old, new): _with_name(item, old, new) for key, item in value.items()}
    return [_with_name(item, old, new) for item in value] if isinstance(value, list) else new if value == old else value
