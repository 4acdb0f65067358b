"""Dealing the damage that was assigned: what is prevented, and what the rest does."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import (
    damage_dealt,
    deals_counters,
    deals_poison,
    incoming_damage,
    life_total,
    lifelink_gain,
    loyalty_left,
    marked_damage,
    new_counters,
    poison_total,
    prevention,
    prevention_first,
    raised_damage,
    toxic_poison,
)
from cardproof.models.mtg.input.scenario import read_deals
from cardproof.models.mtg.keywords import INFECT, LIFELINK, TOXIC, WITHER
from cardproof.models.mtg.rules.characteristics import has, total_of
from cardproof.models.mtg.rules.phrases import (
    assigned,
    dealt_as,
    is_protected_from,
    prevented_first,
)
from cardproof.models.mtg.rules.steps import dealt_to, life, loyalty, marked, poison, shield
from cardproof.models.mtg.words import DAMAGE_STEPS, PLAYER, RECIPIENT_OF
from cardproof.plugin import (
    SILENT,
    Bool,
    Num,
    Rulebook,
    Ruling,
    all_of,
    always,
    if_,
    implies,
    least,
    most,
    total,
    when,
)

rules = Rulebook("Comprehensive Rules")


@rules.decides("614.1a", raised_damage)
def effects_raise_damage_as_it_is_dealt(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """An effect that doubles or adds to a source's damage does so for each recipient, after it is assigned."""
    factor, _ = read_deals(play.board.creatures[source].deals)
    first = prevented_first(play, source, recipient, step)
    unraised = if_(first > 0, first, 0)  # a bare choice in the sum would leave the shield's shares without a bound
    share = most(0, assigned(play, source, recipient, step) - unraised)
    extra = if_(share > 0, givens.extra_damage(play, source), 0)
    return always(unraised + if_(givens.multiplied(play, source), factor * share, share) + extra)


