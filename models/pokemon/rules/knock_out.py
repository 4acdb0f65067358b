"""Steps 6 and 7, and the Knock Out procedure: who falls, who takes Prizes, who promotes, and who wins."""

from collections.abc import Callable

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    DRAW,
    END,
    NONE,
    PARTING,
    damage_on,
    full_hp,
    has_no_hp,
    is_affected,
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
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.rules.coins import is_lucky
from cardproof.models.pokemon.rules.doing import is_defending, reader_for
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.phrases import falls_to_damage, hp_after_attack, is_in_play, meets, total_on
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.table.foresight import OTHER
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import (
    SILENT,
    Bool,
    Given,
    Label,
    Num,
    Rulebook,
    Ruling,
    always,
    any_of,
    count,
    if_,
    least,
    most,
    not_,
    total,
)

rules = Rulebook("Advanced rule guide")


@rules.decides("attack.6", retaliation)
def effects_when_damaged(play: AttackPlay) -> Ruling:
    """If the Defending Pokémon took damage, its remaining effects that answer damage work now, even if it is fatal."""
    return always(_answers(play, givens.retaliate, lambda each: running_damage(play, each, "final") > 0))


@rules.decides("attack.7", has_no_hp)
def knock_outs_are_checked_last(play: AttackPlay, pokemon: str) -> Ruling:
    """Only as the attack ends is each Pokémon in play checked for having no HP left."""
    if pokemon not in play.board.scene.at_risk:
        return always(False)
    return always(is_present(play, pokemon, END) & (hp_after_attack(play, pokemon) <= 0))


@rules.decides("knockout.1", knock_out_begins)
def the_procedure_begins(play: AttackPlay) -> Ruling:
    """The Knock Out procedure begins if any Pokémon has no HP left."""
    return always(any_of(has_no_hp(play, pokemon) for pokemon in play.board.pokemon))


@rules.decides("knockout.2", parting_counters)
def effects_when_knocked_out(play: AttackPlay) -> Ruling:
    """If the attack's damage alone Knocks Out the Defending Pokémon, its effects that answer that work now."""
    return always(_answers(play, givens.on_knockout, lambda each: has_no_hp(play, each) & falls_to_damage(play, each)))


@rules.decides("knockout.3", is_knocked_out)
def all_fall_together(play: AttackPlay, pokemon: str) -> Ruling:
    """Every Pokémon that has no HP left by then is Knocked Out, and all are discarded together."""
    scene, falls = play.board.scene, has_no_hp(play, pokemon)
    if any(pokemon in each.reach for name, each in scene.actions.items() if name.startswith(PARTING)):
        falls |= is_present(play, pokemon, scene.last) & (hp_at_the_end(play, pokemon) <= 0)
    elif pokemon == scene.attacker:
        falls |= (parting_counters(play) > 0) & (hp_at_the_end(play, pokemon) <= 0)
    return always(falls is not False and knock_out_begins(play) & falls)


@rules.decides("knockout.4", prizes_taken)
def prizes_are_taken(play: AttackPlay, side: str) -> Ruling:
    """Each player takes the Prizes for the other's Knocked Out Pokémon, or all that are left if those are fewer."""
    fallen = ((each, is_knocked_out(play, each)) for each in play.board.sides[OTHER[side]])
    earned = total(if_(so, _prizes_for(play, each), 0) for each, so in fallen if so is not False)
    for action in (each for each in play.board.scene.actions.values() if each.source.side == side):
        if isinstance(action.does, do.TakePrizes):
            earned += if_(is_done(play, action.name), reader_for(play, action).amount(action.does.count), 0)
    return always(least(earned, givens.prizes_left(play, side)))


@rules.decides("knockout.5", promotion_place)
def the_defender_promotes_first(play: AttackPlay, side: str) -> Ruling:
    """The defender, whose turn is next, is the first to replace an Active Pokémon that is gone."""
    return always(if_(_keeps_its_active(play, DEFENDER), 0, 1)) if side == DEFENDER else SILENT


