"""The Pokémon, the cards, their places, and where a text comes from."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.input.scenario import Effect, Pokemon
from cardproof.models.pokemon.language.effects import Cause, Static
from cardproof.models.pokemon.language.texts import Passage
from cardproof.models.pokemon.language.things import Description, Descriptions, Pile
from cardproof.models.pokemon.left_out import left_out
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.words import ABILITY, BASIC_ENERGY, ENERGY, SPECIAL_ENERGY
from cardproof.plugin import Unread
from cardproof.plugin.writing import Message, Text

if TYPE_CHECKING:
    from cardproof.models.pokemon.cards.files.records import Card

Units: TypeAlias = Sequence[Sequence[str]]
"""Energy: for each unit, the types that it may be."""


class Heap(NamedTuple):
    side: str
    pile: Pile

    @property
    def said(self) -> Message:
        return say("pile", pile=self.pile.name, side=self.side)

    def asked_for_by(self, source: Source) -> Message:
        return left_out("pile_not_given", heap=self.said, pile=self.pile.name, source=source.said)

    def __str__(self) -> str:
        """As choices spell it, in any language."""
        return f"the {self.side}'s {self.pile.value}" if self.side else f"the {self.pile.value}"


Place: TypeAlias = str | Heap
"""A Pokémon's key, or a pile."""
STADIUM_SPOT, NOWHERE = Heap("", Pile.STADIUM), Heap("", Pile.DECK)


@dataclass(eq=False)
class Piece:
    """A card or a typed effect. A stack is all of a side's copies of one card, where nothing tells them apart."""

    name: str
    side: str
    effect: Effect
    card: Card | None = None
    units: Units = ()
    """What it provides, unless its text says otherwise."""
    is_stack: bool = False
    copies: int = 0

    @cached_property
    def passages(self) -> Sequence[Passage]:
        return () if self.effect.kind == BASIC_ENERGY else passages_of(self.card)

    @cached_property
    def traits(self) -> frozenset[str]:
        if self.card:
            from cardproof.models.pokemon.cards.traits import traits_of

            return traits_of(self.card)
        kind = self.effect.kind
        basic = self.effect.provides if kind == BASIC_ENERGY else ()
        return frozenset([kind or "", *basic, *[ENERGY] * (kind in (BASIC_ENERGY, SPECIAL_ENERGY))])

    @property
    def is_a_card(self) -> bool:
        return bool(self.card or self.units) or self.effect.kind not in (None, ABILITY)

    def is_such(self, description: Description, leaving_aside: Sequence[str] = ()) -> bool:
        wanted = set(description.traits).difference(leaving_aside)
        return (
            (self.is_a_card or ABILITY in wanted)
            and self.traits.issuperset(wanted - {ENERGY} if self.units else wanted)
            and self.traits.isdisjoint(description.lacks)
            and is_so_called(self.name, self.card, description)
        )

    def fits(self, descriptions: Descriptions) -> bool:
        return any(map(self.is_such, descriptions))

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False)
class InPlay:
    """A Pokémon that is in play or could come to be. An evolution is another, which goes by the same `name`."""

    key: str
    name: str
    side: str
    keys: Pokemon
    piece: Piece | None = None
    """Its own card."""
    is_new: bool = False
    evolves: InPlay | None = None
    skips_a_stage: bool = False
    seat: int = 0
    """Its number on its side, from 1."""
    labels: dict[Piece, str] = field(default_factory=dict)
    """What each piece that could be on it is called there."""
    is_vague: bool = False
    """Its `energy` could be shared between its attached cards and further ones in more than one way."""

    @property
    def card(self) -> Card | None:
        return self.piece.card if self.piece else None

    @property
    def species(self) -> str:
        return self.card.name if self.card else self.name

    def lineage(self) -> Iterator[InPlay]:
        """It, and all that it evolved from in this turn."""
        yield self
        yield from self.evolves.lineage() if self.evolves else ()


@dataclass(frozen=True)
class Line(Unread):
    part: str = ""

    def __str__(self) -> str:
        return f"{self.card}, {self.part}: {self.text}" if self.part else super().__str__()


@dataclass(frozen=True, eq=False)
class Source:
    """Where a text is printed. One with no `card` is the game's own rules, or was typed in."""

    side: str
    card: str = ""
    part: str = ""
    """The name of its attack or Ability."""
    holder: str | None = None
    piece: Piece | None = None
    cause: Cause | None = None
    is_ability: bool = False
    lasting: Static | None = None
    """It works for the rest of the turn, once the instruction with this has been carried out."""

    @property
    def lasting_key(self) -> Hashable:
        """Under which a turn tallies it."""
        return self.holder, self.card, self.lasting

    def line(self, text: str) -> Line:
        return Line(self.card, text, part=self.part)

    @property
    def said(self) -> Text:
        if self.card and self.part:
            return say("ability_of", holder=self.card, name=self.part)
        return self.card or self.part or say("the_attack")

    def __str__(self) -> str:
        return str(self.said)


def passages_of(card: Card | None) -> Sequence[Passage]:
    if card is None:
        return ()

    from cardproof.models.pokemon import text

    return text.passages_of(card)


def is_so_called(name: str, card: Card | None, description: Description) -> bool:
    """All that a description says besides its traits."""
    if description == Description(description.traits, description.lacks):
        return True
    called = as_typed(name)
    title = called.partition(" (")[0]
    attacks, abilities = (card.attacks, card.abilities) if card else ((), ())
    return (
        (not description.named or as_typed(description.named) in (called, title))
        and as_typed(description.not_named) not in (called, title)
        and as_typed(description.name_has) in called
        and (not description.owner or called.startswith(as_typed(f"{description.owner}'s") + " "))
        and (not description.attack or any(as_typed(each.name) == as_typed(description.attack) for each in attacks))
        and (not description.ability or any(as_typed(it.name) == as_typed(description.ability) for it in abilities))
    )
