"""The outcome's fields, which read the state as combat ends."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.counter_attack import lethal_back
from cardproof.models.mtg.facts import BETWEEN
from cardproof.models.mtg.kinds import CREATURE, LIVING_SIDE, PERMANENT, SIDE
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import power_now, toughness_now
from cardproof.models.mtg.words import ATTACKER, DEFENDER, PLAYER
from cardproof.plugin import COUNT, FLAG, Bool, Field, Kind, Num, count, if_, not_, total
from cardproof.plugin.reading import find_name
from cardproof.plugin.writing import translatable

damage, is_dead, lethal = steps.damage_taken, steps.is_dead, steps.is_game_over
lethal_early = lethal.after(BETWEEN)


def poison(play: CombatPlay) -> Num:
    return steps.poison(play) - givens.starting_poison(play, DEFENDER)


def is_gone(play: CombatPlay, permanent: str) -> Bool:
    now = play.board.now
    return not_(now(play).is_present(permanent)) if now else has_died(play, permanent)


def has_died(play: CombatPlay, permanent: str) -> Bool:
    return (permanent in play.board.permanents or play.board.now is not None) and is_dead(play, permanent)


def attacker_loses(play: CombatPlay) -> Bool:
    return play.board.now is not None and play.board.now(play).has_attacker_lost()


def was_cast(play: CombatPlay, card: str) -> Bool:
    return play.board.now is not None and play.board.now(play).was_cast(card)


def cast_value(play: CombatPlay, side: str) -> Num:
    cards = play.board.table.hands.values() if play.board.table else ()
    return total(if_(was_cast(play, each.name), each.worth, 0) for each in cards if each.side == side)


def _is_lost(play: CombatPlay, creature: str) -> Bool:
    """A card that is returned to its owner's hand is not."""
    now = play.board.now
    return now(play).is_lost(creature) if now else is_dead(play, creature)


def _losses(side: str, play: CombatPlay) -> Num:
    return count(_is_lost(play, creature) for creature in play.board.stated[side])


def _worth_lost(side: str, play: CombatPlay) -> Num:
    return total(if_(_is_lost(play, each), givens.worth(play, each), 0) for each in play.board.stated[side])


def _final(size: Callable[[CombatPlay, str], Num], play: CombatPlay, creature: str) -> Num:
    return if_(is_gone(play, creature), 0, size(play, creature))


def _creatures(board: Battlefield) -> Collection[str]:
    return [*board.stated[ATTACKER], *board.stated[DEFENDER]] if board.abilities else board.creatures


def _fighters(board: Battlefield) -> Collection[str]:
    return [*_creatures(board), *board.planeswalkers] if board.abilities else board.permanents


def _permanents(board: Battlefield) -> Collection[str]:
    """An answer lists no land that is not a creature."""
    if not board.table:
        return board.permanents
    others = (name for name, card in board.table.permanents.items() if "land" not in card.qualities)
    return dict.fromkeys((*_fighters(board), *others))


def _any_permanent(board: Battlefield, text: str) -> str:
    return (
        find_name(text, board.table.permanents, translatable("permanent"))
        if board.table
        else board.permanent_named(text)
    )


def _listed_for_a_table(kind: Kind) -> Kind:
    """An expression may read it on any board."""
    find = kind.find or (lambda board, text: find_name(text, kind.members(board), kind.noun))
    return replace(kind, of=lambda board: kind.members(board) if board.table else (), find=find)


_SIDE_WITH_LIFE = replace(LIVING_SIDE, of=lambda board: board.sides_with_life, labels=())
_CREATURE, _FIGHTER = replace(CREATURE, of=_creatures), replace(PERMANENT, of=_fighters)
_HELD = Kind("card", lambda board: board.table.hands if board.table else (), what="card in a hand")
_PERMANENT = replace(PERMANENT, of=_permanents, find=_any_permanent)

OUTCOME_FIELDS: list[Field[Battlefield]] = [
    Field("player_damage", lambda play: damage(play, PLAYER), sort=COUNT),
    Field("poison", poison, sort=COUNT),
    Field.over("damage", damage, _FIGHTER),
    Field.over("dies", has_died, _PERMANENT, sort=FLAG),
    Field("kills", partial(_losses, DEFENDER), sort=COUNT),
    Field("losses", partial(_losses, ATTACKER), sort=COUNT),
    Field("kill_value", partial(_worth_lost, DEFENDER)),
    Field("loss_value", partial(_worth_lost, ATTACKER)),
    Field.over("life", steps.life, _SIDE_WITH_LIFE),
    Field.over("counters", steps.counters, _CREATURE),
    Field.over("life_gained", steps.life_gained, SIDE),
    Field("lethal", lethal),
    Field("lethal_early", lethal_early),
    Field("attacker_loses", attacker_loses, sort=FLAG),
    Field("lethal_back", lethal_back, sort=FLAG),  # type: ignore[arg-type]
    Field.over("cast", was_cast, _HELD, sort=FLAG),
    Field.over("gone", is_gone, _listed_for_a_table(_PERMANENT), sort=FLAG),
    Field.over("final_power", partial(_final, power_now), _listed_for_a_table(_CREATURE)),
    Field.over("final_toughness", partial(_final, toughness_now), _listed_for_a_table(_CREATURE)),
]
