"""Abilities that the rules do not play: some activated ones, and those that wait for an event such as a draw.

One works if it can be paid for, or if something that works brings its event about. It is listed if it then has a
bearing, or sets off one that is listed.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.bearing import Bearing, adds_mana
from cardproof.models.mtg.abilities.mana import can_pay
from cardproof.models.mtg.abilities.parts import Deed, Held, Occasion, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.slotting import is_played, lacks_a_pick, outlined
from cardproof.models.mtg.abilities.windows import AFTER_DAMAGE, BEFORE_ATTACKS, MAIN, Window
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Activated, Trigger, Triggered
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.words import ATTACKER, OPPONENT_OF


@dataclass(frozen=True)
class _Work:
    held: Held
    awaits: frozenset[Event]
    causes: frozenset[Event]
    has_bearing: bool


class Dormant:
    def __init__(self, arrangement: Arrangement, bearing: Bearing) -> None:
        self._all, self._sight, self._bearing = arrangement, arrangement.sight, bearing
        self._window: dict[tuple[Event, str], Window] = {}
        """The earliest in which each event can come about, and the side whose doing it is."""
        for event in (Event.ANYTHING, Event.EARLIER):
            self._window[event, ATTACKER] = BEFORE_ATTACKS
        self._window |= {(event, side): AFTER_DAMAGE for event in self._of_combat() for side in SIDES}
        slots = (*arrangement.slots, *arrangement.idle)
        self._has_reflexive_targets = any(each.is_reflexive for slot in slots for each in slot.body.targets)
        played = [self._work(slot, frozenset(), has_a_slot=True) for slot in slots]
        working: dict[Held, _Work] = {}
        while True:
            known = dict(self._window)
            working |= {held: work for held in arrangement.helds if (work := self._tried(held))}
            if self._window == known:
                break
        self.caused = {event for event, _ in self._window}
        self.making_mana = [each.held for each in (*played, *working.values()) if Event.ADDS_MANA in each.causes]
        self._works = [*played, *working.values()]
        self.listed = self._listed(self._works)

    def may_move_cards_before(self, slot: Slot) -> bool:
        """Into a graveyard or out of one. An earlier use of the same ability may, too."""
        action = slot.action
        rivals = {each.held for each in self._all.actions if action and action.rules_out(each)}
        return any(Event.MOVES_CARDS in each.causes for each in self._works if each.held not in rivals)

    def _of_combat(self) -> Iterator[Event]:
        keywords = {
            each for name, card in self._all.cards.items() for each in (*card.keywords, *self._all.granted(name))
        }
        if any(each.startswith((kw.WITHER, kw.INFECT, kw.TOXIC)) for each in keywords):
            yield Event.GETS_COUNTERS
        if Event.DIES in self._sight.can_happen:
            yield Event.REACHES_A_GRAVEYARD

    def _listed(self, works: list[_Work]) -> list[Held]:
        listed = [each for each in works if each.has_bearing]
        for work in listed:
            listed += (each for each in works if each not in listed and each.causes & work.awaits)
        return list(dict.fromkeys(each.held for each in works if each in listed))

    def _tried(self, held: Held) -> _Work | None:
        ability, side = held.ability, self._all.cards[held.holder].side
        if isinstance(ability, Activated):
            return self._activated(held, ability, side)
        if not isinstance(ability, Triggered):
            return None
        if held in self._all.short_of_mana and (Event.ADDS_MANA, side) in self._window:
            return _Work(held, frozenset([Event.ADDS_MANA]), frozenset(), True)
        times = [(window, trigger) for trigger in ability.triggers for window in self._times(held, trigger)]
        if not times:
            return None
        window, trigger = min(times, key=lambda each: each[0])
        causes = [Occasion(trigger.event, each) for each in Reader(self._sight, held).members(trigger.who)]
        awaits = frozenset(trigger.event for _, trigger in times)
        return self._work(outlined(Slot(held, window, trigger, ability.body(), occasions=causes), self._all), awaits)

    def _times(self, held: Held, trigger: Trigger) -> Iterator[Window]:
        is_aimed_late = trigger.event is Event.BECOMES_TARGET and self._has_reflexive_targets
        if is_played(trigger) and not is_aimed_late:
            return
        subjects = Reader(self._sight, held).members(trigger.who)
        is_a_players_doing = trigger.event in (Event.EARLIER, Event.EXERTS, Event.CASTS, Event.ACTIVATES)
        for (event, side), window in self._window.items():
            if event is trigger.event and not (is_a_players_doing and {*subjects} == {OPPONENT_OF[side]}):
                yield window

    def _activated(self, held: Held, ability: Activated, side: str) -> _Work | None:
        roles, name, card = self._sight.roles, held.holder, self._all.cards[held.holder]
        if side in roles.framing.casts or any(each.held is held for each in self._all.actions):
            return None
        window, awaits = roles.first_open_window, set[Event]()
        maker = self._all.tokens[name].slot.action if name in self._all.tokens else None
        spent = f"{{{maker.price.least}}}" if maker and maker.side == side and ability.mana else ""
        if not can_pay(spent + ability.mana, self._sight.table.mana_at_most.get(side, ())):
            awaits.add(Event.ADDS_MANA)
        keywords = {*card.keywords, *self._all.granted(name)}
        if ability.taps and card.summoning_sick and "creature" in card.qualities and "haste" not in keywords:
            return None
        has_attacked = name in roles.targets and name not in roles.open_attackers and "vigilance" not in keywords
        if ability.taps and (card.tapped or (has_attacked and window > BEFORE_ATTACKS)):
            awaits.add(Event.BECOMES_UNTAPPED)
        if not all((event, side) in self._window for event in awaits):
            return None
        window = max([window, self._sight.born.get(name, window), *(self._window[event, side] for event in awaits)])
        if ability.as_a_sorcery and (side != ATTACKER or window is not MAIN):
            return None
        paid, done = (
            outlined(Slot(held, window, Trigger(Event.ACTIVATES), body), self._all)
            for body in (ability.costs(), ability.body())
        )
        if lacks_a_pick(paid, paid.options) or (not done.modes and lacks_a_pick(done, done.targets)):
            return None
        # A player has only the mana that the question says, and what is made in the combat.
        ignored = frozenset() if name in self._all.tokens else frozenset([Event.ADDS_MANA])
        costs = [each for each in paid.deeds if not isinstance(each.instruction, do.Alter)]
        work = self._work(replace(done, deeds=[*costs, *done.deeds]), frozenset(awaits), ignored=ignored)
        if ability.taps and self._bearing.gains_by_tapping(name, window):
            work = replace(work, has_bearing=True)
        self._note([Event.ACTIVATES] if work.causes or work.has_bearing else [], side, window)
        return work

    def _work(
        self, slot: Slot, awaits: frozenset[Event], has_a_slot: bool = False, ignored: frozenset[Event] = frozenset()
    ) -> _Work:
        causes = frozenset(event for deed in slot.deeds for event in self._caused_by(deed)) - ignored
        causes |= {Event.BECOMES_TARGET} if slot.targets or any(it.is_reflexive for it in slot.body.targets) else set()
        if slot.action:
            causes |= {Event.CASTS, Event.REACHES_A_GRAVEYARD} if slot.action.is_a_spell else {Event.ACTIVATES}
        self._note(causes, self._all.cards[slot.held.holder].side, slot.window)
        has_bearing = any(map(self._may_take_what_would_return, slot.deeds))
        has_bearing |= not has_a_slot and any(map(self._has_bearing, slot.deeds))
        return _Work(slot.held, awaits, causes, has_bearing)

    def _may_take_what_would_return(self, deed: Deed) -> bool:
        """As "exile that card" does to a creature with undying."""
        aside, window = deed.instruction, deed.slot.window
        if not isinstance(aside, do.Aside) or Event.MOVES_CARDS not in aside.causes:
            return False
        is_from_elsewhere = re.search(
            r"\b(from (your|their) hand|top|library for|mills?|discards?|draws?)\b", aside.words
        )
        deeds = (each for slot in self._all.slots if slot.window >= min(window, AFTER_DAMAGE) for each in slot.deeds)
        return not is_from_elsewhere and any(isinstance(each.instruction, do.Return) for each in deeds)

    def _has_bearing(self, deed: Deed) -> bool:
        instruction = deed.instruction
        if isinstance(instruction, do.Create):
            return self._bearing.of_a_new_token(instruction, deed.whom, deed.slot.window)
        # What an event that the rules do not play was about is not known.
        if not deed.who and getattr(instruction, "who", None) in (Ref.SUBJECT, Ref.OTHER_PARTY):
            deed = replace(deed, who=[*self._all.cards])
        return self._bearing.of_a_deed(deed)

    def _caused_by(self, deed: Deed) -> Iterable[Event]:
        match instruction := deed.instruction:
            case do.Aside():
                return instruction.causes
            case do.PutCounters() | do.Poison() if deed.who:
                return [Event.GETS_COUNTERS]
            case do.Alter(_, do.Change.UNTAP) if deed.who:
                frees_a_land = any("land" in self._all.cards[each].qualities for each in deed.who)
                return [Event.BECOMES_UNTAPPED, *[Event.ADDS_MANA] * frees_a_land]
            case do.Remove(_, do.Way.EXILE | do.Way.TO_HAND | do.Way.TO_LIBRARY) | do.Return() if deed.who:
                return [Event.MOVES_CARDS]
            case do.Create(token):
                return [Event.ADDS_MANA] * any(map(adds_mana, token.abilities))
        return ()

    def _note(self, events: Iterable[Event], side: str, window: Window) -> None:
        for event in events:
            self._window[event, side] = min(window, self._window.get((event, side), window))
