"""What a text could reach, and how large its numbers could be, whatever is played. It errs towards more."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.effects import IsOfTypes, Provides
from cardproof.models.pokemon.language.things import Amount, Condition, Pile, Pronoun, Spot, Who, Whose, Zone
from cardproof.models.pokemon.table.pieces import (
    NOWHERE,
    STADIUM_SPOT,
    Heap,
    InPlay,
    Piece,
    Place,
    Source,
    Units,
    is_so_called,
)
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.words import (
    ANY_TYPE,
    ATTACKER,
    CONDITIONS,
    DEFENDER,
    HAS_AN_ABILITY,
    MOST_FLIPS,
    PRIZES,
    SIDES,
    TYPES,
    implied_by,
)

OTHER = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
_MOST_MEASURED = {"pokemon": 1, "conditions": len(CONDITIONS), "types": 2, "retreat cost": 10, "counters": 50}


def sides_of(whose: Whose, source: Source) -> Sequence[str]:
    return SIDES if whose is Whose.EITHER else [source.side if whose is Whose.YOURS else OTHER[source.side]]


def heaps_of(zone: it.In, source: Source) -> list[Heap]:
    if zone.pile in (Pile.STADIUM, Pile.DECK):
        return [STADIUM_SPOT if zone.pile is Pile.STADIUM else NOWHERE]
    return [Heap(side, zone.pile) for side in sides_of(zone.whose, source)]


def home_of(piece: Piece, pile: Pile) -> Heap:
    """A card goes to its owner's pile."""
    return {Pile.STADIUM: STADIUM_SPOT, Pile.DECK: NOWHERE}.get(pile) or Heap(piece.side, pile)


@dataclass(frozen=True)
class Foresight:
    table: Table
    source: Source
    that: Collection[str] | None = None
    """What "that Pokémon" could be, if that is known."""

    def candidates(self, who: Who, tested: str | None = None) -> list[str]:
        table = self.table
        match who:
            case Pronoun.ITSELF:
                return [self.source.holder] if self.source.holder else []
            case Pronoun.IT if tested:
                return [tested]
            case Pronoun.ATTACKING:
                return table.sides[ATTACKER] if table.is_a_turn else table.sides[ATTACKER][:1]
            case Pronoun():
                return list(table.pokemon if self.that is None or who is Pronoun.IT else self.that)
            case it.Chosen():
                return self.candidates(who.among, tested)
            case it.Only():
                there = self.candidates(who.who, tested)
            case it.Group():
                spots = {Spot.ACTIVE: slice(1), Spot.BENCH: slice(1, None)} if table.is_still else {}
                sides = (table.sides[side] for side in sides_of(who.whose, self.source))
                lone = (each for each in sides if who.spot is not Spot.BENCH or len(each) > 1)
                there = [key for each in lone for key in each[spots.get(who.spot, slice(None))]]
        return there if who.where is True else [each for each in there if self.holds(who.where, each) is not False]

    def holds(self, condition: Condition, tested: str | None = None) -> bool | None:
        """None where that hangs on the play."""
        match condition:
            case bool():
                return condition
            case it.FirstTurn():
                return False
            case it.Not():
                return None if (holds := self.holds(condition.condition, tested)) is None else not holds
            case it.AllOf():
                return _all(self.holds(each, tested) for each in condition.conditions)
            case it.AnyOf():
                return _any(self.holds(each, tested) for each in condition.conditions)
            case it.Is():
                there = (self.table.pokemon[each] for each in self.candidates(condition.who, tested))
                is_such = _any(self._is_such(each, kind) for each in there for kind in condition.fitting)
                return (
                    is_such if is_such is False or (tested and condition.who in (Pronoun.IT, Pronoun.ITSELF)) else None
                )
            case it.Among():
                some, those = (self.candidates(each, tested) for each in (condition.who, condition.those))
                if set(some).isdisjoint(those):
                    return False
                return True if tested and {condition.who, condition.those} == {Pronoun.IT, Pronoun.ITSELF} else None
            case it.Compare(it.Measure("pokemon") as number, ">=" | ">" | "==", int(least)):
                return None if self.at_most(number, tested) >= least + (condition.op == ">") else False
        return None

    def at_most(self, amount: Amount, tested: str | None = None) -> int:
        match amount:
            case int():
                return amount
            case it.Measure() if amount.what in _MOST_MEASURED:
                return _MOST_MEASURED[amount.what] * len(self.candidates(amount.who, tested))
            case it.Number():
                pieces = {piece for _, piece in self.supplies(amount.of, tested)}
                return sum(each.copies * (self.most_units(each) if amount.in_units else 1) for each in pieces)
            case it.Prizes():
                return PRIZES
            case it.Arithmetic(_, "+" | "*"):
                left, right = self.at_most(amount.left, tested), self.at_most(amount.right, tested)
                return left + right if amount.op == "+" else left * right
        return MOST_FLIPS

    def places(self, zone: Zone, tested: str | None = None) -> Sequence[Place]:
        return self.candidates(zone.who, tested) if isinstance(zone, it.On) else heaps_of(zone, self.source)

    def supplies(self, cards: it.Cards, tested: str | None = None) -> Iterator[tuple[Place, Piece]]:
        for place in self.places(cards.zone, tested):
            yield from ((place, each) for each in list(self.table.reach[place]) if self.may_fit(place, each, cards))

    def may_fit(self, place: Place, piece: Piece, cards: it.Cards) -> bool:
        if isinstance(place, Heap) or not piece.units:
            return piece.fits(cards.fitting)
        types = {each for units in self.provisions(piece) for unit in units for each in unit}
        return any(
            piece.is_such(each, leaving_aside=TYPES)
            and (ANY_TYPE in types or types.issuperset(set(each.traits).intersection(TYPES)))
            for each in cards.fitting
        )

    def provisions(self, piece: Piece) -> list[Units]:
        """All that an Energy could provide."""
        if not piece.passages:
            return [piece.units]
        changes = (static.change for source, static in self.table.changes(Provides) if source.piece is piece)
        return [piece.units, *(each.units for each in changes if isinstance(each, Provides))]

    def most_units(self, piece: Piece) -> int:
        return max(map(len, self.provisions(piece)))

    def _is_such(self, pokemon: InPlay, description: it.Description) -> bool | None:
        if not is_so_called(pokemon.species, pokemon.card, description):
            return False
        lacks = (None if (has := self._has(pokemon, each)) is None else not has for each in description.lacks)
        return _all([*(self._has(pokemon, each) for each in description.traits), *lacks])

    def _has(self, pokemon: InPlay, trait: str) -> bool | None:
        keys = pokemon.keys
        has = trait in implied_by((*keys.types, *keys.tags))
        may_change = trait in CONDITIONS or (trait in TYPES and any(self.table.changes(IsOfTypes)))
        if may_change or (has and trait == HAS_AN_ABILITY) or not (has or pokemon.card) or keys.maybe:
            return None
        return has


def _all(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return False if False in found else None if None in found else True


def _any(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return True if True in found else None if None in found else False
