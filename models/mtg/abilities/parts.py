"""Abilities as permanents hold them, effects that may be in force, and slots on the stack.

Each is told apart by identity, and is an index of facts and state. A *thing* is a permanent's name or a side.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardproof.models.mtg.abilities.mana import Price
from cardproof.models.mtg.abilities.windows import MAIN, Window
from cardproof.models.mtg.input.framing import Framing
from cardproof.models.mtg.language.abilities import Ability, Body, Spell, Trigger
from cardproof.models.mtg.language.effects import Alter, Change, Continuous, Instruction
from cardproof.models.mtg.language.phrases import Condition, Event, Ref
from cardproof.models.mtg.language.walking import found_in


class Roles(NamedTuple):
    """What the question says of the combat itself."""

    targets: Mapping[str, Sequence[str]]
    """For each creature that may attack, the things that it may."""
    blocks: Mapping[str, Sequence[str] | None]
    """For each creature that may block, the attackers that it does; None if that is open."""
    open_attackers: frozenset[str]
    planeswalkers: frozenset[str]
    sides_with_life: frozenset[str]
    keywords: Mapping[str, Sequence[str]]
    """For each creature, all that its entry may have."""
    frail: frozenset[str]
    """The creatures that may be too damaged or too small to live, but for effects."""
    blocked: frozenset[str] = frozenset()
    """The attackers that may be blocked by creatures that are gone."""
    has_a_sequel: bool = False
    """The counter-attack follows, so that what is left as combat ends has a bearing too."""
    ruled: frozenset[str] = frozenset()
    """A revision may have any permanent act as if it had these keywords."""
    may_all_die: bool = False
    """A revision may kill at any check what the built-in rules would spare."""
    opens: Window = MAIN
    """Open casts begin no earlier, since the scenario has an attack or a block."""
    framing: Framing = Framing()

    @property
    def first_open_window(self) -> Window:
        """For open casts, by both the scenario and the question's `choices`."""
        return max(self.opens, self.framing.opens)


class Occasion(NamedTuple):
    event: Event
    subject: str
    other: str | None = None
    is_combat_damage: bool = False
    by: Slot | None = None
    """That which is cast or which targets, or the action that brings it about."""


@dataclass(eq=False)
class Held:
    """One ability of one permanent, or of a card in a hand."""

    holder: str
    ability: Ability
    keyword: str | None = None
    """That which stands for it."""
    given_by: InForce | None = None
    is_a_state: bool = False
    """It says what its `gains` or counters do, and so is no ability that could be lost."""

    @property
    def origin(self) -> Held:
        """The printed or typed line that it comes from."""
        return self.given_by.held.origin if self.given_by and not self.given_by.held.is_a_state else self

    def __str__(self) -> str:
        return f"{self.holder}: {self.ability.line}"


@dataclass(eq=False)
class InForce:
    """A continuous effect: of a static ability, while its condition holds, or else of a `deed` that was done."""

    held: Held
    effect: Continuous
    who: Sequence[str]
    """All that it could apply to."""
    condition: Condition = True
    deed: Deed | None = None

    @property
    def slot(self) -> Slot | None:
        return self.deed.slot if self.deed else None

    def __str__(self) -> str:
        return str(self.held)


