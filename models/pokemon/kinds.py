"""What the indices of keys and facts range over."""

from cardproof.models.pokemon.words import SIDES, TYPES, read_numbered, read_trait, read_type
from cardproof.plugin import Kind

POKEMON = Kind("pokemon", lambda board: board.pokemon, what="Pokémon")
NAMED = Kind("pokemon", lambda board: board.named, what="Pokémon")
"""As questions have them: one that evolves keeps its name."""
SIDE = Kind("side", labels=SIDES)
TYPE = Kind("type", labels=TYPES, family="trait", find=lambda board, text: read_type(text))
TRAIT = Kind("trait", read=read_trait)
NUMBERED_TAG = Kind("tag", family="trait", read=read_numbered)
EFFECT = Kind("effect", lambda board: {name: None for effects in board.effects.values() for name in effects})
HELD = EFFECT.where(
    "effect in effects[pokemon]",
    lambda board, pokemon, effect: effect in board.effects[pokemon],
    "{effect!r} is not on {pokemon}; name its holder",
)
ACTION = Kind("action", lambda board: board.actions, family="moment")
PART = Kind("part", lambda board: board.amounts, family="moment")
