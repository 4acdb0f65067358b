"""The smallest scenario of a shape: fewest values off their default, then least numbers."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardproof.solver.rules.facts import GivenKey
from cardproof.solver.search.optimise import Find, lexicographic_maximum
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Num, Number, Term
from cardproof.solver.terms.logic import count, most, total, unequal
from cardproof.solver.terms.rewriting import Substitution, free_variables, variables_in
from cardproof.solver.terms.solutions import Solution, smallest_first


class Smallest(NamedTuple):
    size: tuple[Num, ...]
    solution: Solution


def smallest(unknowns: Mapping[GivenKey, Any], conditions: Sequence[Bool], choices: Sequence[Term]) -> Smallest | None:
    """The `choices` break the ties that are left."""
    variables = list(dict.fromkeys([*variables_in(unknowns.values()), *choices, *free_variables(conditions)]))
    with solving(variables, conditions) as solver:
        return smallest_found(unknowns, solver.find, smallest_first(choices))


def smallest_found(
    unknowns: Mapping[GivenKey, Any], find: Find, tie_breaks: Sequence[Num] = (), *, plainest_first: int = 0
) -> Smallest | None:
    off_default = count(
        unequal(value, given.default) for (given, _), value in unknowns.items() if given.default is not None
    )
    # Plain scenarios first: among those there is far less for a search that learns to rule out.
    attempts = (*(off_default <= most for most in range(plainest_first)), True)
    if (found := next((each for each in map(find, attempts) if each is not None), None)) is None:
        return None
    numbers = total(most(value, -value) for value in unknowns.values() if isinstance(value, Number))
    negatives = count(value < 0 for value in unknowns.values() if isinstance(value, Number))
    in_order = smallest_first(reversed(variables_in(unknowns.values())))
    found = lexicographic_maximum(find, (-off_default, -numbers, -negatives, *in_order, *tie_breaks), found)
    return Smallest(tuple(map(Substitution(found), (off_default, numbers))), found)
