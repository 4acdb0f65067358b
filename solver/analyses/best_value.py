"""Scenarios in which the asker can guarantee more under one rule set than under another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardproof.solver.analyses.changes import Changes
from cardproof.solver.analyses.comparison import Comparison
from cardproof.solver.analyses.shrinking import Smallest, Strides, smallest_found
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.problem import Ply, Problem, alternating
from cardproof.solver.ground.setting import Setting
from cardproof.solver.language import tr
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import Play
from cardproof.solver.search.cegar import cegar_game
from cardproof.solver.terms.core import Bool, Num, Number
from cardproof.solver.terms.logic import all_of, any_of, implies, total
from cardproof.solver.terms.rewriting import Substitution, free_variables, variables_in
from cardproof.solver.terms.sorts import INTEGER

# Replies are learnt one at a time, so the search ends soon only if there are few.
_MAX_BETWEEN_TWO, _MAX_AMONG_MORE = 5, 2


def limit_in_words() -> str:
    return tr(
        "no decision shares out more than {two} between two options, or {more} among more",
        two=_MAX_BETWEEN_TWO,
        more=_MAX_AMONG_MORE,
    )


def gain(
    setting: Setting[Any],
    changes: Changes,
    goal: Callable[[Play[Any]], Num],
    strides: Strides,
    limits: Sequence[int | None],
) -> tuple[Smallest, Comparison] | None:
    """The smallest scenario in which the new rules guarantee a higher goal than the old.

    That is one game: pick a scenario and a bar, reach the bar under the new rules, and then, with the sides changed,
    stay below it under the old.
    """
    comparison = Comparison(setting, changes, lambda play: {"goal": goal(play)})
    new, old = (
        Grounding(replace(setting, rules=rules, unknowns=comparison.unknowns), mode=IGNORE_UNDECIDED)
        for rules in (changes.new, changes.old)
    )
    _, bar = INTEGER.fresh(0)
    required = [goal(new.play) >= bar, goal(old.play) < bar]
    ours, theirs = new.problem(break_ties=False), old.problem(break_ties=False)
    within_reach = [*_small_decisions(new)]
    if not (ours.contested or theirs.contested):
        within_reach.append(_is_no_old_play(comparison, new, bar))
    # Where steps branch, the shared play is free at visits that it skips, and would give the first ply endless moves.
    elif not new.play.course and len(comparison.shared) == len(new.play.choices) == len(old.play.choices):
        within_reach.append(any_of(comparison.differing.values()))  # the same tree of plays has the same optimum
    plies = (Ply((*variables_in(comparison.unknowns.values()), bar), True), *ours.plies)
    plies += tuple(replace(ply, is_asker=not ply.is_asker) for ply in theirs.plies)
    known = {variable for ply in plies for variable in ply.variables}
    others = tuple(each for each in free_variables(within_reach) if each not in known)
    problem = Problem(
        alternating((Ply(others, True), *plies)), (*ours.legal, *theirs.legal, *within_reach), tuple(required)
    )
    with cegar_game(problem, by_quantifiers=False) as game:
        found = smallest_found(comparison.unknowns, partial(game.winning_move, 0, {}, ()), strides, limits=limits)
    return found and (found, comparison)


def _small_decisions(grounding: Grounding[Any]) -> list[Bool]:
    amounts = (
        [value for value in options.values() if isinstance(value, Number)]
        for (choice, _), options in grounding.play.choices.items()
        if not (choice.optional or choice.passable)
    )
    return [total(each) <= (_MAX_BETWEEN_TWO if len(each) <= 2 else _MAX_AMONG_MORE) for each in amounts]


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
