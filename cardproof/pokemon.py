"""Typed scenarios for Pokémon attacks."""

from cardproof.models.pokemon.input.attack import Action, Attack, Bonus, Measure
from cardproof.models.pokemon.input.scenario import Battle, Effect, Player, Pokemon
from cardproof.models.pokemon.outcome import AttackOutcome

__all__ = ["Action", "Attack", "AttackOutcome", "Battle", "Bonus", "Effect", "Measure", "Player", "Pokemon"]
