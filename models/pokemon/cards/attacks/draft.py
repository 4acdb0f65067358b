"""An attack's keys while its sentences are read, and what one sentence leaves for the next."""

import re
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.table import Bears, Table
from cardproof.models.pokemon.cards.text.sources import Source
from cardproof.models.pokemon.cards.text.templates import Unread
from cardproof.models.pokemon.facts import DAMAGE, END, works
from cardproof.models.pokemon.input.attack import SELF, Measure
from cardproof.models.pokemon.rules.measures import holds
from cardproof.models.pokemon.words import ATTACKER, ENERGY, MOST_ACTIONS
from cardproof.plugin import Matters

Quantity: TypeAlias = Measure | int
Condition: TypeAlias = Measure | bool | None
"""Tested during the attack; or settled already; or, with None, beyond what a scenario says."""

_PAYS_OFF = re.compile(r"If you do, this attack|damage[^.]* in this way")
# The schema has no bare choice, so an optional action that changes nothing stands for one.
_A_CHOICE = {"heal": 0, "optional": True}


@dataclass
class Draft:
    table: Table
    source: Source
    text: str
    keys: dict[str, Any]
    """Its values are never changed in place, so that a shallow copy can undo a sentence."""
    sign: str
    """What is printed after the number."""

    when: Condition = True
    optional: bool = False
    doubts: list[Bears] = field(default_factory=list)

    coins: int | str | None = None
    """The flip that "heads" refers to."""
    did: Condition = None
    discarded: Quantity | None = None
    chosen: tuple[int, str] | None = None
    damage_explained: bool = False
    """A sentence accounts for the + or × after the printed number, or one is unread."""
    disturbed: bool = False
    """An earlier sentence changed the board, so a later count might be meant of the board before or after it."""

    def measure(self, count: str, on: str, of: tuple[str, ...] = ()) -> Measure:
        if self.disturbed:
            raise Unread
        for each in self.table.at(on):
            if count == ENERGY:
                each.energy(of)  # raises if the scenario does not say
            each.note_count(count, of)
        return Measure(count=count, on=on, of=of)

    def number(self, quantity: Quantity) -> int:
        if isinstance(quantity, int):
            return quantity
        if self.keys.get("before"):
            raise Unread
        return self.table.count(quantity)

    def set(self, **keys: Any) -> None:
        """For the keys that take no condition."""
        if self._settled():
            if self.keys.keys() & keys.keys() - {"damage"}:
                raise Unread
            self.keys |= keys

    def ignore(self, *what: str) -> None:
        if self._settled():
            self._append("ignores", *what)

    def bonus(self, damage: int, for_each: Quantity = 1) -> None:
        if self.optional:
            raise Unread
        self.damage_explained = True
        if self.when is True and for_each == Measure(count="heads") and "per_heads" not in self.keys:
            self.keys["per_heads"] = damage
        else:
            self._part("bonus", {}, "damage", damage, for_each)

    def multiply(self, damage: int, for_each: Quantity) -> None:
        """The printed number is the amount for each, and no base."""
        if self.sign in ("+", "-") or self.keys["damage"] not in (0, damage):
            raise Unread
        self.keys["damage"] = 0
        self.bonus(damage, for_each)

    def act(self, verb: str, value: int | str, for_each: Quantity = 1, step: str = "after", **keys: Any) -> None:
        self._part(step, keys | ({"optional": True} if self.optional else {}), verb, value, for_each)
        self.disturbed |= step == "after"

    def flip(self, coins: Quantity | str) -> None:
        if self.when is not True or self.keys.get("tails_cancels"):
            raise Unread
        flips = coins if isinstance(coins, str) else self.number(coins)
        self.set(flips=flips)
        self.coins = flips

    def faces(self, face: str) -> Quantity:
        if self.coins is None:
            raise Unread
        if self.keys.get("tails_cancels"):
            return int(face == "heads")
        return Measure(count=face)

    def all_coins(self) -> int:
        if not isinstance(self.coins, int):
            raise Unread
        return self.coins

    def does_nothing(self) -> None:
        if (
            self.when is None
            or self.optional
            or {"only_if", "per_heads", "bonus", "before", "after"} & self.keys.keys()
        ):
            raise Unread
        if self.when == at_least(Measure(count="tails"), 1) and self.coins == 1:
            self.keys = {key: value for key, value in self.keys.items() if key != "flips"} | {"tails_cancels": True}
        elif self.when is True:
            self.keys["only_if"] = Measure(count="pokemon", on=SELF, at_most=0)
        elif self.when is not False:
            self.keys["only_if"] = negated(self.when)

    def undo(self, keys: dict[str, Any]) -> None:
        """Goes back to before an unread sentence, which the next may hang on in any way."""
        self.keys = keys
        self.when = self.did = self.discarded = self.chosen = None
        self.disturbed = self.damage_explained = True

    def comes_up(self) -> Matters:
        """The plays in which the attack may come to this clause."""
        when = self.when
        if not isinstance(when, Measure):
            return works if when is not False else lambda play: False
        return lambda play: works(play) & (holds(play, when, DAMAGE) | holds(play, when, END))

    def unless(self, bears: Bears) -> None:
        """The clause changes the board in a way that is not modelled, and is unread where that could matter."""
        comes_up = self.comes_up()

        def bears_if_it_comes_up(table: Table) -> bool | Matters:
            return bool(bears(table)) and (lambda play: comes_up(play) & bearing.comes_up(bears, table, play))

        if self.when is not False:
            self.doubts.append(bears_if_it_comes_up)
            self.disturbed = True

    def unless_declaring(self, bears: Bears) -> None:
        """The same, for a clause about whether the attack can be declared."""
        if self.when is not False:
            self.doubts.append(bears)

    def move_own_energy(self) -> None:
        self.table.moves_energy.add(ATTACKER)
        self.unless(bearing.own_energy)

    def spend_energy(self, amount: str, types: tuple[str, ...], place: str) -> None:
        """Discards the attacker's own Energy: "all", "any amount of", "up to 2" or "2"."""
        if _PAYS_OFF.search(self.text):
            self._pay(amount, types, place)
        self.move_own_energy()

    def offer(self, times: int) -> Measure:
        """Lets the attacker say yes up to that many times before the damage, and counts how often."""
        if self.when is not True or times > MOST_ACTIONS or {"before", "after"} & self.keys.keys():
            raise Unread
        self._append("before", *[_A_CHOICE] * times)
        self.optional = False
        self.did = at_least(Measure(count="taken"), 1)
        return Measure(count="taken")

    def _pay(self, amount: str, types: tuple[str, ...], place: str) -> None:
        units = self.number(self.measure(ENERGY, place, types))
        if self.when is not True or any(len(card) != 1 for each in self.table.at(place) for card in each.energy_cards):
            raise Unread
        # The damage would hang on which cards go.
        if any(effect.deals and effect.provides for effect in self.table.attacker.effects):
            raise Unread
        digits = re.sub(r"\D", "", amount)
        wanted = int(digits) if digits else 1 if amount in ("a", "an") else units
        if amount.startswith(("any", "up to")):
            self.discarded = self.offer(min(wanted, units))
        elif self.optional:
            self.offer(int(0 < wanted <= units))
        else:
            self.did, self.discarded = 0 < wanted <= units, min(wanted, units)

    def _settled(self) -> bool:
        if self.optional or not isinstance(self.when, bool):
            raise Unread
        return self.when

    def _part(self, step: str, part: dict[str, Any], key: str, value: int | str, for_each: Quantity) -> None:
        if self.when is None:
            raise Unread
        if isinstance(self.when, Measure):
            part["if"] = self.when
        if isinstance(for_each, Measure):
            part["for_each"] = for_each
        elif isinstance(value, int):
            value *= for_each
        if self.when is not False:
            self._append(step, {key: value, **part})

    def _append(self, key: str, *items: object) -> None:
        self.keys[key] = (*self.keys.get(key, ()), *items)


def at_least(quantity: Quantity, least: int) -> Condition:
    return between(quantity, least, None)


def between(quantity: Quantity, least: int, most: int | None) -> Condition:
    if isinstance(quantity, int):
        return least <= quantity and (most is None or quantity <= most)
    return Measure.read({**quantity.stated(), "at_least": max(least, 0), "at_most": most})


def negated(measure: Measure) -> Condition:
    if measure.at_most is None:
        return between(measure, 0, (measure.at_least or 1) - 1)
    if measure.at_least:
        raise Unread
    return at_least(measure, measure.at_most + 1)
