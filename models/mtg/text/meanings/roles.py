"""Whom nouns stand for, by their place in the clause. A pronoun that could mean two things is refused."""

import re

from cardproof.models.mtg.language.abilities import Target
from cardproof.models.mtg.language.phrases import (
    Condition,
    ControllerOf,
    Every,
    Picked,
    Ref,
    Relation,
    Together,
    Where,
    Who,
)
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form
from cardproof.models.mtg.text.logic import all_of, among, any_of, controlled, narrowed, negated, speaks_of, together
from cardproof.models.mtg.text.meanings.nouns import ALL, MOST_TARGETS, ONE, Bound, Noun, Nouns, Quantifier
from cardproof.models.mtg.text.scope import Elsewhere, Scope, UnsureError, insist


@lazy_form
def subject(at: Phrase, nouns: Phrase) -> Who:
    scope = at.scope
    scope.subject = None
    scope.begin_clause()
    if scope.it_may_be_itself and nouns.text.lower() == "it" and _is_the_spell(at):
        scope.subject, scope.subject_is_it = Ref.ITSELF, False
        return Ref.ITSELF
    who = _all_acted_on(scope, nouns.read(), is_subject=True)
    scope.subject, scope.subject_is_it = who, nouns.text.lower() == "it"
    return who


def _is_the_spell(at: Phrase) -> bool:
    """As in "if ~ was kicked, it deals 4 damage", where no creature has been said to deal any."""
    deals = re.search(r"\bit (also )?deals (?!damage equal to its)", at.sentence)
    insist(not deals or not re.search(r"(creature|control|it) deals? damage equal|\bfights?\b", at.scope.text))
    return deals is not None


@form
def whom(at: Phrase, nouns: Nouns) -> Who:
    return _all_acted_on(at.scope, nouns, is_subject=False)


@lazy_form
def target_and_more(at: Phrase, target: Phrase, others: Phrase) -> Nouns:
    """As in "target creature and all Auras attached to it", where the others speak of the target."""
    scope = at.scope
    insist(scope.is_spell and re.search(r" (it|that \w+)$", others.text))
    first = target.read()
    insist(first.is_target)
    picked, subject = acted_on(scope, first), scope.subject
    insist(isinstance(picked, Picked))
    scope.subject = None
    scope.begin_clause()
    noun = others.read()
    insist(noun.quantifier == ALL and not noun.is_target)
    group = referred_to(scope, noun)
    scope.subject = subject
    return Nouns((Noun(picked), Noun(group, nouns=noun.nouns)))


@form
def some(at: Phrase, nouns: Nouns) -> Who:
    """Any that fit, with nothing picked."""
    insist(
        all(each.quantifier in (None, ONE, ALL) or each.is_target for each in nouns.parts) and "choice" not in at.text
    )
    return any_among(at.scope, nouns)


def any_among(scope: Scope, nouns: Nouns) -> Who:
    insist(all(each.is_plural or each.quantifier or each.is_target for each in nouns.parts))
    return together(*(acted_on(scope, each) if each.is_target else referred_to(scope, each) for each in nouns.parts))


def referred_to(scope: Scope, noun: Noun) -> Who:
    """All that the noun describes, however many it asks for."""
    if noun.who is None:
        return oblique_it(scope) if noun.word == "it" else _pronoun(scope, noun.word, is_subject=False)
    if scope.it is None and noun.who in (Ref.ITSELF, Ref.HOST):
        scope.it = noun.who
    return narrowed(noun.who, negated(among(_the_first(scope, noun)))) if noun.is_other else noun.who


def acted_on(scope: Scope, noun: Noun, *, is_subject: bool = False, picker: Who | None = None) -> Who:
    """With its targets, or its picks, added to the ability's."""
    if noun.who is None:
        who = _pronoun(scope, noun.word, is_subject)
    elif is_subject and noun.quantifier == ONE and not noun.is_target:  # It is said of any that fits.
        insist(speaks_of(noun.who, Relation.WAS_DAMAGED_BY))
        who = referred_to(scope, noun)
    elif noun.is_target or (noun.is_group and noun.quantifier not in (None, ALL)):
        who = _picked(scope, noun, picker)
    else:
        insist(noun.is_plural or noun.quantifier)
        who = referred_to(scope, noun)
    is_rival = scope.subject_is_it and scope.subject not in (None, who) and not scope.is_player(who)
    scope.mention(who, noun.nouns)
    is_incidental = isinstance(who, Picked) and not scope.targets[who.place].targeted and scope.earlier_it is not None
    if not scope.is_several(who) and (is_rival or is_incidental):
        scope.in_doubt |= {who}
    return who


