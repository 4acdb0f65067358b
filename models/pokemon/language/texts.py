"""A whole attack, and a whole Ability or rule of a card."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import Literal, TypeAlias

from cardproof.models.pokemon.language.effects import Instructions, Static
from cardproof.models.pokemon.language.things import ANYTHING, Amount, Condition, Descriptions, Pronoun, Who, Whose


@dataclass(frozen=True)
class Bonus:
    """Added to the base damage."""

    amount: Amount
    condition: Condition = True


@dataclass(frozen=True)
class Hit:
    """Damage to each of these, the attacker included. The Defending Pokémon adds it to its base damage."""

    amount: Amount
    who: Who
    condition: Condition = True


@dataclass(frozen=True)
class Copy:
    """One of those Pokémon's attacks is used as this attack."""

    of: Who
    by: Whose = Whose.YOURS


@dataclass(frozen=True, kw_only=True)
class AttackText:
    """In the order of the procedure. Only what the damage hangs on, or what says so, comes `before` it.

    `flips` are the attack's first coins, and any later ones are a `Flip` in `after`. At most one hit is `Chosen`. In a
    bonus or a hit, `Did` and `DONE` are of the last instruction in `before`.
    """

    name: str = ""
    cost: tuple[str, ...] = ()
    statics: tuple[Static, ...] = ()
    """What it says of its own cost, of when it cannot be used, and of the Prizes for what it Knocks Out."""
    tails_cancels: bool = False
    only_if: Condition = True
    """Else it does nothing. It is tested before anything is done."""
    copies: Copy | None = None
    before: Instructions = ()
    flips: Amount | Literal["until tails"] = 0
    damage: int = 0
    """The printed number, and 0 for "N×"."""
    bonuses: tuple[Bonus, ...] = ()
    hits: tuple[Hit, ...] = ()
    ignores: tuple[str, ...] = ()
    """Among `words.IGNORED`. The effects are those on the Defending Pokémon, and with `on_all` on any that is hit."""
    on_all: bool = False
    after: Instructions = ()


class Event(Enum):
    DAMAGED = "is damaged by an attack"
    KNOCKED_OUT_BY_DAMAGE = "is Knocked Out by damage from an opposing attack"
    KNOCKED_OUT = "is Knocked Out"
    BENCHED = "is played from the hand onto the Bench"
    EVOLVED = "is played from the hand to evolve"
    ATTACHED = "has a card attached from the hand"
    THIS_ATTACHED = "has this card attached from the hand"
    BECAME_ACTIVE = "moves from the Bench to the Active Spot, in its owner's turn"
    LEFT_ACTIVE = "moves from the Active Spot to the Bench, in its owner's turn"
    END_OF_YOUR_TURN = "your turn ends"
    END_OF_THEIR_TURN = "your opponent's turn ends"
    CHECKUP = "Pokémon Checkup"


@dataclass(frozen=True)
class Triggered:
    """`who` is tested as the event happens to it, so "is in the Active Spot and" goes there. `condition` comes later.

    The last three events happen to nobody. Text that only changes damage or Prizes is a `Static`.
    """

    event: Event
    does: Instructions
    who: Who = Pronoun.ITSELF
    _: KW_ONLY
    condition: Condition = True
    from_: Condition = True
    """Tests the attacker."""
    only_opposing: bool = True
    cards: Descriptions = ANYTHING
    """What is `ATTACHED`."""
    once: bool = False
    """In a turn."""
    stacks: bool = True


@dataclass(frozen=True)
class Activated:
    """What an Item or a Supporter does, or what its owner may do in their turn. Its `costs` must be paid in full."""

    does: Instructions
    _: KW_ONLY
    condition: Condition = True
    costs: Instructions = ()
    limit: Literal["once", "once by this name", "any number"] = "once"
    from_hand: bool = False
    """The Ability of a Pokémon that is not in play yet."""


Meaning: TypeAlias = Static | Triggered | Activated


@dataclass(frozen=True)
class Passage:
    """An Ability, or the rules of a card. What is not understood at all is a `Static` of `Unknown`."""

    name: str
    """That of the Ability, Poké-Power, Poké-Body or Ancient Trait."""
    printed: str
    meanings: tuple[Meaning, ...]
    is_ability: bool = False
    """Text about Abilities reaches it."""
