"""`diff`: what a revision changes in play, and which of its changes are to blame."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from math import prod
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.values import read_one_of
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answering.verbs.goals import read_goal
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.answers.reports import Change, DiffReport, Progress
from cardproof.queries.diagrams.chart import compared
from cardproof.queries.diagrams.deferred_drawing import Later
from cardproof.queries.questions.lookup import keyed_leaves, lookup_in, outcome_of
from cardproof.queries.revisions.written_forms import form_of
from cardproof.queries.verifying.reach import Reach, unfinished_plays
from cardproof.queries.verifying.scopes import Site
from cardproof.queries.verifying.survey import Stated, Survey, answer_under, pruned
from cardproof.solver.analyses.best_value import LIMIT, gain
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.analyses.comparison import Comparison, values_tried
from cardproof.solver.analyses.shrinking import Smallest, smallest
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.smt.z3_adapter import is_possible, solving
from cardproof.solver.terms.core import Bool, Num, Value
from cardproof.solver.terms.logic import any_of, not_
from cardproof.solver.terms.rewriting import Substitution, free_variables, variables_in
from cardproof.solver.terms.solutions import Solution
from cardproof.solver.terms.sorts import Sort, members

MOST_BRANCHES = 32
MOST_PLAYS = 100
MOST_RETRIES = 8
MOST_OPTIONS_FOR_BEST = 12
"""In all the decisions of a board that have several."""
_PLAIN, _ANY = (0, 1, 2, 3), (None,)
"""Limits on the keys off their default. Among plain scenarios a search that learns has far less to rule out."""


def diff_rules(
    game: Game[Any, Any],
    old: RuleSet,
    new: RuleSet,
    best: str | None,
    watch: Sequence[str],
    progress: Progress,
    on: Sequence[Stated] = (),
) -> DiffReport:
    if best is not None and watch:
        raise QuestionError("give 'best' or 'watch', not both: the one compares optima, and the other plays")
    with at("watch"):
        watched = [read_one_of(name, [each.name for each in game.outcome_fields], "outcome field") for name in watch]
    edits = Changes(old, new)
    survey = Survey(game, edits, on)
    search = _Plays(survey, edits, watched) if best is None else _Optima(survey, edits, best)
    changes, warnings, incomplete = [], [], False
    try:
        for change in search.changes(progress):
            if _is_shown(change) or change.old.status is Status.DEPENDS:
                changes.append(change)
            else:
                warnings.append(
                    f"A possible change by {listing(change.rules)} did not show when its witness was asked."
                )
        warnings += search.shortfalls()
        for rules in (old, new) if edits.ids else ():
            warnings += unfinished_plays(survey.proving, rules)
        incomplete = bool(warnings) and not changes
        if watched and isinstance(search, _Plays) and search.has_one_sided_plays():
            warnings.append(
                "Some plays are allowed by only one of the rule sets, and those were not compared. "
                "They may change what is watched too: compare without watching, or compare optima."
            )
    except GaveUpError as error:
        rest = f" What else {listing(search.unblamed)} may change is not known." if search.unblamed else ""
        warnings.append(f"The comparison is not complete: {error}.{rest}")
        incomplete = True
    changes.sort(key=lambda change: (len(change.rules), [edits.ids.index(id) for id in change.rules]))
    return DiffReport(
        status="different" if changes else "unknown" if incomplete else "same",
        game=game.name,
        old=old.name,
        new=new.name,
        scope=search.says(),
        changes=changes,
        warnings=warnings,
        incomplete=incomplete,
        _chart=Later(compared, game, old, new),
    )


class _Search:
    """Goes through the scope for the boards on which a change that has no witness yet makes some fact differ."""

    def __init__(self, survey: Survey, edits: Changes) -> None:
        self._survey, self._edits, self._reach = survey, edits, Reach(survey, edits)
        self._found: list[Applied] = []
        self._too_large: dict[Site, set[str]] = {}
        self._went_further = False

    @property
    def unblamed(self) -> list[str]:
        return [id for id in self._edits.ids if not any(id in each for each in self._found)]

    def shortfalls(self) -> list[str]:
        ids = [id for id in self.unblamed if any(id in each for each in self._too_large.values())]
        skipped = f"Changes to {listing(ids)} may show on boards that are too large to compare."
        return [skipped] * bool(ids) + (self._reach.shortfalls(self.unblamed) if self._went_further else [])

    def _sites(self, small: Sequence[Site], progress: Progress) -> Iterator[Site]:
        """Changes that act only together are looked for on the small boards alone."""
        for place, site in enumerate(small if self._edits.ids else (), 1):
            progress(f"board {place} of {len(small)}; {len(self._found)} found")
            if len(self._edits.ids) == 1 and self._found:
                return
            yield from self._to_compare(site, self._reach.differing(site))
        if not self.unblamed or (self._survey.is_of_own_rules and self._is_content()):
            return
        self._went_further = True
        for place, (site, differing) in enumerate(self._reach.further(), len(small) + 1):
            progress(f"board {place}; {len(self._found)} found")
            yield from self._to_compare(site, differing.intersection(self.unblamed))
            if not self.unblamed:
                return

    def _to_compare(self, site: Site, differing: set[str]) -> Iterator[Site]:
        if differing and not self._can_compare(site):
            whole = site
            site = self._survey.shrunk(site, lambda each: differing <= self._reach.differing_if_it_can(each))
            if not self._can_compare(site) or site not in self._survey.covered:
                self._too_large[whole] = differing
            if not self._can_compare(site) or site in self._survey.covered:
                return
        if differing and None in map(members, self._own_options(site)):
            self._too_large[site] = differing
        if differing:
            yield site
        self._survey.covered[site] = None

    def _is_content(self) -> bool:
        """With the small boards, for a game's own rule sets."""
        return bool(self._found)

    def _can_compare(self, site: Site) -> bool:
        """Each setting of a choice that only one rule set has is a play of its own."""
        return prod(len(values_tried(sort)) for sort in self._own_options(site)) <= MOST_BRANCHES

    def _own_options(self, site: Site) -> Iterator[Sort]:
        old, new = self._edits.old, self._edits.new
        own = (each for each in site.setting.board.decisions if old.offers(each.choice) != new.offers(each.choice))
        return (decision.sort_of(option) for decision in own for option in decision.options)


