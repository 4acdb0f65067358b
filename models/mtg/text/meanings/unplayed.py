"""Triggers whose events the rules do not play, which may therefore be wider than their words."""

import re
from functools import partial
from typing import Any

from cardproof.models.mtg.language.abilities import Trigger
from cardproof.models.mtg.language.effects import Matter
from cardproof.models.mtg.language.phrases import Event, Every, Ref
from cardproof.models.mtg.text.forms import Phrase, form, named_form
from cardproof.models.mtg.text.logic import EVERY_PLAYER, controlled, speaks_of
from cardproof.models.mtg.text.meanings.nouns import Nouns
from cardproof.models.mtg.text.meanings.triggers import Triggers, acting, acting_player
from cardproof.models.mtg.text.scope import insist


@form
def never(at: Phrase, *_: object) -> Triggers:
    insist("would lose the game" not in at.sentence)  # What follows a loss is too late, but not what replaces it.
    if at.says("night", "phases"):
        at.scope.bears_on |= {Matter.NEXT_TURN}
    elif at.says("cycles", "kicks", "gift", "foretells", "plays") and not re.search(r"~$|\bland", at.text):
        at.scope.bears_on |= {Matter.SPELLS}
    return ()


@form
def becomes_attached(at: Phrase) -> Triggers:
    """No event tells of it. An Aura is attached only as it is cast, or by words that are not understood."""
    nouns = at.scope.actor
    insist(isinstance(nouns, Nouns) and nouns.only.nouns == {"aura"})
    at.scope.bears_on |= {Matter.SPELLS}
    return ()


@form
def casts(at: Phrase) -> Triggers:
    if at.text.endswith(("cast ~", "cast this spell")):
        return ()
    events = (Event.CASTS, Event.ACTIVATES) if at.says("activates") else (Event.CASTS,)
    return tuple(Trigger(each, acting_player(at)) for each in events)


@form
def commits_a_crime(at: Phrase) -> Triggers:
    player = acting_player(at)
    anything = Every(True, or_players=True)
    return (Trigger(Event.BECOMES_TARGET, anything), Trigger(Event.CASTS, player), Trigger(Event.ACTIVATES, player))


@form
def on_counters_coming(at: Phrase, *parts: Any) -> Triggers:
    return (Trigger(Event.GETS_COUNTERS, parts[-1]),)


named_form("puts_counters", on_counters_coming)


@form
def taps_something(at: Phrase, nouns: Nouns) -> Triggers:
    """The event does not say who taps it."""
    at.scope.is_wide = True
    is_theirs = speaks_of(nouns.only.who, Ref.OPPONENT)
    return (Trigger(Event.BECOMES_TAPPED, Every(controlled(Ref.OPPONENT) if is_theirs else True)),)


@form
def taps_for_mana(at: Phrase, *_: Nouns) -> Triggers:
    at.scope.bears_on |= {Matter.SPELLS, Matter.ACTIVATING}  # Paying is not played as tapping lands.
    return (Trigger(Event.ADDS_MANA, EVERY_PLAYER),)


@form
def on_cards_moving(at: Phrase) -> Triggers:
    may_have_died = "graveyard" in at.text.partition(" into ")[2] and "from your library" not in at.text
    events = (Event.MOVES_CARDS, Event.REACHES_A_GRAVEYARD) if may_have_died else (Event.MOVES_CARDS,)
    return tuple(Trigger(each, EVERY_PLAYER) for each in events)


@form
def on_any_spell(at: Phrase) -> Triggers:
    insist(not at.says("ability") or at.says("counters"))
    insist(not at.says("source", "creature", "permanent") or not at.says("or"))
    at.scope.is_wide = True
    return (Trigger(Event.CASTS, EVERY_PLAYER),)


def _unplayed(event: Event, at: Phrase) -> Triggers:
    if event is Event.DISCARDS:  # A card in a hand may have cycling.
        at.scope.bears_on |= {Matter.SPELLS}
    return (Trigger(event, acting(at)[0] if at.scope.actor else Ref.YOU),)


for _event in Event:
    if _event.value >= Event.CASTS.value:
        named_form(f"on_{_event.name.lower()}", partial(_unplayed, _event))
