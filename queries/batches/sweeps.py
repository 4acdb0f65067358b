"""`each`: one question for each of some cards, with `$card` standing for the card."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any

from cardproof.models.kit.cards import CardPaths, card_files
from cardproof.models.kit.cards.filters import CardFilter
from cardproof.models.kit.cards.sweeping import Sweep, SweptCard
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.deck_lists import Role, card_on, heading_on, lines_of
from cardproof.models.kit.input.errors import Path, QuestionError, at, shown
from cardproof.models.kit.input.inert import inert
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import Schema
from cardproof.models.kit.input.values import read_list, read_name, read_text
from cardproof.queries.questions.question import game_in, general_keys, peek
from cardproof.queries.reading.files import EACH, Entry, Swept
from cardproof.queries.reading.items import Item
from cardproof.queries.reading.whole_files import find_file, folder_of, text_of_list
from cardproof.solver.language import tr, translatable
from cardproof.solver.terms.expressions import with_text

MOST_CARDS = 100_000

_CARD = re.compile(r"[$＄](?:card|ｃａｒｄ)(?![a-z0-9_])", re.IGNORECASE)
_OF_EXPRESSIONS = ("ask", "require")
_OF_THE_BOARD = (*_OF_EXPRESSIONS, "choices", "expect", "unknowns")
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
                swept = _cards(question, game, cards)
        except QuestionError as error:
            yield Entry(entry.file, Item(entry.line_of(error.path), question, str(error)))
            continue
        for place, card in enumerate(swept, 1):
            item = replace(entry.item, value=_about(card, question))
            yield Entry(entry.file, item, Swept(card.text, is_last=place == len(swept)))


def with_card_files(entries: Iterable[Entry], cards: CardPaths | None) -> Iterator[tuple[Entry, CardPaths | None]]:
    """Each with the cards to answer it by. The folders are searched once for a whole sweep."""
    found = None
    for entry in entries:
        if entry.swept and found is None and (cards is not None or _reads_cards(entry)):
            with suppress(QuestionError):  # each question that needs them says so
                found = card_files(cards)
        yield entry, found or cards
        if entry.swept and entry.swept.is_last:
            found = None


def _reads_cards(entry: Entry) -> bool:
    """To another game, the environment's cards would pass for given ones."""
    game = game_in(entry.item.value)
    return bool(game and game.reads_cards)


def _check_for_a_card(question: Mapping[Any, Any]) -> None:
    if sum(folded(str(key)) == EACH for key in question) > 1:
        raise QuestionError(tr("the key {name!r} is given twice; keep one", name=EACH))
    try:
        is_the_same = _about(SweptCard("one", "one"), question) == _about(SweptCard("two", "two"), question)
    except RecursionError:
        raise QuestionError(tr("this question is nested too deep, or holds itself")) from None
    if is_the_same:
        raise QuestionError(tr("nothing in this question stands for the card; write $card where its name goes"))


def _cards(question: Mapping[Any, Any], game: Game[Any, Any], cards: CardPaths | None) -> list[SweptCard]:
    sweep = _sweep(peek(question, EACH), game, cards)
    if not sweep.texts:
        raise QuestionError(tr("this list has no cards; name at least one"))
    if game.swept_cards:
        scenario = {key: it for key, it in question.items() if folded(str(key)) not in general_keys(game)}
        found = list(game.swept_cards(sweep._replace(places=list(_places(scenario))), lambda: card_files(cards)))
    else:
        found = [SweptCard(each, each) for each in (map(card_on, sweep.texts) if sweep.is_a_deck_list else sweep.texts)]
    if not found:
        raise QuestionError(tr("none of these cards can be where $card is; give other cards, or move $card"))
    once: dict[str, SweptCard] = {}
    for place, each in enumerate(found):
        with at(place):
            once.setdefault(folded(read_name(each.text)), each)
    return list(once.values())


