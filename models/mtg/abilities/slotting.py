"""A slot for each trigger that could fire in a window, with all that it could then set off."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.foresight import CAN_UNTAP
from cardproof.models.mtg.abilities.holding import Holdings
from cardproof.models.mtg.abilities.limits import is_carried_out
from cardproof.models.mtg.abilities.mana import can_pay
from cardproof.models.mtg.abilities.occasions import RECURRING
from cardproof.models.mtg.abilities.outlining import outline, parties
from cardproof.models.mtg.abilities.parts import Deed, Held, InForce, Occasion, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.tokens import Tokens
from cardproof.models.mtg.abilities.windows import AFTER_DAMAGE, AT_END, Window
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Body, Trigger, Triggered
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.language.walking import found_in
from cardproof.plugin.searching import check_deadline


class _Firing(NamedTuple):
    """What tells one slot of a trigger from another."""

    subject: str | None
    other: str | None
    is_of_combat_damage: bool
    by: Slot | None = None


class Slotting:
    def __init__(self, arrangement: Arrangement, holdings: Holdings, tokens: Tokens) -> None:
        self._all, self._sight, self._holdings, self._tokens = arrangement, arrangement.sight, holdings, tokens
        self._delayed: list[Deed] = []

    def new_slots(self, window: Window, possible: Iterable[Occasion]) -> list[Slot]:
        """Those that these occasions call for, and that the window does not have yet."""
        by_event: dict[Event, list[Occasion]] = defaultdict(list)
        for each in possible:
            by_event[each.event].append(each)
        known = {
            (each.held, id(each.trigger), self._firing_of(each.held, each.trigger, each.occasions[0])): each
            for each in self._all.plans[window].slots
            if each.occasions
        }
        found = []
        for held, ability in [(each, each.ability) for each in self._all.helds if isinstance(each.ability, Triggered)]:
            for trigger in ability.triggers:
                for firing, causes in self._firings(held, trigger, by_event[trigger.event]).items():
                    if slot := known.get((held, id(trigger), firing)):
                        slot.occasions = causes
                    else:
                        found.append(Slot(held, window, trigger, ability.body(), *firing[:2], occasions=causes))
        while window is AT_END and self._delayed:
            cause = self._delayed.pop(0)
            assert isinstance(cause.instruction, do.AtEndOfCombat)
            body = Body(cause.instruction.does, cause.slot.body.targets)
            at_the_end = Trigger(Event.ENDS_COMBAT, Ref.ATTACKING_PLAYER)
            found.append(Slot(cause.slot.held, window, at_the_end, body, delayed_by=cause))
        return found

    def fill(self, slot: Slot, key: Hashable) -> None:
        """Gives it its options and deeds."""
        outline_with_options(slot, self._all)
        if slot.trigger.event is Event.ENTERS:
            slot.batch = self._all.tokens.get(slot.subject or "")
        for deed in slot.deeds:
            if isinstance(deed.instruction, do.Create):
                self._tokens.allot(deed, (key, deed.place))
            else:
                reach(deed, self._all)
            if not is_carried_out(deed, self._sight):
                deed.instruction, deed.who, deed.whom = do.Unknown(slot.held.ability.line), (), ()
            self._follow(deed)

    def _firings(self, held: Held, trigger: Trigger, possible: Sequence[Occasion]) -> dict[_Firing, list[Occasion]]:
        firings: dict[_Firing, list[Occasion]] = defaultdict(list)
        if not possible or not is_played(trigger) or self._sight.is_present(held.holder) is False:
            return {}
        check_deadline()
        reader = Reader(self._sight, held)
        subjects = reader.members(trigger.who)
        for each in possible:
            if each.subject in subjects and trigger.combat in (None, each.is_combat_damage):
                about = reader.about(Ref.SUBJECT, each.subject)
                if trigger.other is None or (each.other and about.among(trigger.other, each.other) is not False):
                    firings[self._firing_of(held, trigger, each)].append(each)
        return firings

    def _follow(self, deed: Deed) -> None:
        match instruction := deed.instruction:
            case do.Lasting(effect) if deed.who and not isinstance(effect, do.Boost | do.Aside):
                self._holdings.enforce(InForce(deed.slot.held, effect, deed.who, deed=deed))
            case do.PutCounters() | do.Return():
                kinds = instruction.counters if isinstance(instruction, do.Return) else [instruction.kind]
                for permanent, kind in ((each, kind) for each in deed.who if each not in SIDES for kind in kinds):
                    self._holdings.allow_counters(permanent, kind)
            case do.AtEndOfCombat() if deed.slot.window is not AT_END:
                self._delayed.append(deed)
            case do.Attach() | do.Enter():
                for worn in deed.who if deed.whom else ():
                    self._sight.hosts[worn] = list(dict.fromkeys((*self._sight.hosts.get(worn, ()), *deed.whom)))
            case do.Alter(_, do.Change.UNTAP):
                self._sight.changeable.add(CAN_UNTAP)

    def _firing_of(self, held: Held, trigger: Trigger, occasion: Occasion) -> _Firing:
        """Each source's gain of life is an event of its own (119.9). Of a `could_have`, only one card is ever cast."""
        by, is_other_told = occasion.by, bool(trigger.other) or trigger.event is Event.GAINS_LIFE
        if by and by.action and by.action.is_only_possible and by.action.is_a_spell:
            assert isinstance(held.ability, Triggered)
            if trigger.event in RECURRING:
                by = None
            elif Ref.OTHER_PARTY not in found_in(held.ability.body(), Ref):
                by, is_other_told = None, False
        if trigger.once:
            return _Firing(None, None, occasion.is_combat_damage, by)
        return _Firing(occasion.subject, occasion.other if is_other_told else None, occasion.is_combat_damage, by)


