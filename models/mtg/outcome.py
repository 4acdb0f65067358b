"""What a combat comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field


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
    attacker_loses: bool = False
    gone: Mapping[str, bool] = field(default_factory=dict)
    """Like the final sizes, it is empty for a combat of plain keys alone."""
    final_power: Mapping[str, int] = field(default_factory=dict)
    final_toughness: Mapping[str, int] = field(default_factory=dict)
    lethal_back: bool | None = False
    """None where nothing asked for the counter-attack, and it could not be settled firmly and at once."""
    cast: Mapping[str, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """A creature that is gone has no size."""
        for key in ("final_power", "final_toughness"):
            sizes = {name: size for name, size in getattr(self, key).items() if not self.gone.get(name)}
            object.__setattr__(self, key, sizes)
