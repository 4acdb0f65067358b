"""What card text does beyond a typed attack's actions: triggers, switching, moving cards, Special Conditions."""

from cardproof.models.pokemon import facts, givens, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    DAMAGE,
    END,
    START,
    counters_placed,
    damage_on,
    healed,
    is_affected,
    is_attached,
    is_due,
    is_present,
    running_damage,
)
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.rules.actions import comes_up, piece_change
from cardproof.models.pokemon.rules.coins import is_lucky
from cardproof.models.pokemon.rules.doing import change_in, moved, switches_in
from cardproof.models.pokemon.rules.now import Now, copies_as_the_scene_begins
from cardproof.models.pokemon.rules.phrases import falls_to_damage, meets
from cardproof.models.pokemon.table.pieces import Piece, Place
from cardproof.models.pokemon.table.scenes import ARRIVALS, DEPARTURES, Action, Ail
from cardproof.models.pokemon.table.scripting import is_heard
from cardproof.models.pokemon.turn_facts import (
    MOST_SEVERE,
    active_seat,
    checkup_counters,
    copies,
    is_active,
    severity,
)
from cardproof.models.pokemon.words import ASLEEP, ATTACKER, BURNED, CONFUSED, PARALYZED
from cardproof.plugin import SILENT, Bool, Num, Rulebook, Ruling, always, any_of, count, if_, most, not_, total, when

rules = Rulebook("Advanced rule guide")

SURVIVING_HP = 10
_EXCLUSIVE = (ASLEEP, CONFUSED, PARALYZED)


@rules.decides("text.order", is_due)
def text_is_carried_out_in_order(play: AttackPlay, name: str) -> Ruling:
    """The text of a Trainer, an Ability or an Energy is carried out in printed order."""
    action = play.board.actions[name]
    return SILENT if action.is_of_the_attack or action.occasion else always(comes_up(play, action))


@rules.decides("text.trigger", is_due)
def a_trigger_follows_its_event(play: AttackPlay, name: str) -> Ruling:
    """Text that waits for an event is carried out after it, if that text still works."""
    action = play.board.actions[name]
    if not (occasion := action.occasion):
        return SILENT
    if (has_happened := _has_happened(play, action)) is False:
        return always(False)
    now, source, trigger = Now(play, name), action.source, occasion.trigger
    namesakes = (each for each in now.scene.before(name) if each.source.part == source.part and not trigger.stacks)
    one_counts = any_of(is_due(play, each.name) for each in namesakes if each.occasion == occasion)
    is_spent = one_counts | (trigger.once and now.tally((source, trigger)) > 0)
    return always(has_happened & now.is_working(source) & not_(is_spent) & comes_up(play, action))


def _has_happened(play: AttackPlay, action: Action) -> Bool:
    assert action.occasion
    (trigger, pokemon, cause, number), scene = action.occasion, play.board.scene
    if pokemon is None:
        return True
    moment = scene.following[cause.name] if cause else END if trigger.event is Event.KNOCKED_OUT else DAMAGE
    match trigger.event:
        case Event.DAMAGED:
            happens = (running_damage(play, pokemon, "final") > 0) & meets(play, trigger, action.source, pokemon)
        case Event.KNOCKED_OUT_BY_DAMAGE:
            happens = facts.has_no_hp(play, pokemon) & falls_to_damage(play, pokemon)
            happens = happens is not False and happens & meets(play, trigger, action.source, pokemon)
        case Event.KNOCKED_OUT:
            happens = facts.has_no_hp(play, pokemon)
        case _ if cause:
            happens = _is_caused(play, action, cause, pokemon) >= number
    return happens is not False and happens & Now(play, moment).reader(action.source).includes(trigger.who, pokemon)


def _is_caused(play: AttackPlay, action: Action, cause: Action, pokemon: str) -> Num:
    assert action.occasion
    trigger = action.occasion.trigger
    match trigger.event:
        case Event.BECAME_ACTIVE:
            return count([pokemon in cause.reach and switches_in(play, cause, pokemon)])
        case Event.LEFT_ACTIVE:
            return count([switches_out(play, cause, pokemon)])
        case Event.ATTACHED | Event.THIS_ATTACHED:
            routes = (each for each in cause.routes if each.to == pokemon and is_heard(each, action.source, trigger))
            return total(moved(play, cause, each) for each in routes)
    return count([is_affected(play, pokemon, cause.name)])


