"""`diff`: what a revision changes in play, and which of its changes are to blame."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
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
from cardproof.queries.verifying.blind_spots import blind_spots, unfinished_plays
from cardproof.queries.verifying.survey import Site, Survey, answer_under
from cardproof.solver.analyses.best_value import LIMIT, gain
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.analyses.comparison import Comparison
from cardproof.solver.analyses.shrinking import Smallest, smallest
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.smt.z3_adapter import is_possible, solving
from cardproof.solver.terms.core import Num, Value
from cardproof.solver.terms.logic import any_of, not_
from cardproof.solver.terms.rewriting import free_variables, variables_in
from cardproof.solver.terms.solutions import Solution


def diff_rules(
    game: Game[Any, Any], old: RuleSet, new: RuleSet, best: str | None, watch: Sequence[str], progress: Progress
) -> DiffReport:
    if best is not None and watch:
        raise QuestionError("give 'best' or 'watch', not both: the one compares optima, and the other plays")
    with at("watch"):
        watched = [read_one_of(name, [each.name for each in game.outcome_fields], "outcome field") for name in watch]
    survey, edits = Survey(game, old), Changes(old, new)
    search = _Plays(survey, edits, watched) if best is None else _Optima(survey, edits, best)
    changes, warnings, incomplete = [], [], False
    try:
        if isinstance(search, _Optima):
            search.choose_sites()
        for change in search.changes(progress) if edits.ids else ():
            if _gist(change.old) != _gist(change.new) or change.old.status is Status.DEPENDS:
                changes.append(change)
            else:
                warnings.append(
                    f"A possible change by {listing(change.rules)} did not show when its witness was asked."
                )
        unseen = blind_spots(survey, old) | blind_spots(survey, new)
        warnings += (warning for id, warning in unseen.items() if id in edits.ids)
        warnings += unfinished_plays(survey, old) + unfinished_plays(survey, new) if edits.ids else ()
        incomplete = bool(warnings) and not changes
        if watched and isinstance(search, _Plays) and search.has_one_sided_plays():
            warnings.append(
                "Some plays are allowed by only one of the rule sets, and those were not compared. "
                "They may change what is watched too: compare without watching, or compare optima."
            )
    except GaveUpError as error:
        warnings.append(f"The comparison is not complete: {error}.")
        incomplete = True
    changes.sort(key=lambda change: (len(change.rules), [edits.ids.index(id) for id in change.rules]))
    return DiffReport(
        status="different" if changes else "unknown" if incomplete else "same",
        game=game.name,
        old=old.name,
        new=new.name,
        scope=search.scope,
        changes=changes,
        warnings=warnings,
        incomplete=incomplete,
        _chart=Later(compared, game, old, new),
    )


class _Plays:
    """Looks for a difference that the sets of changes found so far do not explain, until there is none."""

    def __init__(self, survey: Survey, edits: Changes, watched: Collection[str]) -> None:
        self.scope = survey.scope.says + (f"; only {listing(watched)}, in plays that both allow" if watched else "")
        self._survey, self._edits, self._watched = survey, edits, watched
        self._compare = cache(lambda site: Comparison(site.setting, edits, self._observe, legality=not watched))

    def changes(self, progress: Progress) -> Iterator[Change]:
        found: list[Applied] = []
        for place, site in enumerate(self._survey.proving):
            progress(f"shape {place + 1} of {len(self._survey.proving)}; {len(found)} found")
            while solution := self._unexplained(self._compare(site), found):
                fresh = [each for each in self._compare(site).blamed(solution) if each not in found]
                if not fresh:
                    raise GaveUpError("a difference hangs on a gap or conflict, and no change can be blamed for it")
                for applied in fresh:
                    found.append(applied)
                    yield self._change(applied, *self._survey.smallest(site, partial(self._smallest, applied)))

    def has_one_sided_plays(self) -> bool:
        return any(is_possible(self._compare(site).only_one_allows_it()) for site in self._survey.proving)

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

    def _smallest(self, applied: Applied, site: Site) -> tuple[Smallest, Comparison] | None:
        comparison = self._compare(site)
        conditions = [comparison.wellformed, any_of(comparison.is_to_blame(applied).values())]
        found = smallest(comparison.unknowns, conditions, comparison.variables)
        return found and (found, comparison)

    def _change(self, applied: Applied, site: Site, solution: Solution, comparison: Comparison) -> Change:
        question = self._survey.question(site, comparison.unknowns, solution)
        plays = comparison.legal_plays(solution)
        shared = [each for each in site.setting.board.decisions if (each.choice, each.index) in comparison.shared]
        for fully in (False, True):
            witness = question | self._survey.choices(plays, shared, fully=fully) | {"ask": "resolve"}
            change = _change(self._edits, applied, witness)
            if Status.DEPENDS not in (change.old.status, change.new.status) and _gist(change.old) != _gist(change.new):
                break
        return change


class _Optima:
    """Finds a scenario whose optimum changed, blames it, applies those changes, and compares again."""

    def __init__(self, survey: Survey, edits: Changes, goal: str) -> None:
        says = survey.scope.says_for_best or survey.scope.says
        self.scope = f"{says}; the value of {goal!r}, where {LIMIT}"
        self._survey, self._edits, self._text = survey, edits, goal
        self._goal = read_goal(goal, ("best",))
        self._smallest = cache(self._search)
        self._sites: list[Site] = []

    def choose_sites(self) -> None:
        self._sites = [site for site in self._survey.sites if site.shape.for_best and self._can_ask(site)]
        if not self._sites:
            self._value(self._play_at(self._survey.sites[-1]))  # raises what is wrong with the goal

    def changes(self, progress: Progress) -> Iterator[Change]:
        applied: Applied = frozenset()
        proving = [site for site in self._sites if not site.shape.implied] or self._sites
        for place, site in enumerate(self._sites):
            progress(f"shape {place + 1} of {len(self._sites)}")
            while site in proving and applied != self._edits.all and self._smallest(applied, site):
                at, solution, comparison = self._survey.smallest(site, partial(self._smallest, applied))
                witness = self._survey.question(at, comparison.unknowns, solution) | {"ask": {"best": [self._text]}}
                blamed = self._blamed(witness)
                if not blamed or any(each <= applied for each in blamed):
                    raise GaveUpError("some changes undo others, so not every difference can be blamed")
                yield from (_change(self._edits, each, witness) for each in blamed)
                applied |= blamed[0]

    def _search(self, applied: Applied, site: Site) -> tuple[Smallest, Comparison] | None:
        if site not in self._sites:
            return None
        ends = (self._edits.applied(applied), self._edits.new)
        gains = (gain(site.setting, Changes(*pair), self._value) for pair in (ends, ends[::-1]))
        return min(filter(None, gains), key=lambda found: found[0].size, default=None)

    def _blamed(self, witness: Mapping[str, Any]) -> list[Applied]:
        """The least sets of changes that give the new optimum."""

        def optimum(applied: Applied) -> object:
            try:
                answer = answer_under(self._edits.applied(applied), witness)
            except (RuleError, QuestionError):  # these changes make no sense without others
                return None
            return answer.status, answer.values

        blamed: list[Applied] = []
        new = optimum(self._edits.all)
        for applied in self._edits.subsets():
            if blamed and len(applied) > len(blamed[0]):
                break
            if optimum(applied) == new:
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
    return Change(ids, text, witness, old, new)


def _gist(answer: Answer[Any]) -> object:
    return answer.status, answer.values, answer.outcome
