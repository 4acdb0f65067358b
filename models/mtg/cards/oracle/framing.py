"""One line of rules text as an ability: the trigger before its comma, or the cost before its colon, and the rest."""

import re

from cardproof.models.mtg.cards.oracle import grammar
from cardproof.models.mtg.cards.oracle.abilities import (
    IDLE_ABILITY,
    ITSELF,
    OWN_ABILITY,
    SOME_ABILITY,
    Ability,
    Cost,
    Effect,
    Event,
    Kind,
    Trigger,
)
from cardproof.models.mtg.cards.oracle.selecting import NO_CREATURE_TYPES
from cardproof.models.mtg.input.qualities import CARD_TYPES, known_types, singular
from cardproof.plugin.reading import folded

_UNKNOWN = (Effect(Kind.CHANGE),)
_ON_ENTERING, _ON_LEAVING = (Trigger(Event.ENTER, ITSELF),), (Trigger(Event.DIE, ITSELF),)

_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_ITS_HOLDER = re.compile("[Tt]his (artifact|land|enchantment)")
_HEADING = re.compile(r"(?!Choose|When|At |As |If )[^.:•—]{1,40} — (?!•)")
_CHAPTER = re.compile(r"[IVX]+(, [IVX]+)* — ")
_MODES = re.compile(r"(?: ?—|(?<=\.))? • (?:[^.:•—]{1,40} — )?")
_COST = re.compile(r"([^:.]+): (.*)")
_COLORED = re.compile(r"[WUBRG](?=\})")
_NOT_NOW = re.compile(r"[Aa]ctivate (this ability )?only (during [\w' ]+ upkeep|if ~ is (in your|on the stack))")
_IN_MAIN_PHASE = re.compile(r"[Aa]ctivate (this ability )?only (as|any time you could cast) a sorcery")
_BEFORE_THE_GAME = re.compile(
    r"(if ~ is in|you may reveal (this card|~) from) your opening hand|draft ~ face up|(reveal ~ )?as you draft "
)
_OPENS_TRIGGER = re.compile(r"(when|whenever|at) |as (?!long|an additional)|if [^,]* would ")
_MORE_EVENTS = re.compile(
    r"(or|and|then|when|whenever|attacks|blocks|dies|becomes|deals|is)\b|[^,.]*, or (~|when|becomes)"
)
_LASTS_INTO_COMBAT = re.compile(r"this turn|until (end of turn|your next)|gains? <")
_WHILE_IT_STAYS = re.compile(r"for as long as (you control ~|~ remains)")
_EXILED_WHILE_IT_STAYS = "until ~ leaves the battlefield"
_COMES_BACK = "return the exiled card to the battlefield under its owner's control"
_IF_PAID = re.compile(r"(if [^,]*, )?you may pay (?P<cost>\S+)\. (If|When) you do,(?!.*(Otherwise|If you don't))")
_SIZES = re.compile(r"~'s (power|toughness)|(.*, )?(~|it) (enters|escapes)")
_LOWER_CASE_TYPES = (*CARD_TYPES, "legendary", "snow", "basic", "token", "spell")


def ability_of(line: str, text: str) -> Ability:
    """`text` is the line with ~ for the card itself."""
    text = _QUOTED.sub(_quoted, text)
    if text.startswith("Companion — "):
        return Ability(line, triggers=())
    if heading := _HEADING.match(text):
        rest = text[heading.end() :]
        if _CHAPTER.fullmatch(heading[0]):
            return ability_of(line, f"At the beginning of your first main phase, {_uncapitalised(rest)}")
        # Most headings mean nothing, but some, such as Max speed, are conditions.
        return _framed(line, _uncapitalised(rest), is_conditional=True)
    return _framed(line, _uncapitalised(text))


def effects_of(ability: Ability) -> tuple[Effect, ...]:
    """A sentence that does not parse may do anything."""
    meanings = [None] if ability.sentences is None else map(grammar.effects_of, ability.sentences)
    return tuple(effect for each in meanings for effect in (_UNKNOWN if each is None else each))


