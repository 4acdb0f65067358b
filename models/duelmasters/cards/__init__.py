"""Real cards: finding those that a scenario names.

records    one record of either shape of file, as a printed card
catalog    the cards of some files, by name and by number
filling    the scenario with its cards' printed values
trials     the boards on which each card is tried, for `diff --cards`
showing    a card and its reading, for `cardproof card` and for answers
"""

from collections.abc import Callable, Sequence

from cardproof.models.duelmasters.cards.catalog import catalog_of
from cardproof.models.duelmasters.cards.filling import filled_in
from cardproof.models.duelmasters.cards.showing import card_heading, reading, show_card
from cardproof.models.duelmasters.cards.trials import real_cards
from cardproof.models.duelmasters.scenario import Duel
from cardproof.plugin.cards import CardFile, ListedCard, LookedUp

__all__ = ["card_heading", "has_cards", "is_a_card", "list_cards", "look_up", "reading", "real_cards", "show_card"]


def look_up(duel: Duel, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Duel]:
    return filled_in(duel, catalog_of(files())) if any(each.card for each in duel.cards) else LookedUp(duel)


def has_cards(files: Sequence[CardFile]) -> bool:
    return bool(catalog_of(tuple(files)).printings)


def is_a_card(name: str, files: Sequence[CardFile]) -> bool:
    return bool(catalog_of(tuple(files)).named(name))


def list_cards(files: Sequence[CardFile]) -> list[ListedCard]:
    return [each.listed() for each in catalog_of(tuple(files)).printings.values()]
