"""An activated ability: the costs before its colon, when it may be activated, and its body."""

import re
from dataclasses import replace
from functools import partial

from cardproof.models.mtg.language.abilities import Ability, Activated, Body, Static, Trigger, Triggered
from cardproof.models.mtg.language.effects import (
    Aside,
    May,
    PayMana,
    Unplayed,
)
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.text.bodies import LazyBody
from cardproof.models.mtg.text.costs import LOYALTY, MAY_BE_FREE, limits_in, read_costs, x_color_in
from cardproof.models.mtg.text.logic import are_aside, on_the_next_turn
from cardproof.models.mtg.text.scope import Scope
from cardproof.models.mtg.text.sentences import sentences_of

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


def activated(line: str, cost: str, text: str, scope: Scope) -> Ability:
    own_words = re.sub('"[^"]*"', "", f"{cost}: {text}")
    parts = _NEXT_COST.split(cost)
    mana = "".join(filter(_MANA.fullmatch, parts)).upper()
    is_outside = _OUTSIDE_COMBAT.search(own_words)
    if _IN_THE_GRAVEYARD.search(own_words) and not is_outside and not _AS_A_SORCERY.search(own_words):
        return Triggered(line, (Trigger(Event.DIES),), partial(_once_dead, mana, text, scope))
    if is_outside or _IN_THE_GRAVEYARD.search(own_words):
        return on_the_next_turn(line, line)
    if _OFF_THE_BATTLEFIELD.search(own_words):
        return Static(line, (Aside(line.removesuffix(".")),))
    others = [each for each in parts if not _MANA.fullmatch(each) and each.upper() != "{T}"]
    sentences, limits, x_color = list[str](), list[str](), ""
    for sentence in sentences_of(text):
        if found := _LIMITS.fullmatch(sentence):
            limits += limits_in(found[1])
        elif color := x_color_in(sentence):
            x_color = color
        elif MAY_BE_FREE.search(sentence) and '"' not in sentence:
            mana, others = "", [*others, sentence]
        else:
            sentences.append(sentence)
    slow = [*filter(_AS_A_SORCERY.fullmatch, limits)]
    scope, taps = replace(scope, resolves=True), "{T}" in map(str.upper, parts)
    own = replace(scope, it=Ref.ITSELF if "~" in cost else None, has_x="{X}" in mana)
    body = LazyBody(". ".join(sentences), own, False)
    costs = partial(read_costs, others, [each for each in limits if each not in slow], scope, taps=taps)
    return Activated(line, mana, taps, costs, body, bool(slow or LOYALTY.fullmatch(cost)), x_color)


def _once_dead(mana: str, text: str, scope: Scope) -> Body:
    """Of an ability that works from the graveyard: once its card has died, a player with the mana could use it."""
    words = ". ".join(each for each in sentences_of(text) if not _LIMITS.fullmatch(each))
    does = LazyBody(words, replace(scope, resolves=True, dead=frozenset({Ref.ITSELF})), False)().does
    if not are_aside(does):
        does = (Unplayed(words),)
    return Body((May((PayMana(re.sub(r"\{(X|S|\w/P)\}", "", mana) or "{0}"),), does),) if mana else does)
