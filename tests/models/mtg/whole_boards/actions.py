"""What effects do to a state, the triggers that this sets off, and the state-based actions."""

from tests.models.mtg.whole_boards.layers import creatures, current, find
from tests.models.mtg.whole_boards.parts import NoLifeGain, Triggered, parts_of
from tests.models.mtg.whole_boards.state import PLAYERS, Event, Trigger, added, change


def happen(state, events, seen_from=None):
    """Notes what these events trigger. Deaths are seen from the state before them (603.10a)."""
    seen = seen_from or state
    triggers = [
        Trigger(ability, me.id, me.side, event)
        for me, ability in parts_of(current(seen), Triggered)
        for event in events
        if ability.when(seen, me, event) and ability.only_if(seen, me)
    ]
    return state._replace(waiting=(*state.waiting, *triggers))


def lose_life(state, player, amount):
    return state._replace(life=added(state.life, player, -amount))


def may_gain_life(state, player):
    return not any(ban.applies(me, player) for me, ban in parts_of(current(state), NoLifeGain))


def gain_life(state, player, amount):
    if amount <= 0 or not may_gain_life(state, player):
        return state
    state = state._replace(life=added(state.life, player, amount))
    return happen(state, [Event("gains life", player, amount=amount)])


def pump(state, which, power=0, toughness=0, gains=()):
    if not (it := find(state, which)):
        return state
    gains = tuple(sorted((*it.gains, *gains), key=lambda ability: ability.text))
    return change(state, which, gets=(it.gets[0] + power, it.gets[1] + toughness), gains=gains)


def put_counters(state, which, plus=0, minus=0):
    if not (it := find(state, which)):
        return state
    return change(state, which, plus_counters=it.plus_counters + plus, minus_counters=it.minus_counters + minus)


def enter(state, permanent):
    new = permanent._replace(id=f"{permanent.name} #{state.entered}", summoning_sick=True)
    state = state._replace(permanents=(*state.permanents, new), entered=state.entered + 1)
    return happen(state, [Event("enters", new.id)])


def leave(state, ids, to="graveyard", seen_from=None):
    """These leave the battlefield at once."""
    before = seen_from or state
    leaving = [each for each in current(before) if each.id in ids]
    staying = tuple(
        each._replace(blocking=tuple(other for other in each.blocking if other not in ids))
        for each in state.permanents
        if each.id not in ids
    )
    state = state._replace(permanents=staying, departed=(*state.departed, *leaving))
    if to == "hand":
        return state._replace(in_hand=state.in_hand | {each.name for each in leaving if not each.token})
    if to == "exile":
        return state
    dead = [each for each in leaving if each.is_a("creature")]
    state = state._replace(died=state.died | {each.name for each in dead})
    return happen(state, [Event("dies", each.id) for each in dead], before)


def destroy(state, ids, and_bury=(), seen_from=None):
    """Destroys creatures, while those in `and_bury` go to the graveyard whatever they have."""
    before = seen_from or state
    doomed = set(and_bury)
    for it in creatures(before):
        if it.id in ids and not it.has("indestructible"):
            umbra = next((each for each in current(before) if each.host == it.id and each.has("Umbra armor")), None)
            if umbra:
                state = change(state, it.id, damage=0)
            doomed.add((umbra or it).id)
    return leave(state, doomed, seen_from=before) if doomed else state


def after_state_based_actions(state):
    while not state.losers and (checked := _check_once(state)) != state:
        state = checked
    return state


def _check_once(before):
    """All that applies happens at once (704.3), and last known information is from before any of it (704.8)."""
    there = {each.id for each in before.permanents}
    losers = tuple(player for player in PLAYERS if before.life[player] <= 0 or before.poison[player] >= 10)
    state = before._replace(losers=losers)
    buried = [each.id for each in before.permanents if "aura" in each.types and each.host not in there]
    destroyed = []
    for it in creatures(before):
        if it.toughness <= 0:
            buried.append(it.id)
        elif it.damage >= it.toughness or it.deathtouched:
            destroyed.append(it.id)
        if it.deathtouched:
            state = change(state, it.id, deathtouched=False)
        if pairs := min(it.plus_counters, it.minus_counters):
            state = put_counters(state, it.id, -pairs, -pairs)
    return destroy(state, destroyed, buried, before)
