"""What who, if and how much come to. One reader serves a play and the foresight that lays a board out."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Protocol

from cardproof.models.mtg.abilities.mana import devotion
from cardproof.models.mtg.abilities.parts import Held, Slot
from cardproof.models.mtg.input.qualities import (
    CARD_TYPES,
    COLORLESS,
    COLORS,
    MONOCOLORED,
    MULTICOLORED,
    is_creature_type,
)
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import (
    Amount,
    Condition,
    Event,
    Ref,
    Relation,
    Stat,
    Status,
    Unsettled,
    Where,
    Who,
)
from cardproof.models.mtg.table import Card, Table
from cardproof.models.mtg.words import ATTACKER, DEFENDER, OPPONENT_OF
from cardproof.plugin import Bool, Num, all_of, any_of, count, if_, least, most, not_, quotient, total
from cardproof.plugin.writing import tr, translatable

SIDES = (ATTACKER, DEFENDER)

_SIGNS: Mapping[str, Callable[[Num, Num], Bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_FILLS_GRAVEYARDS = frozenset({Event.DISCARDS, Event.MOVES_CARDS})
IN_GRAVEYARDS = translatable("the cards in graveyards")
UNLISTED = Unsettled(translatable("the permanents that the question does not list"), key="battlefield")


class Situation(Protocol):
    """How things stand. Only `bound`, `is_picked` and `stat` are asked of players, and `has` of their hexproof."""

    table: Table

    @property
    def cards(self) -> Mapping[str, Card]:
        """With the tokens that could be made."""

    def is_present(self, permanent: str) -> Bool: ...
    def is_of(self, permanent: str, quality: str) -> Bool: ...
    def has(self, thing: str, keyword: str) -> Bool: ...
    def stands(self, permanent: str, status: Status) -> Bool: ...
    def blocks(self, blocker: str, attacker: str) -> Bool: ...
    def attacks(self, attacker: str, thing: str) -> Bool: ...
    def is_attached(self, permanent: str) -> Bool: ...
    def is_on_the_stack(self, card: str) -> Bool: ...
    def is_during(self, whens: Iterable[str]) -> Bool: ...
    def is_picked(self, slot: Slot, place: int, thing: str) -> Bool: ...
    def x(self, slot: Slot) -> Num: ...
    def has_damaged(self, source: str, thing: str) -> Bool: ...
    def is_in_graveyard(self, permanent: str) -> Bool: ...
    def counters(self, permanent: str, kind: str | None) -> Num: ...
    def that_much(self, slot: Slot) -> Num: ...

    def hosts_of(self, permanent: str) -> Mapping[str, Bool]:
        """What it is attached to, or last was."""

    def stat(self, thing: str, stat: Stat) -> Num | None:
        """None if the question does not give it."""

    def bound(self, slot: Slot, ref: Ref) -> Mapping[str, Bool]:
        """What a trigger's subject or tokens are."""

    def could_be_unlisted(self, held: Held, who: say.Every) -> bool: ...

    def unsettled(self, held: Held, what: Unsettled) -> Num:
        """As a number, of which a condition asks for more than 0."""


