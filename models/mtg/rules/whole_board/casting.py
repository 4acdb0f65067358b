"""Casting spells and activating abilities: what a player with priority may do, and what that makes of the state."""

from collections.abc import Iterator

from cardproof.models.mtg.abilities.parts import Action, Held, Slot
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Activated
from cardproof.models.mtg.rules.whole_board import facts, paying, state
from cardproof.models.mtg.rules.whole_board.binding import OnTheStack, actions_now, has_room, is_stacked_now, is_taken
from cardproof.models.mtg.rules.whole_board.course import PRIORITY, RESOLVING, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.facts import ACT, MODE, NOTHING, X, option_for
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.resolving import can_be_done, leaves_the_stack
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.models.mtg.rules.whole_board.triggering import is_well_aimed
from cardproof.plugin import SILENT, Bool, Num, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, not_

rules = Rulebook("Comprehensive Rules")


@rules.decides("601.3", facts.may_use)
def a_spell_is_cast_from_a_hand(play: CombatPlay, action: Action) -> Ruling:
    """A player may cast a card that is in their hand: an instant or a card with flash with any priority, and any other
    in their own main phase while the stack is empty (117.1a)."""
    if not action.is_a_spell:
        return SILENT
    return always(is_in_hand(Now(play), action.held.holder) & _is_in_time(play, action))


@rules.decides("602.2", facts.may_use)
def an_ability_is_activated_by_its_controller(play: CombatPlay, action: Action) -> Ruling:
    """A player may activate an ability of a permanent of theirs, within its own limits, unless an effect forbids that.
    A creature that is summoning sick can pay {T} only if it has haste (302.6)."""
    if not isinstance(ability := action.held.ability, Activated):
        return SILENT
    now, holder = Now(play), action.held.holder
    is_spent = action.is_once_a_turn and state.uses(play, action.held) > 0
    is_barred = now.has_trait(holder, do.Trait.CANT_ACTIVATE) | (ability.taps and now.is_summoning_sick(holder))
    return always(now.has_ability(action.held) & not_(is_spent | is_barred) & _is_in_time(play, action))


@rules.restricts("117.1", facts.action)
def a_player_with_priority_acts_or_passes(play: CombatPlay, side: str, step: str) -> Ruling:
    """A player with priority casts a spell, activates an ability, or passes."""
    return always(all_of(implies(is_taken(play, each), facts.may_use(play, each)) for each in actions_now(play)))


@rules.restricts("601.2c", facts.action)
def a_spell_gets_its_mode_and_targets(play: CombatPlay, side: str, step: str) -> Ruling:
    """As a spell is cast or an ability is activated, its controller chooses its mode, its X and each of its targets,
    from among the legal ones."""
    chosen = facts.action(play, side, step)

    def is_aimed(action: Action) -> Bool:
        slot = action.slots[0]
        is_of_its_own = all_of(
            any_of(chosen[option_for(place)] == each for each in (NOTHING, *slot.options[place]))
            for place in slot.targets
        )
        is_a_mode = not slot.modes or chosen[MODE] <= len(slot.modes)
        return is_of_its_own & is_a_mode & is_well_aimed(OnTheStack(play, slot), True)

    return always(all_of(implies(is_taken(play, each), is_aimed(each)) for each in actions_now(play)))


@rules.restricts("601.2h", facts.action)
def all_costs_are_paid(play: CombatPlay, side: str, step: str) -> Ruling:
    """The whole cost is paid as a spell is cast or an ability is activated: the mana, in its colours, and all else."""
    costs = ((each, paying.is_paid(play, each) & _can_meet_its_costs(play, each)) for each in actions_now(play))
    return always(all_of(implies(is_taken(play, each), is_paid) for each, is_paid in costs))


@rules.restricts("405.1", facts.action)
def an_action_takes_a_slot(play: CombatPlay, side: str, step: str) -> Ruling:
    """A spell or an ability needs room on the stack, and what it does not ask for is not chosen."""
    chosen, actions = facts.action(play, side, step), actions_now(play)

    def is_blank_but_for(action: Action | None) -> Iterator[Bool]:
        own = _options_of(play, action) if action else ()
        yield from (value == _blank(option) for option, value in chosen.items() if option not in (ACT, *own))
        if action:
            yield _is_laid_out(play, action) & (not action.price.xs or chosen[X] <= action.most_x)

    is_each = [(chosen[ACT] == 0, None), *((is_taken(play, each), each) for each in actions)]
    return always(all_of(implies(is_so, all_of(is_blank_but_for(each))) for is_so, each in is_each))


@rules.restricts("117-needless", facts.action)
def needless_ways_are_left_out(play: CombatPlay, side: str, step: str) -> Ruling:
    """Of two ways to act, one of which can never do worse, only that one is tried, unless the other is given."""
    now, chosen, demands = Now(play), facts.action(play, side, step), list[Bool]()
    given = now.all.sight.roles.framing.casts.get(side)
    for action in actions_now(play):
        is_needed = any(each.pays for each in given or ()) or paying.is_thrifty(play, action, chosen)
        if given is None:
            is_needed &= action.follows is None or state.was_cast(play, action.follows)
            is_needed &= (not action.needs_an_x or chosen[X] > 0) & not_(_is_stacked_in_vain(play, action))
            is_needed &= not_(action.only_moves and _is_aimed_at_its_host(play, action))
        demands.append(implies(is_taken(play, action), is_needed))
    return always(all_of(demands))


def is_in_hand(now: Now, card: str) -> Bool:
    """Of a `could_have`, every card is, until one of them is cast."""
    own = now.cards[card]
    rivals = (name for name, each in now.table.hands.items() if each.is_only_possible and each.side == own.side)
    return not_(any_of(state.was_cast(now.play, each) for each in (rivals if own.is_only_possible else [card])))