@dataclass(eq=False)
class Action:
    """One way to cast a card or to activate an ability."""

    held: Held
    side: str
    windows: tuple[Window, ...]
    price: Price
    way: str = ""
    is_slow: bool = False
    """It needs an empty stack, as a sorcery does."""
    is_only_possible: bool = False
    slots: list[Slot] = field(default_factory=list)
    """One for each time that it could be on the stack at once."""
    paying: Slot | None = None
    """Its costs besides mana, which are carried out before anyone gets priority."""
    provided: Condition = True
    most_x: int = 0
    most_uses: int = 1
    is_endless: bool = False
    """A play might be able to use it more often than that."""
    is_once_a_turn: bool = False
    is_single_use: bool = False
    """Each of its slots is."""
    is_unread: bool = False
    """It is given in `casts`, and does nothing."""
    follows: str | None = None
    """A card just like it, which may as well be cast first."""
    needs_an_x: bool = False
    """For X = 0 it costs nothing and does nothing."""
    only_moves: bool = False
    """It attaches its source to its target, and nothing else comes of it."""
    gains_by_stacking: bool = True
    """If not, nobody needs it on the stack twice but to answer the opponent."""
    can_be_answered: bool = True

    @property
    def is_a_spell(self) -> bool:
        return isinstance(self.held.ability, Spell)

    @property
    def may_overrun(self) -> bool:
        needs_more = self.is_single_use or self.gains_by_stacking or self.can_be_answered
        return self.is_endless or (len(self.slots) < self.most_uses and needs_more and not self.is_slow)

    def rules_out(self, other: Action) -> bool:
        """They are ways to cast one card, or cards of one `could_have`."""
        are_rivals = self.is_only_possible and other.is_only_possible and self.side == other.side
        return self.is_a_spell and other.is_a_spell and (are_rivals or self.held.holder == other.held.holder)

    def __str__(self) -> str:
        return f"{self.held} ({self.way})" if self.way else str(self.held)


@dataclass(eq=False)
class Slot:
    """What could go on the stack: a trigger, for one event in one window, or an `action`, in any of its windows."""

    held: Held
    window: Window
    """The first, if there are several."""
    trigger: Trigger
    body: Body
    subject: str | None = None
    """None where it fires once for several."""
    other: str | None = None
    delayed_by: Deed | None = None
    name: str = ""
    deeds: list[Deed] = field(default_factory=list)
    options: Mapping[int, Sequence[str]] = field(default_factory=dict)
    """By the place of each of its targets and picks, the things that could fit."""
    modes: Mapping[int, frozenset[int]] = field(default_factory=dict)
    """From 1, each with the places of its targets."""
    occasions: Sequence[Occasion] = ()
    """All that could set it off."""
    batch: Deed | None = None
    """That which makes its subject, if it fires as that token enters."""
    may_fire_again: bool = False
    has_a_doubtful_if: bool = False
    """The board does not settle the "if" after its event."""
    action: Action | None = None

    @property
    def windows(self) -> tuple[Window, ...]:
        return self.action.windows if self.action else (self.window,)

    @property
    def is_a_cost(self) -> bool:
        return self.action is not None and self.action.paying is self

    @property
    def is_recalled(self) -> bool:
        """It is a cost, and its spell speaks of what it took."""
        return self.action is not None and self.is_a_cost and Ref.SACRIFICED in found_in(self.action.slots[0].body, Ref)

    @property
    def subjects(self) -> list[str]:
        return list(dict.fromkeys(each.subject for each in self.occasions))

    @property
    def root(self) -> Slot:
        """The slot whose event and targets it speaks of."""
        return self.delayed_by.slot.root if self.delayed_by else self

    @property
    def stages(self) -> int:
        return 1 + max((each.stage for each in self.deeds), default=0)

    @property
    def targets(self) -> list[int]:
        """The places of those that are picked as it goes on the stack."""
        return [] if self.delayed_by else [place for place in self.options if self.body.targets[place].targeted]

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False)
class Deed:
    """One instruction of a slot. Those of one `stage` are carried out at once, and read what the last stage left."""

    slot: Slot
    instruction: Instruction
    stage: int
    place: int
    branch: tuple[Deed, bool | str] | None = None
    """The "if", "may" or choice that it hangs on, and the way that must go."""
    mode: int = 0
    who: Sequence[str] = ()
    """All that its first party could be. Of a `Create`, its tokens."""
    whom: Sequence[str] = ()
    picks: Sequence[int] = ()
    """The places of the untargeted picks that are made for it."""

    @property
    def change(self) -> Change | None:
        return self.instruction.change if isinstance(self.instruction, Alter) else None

    def __str__(self) -> str:
        return f"{self.slot}, instruction {self.place + 1}"