def as_one(scope: Scope, nouns: Nouns) -> Nouns:
    """ "A creature or an artifact" is one pick among both."""
    if not nouns.is_either:
        return nouns
    insist(
        all(each.is_group and each.quantifier == ONE and not each.is_target and not each.word for each in nouns.parts)
    )
    fits = any_of(*(among(referred_to(scope, each)) for each in nouns.parts))
    return Nouns((Noun(Every(fits), quantifier=ONE, is_group=True),))


def _all_acted_on(scope: Scope, nouns: Nouns, is_subject: bool) -> Who:
    nouns = as_one(scope, nouns)
    who = together(*(acted_on(scope, each, is_subject=is_subject) for each in nouns.parts))
    if len(nouns.parts) > 1:
        scope.mention(who)
    return who


def _picked(scope: Scope, noun: Noun, picker: Who | None) -> Who:
    insist(scope.resolves)
    match noun.quantifier:
        case Quantifier(int(fewest), int(most)):
            pass
        case Bound("==", number):
            fewest = most = number
        case _:
            insist(noun.quantifier in (None, ONE) and noun.word != "or more")
            fewest = most = 1
    earlier = [each for place in range(len(scope.targets)) if not scope.is_player(each := Picked(place))]
    own = [each for each in earlier if each.place >= scope.first_target]
    follows_a_target = noun.is_other and noun.is_target and any(scope.targets[each.place].targeted for each in own)
    insist(most <= MOST_TARGETS)
    every = noun.who if follows_a_target else referred_to(scope, noun)
    if not isinstance(every, Every) or every.where is not Where.BATTLEFIELD:
        raise UnsureError
    picker = Ref.YOU if noun.is_target else picker or scope.doer
    insist(not scope.is_several(picker))
    apart = own if follows_a_target else []
    for place in range(most):
        is_another = bool(apart) and {*earlier} <= {*apart}
        fits = every.fits if is_another else all_of(every.fits, *(negated(among(each)) for each in apart))
        if noun.has_two_controllers and place:
            fits = all_of(fits, negated(controlled(ControllerOf(apart[-1]))))
        apart.append(scope.pick(Target(fits, every.or_players, place >= fewest, is_another, noun.is_target, picker)))
    picks = apart[len(apart) - most :]
    return Together((*picks,)) if noun.is_plural and noun.quantifier and noun.is_target else together(*picks)


def _the_first(scope: Scope, noun: Noun) -> Who:
    """What "other" sets them apart from."""
    if _is_like_the_worn(scope, noun):
        insist(not re.search(r"(?i)enchanted (enchantment|permanent|aura)", scope.last_sentence))
        insist(not any(isinstance(each.who, Picked) and each.nouns & noun.nouns for each in scope.mentions))
        return Ref.ITSELF
    first = _named_before(scope, noun)
    if not isinstance(first, Picked) or noun.is_target or noun.quantifier == ALL or not _could_be_itself(scope, noun):
        return first
    # What is only counted could be set apart from the pick or from the card, unless the pick cannot be one of them.
    is_yours = _is_held_by(among(noun.who or first), Ref.YOU) or "you control another" in scope.last_sentence
    insist(is_yours and _is_held_by(scope.targets[first.place].fits, Ref.OPPONENT))
    return Ref.ITSELF


def _is_held_by(fits: Condition, player: Who) -> bool:
    return all_of(fits, controlled(player)) == fits


def _is_like_the_worn(scope: Scope, noun: Noun) -> bool:
    """As in "equipped creature gets +1/+0 for each other artifact you control"."""
    types = {*scope.source.type_line.lower().split()}
    return bool(types & {"aura", "equipment"} and "creature" not in types and noun.nouns and noun.nouns <= types)


def _could_be_itself(scope: Scope, noun: Noun) -> bool:
    return "Creature" in scope.source.type_line or bool(noun.nouns & {*scope.source.type_line.lower().split()})


