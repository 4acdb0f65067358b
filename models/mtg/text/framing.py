"""One line as abilities: the trigger before its comma, or the cost before its colon, and the rest."""

import re
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from cardproof.models.mtg.language.abilities import Ability, Activated, Body, EntersWith, Static, Trigger, Triggered
from cardproof.models.mtg.language.effects import (
    Alter,
    Aside,
    Change,
    If,
    Instruction,
    PutCounters,
    RemoveCounters,
    Unknown,
)
from cardproof.models.mtg.language.phrases import Condition, Event, Ref
from cardproof.models.mtg.text.bodies import read_body, read_static
from cardproof.models.mtg.text.logic import YOUR_TURN, all_of, are_aside, can_be_done, is_vague
from cardproof.models.mtg.text.occasions import awaited_by, wider_than
from cardproof.models.mtg.text.parties import after_trigger
from cardproof.models.mtg.text.scope import Elsewhere, Scope, Source, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of, sentences_of

Reader: TypeAlias = Callable[[str, Source], tuple[Ability, ...]]

_OPENS_TRIGGER = re.compile(r"(when|whenever|at) ", re.IGNORECASE)
_GOES_ON = re.compile(
    r"(or|and|and/or|non-?\w+|when|whenever|attacks|blocks|dies|becomes|deals|is|enters|leaves)\b|"
    r"[^,.]{1,30}, ([^,.]{1,30}, )*(or|and|and/or) "
)
_MORE_EVENTS = re.compile(r"(or|and|when|whenever|attacks|blocks|dies|becomes|deals|is)\b|[^,.]*, or (~|when|becomes)")
_COST = re.compile(r'([^:."]+): (.*)')
_LOYALTY = re.compile(r"[+−-]?(\d{1,3}|X)")
_MANA = re.compile(r"(\{(\d+|[WUBRGCSX]|[2WUBRGC]/[WUBRGP])\})+", re.IGNORECASE)
_OFF_THE_BATTLEFIELD = re.compile(
    r"(discard|reveal) (~|this card)|(return|exile|put|cast|shuffle) (~|this card) from your (hand|graveyard)|"
    r"only if (~|this card) is (in your|on the stack|susp)",
    re.IGNORECASE,
)
_RESTRICTION = re.compile(r"activate (?:this ability )?(only .*|no more than .*)", re.IGNORECASE)
_BEFORE_IT_IS_PLAYED = re.compile(
    r"(if|you may reveal) (~|this card) (is in|from) your opening hand|draft (~|this card) face up|"
    r"(reveal ~ )?as you draft |as an additional cost to cast (this spell|~)|"
    r"(you may |you can't )?cast (this spell|this card|~) (?!.*\bif you do)|"
    r"(if [^,.]*, )?you may [^.]* rather than pay (this spell|~)'s mana cost\.?$|spend only [\w ]*mana |~ can be attached only to [^.]*\.?$|"
    r"(if [^,.]*, )?(you may cast (this spell|~) without paying|rather than pay this spell's)|"
    r"(for each \S+ in a cost, )?you may [^.]* rather than pay (the \w+ cost for|that mana)[^.]*\.?$|"
    r"before you shuffle your deck|(immediately after|during) the draft|instead of drafting|"
    r"remove (~|this card) from your deck|(if [^,.]*, )?this spell (costs|can't be countered)[^.]*\.?$",
    re.IGNORECASE,
)
_EXERTS = re.compile(
    r"(?:if ~ hasn't been exerted this turn, )?you may exert (?:~|it) as (?:it|he|she) attacks\.?(.*)", re.IGNORECASE
)
_AS_IT_ENTERS = re.compile(r"as ~ (enters|is turned face up)( the battlefield)?, (.*)", re.IGNORECASE)
_MAKES_IT_OVER = re.compile(r"becomes|copy|counter|\bwith\b.*\+|gains?|has|power|face down|attach|control of")
_LASTS = re.compile(
    r"this turn|until (end of turn|your next|the end of your next)|as long as|"
    r"\b(gains|becomes?|loses?) (?![^.]*\blife\b)(?!the game|control)"
)
_LASTS_A_ROUND = re.compile(r"until (the end of )?your next")
_WHILE_IT_STAYS = re.compile(r"until ~ leaves the battlefield|for as long as (you control ~|~ remains)")


