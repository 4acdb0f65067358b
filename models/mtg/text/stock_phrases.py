"""The words for each event, removal, change and trait, in English and by way of `PHRASES` in any language."""

from cardproof.models.mtg.language.effects import Change, Matter, Trait, Way
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.text.wording import name_of
from cardproof.plugin.writing import Glossary

_EVENTS = {
    Event.BEGINS_COMBAT: "begins combat",
    Event.ENDS_COMBAT: "ends combat",
    Event.GOES_UNBLOCKED: "attacks and is not blocked",
    Event.LEAVES: "leaves the battlefield",
    Event.BECOMES_TARGET: "becomes a target",
    Event.LOOKS: "looks at cards",
    Event.CASTS: "casts a spell",
    Event.ACTIVATES: "activates an ability",
    Event.EXERTS: "exerts a creature",
    Event.EARLIER: "begins a step before combat",
}
_WAYS = {Way.TO_HAND: "return {} to hand", Way.TO_LIBRARY: "put {} into the library"}
_CHANGES = {
    Change.REMOVE_FROM_COMBAT: "remove {} from combat",
    Change.BECOME_RENOWNED: "make {} renowned",
    Change.FREEZE: "keep {} from untapping in its next untap step",
}
_TRAITS = {
    Trait.MUST_ATTACK: "attacks if able",
    Trait.MUST_BLOCK: "blocks if able",
    Trait.MUST_BE_BLOCKED: "must be blocked if able",
    Trait.ATTACKS_DESPITE_DEFENDER: "can attack despite defender",
    Trait.BLOCKS_ANY_NUMBER: "can block any number of creatures",
    Trait.ASSIGNS_BY_TOUGHNESS: "assigns combat damage by toughness",
    Trait.MAY_ASSIGN_AS_UNBLOCKED: "may assign combat damage as though unblocked",
    Trait.CANT_BE_SHRUNK: "can't get -1/-1 counters",
    Trait.CANT_GET_POISON: "can't get poison counters",
    Trait.ASSIGNS_NO_DAMAGE: "assigns no combat damage",
    Trait.CANT_ACTIVATE: "can't have its abilities activated",
    Trait.DOESNT_UNTAP: "doesn't untap in its untap step",
}
MATTERS = {
    Matter.SPELLS: "spells",
    Matter.ACTIVATING: "activated abilities",
    Matter.REGENERATING: "regeneration",
    Matter.NEXT_TURN: "a second turn",
}

WHOLE_EVENTS = {
    Event.REACHES_A_GRAVEYARD: "a card of {} goes to the graveyard",
    Event.TEMPTS: "the Ring tempts {}",
    Event.ANYTHING: "something that is not understood happens",
}
EVENTS = {each: _EVENTS.get(each, name_of(each)) for each in Event if each not in WHOLE_EVENTS}
"""Each follows its subject."""
WAYS = {each: _WAYS.get(each, f"{name_of(each)} {{}}") for each in Way}
CHANGES = {each: _CHANGES.get(each, f"{name_of(each)} {{}}") for each in Change}
TRAITS = {each: _TRAITS.get(each, name_of(each).replace("cant", "can't")) for each in Trait}
DAMAGE = {True: "combat damage", False: "noncombat damage", None: "damage"}

PHRASES = Glossary(
    "mtg_reading",
    *(words for table in (WHOLE_EVENTS, EVENTS, WAYS, CHANGES, TRAITS, MATTERS, DAMAGE) for words in table.values()),
)
