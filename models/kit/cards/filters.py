"""Picking cards out of the card files by their set, their format, their types and their text."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Annotated, NamedTuple

from pydantic import ConfigDict, PlainValidator

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded, suggestion
from cardproof.models.kit.input.schema import Schema
from cardproof.models.kit.input.values import plain_text, read_list, read_text, read_words
from cardproof.solver.language import tr

MOST_TERMS = 100


class ListedCard(NamedTuple):
    """A card, once for all its printings."""

    name: str
    """As a question would name it."""
    sets: Collection[str]
    """The codes of those that it is in, and their names if the files give them."""
    types: Collection[str]
    """Its types and tags."""
    text: str
    formats: Collection[str] = ()
    """Those that it is legal in."""
    marks: Collection[str] = ()
    """The regulation marks of its printings."""


def _terms(read: Callable[[object], list[str]]) -> PlainValidator:
    def terms(value: object) -> tuple[str, ...]:
        found = read(read_list(value, MOST_TERMS))
        if not found or not all(found):
            raise QuestionError(tr("this is empty; fill it in, or leave the key out"))
        return tuple(read_list(found, MOST_TERMS))

    return PlainValidator(terms)


def _phrases(value: object) -> list[str]:
    return [read_text(each) for each in read_list(value)]


class CardFilter(Schema):
    """The cards of the card files that fit all of these keys."""

    model_config = ConfigDict(defer_build=True)

    set: Annotated[Sequence[str], _terms(read_words)] = ()
    """A set's code. With a list, any of them."""
    type: Annotated[Sequence[str], _terms(read_words)] = ()
    """Words that are all among the card's types and tags, such as `legendary creature`. With a list, any of them."""
    text: Annotated[Sequence[str], _terms(_phrases)] = ()
    """Words that its text contains, in this order. With a list, all of them."""
    format: Annotated[Sequence[str], _terms(read_words)] = ()
    """A format that the card files call it legal in, such as `standard`. With a list, any of them. For Pokémon."""
    mark: Annotated[Sequence[str], _terms(read_words)] = ()
    """The regulation mark of a printing, such as `H`. With a list, any of them. For Pokémon."""

    def of(self, cards: Iterable[ListedCard]) -> list[ListedCard]:
        """Those that fit, in the order of their names."""
        cards = list(cards)
        types = [_words([each]) for each in self.type]
        _refuse_the_unknown("set", self.set, {each for card in cards for each in card.sets})
        _refuse_the_unknown("format", self.format, {each for card in cards for each in card.formats})
        _refuse_the_unknown("mark", self.mark, {each for card in cards for each in card.marks})
        sets, formats, marks = ({*map(folded, each)} for each in (self.set, self.format, self.mark))
        asked = [word for each in self.type for word in sorted(_words([each]))]
        _refuse_the_unknown("type", asked, _words({each for card in cards for each in card.types}))
        fitting = (
            card
            for card in cards
            if _has_any(card.sets, sets)
            and _has_any(card.formats, formats)
            and _has_any(card.marks, marks)
            and (not types or any(each <= _words(card.types) for each in types))
            and all(_plain(each) in _plain(card.text) for each in self.text)
        )
        return sorted(fitting, key=lambda card: card.name)


def _has_any(has: Iterable[str], wanted: Collection[str]) -> bool:
    return not wanted or any(folded(each) in wanted for each in has)


def _refuse_the_unknown(key: str, asked: Iterable[str], known: Collection[str]) -> None:
    """A slip of the pen would otherwise pass for a filter that no card fits."""
    spellings = {*map(folded, known)}
    for text in (each for each in asked if folded(each) not in spellings):
        advice = (
            suggestion(text, sorted(known)) if known else tr("no card of this game is listed with a {key}", key=key)
        )
        raise QuestionError(
            tr("the card files have no {key} {text}; {advice}", key=key, text=shown(text), advice=advice), (key,)
        )


def _words(phrases: Iterable[str]) -> frozenset[str]:
    return frozenset(word for each in phrases for word in folded(each).split())


def _plain(text: str) -> str:
    """Not `folded`, which would drop the signs of -1/-1."""
    return " ".join(plain_text(text).casefold().replace("’", "'").replace("é", "e").split())
