"""Declaring attackers and blockers, where a question leaves that open. `legality` tries the rest by these rules."""

from collections.abc import Mapping
from itertools import combinations
from typing import TypeAlias

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import HOME, TARGET, attack, block, is_blocking, may_block
from cardproof.models.mtg.keywords import DEFENDER_KEYWORD, LURE, MENACE, MUST_BE_BLOCKED, MUST_BLOCK
from cardproof.models.mtg.phrases import has, is_attacking, is_declared_on
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import SILENT, Rulebook, Ruling, always, when
from cardproof.solver.search.rivals import best_settings
from cardproof.solver.terms.core import Number
from cardproof.solver.terms.logic import Bool, Num, all_of, any_of, count, if_, implies, most
from cardproof.solver.terms.sorts import FLAG

rules = Rulebook("Comprehensive Rules")

Blocks: TypeAlias = Mapping[str, Mapping[str, Bool]]
"""For each blocker that is still to be declared, whether it blocks each attacker."""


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
    return always(_blocks_few_enough(play, blocker, block(play, blocker)))


@rules.restricts("509.1b", block)
def no_restriction_is_broken(play: CombatPlay, blocker: str) -> Ruling:
    """A creature blocks only attackers that it may block."""
    return always(_blocks_only_what_it_may(play, blocker, block(play, blocker)))


@rules.restricts("702.111b", block)
def menace(play: CombatPlay, blocker: str) -> Ruling:
    """An attacker with menace is blocked by two or more creatures or by none, and an effect may ask for more."""
    return always(_has_company(play, block(play, blocker), _declared(play)))


@rules.restricts("509.1c", block)
def requirements_are_obeyed(play: CombatPlay, blocker: str) -> Ruling:
    """The blocks obey as many requirements as any could without breaking a restriction."""
    if blocker != play.board.open_blockers[-1] or not (rivals := _most_obedient_blocks(play)):
        return SILENT  # it is one demand on all the blocks together
    obeyed = _obeyed(play, _declared(play))
    return always(all_of(implies(_is_allowed(play, rival), obeyed >= _obeyed(play, rival)) for rival in rivals))


@rules.decides("509.1g", is_blocking, bookkeeping=True)
def declared_blockers_block(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature blocks the attacking creatures that it was declared to block."""
    return always(is_declared_on(play, blocker, attacker))


@rules.decides("702.22h", is_blocking, overrides="509.1g")
def blocking_one_of_a_band_blocks_all(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """A creature that blocks one attacker of a band blocks them all, whatever their evasion."""
    mates = (each for each in play.board.bands[attacker] if each != attacker)
    return when(is_attacking(play, attacker) & any_of(is_declared_on(play, blocker, each) for each in mates), True)


def _declared(play: CombatPlay) -> Blocks:
    return {blocker: block(play, blocker) for blocker in play.board.open_blockers}


def _most_obedient_blocks(play: CombatPlay) -> list[Blocks]:
    """A few ways to block, one of which obeys the most requirements, whatever the attacks and the unknowns are.

    They are sought in the scenario as it stands. A search for reasons frees every given, and to cover all of those
    cases would take nearly every way to block.
    """
    board = play.board
    stated = Play(play.rules, board, unknowns=play.unknowns)
    stated.choices |= play.choices
    blocks = {blocker: {name: FLAG.fresh(0)[1] for name in board.attackers} for blocker in board.open_blockers}
    if not isinstance(obeyed := _obeyed(stated, blocks), Number):
        return []
    flags = [flag for each in blocks.values() for flag in each.values()]
    return [
        {blocker: {name: bool(found[flag]) for name, flag in each.items()} for blocker, each in blocks.items()}
        for found in best_settings(obeyed, flags, _is_allowed(stated, blocks))
    ]


def _is_allowed(play: CombatPlay, blocks: Blocks) -> Bool:
    return all_of(
        _blocks_few_enough(play, name, each)
        & _blocks_only_what_it_may(play, name, each)
        & _has_company(play, each, blocks)
        for name, each in blocks.items()
    )


def _blocks_few_enough(play: CombatPlay, blocker: str, blocked: Mapping[str, Bool]) -> Bool:
    board = play.board
    few = count(blocked.values()) <= givens.can_block(play, blocker)
    attacking = all_of(implies(does, is_attacking(play, attacker)) for attacker, does in blocked.items())
    return (board.blockers[blocker].can_block == "all" or few) & attacking


def _blocks_only_what_it_may(play: CombatPlay, blocker: str, blocked: Mapping[str, Bool]) -> Bool:
    return all_of(implies(does, may_block(play, blocker, attacker)) for attacker, does in blocked.items())


def _has_company(play: CombatPlay, blocked: Mapping[str, Bool], blocks: Blocks) -> Bool:
    def is_enough(attacker: str) -> Bool:
        fewest = most(givens.min_blockers(play, attacker), if_(has(play, attacker, MENACE), 2, 1))
        return (fewest <= 1) is True or _blockers_of(play, attacker, blocks) >= fewest

    return all_of(implies(does, is_enough(attacker)) for attacker, does in blocked.items())


def _blockers_of(play: CombatPlay, attacker: str, blocks: Blocks) -> Num:
    return len(play.board.written_blockers[attacker]) + count(each[attacker] for each in blocks.values())


def _obeyed(play: CombatPlay, blocks: Blocks) -> Num:
    """Each of these is one requirement, and a lure is one for every creature."""
    attackers = play.board.attackers
    must_block = (has(play, blocker, MUST_BLOCK) & any_of(each.values()) for blocker, each in blocks.items())
    must_be_blocked = (has(play, name, MUST_BE_BLOCKED) & (_blockers_of(play, name, blocks) > 0) for name in attackers)
    lured = (has(play, name, LURE) & each[name] for name in attackers for each in blocks.values())
    return count((*must_block, *must_be_blocked, *lured))
