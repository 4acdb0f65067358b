"""Dealing damage (120.4): replacement and prevention first, then its results, then what it triggers."""

from collections import Counter
from itertools import permutations, product
from typing import NamedTuple

from tests.models.mtg.whole_boards.actions import happen, may_gain_life, put_counters
from tests.models.mtg.whole_boards.layers import find, in_force, last_known
from tests.models.mtg.whole_boards.parts import Replacement, Unpreventable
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
    shielded: int = 0  # How much of it a shield has prevented.
    passed_a_shield: bool = False

    @property
    def recipient(self):
        return self.creature.id if self.creature else self.side


PROTECTION = Replacement(None, lambda amount: 0, prevents=True)
SHIELD = Replacement(None, None, prevents=True)


def deal(state, shares, combat=False):
    """Deals each (source, recipient, amount) at once. The affected player orders the effects on each (616.1)."""
    hits = []
    for source, recipient, amount in shares:
        creature = find(state, recipient)
        if amount > 0 and (creature or recipient in PLAYERS):
            side = creature.side if creature else recipient
            hits.append(Hit(last_known(state, source), creature, side, amount, combat))
    ways = [_ways_to_take(state, [hit for hit in hits if hit.side == side]) for side in PLAYERS]
    return choose(
        ATTACKER,
        (choose(DEFENDER, (_results(state, first + second) for second in ways[DEFENDER])) for first in ways[ATTACKER]),
    )


def _ways_to_take(state, hits):
    ways = product(*(_replaced(state, hit) for hit in hits))
    return [way for way in ways if all(_is_shield_used_fairly(state, hit, way) for hit in way)]


def _is_shield_used_fairly(state, hit, hits):
    """The player picks which damage a shield prevents, but none gets past it until it is used up (615.7)."""
    left = _shield(state, hit) - sum(each.shielded for each in hits if each.recipient == hit.recipient)
    return left == 0 if hit.passed_a_shield else left >= 0


def _shield(state, hit):
    return hit.creature.shield if hit.creature else state.shields[hit.side]


def _replaced(state, hit):
    """What the hit may become, over every order of the effects that apply to it."""
    effects = [effect for me, effect in in_force(state, Replacement) if effect.applies(me, hit)]
    if hit.creature and hit.creature.is_protected_from(hit.source):
        effects.append(PROTECTION)
    if _shield(state, hit):
        effects.append(SHIELD)
    if any(rule.applies(me, hit) for me, rule in in_force(state, Unpreventable)):
        effects = [effect for effect in effects if not effect.prevents]
    results = []
    for order in permutations(effects):
        hits = [hit]
        for effect in order:
            hits = [after for each in hits for after in _applied(effect, each)]
        results += hits
    return dict.fromkeys(results)


def _applied(effect, hit):
    if not hit.amount:
        return [hit]
    if effect is SHIELD:
        return [
            hit._replace(amount=hit.amount - share, shielded=share, passed_a_shield=share < hit.amount)
            for share in range(hit.amount + 1)
        ]
    return [hit._replace(amount=effect.amount(hit.amount))]


def _wear_down_the_shield(state, hit):
    if hit.creature:
        return change(state, hit.recipient, shield=find(state, hit.recipient).shield - hit.shielded)
    return state._replace(shields=added(state.shields, hit.side, -hit.shielded))


def _results(state, hits):
    for hit in hits:
        if hit.shielded:
            state = _wear_down_the_shield(state, hit)
    hits = [hit for hit in hits if hit.amount]
    events, dealt_by, dealt_to = [], Counter(), Counter()
    for hit in hits:
        dealt_by[hit.source] += hit.amount
        if hit.creature:
            dealt_to[hit.creature.id] += hit.amount
        state = _to_creature(state, hit) if hit.creature else _to_player(state, hit)
        if hit.combat:
            kind = "hits a creature" if hit.creature else "hits a player"
            events.append(Event(kind, hit.source.id, hit.recipient, hit.amount))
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
