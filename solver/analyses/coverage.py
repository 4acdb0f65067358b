"""Which rules clash, leave gaps or never matter, in the legal plays of one scenario."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.ground.undecided import Observe, arising, matters, placeholders
from cardproof.solver.rules.course import is_cut_off
from cardproof.solver.rules.facts import Choice
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.modes import Mode
from cardproof.solver.rules.play import Undecided
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Value
from cardproof.solver.terms.logic import any_of


def fault_conditions(grounding: Grounding[Any], outcome: Sequence[Value]) -> Iterator[tuple[Undecided, list[Bool]]]:
    for group in arising(grounding, outcome):
        yield group[0].data, [*grounding.legal, matters(grounding, outcome, group)]


def is_live(setting: Setting[Any], rule: Rule, observe: Observe) -> bool:
    """Whether the rule, not overridden, decides a fact that some legal play needs, or rules out some option."""
    grounding = Grounding(setting, Mode(probe=rule))
    if isinstance(rule.subject, Choice):
        return is_possible(any_of(grounding.excluded))
    outcome = observe(grounding.play)
    probes = [each for group in placeholders(grounding, outcome) if group[0].data.rules == (rule,) for each in group]
    return bool(probes) and is_possible(*grounding.legal, matters(grounding, outcome, probes))


def can_be_cut_off(setting: Setting[Any]) -> bool:
    """Whether some legal play would go round a loop more often than its bound allows."""
    if not isinstance(setting.in_force.steps, FlowGraph):
        return False
    grounding = Grounding(setting)
    return is_possible(is_cut_off(grounding.play), *grounding.legal)
