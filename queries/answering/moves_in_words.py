"""Decisions in the words that a game has for given choices."""

from collections.abc import Container, Iterable
from typing import Any

from cardproof.queries.questions.question import Question
from cardproof.solver.rules.facts import ChoiceKey
from cardproof.solver.rules.play import Play


def said_of(question: Question, play: Play[Any], decisions: Container[ChoiceKey]) -> list[str]:
    """One phrase for each of these decisions that an answer prints."""
    game, setting = question.game, question.setting
    pins = game.read_choices(setting.board, setting.rules, game.write_choices(play)).pins
    return list(dict.fromkeys(str(pin.says) for pin in pins if pin.at in decisions))


def as_a_move(phrases: Iterable[str]) -> str:
    return "; ".join(phrases)
