"""Typed scenarios for Magic: The Gathering combat."""

from cardproof.models.mtg.outcome import CombatOutcome
from cardproof.models.mtg.scenario import Combat, Creature, Planeswalker, Player

__all__ = ["Combat", "CombatOutcome", "Creature", "Planeswalker", "Player"]
