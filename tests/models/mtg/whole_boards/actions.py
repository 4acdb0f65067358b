"""What effects do to a state, the triggers that this sets off, and the state-based actions."""

from tests.models.mtg.whole_boards.layers import creatures, current, find, in_force
from tests.models.mtg.whole_boards.parts import NoLifeGain, Triggered, parts_of
from tests.models.mtg.whole_boards.state import PLAYERS, Event, Item, added, change


def happen(state, events, seen_from=None):
    """Notes what these events trigger. Deaths are seen from the state before them (603.10a)."""
    seen = seen_from or state
    triggers = [
        Item(ability, me.id, me.side, event)
        for me, ability in parts_of(current(seen), Triggered)
        for event in events
        if ability.when(seen, me, event) and ability.only_if(seen, me)
    ]
    return state._replace(waiting=(*state.waiting, *triggers))


def lose_life(state, player, amount):
    return state._replace(life=added(state.life, player, -amount))


def may_gain_life(state, player):
    return not any(ban.applies(me, player) for me, ban in in_force(state, NoLifeGain))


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
    for which in ids:
        state = remove_from_combat(state, which)
    staying = tuple(each for each in state.permanents if each.id not in ids)
    state = state._replace(permanents=staying, departed=(*state.departed, *leaving))
    if to == "hand":
        return state._replace(in_hand=state.in_hand | {each.name for each in leaving if not each.token})
    if to == "exile":
        return state
    dead = [each for each in leaving if each.is_a("creature")]
    state = state._replace(died=state.died | {each.name for each in dead})
    return happen(state, [Event("dies", each.id) for each in dead], before)


def destroy(state, ids, and_bury=(), seen_from=None):
    """Destroys permanents, while those in `and_bury` go to the graveyard whatever they have."""
    before = seen_from or state
    doomed = set(and_bury)
    for it in current(before):
        if it.id not in ids or it.has("indestructible"):
            continue
        umbra = next((each for each in current(before) if each.host == it.id and each.has("Umbra armor")), None)
        assert not (umbra and it.regenerations), "its controller would choose between them"
        if it.regenerations:
            state = change(state, it.id, regenerations=it.regenerations - 1, damage=0, tapped=True)
            state = remove_from_combat(state, it.id)
        elif umbra:
            state = change(state, it.id, damage=0)
            doomed.add(umbra.id)
        else:
            doomed.add(it.id)
    return leave(state, doomed, seen_from=before) if doomed else state


def remove_from_combat(state, which):
    for it in state.permanents:
        if which in it.blocking:
            state = change(state, it.id, blocking=tuple(other for other in it.blocking if other != which))
    return change(state, which, attacking=False, blocked=False, is_blocker=False, blocking=())


def after_state_based_actions(state):
    while not state.losers and (checked := _check_once(state)) != state:
        state = checked
    return state


def _check_once(before):
    """All that applies happens at once (704.3), and last known information is from before any of it (704.8)."""
    losers = tuple(player for player in PLAYERS if before.life[player] <= 0 or before.poison[player] >= 10)
    state = before._replace(losers=losers)
    buried, destroyed = [], []
    for it in before.permanents:
        if it.host and (not (host := find(before, it.host)) or host.is_protected_from(it)):
            state = change(state, it.id, host=None)
            buried += [it.id] if it.is_a("aura") else []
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
