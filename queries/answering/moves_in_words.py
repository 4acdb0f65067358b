"""Decisions in the words that a game has for given choices."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardproof.models.kit.output.wording import semicolons
from cardproof.queries.questions.question import Question
from cardproof.solver.ground.likely import least_options
from cardproof.solver.rules.course import comes_up
from cardproof.solver.rules.facts import Decision
from cardproof.solver.rules.play import Play


def said_of(question: Question, play: Play[Any], decisions: Sequence[Decision]) -> list[str]:
    """One phrase for each of these decisions, unless it goes without saying."""
    if not decisions:
        return []
    game, setting = question.game, question.setting
    pins = game.read_choices(setting.board, setting.rules, game.write_choices(play)).pins
    given = {pin.at: pin.says for pin in pins}
    due = (each for each in decisions if comes_up(play, each.index))
    phrases = (given.get(each.key) if (own := game.word_decision(play, each)) is None else own for each in due)
    return list(dict.fromkeys(str(each) for each in phrases if each))


def first_deed(question: Question, play: Play[Any], after: Sequence[Decision] = ()) -> list[str]:
    """What the asker does in its first round, or its first after some decisions, in which it does not stay idle."""
    rounds = _rounds_of_the_asker(question)
    for decisions in rounds[rounds.index(list(after)) + 1 :] if after else rounds:
        if phrases := said_of(question, play, active_among(decisions, play)):
            return phrases
    return []


def whole_turn(question: Question, play: Play[Any]) -> list[str]:
    """All that the asker does, in order."""
    due = [it for each in _rounds_of_the_asker(question) for it in each if comes_up(play, it.index)]
    return said_of(question, play, [each for each in due if not is_a_pass([each], play)]) or idleness(question, play)


def idleness(question: Question, play: Play[Any]) -> list[str]:
    """For a play with no such round: the one of which there is most to say."""
    due = (each for each in _rounds_of_the_asker(question) if comes_up(play, each[0].index))
    return max((said_of(question, play, each) for each in due), key=len, default=[])


def active_among(decisions: Sequence[Decision], play: Play[Any]) -> list[Decision]:
    """The least that a decision allows is to do nothing: to pass, or to stay home."""
    return [each for each in decisions if play.choices[each.key] != least_options(each)]


def is_a_pass(decisions: Sequence[Decision], play: Play[Any]) -> bool:
    return all(each.choice.passable for each in decisions) and not active_among(decisions, play)


def _rounds_of_the_asker(question: Question) -> list[list[Decision]]:
    return [each for each in question.setting.rounds() if each[0].side == question.setting.asker]


def as_a_move(phrases: Iterable[str]) -> str:
    return semicolons(phrases)