def _sweep(value: object, game: Game[Any, Any], cards: CardPaths | None) -> Sweep:
    if isinstance(value, Mapping):
        names = _fitting(CardFilter.read(value), game, cards)
        return Sweep(names, [""] * len(names), (), is_filtered=True)
    if isinstance(value, str | os.PathLike):
        return _deck_list(*_lines_in(value))
    items = read_list(value, MOST_CARDS, translatable("cards"))
    # Elsewhere a card may well be called Commander or Spells.
    if game.swept_cards and any(len(line.place) > 1 or heading_on(line.value) for line in lines_of(items)):
        return _deck_list(items, tr("the list"))
    names = []
    for place, each in enumerate(items):
        with at(place):
            names.append(read_name(each))
    return Sweep(names, [""] * len(names), ())


def _fitting(wanted: CardFilter, game: Game[Any, Any], cards: CardPaths | None) -> list[str]:
    if game.list_cards is None:
        raise QuestionError(
            tr("the game {game} lists no cards, so it takes no filter; give a list of names", game=game.name)
        )
    if not (fitting := wanted.of(game.list_cards(card_files(cards)))):
        raise QuestionError(tr("no card in the card files fits this filter; widen it"))
    return [each.name for each in fitting]


def _lines_in(given: str | os.PathLike[str]) -> tuple[list[str], str]:
    """Those of a deck list, and what to call it. It is the text itself, if that has several lines."""
    text = where = os.fspath(given)
    if len(text.splitlines()) > 1:
        where = tr("the list")
    else:
        try:
            path = find_file(text, folder_of(given), tr("deck list"))
        except QuestionError as error:
            raise QuestionError(
                tr("{problem}. If it is a card's name, put it in a list", problem=error.problem)
            ) from None
        text = text_of_list(str(path.absolute()))
    if text.lstrip().startswith(("<", "{", "[{")):
        raise QuestionError(
            tr("{where} is not a plain deck list; export it as text, with a card on each line", where=shown(where))
        )
    return text.splitlines(), where


def _deck_list(items: Sequence[object], where: str) -> Sweep:
    lines = list(lines_of(items))
    if any(each.role is Role.SET_ASIDE for each in lines):
        warnings.warn(inert(tr("the sideboard of {where} is left out", where=where)), stacklevel=1)
    texts, headings, heading = [], [], ""
    for line in lines:
        heading = heading_on(line.value) or heading
        if line.role is Role.ENTRY:
            with at(*line.place):
                texts.append(read_text(line.value))
            headings.append(heading)
    return Sweep(read_list(texts, MOST_CARDS, translatable("cards")), headings, (), is_a_deck_list=True)


def _places(value: object, path: Path = ()) -> Iterator[Path]:
    if isinstance(value, str) and _CARD.search(value):
        yield path
    elif isinstance(value, Schema):
        yield from _places(value.stated(), path)
    elif isinstance(value, Mapping):
        yield from (place for key, it in value.items() for place in _places(it, (*path, folded(str(key)))))
    elif isinstance(value, list | tuple):
        yield from (place for index, it in enumerate(value) for place in _places(it, (*path, index)))


def _about(card: SweptCard, question: Mapping[Any, Any]) -> dict[Any, Any]:
    about = _emptied(question)
    for key, value in question.items():
        if (word := folded(str(key))) in _LEFT_ALONE:
            about[key] = value
        elif word != EACH:
            meant = card._replace(text=card.name) if word in _OF_THE_BOARD else card
            about[key] = _filled(value, meant, is_expression=word in _OF_EXPRESSIONS)
    return about


def _filled(value: object, card: SweptCard, *, is_expression: bool = False) -> Any:
    if isinstance(value, str):
        return with_text(value, _CARD, card.text) if is_expression else _CARD.sub(lambda _: card.text, value)
    if isinstance(value, Schema):
        return _filled(value.stated(), card)
    if isinstance(value, Mapping):
        filled = _emptied(value)
        named = card._replace(text=card.name)
        filled.update(
            (_filled(key, named), _filled(it, card, is_expression=is_expression)) for key, it in value.items()
        )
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
