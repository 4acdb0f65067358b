"""How clauses join, and the words that qualify a whole clause."""

import re
from dataclasses import replace
from typing import Any

from cardproof.models.mtg.language.effects import (
    Aside,
    AtEndOfCombat,
    Boost,
    Continuous,
    Create,
    Damage,
    GainLife,
    Grant,
    If,
    Impose,
    Instruction,
    Lasting,
    LoseLife,
    Matter,
    May,
    OnlyIf,
    PayMana,
    Poison,
    PutCounters,
    Remove,
    RemoveCounters,
    Tax,
    Trait,
)
from cardproof.models.mtg.language.phrases import (
    Amount,
    Compare,
    Condition,
    Count,
    Counters,
    Every,
    Measure,
    Ref,
    Stat,
    Status,
    ThatMuch,
    Unsettled,
    Who,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form
from cardproof.models.mtg.text.logic import (
    all_of,
    are_aside,
    can_be_done,
    is_one_or_neither,
    is_vague,
    narrowed,
    negated,
    product,
    rewritten,
    speaks_of,
)
from cardproof.models.mtg.text.meanings.conditions import whose_turn
from cardproof.models.mtg.text.scope import Duration, Effects, Scope, UnsureError, insist

_SCALED = (Damage, GainLife, LoseLife, Poison, PutCounters, RemoveCounters, Create)
_ABOUT_THE_SUBJECT = re.compile(
    r"(can|must|do(es)?n't|is|are|ha(s|ve)|assigns?|fights?|deals?|becomes?|gets? (an add|[+-]))"
)
_ONLY_DRAWS = re.compile(r"(at [^,]*, )?(you )?(draw \w+ cards?|scry \d)( at [^,]*)?", re.IGNORECASE)


def holding(scope: Scope, *effects: Continuous) -> Effects:
    """Continuous effects, as a static ability has them or as a resolving one makes them."""
    if not scope.resolves:
        return effects
    outlasts = scope.duration is not Duration.THIS_TURN
    return tuple(each if isinstance(each, Aside) else Lasting(each, outlasts) for each in effects)


def once(at: Phrase, *instructions: Instruction) -> Effects:
    insist(at.scope.resolves)
    return instructions


@form
def first(at: Phrase, meaning: object, second: object) -> object:
    return meaning


@form
def both(at: Phrase, *parts: Effects) -> Effects:
    return sum(parts, ())


@form
def duration(at: Phrase) -> None:
    """The scope has it already."""
    insist(at.scope.resolves or "cast" in at.sentence)


@lazy_form
def unstated_subject(at: Phrase, predicate: Phrase) -> Effects:
    """It goes on from the last subject, unless it is an order to you, as in "it gets +1/+1 and draw a card"."""
    scope, words = at.scope, predicate.text.lower()
    verb = words.split()[0]
    if scope.subject is not None:
        is_player = scope.is_player(scope.subject)
        is_trait = _ABOUT_THE_SUBJECT.match(words) or (
            verb in ("gain", "lose", "attack", "block") and not re.search(r"\blife\b", words)
        )
        goes_on = (
            verb.endswith("s") or (is_player and scope.in_may) or is_trait or (is_player and " they " in at.sentence)
        )
        if not goes_on:
            scope.subject = None
    if scope.subject is None:
        scope.begin_clause()
    effects: Effects = predicate.read()
    return effects


@lazy_form
def have_do(at: Phrase, subject: Phrase, predicate: Phrase) -> Effects:
    insist(at.scope.in_may)
    subject.read()
    effects: Effects = predicate.read()
    return effects


@lazy_form
def in_turn(at: Phrase, clause: Phrase, others: Phrase) -> Effects:
    before: Effects = clause.read()
    after: Effects = others.read()
    if at.says("then"):
        return before + after
    words, earlier_words = (re.sub(r'"[^"]*"|if able', "", each.text) for each in (others, clause))
    if "for each" in words and "for each" not in earlier_words and not are_aside(after):
        insist(not any(isinstance(each, _SCALED) for each in before))
    for qualifier in (r"\bif\b", "at end of combat", "at the beginning of"):
        insist(not re.search(qualifier, words) or re.search(qualifier, earlier_words) or are_aside(before + after))
    if (
        isinstance(after[-1] if after else None, If)
        and not found_in(before, If)
        and re.search("as long as|during", words)
    ):
        (last,) = after if len(after) == 1 else (None,)
        if not isinstance(last, If):
            raise UnsureError
        return (replace(last, then=before + last.then),)
    if "unless" in words.replace("unless they are mana abilities", "") and not all(_restricts(each) for each in after):
        insist(are_aside(before))
    return before + after


def _restricts(effect: object) -> bool:
    return bool(found_in(effect, Impose)) or isinstance(effect, OnlyIf | Tax | Aside)


@lazy_form
def one_or_other(at: Phrase, clause: Phrase, other: Phrase) -> Effects:
    scope = at.scope
    insist(scope.resolves)
    chosen, chooser = clause.read(), scope.doer
    otherwise = other.read()
    insist(not any(each.targeted for each in scope.targets) and not scope.is_several(chooser))
    if scope.in_may:
        insist(not found_in(chosen, May))
        return (May(chosen, otherwise=(May(otherwise, player=chooser),), player=chooser),)
    # One that cannot be done cannot be chosen, which `May` says of the first alone.
    is_free = not found_in(chosen, Aside) and not any(found_in(otherwise, kind) for kind in (Aside, Remove, PayMana))
    insist(is_free or are_aside(chosen + otherwise))
    return (May(chosen, otherwise=otherwise, player=chooser),)


@lazy_form
def may(at: Phrase, subject: Phrase, clauses: Phrase) -> Effects:
    scope = at.scope
    player = subject.read()
    insist(scope.is_player(player))
    was_in_may, scope.in_may = scope.in_may, True
    does: Effects = clauses.read()
    scope.in_may = was_in_may
    if [getattr(getattr(each, "effect", each), "trait", None) for each in does] == [Trait.MAY_ASSIGN_AS_UNBLOCKED]:
        return does
    if not scope.resolves or scope.is_several(player):
        insist(are_aside(does))
        return does
    if len(does) == 1 and is_one_or_neither(does[0]):
        insist(not re.search(r"pay \w+ life", at.text))
        return does
    return (May(does, player=player, possible=_can_pay(at, does)),)


def _can_pay(at: Phrase, does: Effects) -> Condition:
    paid = [each for each in does if isinstance(each, LoseLife) and re.search(r"\bpays?\b", at.text)]
    return all_of(*(Compare(Measure(Stat.LIFE, each.who), ">=", each.amount) for each in paid))


@lazy_form
def where_x(at: Phrase, clauses: Phrase, *amounts: Phrase) -> Effects:
    scope = at.scope
    scope.variables = tuple(zip("XY", (each for each in amounts if each.tree.data != "duration"), strict=False))
    insist(re.search(r"\bX\b", clauses.text))
    effects: Effects = clauses.read()
    scope.variables = ()
    _insist_on_one_value(effects)
    return effects


def _insist_on_one_value(effects: Effects) -> None:
    """X is worked out once, so no effect may change it for the next."""
    for place, effect in enumerate(effects):
        later = effects[place + 1 :]
        resizes = isinstance(effect, PutCounters | RemoveCounters) or bool(found_in(effect, Boost))
        reads_sizes = speaks_of(later, Stat.POWER, Stat.TOUGHNESS) or bool(found_in(later, Counters))
        insist(not (resizes and reads_sizes))
        insist(not (isinstance(effect, Create | Remove) and found_in(later, Count)))
        insist(not (isinstance(effect, GainLife | LoseLife | Damage) and speaks_of(later, Stat.LIFE)))


@lazy_form
def where_x_then(at: Phrase, clauses: Phrase, amount: Phrase, others: Phrase) -> Effects:
    effects: Effects = where_x(at, clauses, amount) + others.read()
    return effects


@form
def for_each(at: Phrase, effects: Effects, count: Amount) -> Effects:
    insist(len(effects) == 1 or are_aside(effects) or all(isinstance(each, Tax) for each in effects))
    insist(effects)
    scope, scaled = at.scope, tuple(_scaled(each, count) for each in effects)
    if isinstance(effects[0], LoseLife) and scope.life_lost is not None:
        scope.life_lost = None if speaks_of(count, Stat.LIFE) else scaled[0].amount
        scope.much = scope.much if isinstance(scope.much, ThatMuch) else scope.life_lost
    return scaled


@form
def for_each_first(at: Phrase, count: Amount, effects: Effects) -> Effects:
    insist(are_aside(effects) or (len(effects) == 1 and isinstance(effects[0], Create | GainLife)))
    insist(not re.search(r"\b(its?|that|their)\b", at.text.partition(", ")[2]) or are_aside(effects))
    return for_each(at, effects, count)


def _scaled(effect: Any, count: Amount) -> Any:
    match effect:
        case Aside():
            return effect
        case Lasting(inner):
            return replace(effect, effect=_scaled(inner, count))
        case Boost(who, int(power), int(toughness)):
            return Boost(who, product(power, count), product(toughness, count))
        case PayMana(cost, 1) if re.fullmatch(r"\{\d+\}", cost):
            return PayMana(cost, count)
        case Tax(mana=int(mana)):
            return replace(effect, mana=product(mana, count))
    insist(isinstance(effect, _SCALED) and isinstance(effect.amount, int))
    return replace(effect, amount=product(effect.amount, count))


def _under(condition: Condition, effects: Effects) -> Effects:
    if speaks_of(condition, Ref.AFFECTED):  # It is tested of each of a group, and so narrows the group.
        insist(all(isinstance(each, Boost | Grant | Impose) for each in effects))
        insist(not speaks_of(tuple(found_in(condition, Every)), Ref.AFFECTED))
        fits = rewritten(condition, lambda part: Ref.CANDIDATE if part is Ref.AFFECTED else None)
        insist(not found_in(fits, Unsettled))
        return tuple(replace(each, who=narrowed(each.who, fits)) for each in effects)
    return (If(condition, effects),)


@form
def provided(at: Phrase, condition: Condition, effects: Effects) -> Effects:
    insist(at.says("if") or not at.scope.resolves or are_aside(effects))
    return _under(condition, effects)


@form
def only_if(at: Phrase, effects: Effects, condition: Condition) -> Effects:
    return provided(at, condition, effects)


@form
def on_turn(at: Phrase, effects: Effects) -> Effects:
    return _under(whose_turn(at), effects)


@form
def unless(at: Phrase, effects: Effects, condition: Condition) -> Effects:
    if at.scope.resolves:
        insist(not is_vague(condition))  # It could be something that a player does.
        # A restriction that lasts is tested when it matters, and not as it is made.
        insist(not found_in(effects, Lasting))
    elif speaks_of(condition, Status.ATTACKING, Status.BLOCKING) and found_in(effects, Impose):
        traits = [each.trait if isinstance(each, Impose) else None for each in effects]
        insist(set(traits) <= {Trait.CANT_ATTACK, Trait.CANT_BLOCK} and not speaks_of(condition, Ref.AFFECTED))
        return tuple(OnlyIf(each.who, condition, to_block=each.trait is Trait.CANT_BLOCK) for each in effects)
    return _under(negated(condition), effects)


@form
def unless_paid(at: Phrase, effects: Effects, player: Who, payment: Effects) -> Effects:
    scope = at.scope
    insist(scope.is_player(player))
    if are_aside(effects) and all(isinstance(each, Aside | PayMana) for each in payment):
        return effects + tuple(each for each in payment if isinstance(each, Aside))
    insist(scope.resolves and not scope.is_several(player) and not found_in(effects, Impose))
    possible = all_of(_can_pay(at, payment), can_be_done(payment))
    return (May(payment, otherwise=effects, player=player, possible=possible),)


@form
def at_the_end(at: Phrase, effects: Effects) -> Effects:
    insist(at.scope.resolves)
    return (AtEndOfCombat(effects),)


@lazy_form
def later(at: Phrase, *clause: Phrase) -> Effects:
    """Whatever it is, it happens after the play."""
    insist(at.scope.resolves and not re.search(r"\btarget\b", at.text))
    # Only the last of two things would be delayed.
    insist(at.text.lower().startswith("at ") or not re.search(r";|until end of turn", re.sub('"[^"]*"', "", at.text)))
    return (Aside(at.text, bears_on=frozenset(() if _ONLY_DRAWS.fullmatch(at.text) else [Matter.NEXT_TURN])),)


@form
def for_a_while(at: Phrase, effects: Effects, *_: Condition) -> Effects:
    insist(are_aside(effects))
    return effects
