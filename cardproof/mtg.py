"""Typed scenarios for Magic: The Gathering combat."""

from cardproof.models.mtg.input.scenario import Combat, Creature, Planeswalker, Player
from cardproof.models.mtg.outcome import CombatOutcome

__all__ = ["Combat", "CombatOutcome", "Creature", "Planeswalker", "Player"]
