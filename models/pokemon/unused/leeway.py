"""How far the board could have shifted before the attack, and what that does to the phrases of a text."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass, replace
from enum import Enum, auto
from math import inf
from typing import Any, NamedTuple

from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.things import Amount, Condition, Pronoun, Spot, Who
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.foresight import Foresight, sides_of
from cardproof.models.pokemon.table.pieces import Heap, Place
from cardproof.models.pokemon.words import (
    ATTACKER,
    BASIC_ENERGY,
    CONDITIONS,
    DEFENDER,
    ENERGY,
    ITEM,
    POKEMON_CARD,
    PRIZES,
    SPECIAL_ENERGY,
    STADIUM,
    SUPPORTER,
    TOOL,
    TRAINER,
    TYPES,
)
from cardproof.plugin import Range

_NO_ENERGY = (POKEMON_CARD, TRAINER, ITEM, SUPPORTER, STADIUM, TOOL)


class Kind(Enum):
    PLACES = auto()
    MOVES_ON = auto()
    """Counters that were in play already."""
    HEALS = auto()
    GIVES = auto()
    TAKES = auto()
    """Cards, as it `GIVES` them."""
    DRAWS = auto()
    AFFLICTS = auto()
    CURES = auto()
    SWITCHES = auto()
    BENCHES = auto()
    REMOVES = auto()
    LASTS = auto()
    ANYTHING = auto()


HARMS = (Kind.PLACES, Kind.MOVES_ON)


class Shift(NamedTuple):
    """At most that much, in all or `apiece`. It is `of` some cards, a Special Condition's text, or a lasting text."""

    kind: Kind
    places: Sequence[Place] = ()
    most: float = inf
    apiece: bool = False
    of: Any = None
    is_fatal: bool = True
    """Its counters may Knock Out."""


