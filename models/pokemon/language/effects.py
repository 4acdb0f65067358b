"""What is done once, and what holds for as long as a text works."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import Final, Literal, TypeAlias

from cardproof.models.pokemon.language.things import (
    ANYTHING,
    Amount,
    Cards,
    Condition,
    Descriptions,
    Pile,
    Pronoun,
    Who,
    Whose,
    Zone,
)
from cardproof.models.pokemon.words import CONDITIONS

ALL: Final = "all"
Quantity: TypeAlias = Amount | Literal["all"]
"""With `up_to`, `ALL` is "any number"."""


@dataclass(frozen=True)
class Unknown:
    """Words that were not understood, as they are printed."""

    words: str


@dataclass(frozen=True)
class UnknownAttacks(Unknown):
    """All that is known is that they let a Pokémon use further attacks."""


@dataclass(frozen=True)
class Deals:
    """Its attacks do more or less damage to opposing Pokémon, before Weakness and Resistance."""

    amount: Amount
    against: Condition = True
    attack: str = ""
    """Only the attack of this name."""


@dataclass(frozen=True)
class Takes:
    """More or less damage from attacks, after Weakness and Resistance."""

    amount: Amount
    from_: Condition = True
    only_opposing: bool = True


Cause: TypeAlias = Literal["attack", "ability", "item", "supporter", "stadium", "tool"]


@dataclass(frozen=True)
class Prevents:
    """`from_` tests the Pokémon whose attack or Ability it is. `counters` is the one effect of placing them."""

    what: tuple[Literal["damage", "effects", "counters"], ...]
    _: KW_ONLY
    of: tuple[Cause, ...] = ("attack",)
    from_: Condition = True
    only_opposing: bool = True
    at_least: int = 0
    at_most: int | None = None
    """Only damage that is this large, or this small."""
    on_heads: bool = False


@dataclass(frozen=True)
class Survives:
    """If an attack's damage would Knock it Out, it has 10 HP left instead."""

    from_: Condition = True
    only_opposing: bool = True
    on_heads: bool = False


@dataclass(frozen=True)
class GivesUp:
    """More or fewer Prizes when it is Knocked Out. With None, none at all."""

    prizes: int | None
    by_damage: bool = True
    """Only by damage from an opposing attack, whose user meets `from_`."""
    from_: Condition = True
    on_heads: bool = False


@dataclass(frozen=True)
class MoreHP:
    amount: Amount


@dataclass(frozen=True)
class Weakness:
    """It has `none`; or it is now to this `type`, at ×2; or a ×2 is applied as this `factor`."""

    none: bool = False
    type: str = ""
    factor: int = 0


@dataclass(frozen=True)
class NoResistance:
    pass


@dataclass(frozen=True)
class Ignores:
    """Its attacks' damage is not affected by these, which are among `words.IGNORED`."""

    what: tuple[str, ...]


@dataclass(frozen=True)
class Costs:
    """Its attacks cost more or fewer Energy of a type, which may be `ANY_TYPE`. `ALL` takes off all of that type."""

    amount: Quantity
    type: str
    attack: str = ""


@dataclass(frozen=True)
class CostsInstead:
    """The attack may also be used for this."""

    cost: tuple[str, ...]
    attack: str = ""


@dataclass(frozen=True)
class Retreats:
    """For more or less. With None it has no Retreat Cost."""

    amount: Amount | None


@dataclass(frozen=True)
class Provides:
    """What this Energy card does: each unit is any one of its types, or `ANY_TYPE`. The last that applies counts."""

    units: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class IsOfTypes:
    types: tuple[str, ...]
    also: bool = False


@dataclass(frozen=True)
class NoAbilities:
    except_for: str = ""


@dataclass(frozen=True)
class NoEffect:
    """Such cards do nothing while they are attached to it. An Energy still provides one Colorless."""

    cards: Descriptions


@dataclass(frozen=True)
class Cannot:
    what: Literal["attack", "retreat", "evolve", "be healed", "go to the hand"]
    attack: str = ""
    """Only the attack of this name."""


@dataclass(frozen=True)
class Immune:
    """It recovers from these, and cannot be affected by them."""

    conditions: tuple[str, ...] = CONDITIONS


@dataclass(frozen=True)
class Suffers:
    """More damage counters for this Special Condition at Pokémon Checkup."""

    condition: str
    counters: int


@dataclass(frozen=True)
class EvolvesAtOnce:
    """It can evolve in the turn in which it was played."""


@dataclass(frozen=True)
class HoldsTools:
    count: int


@dataclass(frozen=True)
class HasAttacks:
    """It can use the attacks of those Pokémon too or, with None, the attack on this card."""

    of: Who | None = None


@dataclass(frozen=True)
class AttacksTwice:
    pass


@dataclass(frozen=True)
class CannotPlay:
    """From the hand. This and the next are about a player, so their `Static` has no use for its `who`."""

    whose: Whose
    cards: Descriptions


@dataclass(frozen=True)
class BenchSize:
    whose: Whose
    size: int


