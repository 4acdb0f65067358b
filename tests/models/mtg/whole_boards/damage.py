"""Dealing damage (120.4): replacement and prevention first, then its results, then what it triggers."""

from collections import Counter
from itertools import permutations, product
from typing import NamedTuple

from tests.models.mtg.whole_boards.actions import happen, may_gain_life, put_counters
from tests.models.mtg.whole_boards.layers import current, find, last_known
from tests.models.mtg.whole_boards.parts import Replacement, Unpreventable, parts_of
from tests.models.mtg.whole_boards.state import (
    ATTACKER,
    DEFENDER,
    PLAYERS,
    Event,
    Permanent,
    added,
    change,
    choose,
)


class Hit(NamedTuple):
    source: Permanent
    creature: Permanent | None  # None for damage to a player.
    side: int  # That player, or the creature's controller.
    amount: int
    combat: bool


def deal(state, shares, combat=False):
    """Deals each (source, recipient, amount) at once. The affected player orders the effects on each (616.1)."""
    hits = []
    for source, recipient, amount in shares:
        creature = find(state, recipient)
        if amount > 0 and (creature or recipient in PLAYERS):
            side = creature.side if creature else recipient
            hits.append(Hit(last_known(state, source), creature, side, amount, combat))
    ways = [list(product(*(_replaced(state, hit) for hit in hits if hit.side == side))) for side in PLAYERS]
    return choose(
        ATTACKER,
        (choose(DEFENDER, (_results(state, first + second) for second in ways[DEFENDER])) for first in ways[ATTACKER]),
    )


def _replaced(state, hit):
    """What the hit may become, over every order of the effects that apply to it."""
    effects = [effect for me, effect in parts_of(current(state), Replacement) if effect.applies(me, hit)]
    if any(rule.applies(me, hit) for me, rule in parts_of(current(state), Unpreventable)):
        effects = [effect for effect in effects if not effect.prevents]
    elif hit.creature and hit.creature.is_protected_from(hit.source):
        return [hit._replace(amount=0)]
    amounts = set()
    for order in permutations(effects):
        amount = hit.amount
        for effect in order:
            amount = effect.amount(amount) if amount else 0
        amounts.add(amount)
    return [hit._replace(amount=amount) for amount in sorted(amounts)]


def _results(state, hits):
    hits = [hit for hit in hits if hit.amount]
    events, dealt_by, dealt_to = [], Counter(), Counter()
    for hit in hits:
        dealt_by[hit.source] += hit.amount
        if hit.creature:
            dealt_to[hit.creature.id] += hit.amount
        state = _to_creature(state, hit) if hit.creature else _to_player(state, hit)
        if hit.combat:
            kind, recipient = ("hits a creature", hit.creature.id) if hit.creature else ("hits a player", hit.side)
            events.append(Event(kind, hit.source.id, recipient, hit.amount))
    if any(event.kind == "hits a player" for event in events):
        events.append(Event("gets through", ATTACKER))
    events += [Event("is dealt damage", which, amount=amount) for which, amount in dealt_to.items()]
    for source, amount in dealt_by.items():
        events.append(Event("deals damage", source.id, amount=amount))
        # Each source with lifelink is one gain of life, however many it hits (702.15e).
        if source.has("lifelink") and may_gain_life(state, source.side):
            state = state._replace(life=added(state.life, source.side, amount))
            events.append(Event("gains life", source.side, amount=amount))
    return happen(state, events)


def _to_creature(state, hit):
    it = next(each for each in state.permanents if each.id == hit.creature.id)
    dealt = Counter(dict(state.damage_dealt)) + Counter({it.name: hit.amount})
    state = state._replace(damage_dealt=tuple(sorted(dealt.items())))
    if hit.source.has("deathtouch"):
        state = change(state, it.id, deathtouched=True)
    if hit.source.has("wither") or hit.source.has("infect"):
        return put_counters(state, it.id, minus=hit.amount)
    return change(state, it.id, damage=it.damage + hit.amount)


def _to_player(state, hit):
    if hit.combat:
        state = state._replace(player_damage=state.player_damage + hit.amount)
    if hit.source.has("infect"):
        return state._replace(poison=added(state.poison, hit.side, hit.amount))
    return state._replace(life=added(state.life, hit.side, -hit.amount))
