"""All that is on the table as combat begins, with its cards looked up and its text read."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from cardproof.models.mtg.language.abilities import Ability


@dataclass(frozen=True)
class Card:
    """A permanent, or a card in a hand or a graveyard. A creature's size and other numbers are keys of its entry."""

    name: str
    """What the question and the answer call it: Rabbit 2."""
    card: str
    """What text and `assume` call it: Rabbit."""
    side: str
    qualities: frozenset[str]
    """Its colours and all its types, creature and token among them."""
    keywords: tuple[str, ...] = ()
    """Printed or typed, each as often as it has it. A creature's are also its entry's."""
    abilities: Sequence[Ability] = ()
    """All but those keywords."""
    cost: str | None = None
    """Such as "{1}{G}", or "" for none. None if the question does not say."""
    host: str | None = None
    """The name of the permanent that it is attached to."""
    counters: Mapping[str, int] | None = None
    """None if the question gives none. A kind is a size such as "+1/+1", a keyword, or any other word."""
    gets: tuple[int, int] = (0, 0)
    gains: tuple[str, ...] = ()
    tapped: bool = False
    summoning_sick: bool = False
    is_current: tuple[bool, bool] = (False, False)
    """Whether its power, and its toughness, were typed in `attackers` or `blockers`, with static effects in them."""
    is_overridden: tuple[bool, bool] = (False, False)
    """Whether the question gives them in place of a real card's, and so in place of its * or its first counters."""
    lacks_colors: bool = False
    """It is a real card whose colours neither the files nor the question give."""
    is_vague: bool = False
    """It is typed in `attackers` or `blockers`, and may have colours and creature types if it states none."""
    is_only_possible: bool = False
    """It is one of its player's `could_have`."""
    worth: int = 0
    """Of a card in a hand: what the default goals charge for casting it."""


class Pool(NamedTuple):
    """A player's mana, as in `Table.mana`, `Table.mana_at_most` and `Table.doubtful_mana`."""

    sure: Sequence[frozenset[str]] | None = ()
    at_most: Sequence[frozenset[str]] | None = ()
    doubtful: Sequence[str] = ()


@dataclass(frozen=True)
class Table:
    permanents: Mapping[str, Card]
    """The attacker's first."""
    whole_sides: frozenset[str] = frozenset()
    """Those that have a `battlefield`, so that what is not listed is not there."""
    graveyards: Mapping[str, Sequence[Card]] = field(default_factory=dict)
    """Of the sides that give one."""
    mana: Mapping[str, Sequence[frozenset[str]] | None] = field(default_factory=dict)
    """For each side, the letters that each point of its mana can be, of WUBRGC. None is as much as it likes.

    It leaves out what a land makes only at a price, on a condition or for some uses.
    """
    mana_at_most: Mapping[str, Sequence[frozenset[str]] | None] = field(default_factory=dict)
    """The same, with all of that. What this cannot pay for, the side cannot."""
    doubtful_mana: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each side, the names of the lands on which those two differ. There are none if it has a `mana` key."""
    mana_back: Pool = field(default_factory=Pool)
    """The defender's in its own turn, once its lands have untapped."""
    assumed: Mapping[str, bool | int] = field(default_factory=dict)
    """By a card's `name`."""
    hosts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """In a counter-attack, all that each Aura and Equipment may have been left on."""
    hands: Mapping[str, Card] = field(default_factory=dict)
    """What both players hold or could have, the attacker's first. No name is also a permanent's."""
    may_be_out: frozenset[str] = frozenset()
    """In a counter-attack, the cards of those hands that may be on the battlefield already."""
