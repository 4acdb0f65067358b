"""The traits by which text picks out a card."""

from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.words import (
    ACE_SPEC,
    ENERGY,
    ITEM,
    POKEMON_CARD,
    TOOL,
    TRAINER,
    implied_by,
    read_trait,
)
from cardproof.plugin.reading import folded


def traits_of(card: Card) -> frozenset[str]:
    supertype = folded(card.supertype)
    if supertype == POKEMON_CARD:
        return implied_by(map(read_trait, (*card.types, *card.keys()["tags"]))) | {POKEMON_CARD}
    marks = {ACE_SPEC if folded(each) == folded(ACE_SPEC) else read_trait(each) for each in card.subtypes}
    if supertype == ENERGY:
        return frozenset(filter(None, {*marks - {"Basic"}, ENERGY, card.kind, card.basic_energy}))
    if card.kind == TOOL:  # Tools were once Items, and by today's rules are not
        return frozenset({*marks - {ITEM}, TRAINER, TOOL})
    return frozenset({*(marks or {ITEM}), TRAINER})
