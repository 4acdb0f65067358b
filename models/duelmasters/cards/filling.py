"""A scenario with its real cards' printed values filled in."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from cardproof.models.duelmasters.cards.catalog import Catalog, number_in
from cardproof.models.duelmasters.printed import Printed
from cardproof.models.duelmasters.scenario import Card, Dealt, Duel, Removal
from cardproof.plugin.cards import LookedUp
from cardproof.plugin.reading import at, folded


def filled_in(duel: Duel, catalog: Catalog) -> LookedUp[Duel]:
    taken = {card.name for card in duel.cards}
    printed: dict[str, Printed] = {}
    cards = []
    for place, card in enumerate(duel.cards):
        if card.card:
            with at("cards", place):
                real = catalog.find(card.card)
                name = card.name or next(each for each in _labels(card.card, real) if each not in taken)
                taken.add(name)
                printed[name] = real
                cards.append(Card.read(real.keys() | card.stated() | {"name": name}))
        else:
            cards.append(card)
    spellings = {card.card: card.name for card in reversed(cards) if card.card and card.name and card.card not in taken}
    cards = [
        card.model_copy(update={"under": spellings[card.under]}) if card.under in spellings else card for card in cards
    ]
    event = _respelt(duel.event, spellings, maybe=_respelt(duel.event.maybe, spellings))
    return LookedUp(Dealt.of(duel, printed, cards=cards, event=event))


def _labels(typed: str, card: Printed) -> Iterator[str]:
    """A card goes by its name, as short as it was typed, and a further copy by that and a number."""
    name = card.name if number_in(typed) or folded(typed) == folded(card.name) else typed
    return (name if number == 1 else f"{name} {number}" for number in count(1))


def _respelt(removal: Removal, spellings: Mapping[str, str], **changes: Any) -> Removal:
    """The event may name a card as the list of cards does, such as by its number."""
    ways = {"destroy": removal.destroy, "to_graveyard": removal.to_graveyard}
    lists = {way: tuple(spellings.get(name, name) for name in names) for way, names in ways.items() if names}
    return removal.model_copy(update=lists | changes)
