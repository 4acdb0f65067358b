"""What a combat comes to."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class CombatOutcome:
    """Mappings are keyed by a permanent's name, or by `attacker` and `defender`."""

    player_damage: int
    poison: int
    damage: Mapping[str, int]
    dies: Mapping[str, bool]
    kills: int
    losses: int
    kill_value: int
    loss_value: int
    life: Mapping[str, int]
    counters: Mapping[str, int]
    life_gained: Mapping[str, int]
    lethal: bool
    lethal_early: bool
