"""What an attack comes to."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class AttackOutcome:
    """Mappings are keyed by a Pokémon's name, or by `attacker` and `defender`."""

    attacked: bool
    damage: int
    remaining: Mapping[str, int]
    knocked_out: Mapping[str, bool]
    in_play: Mapping[str, bool]
    prizes_taken: Mapping[str, int]
    promotes_first: str
    winner: str
    discarded: int = 0
