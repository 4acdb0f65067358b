"""From a table to its `Arrangement`: window by window, everything that could happen, and nothing that could not."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from cardproof.models.mtg.abilities import occasions
from cardproof.models.mtg.abilities.actions import Actions
from cardproof.models.mtg.abilities.arrangement import Arrangement, Plan
from cardproof.models.mtg.abilities.bearing import Bearing, is_inert
from cardproof.models.mtg.abilities.foresight import Foresight
from cardproof.models.mtg.abilities.holding import Holdings, size_of_counter
from cardproof.models.mtg.abilities.limits import circular
from cardproof.models.mtg.abilities.occasions import can_weaken
from cardproof.models.mtg.abilities.ordering import sides_that_order
from cardproof.models.mtg.abilities.parts import Action, Occasion, Roles, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.slotting import Slotting, name_slots
from cardproof.models.mtg.abilities.supports import holds_up, is_volatile, sources_of
from cardproof.models.mtg.abilities.tokens import Made, Tokens
from cardproof.models.mtg.abilities.windows import (
    AFTER_DAMAGE,
    AFTER_FIRST_STRIKE,
    AT_END,
    MAIN,
    WINDOWS,
    Window,
)
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.table import Table
from cardproof.models.mtg.words import OPPONENT_OF
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import tr, translated

MOST_SLOTS = 400
MOST_IN_A_ROW = 8
"""Of the firings of a trigger that sets itself off."""

_ONCE = (Event.DIES, Event.LEAVES, Event.IS_SACRIFICED, Event.ENTERS)


def arranged(table: Table, roles: Roles) -> Arrangement:
    """A token, a new host or a changed type widens what earlier phrases reach. So it starts again with those."""
    tokens: dict[Hashable, list[Made]] = {}
    unneeded: set[Hashable] = set()
    changeable: set[str] = set()
    hosts: dict[str, list[str]] = {}
    while True:
        sight = Foresight(table, roles)
        sight.changeable = changeable
        sight.hosts |= hosts
        before = len(tokens), len(changeable), dict(sight.hosts)
        arrangement, hosts = _Arranger(sight, tokens, unneeded).arrangement, sight.hosts
        if (len(tokens), len(changeable), hosts) != before:
            continue
        bearing = Bearing(arrangement) if tokens else None
        idle = {key for key, made in tokens.items() if bearing and not any(bearing.of_a_token(m.card) for m in made)}
        if not idle:
            return arrangement
        unneeded, hosts = unneeded | idle, {}
        tokens = {key: made for key, made in tokens.items() if key not in idle}


class _Arranger:
    def __init__(self, sight: Foresight, known: dict[Hashable, list[Made]], unneeded: set[Hashable]) -> None:
        self.arrangement = arrangement = Arrangement(sight)
        self._sight, self._holdings = sight, Holdings(arrangement)
        self._slotting = Slotting(arrangement, self._holdings, Tokens(arrangement, self._holdings, known, unneeded))
        self._actions = Actions(arrangement, self._slotting)
        self._keys: Counter[Hashable] = Counter()
        for card in list(sight.cards.values()):
            self._holdings.enter(card)
        happenings: set[Event] = set()
        for window in WINDOWS:
            sight.window = window
            happenings |= self._plan(window, arrangement.plans[window])
        sight.can_happen = happenings
        for held in circular(arrangement.effects):
            arrangement.effects = [each for each in arrangement.effects if each.held is not held]
            arrangement.unread.append(held)
        name_slots([*arrangement.slots])
        for plan in arrangement.plans.values():
            plan.ordering = sides_that_order(plan, arrangement, any(map(is_volatile, arrangement.effects)))

    def _plan(self, window: Window, plan: Plan) -> set[Event]:
        """Returns the events that can happen in it."""
        direct = dict.fromkeys(occasions.of_the_turn(window, self._sight, self._holdings.may_have))
        possible, causes = dict(direct), dict[Slot, set[Occasion]]()
        indirect: dict[str, None] = {}
        roles = self._sight.roles
        while True:
            size = len(possible), len(plan.slots)
            leaving = {each.subject for each in possible if each.event is Event.LEAVES}
            is_eventful = bool(plan.slots) or (bool(direct) and window is not AT_END)
            indirect |= dict.fromkeys(self._deaths_that_follow(window, leaving, _arriving(plan), is_eventful))
            possible |= dict.fromkeys(occasions.deaths_of(each for each in indirect if each not in SIDES))
            if roles.may_all_die and (plan.slots or indirect or window in (AFTER_FIRST_STRIKE, AFTER_DAMAGE)):
                creatures = (name for name, card in self._sight.cards.items() if "creature" in card.qualities)
                possible |= dict.fromkeys(occasions.deaths_of((*creatures, *sorted(roles.planeswalkers))))
            self._actions.lay_out(window)
            acting = (each for each in self.arrangement.actions if window in each.windows)
            plan.slots += (it for each in acting for it in (*each.slots, each.paying) if it and it not in causes)
            for slot in self._slotting.new_slots(window, possible):
                plan.slots.append(slot)
                self._slotting.fill(slot, self._key(slot))
            for slot in plan.slots:
                caused = dict.fromkeys(occasions.of_a_slot(slot, self._sight, self._holdings.may_have))
                possible |= caused
                causes[slot] = set(caused)
            if len(plan.slots) > MOST_SLOTS:
                raise QuestionError(
                    tr(
                        "more than {most} triggers could fire {window}; leave some cards out",
                        most=MOST_SLOTS,
                        window=translated(window.name),
                    )
                )
            if (len(possible), len(plan.slots)) == size:
                break
        idle = self._idle_in(plan)
        self.arrangement.idle += idle
        plan.slots = [each for each in plan.slots if each not in idle]
        for slot in plan.triggers:
            slot.occasions = [each for each in slot.occasions if each.by not in idle]
        plan.mortal = {each.subject: None for each in possible if each.event is Event.DIES}
        plan.unsettling = [each for each in self._sight.cards if each in leaving and self._unsettles(each)]
        plan.has_indirect_deaths = bool(indirect)
        if plan.slots or indirect:
            plan.laps = 1 + len(plan.unsettling)
        plan.laps += sum(_laps_for(plan.actions_of(side)) for side in SIDES)
        for slot in plan.triggers:
            firings = _most_firings(slot, direct, causes)
            firings += _may_return(slot, plan)
            is_once = slot.trigger.event in _ONCE and not slot.trigger.once
            firings += 0 if is_once or causes[slot].isdisjoint(slot.occasions) else MOST_IN_A_ROW
            slot.may_fire_again = firings > 1
            plan.laps += (slot.stages + _is_on_a_target(slot) + any(each.action for each in plan.slots)) * firings
        return {each.event for each in possible}

    def _idle_in(self, plan: Plan) -> list[Slot]:
        """The triggers that do nothing, set nothing off, and cannot be answered."""
        cards = self._sight.cards
        can_be_answered = {side: bool(plan.actions_of(OPPONENT_OF[side])) for side in SIDES}
        kept = {it for it in plan.triggers if can_be_answered[cards[it.held.holder].side] or not is_inert(it)}
        kept |= {cause.by for each in kept for cause in each.occasions if cause.by}
        return [each for each in plan.triggers if each not in kept]

    def _key(self, slot: Slot) -> Hashable:
        key = slot.window, slot.held.holder, slot.held.ability.line, slot.trigger, slot.subject, slot.other
        self._keys[key] += 1
        return key, self._keys[key]

    def _deaths_that_follow(
        self, window: Window, leaving: set[str], arriving: set[str], is_eventful: bool
    ) -> Iterator[str]:
        """Those that no damage and no instruction brings about by itself. A player's is its loss."""
        cards = self._sight.cards
        for each in filter(holds_up, self.arrangement.effects):
            is_at_once = (window is MAIN and can_weaken(each.effect)) or each.held.origin.holder in arriving
            if is_at_once or (is_eventful and is_volatile(each)) or not leaving.isdisjoint(sources_of(each)):
                yield from (name for name in each.who if name in SIDES or "creature" in cards[name].qualities)
            elif can_weaken(each.effect):
                yield from (name for name in each.who if name in arriving and "creature" in cards[name].qualities)
        yield from (
            name
            for name, hosts in self._sight.hosts.items()
            if not leaving.isdisjoint(hosts) and "aura" in cards[name].qualities
        )
        for name, card in cards.items() if window is MAIN else ():
            counters = self.arrangement.counters[name]
            is_shrunk = card.gets[1] < 0 or any(size_of_counter(kind)[1] < 0 for kind in counters if counters[kind])
            if "creature" in card.qualities and (is_shrunk or name in self._sight.roles.frail):
                yield name

    def _unsettles(self, permanent: str) -> bool:
        supports = (each for each in self.arrangement.effects if holds_up(each))
        wears_an_aura = any(
            permanent in hosts and "aura" in self._sight.cards[name].qualities
            for name, hosts in self._sight.hosts.items()
        )
        return wears_an_aura or any(is_volatile(each) or permanent in sources_of(each) for each in supports)


