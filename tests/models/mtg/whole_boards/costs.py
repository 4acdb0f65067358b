"""Paying the whole cost of a spell or an ability (601.2h)."""

from tests.models.mtg.whole_boards.actions import leave, lose_life
from tests.models.mtg.whole_boards.layers import creatures
from tests.models.mtg.whole_boards.mana import paying
from tests.models.mtg.whole_boards.state import change


def ways_to_pay(state, side, cost, me=None):
    """The state after each way to pay. There is none if the player cannot."""
    if cost.life > state.life[side]:
        return []
    if cost.life:
        state = lose_life(state, side, cost.life)
    if cost.taps:
        if me.tapped or (me.is_a("creature") and me.summoning_sick and not me.has("haste")):
            return []
        state = change(state, me.id, tapped=True)
    ways = paying(state, side, cost.mana)
    if cost.sacrifice:
        return [leave(paid, [it.id]) for paid in ways for it in creatures(state, side) if cost.sacrifice(me, it)]
    return ways
