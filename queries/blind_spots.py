"""What a revision's own rules read that the scope does not vary. No proof over the scope covers it."""

from dataclasses import replace

from cardproof.models.names import listing
from cardproof.queries.scope import outcome_of
from cardproof.queries.survey import Survey
from cardproof.solver.facts import spelt
from cardproof.solver.grounding import Grounding
from cardproof.solver.rules import Rule
from cardproof.solver.rulesets import RuleSet


def blind_spots(survey: Survey, rules: RuleSet) -> dict[str, str]:
    """A warning for each such rule, by its id."""
    built_in = {id(rule.body) for each in survey.game.rule_sets for rule in each.rules.values()}
    read: dict[Rule, set[str]] = {rule: set() for rule in rules.rules.values() if id(rule.body) not in built_in}
    varied: set[str] = set()
    for site in survey.proving if read else ():
        play = Grounding(replace(site.setting, rules=rules), lenient=True).play
        outcome_of(survey.game, play)
        varied |= {spelt(given.name, index) for given, index in play.unknowns}
        for rule, name, index in play.scenario_read:
            if rule in read:
                read[rule].add(spelt(name, index))
    return {
        rule.id: f"Rule {rule.id} reads {listing(fixed[:3])}, which the scope does not vary."
        for rule, names in read.items()
        if (fixed := sorted(names - varied))
    }
