"""How far the scope has to reach for the rules in question, and where it falls short.

On each board it notes what those rules read, and how near each of their comparisons comes to going the other way. A
count that has not been passed is pursued by hill climbing on that distance, as in search-based testing. A test that has
gone only one way is tried on the boards next to one that comes to it, which is branch coverage.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, product
from math import inf
from typing import Any, NamedTuple

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.keys import Key
from cardproof.models.kit.omissions import Unread
from cardproof.models.kit.output.wording import listing
from cardproof.queries.questions.lookup import outcome_of
from cardproof.queries.revisions.written.formulas import Formula, RevisionOrderError
from cardproof.queries.revisions.written.mentions import Comparison, Mentions, counts
from cardproof.queries.revisions.written.rules import mentions_of
from cardproof.queries.verifying.boards.fields import all_fields
from cardproof.queries.verifying.scopes import FEW, MOST_REPEATS, Site
from cardproof.queries.verifying.survey import Survey, at_every_index
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.analyses.coverage import can_be_cut_off
from cardproof.solver.analyses.equivalence import any_play, demands, differing_subjects
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.facts import Fact, Index, Subject, spelt
from cardproof.solver.rules.modes import IGNORE_UNDECIDED, Mode
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet, extension_of
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bound, Num, bounds
from cardproof.solver.terms.expressions import unparsed
from cardproof.solver.terms.sorts import Range, Sort


class _Aim(NamedTuple):
    """A rule or a law whose counts and tests are to be reached."""

    id: str
    title: str
    mentions: Mentions


class Reach:
    def __init__(self, survey: Survey, changes: Changes, laws: Mapping[str, Formula] | None = None) -> None:
        self._survey, self._changes, self._laws = survey, changes, laws or {}
        self._aims = [_Aim(each.id, tr("Rule {name}", name=each.id), mentions_of(each)) for each in changes.rules]
        self._aims += (
            _Aim(says, tr("The law {says!r}", says=translated(says)), law.mentions) for says, law in self._laws.items()
        )
        self._subjects = {subject for id in changes.ids for subject in changes.subjects(id)}
        self._beyond = [fact for fact in survey.game.growth.beyond if fact in self._subjects]
        self._tried: dict[Site, set[Subject]] = {}
        self._read: set[tuple[str, Index]] = set()
        self._heights: dict[tuple[object, int], dict[Site, Bound]] = defaultdict(dict)
        """For each comparison and each of its sides, the most by which that side can exceed the other on a board."""
        self._short: dict[str, str] = {}
        """A warning for each rule, by its id, for which the scope could not reach far enough."""

    def differing(self, site: Site) -> set[str]:
        """The changes whose facts or choices can come out otherwise on this board."""
        if site not in self._tried:
            # What only an extension reads is fixed by the question that brought it, and hides nothing in the scope.
            on_read = None if extension_of(site.setting.board) else self._note_read
            mode = Mode(on_read=on_read, on_compare=partial(self._note_comparison, site))
            self._tried[site] = differing_subjects(site.setting, self._changes, self._observe, mode)
        return {id for id in self._changes.ids if self._changes.subjects(id) & self._tried[site]}

    def differing_if_it_can(self, site: Site) -> set[str]:
        """A rule may be written only for some boards. That is no error here, as nobody asked about this one."""
        try:
            return self.differing(site)
        except RevisionOrderError:
            raise
        except QuestionError as error:
            self._short.setdefault(
                "", tr("A rule cannot be applied on some boards, which are not covered: {error}.", error=error)
            )
            return set()

    @property
    def beyond(self) -> list[str]:
        """The changes that are known to alter a fact which no further board needs."""
        differing = {fact for fact in self._beyond if any(fact in each for each in self._tried.values())}
        return [id for id in self._changes.ids if self._changes.subjects(id) & differing]

    @property
    def is_applied_everywhere(self) -> bool:
        return "" not in self._short

    def further(self) -> Iterator[tuple[Site, set[str]]]:
        """The boards beyond the small ones, each with the changes that differ there."""
        for site in self._survey.scope.further():
            yield from self._visit(site)
        pursued: set[object] = set()
        while self._survey.scope.can_grow:
            if aim := next((each for each in self._unpassed() if each not in pursued), None):
                pursued.add(aim)
                yield from self._climb(*aim)
            elif branch := next((each for each in self._untaken() if each not in pursued), None):
                pursued.add(branch)
                yield from self._look_around(branch)
            else:
                return

    def shortfalls(self, ids: Sequence[str]) -> list[str]:
        """Why it proves nothing that nothing was found about these changes. Call it after `further`."""
        for aim in self._aims:
            if reason := self._uncounted(aim) or self._unnamed(aim):
                self._short.setdefault(aim.id, tr("{title} {reason}.", title=aim.title, reason=reason))
        return [*(self._short[id] for id in ("", *ids) if id in self._short), *self._held_fixed(ids)] if ids else []

    def _visit(self, site: Site) -> Iterator[tuple[Site, set[str]]]:
        differing = self.differing_if_it_can(site)
        if site in self._tried:
            yield site, differing

    def _observe(self, play: Play[Any]) -> object:
        beyond = () if play.course else at_every_index(self._beyond, play)
        return outcome_of(self._survey.game, play), [law(play) for law in self._laws.values()], beyond

    def _note_read(self, rule: Rule, name: str, index: Index) -> None:
        self._read.add((name, index))

    def _note_comparison(self, site: Site, comparison: object, difference: Num) -> None:
        low, high = bounds(difference)
        for side, height in ((1, high), (-1, -low)):
            heights = self._heights[comparison, side]
            heights[site] = max(height, heights.get(site, -inf))

    def _unpassed(self) -> Iterator[tuple[_Aim, Comparison, int]]:
        """The sides of comparisons that never exceed the other, and that may do so on a larger board."""
        for aim in self._aims:
            for comparison in aim.mentions.comparisons:
                for side in (1, -1):
                    heights = set(self._heights[comparison.node, side].values())
                    if heights and max(heights) <= 0 and (len(heights) > 1 or side in comparison.counting):
                        yield aim, comparison, side

    def _climb(self, aim: _Aim, comparison: Comparison, side: int) -> Iterator[tuple[Site, set[str]]]:
        heights, scope = self._heights[comparison.node, side], self._survey.scope
        site = max(heights, key=lambda each: (heights[each], -each.size[0]))
        for _ in range(MOST_REPEATS):
            for near in chain(scope.larger(site), (each for _, each in scope.smaller(site))):
                if near not in self._tried:
                    yield from self._visit(near)
                if heights.get(near, -inf) > heights[site]:
                    site = near
                    break
            else:
                return
            if heights[site] > 0:
                return
        self._short[aim.id] = tr(
            "{title} has {comparison}, which no board in the scope is large enough to pass.",
            title=aim.title,
            comparison=comparison,
        )

    def _untaken(self) -> Iterator[tuple[ast.expr, int]]:
        """The tests that have been reached, each with a way that it has never gone."""
        branches = product((test for aim in self._aims for test in aim.mentions.tests), (1, -1))
        return (each for each in branches if self._heights[each] and max(self._heights[each].values()) <= 0)

    def _look_around(self, branch: tuple[object, int]) -> Iterator[tuple[Site, set[str]]]:
        heights = self._heights[branch]
        for site in self._survey.scope.around(min(heights, key=lambda each: each.size)):
            if site not in self._tried:
                yield from self._visit(site)
            if heights.get(site, 0) > 0:
                return

    def _uncounted(self, aim: _Aim) -> str | None:
        mentions, scope = aim.mentions, self._survey.scope
        reached = [each for each in mentions.comparisons if self._heights[each.node, 1]]
        if unreached := [each for each in mentions.comparisons if each not in reached and each.counting]:
            return tr("has {unreached}, which no board in the scope comes to", unreached=unreached[0])
        if untaken := [test for test, _ in self._untaken() if test in mentions.tests and counts(test)]:
            return tr(
                "tests {untaken}, which comes out the same on every board in the scope", untaken=unparsed(untaken[0])
            )
        if scope.can_grow or not any(field.is_list for field in all_fields(self._survey.game.scenario)):
            return None
        if unpassed := [comparison for its, comparison, _ in self._unpassed() if its is aim]:
            return tr(
                "has {unpassed}, which no board in the scope passes, and the scope cannot grow", unpassed=unpassed[0]
            )
        for kind in mentions.ranged_over:
            if kind.of and (most := max(len(kind.members(site.setting.board)) for site in self._tried)) < FEW:
                return tr(
                    "ranges over each {kind}, and the scope has at most {most} and cannot grow",
                    kind=kind.name,
                    most=most,
                )
        cards = max(site.size[0] for site in self._tried)
        if not mentions.is_written and (beyond := [n for n in mentions.numbers if max(2, cards) <= n < MOST_REPEATS]):
            return tr(
                "may count to {beyond}, and the scope has at most {cards} cards and cannot grow",
                beyond=beyond[-1],
                cards=cards,
            )
        return None

    def _unnamed(self, aim: _Aim) -> str | None:
        for kind, text in aim.mentions.texts:
            names = (name for site in self._tried for name in kind.names(site.setting.board))
            if kind.of and folded(text) not in map(folded, names):
                return tr("names the {kind} {text!r}, which no board in the scope has", kind=kind.name, text=text)
        return None

    def _held_fixed(self, ids: Sequence[str]) -> list[str]:
        """Where a fact differs and no outcome does, whatever is fixed may be what hides it."""
        varies = self._varying()
        fixed = {each for each in self._read if not varies(*each)}
        if fixed and not any(self._tried.values()):
            fixed &= self._read_for_the_changes()
        names = listing(sorted({spelt(*each) for each in fixed})[:FEW])
        return [
            tr("What {ids} comes to may hang on {names}, which the scope does not vary.", ids=listing(ids), names=names)
        ] * bool(fixed)

    def _varying(self) -> Any:
        """Tells whether a given was unknown over its range, or else had several values."""
        seen: dict[object, set[object]] = defaultdict(set)
        givens = {given.name: given for site in self._tried for given, _ in site.setting.board.givens}
        givens |= {each.name: each for each in self._survey.game.vocabulary if isinstance(each, Key)}
        can_grow = self._survey.scope.can_grow

        def named(name: str, index: Index) -> object:
            """A derived scope treats the cards of a kind alike, and each label or member of a listed key apart."""
            given = givens.get(name)
            is_listed = isinstance(given, Key) and given.listed and not getattr(given.index[-1], "of", None)
            export = self._survey.game.exports.get(name)  # a rule in a file can single out one of its labels
            labels = {label for kind in (export.kinds if export else ()) for label in kind.labels}
            apart = (each for each in index if not can_grow or each in labels or (is_listed and each is index[-1]))
            return (name, *map(str, apart))

        for site in self._tried:
            for (given, index), value in site.setting.board.givens.items():
                is_narrowed = isinstance(value, Range) and not can_grow and _is_narrower(value, given.sort)
                is_open = isinstance(value, Sort) and not is_narrowed
                seen[named(given.name, index)] |= {None, value} if is_open else set() if is_narrowed else {value}
                if not isinstance(given.sort, Range) or can_grow:
                    seen[named(given.name, index)] |= {given.default} if can_grow else set()
        return lambda name, index: len(seen[named(name, index)]) > 1

    def _read_for_the_changes(self) -> set[tuple[str, Index]]:
        """What the old and the new rules read, directly or through other facts."""
        read: set[tuple[str, Index]] = set()
        mode = Mode(on_read=lambda rule, name, index: read.add((name, index)))
        for site in self._tried:
            for rules in (self._changes.old, self._changes.new):
                whole, part = any_play(site.setting, rules, Mode()), any_play(site.setting, rules, mode)
                self._observe(whole)
                for decision in site.setting.board.decisions:
                    demands(part if decision.choice in self._subjects else whole, decision)
                for fact, index, _ in whole.settled():
                    if fact in self._subjects and isinstance(fact, Fact):
                        part.fact(fact, index)
        return read


def unfinished_plays(survey: Survey, rules: RuleSet) -> list[str]:
    """Warnings, unless every loop is proved to end within its bound, and no play to meet what is not modelled."""
    settings = {site: replace(site.setting, rules=rules) for site in survey.proving}
    warnings = []
    if any(map(can_be_cut_off, settings.values())):
        warnings.append(
            tr(
                "Under {rules}, some plays are cut off at the last lap, and what follows is not covered.",
                rules=rules.name,
            )
        )
    for site in survey.stated:
        if met := _left_out(survey.game, settings[site]):
            warnings.append(
                tr(
                    "{place}: this scenario is not covered in full, since it leaves out {met}.",
                    place=site.place,
                    met=met,
                )
            )
    return warnings


def _left_out(game: Game[Any, Any], setting: Setting[Any]) -> str | None:
    """The first that a legal play meets. Some come to light only as the rules are applied."""
    if not extension_of(setting.board):
        return None
    grounding = Grounding(setting, IGNORE_UNDECIDED)
    outcome_of(game, grounding.play)
    for each in game.unproved(setting.board):
        if is_possible(each.matters(grounding.play), *grounding.legal):
            return tr("unread text of {card}", card=each.card) if isinstance(each, Unread) else each.what
    return None


def _is_narrower(stated: Range, sort: Sort | None) -> bool:
    return isinstance(sort, Range) and stated.high is not None and stated.high != sort.high
