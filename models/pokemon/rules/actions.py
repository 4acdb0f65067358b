"""Steps 3 and 5: what the attack does other than damage, one action after another."""

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    ACTIONS,
    AFTER,
    BEFORE,
    CONFUSION,
    DAMAGE,
    ONLY,
    START,
    confusion_harm,
    counters_placed,
    damage_on,
    discard,
    full_hp,
    healed,
    is_affected,
    is_attached,
    is_due,
    is_present,
    running_damage,
    spread,
    takes_option,
    works,
)
from cardproof.models.pokemon.input.attack import SPREAD
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.rules.measures import amount_of, holds
from cardproof.models.pokemon.rules.phrases import bearing, is_done, is_tails
from cardproof.models.pokemon.words import DEFENDER
from cardproof.plugin import (
    SILENT,
    Num,
    Rulebook,
    Ruling,
    all_of,
    always,
    any_of,
    count,
    if_,
    implies,
    least,
    most,
    total,
    when,
)

rules = Rulebook("Advanced rule guide")


@rules.decides("attack.3", is_due)
def effects_before_damage(play: AttackPlay, action: str) -> Ruling:
    """Text that says "before doing damage" is carried out first."""
    return _in_step(BEFORE, play, action)


@rules.decides("attack.5", is_due)
def effects_after_damage(play: AttackPlay, action: str) -> Ruling:
    """All other text is carried out after the damage, in printed order."""
    return _in_step(AFTER, play, action)


@rules.restricts("action.optional", takes_option)
def an_option_must_come_up(play: AttackPlay, action: str) -> Ruling:
    """The attacker may take or leave an optional action, if the attack comes to it."""
    return always(implies(takes_option(play, action)[ONLY], is_due(play, action)))


@rules.decides("action.reach", is_affected, bookkeeping=True)
def an_action_affects_pokemon_in_play(play: AttackPlay, pokemon: str, action: str) -> Ruling:
    """An action that is done affects the Pokémon that it names, if they are still in play."""
    board = play.board
    is_named = pokemon in board.reached_by(board.actions[action])
    return always(is_named and is_done(play, action) & is_present(play, pokemon, action))


@rules.decides("action.prevented", is_affected, overrides="action.reach")
def effects_can_be_prevented(play: AttackPlay, pokemon: str, action: str) -> Ruling:
    """Counters and discards are effects, so a Pokémon that prevents the effects of attacks is spared them."""
    if play.board.side_of(pokemon) != DEFENDER:
        return SILENT
    shields = bearing(play, givens.prevents_effects, DEFENDER, pokemon, action)
    return when(any_of(bears & prevents for bears, prevents in shields), False)


@rules.restricts("action.pick", discard)
def one_card_is_picked(play: AttackPlay, action: str) -> Ruling:
    """The attacker picks one card of the kind to discard, if the defending Pokémon has any."""
    active, picked = play.board.active, discard(play, action)
    there = {card: is_attached(play, active, card, action) for card in picked}
    return always(
        (count(picked.values()) == if_(is_affected(play, active, action) & any_of(there.values()), 1, 0))
        & all_of(implies(picked[card], there[card]) for card in picked)
    )


@rules.decides("action.attached", is_attached, bookkeeping=True)
def cards_stay_attached(play: AttackPlay, pokemon: str, effect: str, moment: str) -> Ruling:
    """An effect stays on its Pokémon until it is discarded."""
    return always(moment == START or is_attached(play, pokemon, effect, play.board.previous[moment]))


@rules.decides("action.discard", is_attached, overrides="action.attached")
def a_discarded_card_stops_working(play: AttackPlay, pokemon: str, effect: str, moment: str) -> Ruling:
    """A card that is discarded stops working at once."""
    board = play.board
    last = board.previous.get(moment, START)
    action = board.actions.get(last)
    if not (action and action.discard and pokemon == board.active and effect in board.of_kind(pokemon, action.discard)):
        return SILENT
    return when(is_affected(play, pokemon, last) if action.all else discard(play, last)[effect], False)


@rules.restricts("action.spread", spread)
def all_counters_are_spread(play: AttackPlay, action: str) -> Ruling:
    """The attacker places all the counters, divided as they like."""
    return always(total(spread(play, action).values()) == if_(is_done(play, action), _amount(play, action), 0))


@rules.decides("action.counters", counters_placed)
def counters_are_not_damage(play: AttackPlay, pokemon: str, action: str) -> Ruling:
    """Damage counters are placed as they are, with no Weakness, Resistance or other change."""
    text = play.board.actions[action]
    if text.counters is None or pokemon not in play.board.reached_by(text):
        return always(0)
    number = spread(play, action)[pokemon] if text.to == SPREAD else _amount(play, action)
    return always(if_(is_affected(play, pokemon, action), number, 0))


@rules.decides("action.heal", healed)
def healing_removes_damage(play: AttackPlay, pokemon: str, action: str) -> Ruling:
    """Healing takes off that much damage, or all of it if there is less."""
    if play.board.actions[action].heal is None:
        return always(0)
    removed = least(_amount(play, action), damage_on(play, pokemon, action))
    return always(if_(is_affected(play, pokemon, action), removed, 0))


@rules.decides("action.present", is_present, bookkeeping=True)
def pokemon_stay_in_play(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """Nothing is Knocked Out during an attack, even with no HP left."""
    return always(moment == START or is_present(play, pokemon, play.board.previous[moment]))


@rules.decides("action.leave", is_present, overrides="action.present")
def leaving_is_no_knock_out(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """A Pokémon that an attack takes out of play is gone at once, and is not Knocked Out."""
    last = play.board.previous.get(moment, START)
    action = play.board.actions.get(last)
    return when(is_affected(play, pokemon, last), False) if action and action.leave else SILENT


@rules.decides("attack.counters", damage_on, bookkeeping=True)
def damage_stays(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """Damage and counters stay on a Pokémon until they are healed."""
    board = play.board
    if moment == START:
        is_hurt = board.states(givens.remaining, pokemon)
        return always(full_hp(play, pokemon, START) - givens.remaining(play, pokemon) if is_hurt else 0)
    last = board.previous[moment]
    if last == START:
        added = if_(pokemon == board.attacker and is_tails(play, CONFUSION), confusion_harm(play), 0)
    elif last == DAMAGE:
        added = running_damage(play, pokemon, "final")
    else:
        added = COUNTER * counters_placed(play, pokemon, last) - healed(play, pokemon, last)
    return always(damage_on(play, pokemon, last) + added)


def _in_step(step: str, play: AttackPlay, action: str) -> Ruling:
    if ACTIONS[action] != step:
        return SILENT
    return always(works(play) & holds(play, play.board.actions[action].if_, action))


def _amount(play: AttackPlay, action: str) -> Num:
    return most(0, amount_of(play, action, play.board.actions[action], action))
