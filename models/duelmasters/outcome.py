"""What an event comes to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class DuelOutcome:
    """Mappings are keyed by a card's name, and `loses` by `you` and `opponent`. `races` are those before the event."""

    destroyed: Mapping[str, bool]
    triggers: Mapping[str, bool]
    zone: Mapping[str, str]
    on_top: Mapping[str, bool]
    races: Mapping[str, list[str]]
    loses: Mapping[str, bool]
    winner: str


def outcome_from(*, races: Mapping[str, Mapping[str, bool]], **rest: Any) -> DuelOutcome:
    """The solver has a flag for each card and race, where people want a list."""
    listed = {card: sorted(race for race, has in flags.items() if has) for card, flags in races.items()}
    return DuelOutcome(races=listed, **rest)