@rules.decides("knockout.6", promotion_place)
def the_attacker_promotes_next(play: AttackPlay, side: str) -> Ruling:
    """Then the attacker replaces an Active Pokémon that is gone."""
    if side != ATTACKER:
        return SILENT
    return always(if_(_keeps_its_active(play, ATTACKER), 0, promotion_place(play, DEFENDER) + 1))


@rules.decides("win.1", win_conditions)
def two_ways_to_win(play: AttackPlay, side: str) -> Ruling:
    """Taking the last Prize is one win condition, and the other side having no Pokémon in play is another."""
    others_are_gone = not_(any_of(is_in_play(play, each) for each in play.board.sides[OTHER[side]]))
    return always(count([prizes_taken(play, side) >= givens.prizes_left(play, side), others_are_gone]))


@rules.decides("win.2", winner)
def more_conditions_win(play: AttackPlay) -> Ruling:
    """The side that meets more win conditions wins. If both meet equally many, and some, it is a draw."""
    ours, theirs = win_conditions(play, ATTACKER), win_conditions(play, DEFENDER)
    return always(if_(ours > theirs, ATTACKER, if_(theirs > ours, DEFENDER, if_(ours > 0, DRAW, NONE))))


def hp_at_the_end(play: AttackPlay, pokemon: str) -> Num:
    return full_hp(play, pokemon, play.board.scene.last) - damage_at_the_end(play, pokemon)


def damage_at_the_end(play: AttackPlay, pokemon: str) -> Num:
    scene = play.board.scene
    in_return = retaliation(play) + parting_counters(play) if pokemon == scene.attacker else 0
    return damage_on(play, pokemon, scene.last) + COUNTER * in_return


def hp_kept(play: AttackPlay, pokemon: str, otherwise: Num) -> Num:
    """A Pokémon that leaves play with no Knock Out keeps the HP that it had."""
    for action in (each for each in play.board.scene.doing(do.Remove) if pokemon in each.reach):
        kept = most(0, Now(play, action.name).remaining(pokemon))
        otherwise = if_(is_affected(play, pokemon, action.name), kept, otherwise)
    return otherwise


def first_to_promote(play: AttackPlay) -> Label:
    is_first = {side: promotion_place(play, side) == 1 for side in (ATTACKER, DEFENDER)}
    return if_(is_first[DEFENDER], DEFENDER, if_(is_first[ATTACKER], ATTACKER, NONE))


def _answers(play: AttackPlay, given: Given[Num, str, str], is_set_off: Callable[[str], Bool]) -> Num:
    """The counters that the Defending Pokémon's effects put on the attacker."""
    board = play.board
    if not board.scene.offer:
        return 0
    holders = (each for each in board.sides[DEFENDER] if each == board.active or board.effects_with(given, [each]))
    set_off = ((each, so & is_set_off(each)) for each in holders if (so := is_defending(play, each)) is not False)
    counters = total(if_(so, total_on(play, given, each, END), 0) for each, so in set_off if so is not False)
    return if_(is_present(play, board.attacker, END), counters, 0)


def _keeps_its_active(play: AttackPlay, side: str) -> Bool:
    now = Now(play, play.board.scene.last)
    spots = ((each, now.is_active(each)) for each in play.board.sides[side])
    return any_of(is_active & is_in_play(play, each) for each, is_active in spots if is_active is not False)


def _prizes_for(play: AttackPlay, pokemon: str) -> Num:
    """Text may add to the rule box's number or take from it, and "no Prizes" beats both."""
    value, has_none = givens.prize_value(play, pokemon), list[Bool]()
    for text in Now(play, END).at_work(do.GivesUp, pokemon):
        change, applies = text.change, text.applies
        if change.by_damage and (applies := applies & falls_to_damage(play, pokemon)) is not False:
            applies &= meets(play, change, text.reader.source, pokemon)
        applies = applies is not False and applies & is_lucky(play, text, pokemon)
        has_none += [applies] * (change.prizes is None)
        value += if_(applies, change.prizes or 0, 0)
    return if_(any_of(has_none), 0, most(0, value))
