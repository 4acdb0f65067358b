"""An activated ability: the costs before its colon, when it may be activated, and its body."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from cardproof.models.mtg.language.abilities import Ability, Activated, Body, Static, Trigger, Triggered
from cardproof.models.mtg.language.effects import (
    Alter,
    Aside,
    Change,
    Instruction,
    May,
    PayMana,
    PutCounters,
    RemoveCounters,
    Unknown,
    Unplayed,
)
from cardproof.models.mtg.language.phrases import Condition, Event, Ref
from cardproof.models.mtg.text.bodies import LazyBody
from cardproof.models.mtg.text.logic import YOUR_TURN, all_of, are_aside, can_be_done, is_vague
from cardproof.models.mtg.text.scope import Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of, sentences_of

_LOYALTY = re.compile(r"([+-]?)(\d{1,3}|X)")
_MANA = re.compile(r"(\{(\d{1,3}|[WUBRGCSX]|[2WUBRGC]/[WUBRGP])\})+", re.IGNORECASE)
_NEXT_COST = re.compile(r", (?=[A-Z{]|(?:sacrifice|pay|discard|remove|tap|exile) )")
_OFF_THE_BATTLEFIELD = re.compile(
    r"^[^:]*(discard|reveal) ~|(return|exile|put|cast|shuffle) ~ from your (hand|graveyard)|"
    r"only if ~ is (in your|on the stack|suspended)",
    re.IGNORECASE,
)
_IN_THE_GRAVEYARD = re.compile(r"~ from your graveyard|only if ~ is in your graveyard", re.IGNORECASE)
_OUTSIDE_COMBAT = re.compile(r"only during [\w' ]+ (upkeep|end step|draw step)")
_LIMITS = re.compile(r"activate (?:this ability )?(only .*|no more than .*)", re.IGNORECASE)
_AS_A_SORCERY = re.compile("only (as|any time you could cast) a sorcery")
_MAY_BE_FREE = re.compile("(less|more) to activate|may activate this ability")


def activated(line: str, cost: str, text: str, scope: Scope) -> Ability:
    own_words = re.sub('"[^"]*"', "", f"{cost}: {text}")
    parts = _NEXT_COST.split(cost)
    mana = "".join(filter(_MANA.fullmatch, parts)).upper()
    is_outside = _OUTSIDE_COMBAT.search(own_words)
    if _IN_THE_GRAVEYARD.search(own_words) and not is_outside and not _AS_A_SORCERY.search(own_words):
        return Triggered(line, (Trigger(Event.DIES),), partial(_once_dead, mana, text, scope))
    if is_outside or _OFF_THE_BATTLEFIELD.search(own_words):
        return Static(line, (Aside(line.removesuffix(".")),))
    others = [each for each in parts if not _MANA.fullmatch(each) and each.upper() != "{T}"]
    sentences, limits = list[str](), list[str]()
    for sentence in sentences_of(text):
        if found := _LIMITS.fullmatch(sentence):
            limits += re.split(r",? and (?=only)|, (?=only)", found[1])
        elif _MAY_BE_FREE.search(sentence) and '"' not in sentence:
            mana, others = "", [*others, sentence]
        else:
            sentences.append(sentence)
    slow = [*filter(_AS_A_SORCERY.fullmatch, limits)]
    scope = replace(scope, resolves=True)
    return Activated(
        line,
        mana,
        "{T}" in map(str.upper, parts),
        partial(_costs, others, [each for each in limits if each not in slow], scope),
        LazyBody(". ".join(sentences), replace(scope, it=Ref.ITSELF if "~" in cost else None), False),
        as_a_sorcery=bool(slow or _LOYALTY.fullmatch(cost)),
    )


def _once_dead(mana: str, text: str, scope: Scope) -> Body:
    """Of an ability that works from the graveyard: once its card has died, a player with the mana could use it."""
    words = ". ".join(each for each in sentences_of(text) if not _LIMITS.fullmatch(each))
    does = LazyBody(words, replace(scope, resolves=True, dead=frozenset({Ref.ITSELF})), False)().does
    if not are_aside(does):
        does = (Unplayed(words),)
    return Body((May((PayMana(re.sub(r"\{(X|S|\w/P)\}", "", mana) or "{0}"),), does),) if mana else does)


def _costs(parts: Sequence[str], limits: Sequence[str], scope: Scope) -> Body:
    scope = copy(scope)
    does = [each for part in parts for each in _cost(part, scope)]
    provided = [can_be_done(tuple(does))]
    for limit in limits:
        try:
            provided.append(_limit(limit, scope))
        except UnsureError:
            does.append(Unknown(f"activate {limit}"))
    return Body(tuple(does), scope.targets, all_of(*provided), scope.once_a_turn)


def _cost(words: str, scope: Scope) -> tuple[Instruction, ...]:
    if (loyalty := _LOYALTY.fullmatch(words)) and loyalty[2] != "X":
        return ((RemoveCounters if loyalty[1] == "-" else PutCounters)(Ref.ITSELF, "loyalty", int(loyalty[2])),)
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