def _arriving(plan: Plan) -> set[str]:
    """Those that may enter, or move to another host."""
    kinds = do.Enter | do.Attach | do.Create | do.Return
    return {
        name for slot in plan.slots for each in slot.deeds if isinstance(each.instruction, kinds) for name in each.who
    }


def _laps_for(actions: Sequence[Action]) -> int:
    """Each use hands priority round twice, and resolves. A card is cast in one way, and one card of a `could_have`."""
    by_card: dict[object, int] = {}
    for each in actions:
        key = (each.is_only_possible or each.held.holder) if each.is_a_spell else each
        laps = each.most_uses * (2 + each.slots[0].stages + (each.paying.stages if each.paying else 0))
        by_card[key] = max(laps, by_card.get(key, 0))
    return sum(by_card.values())


def _is_on_a_target(slot: Slot) -> bool:
    return slot.trigger.event is Event.BECOMES_TARGET


def _may_return(slot: Slot, plan: Plan) -> bool:
    """What dies and comes back can die again."""
    returning = (each for other in plan.slots for each in other.deeds if isinstance(each.instruction, do.Return))
    return slot.trigger.event in _ONCE and any(slot.subject in each.who for each in returning)


def _most_firings(slot: Slot, direct: Iterable[Occasion], causes: dict[Slot, set[Occasion]]) -> int:
    """A play with more is cut off, and so provisional."""
    event, own = slot.trigger.event, set(slot.occasions)
    if event in _ONCE and not slot.trigger.once:
        return 1
    by_slots = sum(_most_causings(it) for it, caused in causes.items() if not own.isdisjoint(caused))
    by_slots = min(by_slots, MOST_IN_A_ROW) if any(it.action for it in causes) else by_slots
    return max(1, by_slots + (not own.isdisjoint(direct)) + (slot.trigger.once and event in _ONCE))


def _most_causings(slot: Slot) -> int:
    repeated = Counter((each.mode, type(each.instruction)) for each in slot.deeds if each.stage)
    return (slot.action.most_uses if slot.action else 1) * (1 + max(repeated.values(), default=0))
