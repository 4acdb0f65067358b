"""A player's mana: what is left of each kind, and which of that pays for a spell or an ability.

A tax, or what an ability asks for as it resolves, is only counted in `spent`, and comes out of whatever is left over.
"""

from collections.abc import Mapping
from itertools import permutations
from typing import Any

from cardproof.models.mtg.abilities.mana import Price, kinds_in, letters_of, mana_cost
from cardproof.models.mtg.abilities.parts import Action
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.language.abilities import Spell
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.binding import actions_now
from cardproof.models.mtg.rules.whole_board.course import PRIORITY
from cardproof.models.mtg.rules.whole_board.facts import X
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.models.mtg.table import Table
from cardproof.plugin import Bool, Num, all_of, not_, total


def options_of(table: Table, side: str) -> Mapping[str, int]:
    """The kinds of its mana, as options of its decisions, each with how much it has at first."""
    return kinds_in(table.mana.get(side) or ())


def mana_left(now: Now, side: str) -> Num | None:
    """None for as much as the player likes."""
    if now.table.mana.get(side, ()) is None:
        return None
    left = left_by_kind(now, side)
    return total(left.values()) - state.spent(now.play, side) if left else 0


def left_by_kind(now: Now, side: str) -> dict[str, Num]:
    return {kind: size - state.paid(now.play, side, kind) for kind, size in options_of(now.table, side).items()}


def can_pay(play: CombatPlay, action: Action) -> Bool:
    """For the least X that is of any use."""
    now, x = Now(play), int(action.needs_an_x)
    left = mana_left(now, action.side)
    return left is None or (left >= action.price.size(x)) & action.price.is_met_by(left_by_kind(now, action.side), x)


def is_paid(play: CombatPlay, action: Action) -> Bool:
    return is_a_payment(play, action, facts.action(play, action.side, str(play.step)))


def is_a_payment(play: CombatPlay, action: Action, chosen: Mapping[str, Any]) -> Bool:
    now, price = Now(play), action.price
    if not (price.least or price.xs) or (left := mana_left(now, action.side)) is None:
        return True
    by_kind, x = left_by_kind(now, action.side), chosen[X] if price.xs else 0
    points = {kind: chosen[kind] for kind in by_kind}
    is_there = all_of(points[kind] <= by_kind[kind] for kind in points) & (price.size(x) <= left)
    return is_there & (total(points.values()) == price.size(x)) & price.is_met_by(points, x)


def is_thrifty(play: CombatPlay, action: Action, chosen: Mapping[str, Any]) -> Bool:
    """It spends no point where one would do that is of no more use later."""
    now, price = Now(play), action.price
    left = left_by_kind(now, action.side) if price.least or price.xs else {}
    wanted, x = _wanted_after(now, action) if len(left) > 1 else frozenset(), chosen[X] if left and price.xs else 0
    uses = {kind: letters_of(kind) & wanted for kind in left}
    points, kinds = {kind: chosen[kind] for kind in left}, list(left)

    def could_stand_in(poorer: str, richer: str) -> Bool:
        is_poorer = uses[poorer] < uses[richer] or (
            uses[poorer] == uses[richer] and kinds.index(poorer) < kinds.index(richer)
        )
        instead = points | {poorer: points[poorer] + 1, richer: points[richer] - 1}
        return is_poorer and (points[richer] > 0) & (points[poorer] < left[poorer]) & price.is_met_by(instead, x)

    return all_of(not_(could_stand_in(*pair)) for pair in permutations(kinds, 2))


def _wanted_after(now: Now, action: Action) -> frozenset[str]:
    """The letters that its player's other costs name, in this turn or the next."""
    wanted = set[str]()
    for held in now.all.helds:
        card = now.cards[held.holder]
        is_ruled_out = held.holder == action.held.holder or (card.is_only_possible and action.is_only_possible)
        if card.side == action.side and not (is_ruled_out and action.is_a_spell and isinstance(held.ability, Spell)):
            wanted |= Price.of(mana_cost(card, held.ability), getattr(held.ability, "x_color", "")).letters
    return frozenset(wanted)


@changes(state.paid, PRIORITY)
def _mana_is_paid(play: CombatPlay, paid: Num, side: str, kind: str) -> Num:
    is_deciding = PRIORITY[str(play.step)] == side and bool(actions_now(play))
    return paid + facts.action(play, side, str(play.step)).get(kind, 0) if is_deciding else paid
