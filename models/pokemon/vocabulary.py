"""What a revision file may name, beyond the keys and facts that are declared.

In a turn a rule is asked in each scene, and these are as that scene begins.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.pokemon import facts, givens, turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import DAMAGE, END, START
from cardproof.models.pokemon.input.typed import PLACES
from cardproof.models.pokemon.kinds import ACTION, EFFECT, NUMBERED_TAG, POKEMON, SIDE, TRAIT, TYPE
from cardproof.models.pokemon.language.things import YOUR_ACTIVE, Group, Spot
from cardproof.models.pokemon.rules import coins, phrases
from cardproof.models.pokemon.rules.now import Now, copies_as_the_scene_begins
from cardproof.models.pokemon.table.foresight import sides_of
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.words import ATTACKER
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Key, Kind, Num, Pick, not_
from cardproof.plugin.declaring import Export, choice, declared_in, derived, exported, relation

_PLACE = Kind("place", labels=tuple(PLACES))
_GROUPS = {place: who if isinstance(who, Group) else YOUR_ACTIVE for place, who in PLACES.items()}


def _is_there(play: AttackPlay, *index: str) -> Bool:
    board, pokemon = play.board, index[-1]
    return turn_facts.is_in_play_now(play, pokemon) if board.turn else not board.table.pokemon[pokemon].is_new


def _could_be_at(board: Arena, place: str) -> list[str]:
    return [each for side in sides_of(_GROUPS[place].whose, Source(ATTACKER)) for each in board.sides[side]]


def _is_at(play: AttackPlay, place: str, pokemon: str) -> Bool:
    own = play.board.table.pokemon[pokemon]
    is_active = own.seat == (turn_facts.seat_now(play, own.side) if play.board.turn else 1)
    spots = {Spot.ACTIVE: is_active, Spot.BENCH: not_(is_active), Spot.ANYWHERE: True}
    return spots[_GROUPS[place].spot] & _is_there(play, pokemon)


def _is_on(play: AttackPlay, pokemon: str, effect: str) -> Bool:
    """A card that has been attached, or printed text whose condition holds."""
    if piece := play.board.effects.pieces.get((pokemon, effect)):
        is_attached = copies_as_the_scene_begins(play, pokemon, piece) > 0
        if is_attached is False or (pokemon, effect) not in play.board.effects.clauses:
            return is_attached
    return phrases.is_at_work(play, pokemon, effect, START)


def _in_all(key: Key[Num, str, str]) -> Export:
    """Printed text may give its number for each of something."""

    def read(play: AttackPlay, pokemon: str, effect: str) -> Num:
        return phrases.value_of(play, key, pokemon, effect, START)  # type: ignore[no-any-return]

    return replace(exported([key])[key.name], read=read)


def _remaining_before(play: AttackPlay, pokemon: str) -> Num:
    return Now(play).remaining(pokemon)


def _damage_before(play: AttackPlay, pokemon: str) -> Num:
    return Now(play).damage(pokemon)


def _of_the_attack(board: Arena) -> list[str]:
    return [name for name, each in board.actions.items() if each.is_of_the_attack]


def _in_an_attack(play: AttackPlay, *index: str) -> bool:
    return play.board.scene.offer is not None


def _is_the_attacks(play: AttackPlay, *index: str) -> bool:
    return play.board.actions[index[-1]].is_of_the_attack


def _is_printed(play: AttackPlay, *index: str) -> bool:
    return _is_the_attacks(play, *index) or bool(play.board.actions[index[-1]].source.card)


def _follows_the_attacks(play: AttackPlay, pokemon: str, moment: str) -> bool:
    action = play.board.scene.ended_by(moment)
    return _in_an_attack(play) and (action is None or action.is_of_the_attack)


def _is_of_an_attack(play: AttackPlay, pokemon: str, moment: str) -> bool:
    return _in_an_attack(play) and (moment in (START, DAMAGE, END) or moment in _of_the_attack(play.board))


_OPEN: dict[Callable[..., bool], Sequence[Any]] = {
    _in_an_attack: (facts.is_declared, facts.passes_coins, facts.is_used, facts.works, facts.running_damage),
    _is_the_attacks: (facts.is_due, facts.is_affected),
    _is_printed: (facts.counters_placed, facts.healed),
    _follows_the_attacks: (facts.is_present,),
    _is_of_an_attack: (facts.damage_on,),
}
"""Retreating, promoting and discarding are actions too, and a file's rule about an attack's must not reach them."""

VOCABULARY = (
    *declared_in(facts, givens),
    turn_facts.allowance,
    turn_facts.bench_size,
    turn_facts.checkup_counters,
    *(choice(each, offered="the attack has that decision") for each in declared_in(facts) if isinstance(each, Pick)),
    *(replace(it, is_open=is_open) for is_open, each in _OPEN.items() for it in exported(each).values()),
    *map(_in_all, (givens.extra_hp, givens.deals, givens.takes)),
    derived("has", FLAG, POKEMON, TRAIT, means=givens.trait.means, read=phrases.has),
    derived("amount", COUNT, POKEMON, NUMBERED_TAG, means="Its number for a coined tag.", read=phrases.total_of),
    derived("remaining_before", INTEGER, POKEMON, means="Its HP left before the attack.", read=_remaining_before),
    derived("damage_before", COUNT, POKEMON, means="The damage on it before the attack.", read=_damage_before),
    derived("heads", COUNT, means="The heads among the attack's own flips.", read=coins.heads),
    relation("all_pokemon", to=POKEMON, means="The Pokémon of both sides.", where=_is_there),
    relation("sides", to=SIDE, means='The two players, "attacker" and "defender".'),
    relation("types", to=TYPE, means="The types."),
    relation("actions", to=ACTION, means='The attack\'s actions: "before 1", ..., "after 1", ...', of=_of_the_attack),
    relation("pokemon_of", SIDE, to=POKEMON, means="Its Pokémon.", of="sides", where=_is_there),
    relation(
        "pokemon_at",
        _PLACE,
        to=POKEMON,
        means='The Pokémon at a place, such as "self", "active" or "bench".',
        of=_could_be_at,
        where=_is_at,
    ),
    relation("effects", POKEMON, to=EFFECT, means="Its effects.", where=_is_on),
)
