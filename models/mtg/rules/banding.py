"""Banding hands the division of a creature's damage to the other player."""

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import handed_assignment, in_combat, is_handed_over
from cardproof.models.mtg.keywords import BANDING
from cardproof.models.mtg.rules.characteristics import has
from cardproof.models.mtg.rules.phrases import damage_to_assign, fights
from cardproof.plugin import Bool, Rulebook, Ruling, all_of, always, any_of, if_, total, when

rules = Rulebook("Comprehensive Rules")


@rules.decides("702.22j", is_handed_over)
def the_defender_divides(play: CombatPlay, creature: str, step: str) -> Ruling:
    """While a creature with banding blocks an attacker, the defending player divides that attacker's damage."""
    return when(creature in play.board.attackers, _faces_banding(play, creature, step))


@rules.decides("702.22k", is_handed_over)
def the_attacker_divides(play: CombatPlay, creature: str, step: str) -> Ruling:
    """While a creature blocks an attacker with banding, the attacking player divides that blocker's damage."""
    return when(creature in play.board.blockers, _faces_banding(play, creature, step))


@rules.restricts("702.22", handed_assignment)
def handed_damage_is_divided_freely(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A player who divides an opposing creature's damage puts all of it on the creatures that it fights, in any way
    and in no order."""
    shares = handed_assignment(play, creature, step)
    amount = if_(is_handed_over(play, creature, step), damage_to_assign(play, creature, step), 0)
    present = {each: fights(play, creature, each) & in_combat(play, each, step) for each in shares}
    return always((total(shares.values()) == amount) & all_of(present[each] | (shares[each] == 0) for each in shares))


def _faces_banding(play: CombatPlay, creature: str, step: str) -> Bool:
    return any_of(
        fights(play, creature, each) & in_combat(play, each, step) & has(play, each, BANDING)
        for each in play.board.opponents[creature]
    )
