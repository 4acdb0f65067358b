"""Puts each sentence where it belongs: after the one before it, or under that one's trigger, condition or "you may"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.pokemon.language.effects import (
    Afflict,
    Aside,
    Away,
    Flip,
    Heal,
    If,
    May,
    Move,
    Static,
    Switch,
    Unknown,
)
from cardproof.models.pokemon.language.texts import Bonus, Event, Hit
from cardproof.models.pokemon.language.things import Arithmetic, Chosen, Did, Group, Measure, Not, Pile, Tally
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.clauses import (
    Back,
    Base,
    Cap,
    Choose,
    Clauses,
    DidSo,
    Found,
    Instead,
    InThisWay,
    Mark,
    Otherwise,
    Requires,
    Then,
    Times,
    UnreadError,
    Use,
    When,
    Worse,
    standing_in,
)
from cardproof.models.pokemon.text.terms import IT, is_one, mentions, narrowed, rewritten, some
from cardproof.models.pokemon.words import BURNED, CONFUSED, POISONED

_USUAL_COUNTERS = {1: POISONED, 2: BURNED, 3: CONFUSED}
_OF_THE_WHOLE_TEXT = (Mark.NO_STACKING, Mark.ONCE_BY_NAME, Mark.NOT_FATAL)
_LIKE_A_STATIC = re.compile(
    r"(?!.* in this way)(?:This|Your|As|Prevent|Each|All|The|Attacks|When\w*|During|At|Once|Pokémon|Damage|Basic"
    r"|You can|If (?:this|your|the|any|you have))\b"
)


def linked(sentences: Sequence[Clauses]) -> Clauses:
    text: Clauses = ()
    for sentence in sentences:
        text = _after(text, sentence)
    return text


def _after(text: Clauses, sentence: Clauses) -> Clauses:
    match sentence:
        case () | (Then(()),):
            return text
        case (When(),) if text[-1:] == sentence:
            return text
        case (When(Event.CHECKUP, does=(Worse(),) as body),):
            return _after(text, body)
    last = text[-1] if text else None
    if sentence == (Mark.FIRST_IS_A_COST,) and text and isinstance(text[0], Move):
        return (Requires(costs=text[:1]), *text[1:])
    if sentence == (Mark.NOT_THOSE_PAID,) and isinstance(last, Move):
        return (*text[:-1], replace(last, not_those_paid=True))
    if isinstance(last, Use | When) and not _stands_alone(sentence, last):
        return (*text[:-1], replace(last, does=_within_option(last.does, sentence)))
    match last, sentence:
        case If(condition, then, ()), (Otherwise(otherwise),):
            return (*text[:-1], If(condition, then, otherwise))
        case Heal(amount, Group() as group), _ if mentions(sentence, Did, DidSo) and not is_one(group):
            # "Those Pokémon" are only those that had damage.
            return (*text[:-1], Heal(amount, narrowed(group, some(Measure("counters", IT)))), *sentence)
        case If(Did(), then, ()), (If(Not(Did()), otherwise, ()),):
            return (*text[:-1], If(Did(), then, otherwise))
        case If(condition, then, ()), _ if _hangs_on(then, sentence) or _goes_on(text, sentence):
            return (*text[:-1], If(condition, _after(then, sentence)))
        case May(does), _ if _needs_what_is_in(does, sentence):
            return (*text[:-1], May(_after(does, sentence)))
        case Afflict(), (Worse() as worse,):
            return (*text[:-1], *_worsened(last, worse))
        case _, (If(condition, (Instead(does),), ()),):
            return _replaced(text, condition, does)
        case Bonus(Arithmetic(int(each), "*", counted), True), (Cap(most, of_damage),) if each > 0:
            capped = Arithmetic(counted, "at most", most // each if of_damage else most)
            return text + sentence if of_damage and most % each else (*text[:-1], Bonus(Arithmetic(each, "*", capped)))
        case _, (Then(does),):
            return _after(text, does)
    return text + sentence


def _stands_alone(sentence: Clauses, frame: Use | When) -> bool:
    """It is no part of what the Ability before it does."""
    match sentence[0]:
        case If(test, then):
            return bool(then) and not mentions(test, Did, DidSo, Tally) and _stands_alone(then, frame)
        case Unknown(words):
            return bool(_LIKE_A_STATIC.match(words)) and frame.does != (May(),)
    first = sentence[0]
    return isinstance(first, Static | Use | When | Requires) or first in (*_OF_THE_WHOLE_TEXT, Aside(Away.SETTING_UP))


def _within_option(does: Clauses, sentence: Clauses) -> Clauses:
    """Who declines an Ability's "you may" declines all of it."""
    match does, sentence:
        case (May(()),), (If(Did(), then, ()),):
            return (May(then),)
    if len(does) == 1 and isinstance(does[0], May) and getattr(sentence[0], "condition", None) != Not(Did()):
        return (May(_after(does[0].does, sentence)),)
    return _after(does, sentence)


