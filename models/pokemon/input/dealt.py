"""A battle whose real cards have been found."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from pydantic import ConfigDict, PrivateAttr

from cardproof.models.pokemon.input.scenario import Battle

if TYPE_CHECKING:
    from cardproof.models.pokemon.cards.files.records import Card


@dataclass(frozen=True)
class Found:
    cards: Mapping[str, Card] = field(default_factory=dict)
    """By the text that names each."""
    forebears: Mapping[Card, Sequence[str]] = field(default_factory=dict)
    """The Basic Pokémon that each Stage 2 card comes from."""
    is_built_in: bool | None = None
    """The rules are the game's own, so what they cannot allow or notice need not be laid out. None: not yet known."""
    is_open: bool = False
    """The question gives no choices, so plays that can lead nowhere new need not be either."""


class Dealt(Battle):
    """Its Pokémon have their printed values for keys."""

    model_config = ConfigDict(defer_build=True)  # none is ever validated

    _found: Any = PrivateAttr(default=None)

    @classmethod
    def of(cls, battle: Battle, found: Found) -> Self:
        dealt = cls.model_construct(battle.model_fields_set, **dict(battle))
        dealt._found = found
        return dealt

    @property
    def found(self) -> Found:
        return self._found or Found()
