"""The steps of a turn. Each takes a state in which the stack is empty, and gives a state or a choice."""

from itertools import combinations, product

from tests.models.mtg.whole_boards.actions import happen
from tests.models.mtg.whole_boards.damage import deal
from tests.models.mtg.whole_boards.layers import creatures, in_force
from tests.models.mtg.whole_boards.mana import paying
from tests.models.mtg.whole_boards.parts import (
    AttackRequirement,
    AttackRestriction,
    AttackTax,
    BlockRequirement,
    BlockRestriction,
)
from tests.models.mtg.whole_boards.state import ATTACKER, DEFENDER, Event, change, choose

BLOCKS_TWO = "This creature can block an additional creature each combat."
BY_TOUGHNESS = "assigns combat damage equal to its toughness"


def main_phase(state):
    return state


def begin_combat(state):
    return happen(state, [Event("combat begins")])


def declare_attackers(state):
    able = [it for it in creatures(state, ATTACKER) if not it.tapped and (not it.summoning_sick or it.has("haste"))]
    tax = "".join(rule.each for me, rule in in_force(state, AttackTax) if me.side == DEFENDER)
    allowed = _allowed(state, _subsets(able, len(able)), AttackRestriction)
    # No requirement makes a player pay (508.1d).
    legal = allowed if tax else _most_obedient(state, allowed, AttackRequirement)
    return choose(
        ATTACKER,
        (
            _attack(paid, attackers)
            for attackers in legal
            if _is_the_given_attack(state, attackers)
            for paid in paying(state, ATTACKER, tax * len(attackers))
        ),
    )


def declare_blockers(state):
    if not state.attacked:
        return _skipped(state)
    attackers = [it for it in creatures(state) if it.attacking]
    each_may = [
        _subsets([(blocker, attacker) for attacker in attackers], 2 if blocker.has(BLOCKS_TWO) else 1)
        for blocker in creatures(state, DEFENDER)
        if not blocker.tapped
    ]
    declarations = [sum(blocks, ()) for blocks in product(*each_may)]
    allowed = _allowed(state, declarations, BlockRestriction)
    legal = _most_obedient(state, allowed, BlockRequirement, _provocations_obeyed)
    return choose(DEFENDER, (_block(state, attackers, each) for each in legal if _is_the_given_block(state, each)))


def first_strike_damage(state):
    strikers = [it for it in _in_combat(state) if it.has("first strike") or it.has("double strike")]
    for it in strikers:
        state = change(state, it.id, struck_first=True)
    return _combat_damage(state, strikers) if strikers else _skipped(state)


def regular_damage(state):
    return _combat_damage(state, [it for it in _in_combat(state) if not it.struck_first or it.has("double strike")])


def end_combat(state):
    return happen(state._replace(waiting=state.delayed, delayed=()), [Event("combat ends")])


STEPS = (
    (main_phase, "main"),
    (begin_combat, "before attacks"),
    (declare_attackers, "attacks"),
    (declare_blockers, "blocks"),
    (first_strike_damage, "first strike"),
    (regular_damage, "damage"),
    (end_combat, None),
)


def _skipped(state):
    return state._replace(window=None)


def _subsets(items, most):
    return [subset for size in range(most + 1) for subset in combinations(items, size)]


def _allowed(state, declarations, restriction):
    rules = in_force(state, restriction)
    return [each for each in declarations if all(rule.allows(state, me, each) for me, rule in rules)]


def _most_obedient(state, allowed, requirement, also_obeyed=lambda declared: 0):
    """Those that obey the most requirements (508.1d, 509.1c)."""
    rules = in_force(state, requirement)
    scores = [also_obeyed(each) + sum(rule.obeyed(state, me, each) for me, rule in rules) for each in allowed]
    most = max(scores)
    return [each for each, score in zip(allowed, scores, strict=True) if score == most]


def _is_the_given_attack(state, attackers):
    return all(attacks == any(it.name == name for it in attackers) for name, attacks in state.given.attacks)


def _is_the_given_block(state, blocks):
    return all(
        blocked == {attacker.name for blocker, attacker in blocks if blocker.name == name}
        for name, blocked in state.given.blocks
    )


def _provocations_obeyed(blocks):
    return sum(blocker.provoked_by.count(attacker.id) for blocker, attacker in blocks)


def _attack(state, attackers):
    for it in attackers:
        state = change(state, it.id, attacking=True, fought=True, tapped=not it.has("vigilance"))
    events = [Event("attacks", it.id) for it in attackers]
    if attackers:
        events.append(Event("declares an attack", ATTACKER))
    if len(attackers) == 1:
        events.append(Event("attacks alone", attackers[0].id))
    return happen(state._replace(attacked=bool(attackers)), events)


def _block(state, attackers, blocks):
    events = []
    for blocker in dict.fromkeys(blocker for blocker, _ in blocks):
        blocking = tuple(attacker.id for other, attacker in blocks if other == blocker)
        state = change(state, blocker.id, is_blocker=True, fought=True, blocking=blocking)
        events.append(Event("blocks", blocker.id))
    for attacker in attackers:
        blocked = any(other == attacker for _, other in blocks)
        state = change(state, attacker.id, blocked=blocked)
        events.append(Event("becomes blocked" if blocked else "is not blocked", attacker.id))
    for blocker, attacker in blocks:
        events += [Event("blocks one", blocker.id, attacker.id), Event("is blocked by one", attacker.id, blocker.id)]
    return happen(state, events)


def _in_combat(state):
    return [it for it in creatures(state) if it.attacking or it.is_blocker]


def _combat_damage(state, strikers):
    attacks, blocks = (
        [sum(shares, ()) for shares in product(*(_assignments(state, it) for it in strikers if it.side == side))]
        for side in (ATTACKER, DEFENDER)
    )
    return choose(
        ATTACKER,
        (
            choose(DEFENDER, (deal(state, attack + block, combat=True) for block in blocks))
            for attack in attacks
            if _tramples_fairly(state, attack)
        ),
    )


def _assignments(state, it):
    """Every way to divide its damage, as (source, recipient, amount)."""
    recipients = list(it.blocking)
    if it.attacking:
        recipients = [other.id for other in creatures(state) if it.id in other.blocking]
        if not it.blocked or it.has("trample"):
            recipients.append(DEFENDER)
    amount = it.toughness if it.has(BY_TOUGHNESS) else it.power
    if amount <= 0 or not recipients:
        return [()]
    return [
        tuple((it.id, recipient, share) for recipient, share in zip(recipients, split, strict=True) if share)
        for split in _splits(amount, len(recipients))
    ]


def _splits(amount, ways):
    if ways == 1:
        return [(amount,)]
    return [(first, *rest) for first in range(amount + 1) for rest in _splits(amount - first, ways - 1)]


def _tramples_fairly(state, shares):
    """Damage goes past blockers only if each is assigned lethal damage, by all attackers together (702.19b)."""
    deadly = {it.id for it in creatures(state) if it.has("deathtouch")}
    through = {source for source, recipient, _ in shares if recipient == DEFENDER}

    def has_lethal(blocker):
        assigned = {source: amount for source, recipient, amount in shares if recipient == blocker.id}
        return blocker.damage + sum(assigned.values()) >= blocker.toughness or deadly & assigned.keys()

    return all(has_lethal(blocker) for blocker in creatures(state) if through.intersection(blocker.blocking))
