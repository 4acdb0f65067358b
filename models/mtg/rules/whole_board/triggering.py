"""From an event to the stack: triggering, the order, and targets."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

from cardproof.models.mtg import facts as combat
from cardproof.models.mtg.abilities.occasions import RECURRING
from cardproof.models.mtg.abilities.ordering import are_twins
from cardproof.models.mtg.abilities.parts import Held, Occasion, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import DAMAGE, ORDERING
from cardproof.models.mtg.input.qualities import singular
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import Event, Ref, Status
from cardproof.models.mtg.language.walking import parts_of
from cardproof.models.mtg.rules.characteristics import abilities, has
from cardproof.models.mtg.rules.phrases import has_quality, is_protected_from
from cardproof.models.mtg.rules.whole_board import course, damage, facts, leaving, state
from cardproof.models.mtg.rules.whole_board.binding import OnTheStack, is_stacked_now
from cardproof.models.mtg.rules.whole_board.course import EVENTFUL, PUTTING, WINDOW_OF, label_of
from cardproof.models.mtg.rules.whole_board.facts import MADE, MODE, NOTHING, option_for
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.resolving import altered, is_on_top
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin import Bool, Num, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, not_, total

rules = Rulebook("Comprehensive Rules")

_HEXPROOF_FROM = "hexproof from "
_STEPS_OF: Mapping[Event, Collection[str]] = {
    Event.BEGINS_COMBAT: [course.BEGINNING],
    Event.ENDS_COMBAT: [course.ENDING],
    Event.ATTACKS: [course.DECLARED],
    Event.BECOMES_TAPPED: [course.DECLARED, *course.RESOLVING],
    **dict.fromkeys((Event.BLOCKS, Event.BECOMES_BLOCKED, Event.GOES_UNBLOCKED), (ORDERING,)),
    **dict.fromkeys((Event.DEALS_DAMAGE, Event.IS_DEALT_DAMAGE, Event.GAINS_LIFE, Event.LOSES_LIFE), course.DEALING),
    **dict.fromkeys((Event.DIES, Event.LEAVES), course.LEAVING),
    Event.IS_SACRIFICED: course.RESOLVING,
    Event.ENTERS: course.CHECKING,
    Event.CASTS: course.PRIORITY,
    Event.BECOMES_TARGET: [*course.PRIORITY, *PUTTING],
}


@rules.decides("603.2", facts.triggers)
def an_ability_triggers_on_its_event(play: CombatPlay, slot: Slot) -> Ruling:
    """An ability triggers whenever its event happens. For one on leaving the battlefield, the permanents and their
    abilities count as they were just before (603.10a)."""
    now = Now(play)
    if slot.delayed_by:
        return always(state.was_done(play, slot.delayed_by))
    happens = any_of(holds for _, holds, _ in _occurrences(now, slot))
    if happens is not False and slot.body.once_a_turn:
        kin = [each for each in now.all.plans[slot.window].triggers if each.held is slot.held]
        earlier = any_of(_triggers(play, each) for each in kin[: kin.index(slot)])
        happens &= not_(state.has_triggered(play, slot.held) | earlier)
    return always(happens is not False and happens & now.has_ability(slot.held) & _held_already(now, slot))


@rules.decides("603.3", facts.is_put)
def a_trigger_goes_on_the_stack(play: CombatPlay, slot: Slot) -> Ruling:
    """An ability that has triggered goes on the stack before anything more resolves, unless the "if" after its event
    is false (603.4) or it lacks a legal target (603.3d)."""
    now = OnTheStack(play, slot)
    has_targets = any_of(_can_be_aimed(now, places) for places in slot.modes.values() or [slot.targets])
    # Costs are paid before a spell is cast (601.2i), so what they take away never saw it.
    may_be_spent = slot.trigger.event is Event.CASTS and any(
        it.by and it.by.action and it.by.action.paying for it in slot.occasions
    )
    is_due = state.is_waiting(play, slot) & (not may_be_spent or now.is_present(slot.held.holder))
    return always(is_due & now.words.holds(slot.body.provided) & has_targets)


@rules.decides("115.2", facts.can_target)
def some_cannot_be_targeted(play: CombatPlay, slot: Slot, thing: str) -> Ruling:
    """A spell or an ability cannot target what has shroud (702.18a) or protection from its source (702.16b), nor
    an opponent's permanent or an opponent with hexproof (702.11)."""
    now, source = Now(play), slot.held.holder
    is_hidden = has(play, thing, "shroud") | is_protected_from(play, thing, source)
    if (thing if thing in SIDES else now.cards[thing].side) != now.side_of(slot.held):
        is_hidden |= has(play, thing, "hexproof") | any_of(
            holds & has_quality(play, source, singular(quality))
            for keyword, holds in abilities(play, thing, lambda each: each.startswith(_HEXPROOF_FROM))
            for quality in keyword.removeprefix(_HEXPROOF_FROM).split(" and from ")
        )
    return always(not_(is_hidden))


