"""The few real cards that stand for all of them as unknown cards: one of each class that a question can tell apart.

A set of cards is a bit mask, and each thing that a description asks splits the classes in two (partition refinement).
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from cardproof.models.vision import givens
from cardproof.models.vision.board.traits import Trait, listed_in, mentioned_in
from cardproof.models.vision.cards.catalog import Catalog
from cardproof.models.vision.cards.records import with_shields
from cardproof.models.vision.input.mentions import Mentions
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.input.selectors import Description, Shield
from cardproof.models.vision.rules.descriptions import is_within
from cardproof.models.vision.words import CHARACTER, NUMBERS
from cardproof.plugin import Range


def stand_ins(catalog: Catalog, descriptions: Sequence[Description], mentions: Mentions) -> list[Printed]:
    """In the order of the card files. The question may compare its unknown cards, so each class has one for each."""
    cards = catalog.all_that_can_be
    classes = [(1 << len(cards)) - 1]
    for mask in dict.fromkeys(_distinctions(catalog, descriptions, mentions)):
        classes = [part for each in classes for part in (each & mask, each & ~mask) if part]
    copies = max(mentions.last_asked_about * (givens.real_card.name in mentions.words), 1)
    places = sorted(place for each in classes for place in _standing_for(each, cards, copies))
    return [_as_unknown(cards[place]) for place in places]


def _distinctions(catalog: Catalog, descriptions: Sequence[Description], mentions: Mentions) -> Iterator[int]:
    yield _made(catalog, is_token=True)
    yield _made(catalog, is_token=False)
    traits = [Trait(givens.kind), Trait(givens.printed_as), *mentioned_in(mentions)]
    for wanted in descriptions:
        traits += listed_in(wanted)
        yield from (_within(catalog, name, tuple(getattr(wanted, name))) for name in NUMBERS if getattr(wanted, name))
        if wanted.name:
            yield _called(catalog, wanted.name)
    for trait in traits:
        yield from _by_value(catalog, trait)
    if givens.real_card.name in mentions.words:
        yield from (1 << place for place, card in enumerate(catalog.all_that_can_be) if card.label in mentions.texts)


def _mask(catalog: Catalog, holds: Callable[[Printed], object]) -> int:
    return sum(1 << place for place, card in enumerate(catalog.all_that_can_be) if holds(card))


@lru_cache(maxsize=8)
def _made(catalog: Catalog, *, is_token: bool) -> int:
    return _mask(catalog, lambda card: card.is_token if is_token else card.is_second_face)


@lru_cache(maxsize=1024)
def _within(catalog: Catalog, name: str, amounts: tuple[int | Range, ...]) -> int:
    return _mask(
        catalog, lambda card: name in card.numbers and any(is_within(card.numbers[name], it) for it in amounts)
    )


@lru_cache(maxsize=1024)
def _called(catalog: Catalog, name: str) -> int:
    is_short = not catalog.is_a_name(name)
    return _mask(catalog, lambda card: card.answers_to(name, is_short))


@lru_cache(maxsize=1024)
def _by_value(catalog: Catalog, trait: Trait) -> list[int]:
    masks: dict[object, int] = {}
    for place, card in enumerate(catalog.all_that_can_be):
        value = card.value_of(trait.given, *trait.member)
        masks[value] = masks.get(value, 0) | 1 << place
    return list(masks.values())


def _standing_for(members: int, cards: Sequence[Printed], copies: int) -> list[int]:
    """A card with no shield stands for those with one, since any unknown card may be untargetable."""
    plain = list(islice((place for place in _places(members) if not with_shields(cards[place]).shields), copies))
    return plain if len(plain) == copies else list(_places(members))


def _places(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


@lru_cache(maxsize=4096)
def _as_unknown(card: Printed) -> Printed:
    card = with_shields(card)
    return replace(card, shields=tuple(_of_an_unknown(card, each) for each in card.shields))


def _of_an_unknown(card: Printed, shield: Shield) -> Shield:
    """One that looks at other cards is left unread, since the classes and their number take no account of it."""
    covers = shield.covers
    if not (covers.this and covers.stated().keys() <= {"this", "type"} and not shield.while_):
        shield = shield.model_copy(update={"unread": shield.unread or "対象にならない", "while_": None})
    if covers.this and covers.type == CHARACTER != card.type:  # which card holds it is not known beforehand
        return shield.model_copy(update={"covers": Description(holding=Description(this=True))})
    return shield
