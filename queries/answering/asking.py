"""Answering one question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

from cardproof.models.kit.cards import CardPaths, card_files
from cardproof.models.kit.input.coined import coining
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.languages import in_language
from cardproof.queries.answering.answer_builder import AnswerBuilder, UndecidedError
from cardproof.queries.answering.provisional import qualified, strictly
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.games.finding import game_named
from cardproof.queries.questions.question import asks_for_best, peek, read_question
from cardproof.queries.revisions.loading import is_from_file, rules_named
from cardproof.solver.deadline import GaveUpError, overtime, time_limit
from cardproof.solver.language import tr
from cardproof.solver.rules.steps import OrderError
from cardproof.solver.search.solve import recording_routes

SECONDS_TO_READ_ON = 10.0
"""Past its time-out, for a question that is owed a move. Only the first takes long, since it loads what it needs."""


def ask(
    question: Mapping[str, Any],
    *,
    cards: CardPaths | None = None,
    timeout: float | None = None,
    strict: bool = False,
    lang: str | None = None,
) -> Answer[Any]:
    """Answers a question, given as the mapping that a file would hold. Raises `QuestionError` for a bad one.

    `cards` is a card file, a folder of them, or a list of those. After `timeout` seconds the status is `unknown`.
    With `strict`, so is that of a provisional answer. `lang` is "en" or "ja", by default as CARDPROOF_LANG says.
    """
    with in_language(lang):
        return _asked(question, cards, timeout, strict)


def _asked(question: Mapping[str, Any], cards: CardPaths | None, timeout: float | None, strict: bool) -> Answer[Any]:
    if cards is not None:
        cards = card_files(cards)
    check_timeout(timeout)
    with time_limit(timeout):
        try:
            with overtime(SECONDS_TO_READ_ON if timeout and asks_for_best(question) else 0):
                builder = AnswerBuilder(read_question(question, cards))
        except GaveUpError as error:
            return _unread(question, error)
        with coining(builder.question.keywords):
            answer = qualified(_answer_to(builder), builder)
    return strictly(answer) if strict else answer


def _answer_to(builder: AnswerBuilder) -> Answer[Any]:
    try:
        with recording_routes() as route:
            answer = _answerer(builder.question.verb)(builder)
        return replace(answer, route=route)
    except UndecidedError as error:
        return builder.undecided(error.faults)
    except OrderError as error:
        if not is_from_file(builder.game, builder.question.setting.rules) or isinstance(error, QuestionError):
            raise
        raise QuestionError(tr("{error}; run check on the revision", error=error), ("rules",)) from None
    except GaveUpError as error:
        with overtime():
            return builder.answer(Status.UNKNOWN, tr("The answer is unknown: {error}.", error=error))


@overtime()
def _unread(question: Mapping[str, Any], error: GaveUpError) -> Answer[Any]:
    """The answer to a question whose time ran out while it was being read, which starts with its game."""
    game, name = game_named(peek(question, "game")), peek(question, "name")
    with at("rules"):
        rules = rules_named(game, peek(question, "rules"))
    summary = tr("The answer is unknown: {error} while the question was being read.", error=error)
    name = None if name is None else str(name)
    return Answer(status=Status.UNKNOWN, summary=summary, name=name, game=game.name, rules=rules.name)


def check_timeout(timeout: object) -> None:
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise QuestionError(
            tr("the time-out is a number of seconds above 0, and {timeout} is not", timeout=shown(timeout))
        )


@cache
def _answerer(verb: str) -> Callable[[AnswerBuilder], Answer[Any]]:
    """Each verb has a module of its name, loaded when it is first asked."""
    module = import_module(f"cardproof.queries.answering.verbs.{verb}")
    answer: Callable[[AnswerBuilder], Answer[Any]] = getattr(module, f"answer_{verb}")
    return answer
