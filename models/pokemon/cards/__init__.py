"""Real cards: finding those that a scenario names.

files/              card files, and finding a card in them
filling             the battle with its cards' printed values
traits              what text picks a card out by
reading             how a card's text was understood, for `cardproof card`
as_keys             its text as the keys of a typed attack or effect
casting             every card of some files, in each part that it can play
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.pokemon.input.scenario import Battle
from cardproof.models.pokemon.words import TERMS
from cardproof.plugin.cards import CardFile, ListedCard, LookedUp, RealCard, Sweep, SweptCard
from cardproof.plugin.writing import commas, tr


def look_up(battle: Battle, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Battle]:
    players = (battle.attacker, battle.defender)
    names_a_card = any(each.card or each.attached for it in players for each in (it.active, *it.bench))
    if not (names_a_card or battle.stadium or any(each.hand or each.discard for each in players)):
        return LookedUp(battle)

    from cardproof.models.pokemon.cards.files.catalog import catalog_of
    from cardproof.models.pokemon.cards.filling import filled_in

    return filled_in(battle, catalog_of(files()))


def list_cards(files: Sequence[CardFile]) -> Sequence[ListedCard]:
    from cardproof.models.pokemon.cards.files.catalog import catalog_of

    return catalog_of(tuple(files)).listed


def has_cards(files: Sequence[CardFile]) -> bool:
    from cardproof.models.pokemon.cards.files.catalog import catalog_of

    return catalog_of(files).has_cards


def swept_cards(sweep: Sweep, files: Callable[[], tuple[CardFile, ...]]) -> Iterator[SweptCard]:
    from cardproof.models.pokemon.cards.files import sweeping

    return sweeping.swept_cards(sweep, files)


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    from cardproof.models.pokemon.cards import casting

    return casting.real_cards(files)


def show_card(name: str, files: Callable[[], tuple[CardFile, ...]]) -> Mapping[str, Any]:
    from cardproof.models.pokemon.cards import reading

    return reading.show_card(name, files)


def card_heading(card: Mapping[str, Any]) -> list[str]:
    kind = commas([card["type_line"], *(tr("evolves from {name}", name=each) for each in card.get("evolves_from", ()))])
    if "hp" not in card:
        return [card["printing"], kind]
    weakness, resistance = (commas(map(_in_a_corner, card[key])) or tr("none") for key in ("weakness", "resistance"))
    size = [tr("{hp} HP", hp=card["hp"]), *map(_in_a_corner, card["types"])]
    size += [tr("{number} Prizes", number=card["prizes"])] if "prizes" in card else []
    corners = tr(
        "Weakness {weakness}; Resistance {resistance}; Retreat Cost {retreat}",
        weakness=weakness,
        resistance=resistance,
        retreat=card["retreat"],
    )
    return [card["printing"], kind, commas(size), corners]


def _in_a_corner(printed: str) -> str:
    """A type, which may have its change after it."""
    kind, space, change = printed.partition(" ")
    return (TERMS(kind.lower()) + space + change).title()
