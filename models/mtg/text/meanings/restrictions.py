"""Restrictions and requirements on attacks and blocks, and on how damage is assigned."""

import re
from collections.abc import Callable

from cardproof.models.mtg.language.effects import (
    Alter,
    Aside,
    BlockMore,
    CantBlock,
    Change,
    Impose,
    LimitBlockers,
    Matter,
    MustBlock,
    OnlyIf,
    Tax,
    Trait,
)
from cardproof.models.mtg.language.phrases import AllOf, Compare, Count, Every, Not, Ref, Related, Relation, Who
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form
from cardproof.models.mtg.text.logic import (
    ATTACKERS,
    BLOCKERS,
    CREATURES,
    IS_CREATURE,
    all_of,
    among,
    controlled,
    narrowed,
    negated,
    speaks_of,
)
from cardproof.models.mtg.text.meanings.amounts import variable
from cardproof.models.mtg.text.meanings.asides import bearing_on
from cardproof.models.mtg.text.meanings.clauses import holding
from cardproof.models.mtg.text.meanings.nouns import Bound, Nouns
from cardproof.models.mtg.text.meanings.roles import any_among, doer, thing
from cardproof.models.mtg.text.scope import Duration, Effects, insist


def _impose(at: Phrase, *traits: Trait) -> Effects:
    return holding(at.scope, *(Impose(thing(at.scope), each) for each in traits))


def _said(at: Phrase, **traits: Trait) -> list[Trait]:
    return [trait for word, trait in traits.items() if at.says(word)]


@form
def cant(at: Phrase) -> Effects:
    return _impose(at, *_said(at, attack=Trait.CANT_ATTACK, block=Trait.CANT_BLOCK, blocked=Trait.CANT_BE_BLOCKED))


@form
def must(at: Phrase, *_: None) -> Effects:
    return _impose(at, *_said(at, attack=Trait.MUST_ATTACK, block=Trait.MUST_BLOCK, blocked=Trait.MUST_BE_BLOCKED))


def _only_if(at: Phrase, who: Who, bound: Bound, declared: Callable[[Every], Who] = lambda each: each) -> Effects:
    sides = [each for word, each in (("attack", ATTACKERS), ("block", BLOCKERS)) if at.says(word)]
    return holding(at.scope, *(OnlyIf(who, Compare(Count(declared(each)), *bound), each is BLOCKERS) for each in sides))


@form
def is_goaded(at: Phrase) -> Effects:
    return _impose(at, Trait.MUST_ATTACK)


@form
def cant_alone(at: Phrase) -> Effects:
    return _only_if(at, thing(at.scope), Bound(">=", 2))


@form
def only_alone(at: Phrase) -> Effects:
    return _only_if(at, thing(at.scope), Bound("==", 1))


@form
def at_most_declared(at: Phrase, number: int) -> Effects:
    at_you = Every(Related(Ref.CANDIDATE, Relation.ATTACKS, Ref.YOU))
    return _only_if(at, CREATURES, Bound("<=", number), lambda each: at_you if at.says("you") else each)


@form
def cant_attack_you(at: Phrase) -> Effects:
    who = thing(at.scope)
    if at.says("planeswalkers"):
        return holding(at.scope, Impose(narrowed(who, controlled(Ref.OPPONENT)), Trait.CANT_ATTACK))
    return holding(at.scope, OnlyIf(who, Not(Related(who, Relation.ATTACKS, Ref.YOU))))


@form
def taxed(at: Phrase) -> Effects:
    who, mana = thing(at.scope), next(word for word in at.words if word.startswith("{"))[1:-1]
    insist(mana.isdecimal() or mana == "X")
    amount = int(mana) if mana.isdecimal() else variable(at.scope, mana)
    insist(at.says("each") == at.scope.is_several(who))
    insist("unless you pay" not in at.text or who is Ref.ITSELF)
    if "attack you" in at.text:
        who = narrowed(who, controlled(Ref.OPPONENT))
        return holding(at.scope, Tax(who, amount, only_you=not at.says("planeswalkers")))
    return holding(at.scope, *(Tax(who, amount, word == "block") for word in ("attack", "block") if at.says(word)))


def _but(who: Who) -> Who:
    fits = among(who)
    rest = [each for each in fits.parts if each != IS_CREATURE] if isinstance(fits, AllOf) else [fits]
    return Every(all_of(IS_CREATURE, negated(all_of(*rest))))


def _cant_block(at: Phrase, blockers: Who, attackers: Who) -> Effects:
    insist(not speaks_of(blockers, Ref.AFFECTED))
    return holding(at.scope, CantBlock(blockers, attackers))


@form
def cant_block(at: Phrase, attackers: Who) -> Effects:
    return _cant_block(at, thing(at.scope), attackers)


