"""Which damage steps there are, and who takes part in them."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import (
    FIRST,
    PLAYER,
    REGULAR,
    defender_loses,
    dies,
    happens,
    in_combat,
    is_blocked,
    strikes,
)
from cardproof.models.mtg.keywords import DOUBLE_STRIKE, FIRST_STRIKE
from cardproof.models.mtg.phrases import has
from cardproof.solver.logic import any_of, not_
from cardproof.solver.rules import SILENT, Rulebook, Ruling, always, when

rules = Rulebook("Comprehensive Rules")


@rules.decides("509.1h", is_blocked)
def once_blocked_always_blocked(play: CombatPlay, attacker: str) -> Ruling:
    """An attacker that was blocked stays blocked, even with no blocker left."""
    return always(bool(play.board.opponents[attacker]) or givens.blockers_left(play, attacker))


@rules.decides("506.1", happens)
def first_strike_adds_a_step(play: CombatPlay, step: str) -> Ruling:
    """Combat has a regular damage step, and an earlier one if a creature in it has first or double strike."""
    if step == REGULAR:
        return always(True)
    board = play.board
    fighting = (creature for creature in board.creatures if board.recipients[creature])
    return always(any_of(has(play, each, FIRST_STRIKE) | has(play, each, DOUBLE_STRIKE) for each in fighting))


@rules.decides("104.1", happens, overrides="506.1")
def the_game_ends_at_once(play: CombatPlay, step: str) -> Ruling:
    """The game ends as soon as a player loses, so no further damage step follows."""
    if step == FIRST:
        return SILENT
    return when(happens(play, FIRST) & defender_loses(play, FIRST), False)


@rules.decides("506.4", in_combat)
def the_dead_leave_combat(play: CombatPlay, recipient: str, step: str) -> Ruling:
    """A permanent that dies in the first-strike step has left combat by the regular step."""
    if step == FIRST or recipient == PLAYER:
        return always(True)
    return always(not_(happens(play, FIRST) & dies(play, recipient, FIRST)))


@rules.decides("510.4", strikes)
def creatures_strike_in_the_regular_step(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature deals its combat damage in the regular damage step."""
    return always(step == REGULAR)


@rules.decides("702.7b", strikes, overrides="510.4")
def first_strike(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature with first strike deals its damage in the first-strike step instead."""
    return when(has(play, creature, FIRST_STRIKE), step == FIRST)


@rules.decides("702.4b", strikes, overrides=("510.4", "702.7b"))
def double_strike(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature with double strike deals damage in both steps."""
    return when(has(play, creature, DOUBLE_STRIKE), True)
