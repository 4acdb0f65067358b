"""When an ability works. A `line` is its text as the card words it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from cardproof.models.mtg.language.effects import Continuous, Instruction
from cardproof.models.mtg.language.phrases import Amount, Condition, Event, Ref, Where, Who


@dataclass(frozen=True)
class Target:
    """One permanent or player that fits. "Two target creatures" is two of these, the second `is_another`.

    One that is not `targeted` is picked as the ability resolves, by `picker`, as in "sacrifice a creature". If the
    instruction that first names it finds none, it does nothing.
    """

    fits: Condition
    or_players: bool = False
    optional: bool = False
    is_another: bool = False
    """It differs from all those before it."""
    targeted: bool = True
    picker: Who = Ref.YOU
    is_reflexive: bool = False
    """It is a target of "when you do" (603.12), and so is picked on resolution from what can be targeted."""
    where: Where = Where.BATTLEFIELD


@dataclass(frozen=True)
class Body:
    """What happens on resolution. `provided` is the "if" that follows a trigger's comma (603.4)."""

    does: tuple[Instruction, ...]
    targets: tuple[Target, ...] = ()
    provided: Condition = True
    once_a_turn: bool = False


@dataclass(frozen=True)
class Trigger:
    """It fires for each of `who` that the event happens to or, with `other`, for each such pair.

    With `once`, as in "one or more" and "whenever you attack", it fires once for all that happens together.
    """

    event: Event
    who: Who = Ref.ITSELF
    other: Who | None = None
    once: bool = False
    combat: bool | None = None
    """Only combat damage, or only other damage."""
    while_: Condition = True
    """Tested as the event happens, and not again: "attacks alone"."""


@dataclass(frozen=True)
class Keyworded:
    """A keyword in its one spelling."""

    line: str
    keyword: str


@dataclass(frozen=True)
class Static:
    line: str
    effects: tuple[Continuous, ...]
    condition: Condition = True


@dataclass(frozen=True)
class EntersWith:
    """Counters that it has, unless the question gives it `counters`, or a size in `attackers` or `blockers`."""

    line: str
    kind: str
    amount: Amount


@dataclass(frozen=True)
class Triggered:
    """`body()` parses the rest of the line, which most boards never need. It can be pickled."""

    line: str
    triggers: tuple[Trigger, ...]
    body: Callable[[], Body] = field(compare=False)


@dataclass(frozen=True)
class Activated:
    """`costs()` are those besides mana and {T}. One that works only away from the battlefield is no such ability."""

    line: str
    mana: str
    taps: bool
    costs: Callable[[], Body] = field(compare=False)
    body: Callable[[], Body] = field(compare=False)
    as_a_sorcery: bool = False
    x_color: str = ""
    """Such as "B", if only that mana may be spent on X."""


@dataclass(frozen=True)
class Spell:
    """One way to cast a card from a hand. `costs()` are those besides mana, and their `provided` says when it may be.

    A way that the rules do not play, such as flashback, has `Unknown` in its body, and the least that it could cost.
    """

    line: str
    costs: Callable[[], Body] = field(compare=False)
    body: Callable[[], Body] = field(compare=False)
    way: str = ""
    """Such as "kicked". The plain way has no name."""
    mana: str | None = None
    """In place of the card's cost."""
    extra_mana: str = ""
    can_be_countered: bool = True
    x_color: str = ""
    at_any_time: bool = False
    """This way has the timing of an instant, whatever the card is, as cycling does."""


Ability: TypeAlias = Keyworded | Static | EntersWith | Triggered | Activated | Spell
"""A line may come to several. One that never has a bearing is a `Static` with an `Aside`."""
