"""The damage assignment order, as the rules of 2009-07-11 had it. A rule here stands in for today's of the same id."""

from itertools import combinations

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import in_combat, is_blocked, may_assign, order
from cardproof.models.mtg.keywords import DEATHTOUCH
from cardproof.models.mtg.rules.characteristics import (
    has,
)
from cardproof.models.mtg.rules.phrases import fights, is_assigned_lethal
from cardproof.plugin import SILENT, Bool, Rulebook, Ruling, all_of, always, count, if_, implies, when

rules = Rulebook("Comprehensive Rules of 2009-07-11")


@rules.restricts("509.2", order)
def attacker_orders_its_blockers(play: CombatPlay, creature: str) -> Ruling:
    """The attacking player puts each attacker's blockers in one order, which serves for both damage steps."""
    return when(creature in play.board.attackers, _is_an_order(play, creature))


@rules.restricts("509.3", order)
def blocker_orders_its_attackers(play: CombatPlay, creature: str) -> Ruling:
    """The defending player puts the attackers that each blocker blocks in one order, for both damage steps."""
    return when(creature in play.board.blockers, _is_an_order(play, creature))


@rules.decides("510.1c", may_assign)
def blocked_attacker_follows_its_order(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """A blocked attacker assigns its damage to the creatures still blocking it, and to each only once all before
    it in the order are assigned lethal damage."""
    if source not in play.board.attackers:
        return SILENT
    return when(is_blocked(play, source), recipient in play.board.blockers and _is_due(play, source, recipient, step))


@rules.decides("510.1d", may_assign)
def blocker_follows_its_order(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """A blocker assigns its damage to the attackers that it still blocks, and to each only once all before it in
    the order are assigned lethal damage."""
    if source not in play.board.blockers:
        return SILENT
    return always(_is_due(play, source, recipient, step))


@rules.decides("702.2c", may_assign, overrides=("510.1c", "510.1d"))
def deathtouch_ignores_the_order(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """A source with deathtouch may divide its damage among the creatures that it fights, whatever the order
    (numbered 702.2b at the time)."""
    if recipient not in play.board.creatures:
        return SILENT
    return when(has(play, source, DEATHTOUCH), in_combat(play, recipient, step))


def _is_an_order(play: CombatPlay, creature: str) -> Bool:
    """Those that it fights have the first places, one each. The others have no place, which is written 0."""
    places = order(play, creature)
    fought = {each: fights(play, creature, each) for each in places}
    in_range = (if_(fought[each], place < count(fought.values()), place == 0) for each, place in places.items())
    apart = (implies(fought[a] & fought[b], places[a] != places[b]) for a, b in combinations(places, 2))
    return all_of((*in_range, *apart))


def _is_due(play: CombatPlay, source: str, recipient: str, step: str) -> Bool:
    """The recipient is in combat, and every creature before it in the source's order is assigned lethal damage."""
    others = [other for other in play.board.opponents[source] if other != recipient]
    place = order(play, source) if others else {}
    return in_combat(play, recipient, step) & all_of(
        implies(place[other] < place[recipient], is_assigned_lethal(play, source, other, step)) for other in others
    )
