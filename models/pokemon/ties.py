"""How ties on the default goals are broken."""

from math import isfinite

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import END, START
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import Num, bounds, least, total


def most_harmful(play: AttackPlay, side: str) -> list[Num]:
    """The attacker would leave the most damage on opposing Pokémon, not counting any past their HP."""
    if not any(each.side == ATTACKER for each in play.board.decisions):
        return []
    if play.board.turn:  # a turn keeps no damage past a Pokémon's HP
        harm = total(turn_facts.damage_now(play, each) for each in play.board.sides[DEFENDER])
        return [harm if side == ATTACKER else -harm]
    harm = total(_harm_done(play, each) for each in play.board.sides[DEFENDER])
    # Where unknowns leave no most, the tie stands.
    return [harm if side == ATTACKER else -harm] if all(map(isfinite, bounds(harm))) else []


def _harm_done(play: AttackPlay, pokemon: str) -> Num:
    before = facts.damage_on(play, pokemon, START)
    return least(facts.damage_on(play, pokemon, END) - before, facts.full_hp(play, pokemon, END) - before)
