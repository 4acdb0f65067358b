"""What each permanent is now (613). No ability here removes another, so timestamps do not matter."""

from functools import lru_cache

from tests.models.mtg.whole_boards.parts import Static, parts_of
from tests.models.mtg.whole_boards.state import State


def current(state):
    return _through_the_layers(state.permanents, state.life)


def in_force(state, kind):
    """Each rule of this kind that a permanent or a spell has made, with its maker."""
    return parts_of((*current(state), *state.lasting), kind)


def creatures(state, side=None):
    return [each for each in current(state) if "creature" in each.types and side in (None, each.side)]


def find(state, which):
    return next((each for each in current(state) if each.id == which), None)


def last_known(state, which):
    return next(each for each in (*current(state), *reversed(state.departed)) if each.id == which)


@lru_cache(maxsize=4096)
def _through_the_layers(permanents, life):
    for layer in (_with_abilities, _with_size):
        state = State(permanents, life)
        statics = parts_of(permanents, Static)
        permanents = tuple(layer(state, statics, each) if "creature" in each.types else each for each in permanents)
    return permanents


def _with_abilities(state, statics, creature):
    granted = [ability for me, static in statics for ability in static.grants if static.affects(state, me, creature)]
    return creature._replace(abilities=(*creature.abilities, *granted, *creature.gains))


def _with_size(state, statics, creature):
    applying = [(me, static) for me, static in statics if static.affects(state, me, creature)]
    sizes = [(creature.power, creature.toughness)]
    sizes += [static.defines(state, me) for me, static in applying if static.defines]
    sizes += [static.base for _, static in applying if static.base]
    sizes += [creature.base] if creature.base else []
    counters = creature.plus_counters - creature.minus_counters
    bonuses = [static.bonus(state, me) for me, static in applying if static.bonus]
    power, toughness = map(sum, zip(sizes[-1], (counters, counters), creature.gets, *bonuses, strict=True))
    return creature._replace(power=power, toughness=toughness)
