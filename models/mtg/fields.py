"""The outcome's fields."""

from collections.abc import Iterable
from dataclasses import replace

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import (
    defender_loses,
    dies,
    happens,
    in_combat,
    life_total,
    lifelink_gain,
    new_counters,
    poison_total,
)
from cardproof.models.mtg.kinds import CREATURE, LIVING_SIDE, PERMANENT, SIDE
from cardproof.models.mtg.rules.phrases import dealt_to, is_removed
from cardproof.models.mtg.words import DAMAGE_STEPS, DEFENDER, FIRST, PLAYER, REGULAR
from cardproof.plugin import Bool, Field, Num, count, if_, not_, total


def damage(play: CombatPlay, recipient: str) -> Num:
    return total(dealt_to(play, recipient, step) for step in DAMAGE_STEPS)


def is_dead(play: CombatPlay, permanent: str) -> Bool:
    is_gone = not_(in_combat(play, permanent, REGULAR))
    return if_(is_removed(play, permanent), dies(play, permanent, FIRST), is_gone | dies(play, permanent, REGULAR))


def poison(play: CombatPlay) -> Num:
    return poison_total(play, REGULAR) - givens.starting_poison(play, DEFENDER)


def lethal_early(play: CombatPlay) -> Bool:
    return happens(play, FIRST) & defender_loses(play, FIRST)


def lethal(play: CombatPlay) -> Bool:
    return lethal_early(play) | defender_loses(play, REGULAR)


def _deaths(play: CombatPlay, creatures: Iterable[str]) -> Num:
    return count(is_dead(play, creature) for creature in creatures)


def _worth_of_dead(play: CombatPlay, creatures: Iterable[str]) -> Num:
    return total(if_(is_dead(play, creature), givens.worth(play, creature), 0) for creature in creatures)


def _counters(play: CombatPlay, creature: str) -> Num:
    return total(new_counters(play, creature, step) for step in DAMAGE_STEPS)


def _life_gained(play: CombatPlay, side: str) -> Num:
    return total(lifelink_gain(play, each, step) for each in play.board.sides[side] for step in DAMAGE_STEPS)


_SIDE_WITH_LIFE = replace(LIVING_SIDE, of=lambda board: board.sides_with_life, labels=())

OUTCOME_FIELDS: list[Field[Battlefield]] = [
    Field("player_damage", lambda play: damage(play, PLAYER)),
    Field("poison", poison),
    Field.over("damage", damage, PERMANENT),
    Field.over("dies", is_dead, PERMANENT),
    Field("kills", lambda play: _deaths(play, play.board.blockers)),
    Field("losses", lambda play: _deaths(play, play.board.attackers)),
    Field("kill_value", lambda play: _worth_of_dead(play, play.board.blockers)),
    Field("loss_value", lambda play: _worth_of_dead(play, play.board.attackers)),
    Field.over("life", lambda play, side: life_total(play, side, REGULAR), _SIDE_WITH_LIFE),
    Field.over("counters", _counters, CREATURE),
    Field.over("life_gained", _life_gained, SIDE),
    Field("lethal", lethal),
    Field("lethal_early", lethal_early),
]
