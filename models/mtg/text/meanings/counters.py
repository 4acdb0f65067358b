"""Counters that are put, removed or entered with."""

import re
from typing import Any, TypeAlias

from cardproof.models.mtg.language.abilities import Ability, EntersWith, Static
from cardproof.models.mtg.language.effects import (
    COUNTERS_WITH_RULES,
    Aside,
    If,
    Poison,
    PutCounters,
    RemoveCounters,
    Unplayed,
)
from cardproof.models.mtg.language.phrases import (
    Amount,
    Compare,
    Counters,
    Either,
    Event,
    Ref,
    ThatMuch,
    Unsettled,
    Who,
)
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form
from cardproof.models.mtg.text.logic import total, vague_words
from cardproof.models.mtg.text.meanings.clauses import once
from cardproof.models.mtg.text.meanings.roles import doer, oblique_it
from cardproof.models.mtg.text.meanings.traits import gains
from cardproof.models.mtg.text.scope import Effects, insist

Heaps: TypeAlias = tuple[tuple[str | None, Amount], ...]
"""Kinds of counter, each with how many."""
_WITH_RULES = (*COUNTERS_WITH_RULES, "everything")


def is_plain_counter(kind: str | None) -> bool:
    """The others have rules of their own, which are not played."""
    return kind is not None and kind not in _WITH_RULES and not re.search("[+-][xy]", kind)


@form
def gets_counters(at: Phrase, *parts: Any) -> Effects:
    ((kind, amount),) = some_counters(at, *parts)
    player = doer(at)
    insist(kind in ("poison", "experience", "rad", "energy"))
    return once(at, Poison(player, amount) if kind == "poison" else Aside(at.text, frozenset({Event.GETS_COUNTERS})))


@form
def some_counters(at: Phrase, *parts: Any) -> Heaps:
    return ((parts[-1], parts[0] if len(parts) > 1 else 1),)


@form
def more_counters(at: Phrase, heaps: Heaps, amount: Amount, kind: str | None) -> Heaps:
    return (*heaps, (kind, amount))


def _put(at: Phrase, heaps: Heaps, who: Who) -> Effects:
    doer(at)
    insist(all(is_plain_counter(kind) for kind, _ in heaps) and not at.scope.is_player(who))
    insist(who not in at.scope.dead)  # The words must mean another.
    at.scope.name_amount(all(amount == ThatMuch() for _, amount in heaps))
    return once(at, *(PutCounters(who, kind, amount) for kind, amount in heaps if kind))


@lazy_form
def put(at: Phrase, counters: Phrase, whom: Phrase) -> Effects:
    heaps: Heaps = counters.read()
    at.scope.is_kind = all(kind == "+1/+1" for kind, _ in heaps)
    who = whom.read()
    at.scope.is_kind = False
    return _put(at, heaps, who)


@form
def put_twice(at: Phrase, heaps: Heaps, who: Who, more: Heaps, other: Who) -> Effects:
    return _put(at, heaps, who) + _put(at, more, other)


@form
def put_as_many(at: Phrase, kind: str | None, who: Who, amount: Amount) -> Effects:
    return _put(at, ((kind, amount),), who)


@form
def put_so_many(at: Phrase, kind: str | None, amount: Amount, who: Who) -> Effects:
    return _put(at, ((kind, amount),), who)


@lazy_form
def put_its_counters(at: Phrase, whom: Phrase) -> Effects:
    """Only the two common kinds can be named."""
    giver = Ref.ITSELF if at.says("~") else oblique_it(at.scope)
    insist(giver in at.scope.dead)
    heaps = tuple((kind, Counters(giver, kind)) for kind in ("+1/+1", "-1/-1"))
    has_others = Compare(Counters(giver, None), ">", total(*(amount for _, amount in heaps)))
    return (*_put(at, heaps, whom.read()), If(has_others, (Unplayed(at.text),)))


@form
def double_counters(at: Phrase, kind: str | None, who: Who) -> Effects:
    return _put(at, ((kind, Counters(Ref.AFFECTED if at.scope.is_several(who) else who, kind)),), who)


@form
def take_counters(at: Phrase, *parts: Any) -> Effects:
    *amount, kind, who = parts
    insist(is_plain_counter(kind))
    at.scope.name_amount(amount == [ThatMuch()])
    all_of_them = Counters(Ref.AFFECTED if at.scope.is_several(who) else who, kind)
    return once(at, RemoveCounters(who, kind, amount[0] if amount else all_of_them))


@form
def untold_counters(at: Phrase, *kinds: str | None) -> Heaps:
    return tuple((kind, vague_words(at.text)) for kind in kinds)


@lazy_form
def entry(at: Phrase, condition: Phrase | None, counters: Phrase, gifts: Phrase | None, *tail: Phrase) -> Effects:
    """Abilities with no line. Whatever they hung on is in the past."""
    words = " ".join(each.text.removesuffix(",") for each in (condition, *tail) if each)
    held = Unsettled(f"it entered so ({words[:1].lower()}{words[1:]})")
    is_either_or = not re.search("for each|equal to|where X|plus|anything", words)
    found: list[Ability] = []
    for kind, amount in counters.read():
        insist(is_plain_counter(kind))
        if not (isinstance(amount, int) and is_either_or):
            found.append(EntersWith("", kind, Unsettled(f"the {kind} counters that it entered with")))
        else:
            found.append(EntersWith("", kind, Either(held, amount) if words else amount))
    if gifts is not None:
        at.scope.subject = Ref.ITSELF
        found.append(Static("", gains(at, gifts.read()), held if words else True))
    return tuple(found)
