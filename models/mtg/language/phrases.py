"""Who, if and how much. Each phrase is read from the standpoint of the permanent that has the ability."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, TypeAlias


class Event(Enum):
    """What an ability can wait for. Each is told of a subject, and some of an other party too."""

    BEGINS_COMBAT = auto()
    """Of the player whose turn it is, as is the next."""
    ENDS_COMBAT = auto()
    ATTACKS = auto()
    """It is declared as an attacker. The other party is the player or planeswalker that it attacks."""
    BLOCKS = auto()
    BECOMES_BLOCKED = auto()
    GOES_UNBLOCKED = auto()
    DEALS_DAMAGE = auto()
    IS_DEALT_DAMAGE = auto()
    DIES = auto()
    """Any permanent that goes to a graveyard from the battlefield."""
    LEAVES = auto()
    IS_SACRIFICED = auto()
    ENTERS = auto()
    BECOMES_TAPPED = auto()
    GAINS_LIFE = auto()
    LOSES_LIFE = auto()

    CASTS = auto()
    """Of a player, with the spell as the other party. A trigger with no `other` is half read, and not played."""
    BECOMES_TARGET = auto()
    """The other party is the spell, or the source of the ability. The same holds of a trigger with no `other`."""
    # The rules play none of the rest. What waits for one is unread, if anything on the board can bring it about.
    GETS_COUNTERS = auto()
    """Of any kind, on a permanent or a player."""
    BECOMES_UNTAPPED = auto()
    DRAWS = auto()
    DISCARDS = auto()
    LOOKS = auto()
    """Scrying, surveilling, searching, revealing."""
    MOVES_CARDS = auto()
    """In any way but by dying."""
    REACHES_A_GRAVEYARD = auto()
    """By dying, for what waits for a card to get there "from anywhere"."""
    TEMPTS = auto()
    ADDS_MANA = auto()
    EXERTS = auto()
    ACTIVATES = auto()
    EARLIER = auto()
    """An upkeep or a main phase of the subject's, where what it does could last into combat."""
    ANYTHING = auto()
    """Words that the grammar lacks."""


# Who


class Ref(Enum):
    ITSELF = auto()
    HOST = auto()
    """What it enchants or equips."""
    SUBJECT = auto()
    """What the trigger's event happened to. Of "one or more", all of those."""
    OTHER_PARTY = auto()
    """Of a trigger that has one: the blocker, the one that is blocked, or the other end of the damage."""
    CREATED = auto()
    """The tokens that an earlier effect of this ability made."""
    SACRIFICED = auto()
    """The one permanent that a spell's cost took."""
    CANDIDATE = auto()
    """The one that the nearest `Every` or `Target` is testing."""
    AFFECTED = auto()
    """In an amount, or in the second party of a continuous effect: each of its first party in turn."""
    YOU = auto()
    OPPONENT = auto()
    ATTACKING_PLAYER = auto()
    """It is this player's turn."""
    DEFENDING_PLAYER = auto()


class Where(Enum):
    BATTLEFIELD = auto()
    STACK = auto()
    """A spell."""
    ANYWHERE = auto()
    """A source: a permanent, one that has left, or a spell."""


@dataclass(frozen=True)
class Every:
    """The cards that are there and fit, and with `or_players` the players that do."""

    fits: Condition
    or_players: bool = False
    where: Where = Where.BATTLEFIELD


@dataclass(frozen=True)
class Picked:
    """What was picked for the ability's target, or untargeted pick, of this place from 0."""

    place: int


@dataclass(frozen=True)
class ControllerOf:
    who: Who


@dataclass(frozen=True)
class Together:
    parts: tuple[Who, ...]


Who: TypeAlias = Ref | Every | Picked | ControllerOf | Together
"""Some permanents and players, or none."""


# If. What is said of several holds if it holds of any.


@dataclass(frozen=True)
class Is:
    """A colour, type, subtype or supertype, folded and singular; or token, player, permanent, spell, colorless,
    monocolored or multicolored."""

    who: Who
    quality: str