@rules.restricts("603.3d", facts.aim)
def modes_and_targets_are_chosen(play: CombatPlay, slot: Slot, step: str) -> Ruling:
    """As an ability goes on the stack, its controller chooses its mode, and each target from among the legal ones."""
    is_put = facts.is_put(play, slot)
    return always((facts.aim(play, slot, step)[MADE] == is_put) & is_well_aimed(OnTheStack(play, slot), is_put))


@rules.restricts("603.3b", facts.stacking)
def each_player_orders_their_triggers(play: CombatPlay, side: str, step: str) -> Ruling:
    """The attacking player puts their triggers on the stack in any order, and then the defending player does, whose
    triggers therefore resolve first."""
    slots, turns = _slots_of(Now(play), side), facts.stacking(play, side, step)
    is_put = {each: facts.is_put(play, each) for each in slots}
    number = count(is_put.values())
    in_range = (if_(is_put[each], turns[each.name] < number, turns[each.name] == 0) for each in slots)
    apart = (
        implies(
            is_put[a] & is_put[b], turns[a.name] < turns[b.name] if are_twins(a, b) else turns[a.name] != turns[b.name]
        )
        for a, b in combinations(slots, 2)
    )
    return always(all_of((turns[MADE] == (number > 1), *in_range, *apart)))


def is_well_aimed(now: OnTheStack, is_put: Bool) -> Bool:
    slot, chosen = now.slot, now.chosen()
    demands = [(chosen[MODE] > 0) == is_put] if slot.modes else []
    for place in slot.targets:
        modes = [chosen[MODE] == number for number, places in slot.modes.items() if place in places]
        is_due, aimed = any_of(modes) if modes else is_put, chosen[option_for(place)]
        demands.append(implies(aimed == NOTHING, slot.body.targets[place].optional or not_(is_due)))
        demands += (
            implies(aimed == each, is_due & now.is_legal(place, each) & not_(now.is_taken(place, each)))
            for each in slot.options[place]
        )
    return all_of(demands)


def _triggers(play: CombatPlay, slot: Slot) -> Bool:
    is_its_window = not slot.action and WINDOW_OF[str(play.step)] is slot.window
    is_its_time = is_its_window and play.step in _STEPS_OF[slot.trigger.event]
    return is_its_time and facts.triggers(play, slot)


def _occurrences(now: Now, slot: Slot) -> Iterator[tuple[str, Bool, Num]]:
    """Each subject, whether the event happens to it as the trigger's words have it, and its amount."""
    trigger, reader = slot.trigger, now.reader(slot.held)
    for each in slot.occasions:
        happens, amount = _happening(now, each)
        if happens is not False and each.event in RECURRING and now.step in course.RESOLVING:
            happens &= _is_the_cause(now, each.by)
        if happens is not False:
            words = reader.about(Ref.SUBJECT, each.subject)
            words = words.about(Ref.OTHER_PARTY, each.other) if each.other else words
            happens &= words.among(trigger.who, each.subject) & words.holds(trigger.while_)
            yield each.subject, happens & (not trigger.other or words.among(trigger.other, str(each.other))), amount


def _is_the_cause(now: Now, action: Slot | None) -> Bool:
    """That is what resolves. With none, some trigger is."""
    slots = [action] if action else [each for each in now.all.plans[WINDOW_OF[now.step]].slots if each.action]
    is_resolving = any_of(is_on_top(now.play, each) for each in slots)
    return is_resolving if action else not_(is_resolving)


