"""Corners of the rules that are not played, on the boards that could run into them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product
from typing import Any

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.bearing import Bearing
from cardproof.models.mtg.abilities.holding import is_a_keyword_counter, size_of_counter, takes_the_place_of_counters
from cardproof.models.mtg.abilities.parts import Deed, InForce, Slot
from cardproof.models.mtg.abilities.supports import is_steady
from cardproof.models.mtg.abilities.unplayed_casts import HasReached
from cardproof.models.mtg.abilities.windows import BEFORE_ATTACKS
from cardproof.models.mtg.input.qualities import (
    COLORLESS,
    EACH_COLOR,
    EVERYTHING,
    MONOCOLORED,
    MULTICOLORED,
    is_color,
    protected_quality,
    singular,
)
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Body, EntersWith, Trigger
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.table import Card
from cardproof.plugin import Bool, Matters, Omission, Play, all_of
from cardproof.plugin.writing import tr

_OF_COLOR = (COLORLESS, MONOCOLORED, MULTICOLORED, EACH_COLOR)


def corners_of(arrangement: Arrangement, bearing: Bearing, has_reached: HasReached) -> Iterator[Omission]:
    yield from _of_counters(arrangement, bearing)
    yield from _of_timestamps(arrangement, has_reached)
    yield from _of_protection(arrangement)
    yield from _of_payments(arrangement, bearing)
    yield from _of_typed_sizes(arrangement)


def _of_payments(arrangement: Arrangement, bearing: Bearing) -> Iterator[Omission]:
    deeds = (each.instruction for slot in arrangement.slots for each in slot.deeds)
    costs = (*deeds, *(each.effect for each in arrangement.effects))
    lands = [
        each for each in arrangement.sight.table.permanents.values() if "land" in each.qualities and not each.tapped
    ]
    is_seen = any("creature" in each.qualities or bearing.sees_tapping_of(each.name) for each in lands)
    is_paid_for = any(each.price.least or each.price.xs for each in arrangement.actions)
    if is_seen and (is_paid_for or any(isinstance(each, do.PayMana | do.Tax) for each in costs)):
        yield Omission(tr("that lands are tapped to pay"))


def _of_typed_sizes(arrangement: Arrangement) -> Iterator[Omission]:
    """A size that is typed as it is now does not tell the printed one, nor what is added to a base size."""
    for name in (name for name, card in arrangement.cards.items() if any(card.is_current)):
        for effect, each in arrangement.stated_on(name, do.SetSize):
            may_end = any(each.held.holder in plan.unsettling for plan in arrangement.plans.values())
            if not (each.deed or effect.defines) and (may_end or not is_steady(each)):
                yield Omission(
                    tr(
                        "{name}'s size without the effect of {holder}; put it on 'battlefield'",
                        name=name,
                        holder=each.held.origin.holder,
                    )
                )


def _of_protection(arrangement: Arrangement) -> Iterator[Omission]:
    cards = arrangement.cards
    keywords = {name: (*each.keywords, *arrangement.granted(name)) for name, each in cards.items()}
    barred = {name: [*filter(None, map(protected_quality, own))] for name, own in keywords.items()}
    for name, card in cards.items():
        for host in arrangement.sight.hosts.get(name, ()):
            # Nothing that it is protected from all along can be aimed at it.
            gained = filter(None, map(protected_quality, arrangement.granted(host)))
            if any(
                _may_be(card, each)
                for each in (gained if host != card.host and _aims_itself(name, arrangement) else barred[host])
            ):
                yield Omission(tr("that protection may make {name} fall off {host}", name=name, host=host))
    is_color_seen = any(is_color(each) or each in _OF_COLOR for own in barred.values() for each in own) or any(
        {kw.FEAR, kw.INTIMIDATE}.intersection(own) for own in keywords.values()
    )
    for name in (name for name, card in cards.items() if is_color_seen and card.lacks_colors):
        yield Omission(tr("the colours of {name}, which 'colors' would give", name=name))


def _aims_itself(attachment: str, arrangement: Arrangement) -> bool:
    return all(
        each.slot.held.holder == attachment and each.slot.targets
        for each in arrangement.deeds_on(attachment, do.Attach)
    )


def _may_be(card: Card, quality: str) -> bool:
    return quality in (EVERYTHING, *_OF_COLOR) or singular(quality) in card.qualities


def _of_counters(arrangement: Arrangement, bearing: Bearing) -> Iterator[Omission]:
    for name, counters in arrangement.counters.items():
        for kind in do.COUNTERS_WITH_RULES[:2]:
            yield from [Omission(tr("what {name}'s {kind} counter does", name=name, kind=kind))] * bool(
                counters.get(kind)
            )
    for held in arrangement.helds:
        ability, card = held.ability, arrangement.cards[held.holder]
        if not isinstance(ability, EntersWith) or isinstance(ability.amount, int):
            continue
        if takes_the_place_of_counters(card, ability.kind) or card.name in arrangement.sight.table.assumed:
            continue
        slot = Slot(held, BEFORE_ATTACKS, Trigger(Event.ENTERS), Body(()))
        put = Deed(slot, do.PutCounters(Ref.ITSELF, ability.kind, 1), 0, 0, who=[card.name])
        is_felt = size_of_counter(ability.kind) != (0, 0) or is_a_keyword_counter(ability.kind)
        if is_felt or ability.kind in do.COUNTERS_WITH_RULES or bearing.of_a_deed(put):
            yield Omission(
                tr(
                    "the {kind} counters that {card} entered with, which 'counters' would give",
                    kind=ability.kind,
                    card=card.name,
                )
            )


def _of_timestamps(arrangement: Arrangement, has_reached: HasReached) -> Iterator[Omission]:
    """No question says which of two static effects began first (613.7). One that is made on resolution is later,
    unless the other's source may enter or move. The order of two that are made is not kept."""
    for name in arrangement.cards:
        sizes, losses, types = (arrangement.effects_on(name, kind) for kind in (do.SetSize, do.Lose, do.Become))
        grants = [each for kind in (do.Grant, do.GrantAbility) for each in arrangement.effects_on(name, kind)]
        pairs = [*combinations(sizes, 2), *product(losses, grants), *combinations(types, 2)]
        for one, other in pairs:
            if (
                one.held is not other.held
                and _could_meet(one, other, arrangement)
                and _could_clash(one, other, arrangement)
            ):
                first, second = one.held.origin.holder, other.held.origin.holder
                made = [has_reached([each.deed]) for each in (one, other) if each.deed]
                what = tr("whether the effect of {first} or of {second} began first", first=first, second=second)
                yield Omission(what, partial(_all_hold, made)) if made else Omission(what)
        worn = (arrangement.cards[each] for each, hosts in arrangement.sight.hosts.items() if name in hosts)
        umbras = [each for each in worn if kw.UMBRA_ARMOR in each.keywords]
        if umbras and arrangement.can_regenerate(name):
            yield Omission(tr("whether regeneration or umbra armor saves {name}", name=name))
        yield from [Omission(tr("which of {name}'s Auras with umbra armor is destroyed", name=name))] * (
            len(umbras) > 1
        )


