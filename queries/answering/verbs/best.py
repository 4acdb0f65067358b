"""`best`: the lexicographic optimum that the asker can guarantee."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.verbs.goals import Goal, read_goals, worded
from cardproof.queries.answers.answer import Answer, Status, WholePlay
from cardproof.solver.deadline import overtime
from cardproof.solver.ground.grounding import Grounding, ReplayError
from cardproof.solver.ground.problem import Problem, UnboundedError
from cardproof.solver.rules.play import Play
from cardproof.solver.search.anytime import UnfinishedError, solve_in_time
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.core import Num, bounds
from cardproof.solver.terms.logic import all_of, count
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.solutions import Solution


def answer_best(builder: AnswerBuilder) -> Answer[Any]:
    goals = read_goals(builder)
    grounding = builder.ground()
    is_default = builder.question.argument is None
    tie_break = builder.game.default_tie_break(grounding.play, grounding.setting.asker) if is_default else ()
    problem = problem_of(builder, grounding, goals, tie_break)
    try:
        solution = solve_in_time(problem)
    except UnboundedError:
        return builder.answer(Status.UNBOUNDED, "There is no best play: a goal can run on without limit.")
    except UnfinishedError as error:
        return _unfinished(builder, grounding, goals, error)
    if solution is None:
        return out_of_reach(builder, grounding)
    play, values = _replayed(builder, grounding, goals, solution)
    if [goal.sign * value for goal, value in zip(goals, values, strict=True)] != list(
        map(Substitution(solution), problem.goals[: len(goals)])
    ):
        raise ReplayError("the play does not reach the values that were found for it")
    opening = f"With best play, {worded(goals, values)}." if builder.question.argument else ""
    answer = builder.showing(play, Status.OPTIMAL, opening, values=values, _goals=[goal.text for goal in goals])
    return replace(answer, summary=f"{answer.summary}{_on_later_goals(problem, goals)}")


def problem_of(
    builder: AnswerBuilder, grounding: Grounding[Any], goals: Sequence[Goal], then: Sequence[Num] = ()
) -> Problem:
    raised = [goal.sign * builder.number(goal.formula, grounding.play) for goal in goals]
    return grounding.problem(builder.required(grounding.play), [*raised, *then])


def out_of_reach(builder: AnswerBuilder, grounding: Grounding[Any]) -> Answer[Any]:
    return _thwarted(builder, grounding) if builder.has_cases(grounding) else builder.no_cases(grounding)


def _on_later_goals(problem: Problem, goals: Sequence[Goal]) -> str:
    """Only the first goal is guaranteed outright: the other side may give ground on it, and gain on the next."""
    theirs = [turn for turn in problem.turns if turn.variables and not turn.is_asker]
    at_stake = [goal.text for goal, term in zip(goals, problem.goals, strict=False) if not isinstance(term, int)]
    if not theirs or len(at_stake) < 2:
        return ""
    worst = "the coins fall worst" if all(turn.by_chance for turn in theirs) else "the opponent plays its best"
    return f" The goals after “{at_stake[0]}” hold only while {worst} on the earlier ones."


def _replayed(
    builder: AnswerBuilder, grounding: Grounding[Any], goals: Sequence[Goal], solution: Solution
) -> tuple[Play[Any], list[int]]:
    play = builder.replay(grounding, solution, builder.required)
    return play, [int(bounds(builder.number(goal.formula, play))[0]) for goal in goals]


@overtime()
def _unfinished(
    builder: AnswerBuilder, grounding: Grounding[Any], goals: Sequence[Goal], error: UnfinishedError
) -> Answer[Any]:
    """What was found has keys of its own, so that no script takes it for the optimum."""
    bound = [
        goal.sign * most if isinstance(most, int) else None for goal, most in zip(goals, error.ceiling, strict=False)
    ]
    summary, so_far = f"The answer is unknown: {error}.", None
    if error.line is not None:
        play, values = _replayed(builder, grounding, goals, error.line)
        so_far = WholePlay(**builder.described(play), summary=builder.summary_of(play), values=values)
        summary += f" In the best play found so far, which may not be the best, {worded(goals, values)}."
    if known := list(takewhile(lambda each: each is not None, bound)):
        summary += f" It is proved that, goal by goal, no play beats this bound: {worded(goals, known)}."
    return builder.answer(
        Status.UNKNOWN, summary, best_so_far=so_far, bound=bound, _goals=[goal.text for goal in goals]
    )


def _thwarted(builder: AnswerBuilder, grounding: Grounding[Any]) -> Answer[Any]:
    """Some play has what is required, but the opponent need not allow it. The reasons take one such reply as given."""
    game, setting = builder.game, grounding.setting
    best_try = solve(grounding.problem(goals=[count([all_of(builder.required(grounding.play))])]))
    assert best_try is not None
    play = grounding.replay(best_try)
    moves = game.read_choices(setting.board, setting.rules, game.write_choices(play)).pins
    theirs = {(each.choice, each.index) for each in setting.board.decisions if each.side != setting.asker}
    against = replace(setting, pins=[*setting.pins, *(move for move in moves if move.at in theirs)])
    if builder.has_cases(Grounding(against)):  # no one reply meets every try, so the try is given too
        against = replace(setting, pins=[*setting.pins, *moves], unknowns=play.unknowns)
    summary = f"Whatever you do, the opponent has a reply that keeps this from holding: {builder.requirement()}."
    return builder.explained(Status.IMPOSSIBLE, summary, builder.required, against)
