"""Lazy refinement of computed conditions. To Z3 each is a free flag, until a model leans on a wrong value for it."""

from collections.abc import Callable, Sequence

from cardproof.solver.deadline import GaveUpError
from cardproof.solver.terms.core import Bool, Plain, Term
from cardproof.solver.terms.logic import all_of, implies, not_, unequal
from cardproof.solver.terms.rewriting import Evaluation, computed_in, free_variables

MAX_REFINEMENTS = 1_000
"""In one check. Each rules out one setting of the arguments, and an unknown may have no end of those."""


class UnrefinedError(GaveUpError):
    """A check ran out of refinements. The solver can go on to others."""


def lemmas_against(conditions: Sequence[Bool], value_in_model: Callable[[Term], Plain]) -> list[Bool]:
    """Nothing if the conditions truly hold in the model. Otherwise the true value of each flag that it has wrong."""
    truth = Evaluation({each: value_in_model(each) for each in free_variables(conditions)}).plain
    if all(map(truth, conditions)):
        return []
    return [
        implies(all_of(not_(unequal(arg, truth(arg))) for arg in term.args), term if truth(term) else not_(term))  # type: ignore[arg-type]
        for term in computed_in(conditions)
        if value_in_model(term) != truth(term)
    ]