def switches_out(play: AttackPlay, action: Action, pokemon: str) -> Bool:
    own = (each for each in action.reach if play.board.side_of(each) == play.board.side_of(pokemon))
    return Now(play, action.name).is_active(pokemon) & any_of(switches_in(play, action, each) for each in own)


@rules.decides("text.active", is_active, bookkeeping=True)
def one_pokemon_is_active(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """One Pokémon of each side is in the Active Spot, and the others are Benched."""
    own = play.board.table.pokemon[pokemon]
    return always(active_seat(play, own.side, moment) == own.seat)


@rules.decides("text.switch", active_seat)
def the_active_spot_changes_hands(play: AttackPlay, side: str, moment: str) -> Ruling:
    """A Pokémon stays Active until it is switched for a Benched one, evolves or leaves play."""
    board = play.board
    scene, table = board.scene, board.table
    if moment == START:
        if scene.attacker and side == ATTACKER:
            return always(table.pokemon[scene.attacker].seat)
        return always(turn_facts.seat_now(play, side) if board.turn else 1)
    seat, action = active_seat(play, side, scene.previous[moment]), scene.ended_by(moment)
    if not (action and isinstance(action.does, (do.Switch, *ARRIVALS, *DEPARTURES))):
        return always(seat)
    for own in (table.pokemon[each] for each in action.reach if board.side_of(each) == side):
        if isinstance(action.does, do.Switch):
            seat = if_(switches_in(play, action, own.key), own.seat, seat)
        elif was := own if isinstance(action.does, DEPARTURES) else own.evolves:
            leaves = is_affected(play, own.key, action.name) & is_active(play, was.key, action.name)
            seat = if_(leaves, 0 if was is own else own.seat, seat)
    return always(seat)


@rules.decides("text.move", copies)
def cards_go_where_they_are_moved(play: AttackPlay, place: Place, piece: Piece, moment: str) -> Ruling:
    """A card stays where it is until text or a rule moves it."""
    scene = play.board.scene
    if moment == START:
        return always(copies_as_the_scene_begins(play, place, piece))
    action = scene.ended_by(moment)
    gained, lost = change_in(play, action, place, piece) if action else (0, 0)
    return always(copies(play, place, piece, scene.previous[moment]) + gained - lost)


@rules.decides("text.attach", is_attached, overrides="action.discard")
def an_attached_card_works_at_once(play: AttackPlay, pokemon: str, effect: str, moment: str) -> Ruling:
    """A card that is attached works at once."""
    return when(piece_change(play, pokemon, effect, moment)[0] > 0, True)


@rules.decides("text.arrive", is_present, overrides="action.leave")
def pokemon_come_into_play(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """A Pokémon comes into play on the Bench, or in the place of the one that it evolves from."""
    action, table = play.board.scene.ended_by(moment), play.board.table
    if not (action and isinstance(action.does, ARRIVALS)):
        return SILENT
    if pokemon in action.reach:
        return when(is_affected(play, pokemon, action.name), True)
    above = (each for each in action.reach if table.pokemon[each].evolves is table.pokemon[pokemon])
    return when(any_of(is_affected(play, each, action.name) for each in above), False)


@rules.decides("text.evolve", damage_on, overrides="attack.counters")
def an_evolution_keeps_the_damage(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """A Pokémon that evolves keeps its damage counters and its attached cards."""
    action, below = play.board.scene.ended_by(moment), play.board.table.pokemon[pokemon].evolves
    if not (action and below and isinstance(action.does, ARRIVALS) and pokemon in action.reach):
        return SILENT
    return when(is_affected(play, pokemon, action.name), damage_on(play, below.key, action.name))


@rules.decides("text.knock-out", damage_on, overrides="attack.counters")
def text_may_knock_out(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """A Pokémon that text Knocks Out has no HP left. That is an effect, and no damage."""
    action = play.board.scene.ended_by(moment)
    if not (action and isinstance(action.does, do.KnockOut) and pokemon in action.reach):
        return SILENT
    now = Now(play, action.name)
    return when(is_affected(play, pokemon, action.name), most(now.damage(pokemon), now.hp(pokemon)))


@rules.decides("text.survive", damage_on, overrides="attack.counters")
def text_may_leave_ten_hp(play: AttackPlay, pokemon: str, moment: str) -> Ruling:
    """A Pokémon that survives damage which would Knock it Out has 10 HP left."""
    if play.board.scene.previous.get(moment) != DAMAGE or (so := survives(play, pokemon)) is False:
        return SILENT
    return when(so, Now(play, DAMAGE).hp(pokemon) - SURVIVING_HP)


def survives(play: AttackPlay, pokemon: str) -> Bool:
    now, damage = Now(play, DAMAGE), running_damage(play, pokemon, "final")
    if do.Survives not in now.table.statics or (is_fatal := (damage > 0) & (damage >= now.remaining(pokemon))) is False:
        return False
    texts = now.at_work(do.Survives, pokemon)
    return is_fatal & any_of(
        each.applies & meets(play, each.change, each.reader.source, pokemon) & is_lucky(play, each, pokemon)
        for each in texts
    )


@rules.decides("text.no-healing", healed, overrides="action.heal")
def healing_may_be_forbidden(play: AttackPlay, pokemon: str, name: str) -> Ruling:
    """A Pokémon that cannot be healed keeps its damage."""
    if not isinstance(play.board.actions[name].does, do.Heal):
        return SILENT
    return when(Now(play, name).cannot(pokemon, "be healed"), 0)


@rules.decides("text.conditions", severity)
def special_conditions_come_and_go(play: AttackPlay, pokemon: str, condition: str, moment: str) -> Ruling:
    """Only an Active Pokémon has Special Conditions, and it recovers as it goes to the Bench or evolves.

    A new one takes the place of the same one, and Asleep, Confused and Paralyzed take the place of one another.
    """
    board, scene = play.board, play.board.scene
    if moment == START:
        index = pokemon, condition
        return always(turn_facts.severity_now(play, *index) if board.turn else count([givens.trait(play, *index)]))
    was, action = severity(play, pokemon, condition, scene.previous[moment]), scene.ended_by(moment)
    does = action and action.does
    if action and isinstance(does, do.Switch):
        return always(was if isinstance(was, int) and not was else if_(switches_out(play, action, pokemon), 0, was))
    if not (action and isinstance(does, do.Afflict | do.Recover) and pokemon in action.reach):
        return always(was)
    is_reached = is_affected(play, pokemon, action.name)
    if isinstance(does, do.Recover):
        return always(if_(is_reached & (condition in does.conditions), 0, was))
    now = Now(play, action.name)

    def catches(each: str) -> Bool:
        return is_reached & now.is_active(pokemon) & not_(now.is_immune(pokemon, each))

    if condition in does.conditions:
        is_worse = does.counters and (condition != BURNED or len(does.conditions) == 1)
        return always(if_(catches(condition), min(does.counters + 1, MOST_SEVERE) if is_worse else 1, was))
    rivals = (each for each in does.conditions if each in _EXCLUSIVE and condition in _EXCLUSIVE)
    return always(if_(any_of(map(catches, rivals)), 0, was))


@rules.decides("checkup.conditions", counters_placed, overrides="action.counters")
def special_conditions_place_counters(play: AttackPlay, pokemon: str, name: str) -> Ruling:
    """At Pokémon Checkup, a Poisoned or Burned Pokémon gets its damage counters, with any more that text adds."""
    does = play.board.actions[name].does
    if not isinstance(does, Ail):
        return SILENT
    return always(if_(is_affected(play, pokemon, name), counters_for(Now(play, name), pokemon, does.condition), 0))


def counters_for(now: Now, pokemon: str, condition: str) -> Num:
    if (has := (grade := now.severity(pokemon, condition)) > 0) is False:
        return 0
    texts = (each for each in now.at_work(do.Suffers, pokemon) if each.change.condition == condition)
    more = total(if_(each.applies, each.change.counters, 0) for each in texts)
    return if_(has, if_(grade > 1, grade - 1, checkup_counters(now.play, condition)) + more, 0)
