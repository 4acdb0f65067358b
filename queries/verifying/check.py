"""`check`: faults in a rule set, anywhere in its game's scope."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeAlias

from cardproof.models.kit.game import Game, Invariant
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.reports import CheckReport, Finding, Progress
from cardproof.queries.diagrams.chart import outline
from cardproof.queries.diagrams.deferred_drawing import Later
from cardproof.queries.questions.lookup import leaves, outcome_of
from cardproof.queries.questions.question import read_question
from cardproof.queries.revisions.loading import origin_of
from cardproof.queries.revisions.written_forms import form_of
from cardproof.queries.verifying.reach import Reach, unfinished_plays
from cardproof.queries.verifying.rulings import overturned_rulings
from cardproof.queries.verifying.scopes import Site
from cardproof.queries.verifying.survey import Stated, Survey, answer_under, at_every_index
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.analyses.coverage import fault_conditions, is_live
from cardproof.solver.analyses.dead_ends import dead_ends
from cardproof.solver.analyses.shrinking import Smallest, smallest
from cardproof.solver.analyses.unsat_core import Wanted, why_not
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.ground.undecided import ground_for
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.play import Play, Undecided
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet, extension_of
from cardproof.solver.rules.steps import OrderError
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Value
from cardproof.solver.terms.logic import not_
from cardproof.solver.terms.solutions import Solution

Report: TypeAlias = Callable[[Site, Solution], Finding]
Suspicion: TypeAlias = tuple[Sequence[Bool], Report]
"""The condition for a fault in one shape, and how to report a solution of it."""


MOST_CARDS = 6
"""A further board with more is searched only for conflicts and gaps, and for breaches of the laws in a game's file."""

_STATUSES = {
    "conflict": (Status.UNDECIDED,),
    "gap": (Status.UNDECIDED,),
    "stuck": (Status.ILLEGAL, Status.IMPOSSIBLE),
}


def check_rules(game: Game[Any, Any], rules: RuleSet, progress: Progress, on: Sequence[Stated] = ()) -> CheckReport:
    checker = _Checker(game, rules, progress, on)
    findings: list[Finding] = []
    warnings: list[str] = []
    incomplete = False
    try:
        for finding in checker.findings():
            if finding.witness is not None and finding._answer is None:
                finding = replace(finding, _answer=answer_under(rules, finding.witness))
            if not _is_borne_out(finding):
                warnings.append(
                    tr(
                        "A possible fault ({kind}) did not show when its witness was asked.",
                        kind=VERDICTS(finding.kind),
                    )
                )
            else:
                findings.append(finding)
        warnings += checker.shortfalls
        incomplete = bool(warnings) and not findings
    except OrderError as error:
        findings.append(
            Finding("cycle", list(error.rules), tr("The rules cannot be put in order: {error}.", error=error))
        )
        warnings.append(tr("Nothing further can be checked until the cycle is broken."))
    except GaveUpError as error:
        warnings.append(tr("The check is not complete: {error}.", error=error))
        incomplete = True
    findings.sort(key=lambda each: each.kind == "ruling")  # found first, lest a time-out lose them, and told last
    return CheckReport(
        status="inconsistent" if findings else "unknown" if incomplete else "consistent",
        game=game.name,
        rules=rules.name,
        scope=checker.says(),
        findings=[replace(each, _written={id: form_of(rules.rules.get(id)) for id in each.rules}) for each in findings],
        warnings=warnings,
        incomplete=incomplete,
        _chart=Later(outline, game, rules),
    )


def _is_borne_out(finding: Finding) -> bool:
    expected = _STATUSES.get(finding.kind)
    if not expected or finding._answer is None:
        return True
    status = finding._answer.status
    if status is Status.UNKNOWN:
        raise GaveUpError(tr("a witness could not be asked"))
    return status in expected