def _happening(now: Now, occasion: Occasion) -> tuple[Bool, Num]:
    play, (event, subject, other, is_combat_damage, by) = now.play, occasion
    amount: Num
    match event:
        case Event.DEALS_DAMAGE | Event.IS_DEALT_DAMAGE:
            hit = (subject, str(other)) if event is Event.DEALS_DAMAGE else (str(other), subject)
            amount = damage.dealt(play, *hit) if is_combat_damage == (now.step in DAMAGE.values()) else 0
        case Event.GAINS_LIFE if other:
            amount = combat.lifelink_gain(play, other, label_of(now.step)) if other in play.board.recipients else 0
        case Event.GAINS_LIFE:
            amount = damage.gained_by_abilities(play, subject)
        case Event.BECOMES_BLOCKED if not other:
            return now.stands(subject, Status.BLOCKED), 0
        case Event.CASTS | Event.BECOMES_TARGET if by:
            does = is_stacked_now(play, by)
            return does is not False and does & (event is Event.CASTS or _is_aimed_at(play, by, subject)), 0
        case Event.LOSES_LIFE:
            amount = damage.life_lost(play, subject)
        case _:
            return _happens(now, event, subject, str(other)), 0
    return amount > 0, amount


def _is_aimed_at(play: CombatPlay, slot: Slot, thing: str) -> Bool:
    return any_of(OnTheStack(play, slot).is_picked(slot, place, thing) for place in slot.targets)


def _happens(now: Now, event: Event, subject: str, other: str) -> Bool:
    play = now.play
    match event:
        case Event.ATTACKS:
            return now.attacks(subject, other)
        case Event.BECOMES_TAPPED if now.step == course.DECLARED:
            return now.stands(subject, Status.ATTACKING) & now.stands(subject, Status.TAPPED)
        case Event.BECOMES_TAPPED:
            return altered(play, subject, do.Change.TAP) & not_(now.stands(subject, Status.TAPPED))
        case Event.BLOCKS:
            return now.blocks(subject, other)
        case Event.BECOMES_BLOCKED:
            return now.blocks(other, subject)
        case Event.GOES_UNBLOCKED:
            return now.stands(subject, Status.ATTACKING) & not_(now.stands(subject, Status.BLOCKED))
        case Event.DIES:
            return leaving.dies(play, subject)
        case Event.LEAVES:
            return leaving.leaves(play, subject)
        case Event.IS_SACRIFICED:
            return leaving.is_removed_by(play, subject, do.Way.SACRIFICE)
        case Event.ENTERS:
            return state.has_entered(play, subject)
    return True


def _held_already(now: Now, slot: Slot) -> Bool:
    """Deaths come between damage and the stack, so an "if" that the damage cannot change is tested before them too."""
    changed_by_damage = (say.ThatMuch, say.Measure, say.Counters, say.Stands, say.Related, say.Unsettled)
    is_testable = not any(isinstance(each, changed_by_damage) for each in parts_of(slot.body.provided))
    if slot.has_a_doubtful_if or slot.trigger.once or not (is_testable and now.step in DAMAGE.values()):
        return True
    return now.reader(slot.held, slot).holds(slot.body.provided)


def _can_be_aimed(now: OnTheStack, places: Sequence[int] | frozenset[int]) -> Bool:
    """Targets that must differ need as many things."""
    targets = now.slot.body.targets
    due = [each for each in now.slot.targets if each in places and not targets[each].optional]
    legal = {place: {each: now.is_legal(place, each) for each in now.slot.options[place]} for place in due}
    apart = [place for place in due if place == due[0] or targets[place].is_another]
    things = dict.fromkeys(each for place in apart for each in legal[place])
    are_enough = len(apart) < 2 or count(any_of(legal[p].get(each, False) for p in apart) for each in things) >= len(
        apart
    )
    return all_of(any_of(each.values()) for each in legal.values()) & are_enough