@dataclass(frozen=True)
class Leeway(Foresight):
    """Reads one source's text on any board that the shifts could lead to. It asks the question for nothing."""

    shifts: Sequence[Shift] = ()
    unfixed: Collection[str] = ()
    """The sides on which any Pokémon could be the Active one."""
    stated: Mapping[Any, Any] = field(default_factory=dict)
    tallied: float = 0
    """How far the text's own count of heads, or of what it has done, could be off."""

    def at(self, places: Collection[Place], *kinds: Kind) -> list[Shift]:
        return [each for each in self.shifts if each.kind in kinds and any(map(places.__contains__, each.places))]

    def change(self, places: Collection[Place], *kinds: Kind, cards: it.Descriptions | None = None) -> float:
        return sum(
            each.most * (sum(map(places.__contains__, each.places)) if each.apiece else 1)
            for each in self.at(places, *kinds)
            if cards is None or overlap(cards, each.of)
        )

    def switches(self, side: str) -> bool:
        return bool(self.at(self.table.sides[side], Kind.SWITCHES))

    def candidates(self, who: Who, tested: str | None = None) -> list[str]:
        if not isinstance(who, it.Group):
            return super().candidates(who, tested)
        seats = {Spot.ACTIVE: slice(1), Spot.BENCH: slice(1, None), Spot.ANYWHERE: slice(None)}
        sides = (
            (side, Spot.ANYWHERE if side in self.unfixed else who.spot) for side in sides_of(who.whose, self.source)
        )
        there = (each for side, spot in sides for each in self.table.sides[side][seats[spot]])
        return [each for each in there if self.holds(who.where, each) is not False]

    def holds(self, condition: Condition, tested: str | None = None) -> bool | None:
        if isinstance(condition, it.Compare):
            left, right = self.span(condition.left, tested), self.span(condition.right, tested)
            may_be = {
                "<": left[0] < right[1],
                "=": left[0] <= right[1] and right[0] <= left[1],
                ">": left[1] > right[0],
            }
            return None if any(map(may_be.get, condition.op)) else False
        if isinstance(condition, it.Is | it.Among) and self._changes_company(condition.who, tested):
            return None
        return super().holds(condition, tested)

    def span(self, amount: Amount, tested: str | None = None) -> tuple[float, float]:
        """The least and the most that it could be."""
        match amount:
            case int():
                return amount, amount
            case it.Stated():
                return span_of(self.stated.get((amount.given, amount.index), amount.given.default))
            case it.Prizes(it.Whose.YOURS | it.Whose.OPPOSING):
                low, high = span_of(self.table.players[sides_of(amount.whose, self.source)[0]].prizes)
                return (low, high) if amount.what == "left" else (PRIZES - high, PRIZES - low)
            case it.Measure("pokemon"):
                return 0, inf if self._gains_company(amount.who) else len(self.candidates(amount.who, tested))
            case it.Number():
                places = self.places(amount.of.zone, tested)
                gained = self.change(places, Kind.GIVES, Kind.DRAWS, cards=amount.of.fitting)
                return 0, self._in_units(amount, self.stock(amount.of, tested) + gained, places)
            case it.Arithmetic(left, "*", right):
                results = [product(a, b) for a in self.span(left, tested) for b in self.span(right, tested)]
                return min(results), max(results)
            case it.Arithmetic():
                return -inf, inf
        return 0, inf

    def size(self, amount: do.Quantity) -> float:
        return inf if isinstance(amount, str) else max(map(abs, self.span(amount)))

    def stock(self, cards: it.Cards, tested: str | None = None) -> float:
        """How many are there at first. What the question does not give may be anything."""
        if not all(map(self._is_given, self.places(cards.zone, tested))):
            return inf
        return sum(self.table.at_first[each] for each in self.supplies(cards, tested))

    def counters_on(self, pokemon: str) -> float:
        """The most that are there at first."""
        own = self.table.pokemon[pokemon]
        if own.keys.remaining is None:
            return span_of(own.keys.damage or 0)[1] / COUNTER
        printed = (
            replace(self, source=source).size(static.change.amount)
            for source, static in self.table.changes(do.MoreHP)
            if isinstance(static.change, do.MoreHP) and pokemon in Foresight(self.table, source).candidates(static.who)
        )
        typed = (max(0, span_of(each)[1]) for each in (own.keys.hp or 0, *(it.hp for it in own.keys.effects)))
        return (sum(printed) + sum(typed) - span_of(own.keys.remaining)[0]) / COUNTER

    def drift(self, amount: Amount, tested: str | None = None) -> float:
        """The most by which the shifts could change it, either way."""
        match amount:
            case it.Tally():
                return self.tallied
            case it.Arithmetic(left, op, right):
                one, other = self.drift(left, tested), self.drift(right, tested)
                return product(one, self.size(right)) + product(other, self.size(left)) if op == "*" else one + other
            case it.Measure():
                if self.sways(amount.who, tested) or self._changes_company(amount.who, tested):
                    return self.size(amount)
                places, of_counters = self.candidates(amount.who, tested), (*HARMS, Kind.HEALS)
                kinds = {
                    "counters": of_counters,
                    "remaining hp": of_counters,
                    "conditions": (Kind.AFFLICTS, Kind.CURES),
                }
                return self.change(places, *kinds.get(amount.what, ())) * (
                    COUNTER if amount.what == "remaining hp" else 1
                )
            case it.Number(it.Cards(zone, fitting)):
                if isinstance(zone, it.On) and (self.sways(zone, tested) or self._changes_company(zone.who, tested)):
                    return self.size(amount)
                there = self.places(zone, tested)
                gained = self.change(there, Kind.GIVES, *[Kind.DRAWS] * (fitting == it.ANYTHING), cards=fitting)
                return self._in_units(amount, max(gained, self.change(there, Kind.TAKES, cards=fitting)), there)
        return 0

    def sways(self, term: object, tested: str | None = None) -> bool:
        """Whether the shifts could change what any part of a text comes to."""
        match term:
            case tuple():
                return any(self.sways(each, tested) for each in term)
            case it.Measure() | it.Number() | it.Tally():
                return self.drift(term, tested) > 0
            case it.Did():
                return self.tallied > 0
            case it.Among(Pronoun.ITSELF, it.Group(where=True)) if self.source.side == ATTACKER:
                return False
            case it.Group():
                is_theirs = term.spot is not Spot.ANYWHERE and DEFENDER in sides_of(term.whose, self.source)
                there = self.candidates(replace(term, where=True))
                return (is_theirs and self.switches(DEFENDER)) or any(self.sways(term.where, each) for each in there)
            case it.Only():
                there = self.candidates(term.who, tested)
                return self.sways(term.who, tested) or any(self.sways(term.where, each) for each in there)
            case it.Lately():
                return bool(self.at(self.candidates(term.who, tested), *Kind))
            case it.Is() if self._changes_conditions(term, tested):
                return True
            case it.Is() | it.Among() | it.Has() | it.ShareAType() if self._changes_company(term.who, tested):
                return True
            case do.MoveCounters() if self.drift(it.Measure("counters", term.source), tested):
                return True
            case it.Description() | it.Stated():
                return False
        return is_dataclass(term) and self.sways(tuple(vars(term).values()), tested)

    def _is_given(self, place: Place) -> bool:
        if isinstance(place, Heap):
            return self.table.is_given(place)
        return self.table.says_energy_of(place) and not self.table.pokemon[place].is_vague

    def _in_units(self, number: it.Number, cards: float, places: Sequence[Place]) -> float:
        """A card that may be a Special Energy may provide any amount."""
        if not (number.in_units and cards):
            return cards
        if any(overlap(each.of, (it.Description((SPECIAL_ENERGY,)),)) for each in self.at(places, Kind.GIVES)):
            return inf
        return cards * max([1, *(self.most_units(piece) for each in places for piece in self.table.reach[each])])

    def _changes_conditions(self, test: it.Is, tested: str | None) -> bool:
        is_of_them = any(trait in CONDITIONS for each in test.fitting for trait in (*each.traits, *each.lacks))
        return is_of_them and bool(self.at(self.candidates(test.who, tested), Kind.AFFLICTS, Kind.CURES))

    def _gains_company(self, who: Who) -> bool:
        groups = (each for each in within(who, it.Group) if each.spot is not Spot.ACTIVE)
        is_own = any(ATTACKER in sides_of(each.whose, self.source) for each in groups)
        return is_own and any(each.kind is Kind.BENCHES for each in self.shifts)

    def _changes_company(self, who: Who, tested: str | None) -> bool:
        if isinstance(who, Pronoun) or not any(each.kind in (Kind.BENCHES, Kind.REMOVES) for each in self.shifts):
            return False
        return self._gains_company(who) or bool(self.at(self.candidates(who, tested), Kind.REMOVES))


def span_of(value: int | Range) -> tuple[float, float]:
    if not isinstance(value, Range):
        return value, value
    return -inf if value.low is None else value.low, inf if value.high is None else value.high


def product(one: float, other: float) -> float:
    """None of any number is none."""
    return one and other and one * other


def overlap(some: it.Descriptions, others: it.Descriptions) -> bool:
    """Whether one card could fit both."""
    return any(_could_be_one({*one.traits, *other.traits}) for one in some for other in others)


def _could_be_one(traits: set[str]) -> bool:
    if BASIC_ENERGY in traits:
        return len(traits.intersection(TYPES)) <= 1 and traits.isdisjoint((SPECIAL_ENERGY, *_NO_ENERGY))
    return traits.isdisjoint((ENERGY, SPECIAL_ENERGY)) or traits.isdisjoint(_NO_ENERGY)
