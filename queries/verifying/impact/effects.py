"""The distinct effects of one change, on the board of its smallest witness.

First comes each outcome field that it can alter and that no case so far shows. Then comes each keyword or other flag
that makes a difference to the difference, when it is added to the smallest case. Where the change is to what is
allowed, a flag counts only if the best plays then differ in a new set of fields.
"""

from collections.abc import Hashable, Iterator, Mapping
from itertools import chain, islice
from string import digits

from cardproof.models.kit.keys import Key
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.reports import Contrast, Effect
from cardproof.queries.verifying.diff.plays import Plays
from cardproof.queries.verifying.diff.witnesses import asked, is_shown, witnessed
from cardproof.queries.verifying.impact.features import (
    features_in,
    features_of,
    held_features,
    small_case,
    smallest_with,
    unowned,
)
from cardproof.solver.analyses.comparison import LEGALITY, Comparison
from cardproof.solver.analyses.shrinking import Strides
from cardproof.solver.rules.facts import GivenKey
from cardproof.solver.terms.core import Bool, Condition
from cardproof.solver.terms.logic import any_of, not_, unequal
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.solutions import Solution

MOST_CASES = 24
"""That are tried for one change."""


def effects_of(plays: Plays, change: Contrast) -> Iterator[Effect]:
    site, first = plays.cases[applied := frozenset(change.rules)]
    comparison = plays.compare(site)
    blame = comparison.is_to_blame(applied)

    def is_one_sided(solution: Solution) -> bool:
        return Substitution(solution)(blame.get(LEGALITY, False)) is True

    def at_best(solution: Solution) -> Contrast:
        """That a play is allowed on only one side says little. What each side's best play comes to says more."""
        return asked(plays.edits, applied, plays.survey.question(site, comparison.unknowns, solution) | {"ask": "best"})

    cases = _by_field(comparison, blame, first, site.strides)
    if not is_one_sided(first) or is_shown(at_best(first)):
        cases = chain([("best play", first)], cases, _by_flag(comparison, blame, first, site.strides))
    told, patterns = [change.witness], {_pattern(change)}
    for about, solution in islice(cases, MOST_CASES):
        is_best = is_one_sided(solution)
        case = at_best(solution) if is_best else witnessed(plays.survey, site, comparison, applied, solution)
        if is_shown(case) and case.witness not in told and not (is_best and _pattern(case) in patterns):
            told.append(case.witness)
            patterns.add(_pattern(case))
            yield Effect(case.rules, case.text, case.witness, case.old, case.new, about)


def _pattern(case: Contrast) -> Hashable:
    """The statuses, and the outcome fields that differ."""
    old, new = (each.to_dict().get("outcome", {}) for each in (case.old, case.new))
    return case.old.status, case.new.status, frozenset(name for name in old.keys() & new if old[name] != new[name])


def _by_field(
    comparison: Comparison, blame: Mapping[Hashable, Bool], first: Solution, strides: Strides
) -> Iterator[tuple[str, Solution]]:
    by_name: dict[str, Bool] = {}
    for field, differs in blame.items():
        name = field[0] if isinstance(field, tuple) else "what is allowed"
        by_name[name] = by_name.get(name, False) | differs
    cases = [Substitution(first)]
    for name, differs in by_name.items():
        if differs is False or any(holds(differs) is True for holds in cases):
            continue
        if found := small_case(comparison, [differs], strides):
            cases.append(Substitution(found))
            yield name, found


def _by_flag(
    comparison: Comparison, blame: Mapping[Hashable, Bool], first: Solution, strides: Strides
) -> Iterator[tuple[str, Solution]]:
    held, present = held_features(comparison, first), features_in(comparison, first)
    without, told = Substitution(held), set()
    for key in (each for each in features_of(comparison) if each not in present):
        # B1 and B2 are alike.
        if (
            isinstance(flag := comparison.unknowns[key], Condition)
            and (alike := _called(key).rstrip(digits)) not in told
        ):
            matters = _matters(comparison, blame, Substitution(settled := held | {flag: not held[flag]}), without)
            if matters is not False and (found := smallest_with(comparison, settled, [matters], strides)):
                told.add(alike)
                yield _called(key), found


def _matters(
    comparison: Comparison, blame: Mapping[Hashable, Bool], with_it: Substitution, without: Substitution
) -> Bool:
    """A field differs only with it, or it alters what comes of a play that only one rule set allows."""
    fields = (with_it(differs) & not_(without(differs)) for field, differs in blame.items() if field != LEGALITY)
    altered = (
        with_it(branch.legal)
        & without(branch.legal)
        & any_of(unequal(with_it(value), without(value)) for value in branch.values.values())
        for branch in (*comparison.old, *comparison.new)
    )
    is_one_sided = blame.get(LEGALITY, False)
    return any_of(fields) | (is_one_sided is not False and with_it(is_one_sided) & any_of(altered))


def _called(key: GivenKey) -> str:
    given, index = key
    holders = index[:-1] if isinstance(given, Key) and given.listed else index
    return f"{unowned(key)} on {listing(list(map(str, holders)))}" if holders else unowned(key)
