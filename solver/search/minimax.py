"""The best that the asker can guarantee in a game tree, and the line of play that shows it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from cardproof.solver.ground.problem import Ply, Problem, UnboundedError, alternating
from cardproof.solver.search.cegar import CegarGame, Target, cegar_game, forces
from cardproof.solver.search.optimise import (
    BEYOND_ANY_BOARD,
    check_bounded,
    highest,
    lexicographic_maximum,
    tie_breaks_for,
)
from cardproof.solver.search.progress import Progress
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Num, Term, bounds
from cardproof.solver.terms.rewriting import computed_in
from cardproof.solver.terms.solutions import Solution, differs
from cardproof.solver.terms.sorts import INTEGER

# Once a goal cannot be kept above minus this much, the search checks whether it has any floor at all.
_VERY_LARGE = 10**12


def best_play(problem: Problem, progress: Progress) -> Solution | None:
    """None if there is no legal play, or the asker cannot make sure of what is required."""
    plies = alternating(problem.plies)
    # An empty first ply for the asker still demands that a legal play exists; a last goal gives "beat" a meaning.
    opening = () if plies and plies[0].is_asker else (Ply((), True),)
    problem = replace(problem, plies=(*opening, *_looking_ahead(plies)), goals=problem.goals or (0,))
    with cegar_game(problem) as game:

        def wins(target: Target) -> bool:
            if (play := game.winning_move(0, {}, target)) is not None:
                progress.moves = {variable: play[variable] for variable in problem.plies[0].variables}
            elif target:
                progress.lower(len(target) - 1, target[-1] - 1)
            return play is not None

        if not wins(()):
            return None
        values: Target = ()
        for goal in problem.goals:
            values = (*values, _guaranteed(problem, wins, values, goal))
        return _line_of_play(problem, game, values)


def _guaranteed(problem: Problem, wins: Callable[[Target], bool], earlier: Target, goal: Num) -> int:
    low, high = bounds(goal)
    if high == inf and (not computed_in(problem.values()) or is_possible(*problem.legal, goal >= BEYOND_ANY_BOARD)):
        check_bounded(problem.variables, lambda limit: forces(problem, (*earlier, limit), True))

    def attained(value: int) -> int | None:
        if wins((*earlier, value)):
            return value
        if low == -inf and value < -_VERY_LARGE and not is_possible(forces(problem, (*earlier, floor), True)):
            raise UnboundedError  # the opponent, or luck, can push it below any floor
        return None

    floor, _ = INTEGER.fresh(0)
    return highest(attained, low, high)


def _line_of_play(problem: Problem, game: CegarGame, values: Target) -> Solution:
    """Each side in turn takes the move that its tie-breaks prefer, among those that keep the result at `values`."""
    anything_better = (*values[:-1], values[-1] + 1)
    history: Solution = {}
    for place, ply in enumerate(problem.plies):
        find = partial(game.winning_move, place, history, values if ply.is_asker else anything_better)
        play = find()
        if play is None:
            raise AssertionError("a value that was proved for this game has no line of play")
        if problem.break_ties and find(differs({variable: play[variable] for variable in ply.variables})) is not None:
            play = lexicographic_maximum(find, tie_breaks_for([ply]), play)
        history = history | {variable: play[variable] for variable in ply.variables}
    return history


def _looking_ahead(plies: Sequence[Ply]) -> Iterator[Ply]:
    """A ply with no preferences of its own, such as choosing an order, takes those of that side's next ply."""
    for place, level in enumerate(plies):
        ahead = (each.preferences for each in plies[place::2] if any(isinstance(p, Term) for p in each.preferences))
        yield replace(level, preferences=next(ahead, ()))
