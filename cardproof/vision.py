"""Typed scenarios for Touhou VISION."""

from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.effects import Effect
from cardproof.models.vision.input.scenario import Player, Players, Response, Situation
from cardproof.models.vision.input.selectors import Condition, Selector
from cardproof.models.vision.outcome import EffectOutcome

__all__ = ["Card", "Condition", "Effect", "EffectOutcome", "Player", "Players", "Response", "Selector", "Situation"]
