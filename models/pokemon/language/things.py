"""Who, which cards, how much, and if. Each is read at one moment of a play."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, TypeAlias

from cardproof.plugin import Given, Num


class Whose(Enum):
    YOURS = "your"
    OPPOSING = "your opponent's"
    EITHER = "either player's"


class Spot(Enum):
    ACTIVE = "Active"
    BENCH = "Benched"
    ANYWHERE = "in play"


@dataclass(frozen=True)
class Description:
    """Of a card, or of a Pokémon in play: all that it says must be so. One that says nothing fits anything.

    Traits are spelt as in `words`. The type of an attached Energy is whatever it provides.
    """

    traits: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    named: str = ""
    not_named: str = ""
    name_has: str = ""
    owner: str = ""
    """The Trainer in its name: "Hop", for Hop's Pokémon."""
    attack: str = ""
    ability: str = ""
    """It has the attack, or the Ability, of this name."""


Descriptions: TypeAlias = tuple[Description, ...]
"""Any one of them will do."""
ANYTHING: Descriptions = (Description(),)


class Pronoun(Enum):
    ITSELF = "this Pokémon"
    """Whose text it is, or to which the card is attached."""
    IT = "it"
    """The one that the nearest `where`, `against` or `from_` is testing."""
    THAT = "that Pokémon"
    """Those that the last instruction went to or, before any has, the one that set the trigger off."""
    ATTACKING = "the Attacking Pokémon"


@dataclass(frozen=True)
class Group:
    """All the Pokémon in play that are such."""

    whose: Whose
    spot: Spot = Spot.ANYWHERE
    where: Condition = True


@dataclass(frozen=True)
class Only:
    who: Who
    where: Condition


@dataclass(frozen=True)
class Chosen:
    """Picked as the instruction is carried out: that many, or all if there are fewer. It stands nowhere else."""

    among: Who
    count: Amount = 1
    up_to: bool = False
    by: Whose = Whose.YOURS


Who: TypeAlias = Pronoun | Group | Only | Chosen

YOUR_ACTIVE, OPPOSING_ACTIVE = Group(Whose.YOURS, Spot.ACTIVE), Group(Whose.OPPOSING, Spot.ACTIVE)


class Pile(Enum):
    HAND = "hand"
    DISCARD = "discard pile"
    DECK = "deck"
    """Nothing is known of what is in it. It also stands for the Lost Zone, since nothing comes back from either."""
    STADIUM = "Stadium"
    """The one in play, whoever played it."""


@dataclass(frozen=True)
class In:
    """As the place to which cards go, it is their owner's."""

    pile: Pile
    whose: Whose = Whose.YOURS


@dataclass(frozen=True)
class On:
    who: Who


Zone: TypeAlias = In | On


@dataclass(frozen=True)
class Cards:
    zone: Zone
    fitting: Descriptions = ANYTHING


@dataclass(frozen=True)
class Measure:
    """Added up over some Pokémon. `types` counts the different ones among them, and `conditions` the Special ones."""

    what: Literal["pokemon", "counters", "hp", "remaining hp", "retreat cost", "conditions", "types"]
    who: Who


@dataclass(frozen=True)
class Number:
    """Of cards or, of attached Energy `in_units`, of the Energy that they provide."""

    of: Cards
    in_units: bool = False


@dataclass(frozen=True)
class Prizes:
    whose: Whose
    what: Literal["taken", "left"]


class Tally(Enum):
    HEADS = "heads"
    TAILS = "tails"
    """Of the latest coins that this text flipped."""
    DONE = "in this way"
    """The cards, counters or Pokémon that the last instruction moved, placed or healed. Declined, it is 0."""
    DAMAGE = "the damage done"
    """By this attack to the Defending Pokémon or, in a trigger, to the Pokémon that set it off."""
    OPTIONS = "the options taken"


@dataclass(frozen=True)
class Arithmetic:
    """A quotient is rounded down, and its divisor is a number."""

    left: Amount
    op: Literal["+", "-", "*", "/", "at most"]
    right: Amount


@dataclass(frozen=True)
class Unsettled:
    """A number or a condition that no board shows, such as the size of a deck or what happened last turn."""

    words: str


@dataclass(frozen=True)
class Stated:
    """A number that the question gives, or leaves unknown."""

    given: Given[Num, *tuple[Any, ...]]
    index: tuple[str, ...] = ()


Amount: TypeAlias = int | Measure | Number | Prizes | Tally | Arithmetic | Unsettled | Stated


@dataclass(frozen=True)
class Compare:
    left: Amount
    op: Literal["<", "<=", "==", ">=", ">"]
    right: Amount


@dataclass(frozen=True)
class Is:
    """One of them is such."""

    who: Who
    fitting: Descriptions


@dataclass(frozen=True)
class Among:
    """One of them is one of those: "this Pokémon is in the Active Spot", or with `Not`, "other than this Pokémon"."""

    who: Who
    those: Who


@dataclass(frozen=True)
class Has:
    """One of them has a Weakness, or a Resistance, to this type."""

    who: Who
    what: Literal["weakness", "resistance"]
    type: str


@dataclass(frozen=True)
class ShareAType:
    who: Who
    others: Who


@dataclass(frozen=True)
class Lately:
    """It happened to one of them during this turn. Of `evolved`, `fitting` is what it evolved from."""

    event: Literal["became active", "benched", "evolved", "healed", "given a tool", "given energy"]
    who: Who = Pronoun.ITSELF
    fitting: Descriptions = ANYTHING


@dataclass(frozen=True)
class Played:
    """You played such a Trainer card from your hand during this turn."""

    fitting: Descriptions


@dataclass(frozen=True)
class Did:
    """The "if you do" of the last instruction: it was done, and in full if it names a number of cards."""


@dataclass(frozen=True)
class Not:
    condition: Condition


@dataclass(frozen=True)
class AllOf:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class FirstTurn:
    """It is your first turn, which it is taken not to be."""


Condition: TypeAlias = (
    bool | Compare | Is | Among | Has | ShareAType | Lately | Played | Did | Not | AllOf | AnyOf | FirstTurn | Unsettled
)
