"""The rulebook's turns of phrase, for the rules to share."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    ATTACK_COIN,
    CONFUSION,
    END,
    FLIPS,
    ONLY,
    START,
    TAILS_CANCELS,
    bears_on,
    coin,
    damage_on,
    full_hp,
    is_attached,
    is_declared,
    is_due,
    is_knocked_out,
    is_present,
    is_used,
    passes_coins,
    retaliation,
    run_of_heads,
    takes_option,
    works,
)
from cardproof.models.pokemon.input.readers import COUNTER, read_resistance, read_weakness
from cardproof.models.pokemon.words import CONFUSED, COUNTED_AS_V, UNTIL_TAILS, V
from cardproof.plugin import Bool, Given, Num, all_of, any_of, if_, implies, least, most, not_, total
from cardproof.plugin.declaring import members_listed
from cardproof.plugin.keywords import lacks_its_number, number_in


def total_of(play: AttackPlay, pokemon: str, tag: str) -> Num:
    """The sum of its numbers for a tag that a revision coins."""
    held = members_listed(play.board.givens, givens.trait)[pokemon,]
    return total(if_(givens.trait(play, pokemon, each), number, 0) for each in held if (number := number_in(each, tag)))


def has(play: AttackPlay, pokemon: str, trait: str) -> Bool:
    if lacks_its_number(trait):
        return total_of(play, pokemon, trait) > 0
    return any_of(givens.trait(play, pokemon, each) for each in ((V, *COUNTED_AS_V) if trait == V else (trait,)))


def fits(play: AttackPlay, pokemon: str, traits: Sequence[str]) -> Bool:
    """It has one of the traits, or none is asked for."""
    return not traits or any_of(has(play, pokemon, trait) for trait in traits)


def bearing(play: AttackPlay, given: Given[Any, str, str], side: str, target: str, moment: str) -> Iterator[Any]:
    """For each of a side's effects with this value: whether it bears on the target, and the value."""
    for holder, effect in play.board.effects_with(given, play.board.sides[side]):
        if (bears := bears_on(play, holder, effect, target, moment)) is not False:
            yield bears, given(play, holder, effect)


def total_on(play: AttackPlay, given: Given[Num, str, str], holder: str, moment: str) -> Num:
    """The sum of one value over a Pokémon's own effects, as far as they are in force."""
    stating = play.board.effects_with(given, [holder])
    return total(if_(is_in_force(play, holder, each, moment), given(play, holder, each), 0) for _, each in stating)


def is_in_force(play: AttackPlay, holder: str, effect: str, moment: str) -> Bool:
    """It is still attached and, if it does not stack, the first of its name on the holder that is."""
    earlier = play.board.namesakes_before(holder, effect, [holder])
    another_counts = any_of(not_(givens.stacks(play, *each)) & is_attached(play, *each, moment) for each in earlier)
    return is_attached(play, holder, effect, moment) & implies(another_counts, givens.stacks(play, holder, effect))


def with_weakness(play: AttackPlay, target: str, damage: Num) -> Num:
    for kind, amount in map(read_weakness, play.board.pokemon[target].weakness):
        if amount is None:
            raised = if_(givens.doubled_by(play, target, kind), 2 * damage, damage)
        else:
            raised = damage + givens.weakness(play, target, kind)
        damage = if_(has(play, play.board.attacker, kind), raised, damage)
    return damage


def with_resistance(play: AttackPlay, target: str, damage: Num) -> Num:
    kinds = (read_resistance(each).type for each in play.board.pokemon[target].resistance)
    off = total(if_(has(play, play.board.attacker, kind), givens.resistance(play, target, kind), 0) for kind in kinds)
    return most(0, damage - off)


def is_flipped(play: AttackPlay, purpose: str, which: str) -> Bool:
    """Whether the procedure comes to this coin. One that it does not come to counts for nothing."""
    board = play.board
    if purpose == ATTACK_COIN:
        earlier = board.coins[purpose][: board.coins[purpose].index(which)]
        return is_declared(play) & _calls_for_a_coin(play, which) & all_heads(play, earlier)
    if purpose == CONFUSION:
        return passes_coins(play) & has(play, board.attacker, CONFUSED)
    if purpose == TAILS_CANCELS:
        return is_used(play) & givens.tails_cancels(play)
    return works(play) & (givens.flips(play) >= int(which))


def all_heads(play: AttackPlay, effects: Sequence[str]) -> Bool:
    return all_of(implies(_calls_for_a_coin(play, each), coin(play, ATTACK_COIN)[each] == 1) for each in effects)


def _calls_for_a_coin(play: AttackPlay, effect: str) -> Bool:
    attacker = play.board.attacker
    return givens.attack_coin(play, attacker, effect) & is_in_force(play, attacker, effect, START)


def is_tails(play: AttackPlay, purpose: str) -> Bool:
    """For a purpose with a single coin."""
    return purpose in play.board.coins and is_flipped(play, purpose, ONLY) & (coin(play, purpose)[ONLY] == 0)


def heads(play: AttackPlay) -> Num:
    if play.board.attack.flips == UNTIL_TAILS:
        return run_of_heads(play)[ONLY]
    coins = coin(play, FLIPS) if FLIPS in play.board.coins else {}
    return total(if_(givens.flips(play) >= int(which), side, 0) for which, side in coins.items())


def tails(play: AttackPlay) -> Num:
    if play.board.attack.flips == UNTIL_TAILS:
        return 1
    return least(givens.flips(play), len(play.board.coins.get(FLIPS, ()))) - heads(play)


def is_done(play: AttackPlay, action: str) -> Bool:
    return is_due(play, action) & (not play.board.actions[action].optional or takes_option(play, action)[ONLY])


def hp_after_attack(play: AttackPlay, pokemon: str) -> Num:
    """Below 0 where the damage is more than enough."""
    in_return = COUNTER * retaliation(play) if pokemon == play.board.attacker else 0
    return full_hp(play, pokemon, END) - damage_on(play, pokemon, END) - in_return


def is_in_play(play: AttackPlay, pokemon: str) -> Bool:
    return is_present(play, pokemon, END) & not_(is_knocked_out(play, pokemon))
