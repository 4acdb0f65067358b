"""Real cards: finding those that a scenario names.

records    one record of a card list, as a printed card
catalog    the cards of some files, by name and by number
filling    the scenario with its cards' printed values
classes    the few real cards that stand for all, as unknown cards
trials     every ability on any board, for `diff --cards`
linting    every ability as questions, for `cardproof lint`
quoting    the names in text that no card has
showing    one card and its reading, for `cardproof card`
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.vision.board.bounds import descriptions_in
from cardproof.models.vision.board.tabletop import cards_in, effect_of
from cardproof.models.vision.cards.catalog import catalog_of
from cardproof.models.vision.cards.classes import stand_ins
from cardproof.models.vision.cards.filling import filled_in
from cardproof.models.vision.cards.linting import lint_cards
from cardproof.models.vision.cards.showing import card_heading, show_card
from cardproof.models.vision.cards.trials import real_cards
from cardproof.models.vision.input.found import Dealt, found_in
from cardproof.models.vision.input.mentions import Mentions
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.input.scenario import Situation
from cardproof.models.vision.words import NONE, in_japanese
from cardproof.plugin.cards import CardFile, ListedCard, LookedUp

__all__ = ["card_heading", "framed_by", "has_cards", "lint_cards", "list_cards", "look_up", "real_cards", "show_card"]


def look_up(situation: Situation, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Situation]:
    if situation.card or situation.unknown_from or any(each.card for each in cards_in(situation)):
        return filled_in(situation, catalog_of(files()))
    return LookedUp(situation)


def framed_by(situation: Situation, general: Mapping[str, Any]) -> Situation:
    """With what the question says of unknown cards, and all that it needs of the card files."""
    found = found_in(situation)
    catalog, found = found.catalog, replace(found, catalog=None)
    if situation.unknown_cards:
        found = replace(found, mentions=Mentions.of(general))
    if catalog:
        descriptions = descriptions_in(effect_of(situation)[0], cards_in(situation))
        short_names = {each.name for each in descriptions if each.name and not catalog.is_a_name(each.name)}
        found = replace(found, short_names=short_names)
        if situation.unknown_from:
            found = replace(found, stand_ins=stand_ins(catalog, descriptions, found.mentions))
    return Dealt.of(situation, found)


def has_cards(files: Sequence[CardFile]) -> bool:
    return bool(catalog_of(tuple(files)).cards)


def list_cards(files: Sequence[CardFile]) -> list[ListedCard]:
    catalog = catalog_of(tuple(files))
    return [ListedCard(catalog.reference_to(card), (), _types_of(card), card.text) for card in catalog.distinct_cards]


def _types_of(card: Printed) -> list[str]:
    types = [each for each in (card.type, card.printed_as) if each != NONE]
    return [*types, *(word for each in types for word in in_japanese(each)), *card.races, *card.skills]
