"""The choices that another must match, for rules such as "obey as many requirements as you can"."""

from collections.abc import Sequence

from cardproof.solver.search.optimise import raised
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Num, Number, Term, not_
from cardproof.solver.terms.logic import if_, most
from cardproof.solver.terms.rewriting import Substitution, free_variables
from cardproof.solver.terms.solutions import Solution, differs


def best_settings(number: Number, variables: Sequence[Term], allowed: Bool) -> list[Solution]:
    """Settings of these variables, one of which is allowed and has the highest count wherever that is above 0.

    Which one may hang on other variables, so they are gathered until no case is left in which another does better.
    """
    best: Num = 0
    settings: list[Solution] = []
    own = set(variables)
    everything = list(dict.fromkeys([*variables, *free_variables([allowed, number])]))
    with solving(everything, [allowed]) as solver:
        while (found := solver.find(number > best)) is not None:
            case = not_(differs({each: value for each, value in found.items() if each not in own}))
            found, _ = raised(lambda *more, case=case: solver.find(case, *more), number, found)
            settings.append({each: found[each] for each in variables})
            put = Substitution(settings[-1])
            best = most(best, if_(put(allowed), put(number), 0))
    return settings
