"""Builds conditions and amounts in their shortest form, and names those that are often needed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from cardproof.models.mtg.language.abilities import Static
from cardproof.models.mtg.language.effects import Aside, AtEndOfCombat, If, Matter, May, PayMana
from cardproof.models.mtg.language.phrases import (
    AllOf,
    Amount,
    AnyOf,
    Compare,
    Condition,
    Counters,
    During,
    Either,
    Event,
    Every,
    Is,
    Measure,
    Not,
    Ref,
    Related,
    Relation,
    Stands,
    Stat,
    Status,
    Sum,
    Times,
    Together,
    Unsettled,
    Who,
)
from cardproof.models.mtg.language.walking import found_in, parts_of

T = TypeVar("T")

IS_CREATURE, IS_PLAYER = Is(Ref.CANDIDATE, "creature"), Is(Ref.CANDIDATE, "player")
CREATURES, EVERY_PLAYER = Every(IS_CREATURE), Every(IS_PLAYER, or_players=True)
ATTACKERS, BLOCKERS = (Every(Stands(Ref.CANDIDATE, each)) for each in (Status.ATTACKING, Status.BLOCKING))
YOUR_TURN = Related(Ref.YOU, Relation.IS, Ref.ATTACKING_PLAYER)
BEFORE_BLOCKS = During(("main", "before attacks", "attacks"))
OF_A_HAND = frozenset({Event.DRAWS, Event.DISCARDS, Event.MOVES_CARDS, Event.CASTS})
OF_A_GRAVEYARD = frozenset({Event.DIES, Event.DISCARDS, Event.MOVES_CARDS, Event.CASTS})


def all_of(*conditions: Condition) -> Condition:
    parts = [part for each in conditions for part in (each.parts if isinstance(each, AllOf) else [each])]
    parts = [*dict.fromkeys(each for each in parts if each is not True)]
    return AllOf(tuple(parts)) if len(parts) > 1 else next(iter(parts), True)


def any_of(*conditions: Condition) -> Condition:
    parts = [
        *dict.fromkeys(part for each in conditions for part in (each.parts if isinstance(each, AnyOf) else [each]))
    ]
    return AnyOf(tuple(parts)) if len(parts) > 1 else next(iter(parts), False)


def negated(condition: Condition, is_negated: bool = True) -> Condition:
    if not is_negated:
        return condition
    if isinstance(condition, bool):
        return not condition
    return condition.part if isinstance(condition, Not) else Not(condition)


def together(*parts: Who) -> Who:
    return parts[0] if len(parts) == 1 else Together(parts)


def product(factor: int, amount: Amount) -> Amount:
    if isinstance(amount, int):
        return factor * amount
    return 0 if factor == 0 else amount if factor == 1 else Times(factor, amount)


def total(*amounts: Amount) -> Amount:
    return amounts[0] if len(amounts) == 1 else Sum(amounts)


def at_least_zero(amount: Amount) -> Amount:
    """107.1b"""
    may_be_negative = any(each.stat in (Stat.POWER, Stat.TOUGHNESS, Stat.LIFE) for each in found_in(amount, Measure))
    may_be_negative |= any(each.factor < 0 for each in found_in(amount, Times))
    may_be_negative |= any(each < 0 for each in found_in(amount, int)) and isinstance(amount, Sum)
    return Either(Compare(amount, ">", 0), amount) if may_be_negative else amount


def controlled(player: Who) -> Condition:
    return Related(Ref.CANDIDATE, Relation.IS_CONTROLLED_BY, player)


def wearing_any(kind: str, fits: Condition = True) -> Condition:
    return Related(Ref.CANDIDATE, Relation.WEARS, Every(all_of(Is(Ref.CANDIDATE, kind), fits)))


MODIFIED = any_of(
    Compare(Counters(Ref.CANDIDATE, None), ">=", 1),
    wearing_any("equipment"),
    *(all_of(controlled(side), wearing_any("aura", controlled(side))) for side in (Ref.YOU, Ref.OPPONENT)),
)
"""700.9"""


def among(who: Who) -> Condition:
    """That the candidate is one of these."""
    return who.fits if isinstance(who, Every) else Related(Ref.CANDIDATE, Relation.IS, who)


def narrowed(who: Who, fits: Condition) -> Who:
    return replace(who if isinstance(who, Every) else Every(True), fits=all_of(among(who), fits))


def rewritten(whole: T, change: Callable[[Any], Any]) -> T:
    """With what `change` gives for each part. It gives None for a part to be looked into."""
    value: Any = change(whole)
    if value is None and isinstance(whole, tuple):
        value = tuple(rewritten(each, change) for each in whole)
    elif value is None and is_dataclass(whole) and not isinstance(whole, type):
        value = replace(whole, **{each.name: rewritten(getattr(whole, each.name), change) for each in fields(whole)})
    return whole if value is None else value


def said_of(whole: T, who: Who) -> T:
    """What was said of the candidate, said of another."""
    return rewritten(whole, lambda part: who if part is Ref.CANDIDATE else part if isinstance(part, Every) else None)


def speaks_of(whole: object, *parts: object) -> bool:
    return any(each == part for each in parts_of(whole) for part in parts)


def vague_words(words: str) -> Unsettled:
    """A condition or an amount that is not understood. It can only qualify what is away from the fight."""
    return Unsettled(words, frozenset({Event.ANYTHING}))


def is_vague(whole: object) -> bool:
    return any(Event.ANYTHING in each.changes_with for each in found_in(whole, Unsettled))


_FREE = re.compile(
    r"exert|draw|scry|surveil|mill|flip|look|shuffle|gets? |(reveal|exile)s? the top|exile (it|~)$", re.IGNORECASE
)


def can_be_done(does: object) -> Condition:
    """What the things away from the fight need, such as a card to discard."""
    costs = [each.words for each in found_in(does, Aside) if not _FREE.match(each.words)]
    return all_of(*(Unsettled(f"it is possible to {words}", _what_pays(words)) for words in costs))


def _what_pays(cost: str) -> frozenset[Event]:
    if "{E}" in cost:
        return frozenset({Event.GETS_COUNTERS})
    return OF_A_GRAVEYARD if re.search("graveyard|evidence", cost) else OF_A_HAND


def are_aside(effects: Sequence[Any]) -> bool:
    return all(isinstance(each, Aside) for each in simplified(effects))


def simplified(effects: Sequence[Any]) -> tuple[Any, ...]:
    """What only decides between things away from the fight is away from it too."""
    found: list[Any] = []
    for each in effects:
        if isinstance(each, If | May | AtEndOfCombat):
            branches: dict[str, Any] = {
                name: simplified(getattr(each, name)) for name in ("does", "then", "otherwise") if hasattr(each, name)
            }
            inner = [part for branch in branches.values() for part in branch if not isinstance(part, PayMana)]
            if all(isinstance(part, Aside) for part in inner):
                found += inner
                continue
            each = replace(each, **branches)
        found += each.then if isinstance(each, If) and each.condition is True else [each]
    return tuple(found)


def is_one_or_neither(effect: object) -> bool:
    """As in "you may sacrifice an artifact or discard a card"."""
    match effect:
        case May(otherwise=(May(otherwise=()),)):
            return True
    return False


def on_the_next_turn(line: str, words: str, condition: Condition = True) -> Static:
    """What is not played, and comes after this turn's combat. The condition is of this turn."""
    return Static(line, (Aside(words.removesuffix("."), bears_on=frozenset({Matter.NEXT_TURN})),), condition)