def stack_size(play: CombatPlay) -> Num:
    return count(state.height(play, each) > 0 for each in Now(play).all.plans[WINDOW_OF[str(play.step)]].slots)


def _is_in_time(play: CombatPlay, action: Action) -> Bool:
    """Nothing is cast or activated while a spell with split second is on the stack (702.61a)."""
    now = OnTheStack(play, action.slots[0])
    is_barred = any_of(
        now.is_on_the_stack(name) for name, it in now.table.hands.items() if "split second" in it.keywords
    )
    return (not action.is_slow or stack_size(play) == 0) & now.words.holds(action.provided) & not_(is_barred)


def _can_meet_its_costs(play: CombatPlay, action: Action) -> Bool:
    if not action.paying:
        return True
    now = OnTheStack(play, action.paying)
    return all_of(can_be_done(now, [action.side], action.side, each) for each in action.paying.deeds)


def _is_laid_out(play: CombatPlay, action: Action) -> Bool:
    is_within = not action.is_endless or state.uses(play, action.held) < action.most_uses
    return action.is_a_spell or is_within & any_of(has_room(play, each) for each in action.slots)


def _is_stacked_in_vain(play: CombatPlay, action: Action) -> Bool:
    """It is on the stack already, with nothing of the opponent's above it, and may as well resolve first."""
    if action.gains_by_stacking:
        return False
    now = Now(play)
    theirs = [each for each in now.all.plans[WINDOW_OF[now.step]].slots if now.side_of(each.held) != action.side]
    heights = (state.height(play, each) for each in action.slots)
    return any_of((own > 0) & all_of(state.height(play, each) < own for each in theirs) for own in heights)


def _is_aimed_at_its_host(play: CombatPlay, action: Action) -> Bool:
    now = OnTheStack(play, slot := action.slots[0])
    return any_of(is_on & now.is_picked(slot, 0, host) for host, is_on in now.hosts_of(action.held.holder).items())


def _options_of(play: CombatPlay, action: Action) -> list[str]:
    slot = action.slots[0]
    mana = paying.options_of(Now(play).table, action.side) if action.price.least or action.price.xs else ()
    return [*[MODE] * bool(slot.modes), *[X] * bool(action.price.xs), *map(option_for, slot.targets), *mana]


def _blank(option: str) -> int | str:
    return NOTHING if facts.is_a_pick(option) else 0


def _is_paying(play: CombatPlay, slot: Slot) -> Bool:
    return slot.action is not None and slot.is_a_cost and is_taken(play, slot.action)


@changes(state.height, PRIORITY)
def _it_goes_on_top(play: CombatPlay, height: Num, slot: Slot) -> Num:
    """Its costs go above it, and are paid before anything else can happen."""
    does = _is_paying(play, slot) | is_stacked_now(play, slot)
    return height if does is False else if_(does, stack_size(play) + 1 + slot.is_a_cost, height)


@changes(state.mode, PRIORITY)
def _its_mode_is_noted(play: CombatPlay, mode: Num, slot: Slot) -> Num:
    does = is_stacked_now(play, slot)
    return mode if does is False else if_(does, OnTheStack(play, slot).chosen()[MODE], mode)


@changes(state.x, PRIORITY)
def _its_x_is_noted(play: CombatPlay, x: Num, slot: Slot) -> Num:
    does = _is_paying(play, slot) | is_stacked_now(play, slot)
    return x if does is False else if_(does, OnTheStack(play, slot).x(slot), x)


@changes(state.picked, PRIORITY)
def _its_targets_are_noted(play: CombatPlay, picked: Num, slot: Slot, place: int) -> Num:
    does = is_stacked_now(play, slot)
    return picked if does is False else if_(does, OnTheStack(play, slot).number_of(place), picked)


def _is_forgotten(play: CombatPlay, value: Num, slot: Slot, *place: int) -> Num:
    """So that plays which come to the same are the same position."""
    is_kept = not slot.action or slot.is_recalled or (slot.action.is_single_use and not slot.is_a_cost)
    return value if is_kept else if_(leaves_the_stack(play, slot), 0, value)


for _each in (state.mode, state.x, state.picked):
    changes(_each, RESOLVING)(_is_forgotten)


@changes(state.is_new_to, PRIORITY)
def _it_speaks_of_things_as_they_are(play: CombatPlay, is_new: Bool, permanent: str, slot: Slot) -> Bool:
    return is_new & not_(_is_paying(play, slot) | is_stacked_now(play, slot))


@changes(state.came_up, PRIORITY)
def _it_is_used(play: CombatPlay, came_up: Bool, slot: Slot) -> Bool:
    return came_up | _is_paying(play, slot) | is_stacked_now(play, slot)


@changes(state.was_cast, PRIORITY)
def _it_leaves_the_hand(play: CombatPlay, was_cast: Bool, card: str) -> Bool:
    return was_cast | any_of(is_taken(play, it) for it in actions_now(play) if it.is_a_spell and it.held.holder == card)


@changes(state.uses, PRIORITY)
def _a_use_is_counted(play: CombatPlay, uses: Num, held: Held) -> Num:
    return uses + count(is_taken(play, each) for each in actions_now(play) if each.held is held)


@changes(state.is_overrun, PRIORITY)
def _a_play_could_go_further(play: CombatPlay, is_overrun: Bool) -> Bool:
    for action in (each for each in actions_now(play) if each.may_overrun):
        is_possible = facts.may_use(play, action) & paying.can_pay(play, action) & _can_meet_its_costs(play, action)
        is_overrun |= is_possible & not_(_is_laid_out(play, action) | _is_stacked_in_vain(play, action))
    return is_overrun