class Reader:
    """Reads the phrases of one ability. `notice` hears of each thing that a condition or an amount looks at."""

    def __init__(
        self,
        situation: Situation,
        held: Held,
        slot: Slot | None = None,
        notice: Callable[[Iterable[str]], None] | None = None,
    ) -> None:
        self.situation, self.held, self._slot, self._notice = situation, held, slot and slot.root, notice
        self._card = situation.cards[held.holder]
        self._named: dict[Ref, str] = {}
        self._guesses: list[Unsettled] = []

    def about(self, ref: Ref, thing: str) -> Reader:
        other = Reader(self.situation, self.held, self._slot, self._notice)
        other._named, other._guesses = self._named | {ref: thing}, self._guesses
        return other

    def side_of(self, thing: str) -> str:
        return thing if thing in SIDES else self.situation.cards[thing].side

    # Who

    def members(self, who: Who) -> Mapping[str, Bool]:
        """Each thing that it may be, with the condition for that."""
        match who:
            case say.Every():
                things = (*self.situation.cards, *(SIDES if who.or_players else ()))
                return _merged((each, self.among(who, each)) for each in things)
            case say.ControllerOf():
                return _merged((self.side_of(each), holds) for each, holds in self.members(who.who).items())
            case say.Together():
                return _merged(each for part in who.parts for each in self.members(part).items())
            case Ref.HOST:
                # What is on the stack speaks of the host that it had as it went there.
                hosts = self.situation.hosts_of(self._card.name)
                is_attached = bool(self._slot) or (bool(hosts) and self.situation.is_attached(self._card.name))
                return _merged((each, holds & is_attached) for each, holds in hosts.items())
            case say.Picked(place):
                options = self._slot.options.get(place, ()) if self._slot else ()
                return {each: self.among(who, each) for each in options}
            case Ref.SACRIFICED:
                paying = self._slot.action.paying if self._slot and self._slot.action else None
                return {it: self.situation.is_picked(paying, 0, it) for it in paying.options[0]} if paying else {}
            case Ref.SUBJECT | Ref.OTHER_PARTY | Ref.CREATED if who not in self._named:
                return self.situation.bound(self._slot, who) if self._slot else {}
        thing = self._single(who)
        return {thing: True} if thing else {}

    def among(self, who: Who, thing: str) -> Bool:
        if isinstance(who, say.Every):
            return self.fits(who.fits, thing, who.or_players, who.where)
        if isinstance(who, say.Picked):
            return self._slot is not None and self.situation.is_picked(self._slot, who.place, thing)
        if isinstance(who, say.Together):
            return any_of(self.among(part, thing) for part in who.parts)
        return self.members(who).get(thing, False)

    def fits(self, condition: Condition, thing: str, or_players: bool, where: Where) -> Bool:
        if thing in SIDES:
            return or_players and self.about(Ref.CANDIDATE, thing).holds(condition)
        is_there = where is Where.ANYWHERE or (
            self.situation.is_on_the_stack if where is Where.STACK else self.situation.is_present
        )(thing)
        return is_there is not False and self.about(Ref.CANDIDATE, thing).holds(condition) & is_there

    def _single(self, ref: Ref) -> str | None:
        match ref:
            case Ref.ITSELF:
                return self._card.name
            case Ref.YOU:
                return self._card.side
            case Ref.OPPONENT:
                return OPPONENT_OF[self._card.side]
            case Ref.ATTACKING_PLAYER:
                return ATTACKER
            case Ref.DEFENDING_PLAYER:
                return DEFENDER
        return self._named.get(ref)

    def _looked_at(self, who: Who) -> Mapping[str, Bool]:
        members = self.members(who)
        if self._notice and who is not Ref.CANDIDATE:
            self._notice(members)
        return members

    # If

    def holds(self, condition: Condition) -> Bool:
        situation = self.situation
        match condition:
            case bool():
                return condition
            case say.AllOf():
                return all_of(map(self.holds, condition.parts))
            case say.Is(who, quality):
                return self._any(who, lambda it: self.is_of(it, quality))
            case say.Related(who, relation, whom):
                others = self._looked_at(whom).items()
                return self._any(who, lambda it: any_of(self._relates(it, relation, to) & so for to, so in others))
            case say.Not():
                return not_(self.holds(condition.part))
            case say.AnyOf():
                return any_of(map(self.holds, condition.parts))
            case say.Has(who, keyword):
                return self._any(who, lambda it: situation.has(it, keyword))
            case say.Stands(who, status):
                return self._any(who, lambda it: it not in SIDES and situation.stands(it, status))
            case say.Named(who, name):
                wanted = (name or self._card.card).casefold()
                return self._any(who, lambda it: it not in SIDES and situation.cards[it].card.casefold() == wanted)
            case say.During(whens):
                return situation.is_during(whens)
            case say.Compare():
                return self._compared(condition)
        return self._guess(condition) > 0

    def is_of(self, thing: str, quality: str) -> Bool:
        if thing in SIDES or quality == "player":
            return thing in SIDES and quality == "player"
        if quality in ("spell", "permanent"):
            is_a_spell = thing in self.situation.table.hands and not_(self.situation.is_present(thing))
            return is_a_spell if quality == "spell" else not_(is_a_spell)
        if quality not in (COLORLESS, MONOCOLORED, MULTICOLORED):
            return self.situation.is_of(thing, quality)
        colors = count(self.situation.is_of(thing, each) for each in COLORS)
        return colors > 1 if quality == MULTICOLORED else colors == int(quality == MONOCOLORED)

    def _any(self, who: Who, test: Callable[[str], Bool]) -> Bool:
        if isinstance(who, Ref) and who in self._named:
            return test(self._named[who])
        listed = any_of(holds & test(each) for each, holds in self._looked_at(who).items())
        return listed | (self._unlisted(who) > 0)

    def _compared(self, comparison: say.Compare) -> Bool:
        """Of a comparison with an amount that is not settled, `assume` may give the amount or the whole."""
        before = len(self._guesses)
        holds = _SIGNS[comparison.sign](self.amount(comparison.left), self.amount(comparison.right))
        guesses, assumed = self._guesses[before:], self.situation.table.assumed.get(self.held.origin.holder)
        match comparison:
            case say.Compare(say.Count(who), ">=", int(least)) if least > 1 and not guesses:
                return least <= len(self.members(who)) and holds
        if not guesses or type(assumed) is int:
            return holds
        is_only_a_guess = any(isinstance(each, Unsettled) for each in (comparison.left, comparison.right))
        return self._guess(guesses[0]) > 0 if assumed is not None or is_only_a_guess else holds

    def _relates(self, thing: str, relation: Relation, other: str) -> Bool:
        situation = self.situation
        match relation:
            case Relation.IS:
                return thing == other
            case Relation.IS_CONTROLLED_BY:
                return self.side_of(thing) == other
            case Relation.ATTACKS:
                return thing not in SIDES and situation.attacks(thing, other)
            case Relation.WAS_DAMAGED_BY:
                return other not in SIDES and situation.has_damaged(other, thing)
        if thing in SIDES or other in SIDES:
            return False
        match relation:
            case Relation.BLOCKS:
                return situation.blocks(thing, other)
            case Relation.IS_BLOCKED_BY:
                return situation.blocks(other, thing)
            case Relation.IS_ATTACHED_TO:
                is_on = situation.hosts_of(thing).get(other, False)
                return is_on is not False and is_on & situation.is_attached(thing)
            case Relation.WEARS:
                return self._relates(other, Relation.IS_ATTACHED_TO, thing)
        # Changelings share a type that neither has printed.
        printed = (*situation.cards[thing].qualities, *situation.cards[other].qualities, "shapeshifter")
        shared = COLORS if relation is Relation.SHARES_A_COLOR_WITH else sorted(filter(is_creature_type, {*printed}))
        return any_of(situation.is_of(thing, each) & situation.is_of(other, each) for each in shared)

    # How much

    def amount(self, amount: Amount) -> Num:
        situation = self.situation
        match amount:
            case int():
                return amount
            case say.Count(who):
                return count(self._looked_at(who).values()) + self._unlisted(who)
            case say.Measure():
                return self._measured(amount)
            case say.Counters(who, kind):
                wearers = ((each, holds) for each, holds in self._looked_at(who).items() if each not in SIDES)
                listed = total(if_(holds, situation.counters(each, kind), 0) for each, holds in wearers)
                return listed + self._unlisted(who)
            case say.InGraveyard():
                return self._in_graveyards(amount)
            case say.Devotion():
                return self._devotion(amount)
            case say.ThatMuch():
                return situation.that_much(self._slot) if self._slot else 0
            case say.X():
                return situation.x(self._slot) if self._slot else 0
            case say.Sum():
                return total(map(self.amount, amount.parts))
            case say.Times():
                return amount.factor * self.amount(amount.amount)
            case say.Half():
                return quotient(self.amount(amount.amount) + int(amount.rounded_up), 2)
            case say.Either():
                return if_(self.holds(amount.condition), self.amount(amount.then), self.amount(amount.otherwise))
        return self._guess(amount)

    def _measured(self, measure: say.Measure) -> Num:
        values = [(holds, self._stat(each, measure.stat)) for each, holds in self._looked_at(measure.who).items()]
        if measure.fold == "total":
            return total(if_(holds, value, 0) for holds, value in values) + self._unlisted(measure.who)
        extreme = most if measure.fold == "greatest" else least
        result: Num = 0
        is_first: Bool = True
        for holds, value in values:
            result = if_(holds, if_(is_first, value, extreme(result, value)), result)
            is_first &= not_(holds)
        unlisted = self._unlisted(measure.who)
        return if_(unlisted > 0, reduce(extreme, (result, unlisted)), result)

    def _stat(self, thing: str, stat: Stat) -> Num:
        value = self.situation.stat(thing, stat)
        if value is not None:
            return value
        whose = tr("the {side}", side=thing) if thing in SIDES else thing
        words = tr("{whose}'s {stat}", whose=whose, stat=stat.name.lower().replace("_", " "))
        return self._guess(Unsettled(words, key="life" if stat is Stat.LIFE else "cost"))

    def _devotion(self, amount: say.Devotion) -> Num:
        yours = say.Every(say.Related(Ref.CANDIDATE, Relation.IS_CONTROLLED_BY, Ref.YOU))
        cards = [(self.situation.cards[each], holds) for each, holds in self._looked_at(yours).items()]
        costless = (card for card, _ in cards if card.cost is None and card.qualities.isdisjoint({"token", "land"}))
        is_in_doubt = any(card.qualities.intersection(amount.colors) for card in costless)
        guess = (
            self._guess(Unsettled(tr("the costs that are not given"), key="cost"))
            if is_in_doubt
            else self._unlisted(yours)
        )
        return total(if_(holds, devotion(card.cost or "", amount.colors), 0) for card, holds in cards) + guess

    def _in_graveyards(self, amount: say.InGraveyard) -> Num:
        situation, sides = self.situation, self.members(amount.whose)
        cards = [(card, holds) for side, holds in sides.items() for card in situation.table.graveyards.get(side, ())]
        cards += (
            (card, sides[card.side] & situation.is_in_graveyard(card.name))
            for card in situation.cards.values()
            if card.side in sides and "token" not in card.qualities
        )
        cards = [(card, holds) for card, holds in cards if _describes(amount.fits, card, self._card.card)]
        if amount.card_types:
            listed = count(any_of(holds for card, holds in cards if kind in card.qualities) for kind in CARD_TYPES)
        else:
            listed = count(holds for _, holds in cards)
        if all(side in situation.table.graveyards for side in sides):
            return listed + situation.unsettled(self.held, Unsettled("", _FILLS_GRAVEYARDS))
        # A card that dies may or may not bring a new type.
        changes_with = _FILLS_GRAVEYARDS | ({Event.DIES} if amount.card_types else set())
        return listed + self._guess(Unsettled(IN_GRAVEYARDS, changes_with, "graveyard"))

    def _unlisted(self, who: Who) -> Num:
        is_open = (
            isinstance(who, say.Every)
            and who.where is Where.BATTLEFIELD
            and self.situation.could_be_unlisted(self.held, who)
        )
        return self._guess(UNLISTED) if is_open else 0

    def _guess(self, what: Unsettled) -> Num:
        self._guesses.append(what)
        return self.situation.unsettled(self.held, what)


def _merged(members: Iterable[tuple[str, Bool]]) -> dict[str, Bool]:
    merged: dict[str, Bool] = {}
    for thing, holds in members:
        if holds is not False:
            merged[thing] = merged.get(thing, False) | holds
    return merged


def _describes(condition: Condition, card: Card, own_name: str) -> bool:
    """Of a card in a graveyard, which has only what is printed."""
    match condition:
        case say.Is(_, "permanent"):
            return card.qualities.isdisjoint({"instant", "sorcery"})
        case say.Is(_, quality):
            by_count = (COLORLESS, MONOCOLORED, MULTICOLORED)[min(2, len(card.qualities.intersection(COLORS)))]
            is_every_type = "changeling" in card.keywords and is_creature_type(quality)
            return quality in (*card.qualities, by_count) or is_every_type
        case say.Named(_, name):
            return card.card.casefold() == (name or own_name).casefold()
        case say.Not(part):
            return not _describes(part, card, own_name)
        case say.AllOf(parts):
            return all(_describes(part, card, own_name) for part in parts)
        case say.AnyOf(parts):
            return any(_describes(part, card, own_name) for part in parts)
    return condition is True
