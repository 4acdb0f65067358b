"""The outcome's fields, which read the state as combat ends."""

from collections.abc import Iterable
from dataclasses import replace

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import BETWEEN
from cardproof.models.mtg.kinds import CREATURE, LIVING_SIDE, PERMANENT, SIDE
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.words import DEFENDER, PLAYER
from cardproof.plugin import COUNT, Field, Num, count, if_, total

damage, is_dead, lethal = steps.damage_taken, steps.is_dead, steps.is_game_over
lethal_early = lethal.after(BETWEEN)


def poison(play: CombatPlay) -> Num:
    return steps.poison(play) - givens.starting_poison(play, DEFENDER)


def _deaths(play: CombatPlay, creatures: Iterable[str]) -> Num:
    return count(is_dead(play, creature) for creature in creatures)


def _worth_of_dead(play: CombatPlay, creatures: Iterable[str]) -> Num:
    return total(if_(is_dead(play, creature), givens.worth(play, creature), 0) for creature in creatures)


_SIDE_WITH_LIFE = replace(LIVING_SIDE, of=lambda board: board.sides_with_life, labels=())

OUTCOME_FIELDS: list[Field[Battlefield]] = [
    Field("player_damage", lambda play: damage(play, PLAYER), sort=COUNT),
    Field("poison", poison, sort=COUNT),
    Field.over("damage", damage, PERMANENT),
    Field.over("dies", is_dead, PERMANENT),
    Field("kills", lambda play: _deaths(play, play.board.blockers), sort=COUNT),
    Field("losses", lambda play: _deaths(play, play.board.attackers), sort=COUNT),
    Field("kill_value", lambda play: _worth_of_dead(play, play.board.blockers)),
    Field("loss_value", lambda play: _worth_of_dead(play, play.board.attackers)),
    Field.over("life", steps.life, _SIDE_WITH_LIFE),
    Field.over("counters", steps.counters, CREATURE),
    Field.over("life_gained", steps.life_gained, SIDE),
    Field("lethal", lethal),
    Field("lethal_early", lethal_early),
]
