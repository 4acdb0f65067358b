"""What a creature becomes between the two damage steps."""

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import BETWEEN, changes, defender_loses, dies, dies_of_change, happens, marked_damage
from cardproof.models.mtg.keywords import INDESTRUCTIBLE
from cardproof.models.mtg.rules.characteristics import current_toughness, has
from cardproof.models.mtg.rules.phrases import is_removed
from cardproof.models.mtg.words import FIRST
from cardproof.plugin import Rulebook, Ruling, always, not_

rules = Rulebook("Comprehensive Rules")


@rules.decides("510.3", changes)
def things_happen_between_the_steps(play: CombatPlay, creature: str) -> Ruling:
    """After a first-strike step the dead are gone and players may act, so a creature can change before the next."""
    cause = play.board.changes[creature].if_dies
    goes_on = happens(play, FIRST) & not_(defender_loses(play, FIRST))
    return always(goes_on & (cause is None or dies(play, play.board.permanent_named(cause), FIRST)))


@rules.decides("704.3", dies_of_change)
def a_change_can_be_fatal(play: CombatPlay, creature: str) -> Ruling:
    """State-based actions are checked again before the regular step, so a creature that a change leaves with no
    toughness, or with lethal damage and without indestructible, dies first."""
    toughness = current_toughness(play, creature, BETWEEN)
    is_destroyed = (marked_damage(play, creature, FIRST) >= toughness) & not_(has(play, creature, INDESTRUCTIBLE))
    return always(changes(play, creature) & not_(is_removed(play, creature)) & (is_destroyed | (toughness <= 0)))