def _framed(line: str, text: str, is_conditional: bool = False) -> Ability:
    if _BEFORE_THE_GAME.match(text):
        return Ability(line, triggers=())
    if _OPENS_TRIGGER.match(text) and (triggered := _triggered(line, text)):
        return triggered
    if found := _COST.fullmatch(text):
        return _activated(line, found[1], found[2])
    if _SIZES.match(text) and (triggers := grammar.resized_by(text.removesuffix("."))) is not None:
        return Ability(line, None, triggers, sets_size=True)
    return Ability(line, _sentences(text), is_static=not is_conditional)


def _triggered(line: str, text: str) -> Ability | None:
    """The trigger is the longest start that parses as one, since it may hold a list."""
    commas = [found.start() for found in re.finditer(", ", text.partition(". ")[0])]
    for comma in reversed(commas[:6]):
        head, body = text[:comma], text[comma + 2 :]
        if (triggers := grammar.triggers_of(head)) is None or _MORE_EVENTS.match(body):
            continue
        if head.startswith("as ") and grammar.effects_of(body.removesuffix(".")) != ():
            return None  # What was settled as it entered still holds.
        if not _LASTS_INTO_COMBAT.search(body):
            triggers = tuple(each for each in triggers if each.event is not Event.UPKEEP)
        if triggers == _ON_ENTERING and _WHILE_IT_STAYS.search(body):
            triggers = _ON_LEAVING
        elif triggers == _ON_ENTERING and _EXILED_WHILE_IT_STAYS in body:
            return Ability(line, (_COMES_BACK,), _ON_LEAVING)
        paid = _IF_PAID.match(body)
        costs = grammar.costs_of(paid["cost"]) if paid else None
        return Ability(line, None if head.startswith("if ") else _sentences(body), triggers, costs or ())
    # A trigger that the grammar lacks may happen at any time.
    return Ability(line, _sentences(text[commas[0] + 2 :])) if commas and text.startswith("when") else None


def _activated(line: str, cost: str, body: str) -> Ability:
    parts = [grammar.costs_of(_uncapitalised(each)) for each in re.split(r", (?=[A-Z{])", cost)]
    costs = tuple(each for part in parts for each in (_UNKNOWN if part is None else part))
    if "less to activate" in body and {*_COLORED.findall(cost)} <= {*_COLORED.findall(body)}:  # It may come to nothing.
        costs = tuple(each for each in costs if each is not Cost.MANA)
    triggers = None
    if _NOT_NOW.search(body):
        triggers = tuple[Trigger, ...]()
    elif _IN_MAIN_PHASE.search(body):
        triggers = (Trigger(Event.MAIN_PHASE, ITSELF),)
    return Ability(line, _sentences(body), triggers, costs)


def _quoted(found: re.Match[str]) -> str:
    words = found[1]
    return _placeholder(ability_of(words, _ITS_HOLDER.sub("~", words))) + (words[-1:] if words[-1:] in ".," else "")


def _placeholder(quoted: Ability) -> str:
    if Cost.MANA in quoted.costs:
        return IDLE_ABILITY
    effects = effects_of(quoted)
    if quoted.costs == grammar.costs_of("{T}") and {each.kind for each in effects} == {Kind.ADD_MANA}:
        return IDLE_ABILITY
    paid = (each for each in quoted.costs if isinstance(each, Effect))
    is_own = all(each.who == ITSELF or each.kind is Kind.ADD_MANA for each in (*paid, *effects))
    return OWN_ABILITY if is_own else SOME_ABILITY


def _sentences(text: str) -> tuple[str, ...]:
    sentences = _MODES.sub(". ", text).split(". ")
    return tuple(_uncapitalised(each.rstrip(".")) for each in sentences)


def _uncapitalised(words: str) -> str:
    """A subtype keeps its capital, by which the grammar knows it."""
    first = singular(folded(re.split("[ ,]", words)[0]), NO_CREATURE_TYPES)
    is_subtype = first in (*known_types(), *NO_CREATURE_TYPES) and first not in _LOWER_CASE_TYPES
    return words if is_subtype else words[:1].lower() + words[1:]
