"""Typed scenarios for Touhou VISION."""

from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.effects import Change, Effect
from cardproof.models.vision.input.scenario import Player, Players, Response, Situation
from cardproof.models.vision.input.selectors import Condition, Description, Selector, Shield
from cardproof.models.vision.outcome import EffectOutcome

__all__ = [
    "Card",
    "Change",
    "Condition",
    "Description",
    "Effect",
    "EffectOutcome",
    "Player",
    "Players",
    "Response",
    "Selector",
    "Shield",
    "Situation",
]
