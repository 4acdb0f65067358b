"""Which step of a window comes next: state-based actions, triggers, a player's priority, or the top of the stack."""

from collections.abc import Callable, Iterator
from functools import partial

from cardproof.models.mtg.abilities.parts import Action
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.windows import AFTER_BLOCKS, AFTER_FIRST_STRIKE, WINDOWS, Window
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.input.framing import Chance
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.phrases import is_attacking
from cardproof.models.mtg.rules.whole_board import course, facts, leaving, paying, resolving, state
from cardproof.models.mtg.rules.whole_board.binding import actions_now, is_taken
from cardproof.models.mtg.rules.whole_board.casting import is_in_hand
from cardproof.models.mtg.rules.whole_board.course import FOLLOWING, PRIORITY, RESOLVING, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.facts import ACT
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.models.mtg.words import ATTACKER, DEFENDER, OPPONENT_OF
from cardproof.plugin import Bool, Label, Num, any_of, count, if_, not_


def ways() -> Iterator[tuple[str, Callable[[CombatPlay], Label]]]:
    for window in WINDOWS:
        yield course.RUNS[window][-1], partial(_into, window)
        yield window.checking, partial(_after_a_check, window)
        yield window.putting, partial(_after_triggers, window)
        yield from ((window.priority(side), partial(_after_priority, window, side)) for side in SIDES if window.when)
        yield window.resolving, partial(_after_resolving, window)


def acts(play: CombatPlay) -> Bool:
    """The player who has priority does not pass."""
    return bool(actions_now(play)) and facts.action(play, PRIORITY[str(play.step)], str(play.step))[ACT] > 0


def is_such_a_chance(play: CombatPlay, chance: Chance) -> Bool:
    now = Now(play)
    slots, side = now.all.plans[WINDOW_OF[now.step]].slots, PRIORITY[now.step]
    own, theirs = (
        any_of(state.height(play, each) > 0 for each in slots if now.side_of(each.held) == whose)
        for whose in (side, OPPONENT_OF[side])
    )
    return theirs if chance is Chance.OPPONENTS else not_(theirs) & (own if chance is Chance.OWN_ONLY else not_(own))


def _into(window: Window, play: CombatPlay) -> Label:
    is_needed = Now(play).all.plans[window].has_indirect_deaths or _is_due(window, play)
    return if_(is_needed, window.checking, _to_priority(window, play, False, False))


def _after_a_check(window: Window, play: CombatPlay) -> Label:
    """704.3 and 117.5: the check is repeated until it finds nothing, and then triggers go on the stack."""
    is_unsettled = any_of(leaving.leaves(play, each) for each in Now(play).all.plans[window].unsettling)
    return if_(_has_ended(play), FOLLOWING[window], if_(is_unsettled, window.checking, _after_triggers(window, play)))


def _after_triggers(window: Window, play: CombatPlay) -> Label:
    """117.3b and 117.3c: the attacking player has priority, unless the other has just acted."""
    step, plan = str(play.step), Now(play).all.plans[window]
    is_stacked = any_of(state.height.after(step)(play, each) > 0 for each in plan.slots)
    has_acted = bool(plan.actions_of(DEFENDER)) and state.defender_has_acted.after(step)(play)
    return if_(_is_due(window, play), window.putting, _to_priority(window, play, has_acted, is_stacked))


def _after_priority(window: Window, side: str, play: CombatPlay) -> Label:
    """117.3d and 117.4: a pass hands priority over, and after two the top of the stack resolves, or the step ends."""
    is_stacked = not_(is_such_a_chance(play, Chance.EMPTY))
    all_pass = if_(is_stacked, window.resolving, FOLLOWING[window])
    if_passed = if_(_hands_over(play), window.priority(OPPONENT_OF[side]), all_pass)
    has_costs = any_of(is_taken(play, each) for each in actions_now(play) if each.paying)
    onward = if_(_is_due(window, play), window.putting, _to_priority(window, play, side == DEFENDER, True))
    return if_(acts(play), if_(has_costs, window.resolving, onward), if_passed)