@rules.decides("510.2", incoming_damage)
def assigned_damage_is_dealt(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """All the damage assigned in a step is dealt at once."""
    return always((raised_damage if source in play.board.raising else assigned)(play, source, recipient, step))


@rules.decides("702.16e", incoming_damage, overrides=("510.2", "615.1"))
def protection_prevents_damage(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """Protection from a quality prevents all damage from sources that have it."""
    if recipient not in play.board.creatures:
        return SILENT
    return when(is_protected_from(play, recipient, source), 0)


@rules.decides("615.1", incoming_damage, overrides="510.2")
def all_damage_can_be_prevented(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """An effect can prevent all damage that would be dealt to a permanent or a player."""
    if (givens.prevents_all, (recipient,)) not in play.board.givens:
        return SILENT
    return when(givens.prevents_all(play, recipient), 0)


@rules.restricts("615.7", prevention)
def a_shield_is_spent_point_by_point(play: CombatPlay, recipient: str, step: str) -> Ruling:
    """A shield prevents as much damage as it has left, and the side that it protects picks whose."""
    prevented = prevention(play, recipient, step)
    incoming = {source: incoming_damage(play, source, recipient, step) for source in prevented}
    return always(
        (total(prevented.values()) == least(shield(play, recipient), total(incoming.values())))
        & all_of(prevented[source] <= incoming[source] for source in prevented)
    )


@rules.restricts("616.1", prevention_first)
def the_affected_side_orders_the_effects(play: CombatPlay, recipient: str, step: str) -> Ruling:
    """A shield applies to a source's damage once, before or after it is raised, as the side that it protects picks."""
    prevented = prevention(play, recipient, step)

    def is_all_that_is_stopped(first: Num, source: str) -> Bool:
        # A revision may have a shield stop another amount than it spends, and then there is nothing to order.
        stopped = incoming_damage(play, source, recipient, step) - damage_dealt(play, source, recipient, step)
        return (first == prevented[source]) & (stopped == prevented[source])

    return always(
        all_of(
            (first <= assigned(play, source, recipient, step))
            & implies(first > 0, is_all_that_is_stopped(first, source))
            for source, first in prevention_first(play, recipient, step).items()
        )
    )


@rules.decides("615.6", damage_dealt, bookkeeping=True)
def prevented_damage_never_happens(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """Damage that a shield prevents is never dealt."""
    prevented = prevention(play, recipient, step)[source] if recipient in play.board.shielded else 0
    return always(incoming_damage(play, source, recipient, step) - prevented)


@rules.decides("120.3", deals_counters, bookkeeping=True)
def damage_is_not_counters(play: CombatPlay, source: str, step: str) -> Ruling:
    """Ordinary damage puts no counters on a creature."""
    return always(False)


@rules.decides("702.80a", deals_counters, overrides="120.3")
def wither(play: CombatPlay, source: str, step: str) -> Ruling:
    """A source with wither deals its damage to creatures as -1/-1 counters."""
    return when(has(play, source, WITHER), True)


@rules.decides("702.90c", deals_counters, overrides="120.3")
def infect_on_creatures(play: CombatPlay, source: str, step: str) -> Ruling:
    """A source with infect deals its damage to creatures as -1/-1 counters."""
    return when(has(play, source, INFECT), True)


@rules.decides("120.3d", new_counters)
def counters_are_put_on(play: CombatPlay, creature: str, step: str) -> Ruling:
    """Each point of damage that is dealt as counters puts one -1/-1 counter on the creature."""
    return always(dealt_as(deals_counters, True, play, creature, step))


@rules.decides("120.3e", marked_damage)
def damage_is_marked(play: CombatPlay, creature: str, step: str) -> Ruling:
    """Damage dealt to a creature, unless as counters, is marked on it and stays for the turn."""
    return always(marked(play, creature) + dealt_as(deals_counters, False, play, creature, step))


@rules.decides("120.3c", loyalty_left)
def damage_removes_loyalty(play: CombatPlay, planeswalker: str, step: str) -> Ruling:
    """Damage dealt to a planeswalker removes that much loyalty."""
    return always(loyalty(play, planeswalker) - dealt_to(play, planeswalker, step))


@rules.decides("120.3a", deals_poison, bookkeeping=True)
def damage_costs_life(play: CombatPlay, source: str, step: str) -> Ruling:
    """Ordinary damage to a player costs life, and gives no poison."""
    return always(False)


@rules.decides("702.90b", deals_poison, overrides="120.3a")
def infect_on_players(play: CombatPlay, source: str, step: str) -> Ruling:
    """A source with infect gives a player poison counters instead of costing life."""
    return when(has(play, source, INFECT), True)


@rules.decides("702.164c", toxic_poison)
def toxic(play: CombatPlay, source: str, step: str) -> Ruling:
    """Combat damage to a player, however much, also gives as much poison as its source's toxic values add up to."""
    value = total_of(play, source, TOXIC)
    return always(if_(source in play.board.contenders and damage_dealt(play, source, PLAYER, step) > 0, value, 0))


@rules.decides("702.15b", lifelink_gain)
def lifelink(play: CombatPlay, source: str, step: str) -> Ruling:
    """Damage dealt by a source with lifelink, and no other, gains its controller that much life."""
    dealt = (damage_dealt(play, source, recipient, step) for recipient in play.board.recipients[source])
    is_linked = has(play, source, LIFELINK)
    return always(0 if is_linked is False else if_(is_linked, total(dealt), 0))


@rules.decides("119.3", life_total)
def life_is_gained_and_lost_at_once(play: CombatPlay, side: str, step: str) -> Ruling:
    """A player's life changes by all that is gained and lost in the step together."""
    gained = total(lifelink_gain(play, creature, step) for creature in play.board.dealers[side])
    lost = dealt_as(deals_poison, False, play, RECIPIENT_OF[side], step)
    return always(life(play, side) + gained - lost)


@rules.decides("120.3b", poison_total)
def poison_adds_up(play: CombatPlay, step: str) -> Ruling:
    """A player gets a poison counter for each point of damage dealt as poison, and those that toxic gives."""
    from_toxic = total(toxic_poison(play, attacker, step) for attacker in play.board.contenders if step in DAMAGE_STEPS)
    return always(poison(play) + dealt_as(deals_poison, True, play, PLAYER, step) + from_toxic)
