"""What an ability does: continuous effects, which hold, and instructions, which are carried out."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

from cardproof.models.mtg.language.phrases import Amount, Condition, Event, Ref, Who

if TYPE_CHECKING:
    from cardproof.models.mtg.language.abilities import Ability


@dataclass(frozen=True)
class Unknown:
    """Words that the grammar lacks, or that this language cannot say. They may do anything."""

    words: str


@dataclass(frozen=True)
class Unplayed(Unknown):
    """Words that the grammar knows and the rules do not play, so that no other wording would help."""

    ends_with_damage: bool = False
    """They can change only attacks, blocks and combat damage."""
    brings: Token | None = None
    """They put a card onto the battlefield that is much like this, and do nothing else there."""


class Matter(Enum):
    """What only some questions have in them."""

    SPELLS = auto()
    """Whether, when and for how much they can be cast, aimed or countered, and what they then do."""
    ACTIVATING = auto()
    """The same of activated abilities."""
    REGENERATING = auto()
    NEXT_TURN = auto()
    """All from the end of combat to the next turn's attack."""


@dataclass(frozen=True)
class Aside:
    """Something away from the fight, such as a draw. Only an ability that waits for one of `causes` could notice."""

    words: str
    causes: frozenset[Event] = frozenset()
    bears_on: frozenset[Matter] = frozenset()
    """It is unread in a question that has one of these in it."""
    aimed_at: tuple[Who, ...] = ()
    """In a mode, the players that it targets."""


# Continuous effects


@dataclass(frozen=True)
class Boost:
    who: Who
    power: Amount
    toughness: Amount


@dataclass(frozen=True)
class SetSize:
    """Its base size. One that `defines` it is the * of a printed size (604.3)."""

    who: Who
    power: Amount | None
    toughness: Amount | None
    defines: bool = False


@dataclass(frozen=True)
class Grant:
    """A keyword in its one spelling, to a permanent or a player."""

    who: Who
    keyword: str


@dataclass(frozen=True)
class GrantAbility:
    who: Who
    ability: Ability


@dataclass(frozen=True)
class Lose:
    """With None, all abilities. One that is `for_good` cannot be gained either."""

    who: Who
    keyword: str | None
    for_good: bool = False


@dataclass(frozen=True)
class Become:
    """Colours and types that it gains, and those that it loses first."""

    who: Who
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    loses_colors: bool = False
    loses_creature_types: bool = False


class Trait(Enum):
    """What an effect can make true of a creature or a player. It is no ability, so it outlasts a loss of those."""

    CANT_ATTACK = auto()
    MUST_ATTACK = auto()
    ATTACKS_DESPITE_DEFENDER = auto()
    CANT_BLOCK = auto()
    MUST_BLOCK = auto()
    CANT_BE_BLOCKED = auto()
    MUST_BE_BLOCKED = auto()
    BLOCKS_ANY_NUMBER = auto()
    ASSIGNS_BY_TOUGHNESS = auto()
    MAY_ASSIGN_AS_UNBLOCKED = auto()
    ASSIGNS_NO_DAMAGE = auto()
    IS_EXILED_IF_IT_WOULD_DIE = auto()
    CANT_BE_SHRUNK = auto()
    """No -1/-1 counter can be put on it."""
    CANT_BE_REGENERATED = auto()
    CANT_ACTIVATE = auto()
    """Its activated abilities can't be activated."""
    DOESNT_UNTAP = auto()
    """In its controller's untap step."""
    CANT_GAIN_LIFE = auto()
    CANT_GET_POISON = auto()
    CANT_LOSE = auto()


@dataclass(frozen=True)
class Impose:
    who: Who
    trait: Trait


@dataclass(frozen=True)
class CantBlock:
    """None of `who` may block any of `whom`."""

    who: Who
    whom: Who


@dataclass(frozen=True)
class MustBlock:
    """Each of `who` blocks each of `whom` if it can."""

    who: Who
    whom: Who


@dataclass(frozen=True)
class LimitBlockers:
    """How many may block it, if any do."""

    who: Who
    fewest: int = 1
    most: int | None = None


@dataclass(frozen=True)
class BlockMore:
    who: Who
    extra: int


@dataclass(frozen=True)
class OnlyIf:
    """It may attack, or with `to_block` block, only if this holds of the whole declaration: "can't attack alone"."""

    who: Who
    holds: Condition
    to_block: bool = False


@dataclass(frozen=True)
class Tax:
    """It may attack, or with `to_block` block, only for this much generic mana. With `only_you`, it may attack a
    planeswalker for nothing."""

    who: Who
    mana: Amount
    to_block: bool = False
    only_you: bool = False


@dataclass(frozen=True)
class ChangeDamage:
    """What each source among `who` would deal to each of `whom` is multiplied, or added to. None is anything."""

    who: Who | None
    whom: Who | None
    factor: int = 1
    extra: int = 0
    combat: bool | None = None
    """Only combat damage, or only other damage."""


@dataclass(frozen=True)
class Prevent:
    """In the same terms: all of it, or so much of what each source would deal each time (615.10)."""

    who: Who | None
    whom: Who | None
    amount: int | None = None
    combat: bool | None = None


