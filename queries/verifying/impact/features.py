"""The features of a case: its keywords, and whatever else is off its default. A size has no default, and is none."""

from collections.abc import Collection, Sequence

from cardproof.models.kit.keys import Key
from cardproof.solver.analyses.comparison import Comparison
from cardproof.solver.analyses.shrinking import Strides, smallest
from cardproof.solver.rules.facts import GivenKey
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Condition, Plain, Term
from cardproof.solver.terms.logic import all_of, any_of, not_, unequal
from cardproof.solver.terms.rewriting import Substitution, free_variables, variables_in
from cardproof.solver.terms.solutions import Solution

MOST_FEATURE_SETS = 12
"""Of the least sets of features with which a change shows, that are told apart on one board."""


def features_of(comparison: Comparison) -> dict[GivenKey, Bool]:
    """Each that the board leaves unknown, with the condition that it is there."""
    unknowns = comparison.unknowns.items()
    return {key: unequal(value, key[0].default) for key, value in unknowns if key[0].default is not None}


def features_in(comparison: Comparison, solution: Solution) -> list[GivenKey]:
    holds = Substitution(solution)
    return [key for key, is_there in features_of(comparison).items() if holds(is_there) is True]


def unowned(key: GivenKey) -> str:
    """The feature, whoever has it and whenever."""
    given, index = key
    return str(index[-1]) if isinstance(given, Key) and given.listed else given.name


def has_all(comparison: Comparison, wanted: Collection[str]) -> Bool:
    """For each of these `unowned` features, somebody has it."""
    features = features_of(comparison).items()
    return all_of(any_of(is_there for key, is_there in features if unowned(key) == each) for each in wanted)


def plain_case(comparison: Comparison, conditions: Sequence[Bool]) -> Solution | None:
    """A case that needs each of its features. To prove that none has fewer would take many times as long."""
    conditions = [comparison.wellformed, *conditions]
    own = [*variables_in(comparison.unknowns.values()), *comparison.variables]
    with solving(list(dict.fromkeys([*own, *free_variables(conditions)])), conditions) as solver:
        found, untried = solver.find(), [*features_of(comparison).values()]
        while found is not None and untried:
            holds = Substitution(found)
            solver.assume(not_(each) for each in untried if holds(each) is False)
            untried = [each for each in untried if holds(each) is True]
            while untried and (without := solver.find(not_(untried[-1]))) is None:
                untried.pop()
            found = without if untried else found
        return found


def held_features(comparison: Comparison, case: Solution) -> dict[Term, Plain]:
    """The values that keep its flags as they are, and its other features away."""
    present = features_in(comparison, case)
    values = ((key, comparison.unknowns[key]) for key in features_of(comparison))
    held = variables_in(value for key, value in values if key not in present or isinstance(value, Condition))
    return {each: case[each] for each in held}


def smallest_with(
    comparison: Comparison, held: Solution, conditions: Sequence[Bool], strides: Strides
) -> Solution | None:
    put = Substitution(held)
    unknowns = {key: put(value) for key, value in comparison.unknowns.items()}
    found = smallest(unknowns, [*map(put, (comparison.wellformed, *conditions))], comparison.variables, strides)
    return found and found.solution | held


def small_case(comparison: Comparison, conditions: Sequence[Bool], strides: Strides) -> Solution | None:
    case = plain_case(comparison, conditions)
    return case and smallest_with(comparison, held_features(comparison, case), conditions, strides)
