"""The laws that any combat obeys, to which `check` holds every legal play."""

from cardproof.models.mtg import fields, givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import damage_dealt
from cardproof.models.mtg.rules.phrases import assigned
from cardproof.models.mtg.words import DAMAGE_STEPS
from cardproof.plugin import Bool, Invariant, all_of, implies


def _damage_comes_from_somewhere(play: CombatPlay) -> Bool:
    return all_of(
        implies(damage_dealt(play, source, recipient, step) > 0, assigned(play, source, recipient, step) > 0)
        for step in DAMAGE_STEPS
        for source in play.board.creatures
        for recipient in play.board.recipients[source]
    )


def _only_the_damaged_die(play: CombatPlay) -> Bool:
    """Abilities shrink, destroy and sacrifice."""
    return play.board.now is not None or all_of(
        implies(fields.is_dead(play, name), fields.damage(play, name) + givens.prior_damage(play, name) > 0)
        for name in play.board.creatures
        if name not in play.board.changes
    )


INVARIANTS = [
    Invariant[Battlefield]("No damage is dealt where none was assigned.", _damage_comes_from_somewhere),
    Invariant[Battlefield]("A creature with no damage on it does not die in combat.", _only_the_damaged_die),
]
