"""Steps 3 and 5: what the attack does other than damage, one action after another."""

from dataclasses import replace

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
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.rules.coins import is_tails
from cardproof.models.pokemon.rules.doing import (
    change_in,
    counters_in_all,
    counters_lifted,
    is_named,
    is_reached,
    reader_for,
    stock,
    up_to,
)
from cardproof.models.pokemon.rules.now import Now, copies_as_the_scene_begins
from cardproof.models.pokemon.rules.phrases import is_protected
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.table.scenes import ARRIVALS, DEPARTURES, ON, Action
from cardproof.models.pokemon.turn_facts import OPENING, damage_now, is_in_play_now, mode
from cardproof.plugin import (
    SILENT,
    Bool,
    Num,
    Rulebook,
    Ruling,
    all_of,
    always,
    any_of,
    count,
    if_,
    implies,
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
    own = play.board.actions[action]
    if pokemon not in own.reach or (is_so := is_done(play, action)) is False:
        return always(False)
    is_there = isinstance(own.does, ARRIVALS) or is_present(play, pokemon, action)
    return always(is_so & is_there & any_of(is_named(play, own, end, pokemon) for end in own.ends))


@rules.decides("action.prevented", is_affected, overrides="action.reach")
def effects_can_be_prevented(play: AttackPlay, pokemon: str, action: str) -> Ruling:
    """Counters and discards are effects, so a Pokémon that prevents the effects of attacks is spared them."""
    own = play.board.actions[action]
    if (
        not own.source.cause
        or getattr(own.does, "out", False)
        or (play.board.table.has_text and pokemon not in own.reach)
    ):
        return SILENT
    return when(is_protected(play, pokemon, own), False)


@rules.restricts("action.pick", discard)
def one_card_is_picked(play: AttackPlay, action: str) -> Ruling:
    """The attacker picks one card of the kind to discard, if the defending Pokémon has any."""
    active, picked = play.board.active, discard(play, action)
    cards = stock(reader_for(play, play.board.actions[action]), play.board.actions[action])
    there = {card: supply.copies > 0 for card, supply in zip(picked, cards, strict=True)}
    return always(
        (count(picked.values()) == if_(is_affected(play, active, action) & any_of(there.values()), 1, 0))
        & all_of(implies(picked[card], there[card]) for card in picked)
    )


@rules.decides("action.attached", is_attached, bookkeeping=True)
def cards_stay_attached(play: AttackPlay, pokemon: str, effect: str, moment: str) -> Ruling:
    """An effect stays on its Pokémon until it is discarded."""
    board, piece = play.board, play.board.effects.pieces.get((pokemon, effect))
    if piece and piece.is_stack:
        return always(Now(play, moment).copies(pokemon, piece) > 0)
    if moment == START:
        return always(piece is None or copies_as_the_scene_begins(play, pokemon, piece) > 0)
    return always(is_attached(play, pokemon, effect, board.scene.previous[moment]))


@rules.decides("action.discard", is_attached, overrides="action.attached")
def a_discarded_card_stops_working(play: AttackPlay, pokemon: str, effect: str, moment: str) -> Ruling:
    """A card that is discarded stops working at once."""
    return when(piece_change(play, pokemon, effect, moment)[1] > 0, False)


@rules.restricts("action.spread", spread)
def all_counters_are_spread(play: AttackPlay, action: str) -> Ruling:
    """The attacker places all the counters, divided as they like."""
    own, placed = play.board.actions[action], spread(play, action)
    named = {each: is_named(play, own, ON, each) for each in placed}
    due, number = (
        if_(is_done(play, action) & any_of(named.values()), counters_in_all(play, own), 0),
        total(placed.values()),
    )
    is_all = number <= due if isinstance(own.does, do.PutCounters) and own.does.up_to else number == due
    return always(all_of([is_all, *(named[each] | (placed[each] == 0) for each in placed)]))


@rules.decides("action.counters", counters_placed)
def counters_are_not_damage(play: AttackPlay, pokemon: str, action: str) -> Ruling:
    """Damage counters are placed as they are, with no Weakness, Resistance or other change."""
    own = play.board.actions[action]
    if not isinstance(own.does, do.PutCounters | do.MoveCounters) or pokemon not in own.candidates(ON):
        return always(0)
    number = spread(play, action)[pokemon] if own.spreads else counters_in_all(play, own, pokemon)
    return always(if_(is_reached(play, own, ON, pokemon), number, 0))


@rules.decides("action.heal", healed)
def healing_removes_damage(play: AttackPlay, pokemon: str, action: str) -> Ruling:
    """Healing takes off that much damage, or all of it if there is less."""
    own = play.board.actions[action]
    if not isinstance(own.does, do.Heal) or pokemon not in own.reach:
        return always(0)
    removed = up_to(reader_for(play, own).quantity(own.does.amount), damage_on(play, pokemon, action))
    return always(if_(is_affected(play, pokemon, action), removed, 0))


@rules.decides("action.present", is_present, bookkeeping=True)
def pokemon_stay_in_play(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """Nothing is Knocked Out during an attack, even with no HP left."""
    board = play.board
    if moment == START:
        return always(is_in_play_now(play, pokemon) if board.turn else not board.table.pokemon[pokemon].is_new)
    return always(is_present(play, pokemon, board.scene.previous[moment]))


@rules.decides("action.leave", is_present, overrides="action.present")
def leaving_is_no_knock_out(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """A Pokémon that an attack takes out of play is gone at once, and is not Knocked Out."""
    action = play.board.scene.ended_by(moment)
    if not (action and isinstance(action.does, DEPARTURES) and pokemon in action.reach):
        return SILENT
    return when(is_affected(play, pokemon, action.name), False)


@rules.decides("attack.counters", damage_on, bookkeeping=True)
def damage_stays(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """Damage and counters stay on a Pokémon until they are healed."""
    scene = play.board.scene
    if moment == START:
        return always(_damage_as_the_scene_begins(play, pokemon))
    added: Num = 0
    if (last := scene.previous[moment]) == START:
        added = (
            if_(pokemon == scene.attacker and is_tails(play, CONFUSION), confusion_harm(play), 0) if scene.offer else 0
        )
    elif last == DAMAGE:
        added = running_damage(play, pokemon, "final")
    elif last in scene.actions and (pokemon in scene.actions[last].reach or not play.board.table.is_built_in):
        counters = counters_placed(play, pokemon, last) - counters_lifted(play, scene.actions[last], pokemon)
        added = COUNTER * counters - healed(play, pokemon, last)
    return always(damage_on(play, pokemon, last) + added)


def comes_up(play: AttackPlay, action: Action) -> Bool:
    """The text comes to it, and its condition holds."""
    is_reached: Bool = True
    if action.under:
        gate, way = action.under
        is_reached = mode(play, gate.name)[ONLY] == way if gate.modes else is_done(play, gate.name) == way
        if way is False:
            is_reached &= comes_up(play, replace(gate, condition=True))
    return is_reached is not False and is_reached & reader_for(play, action).holds(action.condition)


def piece_change(play: AttackPlay, pokemon: str, effect: str, moment: str) -> tuple[Num, Num]:
    """Whether the action before this moment attaches the card, and whether it takes it off."""
    piece, action = play.board.effects.pieces.get((pokemon, effect)), play.board.scene.ended_by(moment)
    return change_in(play, action, pokemon, piece) if action and piece and not piece.is_stack else (0, 0)


def _in_step(step: str, play: AttackPlay, action: str) -> Ruling:
    own = play.board.actions[action]
    if ACTIONS[action] != step or not own.is_of_the_attack:
        return SILENT
    return always((is_so := works(play)) is not False and is_so & comes_up(play, own))


def _damage_as_the_scene_begins(play: AttackPlay, pokemon: str) -> Num:
    board = play.board
    if board.turn and board.scene.step != OPENING:
        return damage_now(play, pokemon)
    if board.states(givens.remaining, pokemon):
        return full_hp(play, pokemon, START) - givens.remaining(play, pokemon)
    return givens.damage_before(play, pokemon) if board.states(givens.damage_before, pokemon) else 0
