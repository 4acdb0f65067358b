"""`each`: one question for each of some cards, with `$card` standing for the card."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from cardproof.models.kit.cards import CardPaths, card_files
from cardproof.models.kit.cards.filters import CardFilter
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.deck_lists import Role, card_on, lines_of
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.inert import inert
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import Schema
from cardproof.models.kit.input.values import read_list, read_name
from cardproof.queries.questions.question import game_in, general_keys, peek
from cardproof.queries.reading.files import EACH, Entry, Swept
from cardproof.queries.reading.items import Item
from cardproof.queries.reading.whole_files import find_file, folder_of, text_of_list
from cardproof.solver.terms.expressions import with_text

MOST_CARDS = 100_000

_CARD = re.compile(r"[$＄](?:card|ｃａｒｄ)(?![a-z0-9_])", re.IGNORECASE)
_OF_EXPRESSIONS = ("ask", "require")
_LEFT_ALONE = ("game", "rules", "source", "note")


def expanded(entries: Iterable[Entry], cards: CardPaths | None) -> Iterator[Entry]:
    """A question with `each` gives way to one for each card, or to one that holds what is wrong with it."""
    for entry in entries:
        question = entry.item.value
        game = None if entry.item.problem or peek(question, EACH) is None else game_in(question)
        if game is None or EACH not in general_keys(game):
            yield entry
            continue
        try:
            with at(EACH):
                _check_for_a_card(question)
                names = _names(peek(question, EACH), game, cards)
        except QuestionError as error:
            yield Entry(entry.file, Item(entry.line_of(error.path), question, str(error)))
            continue
        for place, name in enumerate(names, 1):
            item = replace(entry.item, value=_about(name, question))
            yield Entry(entry.file, item, Swept(name, is_last=place == len(names)))


def _check_for_a_card(question: Mapping[Any, Any]) -> None:
    if sum(folded(str(key)) == EACH for key in question) > 1:
        raise QuestionError(f"the key {EACH!r} is given twice; keep one")
    try:
        is_the_same = _about("one", question) == _about("another", question)
    except RecursionError:
        raise QuestionError("this question is nested too deep, or holds itself") from None
    if is_the_same:
        raise QuestionError("nothing in this question stands for the card; write $card where its name goes")


def _names(value: object, game: Game[Any, Any], cards: CardPaths | None) -> list[str]:
    if isinstance(value, Mapping):
        return _fitting(CardFilter.read(value), game, cards)
    names: dict[str, str] = {}
    listed = _in_a_deck_list(value) if isinstance(value, str | os.PathLike) else value
    for place, each in enumerate(read_list(listed, MOST_CARDS, "cards")):
        with at(place):
            names.setdefault(folded(read_name(each)), read_name(each))
    if not names:
        raise QuestionError("this list has no cards; name at least one")
    return list(names.values())


def _fitting(wanted: CardFilter, game: Game[Any, Any], cards: CardPaths | None) -> list[str]:
    if game.list_cards is None:
        raise QuestionError(f"the game {game.name} lists no cards, so it takes no filter; give a list of names")
    if not (fitting := wanted.of(game.list_cards(card_files(cards)))):
        raise QuestionError("no card in the card files fits this filter; widen it")
    return [each.name for each in fitting]


def _in_a_deck_list(given: str | os.PathLike[str]) -> list[str]:
    """The list is the text itself, if that has several lines."""
    text = where = os.fspath(given)
    if len(text.splitlines()) > 1:
        where = "the list"
    else:
        try:
            path = find_file(text, folder_of(given), "deck list")
        except QuestionError as error:
            raise QuestionError(f"{error.problem}. If it is a card's name, put it in a list") from None
        text = text_of_list(str(path.absolute()))
    if text.lstrip().startswith(("<", "{", "[{")):
        raise QuestionError(f"{shown(where)} is not a plain deck list; export it as text, with a card on each line")
    lines = list(lines_of(text.splitlines()))
    if any(each.role is Role.SET_ASIDE for each in lines):
        warnings.warn(inert(f"the sideboard of {where} is left out"), stacklevel=1)
    return [card_on(str(each.value)) for each in lines if each.role is Role.ENTRY]


def _about(card: str, question: Mapping[Any, Any]) -> dict[Any, Any]:
    about = _emptied(question)
    for key, value in question.items():
        if (word := folded(str(key))) != EACH:
            about[key] = value if word in _LEFT_ALONE else _filled(value, card, is_expression=word in _OF_EXPRESSIONS)
    return about


def _filled(value: object, card: str, *, is_expression: bool = False) -> Any:
    if isinstance(value, str):
        return with_text(value, _CARD, card) if is_expression else _CARD.sub(lambda _: card, value)
    if isinstance(value, Schema):
        return _filled(value.stated(), card)
    if isinstance(value, Mapping):
        filled = _emptied(value)
        filled.update((_filled(key, card), _filled(it, card, is_expression=is_expression)) for key, it in value.items())
        return filled
    if isinstance(value, list | tuple):
        items = copy(value) if isinstance(value, list) else []
        items[:] = (_filled(each, card, is_expression=is_expression) for each in value)
        return items
    return value


def _emptied(mapping: Mapping[Any, Any]) -> dict[Any, Any]:
    """A copy keeps its line numbers."""
    empty = copy(mapping) if isinstance(mapping, dict) else {}
    empty.clear()
    return empty
