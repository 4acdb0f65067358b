"""What an effect comes to."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class EffectOutcome:
    """Mappings are keyed by clause. One that was skipped, declined or never reached neither resolves nor has failed."""

    playable: bool
    resolves: Mapping[str, bool]
    failed: Mapping[str, bool]
