"""Rules such as "obey as many requirements as you can", as constraints without a quantifier.

A move is maximal if no rival move that the restrictions allow has a higher count. A few rivals are enough to say so,
and they are found by counterexample-guided refinement: one more is added while some case has a move that beats them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import inf
from typing import Any, NamedTuple

from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Decision
from cardproof.solver.rules.modes import Mode
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Num, Number, Term, bounds, lowest
from cardproof.solver.terms.logic import all_of, if_, implies, not_, total, unequal
from cardproof.solver.terms.rewriting import Evaluation, Substitution, free_variables
from cardproof.solver.terms.solutions import Solution, differs

MAX_RIVALS = 100
"""Where an option has no upper bound. Each value of an unknown could then need a rival of its own."""
MAX_COUNT = 2**64


class Maximality(NamedTuple):
    """What the maximising rules together demand of a round of decisions."""

    rules: Sequence[Rule] = ()
    holds: Bool = True


def maximality(play: Play[Any], decisions: Sequence[Decision]) -> Maximality:
    """That no other way to take these decisions, within all the restrictions on them, has a higher count."""
    if not any(map(play.rules.contributing, {each.choice for each in decisions})):
        return Maximality()
    reached = total(count for _, count in _counts(play, decisions))
    fresh = {
        (d.choice, d.index): {each: d.sort_of(each).fresh(play.level + 1) for each in d.options} for d in decisions
    }
    variables = [variable for options in fresh.values() for _, variable in options.values()]
    move = {key: {each: value for each, (value, _) in options.items()} for key, options in fresh.items()}

    def any_move(mode: Mode) -> _Move:
        return _Move(play.supposing(move, mode), decisions)

    # Switches free every given, and to cover all of those cases would take nearly every move as a rival.
    stated = any_move(replace(play.mode, is_enabled=None))
    if not isinstance(stated.count, Number):
        return Maximality()
    rival = any_move(play.mode) if play.mode.is_enabled else stated
    rivals = map(Substitution, _maximal_assignments(stated.count, variables, stated.is_allowed))
    holds = all_of(implies(put(rival.is_allowed), reached >= put(rival.count)) for put in rivals)
    return Maximality(stated.rules, holds)


class _Move:
    """A round of decisions as one play takes it."""

    def __init__(self, play: Play[Any], decisions: Sequence[Decision]) -> None:
        self._play, self._decisions = play, decisions
        counts = [(rule, count) for rule, count in _counts(play, decisions) if isinstance(count, Number) or count]
        self.rules = list(dict.fromkeys(rule for rule, _ in counts))
        self.count = total(count for _, count in counts)

    @cached_property
    def is_allowed(self) -> Bool:
        return all_of(holds for d in self._decisions for _, holds in self._play.restrictions(d.choice, d.index))


def _counts(play: Play[Any], decisions: Sequence[Decision]) -> Iterator[tuple[Rule, Num]]:
    return (count for each in decisions for count in play.counts(each.choice, each.index))


def _maximal_assignments(count: Number, variables: Sequence[Term], is_allowed: Bool) -> Iterator[Solution]:
    """Values for these variables. Whatever the others are, one of them is allowed and has the highest count, unless
    that is the least that the count can be."""
    own = set(variables)
    is_endless = any(isinstance(each, Number) and each.high - each.low == inf for each in variables)
    everything = list(dict.fromkeys([*variables, *free_variables([is_allowed, count])]))
    idle = total(if_(unequal(each, lowest(each)), 0, 1) for each in variables)
    least = bounds(count)[0]
    with solving(everything, [is_allowed, isinstance(least, float) or count > least]) as solver:
        rivals = 0
        while (found := solver.find()) is not None:
            if (rivals := rivals + 1) > MAX_RIVALS and is_endless:
                raise GaveUpError(tr("the most that a rule asks for hangs on a wide unknown; give that a small range"))
            case = not_(differs({each: value for each, value in found.items() if each not in own}))
            found = _highest(partial(solver.find, case), count, found)
            # The less a rival does, the fewer reasons it takes to show that it is allowed.
            is_as_high = count >= Evaluation(found).number(count)
            found = _highest(partial(solver.find, case, is_as_high), idle, found)
            assignment = {each: found[each] for each in variables}
            yield assignment
            put = Substitution(assignment)
            solver.assume([implies(put(is_allowed), count > put(count))])


def _highest(find: Callable[[Bool], Solution | None], count: Num, best: Solution) -> Solution:
    """By galloping search."""
    stride = 1
    while stride:
        if stride > MAX_COUNT:
            raise GaveUpError(tr("a rule maximises a count that the restrictions do not bound"))
        better = find(count >= Evaluation(best).number(count) + stride)
        best, stride = (best, stride // 2) if better is None else (better, 2 * stride)
    return best
