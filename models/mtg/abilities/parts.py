"""Abilities as permanents hold them, effects that may be in force, and slots on the stack.

Each is told apart by identity, and is an index of facts and state. A *thing* is a permanent's name or a side.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardproof.models.mtg.abilities.windows import Window
from cardproof.models.mtg.language.abilities import Ability, Body, Trigger
from cardproof.models.mtg.language.effects import Continuous, Instruction
from cardproof.models.mtg.language.phrases import Condition, Event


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


class Occasion(NamedTuple):
    event: Event
    subject: str
    other: str | None = None
    is_combat_damage: bool = False


@dataclass(eq=False)
class Held:
    """One ability of one permanent."""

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
class Slot:
    """A triggered ability that could go on the stack, for one event in one window."""

    held: Held
    window: Window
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
    branch: tuple[Deed, bool] | None = None
    """The "if" or "may" that it hangs on, and the way that must go."""
    mode: int = 0
    who: Sequence[str] = ()
    """All that its first party could be. Of a `Create`, its tokens."""
    whom: Sequence[str] = ()
    picks: Sequence[int] = ()
    """The places of the untargeted picks that are made for it."""

    def __str__(self) -> str:
        return f"{self.slot}, instruction {self.place + 1}"
