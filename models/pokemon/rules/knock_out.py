"""Steps 6 and 7, and the Knock Out procedure: who falls, who takes Prizes, who promotes, and who wins."""

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    DRAW,
    END,
    NONE,
    START,
    damage_on,
    full_hp,
    has_no_hp,
    is_knocked_out,
    is_present,
    knock_out_begins,
    parting_counters,
    prizes_taken,
    promotion_place,
    retaliation,
    running_damage,
    win_conditions,
    winner,
)
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.rules.phrases import hp_after_attack, is_in_play, total_on
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import SILENT, Num, Rulebook, Ruling, always, any_of, count, if_, least, not_, total

rules = Rulebook("Advanced rule guide")

_OTHER = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}


@rules.decides("attack.6", retaliation)
def effects_when_damaged(play: AttackPlay) -> Ruling:
    """If the Defending Pokémon took damage, its remaining effects that answer damage work now, even if it is fatal."""
    board = play.board
    answers = (running_damage(play, board.active, "final") > 0) & is_present(play, board.attacker, END)
    return always(if_(answers, total_on(play, givens.retaliate, board.active, END), 0))


@rules.decides("attack.7", has_no_hp)
def knock_outs_are_checked_last(play: AttackPlay, pokemon: str) -> Ruling:
    """Only as the attack ends is each Pokémon in play checked for having no HP left."""
    return always(is_present(play, pokemon, END) & (hp_after_attack(play, pokemon) <= 0))


@rules.decides("knockout.1", knock_out_begins)
def the_procedure_begins(play: AttackPlay) -> Ruling:
    """The Knock Out procedure begins if any Pokémon has no HP left."""
    return always(any_of(has_no_hp(play, pokemon) for pokemon in play.board.pokemon))


@rules.decides("knockout.2", parting_counters)
def effects_when_knocked_out(play: AttackPlay) -> Ruling:
    """If the attack's damage alone Knocks Out the Defending Pokémon, its effects that answer that work now."""
    active = play.board.active
    damage = running_damage(play, active, "final")
    by_damage = (damage > 0) & (damage_on(play, active, START) + damage >= full_hp(play, active, END))
    answers = has_no_hp(play, active) & by_damage & is_present(play, play.board.attacker, END)
    return always(if_(answers, total_on(play, givens.on_knockout, active, END), 0))


@rules.decides("knockout.3", is_knocked_out)
def all_fall_together(play: AttackPlay, pokemon: str) -> Ruling:
    """Every Pokémon that has no HP left by then is Knocked Out, and all are discarded together."""
    falls = has_no_hp(play, pokemon)
    if pokemon == play.board.attacker:
        falls |= (parting_counters(play) > 0) & (hp_at_the_end(play, pokemon) <= 0)
    return always(knock_out_begins(play) & falls)


@rules.decides("knockout.4", prizes_taken)
def prizes_are_taken(play: AttackPlay, side: str) -> Ruling:
    """Each player takes the Prizes for the other's Knocked Out Pokémon, or all that are left if those are fewer."""
    opposing = play.board.sides[_OTHER[side]]
    earned = total(if_(is_knocked_out(play, each), givens.prize_value(play, each), 0) for each in opposing)
    return always(least(earned, givens.prizes_left(play, side)))


@rules.decides("knockout.5", promotion_place)
def the_defender_promotes_first(play: AttackPlay, side: str) -> Ruling:
    """The defender, whose turn is next, is the first to replace an Active Pokémon that is gone."""
    return always(if_(is_in_play(play, play.board.active), 0, 1)) if side == DEFENDER else SILENT


@rules.decides("knockout.6", promotion_place)
def the_attacker_promotes_next(play: AttackPlay, side: str) -> Ruling:
    """Then the attacker replaces an Active Pokémon that is gone."""
    if side != ATTACKER:
        return SILENT
    return always(if_(is_in_play(play, play.board.attacker), 0, promotion_place(play, DEFENDER) + 1))


@rules.decides("win.1", win_conditions)
def two_ways_to_win(play: AttackPlay, side: str) -> Ruling:
    """Taking the last Prize is one win condition, and the other side having no Pokémon in play is another."""
    others_are_gone = not_(any_of(is_in_play(play, each) for each in play.board.sides[_OTHER[side]]))
    return always(count([prizes_taken(play, side) >= givens.prizes_left(play, side), others_are_gone]))


@rules.decides("win.2", winner)
def more_conditions_win(play: AttackPlay) -> Ruling:
    """The side that meets more win conditions wins. If both meet equally many, and some, it is a draw."""
    ours, theirs = win_conditions(play, ATTACKER), win_conditions(play, DEFENDER)
    return always(if_(ours > theirs, ATTACKER, if_(theirs > ours, DEFENDER, if_(ours > 0, DRAW, NONE))))


def hp_at_the_end(play: AttackPlay, pokemon: str) -> Num:
    parting = parting_counters(play) if pokemon == play.board.attacker else 0
    return hp_after_attack(play, pokemon) - COUNTER * parting
