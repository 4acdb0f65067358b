"""A round of decisions without the variables that its restrictions leave no choice in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from cardproof.solver.ground.propagation import forced_values, within_bounds
from cardproof.solver.rules.facts import Decision
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool, Term, Value
from cardproof.solver.terms.rewriting import Substitution, conjuncts


def narrowed_down(
    play: Play[Any], decisions: Sequence[Decision], demands_on: Callable[[Decision], Iterable[Bool]], level: int
) -> tuple[list[list[Bool]], set[Term]]:
    """The demands on each decision, and the variables from this level on that the play now has values in place of."""
    facts_before, eliminated = play.facts_read(), set[Term]()
    forced: dict[Term, Value] = {}
    demands = [list(conjuncts(_forcing(play, each, demands_on(each), level, forced))) for each in decisions]
    while forced:
        put = Substitution(forced)
        demands = [list(conjuncts(map(put, each))) for each in demands]
        demands[-1] += conjuncts(within_bounds(variable, value) for variable, value in forced.items())
        eliminated |= forced.keys()
        play.rewrite(put, facts_before)
        for decision in decisions:
            key = (decision.choice, decision.index)
            play.choices[key] = {option: put(value) for option, value in play.choices[key].items()}
        forced = forced_values((demand for each in demands for demand in each), level, tightening=True)
    return demands, eliminated


def _forcing(
    play: Play[Any], decision: Decision, demands: Iterable[Bool], level: int, forced: dict[Term, Value]
) -> Iterator[Bool]:
    """What one demand forces is noted and put in at once, so that the next has less to build."""
    key, choices = (decision.choice, decision.index), play.choices
    for demand in demands:
        if demand is not True:
            if found := forced_values(conjuncts([demand]), level, tightening=True):
                forced |= {variable: value for variable, value in found.items() if variable not in forced}
                choices[key] = {option: forced.get(each, each) for option, each in choices[key].items()}
            yield demand
