"""The smallest scenario of a shape: fewest values off their default, then least numbers."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from cardproof.solver.rules.facts import GivenKey
from cardproof.solver.search.optimise import Find, lexicographic_maximum
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Num, Number, Term
from cardproof.solver.terms.logic import all_of, count, most, quotient, total, unequal
from cardproof.solver.terms.rewriting import Substitution, free_variables, variables_in
from cardproof.solver.terms.solutions import Solution, smallest_first

Strides: TypeAlias = Mapping[GivenKey, int]
"""The numbers that are kept to multiples of these, if they all can be."""


class Smallest(NamedTuple):
    size: tuple[Num, ...]
    solution: Solution


def smallest(
    unknowns: Mapping[GivenKey, Any], conditions: Sequence[Bool], choices: Sequence[Term], strides: Strides
) -> Smallest | None:
    """The `choices` break the ties that are left."""
    variables = list(dict.fromkeys([*variables_in(unknowns.values()), *choices, *free_variables(conditions)]))
    with solving(variables, conditions) as solver:
        return smallest_found(unknowns, solver.find, strides, smallest_first(choices))


def smallest_found(
    unknowns: Mapping[GivenKey, Any],
    find: Find,
    strides: Strides,
    tie_breaks: Sequence[Num] = (),
    *,
    limits: Sequence[int | None] = (None,),
) -> Smallest | None:
    """It tries each of the `limits` on the values off their default in turn. None is no limit."""
    is_round = all_of(unknowns[key] == stride * quotient(unknowns[key], stride) for key, stride in strides.items())
    off_default = count(
        unequal(value, given.default) for (given, _), value in unknowns.items() if given.default is not None
    )
    for limit in limits:
        is_plain = limit is None or off_default <= limit
        if (found := find(is_plain)) is not None:
            break
    else:
        return None
    if strides and (rounded := find(is_plain & is_round)) is not None:
        found, find = rounded, partial(find, is_round)
    numbers = total(most(value, -value) for value in unknowns.values() if isinstance(value, Number))
    negatives = count(value < 0 for value in unknowns.values() if isinstance(value, Number))
    in_order = smallest_first(reversed(variables_in(unknowns.values())))
    found = lexicographic_maximum(find, (-off_default, -numbers, -negatives, *in_order, *tie_breaks), found)
    return Smallest(tuple(map(Substitution(found), (off_default, numbers))), found)