def _slots_of(now: Now, side: str) -> list[Slot]:
    return [each for each in now.all.plans[WINDOW_OF[now.step]].triggers if now.side_of(each.held) == side]


def _is_put(play: CombatPlay, slot: Slot) -> Bool:
    return not slot.action and is_stacked_now(play, slot)


@changes(state.is_waiting, PUTTING)
def _it_waits_no_more(play: CombatPlay, is_waiting: Bool, slot: Slot) -> Bool:
    return play.step != slot.window.putting and is_waiting


@changes(state.is_waiting, EVENTFUL)
def _it_waits(play: CombatPlay, is_waiting: Bool, slot: Slot) -> Bool:
    return is_waiting | _triggers(play, slot)


@changes(state.that_much, course.DEALING)
def _the_amount_is_noted(play: CombatPlay, amount: Num, slot: Slot) -> Num:
    if (triggers := _triggers(play, slot)) is False:
        return amount
    return if_(triggers, total(if_(holds, each, 0) for _, holds, each in _occurrences(Now(play), slot)), amount)


@changes(state.was_subject, EVENTFUL)
def _the_subjects_are_noted(play: CombatPlay, was: Bool, slot: Slot, thing: str) -> Bool:
    if (triggers := _triggers(play, slot)) is False:
        return was
    return if_(triggers, any_of(holds for each, holds, _ in _occurrences(Now(play), slot) if each == thing), was)


@changes(state.is_new_to, EVENTFUL)
def _it_speaks_of_things_as_they_are(play: CombatPlay, is_new: Bool, permanent: str, slot: Slot) -> Bool:
    return is_new & not_(_triggers(play, slot))


@changes(state.has_triggered, EVENTFUL)
def _it_has_had_its_turn(play: CombatPlay, has_triggered: Bool, held: Held) -> Bool:
    return has_triggered | any_of(_triggers(play, each) for each in Now(play).all.slots if each.held is held)


@changes(state.is_overrun, (*course.CHECKING, *course.PRIORITY, *course.RESOLVING))
def _a_slot_holds_one(play: CombatPlay, is_overrun: Bool) -> Bool:
    slots = (each for each in Now(play).all.plans[WINDOW_OF[str(play.step)]].slots if each.may_fire_again)
    stays = state.height.after(str(play.step))
    in_use = ((each, state.is_waiting(play, each) | (stays(play, each) > 0)) for each in slots)
    return is_overrun | any_of(_triggers(play, each) & holds for each, holds in in_use)


@changes(state.came_up, PUTTING)
def _a_doubt_comes_up(play: CombatPlay, came_up: Bool, slot: Slot) -> Bool:
    if slot.action or play.step != slot.window.putting:
        return came_up
    is_provided = slot.has_a_doubtful_if or OnTheStack(play, slot).words.holds(slot.body.provided)
    return came_up | (state.is_waiting(play, slot) & is_provided)


@changes(state.height, PUTTING)
def _it_takes_its_place(play: CombatPlay, height: Num, slot: Slot) -> Num:
    if (is_put := _is_put(play, slot)) is False:
        return height
    now = Now(play)
    side, plan = now.side_of(slot.held), now.all.plans[slot.window]
    own = _slots_of(now, side)
    stacked = count(state.height(play, each) > 0 for each in plan.slots)
    stacked += count(facts.is_put(play, each) for each in (own if side == ATTACKER else plan.triggers))
    if side in plan.ordering:
        return if_(is_put, stacked - facts.stacking(play, side, now.step)[slot.name], height)
    return if_(is_put, stacked - count(facts.is_put(play, each) for each in own[: own.index(slot)]), height)


@changes(state.mode, PUTTING)
def _its_mode_is_noted(play: CombatPlay, mode: Num, slot: Slot) -> Num:
    is_put = _is_put(play, slot)
    return mode if is_put is False else if_(is_put, facts.aim(play, slot, str(play.step))[MODE], mode)


@changes(state.picked, PUTTING)
def _its_targets_are_noted(play: CombatPlay, picked: Num, slot: Slot, place: int) -> Num:
    is_put = _is_put(play, slot)
    return picked if is_put is False else if_(is_put, OnTheStack(play, slot).number_of(place), picked)
