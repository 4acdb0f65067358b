"""Damage that is dealt, prevented or changed."""

import re
from dataclasses import replace
from typing import Any, TypeAlias

from cardproof.models.mtg.language.effects import (
    ChangeDamage,
    Damage,
    Fight,
    Impose,
    Prevent,
    Shield,
    Trait,
    Unpreventable,
)
from cardproof.models.mtg.language.phrases import (
    Amount,
    Every,
    Is,
    Measure,
    Picked,
    Ref,
    Stands,
    Stat,
    ThatMuch,
    Together,
    Where,
    Who,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form
from cardproof.models.mtg.text.logic import IS_PLAYER, any_of, rewritten, speaks_of, together
from cardproof.models.mtg.text.meanings.clauses import holding, once
from cardproof.models.mtg.text.meanings.roles import doer, thing
from cardproof.models.mtg.text.meanings.triggers import combat_only
from cardproof.models.mtg.text.scope import Duration, Effects, UnsureError, insist

Parties: TypeAlias = tuple[tuple[Who | None, Who | None], ...]
"""Pairs of a source and a recipient."""

_ANY_SOURCE = Every(True, where=Where.ANYWHERE)
_ANY_RECIPIENT = Every(any_of(Is(Ref.CANDIDATE, "permanent"), IS_PLAYER), or_players=True)


@form
def blow(at: Phrase, amount: Amount, whom: Who) -> Effects:
    scope, source = at.scope, thing(at.scope)
    insist(scope.resolves)
    scope.name_amount(amount == ThatMuch())
    scope.blows = (*scope.blows, Damage(source, whom, amount))
    if not (scope.is_several(source) and speaks_of((amount, whom), Ref.AFFECTED)):
        return scope.blows[-1:]
    # Each has to be its own source, with its own amount.
    if not isinstance(source, Together) or not all(isinstance(each, Picked) for each in source.parts):
        raise UnsureError
    return tuple(_dealt_by(each, scope.blows[-1]) for each in source.parts)


def _dealt_by(source: Who, damage: Damage) -> Damage:
    return rewritten(replace(damage, source=source), lambda part: source if part is Ref.AFFECTED else None)


@form
def deals_instead(at: Phrase, amount: Amount) -> Effects:
    """As in "it deals 4 damage instead"."""
    scope = at.scope
    insist(re.search(r"deals \w+ damage instead|instead \S+ deals \w+ damage$", scope.last_sentence))
    insist(len(scope.blows) == 1 and scope.blows[0].source == thing(scope))
    return (replace(scope.blows[0], amount=amount),)


@form
def takes_damage(at: Phrase, amount: Amount) -> Effects:
    player = doer(at)
    insist(at.scope.subject is player)
    return once(at, Damage(Ref.ITSELF, player, amount))


@form
def damage_to_equal(at: Phrase, whom: Who, amount: Amount) -> Effects:
    return blow(at, amount, whom)


@form
def both_blows(at: Phrase, first: Effects, second: Effects) -> Effects:
    """Equal amounts can be dealt at once, as the words have it."""
    insist(len(first) == len(second) == 1)
    (one,), (other,) = first, second
    are_apart = not any(isinstance(each.whom, Picked) for each in (one, other))  # Two targets may be the same.
    if one.amount == other.amount and are_apart and at.scope.is_player(one.whom) != at.scope.is_player(other.whom):
        return (replace(one, whom=together(one.whom, other.whom)),)
    return one, other


@form
def own_stat(at: Phrase, stat: Stat) -> Amount:
    source = thing(at.scope)
    insist(at.scope.is_several(source) == at.says("their"))
    if at.says("their"):
        return Measure(stat, Ref.AFFECTED)
    is_named_anew = at.scope.it_before_clause not in (None, source) and source is Ref.ITSELF
    insist(not is_named_anew)
    return Measure(stat, source)


@form
def fights(at: Phrase, whom: Who) -> Effects:
    who = thing(at.scope)
    insist(at.scope.resolves and not at.scope.is_several(who) and not at.scope.is_several(whom))
    return (Fight(who, whom),)


@form
def to_and_by(at: Phrase, whom: Who | None, *rest: Who | None) -> Parties:
    return ((rest[-1], whom),)


@form
def both_ways(at: Phrase, who: Who) -> Parties:
    return (None, who), (who, None)


@lazy_form
def prevent_all(at: Phrase, *parts: Phrase) -> Effects:
    at.scope.subject, at.scope.is_kind = None, True
    at.scope.begin_clause()
    parties: Parties = [each.read() for each in parts][-1]
    at.scope.is_kind = False
    return holding(at.scope, *(Prevent(_source(who), whom, combat=combat_only(at)) for who, whom in parties))


@form
def prevent_all_from(at: Phrase, who: Who, whom: Who | None) -> Effects:
    return holding(at.scope, Prevent(_source(who), whom, combat=combat_only(at)))


@form
def unpreventable(at: Phrase, who: Who | None = None) -> Effects:
    return holding(at.scope, Unpreventable(who, combat=combat_only(at)))


@lazy_form
def prevent_next(at: Phrase, amount: Phrase, *parts: Phrase) -> Effects:
    at.scope.subject = None
    at.scope.begin_clause()
    insist(at.scope.duration is Duration.THIS_TURN)
    so_much, whom = amount.read(), parts[-1].read()
    insist(" or " not in parts[-1].text or isinstance(whom, Picked))
    insist(not isinstance(whom, Together) or "each" in parts[-1].text)  # They could share one shield.
    return once(at, Shield(whom, so_much))


def _source(who: Who | None) -> Who | None:
    """A creature that has left still deals damage as the creature that it was (609.7)."""
    if isinstance(who, Every) and not found_in(who, Stands):
        who = replace(who, where=Where.ANYWHERE)
    return None if who == _ANY_SOURCE else who


@form
def prevented_damage(at: Phrase, amount: int | None = None) -> Prevent:
    return Prevent(None, None, amount)


@form
def multiplied_damage(at: Phrase) -> ChangeDamage:
    return ChangeDamage(None, None, factor=3 if at.says("triple") else 2)


@form
def added_damage(at: Phrase, extra: int) -> ChangeDamage:
    return ChangeDamage(None, None, extra=extra)


@form
def if_it_would_deal(at: Phrase, who: Who | None, whom: Who | None, *rest: Any) -> Effects:
    change = rest[-1]
    if redirected := re.search(r"deals .*damage.* to (you|~)", at.text.rpartition(", ")[2]):
        insist(whom is (Ref.YOU if redirected[1] == "you" else Ref.ITSELF))
    return holding(
        at.scope,
        replace(change, who=_source(who), whom=None if whom == _ANY_RECIPIENT else whom, combat=combat_only(at)),
    )


@form
def if_it_would_be_dealt(at: Phrase, whom: Who, who: Who | None, change: Prevent | ChangeDamage) -> Effects:
    insist(who is not None or getattr(change, "amount", None) is None)
    return if_it_would_deal(at, who, whom, change)


@form
def exiled_instead(at: Phrase, who: Who, *_: None) -> Effects:
    return holding(at.scope, Impose(who, Trait.IS_EXILED_IF_IT_WOULD_DIE))