def _needs_what_is_in(does: Clauses, sentence: Clauses) -> bool:
    parts = list(walk(sentence))
    has_coins = (Tally.HEADS in parts or Tally.TAILS in parts) and not isinstance(sentence[0], Flip)
    is_open = bool(does) and isinstance(does[-1], Choose)
    return is_open or isinstance(sentence[0], Worse) or (has_coins and mentions(does, Flip))


def _hangs_on(then: Clauses, sentence: Clauses) -> bool:
    parts = list(walk(sentence[0]))
    points_back = (Back.POKEMON in parts or Back.NEW_ACTIVE in parts) and not isinstance(sentence[0], If)
    asks = (
        mentions(sentence[0], Did, InThisWay, DidSo) and not isinstance(sentence[0], May) and not _is_only_damage(then)
    )
    return asks or _needs_what_is_in(then, sentence) or (points_back and mentions(then, Chosen, Switch))


def _is_only_damage(clauses: Clauses) -> bool:
    return all(isinstance(each, Bonus | Hit | Times | Mark) for each in clauses)


def _goes_on(text: Clauses, sentence: Clauses) -> bool:
    """Whether "Then" is still under the last condition. Where that is in doubt and matters, it is not read."""
    if not isinstance(sentence[0], Then):
        return False
    condition = text[-1].condition
    if mentions(condition, Did, InThisWay, DidSo) or (
        Pile.STADIUM in walk(condition) and Pile.STADIUM in walk(sentence)
    ):
        return True
    if all(isinstance(each, Aside | Found | Unknown) for each in sentence[0].does):
        return False
    if Tally.TAILS in walk(condition) and Tally.HEADS in walk(getattr(text[-2:][0], "condition", None)):
        return False
    raise UnreadError


def _worsened(given: Afflict, worse: Worse) -> Clauses:
    condition = _USUAL_COUNTERS.get(worse.instead_of)
    if condition not in given.conditions:
        raise UnreadError
    if condition == CONFUSED:
        return given, Aside(Away.LATER)
    others = tuple(each for each in given.conditions if each != condition)
    if others and mentions(given, Chosen):
        raise UnreadError
    return *([Afflict(others, given.who)] if others else []), Afflict((condition,), given.who, worse.counters)


def _replaced(text: Clauses, condition: Any, does: Clauses) -> Clauses:
    match does:
        case (Base(),):
            return (*text, If(condition, (standing_in(Instead(does)),)))
        case (one,) if text and type(one) is type(text[-1]):
            if one == text[-1]:
                return text
            # The condition now comes before the words that it points back to.
            whom = getattr(text[-1], "who", None)
            if Back.POKEMON in walk((condition, one)) and (whom is None or mentions(whom, Chosen, Back)):
                raise UnreadError
            choice = If(condition, does, text[-1:])
            return (*text[:-1], rewritten(choice, lambda part: whom if part is Back.POKEMON else None))
    raise UnreadError
