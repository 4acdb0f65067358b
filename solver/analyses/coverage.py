"""Which rules clash, leave gaps or never matter, in the legal plays of one scenario."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.ground.undecided import Observe, matters, stand_ins
from cardproof.solver.rules.facts import Choice
from cardproof.solver.rules.play import Fault
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Value
from cardproof.solver.terms.logic import any_of


def fault_conditions(grounding: Grounding[Any], outcome: Sequence[Value]) -> Iterator[tuple[Fault, list[Bool]]]:
    for group in stand_ins(grounding, outcome):
        yield group[0].data, [*grounding.legal, matters(grounding, outcome, group)]


def has_a_say(setting: Setting[Any], rule: Rule, observe: Observe) -> bool:
    """Whether the rule, not overridden, decides a fact that some legal play needs, or rules out some option."""
    grounding = Grounding(setting, probe=rule)
    if isinstance(rule.subject, Choice):
        return is_possible(any_of(grounding.excluded))
    outcome = observe(grounding.play)
    probes = [each for group in stand_ins(grounding, outcome) if group[0].data.rules == (rule,) for each in group]
    return bool(probes) and is_possible(*grounding.legal, matters(grounding, outcome, probes))