@dataclass(frozen=True)
class Has:
    """A keyword in its one spelling. "toxic" with no number is any toxic."""

    who: Who
    keyword: str


class Status(Enum):
    ATTACKING = auto()
    BLOCKING = auto()
    BLOCKED = auto()
    TAPPED = auto()
    ON_BATTLEFIELD = auto()
    RENOWNED = auto()
    DAMAGED = auto()
    """It was dealt damage this turn."""


@dataclass(frozen=True)
class Stands:
    who: Who
    status: Status


class Relation(Enum):
    IS = auto()
    IS_CONTROLLED_BY = auto()
    BLOCKS = auto()
    IS_BLOCKED_BY = auto()
    ATTACKS = auto()
    IS_ATTACHED_TO = auto()
    WEARS = auto()
    """The second is attached to the first."""
    WAS_DAMAGED_BY = auto()
    """In this turn."""
    SHARES_A_COLOR_WITH = auto()
    SHARES_A_CREATURE_TYPE_WITH = auto()


@dataclass(frozen=True)
class Related:
    who: Who
    relation: Relation
    whom: Who


@dataclass(frozen=True)
class Named:
    """With no name, it has the name of the card that says so."""

    who: Who
    name: str = ""


@dataclass(frozen=True)
class During:
    """It is one of these times, as `casts` calls them."""

    whens: tuple[str, ...]


@dataclass(frozen=True)
class Compare:
    left: Amount
    sign: Literal["<", "<=", "==", ">=", ">"]
    right: Amount


@dataclass(frozen=True)
class AllOf:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class Not:
    part: Condition


@dataclass(frozen=True)
class Unsettled:
    """A condition or an amount that no board states: false or 0, unless the question has `assume`.

    It never speaks of a `CANDIDATE`. If one of `changes_with` can happen, not even `assume` settles it.
    """

    words: str
    changes_with: frozenset[Event] = frozenset()
    key: str = "assume"
    """That which settles it best."""


Condition: TypeAlias = bool | Is | Has | Stands | Related | Named | During | Compare | AllOf | AnyOf | Not | Unsettled


# How much


@dataclass(frozen=True)
class Count:
    who: Who


class Stat(Enum):
    POWER = auto()
    TOUGHNESS = auto()
    MANA_VALUE = auto()
    LIFE = auto()
    POISON = auto()


@dataclass(frozen=True)
class Measure:
    """Of one that has left the battlefield, as it last was. Of none, 0."""

    stat: Stat
    who: Who
    fold: Literal["total", "greatest", "least"] = "total"


@dataclass(frozen=True)
class Counters:
    """Of a kind such as "+1/+1" or "oil", or with None of all kinds."""

    who: Who
    kind: str | None


@dataclass(frozen=True)
class InGraveyard:
    """The cards in these players' graveyards that fit, by `Is` and `Named` alone; or the card types among them."""

    whose: Who
    fits: Condition = True
    card_types: bool = False


@dataclass(frozen=True)
class Devotion:
    """Yours."""

    colors: tuple[str, ...]


@dataclass(frozen=True)
class ThatMuch:
    """The damage or life of the trigger's event."""


@dataclass(frozen=True)
class X:
    """As it was chosen for the cost of this spell or ability."""


@dataclass(frozen=True)
class Sum:
    parts: tuple[Amount, ...]


@dataclass(frozen=True)
class Times:
    factor: int
    amount: Amount


@dataclass(frozen=True)
class Half:
    amount: Amount
    rounded_up: bool


@dataclass(frozen=True)
class Either:
    """The first amount where the condition holds, and otherwise the second."""

    condition: Condition
    then: Amount
    otherwise: Amount = 0


Amount: TypeAlias = (
    int | Count | Measure | Counters | InGraveyard | Devotion | ThatMuch | X | Sum | Times | Half | Either | Unsettled
)
