"""Sorts an attack's clauses into the steps of the procedure."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, NamedTuple

from cardproof.models.pokemon.language.effects import (
    Aside,
    Away,
    Cannot,
    Costs,
    CostsInstead,
    Flip,
    ForThisTurn,
    GivesUp,
    If,
    May,
    Move,
    Remove,
    Static,
    Switch,
    Unknown,
)
from cardproof.models.pokemon.language.texts import AttackText, Bonus, Copy, Hit
from cardproof.models.pokemon.language.things import (
    OPPOSING_ACTIVE,
    Amount,
    Arithmetic,
    Cards,
    Chosen,
    Condition,
    Description,
    Did,
    Group,
    Not,
    Number,
    On,
    Pronoun,
    Spot,
    Tally,
    Whose,
)
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.clauses import (
    Base,
    Before,
    Clauses,
    Extra,
    Instead,
    Mark,
    Requires,
    Times,
    Unaffected,
    UnreadError,
    When,
    check_finished,
    standing_in,
)
from cardproof.models.pokemon.text.dependence import asks_what_was_done, bears_on, has_coins, possible, reads_damage
from cardproof.models.pokemon.text.references import resolved
from cardproof.models.pokemon.text.terms import ITSELF, THAT, beyond, both, mentions, negated, rewritten, some
from cardproof.models.pokemon.words import ENERGY

_ON_HEADS, _ON_TAILS = some(Tally.HEADS), some(Tally.TAILS)
_OF_DECLARING = re.compile(r"\bcosts?\b|\b(?:can|can't|may|to) (?:only )?(?:be used|use this attack)", re.IGNORECASE)
_DAMAGE = (Bonus, Times, Hit, Base)


@dataclass(frozen=True)
class _Test:
    """A condition, and how many instructions came before it. `serial` tells two alike apart."""

    condition: Condition
    place: int
    serial: int


class _Step(NamedTuple):
    tests: tuple[_Test, ...]
    does: Any


def attack_of(clauses: Clauses, printed: AttackText, sign: str) -> AttackText:
    """`printed` has its name, its cost and its number. The `sign` after that number is "+", "-", "×" or none."""
    clauses = rewritten(resolved(clauses), lambda part: _extra(part, printed.cost) if isinstance(part, Extra) else None)
    draft = _Draft(printed, sign)
    draft.take(draft.without_cancelling_coin(clauses), ())
    text = replace(draft.text, before=_nested(draft.steps[: draft.before]), after=_nested(draft.steps[draft.before :]))
    check_finished(text)
    misplaced = mentions((text.before, text.after), Bonus, Hit, Copy) or _has_bare_static((text.before, text.after))
    if misplaced or Pronoun.ATTACKING in walk(text) or sum(isinstance(each.who, Chosen) for each in text.hits) > 1:
        raise UnreadError
    return text


def _has_bare_static(term: object) -> bool:
    parts = list(walk(term))
    return sum(isinstance(each, Static) for each in parts) > sum(isinstance(each, ForThisTurn) for each in parts)


@dataclass
class _Draft:
    text: AttackText
    sign: str
    steps: list[_Step] = field(default_factory=list)
    before: int = 0
    """How many of the steps come before the damage."""
    is_settled: bool = False
    """The damage asks about the last of those, so that no more can join them."""
    has_later_coins: bool = False
    serial: int = 0

    def without_cancelling_coin(self, clauses: Clauses) -> Clauses:
        flips = [place for place, each in enumerate(clauses) if isinstance(each, Flip)]
        cancels = If(_ON_TAILS, (standing_in(Mark.NOTHING),))
        end = flips[1] if len(flips) > 1 else len(clauses)
        if not flips or clauses[flips[0]] != Flip(1) or cancels not in clauses[flips[0] : end]:
            return clauses
        self._set(tails_cancels=True)
        won = (
            each.then if getattr(each, "condition", None) == _ON_HEADS else (each,)
            for each in clauses[flips[0] + 1 : end]
            if each != cancels
        )
        rest = tuple(clause for each in won for clause in each)
        if has_coins(rest):
            raise UnreadError
        return clauses[: flips[0]] + rest + clauses[end:]

    def take(self, clauses: Clauses, tests: tuple[_Test, ...]) -> None:
        for clause in clauses:
            match clause:
                case If(test, (Mark.NOTHING,), ()) if has_coins(test) and not tests:
                    if self.steps or self.text.bonuses or self.text.hits:
                        raise UnreadError
                    self._take(Instead((Base(0),)), (_Test(test, 0, -1),))
                    tests = (_Test(negated(test), 0, -1),)
                case _:
                    self._take(clause, tests)

    def _take(self, clause: Any, tests: tuple[_Test, ...]) -> None:
        condition = both(*(each.condition for each in tests))
        match clause:
            case If(test, then, otherwise):
                self.serial += 1
                first = _Test(test, len(self.steps), self.serial)
                if otherwise and not mentions(clause, *_DAMAGE):
                    return self._step(clause, tests)
                self.take(then, (*tests, first))
                self.take(otherwise, (*tests, replace(first, condition=negated(test))))
            case May(does) if mentions(does, *_DAMAGE):
                split = next(place for place, each in enumerate(does) if mentions(each, Flip, *_DAMAGE))
                self.take((May(does[:split]), If(Did(), does[split:])), tests)
            case Before(does):
                self.take(does, tests)
                self._pull(len(self.steps))
            case Flip(coins) if not self.text.flips and not self.has_later_coins and not (tests and self.text.hits):
                self._hang(coins, ())
                self._set(flips=coins)
            case Bonus() | Times() | Base() | Instead():
                amount = self._added(clause)
                if amount:
                    self._set(bonuses=(*self.text.bonuses, Bonus(amount, self._hang(amount, tests))))
            case Hit():
                self._hit(clause, tests)
            case Mark.NOTHING:
                self._only_if(tests)
            case Unaffected(what, on_all) if not tests:
                self._set(ignores=(*self.text.ignores, *what), on_all=on_all or self.text.on_all)
            case Copy() if not tests and not self.steps:
                self._set(copies=clause)
            case Copy() if condition == _ON_HEADS and self.text.flips == 1 and not (self.steps or self.text.damage):
                self._set(copies=clause, flips=0, tails_cancels=True)
            case Requires(needed, costs):
                self._static(
                    Static(Cannot("attack", self.text.name), condition=negated(both(needed, *map(possible, costs)))),
                    condition,
                )
                self.take(costs, tests)
            case Static(Costs() | CostsInstead() as change, who) if who is ITSELF:
                self._static(replace(clause, change=replace(change, attack=self.text.name)), condition)
            case Static(GivesUp(by_damage=True)):
                self._static(clause, condition)
            case When(by_this_attack=True, does=(Aside(Away.LATER) as later,)):
                self._step(later, tests)
            case Unknown(words) if _OF_DECLARING.search(words.replace("Retreat Cost", "")):
                self._static(
                    Static(clause), True if has_coins(condition) or asks_what_was_done(condition) else condition
                )
            case _:
                self._step(clause, tests)
        return None

    def _set(self, **fields: Any) -> None:
        self.text = replace(self.text, **fields)

    def _step(self, instruction: Any, tests: tuple[_Test, ...]) -> None:
        """It comes after the damage, so a condition that is meant of the time before must not be one that changes."""
        deals = self.text.damage or self.text.bonuses
        if (
            deals
            and not isinstance(instruction, Unknown | Aside)
            and any(reads_damage(each.condition) for each in tests)
        ):
            raise UnreadError
        self.has_later_coins |= mentions(instruction, Flip)
        self.steps.append(_Step(tests, instruction))

    def _static(self, static: Static, condition: Condition) -> None:
        if has_coins(condition) or asks_what_was_done(condition):
            raise UnreadError
        self._set(statics=(*self.text.statics, replace(static, condition=both(condition, static.condition))))

    def _added(self, clause: object) -> Amount:
        match clause:
            case Bonus(amount) if self.sign != "×":
                return amount
            case Times(amount) if not self.text.damage:
                return amount
            case Base(damage) if self.text.damage in (0, damage):
                return damage - self.text.damage
            case Instead((Base(damage),)) if not self.text.bonuses:
                return damage - self.text.damage
        raise UnreadError

    def _hit(self, hit: Hit, tests: tuple[_Test, ...]) -> None:
        who = hit.who
        if who is THAT:
            if (
                not self.steps
                or not isinstance(switch := self.steps[-1].does, Switch)
                or Whose.OPPOSING not in walk(switch)
            ):
                raise UnreadError
            who, tests = OPPOSING_ACTIVE, (*tests, _Test(Did(), len(self.steps), 0))
        group = getattr(who, "among", who)
        if (
            self.text.damage
            and isinstance(group, Group)
            and group.whose is not Whose.YOURS
            and group.spot is not Spot.BENCH
        ):
            raise UnreadError  # the printed number may be this very damage
        self._set(hits=(*self.text.hits, Hit(hit.amount, who, self._hang(hit.amount, tests))))

    def _hang(self, amount: object, tests: tuple[_Test, ...]) -> Condition:
        """Brings forward what some damage hangs on, and gives its condition."""
        places = {each.place for each in tests if asks_what_was_done(each.condition)}
        places |= {len(self.steps)} if asks_what_was_done(amount) else set()
        everything = (amount, *(each.condition for each in tests))
        if len(places) > 1 or (self.has_later_coins and has_coins(everything)):
            raise UnreadError
        for place in places:
            self._pull(place)
            self.is_settled = True
            tests = tuple(each for each in tests if each not in self.steps[place - 1].tests)
        read_at = (
            min((each.place for each in tests), default=len(self.steps)) if isinstance(amount, int) else len(self.steps)
        )
        for place, step in enumerate(self.steps[:read_at]):
            if place >= self.before and bears_on(step.does, everything):
                self._pull(place + 1)
        return both(*(each.condition for each in tests))

    def _pull(self, place: int) -> None:
        if place != self.before and (self.is_settled or place < self.before):
            raise UnreadError
        if has_coins(
            tuple(each for step in self.steps[:place] for each in (step.does, *(t.condition for t in step.tests)))
        ):
            raise UnreadError
        self.before = place

    def _only_if(self, tests: tuple[_Test, ...]) -> None:
        condition = both(*(each.condition for each in tests))
        if (
            condition == Not(Did())
            and self.steps
            and not mentions(tuple(each.does for each in self.steps[1:]), Move, Remove)
        ):
            condition = negated(possible(self.steps[0].does))
            self._pull(1)
        if has_coins(condition) or asks_what_was_done(condition):
            raise UnreadError
        self._set(only_if=both(self.text.only_if, negated(condition)))


def _nested(steps: list[_Step], depth: int = 0) -> Clauses:
    found: list[Any] = []
    for test, group in groupby(steps, lambda step: step.tests[depth : depth + 1]):
        alike = list(group)
        found += [If(test[0].condition, _nested(alike, depth + 1))] if test else [each.does for each in alike]
    return tuple(found)


def _extra(extra: Extra, cost: tuple[str, ...]) -> Amount:
    def over(needed: int, *types: str) -> Amount:
        return beyond(Number(Cards(On(ITSELF), (Description((ENERGY, *types)),)), in_units=True), needed)

    if extra.who is not ITSELF:
        raise UnreadError
    spare = over(len(cost))
    return Arithmetic(over(cost.count(extra.type), extra.type), "at most", spare) if extra.type else spare
