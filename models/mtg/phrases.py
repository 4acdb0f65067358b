"""The rulebook's turns of phrase, for the rules to share."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import FIRST, assignment, damage_dealt, in_combat, lethal_damage, marked_damage
from cardproof.models.mtg.keywords import TRAMPLE, TRAMPLE_OVER_PLANESWALKERS
from cardproof.solver.logic import Bool, Num, all_of, implies, total


def has(play: CombatPlay, creature: str, keyword: str) -> Bool:
    stated = givens.keyword(play, creature, keyword)
    return stated | has(play, creature, TRAMPLE_OVER_PLANESWALKERS) if keyword == TRAMPLE else stated


def assigned(play: CombatPlay, source: str, recipient: str, step: str) -> Num:
    return assignment(play, source, step)[recipient]


def other_sources(play: CombatPlay, source: str, recipient: str) -> list[str]:
    return [other for other in play.board.sources[recipient] if other != source]


def assigned_by_others(play: CombatPlay, source: str, recipient: str, step: str) -> Num:
    return total(assigned(play, other, recipient, step) for other in other_sources(play, source, recipient))


def is_assigned_lethal(play: CombatPlay, source: str, recipient: str, step: str) -> Bool:
    """The recipient is assigned lethal damage, or has left combat and is owed none."""
    enough = assigned(play, source, recipient, step) >= lethal_damage(play, source, recipient, step)
    return implies(in_combat(play, recipient, step), enough)


def all_blockers_are_assigned_lethal(play: CombatPlay, attacker: str, step: str) -> Bool:
    return all_of(is_assigned_lethal(play, attacker, blocker, step) for blocker in play.board.opponents[attacker])


def dealt_to(play: CombatPlay, recipient: str, step: str) -> Num:
    return total(damage_dealt(play, source, recipient, step) for source in play.board.sources[recipient])


def marked_before(play: CombatPlay, creature: str, step: str) -> Num:
    return givens.prior_damage(play, creature) if step == FIRST else marked_damage(play, creature, FIRST)
