"""What the player with priority may do (117): pass, cast a spell, or activate an ability."""

from dataclasses import replace

from tests.models.mtg.whole_boards.actions import happen
from tests.models.mtg.whole_boards.costs import ways_to_pay
from tests.models.mtg.whole_boards.layers import current, last_known
from tests.models.mtg.whole_boards.parts import Activated, Cost, Mode, parts_of
from tests.models.mtg.whole_boards.stack import push, ways_to_aim
from tests.models.mtg.whole_boards.state import (
    ATTACKER,
    PLAYERS,
    SIDES,
    WINDOWS,
    Cast,
    Event,
    Item,
    change,
    opponent,
    replaced,
)


def passing(state):
    return state._replace(priority=state.priority[1:])


def options_with_priority(state):
    side = state.priority[0]
    given = state.given.casts[side]
    if given is None:
        plays = _plays(state, side) if state.window in state.given.open_windows else []
        return [passing(state), *(after for _, after in plays)]
    if not given or not _is_due(state, side, given[0]):
        return [passing(state)]
    state = state._replace(given=state.given._replace(casts=replaced(state.given.casts, side, given[1:])))
    return [after for cast, after in _plays(state, side) if cast == given[0]._replace(in_response=False)]


def has_missed_a_given_cast(state):
    """Asked as a window closes."""
    to_come = state.given.casts
    return any(cast.when not in WINDOWS[state.step :] for casts in to_come if casts for cast in casts)


def _is_due(state, side, cast):
    if cast.when != state.window:
        return False
    return any(item.side != side for item in state.stack) if cast.in_response else not state.stack


def _plays(state, side):
    """Each cast or activation, as an entry of `casts` and the state that follows. The player keeps priority."""
    plays = [play for card in (*state.hands[side], *state.could_have[side]) for play in _casts(state, card)]
    for me in current(state):
        if me.side == side:
            for number, (_, ability) in enumerate(parts_of([me], Activated), 1):
                plays += _activations(state, me, ability, number)
    return [(cast, after._replace(priority=(side, opponent(side)))) for cast, after in plays]


def _casts(state, card):
    if not state.mana[card.side] or not (card.is_a("instant") or _is_sorcery_time(state, card.side)):
        return []  # No card here is free.
    if card in state.hands[card.side]:
        rest = tuple(each for each in state.hands[card.side] if each != card)
        state = state._replace(hands=replaced(state.hands, card.side, rest))
    else:
        state = state._replace(could_have=replaced(state.could_have, card.side, ()))
    state = state._replace(departed=(*state.departed, card), cast=state.cast | {card.name})
    modes = [mode for _, mode in parts_of([card], Mode)]
    additional = next((cost for _, cost in parts_of([card], Cost)), Cost())
    plays = _announced(state, card, None, modes, replace(additional, mana=card.cost))
    return [(cast, happen(after, [Event("casts", card.side)])) for cast, after in plays]


def _activations(state, me, ability, number):
    if number in me.used or (ability.as_a_sorcery and not _is_sorcery_time(state, me.side)):
        return []
    if ability.once_a_turn:
        state = change(state, me.id, used=(*me.used, number))
    plays = _announced(state, me, ability, ability.modes, ability.cost)
    return [(cast._replace(ability=number), after) for cast, after in plays]


def _announced(state, me, ability, modes, cost):
    """X, the mode and the targets are chosen first, and then the cost is paid (601.2)."""
    for x in range(len(state.mana[me.side]) + 1 if "{X}" in cost.mana else 1):
        due = replace(cost, mana=cost.mana.replace("{X}", f"{{{x}}}"))
        if not ways_to_pay(state, me.side, due, me):
            break
        for item in ways_to_aim(state, Item(ability, me.id, me.side, x=x), modes):
            names = tuple(_name(state, target) for target in item.targets if target is not None)
            cast = Cast(me.name, state.window, names, mode=modes.index(item.mode) + 1, x=x)
            for paid in ways_to_pay(push(state, item), me.side, due, me):
                yield cast, paid


def _name(state, target):
    return SIDES[target] if target in PLAYERS else last_known(state, target).name


def _is_sorcery_time(state, side):
    return side == ATTACKER and state.window == "main" and not state.stack
