"""The small language that Oracle text is read into: when an ability works, on whom, and what it does."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

VIGILANCE = "vigilance"
IDLE_ABILITY, OWN_ABILITY, SOME_ABILITY = "<idle ability>", "<own ability>", "<ability>"
"""In place of a quoted ability: one that makes or costs mana, one that acts only on its holder, and any other."""


class Controller(Enum):
    YOU = auto()
    OPPONENT = auto()
    ATTACKER = auto()
    DEFENDER = auto()


@dataclass(frozen=True)
class Selector:
    """The permanents that a phrase speaks of, or more than those if it is vague."""

    qualities: frozenset[str] = frozenset()
    """The colours and types that each has."""
    lacking: frozenset[str] = frozenset()
    controllers: frozenset[Controller] = frozenset()
    """Descriptions that all fit its controller."""
    is_itself: bool | None = None
    """Whether it is the permanent with the ability. None if it may be that or another."""
    is_tougher: bool = False
    """Its toughness is greater than its power."""
    is_vague: bool = False
    """The phrase asks for more than is kept here, or picks out only some."""


Who: TypeAlias = tuple[Selector, ...]
"""Whatever fits any of these."""

ITSELF: Who = (Selector(is_itself=True),)
SOMEONE: Who = (Selector(is_vague=True),)


class Event(Enum):
    """What an ability can wait for."""

    # The combat brings these about by itself.
    UPKEEP = auto()
    """Or any other time in this turn that comes before the main phase."""
    MAIN_PHASE = auto()
    BEGIN_COMBAT = auto()
    END_OF_COMBAT = auto()
    ATTACK = auto()
    ATTACK_ALONE = auto()
    ATTACK_WITH_OTHERS = auto()
    BLOCK = auto()
    BECOME_BLOCKED = auto()
    GO_UNBLOCKED = auto()
    DEAL_DAMAGE = auto()
    DAMAGE_CREATURE = auto()
    DAMAGE_PLAYER = auto()
    TAKE_DAMAGE = auto()
    # So it does these, and abilities can too.
    DIE = auto()
    TAP = auto()
    GAIN_LIFE = auto()
    LOSE_LIFE = auto()
    GET_COUNTERS = auto()
    # Only abilities bring these about.
    ENTER = auto()
    UNTAP = auto()
    SACRIFICE = auto()
    TARGET = auto()
    DRAW = auto()
    DISCARD = auto()
    LOOK = auto()
    MOVE_CARDS = auto()
    ADD_MANA = auto()


class Kind(Enum):
    """What an effect does."""

    # To the fight.
    CHANGE = auto()
    """Anything that may change damage, deaths or life, whenever it happens."""
    STRENGTHEN = auto()
    """A bonus, which is of no use once damage has been dealt."""
    REMOVE = auto()
    GAIN_LIFE = auto()
    LOSE_LIFE = auto()
    STOP_LIFEGAIN = auto()
    STOP_PREVENTION = auto()
    ADD_TYPES = auto()
    # To declarations.
    LIMIT_ATTACK = auto()
    LIMIT_BLOCK = auto()
    EVADE = auto()
    TAP = auto()
    UNTAP = auto()
    CREATE_CREATURE = auto()
    # Away from the fight, where only another ability could notice.
    ENTER = auto()
    MARK = auto()
    """Counters that change no creature."""
    DRAW = auto()
    DISCARD = auto()
    LOOK = auto()
    MOVE_CARDS = auto()
    ADD_MANA = auto()
    NOTHING = auto()


AWAY_FROM_THE_FIGHT = frozenset(each for each in Kind if each.value >= Kind.ENTER.value)


@dataclass(frozen=True)
class Effect:
    kind: Kind
    who: Who = SOMEONE
    setting: tuple[str, str | int] | None = None
    """The creature's key and value that say exactly the same, if any do."""
    side: str | None = None
    """The side that the card must be on for the effect to hold."""


class Cost(Enum):
    """Those that a player may be unable to pay. Any other cost is an effect."""

    MANA = auto()
    TAP = auto()


@dataclass(frozen=True)
class Trigger:
    event: Event
    who: Who = SOMEONE


@dataclass(frozen=True)
class Ability:
    line: str
    """As the card words it."""
    sentences: tuple[str, ...] | None = None
    """What it does, to be parsed only if it turns out to work in the combat. None if that cannot be told."""
    triggers: tuple[Trigger, ...] | None = None
    """It works when any of these happens. With None it works at all times, or whenever it is paid for."""
    costs: tuple[Cost | Effect, ...] = ()
    is_static: bool = False
    """It holds on no condition but those that its sentences state."""
    sets_size: bool = False
    """A size in the question allows for it, until one of its triggers happens."""
