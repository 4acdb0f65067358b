"""`top`: the runners-up of `best`, and what each would cost."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from cardproof.models.kit.output.wording import some
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.moves_in_words import active_among, as_a_move, first_deed, said_of
from cardproof.queries.answering.verbs.goals import Goal, values_reached
from cardproof.queries.answers.answer import Answer, WholePlay
from cardproof.queries.questions.lookup import fields_of, keyed_leaves
from cardproof.queries.questions.question import Question
from cardproof.solver.deadline import GaveUpError, overtime
from cardproof.solver.ground.grounding import Grounding, ReplayError
from cardproof.solver.rules.facts import ChoiceKey
from cardproof.solver.rules.play import Play
from cardproof.solver.search.runners_up import Fork, Likeness, proved_likeness, runners_up
from cardproof.solver.search.solve import recording_routes
from cardproof.solver.terms.logic import all_of

MAX_CHANGES_TOLD = 4


def with_alternatives(
    answer: Answer[Any],
    builder: AnswerBuilder,
    goals: Sequence[Goal],
    forks: Callable[[Likeness], Iterable[Fork]],
    ground: Callable[[], Grounding[Any]],
) -> Answer[Any]:
    """The answer is proved already. So if time runs out here it stands, with the runners-up that are proved too."""
    top, best, game = builder.question.top, builder.shown, builder.game
    if top is None or best is None:
        return answer
    found: list[tuple[Play[Any], WholePlay[Any]]] = []
    at: Sequence[ChoiceKey] = ()

    def add(play: Play[Any], values: list[int]) -> None:
        found.append((play, WholePlay(**builder.described(play), summary=builder.summary_of(play), values=values)))

    add(best, answer.values)
    try:
        likeness = _likeness(builder, goals, ground) if top > 1 else {}
        rivals = runners_up(forks(likeness), likeness, lambda play: json.dumps(game.write_choices(play)))
        with recording_routes():  # which keeps theirs out of the answer's
            for fork, rival, play in islice(rivals, top - 1):
                if all_of(builder.required(play)) is not True:
                    raise ReplayError("the play lacks what the question asks for")
                add(play, values_reached(builder, goals, play, rival.values[1:]))
                at = fork.at
    except GaveUpError as error:
        warning = f"There may be more runners-up: {error} after {some(len(found), 'move')}."
        answer = replace(answer, warnings=[*answer.warnings, warning])
    with overtime():
        moves = _moves(builder.question, [play for play, _ in found], at)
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


def _moves(question: Question, plays: Sequence[Play[Any]], at: Sequence[ChoiceKey]) -> list[str]:
    """The best by what it does, and each other by where it departs from that. A pass runs on into what follows it."""
    decisions = next((each for each in question.setting.rounds() if each[0].key in at), [])
    best = said_of(question, plays[0], decisions)

    def worded(play: Play[Any]) -> str:
        own, active = said_of(question, play, decisions), active_among(decisions, play)
        if play is plays[0]:
            move = as_a_move(said_of(question, play, active) or own)
        else:
            move = as_a_move([each for each in own if each not in best] or own)
        onward = "" if active else as_a_move(first_deed(question, play, decisions))
        return ". Then ".join(filter(None, (move, onward)))

    return list(map(worded, plays))


def _cost(
    builder: AnswerBuilder,
    goals: Sequence[Goal],
    best: tuple[Play[Any], WholePlay[Any]],
    other: tuple[Play[Any], WholePlay[Any]],
) -> str:
    """By the values that the goals name, in the order of the goals."""
    pairs = zip(goals, best[1].values, other[1].values, strict=True)
    if not (differing := [(goal, was, now) for goal, was, now in pairs if was != now]):
        return "nothing"
    names = [name for goal, _, _ in differing for name in builder.game.fields if name in goal.formula.expression.names]
    before, after = (dict(keyed_leaves(fields_of(builder.game, play, names))) for play, _ in (best, other))
    changed = (path for path in before if before[path] != after[path])
    texts = " ".join(goal.text for goal, _, _ in differing).casefold()
    named = (path for path in changed if all(key.casefold() in texts for key in path[1:]))
    changes = [_change(path, before[path], after[path]) for path in named]
    goal, was, now = differing[0]
    if not changes:
        return f"{str(goal.formula).strip()} {now}, not {was}"
    told = "; ".join(changes[:MAX_CHANGES_TOLD])
    return told if len(goal.formula.expression.names) == 1 else f"{told} ({abs(was - now)} worse on balance)"


def _change(path: Sequence[str], was: object, now: object) -> str:
    name, *keys = path
    subject = " ".join([*keys, name.replace("_", " ")])
    if isinstance(now, bool):
        return f"{subject}: {'yes' if now else 'no'}"
    return f"{subject} {now}, not {was}"
