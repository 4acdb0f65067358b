"""Putting triggers on the stack (603.3), and resolving them (608.2)."""

from tests.models.mtg.whole_boards.layers import creatures, find, last_known
from tests.models.mtg.whole_boards.state import PLAYERS, choose


def put_one_on(state):
    """The active player's go on first. Each player picks the next of their own, with its mode and target."""
    side = min(trigger.side for trigger in state.waiting)
    return choose(
        side,
        (
            state._replace(waiting=state.waiting[:at] + state.waiting[at + 1 :], stack=state.stack + put)
            for at, trigger in enumerate(state.waiting)
            if trigger.side == side
            for put in _ways_to_put(state, trigger)
        ),
    )


def resolve_the_top(state):
    trigger = state.stack[-1]
    state = state._replace(stack=state.stack[:-1])
    if not trigger.ability.only_if(state, last_known(state, trigger.source)):
        return state
    if trigger.target is not None and trigger.target not in _legal_targets(state, trigger):
        return state
    return trigger.mode.effect(state, trigger)


def _ways_to_put(state, trigger):
    """What the stack may gain: the trigger, or nothing if it has no legal target."""
    ways = []
    for mode in trigger.ability.modes:
        chosen = trigger._replace(mode=mode)
        if not mode.target or mode.up_to_one:
            ways.append((chosen,))
        if mode.target:
            aimed = [chosen._replace(target=target) for target in _legal_targets(state, chosen)]
            ways += [() if _is_warded_off(state, each) else (each,) for each in aimed]
    return ways or [()]


def _legal_targets(state, trigger):
    me = last_known(state, trigger.source)
    legal = [
        it.id
        for it in creatures(state)
        if trigger.mode.target(me, it)
        and not it.has("shroud")
        and not (it.has("hexproof") and it.side != trigger.side)
        and not it.is_protected_from(me)
    ]
    return [*legal, *PLAYERS] if trigger.mode.or_player else legal


def _is_warded_off(state, trigger):
    """Nobody has mana, so ward counters the trigger before anything else resolves."""
    target = find(state, trigger.target)
    return target is not None and target.has("ward {2}") and target.side != trigger.side
