"""Coins that are flipped until tails. There is no end to such a run, but past some length nothing reads more of it."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from math import inf

from cardproof.solver.compiled.symbolic import SymbolicSteps
from cardproof.solver.rules.course import Carried
from cardproof.solver.rules.facts import CHANCE
from cardproof.solver.terms.core import Bool, Number, Term, Value
from cardproof.solver.terms.rewriting import Substitution, subterms
from cardproof.solver.terms.sorts import COUNT

MAX_RUN = 4096


def longest_runs(symbolic: SymbolicSteps, step: str, live: Mapping[str, Sequence[Carried]]) -> dict[Term, int]:
    """For each run of this step, the length that stands for all that are no shorter, or else none."""
    rounds = symbolic.steps[step].rounds
    variables = (it for each in rounds for it in each.variables if it.data.side == CHANCE)
    if not (runs := [each for each in variables if isinstance(each, Number) and each.low > -inf and each.high == inf]):
        return {}
    reads: list[Value] = [*symbolic.steps[step].ways_on.values(), *(it for each in rounds for it in each.demands)]
    reads += (symbolic.after(each, step) for then in symbolic.following(step) for each in live[then])
    reads += (
        it
        for visit in symbolic.flow.visits(symbolic.course.laps)
        if visit.step == step
        for it in symbolic.given_at(visit)
    )
    lengths = {each: _longest(each, reads) for each in runs}
    return {run: length for run, length in lengths.items() if length < MAX_RUN}


def ended(runs: Mapping[Term, int], variables: Iterable[Term]) -> list[Bool]:
    """That those of the variables which are runs are no longer than they need be."""
    return [each <= runs[each] for each in variables if isinstance(each, Number) and each in runs]


def _longest(run: Number, reads: Sequence[Value]) -> int:
    def is_idle_from(length: int) -> bool:
        further, variable = COUNT.fresh(run.level)
        longer = map(Substitution({run: length + further}), reads)
        return not any(each is variable for each in subterms(longer, since=run.level))

    return bisect_left(range(MAX_RUN), True, int(run.low), key=is_idle_from)