def _after_resolving(window: Window, play: CombatPlay) -> Label:
    goes_on = any_of(resolving.goes_on(play, each) for each in Now(play).all.plans[window].slots)
    return if_(goes_on, window.resolving, window.checking)


def _to_priority(window: Window, play: CombatPlay, is_the_defenders: Bool, is_stacked: Bool) -> Label:
    """A player who plainly has nothing to do could only pass, and is passed over."""
    onward: Label = if_(is_stacked, window.resolving, FOLLOWING[window])
    attacker, defender = (_might_act(window, side, play) for side in SIDES)
    onward = if_(attacker, window.priority(ATTACKER), onward)
    return if_(defender & (is_the_defenders | not_(attacker)), window.priority(DEFENDER), onward)


def _might_act(window: Window, side: str, play: CombatPlay) -> Bool:
    now = Now(play)

    def is_ready(action: Action) -> Bool:
        holder, left = action.held.holder, paying.mana_left(now, side)
        if action.is_a_spell:
            is_cast = (is_taken(play, each) for each in actions_now(play) if each.rules_out(action))
            is_there = is_in_hand(now, holder) & not_(any_of(is_cast))
        else:
            taps = getattr(action.held.ability, "taps", False)
            is_there = now.is_present(holder) & not_(taps and state.is_tapped(play, holder))
        return is_there & (left is None or left >= action.price.size(int(action.needs_an_x)))

    is_any_ready = any_of(map(is_ready, now.all.plans[window].actions_of(side)))
    return is_any_ready is not False and is_any_ready & _is_open(window, play)


def _is_open(window: Window, play: CombatPlay) -> Bool:
    """With no attackers, no blockers are declared (508.8), and the first-strike step may not take place."""
    if window is AFTER_BLOCKS:
        return any_of(is_attacking(play, each) for each in play.board.contenders) & not_(_has_ended(play))
    return (window is not AFTER_FIRST_STRIKE or steps.has_damage_begun(play)) & not_(_has_ended(play))


def _has_ended(play: CombatPlay) -> Bool:
    return any_of(each.after(str(play.step))(play) for each in (steps.is_game_over, state.has_attacker_lost))


def _is_due(window: Window, play: CombatPlay) -> Bool:
    """A trigger waits as this step ends."""
    return any_of(state.is_waiting.after(str(play.step))(play, each) for each in Now(play).all.plans[window].triggers)


def _hands_over(play: CombatPlay) -> Bool:
    """If the player passes, the other is still to do so."""
    step = str(play.step)
    might_act = bool(actions_now(play)) and _might_act(WINDOW_OF[step], OPPONENT_OF[PRIORITY[step]], play)
    return might_act is not False and might_act & not_(state.has_passed(play))


@changes(state.has_passed, PRIORITY)
def _a_pass_is_noted(play: CombatPlay, has_passed: Bool) -> Bool:
    return not_(acts(play)) & _hands_over(play) if actions_now(play) else has_passed


@changes(state.defender_has_acted, PRIORITY)
def _who_acts_keeps_priority(play: CombatPlay, has_acted: Bool) -> Bool:
    return PRIORITY[str(play.step)] == DEFENDER and acts(play) if actions_now(play) else has_acted


@changes(state.defender_has_acted, RESOLVING)
def _the_attacker_gets_priority_back(play: CombatPlay, has_acted: Bool) -> Bool:
    costs = (each.paying for each in Now(play).all.plans[WINDOW_OF[str(play.step)]].actions_of(DEFENDER))
    return any_of(resolving.is_on_top(play, each) for each in costs if each)


@changes(state.acts, PRIORITY)
def _acts_are_counted(play: CombatPlay, number: Num, side: str) -> Num:
    return number + count([acts(play)]) if PRIORITY[str(play.step)] == side else number


@changes(state.passes, PRIORITY)
def _passes_are_counted(play: CombatPlay, number: Num, step: str, chance: Chance) -> Num:
    return if_(acts(play), 0, number + count([is_such_a_chance(play, chance)])) if play.step == step else number