class Away(Enum):
    """What a sentence is about, where that is nothing that a turn's play can see."""

    DRAWS = "draws or finds cards"
    """The owner's hand gains from the deck or the Prizes, with any shuffling of the hand that goes with it."""
    FETCHES_ENERGY = "attaches Energy from the deck"
    FETCHES_POKEMON = "benches or evolves from the deck"
    FETCHES_OTHER = "puts another card into play from the deck"
    MILLS = "discards from the deck"
    THEIR_HAND = "changes the opponent's hand"
    HIDDEN = "looks at, reveals or orders cards"
    LATER = "is about a later turn"
    SETTING_UP = "is about the deck, setting up or the first turn"

    @property
    def is_of_the_deck(self) -> bool:
        return self not in (Away.THEIR_HAND, Away.LATER, Away.SETTING_UP)


@dataclass(frozen=True)
class Aside:
    """Understood, and passed over. `discards` is how many cards it discards, where the text says."""

    about: Away
    discards: Amount = 0


Change: TypeAlias = (
    Deals
    | Takes
    | Prevents
    | Survives
    | GivesUp
    | MoreHP
    | Weakness
    | NoResistance
    | Ignores
    | Costs
    | CostsInstead
    | Retreats
    | Provides
    | IsOfTypes
    | NoAbilities
    | NoEffect
    | Cannot
    | Immune
    | Suffers
    | EvolvesAtOnce
    | HoldsTools
    | HasAttacks
    | AttacksTwice
    | CannotPlay
    | BenchSize
    | Aside
    | Unknown
)


@dataclass(frozen=True)
class Static:
    """A change to some Pokémon, for as long as its text works and its condition holds."""

    change: Change
    who: Who = Pronoun.ITSELF
    condition: Condition = True
    stacks: bool = True


@dataclass(frozen=True)
class Flip:
    coins: Amount | Literal["until tails"] = 1


@dataclass(frozen=True)
class If:
    """It is tested once, before any of it is done."""

    condition: Condition
    then: Instructions
    otherwise: Instructions = ()


@dataclass(frozen=True)
class May:
    """All of it or none. With nothing in it, it is an option that only `Did` asks about."""

    does: Instructions = ()


@dataclass(frozen=True)
class OneOf:
    options: tuple[Instructions, ...]


@dataclass(frozen=True)
class PutCounters:
    """That many on each of them or, to `spread`, in all. With `until_hp`, the amount is the HP to be left."""

    amount: Amount
    on: Who
    _: KW_ONLY
    spread: bool = False
    up_to: bool = False
    until_hp: bool = False


@dataclass(frozen=True)
class MoveCounters:
    """In all, and in any way that the two sets allow."""

    amount: Quantity
    source: Who
    to: Who
    up_to: bool = False


@dataclass(frozen=True)
class Heal:
    amount: Quantity
    who: Who


@dataclass(frozen=True)
class KnockOut:
    who: Who


@dataclass(frozen=True)
class Afflict:
    """`counters` is what this Poison, or this Burn, places at Checkup, if that is not the usual."""

    conditions: tuple[str, ...]
    who: Who
    counters: int = 0


@dataclass(frozen=True)
class Recover:
    who: Who
    conditions: tuple[str, ...] = CONDITIONS


@dataclass(frozen=True)
class Move:
    """Discards, attaches, moves or returns cards: `count` in all, or for each Pokémon that `per` names.

    Where several Pokémon are at either end, it is in any way that the player likes. Nothing moves to where it is.
    "2 Energy" are counted `in_units`, and "2 Energy cards" are not.
    """

    cards: Cards
    to: Zone
    count: Quantity = 1
    _: KW_ONLY
    up_to: bool = False
    in_units: bool = False
    per: Literal["source", "destination"] | None = None
    by: Whose = Whose.YOURS
    not_those_paid: bool = False
    """It may take only what was there before the text's costs were paid."""


@dataclass(frozen=True)
class DiscardThisCard:
    """A Tool, an Energy or a Stadium."""


@dataclass(frozen=True)
class Switch:
    """That Benched Pokémon changes places with its side's Active Pokémon. It is then the one that `THAT` means.

    The effect is done to the one that comes in, or with `out` to the one that goes, as in "switch out".
    """

    incoming: Who
    out: bool = False


@dataclass(frozen=True)
class Remove:
    """From play, with no Knock Out."""

    who: Who
    to: Pile
    attached_to: Pile | None = None
    """Where its attached cards go, if not along with it."""


@dataclass(frozen=True)
class PutOnBench:
    """Your own, from your hand or your discard pile."""

    cards: Cards
    count: Amount = 1
    up_to: bool = False


@dataclass(frozen=True)
class Evolve:
    """One of your Pokémon, with a card from your hand."""


@dataclass(frozen=True)
class EvolveTwoStages:
    """One of your Basic Pokémon, with a Stage 2 card from your hand."""

    cards: Descriptions = ANYTHING


@dataclass(frozen=True)
class TakePrizes:
    count: Amount = 1


@dataclass(frozen=True)
class ForThisTurn:
    """In an attack, it is for the rest of this turn too."""

    static: Static


@dataclass(frozen=True)
class EndTurn:
    pass


Instruction: TypeAlias = (
    Flip
    | If
    | May
    | OneOf
    | PutCounters
    | MoveCounters
    | Heal
    | KnockOut
    | Afflict
    | Recover
    | Move
    | DiscardThisCard
    | Switch
    | Remove
    | PutOnBench
    | Evolve
    | EvolveTwoStages
    | TakePrizes
    | ForThisTurn
    | EndTurn
    | Aside
    | Unknown
)
Instructions: TypeAlias = tuple[Instruction, ...]
