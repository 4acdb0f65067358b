"""What no proof over the scope covers: values that a revision reads and the scope fixes, and plays that are cut off."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardproof.models.kit.output.wording import listing
from cardproof.queries.questions.lookup import outcome_of
from cardproof.queries.verifying.survey import Survey
from cardproof.solver.analyses.coverage import can_be_cut_off
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.modes import Mode
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet


def blind_spots(survey: Survey, rules: RuleSet) -> dict[str, str]:
    """A warning for each such rule, by its id."""
    built_in = {id(rule.body) for each in survey.game.rule_sets for rule in each.rules.values()}
    written = [rule for rule in rules.rules.values() if id(rule.body) not in built_in]
    visits = [_visit(survey, replace(site.setting, rules=rules)) for site in survey.proving] if written else []
    ever_varied = {name for _, varied in visits for name in varied}
    warnings = {}
    for rule in written:
        fixed = [read[rule] - varied for read, varied in visits if read[rule]]
        if never_varied := sorted(set().union(*fixed) - ever_varied):
            warnings[rule.id] = f"Rule {rule.id} reads {listing(never_varied[:3])}, which the scope does not vary."
        elif fixed and all(fixed):
            apart = listing(min(map(sorted, fixed), key=len)[:3])
            warnings[rule.id] = (
                f"Rule {rule.id} reads {apart}, which the scope never varies with the rest that it reads."
            )
    return warnings


def unfinished_plays(survey: Survey, rules: RuleSet) -> list[str]:
    """A warning, unless every loop is proved to end within its bound."""
    if any(can_be_cut_off(replace(site.setting, rules=rules)) for site in survey.proving):
        return [f"Under {rules.name}, some plays are cut off at the last lap, and what follows is not covered."]
    return []


def _visit(survey: Survey, setting: Setting[Any]) -> tuple[Mapping[Rule, set[str]], set[str]]:
    """What each rule reads in one shape of the scope, and what that shape varies."""
    read: dict[Rule, set[str]] = defaultdict(set)
    mode = Mode(ignore_undecided=True, on_read=lambda rule, name, index: read[rule].add(spelt(name, index)))
    play = Grounding(setting, mode).play
    outcome_of(survey.game, play)
    return read, {spelt(given.name, index) for given, index in play.unknowns}