class _Plays(_Search):
    """Looks for a difference that the sets of changes found so far do not explain, until there is none."""

    def __init__(self, survey: Survey, edits: Changes, watched: Collection[str]) -> None:
        super().__init__(survey, edits)
        self._watched = watched
        self._compare = cache(lambda site: Comparison(site.setting, edits, self._observe, legality=not watched))

    def says(self) -> str:
        return self._survey.says() + f"; only {listing(self._watched)}, in plays that both allow" * bool(self._watched)

    def changes(self, progress: Progress) -> Iterator[Change]:
        found = self._found
        for site in self._sites(self._survey.proving, progress):
            while solution := self._unexplained(self._compare(site), found):
                fresh = [each for each in self._compare(site).blamed(solution) if each not in found]
                if not fresh:
                    raise GaveUpError("a difference hangs on a gap or conflict, and no change can be blamed for it")
                for applied in fresh:
                    change = self._witnessed(applied, site)
                    found.append(applied)
                    self._survey.covered[site] = None
                    yield change

    def has_one_sided_plays(self) -> bool:
        differing = (site for site in self._survey.covered if self._reach.differing(site) and self._can_compare(site))
        return any(is_possible(self._compare(site).only_one_allows_it()) for site in differing)

    def _is_content(self) -> bool:
        return bool(self._found or self._watched)

    def _observe(self, play: Play[Any]) -> Mapping[Hashable, Value]:
        outcome = outcome_of(self._survey.game, play)
        return {path: value for path, value in keyed_leaves(outcome) if not self._watched or path[0] in self._watched}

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

    def _shows(self, applied: Applied, site: Site) -> bool:
        differing = self._reach.differing_if_it_can(site)
        return bool(applied & differing) and self._can_compare(site) and is_possible(*self._blaming(applied, site))

    def _blaming(self, applied: Applied, site: Site) -> list[Bool]:
        comparison = self._compare(site)
        return [comparison.wellformed, any_of(comparison.is_to_blame(applied).values())]

    def _smallest(self, applied: Applied, site: Site, *also: Bool) -> tuple[Smallest, Comparison] | None:
        comparison = self._compare(site)
        conditions = [*self._blaming(applied, site), *also]
        found = smallest(comparison.unknowns, conditions, comparison.variables, site.strides)
        return found and (found, comparison)

    def _witnessed(self, applied: Applied, seen_at: Site) -> Change:
        shows, search = partial(self._shows, applied), partial(self._smallest, applied)
        site, solution, comparison = self._survey.smallest(seen_at, shows, search)
        change = self._change(applied, site, solution, comparison)
        if _is_shown(change):
            return change
        changes = (self._change(applied, *each) for each in self._other_cases(applied, seen_at, site))
        if not (shown := next(filter(_is_shown, changes), None)):
            return change
        asking = {"ask": shown.witness["ask"]}

        def still_shows(question: Mapping[str, Any]) -> bool:
            with suppress(QuestionError):
                return _is_shown(_change(self._edits, applied, {**question, **asking}))
            return False

        question = {key: value for key, value in shown.witness.items() if key not in asking}
        return _change(self._edits, applied, pruned(question, still_shows) | asking)

    def _other_cases(self, applied: Applied, seen_at: Site, site: Site) -> Iterator[tuple[Site, Solution, Comparison]]:
        """For when the smallest case does not show as a question.

        One of its keys may make the choice moot, so they are ruled out. Or the difference lay in a fact or decision
        that only an unknown such as banding put on the board, so each unknown in turn is made present.
        """
        plain: list[Bool] = []
        while len(plain) < MOST_RETRIES and (found := self._smallest(applied, seen_at, *plain)):
            (_, solution), comparison = found
            yield seen_at, solution, comparison
            at_default = (comparison.unknowns[key] == key[0].default for key in seen_at.optional_unknowns)
            if not (used := [each for each in at_default if Substitution(solution)(each) is False]):
                break
            plain += used
        for each in dict.fromkeys((site, seen_at)):
            unknowns = self._compare(each).unknowns
            asked = [unknowns[key] for key in each.optional_unknowns if each.asks_for(key)]
            for key in sorted(each.optional_unknowns, key=lambda key: -len(key[1])):
                if found := self._smallest(applied, each, *asked, unknowns[key] != key[0].default):
                    yield each, found[0].solution, found[1]

    def _change(self, applied: Applied, site: Site, solution: Solution, comparison: Comparison) -> Change:
        question = self._survey.question(site, comparison.unknowns, solution)
        plays = comparison.legal_plays(solution)
        shared = [each for each in site.setting.board.decisions if (each.choice, each.index) in comparison.shared]
        for fully in (False, True):
            witness = question | self._survey.choices(question, plays, shared, fully=fully) | {"ask": "resolve"}
            change = _change(self._edits, applied, witness)
            if Status.DEPENDS not in (change.old.status, change.new.status) and _is_shown(change):
                break
        if _is_shown(change):
            return change
        # A question cannot give a choice that never comes up, or one that its form cannot spell. It can list them.
        listed = _change(self._edits, applied, question | {"ask": {"plays": MOST_PLAYS}})
        return listed if _is_shown(listed) else change


