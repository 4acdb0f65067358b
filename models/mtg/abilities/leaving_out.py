"""The lines that are not played, and what the question does not settle, as far as they could change this combat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, product

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.bearing import Bearing, values_of_effect, values_of_slot, values_of_trigger
from cardproof.models.mtg.abilities.holding import is_a_keyword_counter, size_of_counter, takes_the_place_of_counters
from cardproof.models.mtg.abilities.limits import COUNTERS_WITH_RULES
from cardproof.models.mtg.abilities.parts import Deed, Held, InForce, Slot
from cardproof.models.mtg.abilities.reader import IN_GRAVEYARDS, Reader
from cardproof.models.mtg.abilities.unplayed import Unplayed
from cardproof.models.mtg.abilities.windows import BEFORE_ATTACKS
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Body, EntersWith, Trigger
from cardproof.models.mtg.language.phrases import Event, Ref, Unsettled
from cardproof.plugin import Matters, Omission, Unread, Value, in_any_play
from cardproof.plugin.searching import variables_in


def left_out(
    arrangement: Arrangement, came_up: Callable[[Slot], Matters], was_reached: Callable[[Sequence[Deed]], Matters]
) -> tuple[list[Unread], list[Omission]]:
    """`came_up` gives the condition that a slot has triggered, or would have if its doubtful "if" held, and
    `was_reached` the condition that one of some deeds was to be carried out."""
    sight, bearing = arrangement.sight, Bearing(arrangement)
    unplayed = Unplayed(arrangement, bearing)
    sight.can_happen = {*sight.can_happen, *unplayed.caused}

    def line_of(held: Held, matters: Matters = in_any_play) -> Unread:
        origin = held.origin
        return Unread(arrangement.cards[origin.holder].card, origin.ability.line, matters)

    def doubts(held: Held, found: Iterable[Unsettled], matters: Matters = in_any_play) -> Iterator[Omission]:
        name = held.origin.holder
        for each in dict.fromkeys(found):
            key = "graveyard" if each.words == IN_GRAVEYARDS else "assume"
            advice = "which the combat can change" if each.changes_with else f"which {key!r} would settle"
            yield Omission(f"what {name} asks about ({each.words or IN_GRAVEYARDS}), {advice}", matters)

    unread = [*map(line_of, arrangement.unread), *map(line_of, unplayed.listed)]
    omissions = [*_of_counters(arrangement, bearing), *_of_timestamps(arrangement)]
    for effect in arrangement.effects:
        if not effect.deed and bearing.of_an_effect(effect.effect, effect.who):
            omissions += doubts(effect.held, _doubts_on(effect, arrangement))
    for slot in arrangement.slots:
        if not any(map(bearing.of_a_deed, slot.deeds)):
            continue
        reader = Reader(sight, slot.held, slot)
        omissions += doubts(slot.held, _unsettled_in(values_of_trigger(slot, reader)))
        found = _unsettled_in(values_of_slot(slot, reader))
        unknown = [each for each in slot.deeds if isinstance(each.instruction, do.Unknown)]
        slot.has_a_doubtful_if = bool(_unsettled_in([reader.holds(slot.body.provided)]))
        if unknown:
            is_conditional = not found and all(each.branch for each in unknown)
            unread.append(line_of(slot.held, was_reached(unknown) if is_conditional else came_up(slot)))
        else:
            omissions += doubts(slot.held, found, came_up(slot))
    return unread, omissions


def _unsettled_in(values: Iterable[Value]) -> list[Unsettled]:
    return [each.data for each in variables_in(values) if isinstance(each.data, Unsettled)]


def _doubts_on(each: InForce, arrangement: Arrangement) -> list[Unsettled]:
    """A size that is typed as it is now already allows for whatever stays the same all through combat."""
    reader, card = Reader(arrangement.sight, each.held), arrangement.cards[each.held.holder]
    found = _unsettled_in(values_of_effect(each, reader))
    if not (isinstance(effect := each.effect, do.Boost | do.SetSize) and effect.who is Ref.ITSELF):
        return found
    unchanged = None if isinstance(effect, do.SetSize) else 0
    changed = [place for place, by in enumerate((effect.power, effect.toughness)) if by != unchanged]
    if all(card.is_current[place] for place in changed):
        variables = variables_in([reader.holds(each.condition)])
        is_steady = all(isinstance(variable.data, Unsettled) for variable in variables) or not _unsettled_in(variables)
        return [doubt for doubt in found if doubt.changes_with or not is_steady]
    is_overridden = isinstance(effect, do.SetSize) and effect.defines and all(card.is_overridden[at] for at in changed)
    return [] if is_overridden else found


def _of_counters(arrangement: Arrangement, bearing: Bearing) -> Iterator[Omission]:
    for name, counters in arrangement.counters.items():
        for kind in COUNTERS_WITH_RULES[:2]:
            yield from [Omission(f"what {name}'s {kind} counter does")] * bool(counters.get(kind))
    for held in arrangement.helds:
        ability, card = held.ability, arrangement.cards[held.holder]
        if not isinstance(ability, EntersWith) or isinstance(ability.amount, int):
            continue
        if takes_the_place_of_counters(card, ability.kind) or card.name in arrangement.sight.table.assumed:
            continue
        slot = Slot(held, BEFORE_ATTACKS, Trigger(Event.ENTERS), Body(()))
        put = Deed(slot, do.PutCounters(Ref.ITSELF, ability.kind, 1), 0, 0, who=[card.name])
        is_felt = size_of_counter(ability.kind) != (0, 0) or is_a_keyword_counter(ability.kind)
        if is_felt or ability.kind in COUNTERS_WITH_RULES or bearing.of_a_deed(put):
            yield Omission(f"the {ability.kind} counters that {card.name} entered with, which 'counters' would give")


def _of_timestamps(arrangement: Arrangement) -> Iterator[Omission]:
    """No question says which of two static effects began first (613.7). One that a trigger makes is the later."""
    for name in arrangement.cards:
        sizes, losses, types = (arrangement.effects_on(name, kind) for kind in (do.SetSize, do.Lose, do.Become))
        grants = [each for kind in (do.Grant, do.GrantAbility) for each in arrangement.effects_on(name, kind)]
        pairs = [*combinations(sizes, 2), *product(losses, grants), *combinations(types, 2)]
        for one, other in pairs:
            if one.held is not other.held and _could_clash(one, other):
                first, second = one.held.origin.holder, other.held.origin.holder
                yield Omission(f"whether the effect of {first} or of {second} on {name} began first")
        umbras = [each for each in arrangement.cards.values() if each.host == name and kw.UMBRA_ARMOR in each.keywords]
        yield from [Omission(f"which of {name}'s Auras with umbra armor is destroyed")] * (len(umbras) > 1)


def _could_clash(one: InForce, other: InForce) -> bool:
    match one.effect, other.effect:
        case do.SetSize() as first, do.SetSize() as second:
            is_in_order = first.defines != second.defines or one.deed or other.deed
            return not is_in_order and (first.power, first.toughness) != (second.power, second.toughness)
        case do.Lose() as loss, do.Grant() | do.GrantAbility() as gain:
            is_lost = loss.keyword in (None, gain.keyword if isinstance(gain, do.Grant) else None)
            return is_lost and not loss.for_good and bool(one.deed) == bool(other.deed)
        case do.Become() as first, do.Become() as second:
            return any(
                a.gains and (b.loses_colors or b.loses_creature_types) for a, b in ((first, second), (second, first))
            )
    return False