def is_played(trigger: Trigger) -> bool:
    if trigger.event in (Event.CASTS, Event.BECOMES_TARGET):
        return trigger.other is not None
    return bool(trigger.event.value < Event.CASTS.value)


def outlined(slot: Slot, arrangement: Arrangement) -> Slot:
    """On trial: nothing that it would make is laid out."""
    outline_with_options(slot, arrangement)
    for deed in slot.deeds:
        reach(deed, arrangement)
    return slot


def lacks_a_pick(slot: Slot, places: Iterable[int]) -> bool:
    return any(not slot.options[place] and not slot.body.targets[place].optional for place in places)


def outline_with_options(slot: Slot, arrangement: Arrangement) -> None:
    reader, body = Reader(arrangement.sight, slot.held, slot), slot.body
    does = tuple(_within_reach(body.does, reader, arrangement, slot.window))
    outline(slot, does if reader.holds(body.provided) is not False else ())
    if slot.delayed_by:
        slot.options = slot.root.options
        return
    named, ever_named = ({each.place for each in found_in(part, say.Picked)} for part in (does, body.does))
    named |= {each.place for each in found_in(tuple(body.targets[place] for place in named), say.Picked)}
    options: dict[int, list[str]] = {}
    slot.options = options
    for place, target in enumerate(body.targets):
        fitting = reader.members(say.Every(target.fits, target.or_players, target.where))
        things = [each for each in fitting if each != slot.held.holder or target.where is not say.Where.STACK]
        # A target that nothing is done to still has to be there, which a player always is. But `casts` names it.
        is_named_anyway = slot.action is not None and not slot.modes
        is_idle = place not in ever_named and {*things}.isdisjoint(SIDES)
        if place in named or (target.targeted and (is_idle or is_named_anyway)):
            options[place] = things


def reach(deed: Deed, arrangement: Arrangement) -> None:
    """Gives it all that its parties could be."""
    reader = Reader(arrangement.sight, deed.slot.held, deed.slot)
    who, whom = parties(deed.instruction)
    reaches_all = isinstance(deed.instruction, do.Lasting)
    deed.who = list(reader.members(who)) if who else list(arrangement.cards) if reaches_all else []
    if whom:
        each_has = (reader.about(Ref.AFFECTED, each).members(whom) for each in deed.who or [deed.slot.held.holder])
        deed.whom = list(dict.fromkeys(thing for members in each_has for thing in members))


def name_slots(slots: Sequence[Slot]) -> None:
    """By its permanent, and by as much more as it takes to tell it from the others."""
    by_holder: dict[str, list[Slot]] = defaultdict(list)
    for slot in slots:
        by_holder[slot.held.holder].append(slot)
    for holder, own in by_holder.items():
        helds = list(dict.fromkeys(each.held for each in own))
        taken: Counter[str] = Counter()
        for slot in own:
            kin = [each for each in own if each.held is slot.held]
            details = [
                (slot.held.keyword or f"ability {helds.index(slot.held) + 1}", len(helds)),
                ("cost" * slot.is_a_cost, 2),
                (slot.subject, len({each.subject for each in kin})),
                (slot.other, len({each.other for each in kin})),
                (slot.window.name, len({each.window for each in kin})),
            ]
            told = ", ".join(text for text, kinds in details if text and kinds > 1)
            taken[name := f"{holder} ({told})" if told else holder] += 1
            slot.name = name if taken[name] == 1 else f"{name} again" + " and again" * (taken[name] - 2)


def _within_reach(
    does: Iterable[do.Instruction], reader: Reader, arrangement: Arrangement, window: Window
) -> Iterator[do.Instruction]:
    """Without what hangs on mana that the player does not have, or comes too late to matter."""

    def within(part: Iterable[do.Instruction]) -> tuple[do.Instruction, ...]:
        return tuple(_within_reach(part, reader, arrangement, window))

    for each in does:
        match each:
            case do.May():
                cost = "".join(part.cost for part in each.does if isinstance(part, do.PayMana) and part.times == 1)
                payers = [side for side in SIDES if side in (reader.members(each.player) or SIDES)]
                if any(can_pay(cost, reader.situation.table.mana.get(side, ())) for side in payers):
                    yield replace(each, then=within(each.then), otherwise=within(each.otherwise))
                else:
                    arrangement.short_of_mana.append(reader.held)
                    yield from within(each.otherwise)
            case do.If():
                yield replace(each, then=within(each.then), otherwise=within(each.otherwise))
            case do.OneOf():
                yield replace(each, options=tuple(map(within, each.options)))
            case do.Modes():
                yield do.Modes(tuple(map(within, each.modes)))
            case do.Unplayed(ends_with_damage=True) if (
                window >= AFTER_DAMAGE and not arrangement.sight.roles.has_a_sequel
            ):
                pass
            case _:
                yield each