@form
def cant_be_blocked_by(at: Phrase, *parts: Who) -> Effects:
    return _cant_block(at, parts[-1], thing(at.scope))


@form
def cant_meet(at: Phrase, others: Who) -> Effects:
    return cant_block(at, others) + cant_be_blocked_by(at, others)


@form
def blocks_only(at: Phrase, attackers: Who) -> Effects:
    return cant_block(at, _but(attackers))


@form
def blocked_only_by(at: Phrase, *parts: Nouns) -> Effects:
    nouns = parts[-1]
    if isinstance(bound := nouns.parts[0].quantifier, Bound):
        insist(nouns.only.who == CREATURES and bound.sign == ">=")
        return holding(at.scope, LimitBlockers(thing(at.scope), fewest=bound.number))
    return cant_be_blocked_by(at, _but(any_among(at.scope, nouns)))


@form
def blocked_by_few(at: Phrase, most: int) -> Effects:
    return holding(at.scope, LimitBlockers(thing(at.scope), most=most))


@form
def blocks_more(at: Phrase, extra: int | None) -> Effects:
    return holding(at.scope, BlockMore(thing(at.scope), 1 if extra is None else extra))


@form
def blocks_any_number(at: Phrase) -> Effects:
    return _impose(at, Trait.BLOCKS_ANY_NUMBER)


@form
def attacks_anyway(at: Phrase, *_: None) -> Effects:
    insist(at.says("defender"))
    return _impose(at, Trait.ATTACKS_DESPITE_DEFENDER)


@form
def must_block(at: Phrase, attackers: Who, *_: None) -> Effects:
    return holding(at.scope, MustBlock(thing(at.scope), attackers))


@lazy_form
def lure(at: Phrase, blockers: Phrase, attackers: Phrase, *duration: Phrase) -> Effects:
    at.scope.subject = None
    at.scope.begin_clause()
    insist(at.scope.resolves or not duration)
    who, whom = any_among(at.scope, blockers.read()), attackers.read()
    at.scope.mention(whom)
    return holding(at.scope, MustBlock(who, whom))


@form
def by_toughness(at: Phrase) -> Effects:
    return _impose(at, Trait.ASSIGNS_BY_TOUGHNESS)


@form
def as_unblocked(at: Phrase, *_: None) -> Effects:
    insist(at.scope.in_may and not at.scope.is_several(thing(at.scope)))
    return _impose(at, Trait.MAY_ASSIGN_AS_UNBLOCKED)


@form
def assigns_nothing(at: Phrase) -> Effects:
    return _impose(at, Trait.ASSIGNS_NO_DAMAGE)


@form
def cant_be_shrunk(at: Phrase, kind: str | None) -> Effects:
    insist(kind == "-1/-1")
    return _impose(at, Trait.CANT_BE_SHRUNK)


def _exactly(at: Phrase) -> bool:
    """Whether an effect that matters only to some questions can be said, and need not be set aside."""
    subject = at.scope.subject
    return not at.scope.vaguely and subject is not None and not at.scope.is_player(subject)


@form
def cant_be_regenerated(at: Phrase) -> Effects:
    if _exactly(at) and (not at.scope.resolves or at.scope.duration is Duration.THIS_TURN):
        return _impose(at, Trait.CANT_BE_REGENERATED)
    return bearing_on([Matter.REGENERATING], at)


@form
def stays_tapped(at: Phrase) -> Effects:
    scope = at.scope
    step = re.search("(its|their) controller(?:'s|s') (next )?untap step$|(your) (next )?untap step$", at.text)
    if step and _exactly(at) and (not step[3] or scope.subject is Ref.ITSELF) and at.says("next") == scope.resolves:
        return (Alter(thing(scope), Change.FREEZE),) if scope.resolves else _impose(at, Trait.DOESNT_UNTAP)
    return bearing_on([Matter.NEXT_TURN], at)


@form
def cant_activate(at: Phrase, who: Who) -> Effects:
    """No mana ability is played, so it is all one whether those are spared."""
    if at.scope.vaguely or at.scope.is_player(who):
        return bearing_on([Matter.ACTIVATING], at)
    if who is Ref.AFFECTED:
        who = thing(at.scope)
    return holding(at.scope, Impose(who, Trait.CANT_ACTIVATE))


@form
def player_cant(at: Phrase) -> Effects:
    player = doer(at)
    if at.says("win"):
        return (Aside(at.text),)  # Nothing that is read wins but by the other's loss, which that does not stop.
    (trait,) = _said(at, life=Trait.CANT_GAIN_LIFE, poison=Trait.CANT_GET_POISON, lose=Trait.CANT_LOSE)
    return holding(at.scope, Impose(player, trait))
