"""Which coins are flipped, and how they fall."""

from collections.abc import Sequence

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import (
    ATTACK_COIN,
    CONFUSION,
    DAMAGE,
    FLIPS,
    ONLY,
    PRIZE_COINS,
    SHIELD_COINS,
    START,
    TAILS_CANCELS,
    coin,
    is_declared,
    is_knocked_out,
    is_used,
    passes_coins,
    run_of_heads,
    running_damage,
    works,
)
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.rules.now import AtWork, Now
from cardproof.models.pokemon.rules.phrases import has, is_in_force
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.words import CONFUSED, UNTIL_TAILS
from cardproof.plugin import Bool, Num, all_of, if_, implies, least, total

LONGEST_RUN = 50
"""Of heads, where steps are searched one move at a time. At 10 damage each, no printed Pokémon outlasts it."""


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
    if purpose in (SHIELD_COINS, PRIZE_COINS):
        [(source, static, pokemon)] = (key for key, each in board.scene.wagers.items() if each == (purpose, which))
        if purpose == PRIZE_COINS:
            return is_knocked_out(play, pokemon) & Now(play, board.scene.last).applies(source, static, pokemon)
        return (running_damage(play, pokemon, "defender") > 0) & Now(play, DAMAGE).applies(source, static, pokemon)
    return (works(play) if purpose == FLIPS else is_done(play, purpose)) & (flips(play, purpose) >= int(which))


def all_heads(play: AttackPlay, effects: Sequence[str]) -> Bool:
    return all_of(implies(_calls_for_a_coin(play, each), coin(play, ATTACK_COIN)[each] == 1) for each in effects)


def is_tails(play: AttackPlay, purpose: str) -> Bool:
    """For a purpose with a single coin."""
    return purpose in play.board.coins and is_flipped(play, purpose, ONLY) & (coin(play, purpose)[ONLY] == 0)


def is_lucky(play: AttackPlay, text: AtWork, pokemon: str) -> Bool:
    """The text needs no coin, or its coin is heads."""
    if not text.change.on_heads:
        return True
    wager = play.board.scene.wagers.get((text.reader.source, text.static, pokemon))
    return wager is not None and coin(play, wager[0])[wager[1]] == 1


def runs_until_tails(board: Arena, purpose: str = FLIPS) -> bool:
    offer = board.scene.offer
    return purpose == FLIPS and offer is not None and offer.text.flips == UNTIL_TAILS


def flips(play: AttackPlay, purpose: str = FLIPS) -> Num:
    """How many coins the attack, or one of its actions, calls for."""
    scene = play.board.scene
    action = scene.at_damage if purpose == FLIPS else scene.actions[purpose]
    if action is None:
        return 0
    coins = action.does.coins if isinstance(action.does, do.Flip) else scene.offer.text.flips if scene.offer else 0
    return 0 if isinstance(coins, str) else Now(play, action.name).reader(action.source, action).amount(coins)


def heads(play: AttackPlay, purpose: str = FLIPS) -> Num:
    if runs_until_tails(play.board, purpose):
        run = run_of_heads(play)[ONLY]
        return least(run, LONGEST_RUN) if play.board.turn else run
    coins, number = (coin(play, purpose), flips(play, purpose)) if purpose in play.board.coins else ({}, 0)
    return total(if_(number >= int(which), side, 0) for which, side in coins.items())


def tails(play: AttackPlay, purpose: str = FLIPS) -> Num:
    if runs_until_tails(play.board, purpose):
        return 1
    return least(flips(play, purpose), len(play.board.coins.get(purpose, ()))) - heads(play, purpose)


def _calls_for_a_coin(play: AttackPlay, effect: str) -> Bool:
    attacker = play.board.attacker
    return givens.attack_coin(play, attacker, effect) & is_in_force(play, attacker, effect, START)
