"""Scenarios in which the asker can guarantee more under one rule set than under another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cardproof.solver.changes import Changes
from cardproof.solver.comparison import Comparison
from cardproof.solver.duel import duelling
from cardproof.solver.grounding import Grounding, Setting
from cardproof.solver.logic import all_of, implies, total
from cardproof.solver.minimax import alternating
from cardproof.solver.play import Play
from cardproof.solver.problem import Problem, Turn
from cardproof.solver.rewriting import Substitution, free_variables, variables_in
from cardproof.solver.smallest import Smallest, smallest_found
from cardproof.solver.sorts import INTEGER
from cardproof.solver.terms import Bool, Num, Number

# Replies are learnt one at a time, so the search ends only if there are finitely many.
MOST_SHARED_OUT = 3


def gain(
    setting: Setting[Any], changes: Changes, goal: Callable[[Play[Any]], Num]
) -> tuple[Smallest, Comparison] | None:
    """The smallest scenario in which the new rules guarantee a higher goal than the old.

    That is one game: pick a scenario and a bar, reach the bar under the new rules, and then, with the sides changed,
    stay below it under the old.
    """
    comparison = Comparison(setting, changes, lambda play: {"goal": goal(play)})
    new, old = (
        Grounding(replace(setting, rules=rules, unknowns=comparison.unknowns), lenient=True)
        for rules in (changes.new, changes.old)
    )
    _, bar = INTEGER.fresh(0)
    required = [goal(new.play) >= bar, goal(old.play) < bar]
    ours, theirs = new.problem(tidy=False), old.problem(tidy=False)
    within_reach = [*_small_decisions(new)]
    if not (ours.contested or theirs.contested):
        within_reach.append(_is_no_old_play(comparison, new, bar))
    turns = (Turn((*variables_in(comparison.unknowns.values()), bar), True), *ours.turns)
    turns += tuple(replace(turn, askers=not turn.askers) for turn in theirs.turns)
    known = {variable for turn in turns for variable in turn.variables}
    stand_ins = tuple(each for each in free_variables(within_reach) if each not in known)
    problem = Problem(
        alternating((Turn(stand_ins, True), *turns)), (*ours.legal, *theirs.legal, *within_reach), tuple(required)
    )
    with duelling(problem, by_quantifiers=False) as duel:
        found = smallest_found(comparison.unknowns, partial(duel.winning_move, 0, {}, ()))
    return found and (found, comparison)


def _small_decisions(grounding: Grounding[Any]) -> list[Bool]:
    amounts = (
        [value for value in options.values() if isinstance(value, Number)]
        for (choice, _), options in grounding.play.choices.items()
        if not choice.optional
    )
    return [total(each) <= MOST_SHARED_OUT for each in amounts]


def _is_no_old_play(comparison: Comparison, new: Grounding[Any], bar: Num) -> Bool:
    """The first reply to try is the very same play. Learning that one up front spares most of the others."""
    same_play = Substitution(
        {
            variable: new.play.choices[key][option]
            for key, options in comparison.shared.items()
            for option, variable in options.items()
            if variable.op == "variable"
        }
    )
    return same_play(all_of(implies(each.legal, each.values["goal"] < bar) for each in comparison.old))  # type: ignore[operator]
