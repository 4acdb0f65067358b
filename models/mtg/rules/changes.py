"""What a creature becomes between the two damage steps."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import BETWEEN, changes, dies_of_change
from cardproof.models.mtg.keywords import INDESTRUCTIBLE
from cardproof.models.mtg.rules.characteristics import current_toughness, has
from cardproof.models.mtg.rules.steps import has_damage_begun, is_dead, is_game_over, marked
from cardproof.plugin import Rulebook, Ruling, always, not_

rules = Rulebook("Comprehensive Rules")


@rules.decides("510.3", changes)
def things_happen_between_the_steps(play: CombatPlay, creature: str) -> Ruling:
    """After a first-strike step the dead are gone and players may act, so a creature can change before the next."""
    cause = play.board.changes[creature].if_dies
    goes_on = has_damage_begun(play) & not_(is_game_over(play))
    return always(goes_on & (cause is None or is_dead(play, play.board.permanent_named(cause))))


@rules.decides("704.3", dies_of_change)
def a_change_can_be_fatal(play: CombatPlay, creature: str) -> Ruling:
    """State-based actions are checked again before the regular step, so a creature that a change leaves with no
    toughness, or with lethal damage and without indestructible, dies first."""
    toughness = current_toughness(play, creature, BETWEEN)
    is_destroyed = (marked(play, creature) >= toughness) & not_(has(play, creature, INDESTRUCTIBLE))
    return always(changes(play, creature) & not_(givens.removed(play, creature)) & (is_destroyed | (toughness <= 0)))
