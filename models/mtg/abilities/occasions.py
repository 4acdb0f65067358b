"""The events that a window and its deeds can bring about, each with the things that it can be told of."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.foresight import Foresight
from cardproof.models.mtg.abilities.parts import Deed, Occasion, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.windows import (
    AFTER_ATTACKS,
    AFTER_BLOCKS,
    AFTER_FIRST_STRIKE,
    AT_END,
    BEFORE_ATTACKS,
    MAIN,
    Window,
)
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.words import ATTACKER, DEFENDER

MayHave = Callable[[str, str], bool]
"""Whether a permanent may ever have a keyword."""

RECURRING = (Event.DEALS_DAMAGE, Event.IS_DEALT_DAMAGE, Event.GAINS_LIFE, Event.LOSES_LIFE)
"""One spell may bring these about while the trigger of another is on the stack, so each has a slot of its own."""
_DEATH = (Event.DIES, Event.LEAVES)


def of_the_turn(window: Window, sight: Foresight, may_have: MayHave) -> Iterator[Occasion]:
    """Those of the turn-based action that opens the window."""
    roles = sight.roles
    attackers = [each for each in roles.targets if sight.is_present(each) is not False]
    pairs = [pair for pair in product(roles.blocks, attackers) if sight.could_block(*pair)]
    if window is MAIN:
        return
    if window in (BEFORE_ATTACKS, AT_END):
        yield Occasion(Event.BEGINS_COMBAT if window is BEFORE_ATTACKS else Event.ENDS_COMBAT, ATTACKER)
    elif window is AFTER_ATTACKS:
        for attacker in (each for each in attackers if sight.born.get(each, MAIN) <= BEFORE_ATTACKS):
            yield from (Occasion(Event.ATTACKS, attacker, target) for target in roles.targets[attacker])
            yield Occasion(Event.BECOMES_TAPPED, attacker)
    elif window is AFTER_BLOCKS:
        for blocker, attacker in pairs:
            yield from (Occasion(Event.BLOCKS, blocker, attacker), Occasion(Event.BECOMES_BLOCKED, attacker, blocker))
        yield from (Occasion(Event.BECOMES_BLOCKED, each) for each in attackers if each in roles.blocked)
        yield from (Occasion(Event.GOES_UNBLOCKED, each) for each in attackers)
    else:
        hits = [*pairs, *(pair[::-1] for pair in pairs)]
        hits += ((each, target) for each in attackers for target in dict.fromkeys((*roles.targets[each], DEFENDER)))
        for source, thing in hits:
            strikes_first = may_have(source, kw.FIRST_STRIKE) or may_have(source, kw.DOUBLE_STRIKE)
            if strikes_first or window is not AFTER_FIRST_STRIKE:
                yield from _of_damage(source, thing, sight, may_have, is_combat=True)


def of_a_slot(slot: Slot, sight: Foresight, may_have: MayHave) -> Iterator[Occasion]:
    holder = slot.held.holder
    if slot.action and slot.action.is_a_spell and not slot.is_a_cost:
        yield Occasion(Event.CASTS, slot.action.side, holder, by=slot)
    for thing in dict.fromkeys(thing for place in slot.targets for thing in slot.options[place]):
        yield Occasion(Event.BECOMES_TARGET, thing, holder, by=slot)
    for deed in slot.deeds:
        for each in _of_a_deed(deed, sight, may_have):
            yield each._replace(by=slot) if slot.action and each.event in RECURRING else each


def _of_a_deed(deed: Deed, sight: Foresight, may_have: MayHave) -> Iterator[Occasion]:
    def each_of(things: Iterable[str], *events: Event) -> Iterator[Occasion]:
        return (Occasion(event, thing) for thing in things for event in events)

    match instruction := deed.instruction:
        case do.Damage() | do.Fight():
            for source, thing in hits_of(deed):
                yield from _of_damage(source, thing, sight, may_have, is_combat=False)
        case do.GainLife():
            yield from each_of(deed.who, Event.GAINS_LIFE)
        case do.LoseLife():
            yield from each_of(deed.who, Event.LOSES_LIFE)
        case do.Remove(_, do.Way.DESTROY):
            yield from each_of(deed.who, *_DEATH)
        case do.Remove(_, do.Way.SACRIFICE):
            yield from each_of(deed.who, *_DEATH, Event.IS_SACRIFICED)
        case do.Remove():
            yield from each_of(deed.who, Event.LEAVES)
        case do.Return() | do.Create():
            yield from each_of(deed.who, Event.ENTERS, *(_DEATH if _may_enter_dead(instruction) else ()))
        case do.Enter():
            yield from each_of(deed.who, Event.ENTERS)
        case do.Alter(_, do.Change.TAP):
            yield from each_of(deed.who, Event.BECOMES_TAPPED)
    if can_weaken(instruction):
        yield from each_of(deed.who, *_DEATH)


def hits_of(deed: Deed) -> list[tuple[str, str]]:
    """Each source, with a thing that the deed may have it deal damage to."""
    pairs = list(product(deed.who, deed.whom)) if isinstance(deed.instruction, do.Damage | do.Fight) else []
    return [*pairs, *(pair[::-1] for pair in pairs)] if isinstance(deed.instruction, do.Fight) else pairs


def can_weaken(effect: do.Instruction | do.Continuous) -> bool:
    """It can leave a creature with too little toughness, or without indestructible."""
    match effect:
        case do.Lasting():
            return can_weaken(effect.effect)
        case do.Boost():
            return not isinstance(effect.toughness, int) or effect.toughness < 0
        case do.PutCounters():
            return "/-" in effect.kind
    return isinstance(effect, do.SetSize | do.Lose | do.Become | do.RemoveCounters)


def deaths_of(permanents: Iterable[str]) -> Iterator[Occasion]:
    return (Occasion(event, each) for each in permanents for event in _DEATH)


def _may_enter_dead(instruction: do.Instruction) -> bool:
    size = instruction.token.size if isinstance(instruction, do.Create) else (0, 0)
    return size is not None and size[1] < 1


def _of_damage(source: str, thing: str, sight: Foresight, may_have: MayHave, is_combat: bool) -> Iterator[Occasion]:
    yield Occasion(Event.DEALS_DAMAGE, source, thing, is_combat)
    yield Occasion(Event.IS_DEALT_DAMAGE, thing, source, is_combat)
    yield from [Occasion(Event.LOSES_LIFE, thing)] if thing in SIDES else deaths_of([thing])
    if may_have(source, kw.LIFELINK):
        yield Occasion(Event.GAINS_LIFE, sight.cards[source].side, source)
