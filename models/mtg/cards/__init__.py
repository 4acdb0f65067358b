"""From the entries of a question to a `Table`: real cards looked up, text read, and every permanent named.

faces, catalog          card files, and finding a card in them
lines, printed          the card that a line names, and what is printed on it
lands, land_mana        basic lands, and the mana of any land
abilities               text as keywords and abilities
drafts, attaching       one entry, with its card's values under its own; what may be attached to what
naming, laying_out      the names of all the copies, and the table that holds them
graveyards, hands       a card in a graveyard, and in a hand
holding, could_have     all that a player holds; the cards of a filter that it could pay for
as_keys, casting        abilities that a creature's keys can say; every card of some files, for `diff --cards`
reading, showing        how each line of a card was understood; one card by itself
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.mtg.input.lineup import Lineup
from cardproof.models.mtg.input.scenario import Combat
from cardproof.plugin.cards import CardFile, ListedCard, LookedUp, RealCard
from cardproof.plugin.writing import commas, tr


def look_up(combat: Combat, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Combat]:
    """Its scenario is a `Lineup`."""
    if not combat.needs_a_table():
        return LookedUp(Lineup.of(combat))

    # Imported here, so that a plain combat never pays for it.
    from cardproof.models.mtg.cards.laying_out import laid_out

    return laid_out(combat, files)


def list_cards(files: Sequence[CardFile]) -> Sequence[ListedCard]:
    from cardproof.models.mtg.cards.catalog import catalog_of

    return catalog_of(tuple(files)).listed


def has_cards(files: Sequence[CardFile]) -> bool:
    from cardproof.models.mtg.cards.catalog import catalog_of

    return catalog_of(tuple(files)).has_cards


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    from cardproof.models.mtg.cards import casting

    return casting.real_cards(files)


def show_card(name: str, files: Callable[[], tuple[CardFile, ...]]) -> Mapping[str, Any]:
    from cardproof.models.mtg.cards.showing import shown_card

    return shown_card(name, files)


def card_heading(card: Mapping[str, Any]) -> list[str]:
    size = f"{card['power']}/{card.get('toughness', '')}" if "power" in card else ""
    loyalty = tr("loyalty {loyalty}", loyalty=card["loyalty"]) if "loyalty" in card else ""
    return [
        f"{card['name']} {card.get('cost', '')}".rstrip(),
        commas(filter(None, (card["type_line"], size, loyalty))),
    ]