def _named_before(scope: Scope, noun: Noun) -> Who:
    is_the_spell = scope.is_spell and scope.subject is Ref.ITSELF
    if scope.subject is not None and not scope.is_player(scope.subject) and not is_the_spell:
        if not scope.is_several(scope.subject):
            named = {each.who for each in scope.mentions} - scope.dead - {scope.subject}
            could_be_one = scope.subject is not Ref.ITSELF or "Creature" in scope.source.type_line
            insist(Ref.OTHER_PARTY not in named and (could_be_one or not named))
            return scope.subject
        insist(not noun.is_target)
        return Ref.AFFECTED
    others = [
        each.who
        for place, each in enumerate(scope.mentions)
        if each.who not in scope.dead | scope.removed | {Ref.CREATED} and not (each.nouns == {"land"} != noun.nouns)
        if not isinstance(each.who, Every)
        or not (place >= scope.mentions_before_clause or speaks_of(each.who, Ref.ITSELF))
    ]
    if not others or others == [Ref.OTHER_PARTY] or (others == [Ref.SUBJECT] and scope.is_several(Ref.SUBJECT)):
        is_worn = re.search("Aura|Equipment", scope.source.type_line) and "Creature" not in scope.source.type_line
        insist(not (is_worn and "creature" in noun.nouns) and others != [Ref.OTHER_PARTY] and not scope.is_spell)
        return Ref.ITSELF
    insist(len(set(others)) == 1 and (scope.it == others[0] or scope.is_several(others[0])))
    insist(others[0] is not Ref.SUBJECT or "Creature" not in scope.source.type_line or scope.is_about_host)
    insist(not isinstance(others[0], Every))
    return others[0]


def _pronoun(scope: Scope, word: str, is_subject: bool) -> Who:
    if word == "itself":
        return _sure(scope.subject if scope.subject and not scope.is_several(scope.subject) else None)
    if word == "them":
        plural = [each.who for each in scope.mentions[-1:] if each.is_plural]
        insist(scope.it is not Elsewhere.CARD)
        return _sure(plural[0] if plural else scope.player)
    it = scope.it
    if it is Elsewhere.CARD or (it in scope.removed and isinstance(it, Picked)):
        insist(is_subject or it is not Elsewhere.CARD)
        it = scope.earlier_it
    elif not is_subject and it == scope.subject:  # Otherwise it would say "itself".
        it = scope.earlier_it
    else:
        insist(it not in scope.in_doubt)
    has_rival = any(each.who is Ref.OTHER_PARTY for each in scope.mentions) and it in (Ref.ITSELF, Ref.SUBJECT)
    insist(is_subject or not has_rival or scope.subject is not None or scope.is_kind)
    return _sure(it)


def oblique_it(scope: Scope) -> Who:
    """As in "its power" and "blocking it"."""
    if scope.it is Elsewhere.CARD and (scope.subject is None or scope.is_player(scope.subject)):
        raise UnsureError
    if scope.subject is None or scope.is_player(scope.subject):
        if scope.it is Ref.CREATED and scope.it_before_clause is not Ref.CREATED:
            return _sure(scope.it_before_clause)
        is_new = scope.it != scope.it_before_clause and scope.it_before_clause is not None
        insist(not is_new and (scope.it not in scope.in_doubt or scope.it in scope.removed))
        insist(scope.it is not Ref.CREATED)
        return _sure(scope.it)
    if scope.is_several(scope.subject):
        insist(scope.it_before_clause is None and scope.it is None)
        return Ref.AFFECTED
    insist(scope.it == scope.subject)
    is_picked_anew = isinstance(scope.subject, Picked) and scope.it_before_clause not in scope.dead
    insist(scope.it_before_clause in (None, scope.subject) or is_picked_anew)
    return scope.subject


def _sure(it: Who | Elsewhere | None) -> Who:
    if it is None or isinstance(it, Elsewhere):
        raise UnsureError
    return it


def thing(scope: Scope) -> Who:
    """The clause's subject, which is one or more permanents."""
    who = _sure(scope.subject)
    insist(not scope.is_player(who))
    return who


def doer(at: Phrase) -> Who:
    """The player who does it: the subject, or with none, you."""
    insist(at.scope.subject is None or at.scope.is_player(at.scope.subject))
    return at.scope.doer


@form
def pronoun_owner(at: Phrase) -> Who:
    scope = at.scope
    if not at.says("their"):
        return oblique_it(scope)
    if scope.subject is not None and (scope.is_several(scope.subject) or scope.is_player(scope.subject)):
        return Ref.AFFECTED if scope.is_several(scope.subject) else scope.subject
    if scope.player is None or any(each.is_plural for each in scope.mentions):
        raise UnsureError
    return scope.player


@form
def named_owner(at: Phrase, noun: Noun) -> Who:
    if noun.is_target:
        return acted_on(at.scope, noun)
    insist(not noun.is_group)
    return referred_to(at.scope, noun)
