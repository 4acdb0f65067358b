"""Typed scenarios for Duel Masters."""

from cardproof.models.duelmasters.outcome import DuelOutcome
from cardproof.models.duelmasters.scenario import AddedRace, Card, Duel, Event, Removal, Traits

__all__ = ["AddedRace", "Card", "Duel", "DuelOutcome", "Event", "Removal", "Traits"]
