"""A triggered ability: the trigger before its comma, which is parsed at once, and the body, which waits."""

import re
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from cardproof.models.mtg.language.abilities import Ability, Body, Static, Trigger, Triggered
from cardproof.models.mtg.language.effects import Aside, Matter, Unplayed
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.bodies import LazyBody
from cardproof.models.mtg.text.logic import YOUR_TURN, are_aside, negated
from cardproof.models.mtg.text.occasions import wider_than
from cardproof.models.mtg.text.parties import after_trigger
from cardproof.models.mtg.text.scope import Elsewhere, Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of

_MOST_COMMAS = 6
_GOES_ON = re.compile(
    r"(or|and|and/or|non-?\w+|when|whenever|attacks|blocks|dies|becomes|deals|is|enters|leaves)\b|"
    r"[^,.]{1,30}, ([^,.]{1,30}, ){0,6}(or|and|and/or) "
)
_MORE_EVENTS = re.compile(r"(or|and|when|whenever|attacks|blocks|dies|becomes|deals|is)\b|[^,.]*, or (~|when|becomes)")
_MORE_DEEDS = re.compile(
    r"(attack|block|cast|play|draw|discard|gain|lose|sacrifice|activate)\b[^.]{0,60}, or [^,.]*, (?!then|and)"
)
_LASTS = re.compile(
    r"this turn|until (end of turn|your next|the end of your next)|as long as|"
    r"\b(gains|becomes?|loses?) (?![^.]*\blife\b)(?!the game|control)|"
    r"\b(goad|detain|suspect|tempts|emblem|perpetually|switch|must be blocked)\b|can't (attack|block|be blocked)"
)
_LASTS_A_ROUND = re.compile(r"until (the end of )?your next|during [^.]* next (turn|combat)|\b(goad|detain|suspect)\b")
_IS_LATE = re.compile("end step|postcombat|second main")
_WHILE_IT_STAYS = re.compile(r"until ~ leaves the battlefield|for as long as (you control ~|~ remains)")


def triggered(line: str, text: str, scope: Scope) -> tuple[Ability, ...]:
    """The trigger is the longest start that parses as one, since it may hold a list."""
    cuts = _cuts(text)
    for head, rest in reversed(cuts):
        with suppress(UnsureError):
            insist(not _MORE_EVENTS.match(rest) and not (" you " in head[:13] and _MORE_DEEDS.match(rest)))
            own = copy(scope)
            triggers: tuple[Trigger, ...] = meaning_of(head, "trigger", own)
            kept = replace(scope, once_a_turn=own.once_a_turn, needs=own.needs, is_wide=own.is_wide)
            body = LazyBody(rest, after_trigger(kept, triggers, head), True)
            # A state that holds from the start would have set it off before the board that the question shows.
            overdue = (
                Static(line, (Unplayed(rest.removesuffix(".")),), each) for each in own.needs[len(scope.needs) :]
            )
            return *_with_body(line, head, triggers, body), *overdue, *_unplayed(line, head, own.bears_on, body)
    head, rest = cuts[0] if cuts else ("", text)
    wider = wider_than(head) if len(cuts) == 1 and not _MORE_EVENTS.match(rest) else None
    unsure = replace(scope, resolves=True, it=Elsewhere.UNSURE, is_wide=True)
    return (Triggered(line, wider or (Trigger(Event.ANYTHING),), LazyBody(rest, unsure, True)),)


def _cuts(text: str) -> list[tuple[str, str]]:
    """At each comma that could end the trigger."""
    cuts = []
    for comma in re.finditer(", ", re.split(r'\. |"|•', text)[0]):
        cuts.append((text[: comma.start()], text[comma.end() :]))
        if len(cuts) == _MOST_COMMAS or not _GOES_ON.match(text, comma.end()):
            break
    return cuts


def _with_body(line: str, head: str, triggers: tuple[Trigger, ...], body: LazyBody) -> tuple[Ability, ...]:
    lasts = (_LASTS_A_ROUND if _IS_LATE.search(head) else _LASTS).search(re.sub(r'"[^"]*"', "", body.text))
    ability = Triggered(line, tuple(each for each in triggers if lasts or each.event is not Event.EARLIER), body)
    if ended := _WHILE_IT_STAYS.search(body.text):
        return ability, Triggered(line, (Trigger(Event.LEAVES),), partial(_undoing, ended[0], body))
    return (ability,)


def _unplayed(line: str, head: str, matters: frozenset[Matter], body: LazyBody) -> tuple[Ability, ...]:
    """It fires, in some questions, at a time or for a deed that the rules pass over."""
    if not matters or (are_aside(does := body().does) and not any(each.bears_on for each in found_in(does, Aside))):
        return ()
    is_only_yours = matters == {Matter.NEXT_TURN} and re.fullmatch(r"at the beginning of your [\w ]+", head, re.I)
    in_time = negated(YOUR_TURN, not _IS_LATE.search(head)) if is_only_yours and " and " not in head else True
    return (Static(line, (Aside(head.lower(), bears_on=matters),), in_time),)


def _undoing(words: str, body: LazyBody) -> Body:
    """Of what was done before this play, and lasts only while its source stays."""
    is_aside = re.search(f"untap during [^.]*{words}", body.text) or are_aside(body().does)
    # A card that comes back from exile is not on the board, and is too late for anything once damage is over.
    is_exiled = bool(re.search(f"exile [^.]*{words}", body.text, re.IGNORECASE))
    return Body((Aside(words) if is_aside else Unplayed(words, ends_with_damage=is_exiled),))