class _Optima(_Search):
    """Finds a scenario whose optimum changed, blames it, applies those changes, and compares again."""

    def __init__(self, survey: Survey, edits: Changes, goal: str) -> None:
        super().__init__(survey, edits)
        self._text, self._goal = goal, read_goal(goal, ("best",))
        self._asking = {"ask": {"best": [goal]}}
        self._applied: Applied = frozenset()

    def says(self) -> str:
        return f"{self._survey.says(for_best=True)}; the value of {self._text!r}, where {LIMIT}"

    def changes(self, progress: Progress) -> Iterator[Change]:
        sites = [site for site in (*self._survey.scope.small, *self._survey.stated) if site.for_best]
        sites = [site for site in sites if self._can_ask(site)]
        if not sites:
            self._value(self._play_at(self._survey.scope.small[-1]))  # raises what is wrong with the goal
        sites = [site for site in sites if not site.implied] or sites
        for site in sites:
            progress(f"plain scenarios; {len(self._found)} found")
            yield from self._changes_at(site, _PLAIN)
        for site in self._sites(sites, progress):
            yield from self._changes_at(site, _ANY)

    def _changes_at(self, site: Site, limits: Sequence[int | None]) -> Iterator[Change]:
        while self._applied != self._edits.all and (found := self._search(site, limits)):
            (_, solution), comparison = found
            # To search smaller boards would take far longer than to ask smaller questions.
            question = self._survey.question(site, comparison.unknowns, solution)
            witness = pruned(question, self._has_changed) | self._asking
            blamed = self._blamed(witness)
            if not blamed or any(each <= self._applied for each in blamed):
                raise GaveUpError("some changes undo others, so not every difference can be blamed")
            self._found += blamed
            self._survey.covered[site] = None
            yield from (_change(self._edits, each, witness) for each in blamed)
            self._applied |= blamed[0]

    def _is_content(self) -> bool:
        return True

    def _can_compare(self, site: Site) -> bool:
        options = sum(len(each.options) for each in site.setting.board.decisions if len(each.options) > 1)
        is_small = not site.sketch or options <= MOST_OPTIONS_FOR_BEST
        return is_small and site.for_best and super()._can_compare(site)

    def _search(self, site: Site, limits: Sequence[int | None]) -> tuple[Smallest, Comparison] | None:
        if not (self._reach.differing_if_it_can(site) and self._can_compare(site) and self._can_ask(site)):
            return None
        ends = (self._edits.applied(self._applied), self._edits.new)
        gains = (gain(site.setting, Changes(*pair), self._value, site.strides, limits) for pair in (ends, ends[::-1]))
        return next(filter(None, gains), None)

    def _has_changed(self, question: Mapping[str, Any]) -> bool:
        optima = [self._optimum(each, {**question, **self._asking}) for each in (self._applied, self._edits.all)]
        return None not in optima and optima[0] != optima[1]

    def _optimum(self, applied: Applied, witness: Mapping[str, Any]) -> object:
        try:
            answer = answer_under(self._edits.applied(applied), witness)
        except (RuleError, QuestionError):  # these changes make no sense without others
            return None
        return answer.status, answer.values

    def _blamed(self, witness: Mapping[str, Any]) -> list[Applied]:
        """The least sets of changes that give the new optimum."""
        blamed: list[Applied] = []
        new = self._optimum(self._edits.all, witness)
        for applied in self._edits.subsets():
            if blamed and len(applied) > len(blamed[0]):
                break
            if self._optimum(applied, witness) == new:
                blamed.append(applied)
        return [each for each in blamed if each]

    def _value(self, play: Play[Any]) -> Num:
        with at("best"):
            return self._goal.sign * self._goal.formula.expression.number(lookup_in(self._survey.game, play))

    def _play_at(self, site: Site) -> Play[Any]:
        return Grounding(site.setting, mode=IGNORE_UNDECIDED).play

    def _can_ask(self, site: Site) -> bool:
        """A goal may name a card that small shapes lack."""
        try:
            self._value(self._play_at(site))
        except QuestionError:
            return False
        return True


def _change(edits: Changes, applied: Applied, witness: Mapping[str, Any]) -> Change:
    ids = [id for id in edits.ids if id in applied]
    old, new = (answer_under(rules, witness) for rules in (edits.old, edits.new))
    text = f"Before: {old.summary} After: {new.summary}"
    if old.outcome and new.outcome and old.summary == new.summary:
        before, after = (dict(keyed_leaves(each.to_dict()["outcome"])) for each in (old, new))
        moved = (
            f"{spelt(key[0], key[1:])} from {before[key]} to {after[key]}"
            for key in before
            if before[key] != after[key]
        )
        text = f"It changes {listing(moved)}."
    written = {id: {"old": form_of(edits.old.rules.get(id)), "new": form_of(edits.new.rules.get(id))} for id in ids}
    return Change(ids, text, witness, old, new, written)


def _is_shown(change: Change) -> bool:
    return _gist(change.old) != _gist(change.new)


def _gist(answer: Answer[Any]) -> object:
    plays = sorted(map(repr, answer.plays)) if answer.complete else None
    return answer.status, answer.values, answer.outcome, plays
