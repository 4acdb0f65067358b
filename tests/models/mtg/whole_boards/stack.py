"""Putting spells and abilities on the stack with their modes and targets (601.2, 603.3), and resolving them (608.2)."""

from itertools import product

from tests.models.mtg.whole_boards.actions import happen
from tests.models.mtg.whole_boards.layers import creatures, current, last_known
from tests.models.mtg.whole_boards.state import PLAYERS, Event, choose


def put_a_trigger_on(state):
    """The active player's go on first. Each player picks the next of their own, with its mode and targets."""
    side = min(trigger.side for trigger in state.placing)
    options = []
    for at, trigger in enumerate(state.placing):
        if trigger.side == side:
            rest = state._replace(placing=state.placing[:at] + state.placing[at + 1 :])
            options += [push(rest, each) for each in ways_to_aim(state, trigger, trigger.ability.modes)] or [rest]
    return choose(side, options)


def ways_to_aim(state, item, modes):
    return [
        item._replace(mode=mode, targets=targets)
        for mode in modes
        for targets in product(*([None] * aim.up_to_one + _legal(state, item, aim) for aim in mode.targets))
    ]


def push(state, item):
    item = item._replace(number=1 + max((each.number for each in state.stack), default=0))
    state = state._replace(stack=(*state.stack, item))
    events = [Event("is targeted", target, item) for target in dict.fromkeys(item.targets)]
    return happen(state, events) if events else state


def spells(state):
    return [item for item in state.stack if item.ability is None]


def counter(state, item):
    return state._replace(stack=tuple(each for each in state.stack if each != item))


def resolve_the_top(state):
    item = state.stack[-1]
    state = state._replace(stack=state.stack[:-1], priority=PLAYERS)
    if item.event and not item.ability.only_if(state, last_known(state, item.source)):
        return state
    aimed = zip(item.targets, item.mode.targets, strict=True)
    left = tuple(target if target in _legal(state, item, aim) else None for target, aim in aimed)
    if left != item.targets and set(left) == {None}:
        return state
    return item.mode.effect(state, item._replace(targets=left))


def _legal(state, item, aim):
    me = last_known(state, item.source)
    if aim.among == "spells":
        return [each.source for each in spells(state) if aim.fits(me, last_known(state, each.source))]
    legal = [
        it.id
        for it in (creatures(state) if aim.among == "creatures" else current(state))
        if aim.fits(me, it)
        and not it.has("shroud")
        and not (it.has("hexproof") and it.side != item.side)
        and not it.is_protected_from(me)
    ]
    return [*legal, *PLAYERS] if aim.or_player else legal
