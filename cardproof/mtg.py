"""Typed scenarios for Magic: The Gathering combat."""

from cardproof.models.mtg.input.scenario import Combat, Creature, Permanent, Planeswalker, Player
from cardproof.models.mtg.outcome import CombatOutcome

__all__ = ["Combat", "CombatOutcome", "Creature", "Permanent", "Planeswalker", "Player"]
