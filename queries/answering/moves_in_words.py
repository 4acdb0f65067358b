"""Decisions in the words that a game has for given choices."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardproof.queries.questions.question import Question
from cardproof.solver.rules.course import comes_up
from cardproof.solver.rules.facts import Decision
from cardproof.solver.rules.play import Play


def said_of(question: Question, play: Play[Any], decisions: Sequence[Decision]) -> list[str]:
    """One phrase for each of these decisions, unless it goes without saying."""
    game, setting = question.game, question.setting
    pins = game.read_choices(setting.board, setting.rules, game.write_choices(play)).pins
    given = {pin.at: pin.says for pin in pins}
    due = (each for each in decisions if comes_up(play, each.index))
    phrases = (game.word_decision(play, each) or given.get(each.key) for each in due)
    return list(dict.fromkeys(str(each) for each in phrases if each))


def as_a_move(phrases: Iterable[str]) -> str:
    return "; ".join(phrases)
