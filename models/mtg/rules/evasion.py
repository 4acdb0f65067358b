"""Who may block whom."""

from cardproof.models.mtg import keywords
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import may_block
from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.rules.characteristics import has, power_now
from cardproof.models.mtg.rules.phrases import has_quality, is_protected_from
from cardproof.plugin import Bool, Rulebook, Ruling, always, any_of, not_, when

rules = Rulebook("Comprehensive Rules")


@rules.decides("509.1", may_block, bookkeeping=True)
def any_creature_may_block(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature may block any attacker, unless a restriction says otherwise."""
    return always(True)


@rules.decides("509.1b-cant", may_block, overrides="509.1")
def cannot_block_or_be_blocked(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature that can't block blocks nothing, and nothing blocks one that can't be blocked."""
    return when(has(play, blocker, keywords.CANT_BLOCK) | has(play, attacker, keywords.UNBLOCKABLE), False)


@rules.decides("702.9b", may_block, overrides="509.1")
def flying(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """Only a creature with flying or reach may block one with flying."""
    reaches = has(play, blocker, keywords.FLYING) | has(play, blocker, keywords.REACH)
    return _evades(play, attacker, keywords.FLYING, unless=reaches)


@rules.decides("702.36b", may_block, overrides="509.1")
def fear(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """Only an artifact creature or a black one may block a creature with fear."""
    is_fearless = has_quality(play, blocker, "artifact") | has_quality(play, blocker, "black")
    return _evades(play, attacker, keywords.FEAR, unless=is_fearless)


@rules.decides("702.13b", may_block, overrides="509.1")
def intimidate(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """Only an artifact creature, or one that shares a colour with it, may block a creature with intimidate."""
    shares = any_of(has_quality(play, attacker, color) & has_quality(play, blocker, color) for color in COLORS)
    return _evades(play, attacker, keywords.INTIMIDATE, unless=has_quality(play, blocker, "artifact") | shares)


@rules.decides("702.28b", may_block, overrides="509.1")
def shadow(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """Creatures with shadow block, and are blocked by, only creatures with shadow."""
    return when(has(play, attacker, keywords.SHADOW) != has(play, blocker, keywords.SHADOW), False)


@rules.decides("702.31b", may_block, overrides="509.1")
def horsemanship(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """Only a creature with horsemanship may block one with horsemanship."""
    return _evades(play, attacker, keywords.HORSEMANSHIP, unless=has(play, blocker, keywords.HORSEMANSHIP))


@rules.decides("702.118b", may_block, overrides="509.1")
def skulk(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature with greater power may not block one with skulk."""
    is_small = power_now(play, blocker) <= power_now(play, attacker)
    return _evades(play, attacker, keywords.SKULK, unless=is_small)


@rules.decides("702.16f", may_block, overrides="509.1")
def protection_forbids_blocking(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature with a quality may not block an attacker that has protection from it."""
    return when(is_protected_from(play, attacker, blocker), False)


def _evades(play: CombatPlay, attacker: str, keyword: str, *, unless: Bool) -> Ruling:
    return when(has(play, attacker, keyword) & not_(unless), False)
