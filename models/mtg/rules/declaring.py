"""Declaring attackers and blockers, where a question leaves that open. `legality` tries the rest by these rules."""

from itertools import combinations

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import attack, block, is_blocking, may_block
from cardproof.models.mtg.keywords import DEFENDER_KEYWORD, LURE, MENACE, MUST_BE_BLOCKED, MUST_BLOCK
from cardproof.models.mtg.rules.characteristics import (
    has,
)
from cardproof.models.mtg.rules.phrases import blockers_of, is_attacking, is_declared_on, is_out
from cardproof.models.mtg.words import HOME, TARGET
from cardproof.plugin import Bool, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, most, not_, when

rules = Rulebook("Comprehensive Rules")


@rules.restricts("702.3b", attack)
def defender_cannot_attack(play: CombatPlay, creature: str) -> Ruling:
    """A creature with defender cannot attack."""
    return when(has(play, creature, DEFENDER_KEYWORD), attack(play, creature)[TARGET] == HOME)


@rules.restricts("702.22d", attack)
def a_band_attacks_together(play: CombatPlay, creature: str) -> Ruling:
    """The creatures that attack in one band all attack the same player or planeswalker."""
    board = play.board
    pairs = [pair for pair in combinations(board.bands[creature], 2) if creature in pair]
    targets = {
        name: attack(play, name)[TARGET] if name in board.undeclared else board.targets[name][0]
        for name in board.bands[creature]
    }
    return always(all_of((targets[a] == targets[b]) | (targets[a] == HOME) | (targets[b] == HOME) for a, b in pairs))


@rules.restricts("509.1a", block)
def a_creature_blocks_one_attacker(play: CombatPlay, blocker: str) -> Ruling:
    """A creature blocks only creatures that attack, and at most one unless an effect lets it block more."""
    blocked = block(play, blocker)
    more = play.board.now(play).extra_blocks(blocker) if play.board.now else 0
    few = count(blocked.values()) <= givens.can_block(play, blocker) + more
    attacking = all_of(implies(does, is_attacking(play, attacker)) for attacker, does in blocked.items())
    return always((play.board.blockers[blocker].can_block == "all" or few) & attacking)


@rules.restricts("509.1b", block)
def no_restriction_is_broken(play: CombatPlay, blocker: str) -> Ruling:
    """A creature blocks only attackers that it may block."""
    blocked = block(play, blocker)
    return always(all_of(implies(does, may_block(play, blocker, attacker)) for attacker, does in blocked.items()))


@rules.restricts("702.111b", block)
def menace(play: CombatPlay, blocker: str) -> Ruling:
    """An attacker with menace is blocked by two or more creatures or by none, and an effect may ask for more."""

    def has_enough(attacker: str) -> Bool:
        fewest = most(givens.min_blockers(play, attacker), if_(has(play, attacker, MENACE), 2, 1))
        return (fewest <= 1) is True or blockers_of(play, attacker) >= fewest

    return always(all_of(implies(does, has_enough(attacker)) for attacker, does in block(play, blocker).items()))


@rules.maximises("509.1c", block)
def requirements_are_obeyed(play: CombatPlay, blocker: str) -> Ruling:
    """The blocks obey as many requirements as any could without breaking a restriction."""
    blocked = block(play, blocker)
    obeyed = [has(play, blocker, MUST_BLOCK) & any_of(blocked.values())]
    obeyed += (has(play, attacker, LURE) & does for attacker, does in blocked.items())
    if blocker == play.board.open_blockers[-1]:  # each of these is one requirement, whoever obeys it
        obeyed += (has(play, attacker, MUST_BE_BLOCKED) & (blockers_of(play, attacker) > 0) for attacker in blocked)
    return always(count(obeyed))


@rules.decides("509.1g", is_blocking, bookkeeping=True)
def declared_blockers_block(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature blocks the attacking creatures that it was declared to block."""
    is_written = play.board.now is not None and blocker not in play.board.undeclared
    has_left = is_written and is_out(play, blocker) | is_out(play, attacker)
    return always(is_declared_on(play, blocker, attacker) & not_(has_left))


@rules.decides("702.22h", is_blocking, overrides="509.1g")
def blocking_one_of_a_band_blocks_all(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature that blocks one attacker of a band blocks them all, whatever their evasion."""
    mates = (each for each in play.board.bands[attacker] if each != attacker)
    return when(is_attacking(play, attacker) & any_of(is_declared_on(play, blocker, each) for each in mates), True)
