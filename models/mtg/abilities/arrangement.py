"""The abilities of one table, as the rules look them up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from cardproof.models.mtg.abilities.foresight import Foresight
from cardproof.models.mtg.abilities.occasions import hits_of
from cardproof.models.mtg.abilities.parts import Action, Deed, Held, InForce, Slot
from cardproof.models.mtg.abilities.windows import WINDOWS, Window
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Triggered
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.table import Card

T = TypeVar("T")


@dataclass
class Plan:
    """All that may happen in one window."""

    slots: list[Slot] = field(default_factory=list)
    mortal: dict[str, None] = field(default_factory=dict)
    """The permanents that a state-based action may remove."""
    unsettling: list[str] = field(default_factory=list)
    """Those whose leaving may call for another check."""
    has_indirect_deaths: bool = False
    """Some could come of neither damage nor an instruction."""
    laps: int = 0
    ordering: frozenset[str] = frozenset()
    """The sides for which the order of their triggers could tell."""

    @property
    def triggers(self) -> list[Slot]:
        return [each for each in self.slots if not each.action]

    def actions_of(self, side: str) -> list[Action]:
        return list(dict.fromkeys(each.action for each in self.slots if each.action and each.action.side == side))


@dataclass
class Arrangement:
    sight: Foresight
    helds: list[Held] = field(default_factory=list)
    effects: list[InForce] = field(default_factory=list)
    plans: dict[Window, Plan] = field(default_factory=lambda: {each: Plan() for each in WINDOWS})
    idle: list[Slot] = field(default_factory=list)
    """Those that could fire, and do nothing that the rules play."""
    unread: list[Held] = field(default_factory=list)
    """The static abilities that are left out."""
    short_of_mana: list[Held] = field(default_factory=list)
    """Those with a cost that is left out, since nobody can pay it."""
    counters: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each permanent, the kinds that it may ever have, with the number that it starts with."""
    tokens: dict[str, Deed] = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)
    unplayed: list[Action] = field(default_factory=list)
    """Those that could be paid for and timed, and that the rules cannot play."""

    @property
    def cards(self) -> Mapping[str, Card]:
        return self.sight.cards

    @property
    def slots(self) -> list[Slot]:
        return list(dict.fromkeys(slot for plan in self.plans.values() for slot in plan.slots))

    def effects_on(self, thing: str, kind: type) -> Sequence[InForce]:
        return self._effects.get((thing, kind), ())

    def stated_on(self, thing: str, kind: type[T]) -> Iterator[tuple[T, InForce]]:
        """The same, each after the effect as the language has it."""
        return ((each.effect, each) for each in self.effects_on(thing, kind) if isinstance(each.effect, kind))

    def deeds_on(self, thing: str, kind: type, window: Window | None = None) -> Sequence[Deed]:
        """Those of one window, or of all, whose instruction is of this kind and whose first party it may be."""
        return self._deeds.get((thing, kind, window), ())

    def hits(self, window: Window) -> Mapping[tuple[str, str], Sequence[Deed]]:
        """By source and recipient."""
        return self._hits[window]

    def can_return(self, permanent: str) -> bool:
        return bool(self.deeds_on(permanent, do.Return))

    def awaits(self, event: Event) -> bool:
        abilities = (each.ability for each in self.helds)
        return any(it.event is event for each in abilities if isinstance(each, Triggered) for it in each.triggers)

    def can_regenerate(self, permanent: str) -> bool:
        return any(each.change is do.Change.REGENERATE for each in self.deeds_on(permanent, do.Alter))

    def is_new(self, card: str) -> bool:
        """It is not on the battlefield as play begins."""
        return card in self.tokens or card in self.sight.table.hands

    def granted(self, thing: str) -> Collection[str]:
        return self._granted.get(thing, ())

    @cached_property
    def _effects(self) -> Mapping[tuple[str, type], list[InForce]]:
        by_thing = defaultdict(list)
        for each in self.effects:
            for thing in each.who:
                by_thing[thing, type(each.effect)].append(each)
        return by_thing

    @cached_property
    def _deeds(self) -> Mapping[tuple[Any, ...], list[Deed]]:
        by_thing: dict[tuple[Any, ...], list[Deed]] = defaultdict(list)
        for deed in (deed for slot in self.slots for deed in slot.deeds):
            instruction = deed.instruction
            kind = type(instruction.effect if isinstance(instruction, do.Lasting) else instruction)
            for thing in deed.who:
                for window in (*deed.slot.windows, None):
                    by_thing[thing, kind, window].append(deed)
        return by_thing

    @cached_property
    def _hits(self) -> Mapping[Window, Mapping[tuple[str, str], list[Deed]]]:
        hits: dict[Window, dict[tuple[str, str], list[Deed]]] = {each: {} for each in WINDOWS}
        for deed in (deed for slot in self.slots for deed in slot.deeds):
            for pair in dict.fromkeys(hits_of(deed)):
                for window in deed.slot.windows:
                    hits[window].setdefault(pair, []).append(deed)
        return hits

    @cached_property
    def _granted(self) -> Mapping[str, dict[str, None]]:
        keywords: dict[str, dict[str, None]] = defaultdict(dict)
        for each in self.effects:
            if isinstance(each.effect, do.Grant):
                for thing in each.who:
                    keywords[thing][each.effect.keyword] = None
        return keywords