@dataclass(frozen=True)
class Unpreventable:
    who: Who | None
    whom: Who | None = None
    combat: bool | None = None


Continuous: TypeAlias = (
    Boost
    | SetSize
    | Grant
    | GrantAbility
    | Lose
    | Become
    | Impose
    | CantBlock
    | MustBlock
    | LimitBlockers
    | BlockMore
    | OnlyIf
    | Tax
    | ChangeDamage
    | Prevent
    | Unpreventable
    | Aside
    | Unknown
)


# Instructions. An amount below 0 counts as 0, except in a size.


@dataclass(frozen=True)
class Lasting:
    """Until end of turn, or longer."""

    effect: Continuous
    outlasts_the_turn: bool = False


@dataclass(frozen=True)
class Damage:
    source: Who
    whom: Who
    amount: Amount


@dataclass(frozen=True)
class Fight:
    who: Who
    whom: Who


@dataclass(frozen=True)
class GainLife:
    who: Who
    amount: Amount


@dataclass(frozen=True)
class LoseLife:
    who: Who
    amount: Amount


@dataclass(frozen=True)
class Poison:
    who: Who
    amount: Amount


@dataclass(frozen=True)
class LoseGame:
    who: Who


COUNTERS_WITH_RULES = ("shield", "finality", "loyalty", "defense", "lore")
"""Each kind has a rule of its own (122.1), which is not played."""


@dataclass(frozen=True)
class PutCounters:
    """The kind is a size such as "+1/+1", a keyword, or any other word."""

    who: Who
    kind: str
    amount: Amount


@dataclass(frozen=True)
class RemoveCounters:
    who: Who
    kind: str
    amount: Amount


class Way(Enum):
    DESTROY = auto()
    SACRIFICE = auto()
    EXILE = auto()
    TO_HAND = auto()
    TO_LIBRARY = auto()


@dataclass(frozen=True)
class Remove:
    """From the battlefield."""

    who: Who
    way: Way
    bars_regeneration: bool = False


@dataclass(frozen=True)
class Return:
    """A card that has died in this play comes back under its owner's control, with a counter of each kind."""

    who: Who
    counters: tuple[str, ...] = ()
    tapped: bool = False


class Change(Enum):
    TAP = auto()
    UNTAP = auto()
    REMOVE_FROM_COMBAT = auto()
    BECOME_RENOWNED = auto()
    REGENERATE = auto()
    FREEZE = auto()
    """It doesn't untap in its controller's next untap step."""


@dataclass(frozen=True)
class Alter:
    who: Who
    change: Change


@dataclass(frozen=True)
class Attach:
    """As equip does."""

    who: Who
    whom: Who


@dataclass(frozen=True)
class Enter:
    """A permanent spell resolves. An Aura is attached to `whom`."""

    who: Who = Ref.ITSELF
    whom: Who | None = None


@dataclass(frozen=True)
class CounterSpell:
    """Of a trigger on becoming a target, `OTHER_PARTY` is the spell or ability that set it off."""

    who: Who


@dataclass(frozen=True)
class Shield:
    """Prevents the next so much damage that would be dealt to each of them this turn (615.7)."""

    who: Who
    amount: Amount


@dataclass(frozen=True)
class Token:
    """Its `qualities` have its colours and all its types. A Treasure has no size."""

    name: str
    qualities: tuple[str, ...]
    size: tuple[int, int] | None = None
    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True)
class Create:
    token: Token
    amount: Amount = 1
    controller: Who = Ref.YOU
    tapped: bool = False
    attacking: bool = False


@dataclass(frozen=True)
class PayMana:
    """Only as the cost of a `May` or of an activated ability: "{1}{G}"."""

    cost: str
    times: Amount = 1


@dataclass(frozen=True)
class If:
    condition: Condition
    then: tuple[Instruction, ...]
    otherwise: tuple[Instruction, ...] = ()


@dataclass(frozen=True)
class May:
    """The player may carry out `does`, if all of it can be done and `possible` holds. `then` is "if you do".

    "Unless that player pays" is this too, with what happens under `otherwise`.
    """

    does: tuple[Instruction, ...]
    then: tuple[Instruction, ...] = ()
    otherwise: tuple[Instruction, ...] = ()
    player: Who = Ref.YOU
    possible: Condition = True


@dataclass(frozen=True)
class Modes:
    """Choose one, as the ability goes on the stack. Only that mode's targets are picked."""

    modes: tuple[tuple[Instruction, ...], ...]


@dataclass(frozen=True)
class OneOf:
    """You choose one as it resolves. Each has a label, such as "red" or "flying"."""

    options: tuple[tuple[Instruction, ...], ...]
    labels: tuple[str, ...]


@dataclass(frozen=True)
class AtEndOfCombat:
    """A delayed trigger, about the same permanents."""

    does: tuple[Instruction, ...]


Instruction: TypeAlias = (
    Lasting
    | Damage
    | Fight
    | GainLife
    | LoseLife
    | Poison
    | LoseGame
    | PutCounters
    | RemoveCounters
    | Remove
    | Return
    | Alter
    | Attach
    | Enter
    | CounterSpell
    | Shield
    | Create
    | PayMana
    | If
    | May
    | Modes
    | OneOf
    | AtEndOfCombat
    | Aside
    | Unknown
)
