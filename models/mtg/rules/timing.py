"""Which damage steps there are, and who takes part in them."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import happens, in_combat, is_blocked, strikes
from cardproof.models.mtg.keywords import DOUBLE_STRIKE, FIRST_STRIKE
from cardproof.models.mtg.rules.characteristics import has
from cardproof.models.mtg.rules.phrases import fights, is_attacking, is_out, reaches
from cardproof.models.mtg.rules.steps import is_game_over
from cardproof.models.mtg.words import FIRST, PLAYER, REGULAR
from cardproof.plugin import SILENT, Bool, Rulebook, Ruling, always, any_of, not_, when

rules = Rulebook("Comprehensive Rules")


@rules.decides("509.1h", is_blocked)
def once_blocked_always_blocked(play: CombatPlay, attacker: str) -> Ruling:
    """An attacker that was blocked stays blocked, even with no blocker left, and so does the rest of its band."""
    has_blockers = any_of(fights(play, attacker, each) for each in play.board.opponents[attacker])
    if has_blockers is True:
        return always(True)
    band = play.board.bands[attacker]
    return always(has_blockers | any_of(givens.blockers_left(play, each) & is_attacking(play, each) for each in band))


@rules.decides("506.1", happens)
def first_strike_adds_a_step(play: CombatPlay, step: str) -> Ruling:
    """Combat has a regular damage step, and an earlier one if a creature in it has first or double strike."""
    if step == REGULAR:
        return always(True)
    return always(any_of(_strikes_first(play, creature) for creature in play.board.creatures))


@rules.decides("104.1", happens, overrides="506.1")
def the_game_ends_at_once(play: CombatPlay, step: str) -> Ruling:
    """The game ends as soon as a player loses, so no further damage step follows."""
    return when(is_game_over(play), False)


@rules.decides("506.4", in_combat)
def the_dead_leave_combat(play: CombatPlay, recipient: str, step: str) -> Ruling:
    """A permanent that dies in the first-strike step has left combat by the regular step, as has one that is
    removed or dies between the two."""
    return always(recipient == PLAYER or not_(is_out(play, recipient)))


@rules.decides("510.4", strikes)
def creatures_strike_in_the_regular_step(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature deals its combat damage in the regular damage step."""
    return always(step == REGULAR)


@rules.decides("702.7b", strikes, overrides="510.4")
def first_strike(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature that begins with first strike deals its damage in the first-strike step instead."""
    return when(has(play, creature, FIRST_STRIKE, FIRST), step == FIRST)


@rules.decides("702.4b", strikes, overrides=("510.4", "702.7b", "702.4c"))
def double_strike(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature with double strike deals damage in both steps."""
    return when(has(play, creature, DOUBLE_STRIKE), True)


@rules.decides("702.4c", strikes, overrides="510.4")
def losing_double_strike(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature that loses double strike after its first hit deals no damage in the regular step."""
    if creature not in play.board.changes and creature not in play.board.granted:
        return SILENT
    return when(has(play, creature, DOUBLE_STRIKE, FIRST) & not_(has(play, creature, DOUBLE_STRIKE)), False)


def _strikes_first(play: CombatPlay, creature: str) -> Bool:
    """It has the ability, and is attacking or blocking."""
    recipients = play.board.recipients[creature]
    is_able = bool(recipients) and has(play, creature, FIRST_STRIKE) | has(play, creature, DOUBLE_STRIKE)
    if is_able is not False and play.board.now:
        is_able &= not_(is_out(play, creature))
    return is_able is not False and is_able & any_of(reaches(play, creature, each) for each in recipients)
