"""Trample: the exceptions to "a blocked attacker assigns its damage to its blockers"."""

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import in_combat, is_blocked, may_assign
from cardproof.models.mtg.keywords import TRAMPLE, TRAMPLE_OVER_PLANESWALKERS
from cardproof.models.mtg.rules.characteristics import has
from cardproof.models.mtg.rules.phrases import all_blockers_are_assigned_lethal, attacks, is_assigned_lethal
from cardproof.models.mtg.words import PLAYER
from cardproof.plugin import SILENT, Rulebook, Ruling, all_of, any_of, when

rules = Rulebook("Comprehensive Rules")


@rules.decides("702.19b", may_assign, overrides="510.1c")
def trample(play: CombatPlay, attacker: str, recipient: str, step: str) -> Ruling:
    """A blocked attacker with trample may assign damage to the player or planeswalker that it attacks,
    once every creature still blocking it is assigned lethal damage."""
    if recipient not in play.board.targets.get(attacker, ()):
        return SILENT
    tramples = attacks(play, attacker, recipient) & is_blocked(play, attacker) & has(play, attacker, TRAMPLE)
    if tramples is False:
        return SILENT
    return when(tramples, all_blockers_are_assigned_lethal(play, attacker, step) & in_combat(play, recipient, step))


@rules.decides("702.19c", may_assign, overrides=("510.1b", "510.1c"))
def trample_over_planeswalkers(play: CombatPlay, attacker: str, recipient: str, step: str) -> Ruling:
    """With trample over planeswalkers, damage may go on to the planeswalker's controller, once every blocker is
    assigned lethal damage and the planeswalker, if it is still there, is assigned its loyalty."""
    planeswalkers = [each for each in play.board.targets.get(attacker, ()) if each != PLAYER]
    if recipient != PLAYER or not planeswalkers:
        return SILENT
    return when(
        has(play, attacker, TRAMPLE_OVER_PLANESWALKERS)
        & any_of(attacks(play, attacker, each) for each in planeswalkers),
        all_blockers_are_assigned_lethal(play, attacker, step)
        & all_of(is_assigned_lethal(play, attacker, each, step) for each in planeswalkers),
    )