class _Checker:
    def __init__(self, game: Game[Any, Any], rules: RuleSet, progress: Progress, on: Sequence[Stated]) -> None:
        self._edits = Changes(origin_of(game, rules), rules)
        self.survey = Survey(game, self._edits, on)
        self.shortfalls: list[str] = []
        self._reach = Reach(self.survey, self._edits, self.survey.laws)
        self._game, self._rules, self._progress = game, rules, progress
        self._ground = cache(lambda site: ground_for(site.setting, self._outcome)[0])
        self._hasty: set[Site] = set()
        """The boards that are not proved free of dead ends, which takes several times as long as all the rest."""
        self._harmless: set[str] = set()
        self._suspicions = cache(self._suspect)

    def findings(self) -> Iterator[Finding]:
        found: set[Hashable] = set()
        self._ground(self.survey.proving[0])  # a cycle shows here, and no ruling can be asked with one
        self._progress(tr("official rulings"))
        overturned = list(overturned_rulings(self._game, self._rules))
        yield from overturned
        blameless = {*self._edits.ids} - {id for finding in overturned for id in finding.rules}
        for place, site in enumerate(self._sites(blameless), 1):
            self._progress(tr("conflicts, gaps, dead ends and invariants: board {place}", place=place))
            for key in self._suspicions(site):
                if key not in found and self._shows(key, site):
                    found.add(key)
                    yield (finding := self._finding(key, site))
                    blameless -= {*finding.rules}
        yield from self._faults_beyond(found)
        self.shortfalls += unfinished_plays(self.survey, self._rules)
        blameless -= {*self._reach.beyond}
        unbroken = [each.says for each in self._game.invariants if each.says in self.survey.laws and each not in found]
        self.shortfalls += self._reach.shortfalls([*(id for id in self._edits.ids if id in blameless), *unbroken])
        for rule in () if self.shortfalls else self._rules.rules.values():
            self._progress(tr("whether rule {rule} ever matters", rule=rule.id))
            if not any(self._is_live(rule, site) for site in self.survey.proving) and not self._may_live_beyond(rule):
                yield Finding(
                    "dead", [rule.id], tr("Rule {rule} never decides anything that a play needs.", rule=rule.id)
                )

    def says(self) -> str:
        thorough = [site.size[0] for site in self.survey.covered if site not in self._hasty and site.sketch]
        sought = tr(
            "; 'stuck' was sought on {count} of them, with up to {most} cards",
            count=len(thorough),
            most=max(thorough, default=0),
        )
        return self.survey.says() + sought * bool(self._hasty & self.survey.covered.keys())

    def _finding(self, key: Hashable, seen_at: Site) -> Finding:
        """A witness with no other fault in it is the clearest."""
        search = partial(self._smallest, key)
        site, solution, report = self.survey.smallest(seen_at, partial(self._shows_if_it_can, key), search)
        if self._has_no_other_fault(finding := report(site, solution)):
            return finding

        def shows_it_alone(site: Site) -> bool:
            found = self._shows_if_it_can(key, site) and search(site)
            return bool(found and self._has_no_other_fault(found[1](site, found[0].solution)))

        if clear := next(filter(shows_it_alone, self.survey.proving), None):
            site, solution, report = self.survey.smallest(clear, shows_it_alone, search)
        return report(site, solution)

    def _has_no_other_fault(self, finding: Finding) -> bool:
        if finding.kind != "conflict" or finding.witness is None:
            return True
        return len(answer_under(self._rules, finding.witness).because) <= len(finding.rules)

    def _sites(self, blameless: set[str]) -> Iterator[Site]:
        """Beyond the small boards, those on which a change that is in no finding yet makes some fact differ."""
        seen: set[str] = set()
        for site in self.survey.proving:
            seen |= self._reach.differing(site) if self._edits.ids else set()
            yield site
            self.survey.covered[site] = None
        for site, differing in self._reach.further() if blameless - {*self._reach.beyond} else ():
            if differing & blameless:
                cards, keys = site.size
                if cards > self.survey.longest and (cards > MOST_CARDS or (differing <= seen and keys > 1)):
                    self._hasty.add(site)
                seen |= differing
                yield site
            self.survey.covered[site] = None
            if blameless <= {*self._reach.beyond}:
                return

    def _faults_beyond(self, found: set[Hashable]) -> Iterator[Finding]:
        """No plain board needs these facts, so none is a witness. Any can tell what the rules make of them."""
        plain = (site for site in self.survey.covered if self.survey.beyond and not extension_of(site.setting.board))
        for site in plain:
            for fault in ground_for(site.setting, partial(at_every_index, self.survey.beyond))[1]:
                if fault.fact in self.survey.beyond and (fault.fact, fault.rules) not in found:
                    found.add((fault.fact, fault.rules))
                    yield self._undecided(fault, None)

    def _may_live_beyond(self, rule: Rule) -> bool:
        """Whether it matters on a further board, or else the scope falls short of it, which is then noted."""
        reach = Reach(self.survey, Changes(self._rules.revised("", says="", remove=[rule.id]), self._rules))
        for site in self.survey.proving:
            reach.differing(site)
        if any(self._is_live(rule, site) for site, _ in reach.further()):
            return True
        self.shortfalls += (shortfalls := reach.shortfalls([rule.id]))
        return bool(shortfalls)

    def _is_live(self, rule: Rule, site: Site) -> bool:
        if beyond := [each for each in self._game.growth.beyond if each is rule.subject]:
            return is_live(site.setting, rule, partial(at_every_index, beyond))
        return rule in self._ground(site).play.applied and is_live(site.setting, rule, self._outcome)

    def _shows(self, key: Hashable, site: Site) -> bool:
        return any(is_possible(*conditions) for conditions, _ in self._suspicions(site).get(key, ()))

    def _shows_if_it_can(self, key: Hashable, site: Site) -> bool:
        with suppress(QuestionError):  # a rule that is written only for other boards
            return self._shows(key, site)
        return False

    def _outcome(self, play: Play[Any]) -> list[Value]:
        return list(leaves(outcome_of(self._game, play)))

    def _suspect(self, site: Site) -> Mapping[Hashable, list[Suspicion]]:
        """Those under one key would make the same finding."""
        grounding = self._ground(site)
        suspicions: dict[Hashable, list[Suspicion]] = defaultdict(list)
        for fault, conditions in fault_conditions(grounding, self._outcome(grounding.play)):
            suspicions[fault.fact, fault.rules].append((conditions, partial(self._fault, fault)))
        if suspicions:  # what comes after an undecided fact cannot be judged
            return suspicions
        if site in self._hasty and site.size[0] > MOST_CARDS and not self.survey.laws:
            return suspicions
        is_small = site in self.survey.proving or site.size[0] <= self.survey.longest
        ends = dead_ends(grounding, self._harmless, by_quantifiers=is_small)
        for place, stuck in () if site in self._hasty else ends:
            if stuck is None:
                self._hasty.add(site)
                break
            suspicions[grounding.rounds[place][0].choice].append((stuck, partial(self._stuck, place)))
        for invariant in self._game.invariants:
            conditions = [*grounding.legal, not_(invariant.holds(grounding.play))]
            suspicions[invariant].append((conditions, partial(self._broken, invariant)))
        return suspicions

    def _smallest(self, key: Hashable, site: Site) -> tuple[Smallest, Report] | None:
        grounding = self._ground(site)
        choices = [variable for turn in grounding.variables for variable in turn]
        cases = (
            (found, report)
            for conditions, report in self._suspicions(site).get(key, ())
            if (found := smallest(grounding.play.unknowns, conditions, choices, site.strides))
        )
        return min(cases, key=lambda case: case[0].size, default=None)

    def _witness(self, site: Site, solution: Solution, rounds: int | None = None) -> dict[str, Any]:
        """With the choices of the first few rounds, or of all."""
        grounding = self._ground(site)
        witness = self.survey.question(site, grounding.play.unknowns, solution)
        if decisions := [decision for round in grounding.rounds[:rounds] for decision in round]:
            witness |= self.survey.choices(witness, [grounding.played(solution)], decisions)
        return witness | {"ask": "resolve"}

    def _fault(self, fault: Undecided, site: Site, solution: Solution) -> Finding:
        return self._undecided(fault, self._witness(site, solution, rounds=0))

    def _undecided(self, fault: Undecided, witness: Mapping[str, Any] | None) -> Finding:
        if fault.rules:
            ids = [rule.id for rule in fault.rules]
            text = tr(
                "Rules {ids} disagree on {fact}, and neither overrides the other.",
                ids=listing(ids),
                fact=fault.fact.name,
            )
            return Finding("conflict", ids, text, witness)
        ids = [rule.id for rule, _ in self._rules.about(fault.fact)]
        return Finding(
            "gap",
            ids,
            tr(
                "No rule decides {fact}{here}: {means}",
                fact=fault.fact.name,
                here=tr(" here") * bool(witness),
                means=fault.fact.means,
            ),
            witness,
        )

    def _stuck(self, place: int, site: Site, solution: Solution) -> Finding:
        first = self._ground(site).rounds[place][0]
        witness = self._witness(site, solution, rounds=place)
        ids = self._rules_against(witness, lambda play: (), lambda rule: rule.subject is first.choice)
        text = tr(
            "In the step {step!r}, {side!r} has no legal {choice}.",
            step=first.choice.step_of(first.index),
            side=first.side,
            choice=first.choice.name,
        )
        return Finding("stuck", ids, text, witness)

    def _broken(self, invariant: Invariant[Any], site: Site, solution: Solution) -> Finding:
        witness = self._witness(site, solution)
        ids = self._rules_against(witness, lambda play: [invariant.holds(play)], lambda rule: not rule.bookkeeping)
        return Finding(
            "invariant", ids, tr("A legal play breaks this law: {says}", says=translated(invariant.says)), witness
        )

    def _rules_against(
        self, witness: Mapping[str, Any], wanted: Wanted, is_telling: Callable[[Rule], bool]
    ) -> list[str]:
        """The rules that keep the witness from having what is wanted: the telling ones, if there are any."""
        reasons = why_not(read_question({**witness, "rules": self._rules}).setting, wanted).members
        rules = [rule for rule in self._rules.rules.values() if rule in reasons]
        return [rule.id for rule in rules if is_telling(rule)] or [rule.id for rule in rules]
