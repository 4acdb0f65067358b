"""Typed scenarios for Touhou VISION."""

from cardproof.models.vision.outcome import EffectOutcome
from cardproof.models.vision.scenario import Card, Condition, Effect, Player, Players, Response, Selector, Situation

__all__ = ["Card", "Condition", "Effect", "EffectOutcome", "Player", "Players", "Response", "Selector", "Situation"]
