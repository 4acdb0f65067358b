"""The phrases that many abilities share: who, when and what."""

from tests.models.mtg.whole_boards.actions import enter, gain_life, lose_life, pump, put_counters
from tests.models.mtg.whole_boards.damage import deal
from tests.models.mtg.whole_boards.layers import creatures, find
from tests.models.mtg.whole_boards.parts import Mode, Triggered
from tests.models.mtg.whole_boards.state import ATTACKER, Choice, Permanent, Trigger, choose, opponent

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
    return Triggered(condition, (Mode(effect, target, **aim),), only_if)


# What an effect acts on.


def source(trigger):
    return trigger.source


def target(trigger):
    return trigger.target


def subject(trigger):
    return trigger.event.subject


def that_creature(trigger):
    return trigger.event.other


def each_opponent(trigger):
    return opponent(trigger.side)


# Effects. An amount of None is "that much".


def gets(whom, power=0, toughness=0, gains=()):
    return lambda state, trigger: pump(state, whom(trigger), power, toughness, gains)


def counters(whom, plus=0, minus=0):
    return lambda state, trigger: put_counters(state, whom(trigger), plus, minus)


def damages(whom, amount=None):
    return lambda state, trigger: deal(state, [(trigger.source, whom(trigger), amount or trigger.event.amount)])


def you_gain(amount=None):
    return lambda state, trigger: gain_life(state, trigger.side, amount or trigger.event.amount)


def opponent_loses(amount=None):
    return lambda state, trigger: lose_life(state, opponent(trigger.side), amount or trigger.event.amount)


def creates(power, toughness, color, creature_type, attacking=False):
    def effect(state, trigger):
        types, colors = frozenset({"creature", creature_type}), frozenset({color})
        token = Permanent("", "token", trigger.side, types, colors, power, toughness, token=True)
        return enter(state, token._replace(tapped=attacking, attacking=attacking))

    return effect


def in_turn(*effects):
    def effect(state, trigger):
        for each in effects:
            assert not isinstance(state, Choice), "only the last may hold a decision"
            state = each(state, trigger)
        return state

    return effect


def for_each(who, effect):
    """The effect on `target`, for each creature that fits as the trigger resolves (611.2c)."""

    def on_all(state, trigger):
        me = Permanent(trigger.source, "", trigger.side, frozenset())
        for it in [it for it in creatures(state) if who(me, it)]:
            state = effect(state, trigger._replace(target=it.id))
        return state

    return on_all


def may(effect):
    return lambda state, trigger: choose(trigger.side, [state, effect(state, trigger)])


def at_end_of_combat(effect):
    later = triggered(None, effect)
    return lambda state, trigger: state._replace(
        delayed=(*state.delayed, Trigger(later, trigger.source, trigger.side, trigger.event))
    )