def abilities_of(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """`text` is the line with ~ for the card itself, and without its heading."""
    if _BEFORE_IT_IS_PLAYED.match(text):
        return (Static(line, (Aside(text.removesuffix(".")),)),)
    if found := _EXERTS.fullmatch(text):
        return _triggered(line, f"Whenever ~ attacks, you may exert ~.{found[1]}", scope)
    if _OPENS_TRIGGER.match(text):
        return _triggered(line, text, scope)
    if (found := _COST.fullmatch(text)) and "•" not in found[1]:
        return _activated(line, found[1], found[2], scope)
    for reading in (_entering, _static, _replacing, _conditional):
        with suppress(UnsureError):
            return reading(line, text, copy(scope))
    return (Static(line, (Unknown(text.removesuffix(".")),)),)


def _static(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    if (found := _AS_IT_ENTERS.fullmatch(text)) and (found[1] != "enters" or not _MAKES_IT_OVER.search(found[3])):
        insist(not re.search('copy|becomes|[•"]', found[3]))
        # It is in the past, and what was chosen matters only to a line that speaks of it.
        return (Static(line, (Aside(text.removesuffix(".")),)),)
    return tuple(Static(line, effects, condition) for condition, effects in read_static(text, scope))


def _entering(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    insist(re.search(r"(~|\bit) (enters|escapes)( the battlefield)?( tapped)? with", text, re.IGNORECASE))
    found: list[Ability] = []
    text = re.sub(r"^~ escapes with", "If it escaped, ~ enters with", text)
    sentences = sentences_of(text)
    if _AS_IT_ENTERS.fullmatch(text) and len(sentences) == 2 and not _MAKES_IT_OVER.search(sentences[0]):
        sentences = [re.sub("^~", "If anything, ~", sentences[1])]
    for sentence in sentences:
        for each in meaning_of(sentence, "entry", scope):
            if isinstance(each, EntersWith):
                found.append(replace(each, line=line))
            else:
                found.append(Static(line, each.then, each.condition) if isinstance(each, If) else Static(line, (each,)))  # type: ignore[arg-type]
    return tuple(found)


def _replacing(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """What changes an event, in a way that is not understood, matters only if that event can happen."""
    insist(len(sentences_of(text)) <= 2)
    return (Triggered(line, awaited_by(text, scope), partial(Body, (Unknown(text.removesuffix(".")),))),)


def _conditional(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """What is not understood does nothing while its condition fails."""
    found = re.fullmatch(r"as long as ([^,]+), (?!or |and |\w+, )(.*)", text, re.IGNORECASE)
    if not found or len(sentences_of(text)) > 1:
        raise UnsureError
    condition = meaning_of(found[1], "proviso", scope)
    insist(not is_vague(condition))
    return (Static(line, (Unknown(found[2].removesuffix(".")),), condition),)


def _triggered(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """The trigger is the longest start that parses as one, since it may hold a list."""
    commas = []
    for found in re.finditer(", ", re.split(r'\. |"|•', text)[0]):
        commas.append(found.start())
        if len(commas) == 6 or not _GOES_ON.match(text, found.end()):
            break
    for comma in reversed(commas):
        head, rest, own = text[:comma], text[comma + 2 :], copy(scope)
        with suppress(UnsureError):
            insist(not _MORE_EVENTS.match(rest))
            triggers: tuple[Trigger, ...] = meaning_of(head, "trigger", own)
            return _with_triggers(
                line,
                head,
                rest,
                triggers,
                replace(scope, once_a_turn=own.once_a_turn, needs=own.needs, is_wide=own.is_wide),
            )
    head, rest = (text[: commas[0]], text[commas[0] + 2 :]) if commas else ("", text)
    wider = None if _MORE_EVENTS.match(rest) or len(commas) != 1 else wider_than(head)
    unsure = replace(scope, resolves=True, it=Elsewhere.UNSURE, is_wide=wider is not None)
    return (Triggered(line, wider or (Trigger(Event.ANYTHING),), _Later(rest, unsure, is_triggered=True)),)


def _with_triggers(line: str, head: str, rest: str, triggers: tuple[Trigger, ...], scope: Scope) -> tuple[Ability, ...]:
    body = _Later(rest, after_trigger(scope, triggers, head), is_triggered=True)
    is_late = re.search("end step|postcombat|second main", head)
    lasts = _LASTS_A_ROUND.search(rest) if is_late else _LASTS.search(re.sub(r'"[^"]*"', "", rest))
    found = [Triggered(line, tuple(each for each in triggers if lasts or each.event is not Event.EARLIER), body)]
    if ended := _WHILE_IT_STAYS.search(rest):
        # It was done before this play, and is undone if its source leaves.
        found.append(Triggered(line, (Trigger(Event.LEAVES),), _Ending(ended[0], body)))
    return tuple(found)


def _activated(line: str, cost: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    if _OFF_THE_BATTLEFIELD.search(cost + ": " + text.partition('"')[0]) or re.search(
        r"only during [\w' ]+ (upkeep|end step|draw step)", text
    ):
        return (Static(line, (Aside(f"{cost}: {text}".removesuffix(".")),)),)
    is_loyalty = _LOYALTY.fullmatch(cost) is not None
    parts = re.split(r", (?=[A-Z{]|(?:sacrifice|pay|discard|remove|tap|exile) )", cost)
    mana = "".join(each for each in parts if _MANA.fullmatch(each)).upper()
    others = [each for each in parts if not _MANA.fullmatch(each) and each.upper() != "{T}"]
    sentences, limits = [], []
    for sentence in sentences_of(text):
        if found := _RESTRICTION.fullmatch(sentence):
            limits += re.split(r",? and (?=only)|, (?=only)", found[1])
        elif re.search(r"(less|more) to activate|may activate this ability", sentence):
            mana, others = "", [*others, sentence]  # It may cost its controller nothing.
        else:
            sentences.append(sentence)
    slow = [each for each in limits if re.fullmatch("only (as|any time you could cast) a sorcery", each)]
    scope = replace(scope, resolves=True)
    costs = _Costs(tuple(others), tuple(each for each in limits if each not in slow), scope)
    body = _Later(". ".join(sentences), replace(scope, it=Ref.ITSELF if "~" in cost else None), is_triggered=False)
    taps = "{T}" in map(str.upper, parts)
    return (Activated(line, mana, taps, costs, body, is_loyalty or bool(slow)),)


@dataclass(frozen=True)
class _Later:
    """A body, which is parsed when it is first wanted."""

    text: str
    scope: Scope
    is_triggered: bool
    read: list[Body] = field(default_factory=list, compare=False, repr=False)

    def __call__(self) -> Body:
        if not self.read:
            self.read.append(read_body(self.text, copy(self.scope), is_triggered=self.is_triggered))
        return self.read[0]


@dataclass(frozen=True)
class _Ending:
    words: str
    body: _Later

    def __call__(self) -> Body:
        is_aside = re.search(f"untap during [^.]*{self.words}", self.body.text) or are_aside(self.body().does)
        return Body((Aside(self.words) if is_aside else Unknown(self.words),))


@dataclass(frozen=True)
class _Costs:
    parts: tuple[str, ...]
    limits: tuple[str, ...]
    scope: Scope

    def __call__(self) -> Body:
        scope = copy(self.scope)
        does = [each for part in self.parts for each in _cost(part, scope)]
        provided = [can_be_done(tuple(does))]
        for limit in self.limits:
            try:
                provided.append(_limit(limit, scope))
            except UnsureError:
                does.append(Unknown(f"activate {limit}"))
        return Body(tuple(does), scope.targets, all_of(*provided), scope.once_a_turn)


def _cost(words: str, scope: Scope) -> tuple[Instruction, ...]:
    if loyalty := _LOYALTY.fullmatch(words):
        change = RemoveCounters if words[0] in "−-" else PutCounters
        return (change(Ref.ITSELF, "loyalty", int(loyalty[1])),) if loyalty[1] != "X" else (Unknown(words),)
    if words.upper() == "{Q}":
        return (Alter(Ref.ITSELF, Change.UNTAP),)
    with suppress(UnsureError):
        does: tuple[Instruction, ...] = meaning_of(words, "cost", scope)
        insist(not is_vague(does))
        return does
    return (Unknown(words),)


def _limit(words: str, scope: Scope) -> Condition:
    if words == "only once each turn":
        scope.once_a_turn = True
        return True
    if words == "only during your turn":
        return YOUR_TURN
    insist(words.startswith("only if "))
    condition: Condition = meaning_of(words.removeprefix("only if "), "proviso", replace(scope, it=Ref.ITSELF))
    insist(not is_vague(condition))
    return condition
