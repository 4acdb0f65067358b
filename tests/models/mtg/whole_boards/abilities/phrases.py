"""The phrases that many abilities share: who, when and what."""

from tests.models.mtg.whole_boards.abilities.table import ABILITIES
from tests.models.mtg.whole_boards.actions import destroy, enter, gain_life, leave, lose_life, pump, put_counters
from tests.models.mtg.whole_boards.damage import deal
from tests.models.mtg.whole_boards.layers import creatures, find
from tests.models.mtg.whole_boards.parts import Mode, Target, Triggered
from tests.models.mtg.whole_boards.state import ATTACKER, Choice, Item, Permanent, change, choose, opponent

# Which creatures, seen from the permanent that has the ability.


def itself(me, it):
    return it.id == me.id


def its_host(me, it):
    return it.id == me.host


def anyone(me, it):
    return True


def another(me, it):
    return it.id != me.id


def yours(me, it):
    return it.side == me.side


def your_other(me, it):
    return yours(me, it) and another(me, it)


def theirs(me, it):
    return it.side != me.side


def your_attacker(me, it):
    return yours(me, it) and it.attacking


def other_attacker(me, it):
    return another(me, it) and it.attacking


def controlled(state, side, quality):
    """By printed types and colours, which nothing here changes. The layers can therefore ask it."""
    return [each for each in state.permanents if each.side == side and each.is_a(quality)]


# When.


def when(who, *kinds):
    return lambda state, me, event: event.kind in kinds and who(me, find(state, event.subject))


def this(*kinds):
    return lambda state, me, event: event.kind in kinds and event.subject == me.id


def you(kind):
    return lambda state, me, event: event.kind == kind and event.subject == me.side


def at(kind, on_your_turn=False):
    return lambda state, me, event: event.kind == kind and (me.side == ATTACKER or not on_your_turn)


def triggered(condition, effect, target=None, *, only_if=Triggered.only_if, **aim):
    return Triggered(condition, (mode(effect, target, **aim),), only_if)


def mode(effect, target=None, **aim):
    return Mode(effect, (Target(target, **aim),) if target else ())


# What an effect acts on.


def source(item):
    return item.source


def target(item):
    return item.target


def subject(item):
    return item.event.subject


def that_creature(item):
    return item.event.other


def each_opponent(item):
    return opponent(item.side)


# Effects. An amount of None is "that much".


def gets(whom, power=0, toughness=0, gains=()):
    return lambda state, item: pump(state, whom(item), power, toughness, gains)


def gains(whom, word):
    return gets(whom, gains=(ABILITIES[word],))


def becomes(whom, **fields):
    return lambda state, item: change(state, whom(item), **fields)


def destroys(whom):
    return lambda state, item: destroy(state, [whom(item)])


def sends(whom, to):
    return lambda state, item: leave(state, [whom(item)], to)


def opponent_sacrifices(state, item):
    side = opponent(item.side)
    return choose(side, [leave(state, [it.id]) for it in creatures(state, side)] or [state])


def fight(state, one, other):
    me, it = find(state, one), find(state, other)
    return deal(state, [(me.id, it.id, me.power), (it.id, me.id, it.power)]) if me and it else state


def damages_each_creature(amount):
    return lambda state, item: deal(state, [(item.source, it.id, amount) for it in creatures(state)])


def counters(whom, plus=0, minus=0):
    return lambda state, item: put_counters(state, whom(item), plus, minus)


def damages(whom, amount=None):
    return lambda state, item: deal(state, [(item.source, whom(item), amount or item.event.amount)])


def you_gain(amount=None):
    return lambda state, item: gain_life(state, item.side, amount or item.event.amount)


def opponent_loses(amount=None):
    return lambda state, item: lose_life(state, opponent(item.side), amount or item.event.amount)


def creates(power, toughness, color, creature_type, attacking=False):
    def effect(state, item):
        types, colors = frozenset({"creature", creature_type}), frozenset({color})
        token = Permanent("", "token", item.side, types, colors, power, toughness, token=True)
        return enter(state, token._replace(tapped=attacking, attacking=attacking))

    return effect


def in_turn(*effects):
    def effect(state, item):
        for each in effects:
            assert not isinstance(state, Choice), "only the last may hold a decision"
            state = each(state, item)
        return state

    return effect


def for_each(who, effect):
    """The effect on `target`, for each creature that fits as it resolves (611.2c)."""

    def on_all(state, item):
        me = Permanent(item.source, "", item.side, frozenset())
        for it in [it for it in creatures(state) if who(me, it)]:
            state = effect(state, item._replace(targets=(it.id,)))
        return state

    return on_all


def may(effect):
    return lambda state, item: choose(item.side, [state, effect(state, item)])


def at_end_of_combat(effect):
    later = triggered(None, effect)
    return lambda state, item: state._replace(delayed=(*state.delayed, Item(later, item.source, item.side, item.event)))
