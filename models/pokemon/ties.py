"""How ties on the default goals are broken."""

from math import isfinite

from cardproof.models.pokemon import facts, givens, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import START
from cardproof.models.pokemon.rules.now import at_the_opening
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import Num, Range, bounds, least, total

MOST_COUNTED = 10_000
"""Of the damage that a turn does to a Pokémon whose HP has no limit."""


def most_harmful(play: AttackPlay, side: str) -> list[Num]:
    """The attacker would leave the most damage on opposing Pokémon, not counting any past their HP."""
    board = play.board
    if not any(each.side == ATTACKER for each in board.decisions):
        return []
    harm = total((_harm_of_a_turn if board.turn else _harm_of_an_attack)(play, each) for each in board.sides[DEFENDER])
    # Where unknowns leave no most, the tie stands.
    return [harm if side == ATTACKER else -harm] if board.turn or all(map(isfinite, bounds(harm))) else []


def _harm_of_an_attack(play: AttackPlay, pokemon: str) -> Num:
    before, last = facts.damage_on(play, pokemon, START), play.board.scene.last
    return least(facts.damage_on(play, pokemon, last) - before, facts.full_hp(play, pokemon, last) - before)


def _harm_of_a_turn(play: AttackPlay, pokemon: str) -> Num:
    """A turn keeps no damage past a Pokémon's HP."""
    harm = turn_facts.damage_now(play, pokemon) - facts.damage_on(at_the_opening(play), pokemon, START)
    hp = play.board.givens.get((givens.hp, (pokemon,)))
    return least(harm, MOST_COUNTED) if isinstance(hp, Range) and hp.high is None else harm
