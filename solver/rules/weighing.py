"""From what each rule says of a fact to its value: overrides, conflicts and gaps, and then the contributions."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, Any, TypeAlias

from cardproof.solver.rules.facts import AnyFact, Index
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.terms.core import Bool
from cardproof.solver.terms.logic import all_of, any_of, if_
from cardproof.solver.terms.rewriting import conjuncts
from cardproof.solver.terms.sorts import FLAG

if TYPE_CHECKING:
    from cardproof.solver.rules.play import Play

Applied: TypeAlias = tuple[Rule, frozenset[str], Bool, Bool, Any]
"""A rule, the ids that override it, whether it applies, whether it is in force for all that, and its value."""


def weighed(
    play: Play[Any], fact: AnyFact, index: Index, rulings: Sequence[Applied]
) -> tuple[Any, Rule | None, dict[Rule, Any]]:
    """The fact's value, the rule that is sure to have settled it, if there is one, and what each rule adds."""
    adding = [each for each in rulings if each[0].contributes] if fact.combine else ()
    deciding = [each for each in rulings if not each[0].contributes] if adding else rulings
    value, decider = _decided(play, fact, index, deciding)
    if not adding:
        return value, decider, {}
    parts = {each[0]: _contribution(play, fact, index, each) for each in adding}
    if value is fact.neutral and fact.combine != "sum":  # then one part can settle it
        decider = next((rule for rule, part in parts.items() if part is (not value)), decider)
    return fact.combined([value, *parts.values()]), decider, parts


def _decided(play: Play[Any], fact: AnyFact, index: Index, rulings: Sequence[Applied]) -> tuple[Any, Rule | None]:
    """The value that the deciding rules give, and the one of them that is sure to be in force, if there is one."""
    is_decided = bool(rulings) and (rulings[-1][2] is True or any_of([applies for _, _, applies, _, _ in rulings]))
    default = None if is_decided is True else _default(play, fact, index)
    if default is not None and is_decided is False:
        return default, None
    if is_enabled := play.mode.is_enabled:
        # What a disabled rule overrode stays overridden, so the value is free unless an enabled rule applies too.
        standing = [in_force & is_enabled(rule) for rule, _, _, in_force, _ in rulings]
        rulings = [(each[0], each[1], now, now, each[4]) for each, now in zip(rulings, standing, strict=True)]
        value = play.free_value(fact.sort, fact, index)
        value = value if default is None else if_(is_decided, value, default)
    elif is_decided is True:
        value = rulings[-1][4]
    else:
        value = play.placeholder(fact, index, (), fact.sort) if default is None else default
    decider = None
    for rule, _, applies, in_force, ruled in reversed(rulings):
        value = if_(applies, ruled, value)
        if in_force is True:
            decider = rule
    for (rule, _, _, in_force, ruled), (other, overriders, _, other_in_force, otherwise) in combinations(rulings, 2):
        if rule.id not in overriders and (differ := ruled != otherwise) is not False:
            clash = in_force & other_in_force & differ
            if clash is not False and all_of(conjuncts([in_force, other_in_force])) is not False:
                value = if_(clash & play.placeholder(fact, index, (rule, other), FLAG, clash), otherwise, value)
    for rule, _, _, in_force, _ in rulings:
        if rule is play.mode.probe:
            value = if_(in_force, play.placeholder(fact, index, (rule,), fact.sort), value)
    return value, decider


def _default(play: Play[Any], fact: AnyFact, index: Index) -> Any:
    """It reads state as the fact's own step begins, whoever is asking."""
    if play.course:
        return fact.default_in(*play.course.as_rules_see(index))
    asking, play.step = play.step, fact.step_of(index)
    try:
        return fact.default_in(play, index)
    finally:
        play.step = asking


def _contribution(play: Play[Any], fact: AnyFact, index: Index, ruling: Applied) -> Any:
    """What one rule adds. Where it is not in force, that is the value which changes nothing."""
    rule, _, _, in_force, value = ruling
    if rule is play.mode.probe:
        value = play.placeholder(fact, index, (rule,), fact.part_sort)
    if is_enabled := play.mode.is_enabled:
        value = if_(is_enabled(rule), value, play.free_value(fact.part_sort, (fact, rule), index))
    return if_(in_force, value, fact.neutral)
