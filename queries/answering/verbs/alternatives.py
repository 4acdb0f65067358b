"""`top`: the runners-up of `best`, and what each would cost."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from cardproof.models.kit.output.wording import semicolons, some
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.moves_in_words import (
    active_among,
    as_a_move,
    first_deed,
    is_a_pass,
    said_of,
    whole_turn,
)
from cardproof.queries.answering.verbs.goals import Goal, values_reached
from cardproof.queries.answers.answer import Answer, WholePlay
from cardproof.queries.questions.lookup import fields_of, keyed_leaves
from cardproof.queries.questions.question import Question
from cardproof.solver.deadline import GaveUpError, overtime
from cardproof.solver.ground.grounding import Grounding, ReplayError
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import ChoiceKey, Decision
from cardproof.solver.rules.play import Play
from cardproof.solver.search.runners_up import Departure, Fork, Likeness, Rival, proved_likeness, runners_up
from cardproof.solver.search.solve import recording_routes
from cardproof.solver.terms.logic import all_of

MAX_CHANGES_TOLD = 4


def with_alternatives(
    answer: Answer[Any],
    builder: AnswerBuilder,
    goals: Sequence[Goal],
    forks: Callable[[Likeness], Iterable[Fork]],
    ground: Callable[[], Grounding[Any]],
    other_turns: Callable[[int], Iterable[Rival]] | None = None,
) -> Answer[Any]:
    """The answer is proved already. So if time runs out here it stands, with the runners-up that are proved too."""
    top, best, game = builder.question.top, builder.shown, builder.game
    if top is None or best is None:
        return answer
    found: list[tuple[Play[Any], WholePlay[Any]]] = []
    round_of = {each.key: decisions for decisions in builder.question.setting.rounds() for each in decisions}
    move, departures = list[Fork](), list[Sequence[Decision]]()

    def passes(at: Sequence[ChoiceKey]) -> bool:
        return is_a_pass(round_of[at[0]], best)

    def add(play: Play[Any], values: list[int]) -> None:
        found.append((play, WholePlay(**builder.described(play), summary=builder.summary_of(play), values=values)))

    add(best, answer.values)
    try:
        likeness = _likeness(builder, goals, ground) if top > 1 and not other_turns else {}
        with recording_routes():  # which keeps theirs out of the answer's
            move, rivals = runners_up(
                forks(likeness) if top > 1 else (), likeness, lambda it: json.dumps(game.write_choices(it)), passes
            )
            if other_turns:
                rivals = (Departure((), each) for each in other_turns(len(goals)))
            for at, rival in islice(rivals, top - 1):
                if all_of(builder.required(play := rival.play())) is not True:
                    raise ReplayError("the play lacks what the question asks for")
                add(play, values_reached(builder, goals, play, rival.values[1:]))
                departures.append(round_of[at[0]] if at else ())
    except GaveUpError as error:
        warning = tr(
            "There may be more runners-up: {error} after {count}.", error=error, count=some(len(found), "move")
        )
        answer = replace(answer, warnings=[*answer.warnings, warning])
    with overtime():
        if other_turns:
            moves = [as_a_move(whole_turn(builder.question, play)) for play, _ in found]
        else:
            moves = [_best_move(builder.question, best, [round_of[each.at[0]] for each in move])]
            others = zip(found[1:], departures, strict=True)
            moves += (_departure(builder.question, best, play, at) for (play, _), at in others)
        costs = ["", *(_cost(builder, goals, found[0], each) for each in found[1:])]
    listed = zip(found, moves, costs, strict=True)
    return replace(answer, alternatives=[replace(each, _move=move, _cost=cost) for (_, each), move, cost in listed])


def _likeness(builder: AnswerBuilder, goals: Sequence[Goal], ground: Callable[[], Grounding[Any]]) -> Likeness:
    """A card that the question's expressions name is like no other."""
    if builder.game.likeness is None:
        play = (grounding := ground()).play
        numbers = [builder.number(goal.formula, play) for goal in goals]
        return proved_likeness(grounding.problem(builder.required(play), numbers, break_ties=False), play.board)
    texts = " ".join(map(str, (*(goal.formula for goal in goals), *builder.question.require)))
    likeness = builder.game.likeness(builder.question.setting.board).items()
    return {name: each for name, each in likeness if f'"{name}"' not in texts and f"'{name}'" not in texts}


def _best_move(question: Question, play: Play[Any], rounds: Sequence[Sequence[Decision]]) -> str:
    """The first pass stands for all. Before a choice that pairs off, such as an attack, it goes without saying."""
    if not rounds:
        return ""
    first, last = (
        as_a_move(said_of(question, play, active_among(it, play)) or said_of(question, play, it))
        for it in (rounds[0], rounds[-1])
    )
    if len(rounds) == 1 or rounds[-1][0].choice.pairs_off:
        return last
    return tr("{first}, and to go on passing", first=first) if is_a_pass(rounds[-1], play) else _in_turn(first, last)


def _departure(question: Question, best: Play[Any], play: Play[Any], decisions: Sequence[Decision]) -> str:
    """By what differs from the best line. To do nothing runs on into what follows it."""
    usual, own = (said_of(question, each, decisions) for each in (best, play))
    onward = () if active_among(decisions, play) else first_deed(question, play, decisions)
    return _in_turn(as_a_move([each for each in own if each not in usual] or own), as_a_move(onward))


def _in_turn(*moves: str) -> str:
    return tr(". Then ").join(filter(None, moves))


def _cost(
    builder: AnswerBuilder,
    goals: Sequence[Goal],
    best: tuple[Play[Any], WholePlay[Any]],
    other: tuple[Play[Any], WholePlay[Any]],
) -> str:
    """By the values that the goals name, in the order of the goals."""
    pairs = zip(goals, best[1].values, other[1].values, strict=True)
    if not (differing := [(goal, was, now) for goal, was, now in pairs if was != now]):
        return tr("nothing")
    if _is_a_verdict(builder, differing[0][0], best[0]):
        del differing[1:]
    names = [name for goal, _, _ in differing for name in builder.game.fields if name in goal.formula.expression.names]
    before, after = (dict(keyed_leaves(fields_of(builder.game, play, names))) for play, _ in (best, other))
    changed = (path for path in before if before[path] != after[path])
    texts = " ".join(goal.text for goal, _, _ in differing).casefold()
    named = (path for path in changed if all(key.casefold() in texts for key in path[1:]))
    changes = [_change(path, before[path], after[path]) for path in named]
    goal, was, now = differing[0]
    if not changes:
        return tr("{subject} {now}, not {was}", subject=goal.label.partition(" ")[2], now=now, was=was)
    told = semicolons(changes[:MAX_CHANGES_TOLD])
    return (
        told
        if len(goal.formula.expression.names) == 1
        else tr("{told} ({gap} worse on balance)", told=told, gap=abs(was - now))
    )


def _is_a_verdict(builder: AnswerBuilder, goal: Goal, play: Play[Any]) -> bool:
    """A yes or a no among the game's own goals, beside which the later ones hardly count."""
    values = fields_of(builder.game, play, [it for it in builder.game.fields if it in goal.formula.expression.names])
    return builder.question.argument is None and all(isinstance(each, bool) for each in values.values())


def _change(path: Sequence[str], was: object, now: object) -> str:
    name, *keys = path
    subject = " ".join([*keys, name.replace("_", " ")])
    if isinstance(now, bool):
        return tr("{subject}: yes", subject=subject) if now else tr("{subject}: no", subject=subject)
    return tr("{subject} {now}, not {was}", subject=subject, now=now, was=was)
