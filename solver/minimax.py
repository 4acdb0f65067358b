"""The best that the asker can guarantee in a game of turns, and the line of play that shows it.

A move is legal if some whole legal play goes on from it. So each turn quantifies over a whole continuation, of
which only its own part is kept: "I have a legal play such that, for every legal play with my first move, ...".
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cardproof.solver.logic import all_of, beats, exists, for_all, implies, not_
from cardproof.solver.optimise import optimise, smallest_first
from cardproof.solver.problem import Problem, Solution, Turn
from cardproof.solver.rewriting import Substitution
from cardproof.solver.sorts import Range
from cardproof.solver.terms import Bool, Num, Number, Term


def minimax(problem: Problem) -> Solution | None:
    """None if there is no legal play, or the asker cannot make sure of what is required."""
    turns = _alternating(problem.turns)
    if not problem.contested:
        tie_breaks = _tie_breaks(turns[0]) if turns and problem.tidy else ()
        return optimise(problem.variables, (*problem.legal, *problem.required), problem.goals, tie_breaks)
    values = _guaranteed(problem, turns)
    return None if values is None else _line_of_play(replace(problem, turns=turns), values)


def _guaranteed(problem: Problem, turns: Sequence[Turn]) -> list[Num] | None:
    floors = [_floor_under(goal) for goal in problem.goals]
    aim = all_of(problem.required) & beats(problem.goals, floors, or_equals=True)
    legal = all_of(problem.legal)
    unsettled = [floor for floor in floors if isinstance(floor, Number)]
    found = optimise((*unsettled, *problem.variables), (legal, aim, _wins(turns, legal, aim, opening=True)), floors)
    return None if found is None else list(map(Substitution(found), floors))


def _line_of_play(problem: Problem, values: Sequence[Num]) -> Solution:
    """Each side in turn takes its tidiest move that keeps the result at `values`."""
    solution: Solution = {}
    for _ in problem.turns:
        turns = [turn for turn in problem.turns if turn.variables]
        mover, legal, required = turns[0], all_of(problem.legal), all_of(problem.required)
        if mover.askers:
            aim = required & beats(problem.goals, values, or_equals=True)
        else:
            aim = not_(required & beats(problem.goals, values))
        keeps_result = _wins([replace(t, askers=t.askers == mover.askers) for t in turns], legal, aim, opening=True)
        found = optimise(problem.variables, (legal, aim, keeps_result), (), _tie_breaks(mover) if problem.tidy else ())
        if found is None:
            raise AssertionError("a value that was proved for this game has no line of play")
        move: Solution = {variable: found[variable] for variable in mover.variables}
        solution |= move
        problem = problem.substituted(move)
    return solution


def _wins(turns: Sequence[Turn], legal: Bool, aim: Bool, *, opening: bool = False) -> Bool:
    """That the asker can force `aim`. With `opening`, an asker's first move is left free, for the solver to find."""
    if not turns:
        return aim
    rest = _wins(turns[1:], legal, aim)
    continuation: list[Term] = [variable for turn in turns for variable in turn.variables]
    if not turns[0].askers:
        return for_all(continuation, implies(legal, rest))
    return rest if opening else exists(continuation, legal & rest)


def _floor_under(goal: Num) -> Num:
    if not isinstance(goal, Number):
        return goal
    low, high = (end if isinstance(end, int) else None for end in (goal.low, goal.high))
    return Range(low, high).fresh(0)[0]


def _alternating(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """Merges neighbouring turns of one side."""
    merged = []
    for askers, group in groupby((turn for turn in turns if turn.variables), lambda turn: turn.askers):
        parts = list(group)
        variables = tuple(variable for part in parts for variable in part.variables)
        merged.append(Turn(variables, askers, tuple(number for part in parts for number in part.preferences)))
    return tuple(merged)


def _tie_breaks(turn: Turn) -> tuple[Num, ...]:
    return (*turn.preferences, *smallest_first(turn.variables))
