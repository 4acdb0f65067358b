"""Assigning combat damage: how much, to whom, and what counts as lethal."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import (
    assignment,
    combat_damage,
    in_combat,
    is_blocked,
    is_handed_over,
    lethal_damage,
    may_assign,
)
from cardproof.models.mtg.keywords import DEATHTOUCH
from cardproof.models.mtg.rules.characteristics import current_power, current_toughness, has, own_power, own_toughness
from cardproof.models.mtg.rules.phrases import (
    announced,
    assigned_by_others,
    attacks,
    damage_to_assign,
    other_sources,
    reaches,
    unless_nothing,
)
from cardproof.models.mtg.rules.steps import loyalty, marked
from cardproof.plugin import (
    SILENT,
    Bool,
    Num,
    Rulebook,
    Ruling,
    all_of,
    always,
    any_of,
    if_,
    least,
    most,
    not_,
    total,
    when,
)

rules = Rulebook("Comprehensive Rules")


@rules.decides("122.1a-power", current_power, bookkeeping=True)
def counters_lower_power(play: CombatPlay, creature: str, step: str) -> Ruling:
    """Each -1/-1 counter on a creature lowers its power by 1."""
    return always(own_power(play, creature, step))


@rules.decides("122.1a-toughness", current_toughness, bookkeeping=True)
def counters_lower_toughness(play: CombatPlay, creature: str, step: str) -> Ruling:
    """Each -1/-1 counter on a creature lowers its toughness by 1."""
    return always(own_toughness(play, creature, step))


@rules.decides("510.1a", combat_damage)
def damage_equals_power(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature has as much combat damage to assign as its power, and none if that is 0 or less."""
    return always(most(0, current_power(play, creature, step)))


@rules.decides("613.11", combat_damage, overrides="510.1a")
def damage_by_toughness(play: CombatPlay, creature: str, step: str) -> Ruling:
    """An effect can have a creature assign damage by its toughness rather than its power."""
    return when(givens.by_toughness(play, creature), most(0, current_toughness(play, creature, step)))


@rules.restricts("510.1", assignment)
def all_damage_is_assigned(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature in combat that strikes in this step assigns all its combat damage, if anything can receive it.
    Otherwise it assigns none."""
    shares = assignment(play, creature, step)
    amount = damage_to_assign(play, creature, step)
    if not isinstance(amount, int) or amount:
        has_recipient = any_of(
            reaches(play, creature, each) & may_assign(play, creature, each, step) for each in shares
        )
        is_handed = creature in play.board.handed and is_handed_over(play, creature, step)
        amount = if_(has_recipient & not_(is_handed), amount, 0)
    return always(total(shares.values()) == amount)


@rules.restricts("510.1-fight", assignment)
def only_those_in_its_fight(play: CombatPlay, creature: str, step: str) -> Ruling:
    """Whatever else is allowed, a creature assigns no damage to a creature that it does not fight, or to a
    planeswalker that it does not attack."""
    shares = unless_nothing(assignment(play, creature, step).items())
    return always(all_of([_only_if(reaches(play, creature, each), share) for each, share in shares]))


@rules.restricts("510.1e", assignment)
def the_whole_assignment_is_checked(play: CombatPlay, creature: str, step: str) -> Ruling:
    """Damage goes only where it may be assigned, judged on the player's whole assignment for the step."""
    shares = unless_nothing(assignment(play, creature, step).items())
    return always(all_of([_only_if(may_assign(play, creature, each, step), share) for each, share in shares]))


@rules.decides("510.1b", may_assign)
def unblocked_attacker_hits_what_it_attacks(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """An unblocked attacker assigns its damage to the player or planeswalker that it attacks."""
    if source not in play.board.attackers:
        return SILENT
    is_attacked = attacks(play, source, recipient)
    return when(not_(is_blocked(play, source)), is_attacked & in_combat(play, recipient, step))


@rules.decides("510.1c", may_assign)
def blocked_attacker_divides_its_damage(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """A blocked attacker assigns its damage to the creatures still blocking it, divided as its controller likes."""
    if source not in play.board.attackers:
        return SILENT
    return when(is_blocked(play, source), (recipient in play.board.blockers) & in_combat(play, recipient, step))


@rules.decides("510.1d", may_assign)
def blocker_divides_its_damage(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """A blocker assigns its damage to the attackers that it still blocks, divided as its controller likes."""
    return when(source in play.board.blockers, in_combat(play, recipient, step))


@rules.decides("120.6", lethal_damage)
def lethal_damage_reaches_toughness(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """Lethal damage is a creature's toughness, less damage marked on it or assigned to it by others in this step.
    Protection, prevention and indestructible do not change it."""
    if recipient not in play.board.creatures:
        return SILENT
    return always(_short_of_toughness(play, source, recipient, step))


@rules.decides("702.2c", lethal_damage, overrides="120.6")
def deathtouch_makes_any_damage_lethal(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """Any damage that a source with deathtouch assigns to a creature counts as lethal."""
    if recipient not in play.board.creatures:
        return SILENT
    already_touched = any_of(
        has(play, other, DEATHTOUCH) & (announced(play, other, recipient, step) > 0)
        for other in other_sources(play, source, recipient)
    )
    owed = if_(already_touched, 0, least(1, _short_of_toughness(play, source, recipient, step)))
    return when(has(play, source, DEATHTOUCH) | already_touched, owed)


@rules.decides("120.4a", lethal_damage)
def lethal_damage_reaches_loyalty(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """For a planeswalker the measure is its loyalty, less damage assigned to it by others in this step."""
    if recipient not in play.board.planeswalkers:
        return SILENT
    return always(most(0, loyalty(play, recipient) - assigned_by_others(play, source, recipient, step)))


def _only_if(is_allowed: Bool, share: Num) -> Bool:
    return is_allowed is True or is_allowed | (share == 0)


def _short_of_toughness(play: CombatPlay, source: str, creature: str, step: str) -> Num:
    so_far = marked(play, creature) + assigned_by_others(play, source, creature, step)
    return most(0, current_toughness(play, creature, step) - so_far)
