"""What a trigger's words leave for the pronouns of its body."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardproof.models.mtg.language.abilities import Trigger
from cardproof.models.mtg.language.phrases import ControllerOf, Count, Event, Every, Is, Ref, ThatMuch, Together, Who
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import EVERY_PLAYER, IS_PLAYER, all_of, controlled, speaks_of
from cardproof.models.mtg.text.scope import PLAYERS, Elsewhere, Mention, Scope

_WITH_AN_AMOUNT = (Event.DEALS_DAMAGE, Event.IS_DEALT_DAMAGE, Event.GAINS_LIFE, Event.LOSES_LIFE)
_LEAVING = (Event.DIES, Event.LEAVES, Event.IS_SACRIFICED)


def after_trigger(scope: Scope, triggers: Sequence[Trigger], head: str) -> Scope:
    """Of several triggers, only what they agree on can be referred to."""
    scope = replace(scope, resolves=True)
    if not triggers:
        return replace(scope, it=Ref.ITSELF if "~" in head else None)
    whos, events = {each.who for each in triggers}, {each.event for each in triggers}
    is_itself = whos == {Ref.ITSELF}
    if all(map(_are_players, whos)):
        scope.players |= {Ref.SUBJECT}
        scope.player = None if whos == {Ref.YOU} else Ref.SUBJECT
        if events & {Event.CASTS, Event.DRAWS, Event.DISCARDS, Event.MOVES_CARDS}:
            scope.it, scope.has_cards = Elsewhere.CARD, True
    elif any(speaks_of(each, Ref.YOU) and _are_players(each) for each in whos):
        scope.it = Ref.ITSELF if Ref.ITSELF in whos else Elsewhere.UNSURE
    else:
        _name_subject(scope, triggers, head)
    if all(each.other is not None for each in triggers) and not events & {Event.CASTS, Event.BECOMES_TARGET}:
        _name_other_party(scope, triggers)
    if events <= {*_WITH_AN_AMOUNT}:
        scope.much = ThatMuch()
    elif events == {Event.ATTACKS} and scope.is_several(Ref.SUBJECT):
        scope.much = Count(Ref.SUBJECT)
    if events <= {*_LEAVING, Event.MOVES_CARDS} and events & {*_LEAVING}:
        scope.dead = frozenset({Ref.ITSELF} if is_itself else {Ref.SUBJECT, *whos & {Ref.HOST}})
    return scope


def _name_subject(scope: Scope, triggers: Sequence[Trigger], head: str) -> None:
    whos = {each.who for each in triggers}
    scope.is_about_host = whos == {Ref.HOST}
    scope.is_yours = all(_is_yours(each) for each in whos)
    if whos == {Ref.ITSELF}:
        scope.it = Ref.ITSELF
        return
    if any(each.once and isinstance(each.who, Every | Together) for each in triggers):
        scope.several |= {Ref.SUBJECT}
    stays = scope.is_about_host and not any(each.event in _LEAVING for each in triggers)
    scope.mention(Ref.HOST if stays else Ref.SUBJECT)
    called = _called(whos) | ({"source"} if " source " in head else set())
    nouns = called if called and called <= {"land", "enchantment"} else frozenset[str]()
    scope.mentions = (scope.mentions[-1]._replace(nouns=nouns, called=called),)
    if re.search(r"\b(opponents?|player)\b", re.split(r" (deals?|attacks?|becomes?) ", head)[0]):
        scope.player = ControllerOf(Ref.SUBJECT)


def _name_other_party(scope: Scope, triggers: Sequence[Trigger]) -> None:
    others = {each.other for each in triggers if each.other is not None}
    if others <= {Ref.ITSELF, Ref.YOU, Ref.HOST}:
        return
    if all(_are_players(each) or _is_player_or_battle(each) for each in others):
        scope.players |= {Ref.OTHER_PARTY}
        scope.player = Ref.OTHER_PARTY
        return
    if any(each.once for each in triggers):
        scope.several |= {Ref.OTHER_PARTY}
    is_mixed = any(speaks_of(each, IS_PLAYER, Ref.YOU, Ref.OPPONENT) and not _is_only_things(each) for each in others)
    nouns = frozenset({"player", "opponent"}) if is_mixed else frozenset[str]()
    scope.mentions += (Mention(Ref.OTHER_PARTY, nouns, scope.is_several(Ref.OTHER_PARTY), _called(others)),)
    scope.mentions_before_clause = len(scope.mentions)


def _called(whos: Iterable[Who]) -> frozenset[str]:
    return frozenset(each.quality for each in found_in(tuple(whos), Is))


def _is_only_things(who: Who) -> bool:
    return isinstance(who, Every) and not who.or_players


def _are_players(who: Who) -> bool:
    return who in (*PLAYERS, EVERY_PLAYER) or isinstance(who, ControllerOf)


def _is_player_or_battle(who: Who) -> bool:
    """No battle is ever on the table."""
    return speaks_of(who, Is(Ref.CANDIDATE, "battle")) and {each.quality for each in found_in(who, Is)} <= {
        "player",
        "battle",
    }


def _is_yours(who: Who) -> bool:
    if isinstance(who, Together):
        return all(map(_is_yours, who.parts))
    return who is Ref.ITSELF or (isinstance(who, Every) and all_of(who.fits, controlled(Ref.YOU)) == who.fits)
