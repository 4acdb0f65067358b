"""What a sentence can say beside the language's own terms. These are gone once its whole text is read."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, TypeAlias

from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.texts import Copy
from cardproof.models.pokemon.language.things import (
    ANYTHING,
    Among,
    Amount,
    Chosen,
    Condition,
    Descriptions,
    Did,
    Is,
    Measure,
    Number,
    Only,
    Pronoun,
    Tally,
    Who,
)
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.terms import mentions

Clauses: TypeAlias = tuple[Any, ...]
_PICKS_NONE = (Static, Copy, Measure, Number, Only, Is, Among)


class UnreadError(Exception):
    """The sentence makes no sense where it stands."""


class Back(Enum):
    """Words that point back."""

    POKEMON = "it, them, that Pokémon"
    NEW_ACTIVE = "the new Active Pokémon"
    CARDS = "those cards"
    ONLY_COIN = "heads, of one coin"
    COINS = "all of them"
    NO_HEADS = "the first flip, of those until tails"
    THIS_CARD = "this Pokémon, in your hand"


def standing_in(word: object) -> Any:
    """One of these, in the place of a term of the language."""
    return word


@dataclass(frozen=True)
class InThisWay:
    """How many such cards, counters or Pokémon the last instruction moved. With None, no description fits them."""

    verb: str
    fitting: Descriptions | None = ANYTHING
    words: str = ""


@dataclass(frozen=True)
class DidSo:
    """An "if you do" that says what was done."""

    verb: str
    words: str


@dataclass(frozen=True)
class Found:
    """It is done to cards that an earlier clause has turned up from a deck or a hand."""

    aside: Any


@dataclass(frozen=True)
class Cap:
    """On the last bonus: on its damage, or on how many it counts."""

    most: int
    of_damage: bool


@dataclass(frozen=True)
class Extra:
    """Attached Energy of a type, or of any, beyond this attack's cost."""

    who: Who
    type: str = ""


class Mark(Enum):
    NOTHING = "this attack does nothing"
    NO_STACKING = "the effect doesn't stack"
    ONCE_BY_NAME = "you can't use more than 1 of this Ability"
    NOT_THOSE_PAID = "you can't choose a card that you discarded for it"
    NOT_FATAL = "you can't use this on a Pokémon that would be Knocked Out"
    PREVENTED = "prevent that damage"
    SURVIVES = "it is not Knocked Out"
    OTHER_COINS = "coins are flipped that are not this text's"
    HAND_SHOWN = "what is found there is in your opponent's hand"
    FIRST_IS_A_COST = "if you can't do the first thing, you can't use this card"
    FROM_HAND = "this Pokémon is in your hand"


@dataclass(frozen=True)
class Choose:
    """A later clause says what for: some Pokémon, a Special Condition or a type out of these, or an attack."""

    what: Any
    words: str = ""


@dataclass(frozen=True)
class OfChoice:
    """The clause has `CHOICE` for the Special Condition or the type that was chosen."""

    clause: Any


CHOICE = "the chosen one"


@dataclass(frozen=True)
class Base:
    """ "This attack does 30 damage", which must be what is printed."""

    damage: int


@dataclass(frozen=True)
class Times:
    """ "This attack does 30 damage for each", which takes the place of what is printed."""

    amount: Amount


@dataclass(frozen=True)
class Unaffected:
    what: tuple[str, ...]
    on_all: bool = False


@dataclass(frozen=True)
class Worse:
    """The counters for the Special Condition that was just given."""

    counters: int
    instead_of: int


@dataclass(frozen=True)
class Instead:
    """It takes the place of the last instruction."""

    does: Clauses


@dataclass(frozen=True)
class MorePrizes:
    """For the Knock Out that set the text off, taken by you or by your opponent."""

    prizes: int | None
    yours: bool


@dataclass(frozen=True)
class Softened:
    """ "It takes 60 less damage", of the attack that set the text off."""

    amount: int


@dataclass(frozen=True)
class Requires:
    """For the card, the Ability or the attack to be used."""

    condition: Condition = True
    costs: Clauses = ()


@dataclass(frozen=True)
class Before:
    does: Clauses


@dataclass(frozen=True)
class ThisTurn:
    does: Clauses


@dataclass(frozen=True)
class Otherwise:
    """Unless the condition of the sentence before held."""

    does: Clauses


@dataclass(frozen=True)
class Then:
    """It goes on under the condition of the sentence before."""

    does: Clauses


@dataclass(frozen=True)
class Use:
    limit: Literal["once", "once by this name", "any number"] = "once"
    condition: Condition = True
    does: Clauses = ()


@dataclass(frozen=True)
class When:
    """`event` is an `Event`, or `Mark.SURVIVES` for "would be Knocked Out"."""

    event: Any
    who: Who = Pronoun.ITSELF
    from_: Condition = True
    only_opposing: bool = True
    cards: Descriptions = ANYTHING
    by_this_attack: bool = False
    once: bool = False
    condition: Condition = True
    does: Clauses = ()


def check_finished(term: object) -> None:
    """None of these is left, and no Pokémon is to be picked where there is no moment to pick it."""
    for part in walk(term):
        if type(part).__module__ == __name__ or (isinstance(part, _PICKS_NONE) and mentions(part, Chosen)):
            raise UnreadError
        if isinstance(part, Static) and (Pronoun.THAT in walk(part) or mentions(part, Did, Tally)):
            raise UnreadError
