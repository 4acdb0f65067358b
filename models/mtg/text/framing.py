"""One line as abilities: triggered, activated or static."""

import re
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from cardproof.models.mtg.language.abilities import Ability, Body, Static, Trigger, Triggered
from cardproof.models.mtg.language.effects import Aside, Matter, Unknown, Unplayed
from cardproof.models.mtg.language.phrases import Event, Ref, Related, Relation, Stands, Status
from cardproof.models.mtg.text.activated import activated
from cardproof.models.mtg.text.bodies import read_static
from cardproof.models.mtg.text.casting import goes_on_to_more, is_about_casting, is_about_other_spells
from cardproof.models.mtg.text.logic import is_vague
from cardproof.models.mtg.text.occasions import awaited_by
from cardproof.models.mtg.text.scope import Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of, sentences_of
from cardproof.models.mtg.text.triggered import triggered

_OPENS_TRIGGER = re.compile(r"(when|whenever|at) ", re.IGNORECASE)
_COST = re.compile(r'([^:."•]+): (.*)')
_EXERTS = re.compile(
    r"(?:if ~ hasn't been exerted this turn, )?you may exert (?:~|it) as (?:it|he|she) attacks\.?(.*)", re.IGNORECASE
)
_AS_IT_ENTERS = re.compile(r"as ~ (enters|is turned face up)(?: the battlefield)?, (.*)", re.IGNORECASE)
_MAKES_IT_OVER = re.compile(r'becomes|copy|[•"]')
_LEAVES_A_MARK = re.compile(
    r"counter|gets?\b|gains?\b|\bha(s|ve)\b|can't (?!be (?!blocked))|power|face down|attach|control of"
)
_ENTERS_WITH = re.compile(r"(~|\bit) (enters|escapes)( the battlefield)?( tapped)? with", re.IGNORECASE)
_ABOUT_ATTACHING = {
    r"(?:enchant|~ can be attached only to a) creature with ([^.]+)": r"~ is attached to a creature without \1",
    r"enchant creature without ([^.]+)": r"~ is attached to a creature with \1",
    r"(?:enchant|~ can be attached only to an?) (?!non)(\w+) creature": r"~ is attached to a creature that isn't \1",
    r"enchant non(\w+) creature": r"~ is attached to a \1 creature",
    r"enchant (\w+) or (\w+) creature": r"~ is attached to a non\1 non\2 creature",
    r"~ can't be equipped": "~ is equipped",
    r"equip (abilities you activate|costs you pay)[\w ~]* cost \S+ less( to activate)?": "you control an Equipment",
}
_AS_LONG_AS = re.compile(r"as long as ([^,]+), (?!or |and |\w+, )(.*)", re.IGNORECASE)


def abilities_of(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """`text` is the line with ~ for the card itself, and without its heading."""
    if found := _EXERTS.fullmatch(text):
        return triggered(line, f"Whenever ~ attacks, you may exert ~.{found[1]}", scope)
    if _OPENS_TRIGGER.match(text):
        return triggered(line, text, scope)
    if found := _COST.fullmatch(text):
        return (activated(line, found[1], found[2], scope),)
    for reading in (_in_the_past, _controlling, _attaching, _entering, _static, _awaiting, _conditional):
        with suppress(UnsureError):
            return reading(line, text, copy(scope))
    return (Static(line, (Unknown(text.removesuffix(".")),)),)


def _in_the_past(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """What was chosen as it entered matters only to a line that speaks of it."""
    if found := _AS_IT_ENTERS.fullmatch(text):
        insist(not _MAKES_IT_OVER.search(found[2]) and not goes_on_to_more(text))
        insist(found[1] != "enters" or not _LEAVES_A_MARK.search(found[2]))
    else:
        insist(is_about_casting(text))
    bears_on = frozenset([Matter.SPELLS] * is_about_other_spells(text))
    return (Static(line, (Aside(text.removesuffix("."), bears_on=bears_on),)),)


def _controlling(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """The board says who controls it, for as long as the Aura stays."""
    insist(re.fullmatch(r"you control enchanted \w+\.?", text, re.IGNORECASE))
    leaves = Trigger(Event.LEAVES, while_=Stands(Ref.HOST, Status.ON_BATTLEFIELD))
    unplayed, is_misplaced = (
        Unplayed(text.removesuffix(".")),
        Related(Ref.HOST, Relation.IS_CONTROLLED_BY, Ref.OPPONENT),
    )
    return Triggered(line, (leaves,), partial(Body, (unplayed,))), Static(line, (unplayed,), is_misplaced)


def _attaching(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """A rule about attaching does nothing until something is attached where it cannot be (704.5m), or could move."""
    for words, matters_if in _ABOUT_ATTACHING.items():
        if found := re.fullmatch(words + r"\.?", text, re.IGNORECASE):
            condition = meaning_of(found.expand(matters_if), "proviso", scope)
            insist(not is_vague(condition))
            return (Static(line, (Unplayed(text.removesuffix(".")),), condition),)
    raise UnsureError


def _entering(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    insist(_ENTERS_WITH.search(text))
    first, *others = sentences = sentences_of(re.sub("^~ escapes with", "If it escaped, ~ enters with", text))
    if len(others) == 1 and (_AS_IT_ENTERS.match(first) or is_about_casting(first)):
        insist(not _MAKES_IT_OVER.search(first))
        sentences = [re.sub("^~", "If that came to anything, ~", others[0])]
    entries = (each for sentence in sentences for each in meaning_of(sentence, "entry", scope))
    return tuple(replace(each, line=line) for each in entries)


def _static(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    return tuple(Static(line, effects, condition) for condition, effects in read_static(text, scope))


def _awaiting(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """What changes an event, in a way that is not understood, matters only if that event can happen."""
    insist(not goes_on_to_more(text))
    return (Triggered(line, awaited_by(text, scope), partial(Body, (Unknown(text.removesuffix(".")),))),)


def _conditional(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """What is not understood does nothing while its condition fails."""
    found = _AS_LONG_AS.fullmatch(text)
    if not found or len(sentences_of(text)) > 1:
        raise UnsureError
    condition = meaning_of(found[1], "proviso", scope)
    insist(not is_vague(condition))
    return (Static(line, (Unknown(found[2].removesuffix(".")),), condition),)
