"""Typed scenarios for Touhou VISION."""

from cardproof.models.vision.input.scenario import (
    Card,
    Condition,
    Effect,
    Player,
    Players,
    Response,
    Selector,
    Situation,
)
from cardproof.models.vision.outcome import EffectOutcome

__all__ = ["Card", "Condition", "Effect", "EffectOutcome", "Player", "Players", "Response", "Selector", "Situation"]
