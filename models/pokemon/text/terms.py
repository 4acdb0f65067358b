"""Building, searching and rewriting terms of the language."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cardproof.models.pokemon.language.things import (
    ANYTHING,
    AllOf,
    Among,
    Amount,
    Arithmetic,
    Compare,
    Condition,
    Descriptions,
    Group,
    Is,
    Measure,
    Not,
    Only,
    Pronoun,
    Spot,
    Who,
    Whose,
)
from cardproof.models.pokemon.language.walking import walk

IT, ITSELF, THAT = Pronoun.IT, Pronoun.ITSELF, Pronoun.THAT
ANOTHER = Not(Among(IT, ITSELF))
_T = TypeVar("_T")


def mentions(term: object, *kinds: type) -> bool:
    return any(isinstance(each, kinds) for each in walk(term))


def rewritten(term: _T, change: Callable[[Any], Any]) -> _T:
    """`change` gives what takes the place of a part, or None to go on into it."""
    new: Any = change(term)
    if new is None and isinstance(term, tuple):
        new = tuple(rewritten(each, change) for each in term)
    elif new is None and (fields := _fields(term)):
        new = type(term)(**{name: rewritten(each, change) for name, each in fields.items()})
    return term if new is None else new


def _fields(term: object) -> dict[str, Any]:
    return vars(term) if hasattr(term, "__dataclass_fields__") else {}


def both(*conditions: Condition) -> Condition:
    parts = [part for each in conditions for part in (each.conditions if isinstance(each, AllOf) else (each,))]
    parts = list(dict.fromkeys(each for each in parts if each is not True))
    return AllOf(tuple(parts)) if len(parts) > 1 else parts[0] if parts else True


def negated(condition: Condition) -> Condition:
    if isinstance(condition, bool):
        return not condition
    return condition.condition if isinstance(condition, Not) else Not(condition)


def times(number: Amount, each: Amount) -> Amount:
    return number if each == 1 else each if number == 1 else Arithmetic(number, "*", each)


def some(amount: Amount) -> Condition:
    return Compare(amount, ">=", 1)


def count(who: Who) -> Measure:
    return Measure("pokemon", who)


def fits(descriptions: Descriptions) -> Condition:
    return True if descriptions == ANYTHING else Is(IT, descriptions)


def narrowed(who: Who, where: Condition) -> Who:
    if isinstance(who, Group | Only):
        return replace(who, where=both(who.where, where))
    return who if where is True else Only(who, where)


def is_one(who: object) -> bool:
    """It is always just one Pokémon."""
    if isinstance(who, Group):
        return who.spot is Spot.ACTIVE and who.whose is not Whose.EITHER and who.where is True
    return not isinstance(who, Only)


def said_of(who: Who, state: Condition) -> Condition:
    """A state is a condition on `IT`. Of several Pokémon, it is enough that one is in it."""
    if isinstance(who, Only) and is_one(who.who):
        return said_of(who.who, both(who.where, state))
    if not is_one(who):
        return some(count(narrowed(who, state)))
    return rewritten(state, lambda part: who if part is IT else part if isinstance(part, Group | Only) else None)


def beyond(amount: Amount, limit: int) -> Amount:
    """By how much it is over the limit, which is never less than 0."""
    return Arithmetic(amount, "-", Arithmetic(amount, "at most", limit))