def _all_hold(conditions: Sequence[Matters], play: Play[Any]) -> Bool:
    return all_of(each(play) for each in conditions)


def _could_meet(one: InForce, other: InForce, arrangement: Arrangement) -> bool:
    first, second = (arrangement.cards[each.held.origin.holder] for each in (one, other))
    return first is second or not (first.is_only_possible and second.is_only_possible and first.side == second.side)


def _could_clash(one: InForce, other: InForce, arrangement: Arrangement) -> bool:
    arrives = any(
        arrangement.deeds_on(each.held.origin.holder, kind)
        for each in (one, other)
        if not each.deed
        for kind in (do.Enter, do.Attach)
    )
    match one.effect, other.effect:
        case do.SetSize() as first, do.SetSize() as second:
            # Two lines of one card, such as its levels, do not hold at once.
            is_in_order = (
                first.defines != second.defines
                or ((one.deed or other.deed) and not arrives)
                or one.held.holder == other.held.holder
            )
            return not is_in_order and (first.power, first.toughness) != (second.power, second.toughness)
        case do.Lose() as loss, do.Grant() | do.GrantAbility() as gain:
            is_lost = loss.keyword in (None, gain.keyword if isinstance(gain, do.Grant) else None)
            return is_lost and not loss.for_good and (arrives or bool(one.deed) == bool(other.deed))
        case do.Become() as first, do.Become() as second:
            return any(
                a.gains and (b.loses_colors or b.loses_creature_types) for a, b in ((first, second), (second, first))
            )
    return False
