"""`best`: the lexicographic optimum that the asker can guarantee."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.onlookers import in_view
from cardproof.queries.answering.verbs.alternatives import with_alternatives
from cardproof.queries.answering.verbs.goals import Goal, read_goals, values_reached, worded
from cardproof.queries.answering.verbs.so_far import SoFar
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.problem import Problem, UnboundedError
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import CHANCE
from cardproof.solver.rules.play import Play
from cardproof.solver.search.anytime import UnfinishedError, following, solve_in_time
from cardproof.solver.search.preconditions import is_layered
from cardproof.solver.search.runners_up import forks_in
from cardproof.solver.search.solve import solve
from cardproof.solver.search.stepwise import Stepwise
from cardproof.solver.terms.core import Num
from cardproof.solver.terms.logic import all_of, count
from cardproof.solver.terms.rewriting import Substitution


def answer_best(builder: AnswerBuilder) -> Answer[Any]:
    goals = read_goals(builder)
    so_far = SoFar(builder, goals)
    with in_view(so_far):
        try:
            check_deadline()  # the question may have been read in overtime
            return _in_compiled_steps(builder, goals, so_far) or _by_z3(builder, goals, so_far)
        except GaveUpError as error:
            return so_far.answer(str(error))


def _in_compiled_steps(builder: AnswerBuilder, goals: Sequence[Goal], so_far: SoFar) -> Answer[Any] | None:
    line = builder.search_steps(builder.required, partial(_raised, builder, goals), so_far.lead)
    if not line:
        return builder.no_cases() if builder.stepwise.has_no_play else None
    if not line.values[0]:
        if builder.stepwise.best_line(lambda play: (builder.required(play), ()), is_cooperative=True):
            return _thwarted(builder, line.play)
        return (
            builder.no_cases() if builder.stepwise.has_no_play else out_of_reach(builder, builder.ground(), line.play)
        )
    so_far.lead.note(line.play.choices, is_guaranteed=True)
    caution = _on_later_goals([side == CHANCE for side in line.opponents], line.goals[1:], goals)
    answer = _optimal(builder, goals, line.play, line.values[1:], caution)
    try:
        answer = with_alternatives(
            answer, builder, goals, lambda likeness: line.forks, builder.ground, line.other_turns
        )
    except (NotCompilableError, RecursionError):
        builder.looked_at = {}
        return None
    builder.note_what_was_looked_at()
    return answer


def _by_z3(builder: AnswerBuilder, goals: Sequence[Goal], so_far: SoFar) -> Answer[Any]:
    grounding = builder.ground()
    problem = grounding.problem(builder.required(grounding.play), _raised(builder, goals, grounding.play))
    if problem.pairs_off:
        so_far.make_a_guess()
    try:
        solution = solve_in_time(problem, following(so_far.lead, grounding, problem))
    except UnboundedError:
        return builder.answer(Status.UNBOUNDED, tr("There is no best play: a goal can run on without limit."))
    except UnfinishedError as error:
        return so_far.unfinished(error, grounding, problem)
    if solution is None:
        return out_of_reach(builder, grounding)
    play = builder.replay(grounding, solution, builder.required)
    so_far.lead.note(play.choices, is_guaranteed=True)
    found = list(map(Substitution(solution), problem.goals[: len(goals)]))
    by_chance = [ply.by_chance for ply in problem.plies if ply.variables and not ply.is_asker]
    answer = _optimal(builder, goals, play, found, _on_later_goals(by_chance, problem.goals, goals))
    return with_alternatives(answer, builder, goals, partial(forks_in, grounding, problem, solution), lambda: grounding)


def problem_of(builder: AnswerBuilder, grounding: Grounding[Any], goals: Sequence[Goal]) -> Problem:
    raised = signed(builder, goals, grounding.play)
    return grounding.problem(builder.required(grounding.play), raised)


def out_of_reach(builder: AnswerBuilder, grounding: Grounding[Any], best_try: Play[Any] | None = None) -> Answer[Any]:
    return (
        _thwarted(builder, best_try or _best_try(builder, grounding))
        if builder.has_cases(grounding)
        else builder.no_cases()
    )


def signed(builder: AnswerBuilder, goals: Sequence[Goal], play: Play[Any]) -> list[Num]:
    return [goal.sign * builder.number(goal.formula, play) for goal in goals]


def _raised(builder: AnswerBuilder, goals: Sequence[Goal], play: Play[Any]) -> list[Num]:
    """The goals and, if they are the game's own, its tie-break."""
    question = builder.question
    tie_break = builder.game.default_tie_break(play, question.setting.asker) if question.argument is None else ()
    return [*signed(builder, goals, play), *tie_break]


def _optimal(
    builder: AnswerBuilder, goals: Sequence[Goal], play: Play[Any], found: Sequence[object], caution: str
) -> Answer[Any]:
    values = values_reached(builder, goals, play, found)
    opening = tr("With best play, {goals}.", goals=worded(goals, values)) if builder.question.argument else ""
    answer = builder.showing(play, Status.OPTIMAL, opening, values=values, _goals=[goal.label for goal in goals])
    return replace(answer, summary=f"{answer.summary}{caution}") if builder.question.argument else answer


def _on_later_goals(by_chance: Sequence[bool], terms: Sequence[Num], goals: Sequence[Goal]) -> str:
    """Only the first goal is guaranteed outright: the other side may give ground on it, and gain on the next.

    `by_chance` says of each choice that is not the asker's whether coins make it.
    """
    at_stake = [goal.text for goal, term in zip(goals, terms, strict=False) if not isinstance(term, int)]
    if not by_chance or len(at_stake) < 2:
        return ""
    worst = tr("the coins fall worst") if all(by_chance) else tr("the opponent plays its best")
    return tr(
        " The goals after “{at_stake}” hold only while {worst} on the earlier ones.", at_stake=at_stake[0], worst=worst
    )


def _best_try(builder: AnswerBuilder, grounding: Grounding[Any]) -> Play[Any]:
    solution = solve(grounding.problem(goals=[count([all_of(builder.required(grounding.play))])]))
    assert solution is not None
    return grounding.replay(solution)


def _thwarted(builder: AnswerBuilder, play: Play[Any]) -> Answer[Any]:
    """Some play has what is required, but the opponent need not allow it. The reasons take one such reply as given."""
    game, setting = builder.game, builder.question.setting
    moves = game.read_choices(setting.board, setting.rules, game.write_choices(play)).pins
    theirs = {(each.choice, each.index) for each in setting.board.decisions if each.side != setting.asker}
    against = replace(setting, pins=[*setting.pins, *(move for move in moves if move.at in theirs)])
    is_enough = False
    with suppress(GaveUpError):
        has_a_play = Stepwise(against).has_a_play(builder.required) if is_layered(against) else None
        is_enough = not (builder.has_cases(Grounding(against)) if has_a_play is None else has_a_play)
    if not is_enough:  # no one reply meets every try, so the try is given too
        against = replace(setting, pins=[*setting.pins, *moves], unknowns=play.unknowns)
    summary = tr(
        "Whatever you do, the opponent has a reply that keeps this from holding: {requirement}.",
        requirement=builder.requirement(),
    )
    return builder.explained(Status.IMPOSSIBLE, summary, builder.required, against)
