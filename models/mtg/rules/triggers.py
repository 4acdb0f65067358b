"""Keywords that trigger as attackers and blockers are declared. What they give lasts for the rest of combat."""

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import is_blocked, is_blocking
from cardproof.models.mtg.keywords import BUSHIDO
from cardproof.models.mtg.rules.characteristics import BEFORE_BLOCKS, current_power, current_toughness, total_of
from cardproof.plugin import SILENT, Rulebook, Ruling, any_of, when

rules = Rulebook("Comprehensive Rules")


@rules.adds("702.45a-power", current_power)
def bushido_raises_power(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature with bushido N that blocks or becomes blocked gets N more power."""
    return _bushido(play, creature)


@rules.adds("702.45a-toughness", current_toughness)
def bushido_raises_toughness(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature with bushido N that blocks or becomes blocked gets N more toughness."""
    return _bushido(play, creature)


def _bushido(play: CombatPlay, creature: str) -> Ruling:
    bonus = total_of(play, creature, BUSHIDO, BEFORE_BLOCKS)
    if isinstance(bonus, int) and not bonus:
        return SILENT
    if creature in play.board.attackers:
        return when(is_blocked(play, creature), bonus)
    return when(any_of(is_blocking(play, creature, each) for each in play.board.opponents[creature]), bonus)
