"""What is away from the fight, with the events that it can bring about."""

import re
from collections.abc import Iterable
from functools import partial

from cardproof.models.mtg.language.abilities import Target
from cardproof.models.mtg.language.effects import Aside, Matter
from cardproof.models.mtg.language.phrases import Event, Ref, Unsettled
from cardproof.models.mtg.text.forms import Phrase, form, named_form
from cardproof.models.mtg.text.logic import IS_PLAYER, OF_A_GRAVEYARD, among
from cardproof.models.mtg.text.scope import Effects, Elsewhere, insist
from cardproof.models.mtg.text.words import quality_of, stem

_CAUSES = {
    "quiet": (),
    "draws": (Event.DRAWS,),
    "discards": (Event.DISCARDS, Event.MOVES_CARDS),
    "mills": (Event.MOVES_CARDS,),
    "moves": (Event.MOVES_CARDS,),
    "looks": (Event.LOOKS, Event.MOVES_CARDS),
    "shows": (Event.LOOKS,),
    "adds_mana": (Event.ADDS_MANA,),
    "gets_counters": (Event.GETS_COUNTERS,),
    "exerts": (Event.EXERTS,),
}
_BEARINGS = {
    "on_spells": (Matter.SPELLS,),
    "on_activating": (Matter.ACTIVATING,),
    "on_paying": (Matter.SPELLS, Matter.ACTIVATING),
    "on_next_turn": (Matter.NEXT_TURN,),
}
_TAKES_FROM_A_HAND = re.compile(r"\b(from (\S+ ){1,2}hand|from it\b|^\w+ (\S+ ){1,2}hand)", re.IGNORECASE)
_REGAINS_A_SPELL = re.compile(r"^(?!.*\b(creature|land|planeswalker) cards? ).*from [\w' ]*graveyards? .*hand")
_OF_A_CARD_IN_SIGHT = re.compile(r"\b(hand|graveyard|flash|without paying|any time|additional)\b")


def _aside(name: str, at: Phrase, *_: object) -> Effects:
    scope = at.scope
    if name in ("moves", "shows", "mills"):
        scope.call_it(Elsewhere.CARD)
    if name in ("draws", "discards", "mills", "moves", "shows"):
        scope.name_amount(name == "draws" and "that many" in at.text)
        scope.has_cards = True
    if at.says("exerts"):
        scope.mention(Ref.ITSELF)
    if at.says("target") and name != "quiet":
        scope.player = Ref.OPPONENT if at.says("opponent") else None
    _aim_at_a_player(at, " ".join(at.words))
    aims = [Event.BECOMES_TARGET] if name != "quiet" and re.search(r"\btarget\b", at.text) else []
    return (Aside(at.text, frozenset((*_CAUSES[name], *aims)), frozenset([Matter.SPELLS] * _changes_a_hand(name, at))),)


def _aim_at_a_player(at: Phrase, words: str) -> None:
    """As in "target player's graveyard", where the grammar sees only loose words."""
    if at.scope.resolves and (found := re.search(r"\btarget (player|opponent) ?'s", words)):
        picked = at.scope.pick(Target(among(Ref.OPPONENT) if found[1] == "opponent" else IS_PLAYER, or_players=True))
        at.scope.players |= {picked}


def _changes_a_hand(name: str, at: Phrase) -> bool:
    """Other than by a draw or a discard, which its events tell of."""
    if at.says("searches"):
        return at.says("hand")
    takes = (not at.scope.in_may or at.says("chooses")) and _TAKES_FROM_A_HAND.search(at.text)
    return (name == "moves" or at.says("chooses")) and bool(takes or _REGAINS_A_SPELL.search(at.text))


def bearing_on(matters: Iterable[Matter], at: Phrase, *_: object) -> Effects:
    return (Aside(at.text, bears_on=frozenset(matters)),)


for _name in _CAUSES:
    named_form(f"aside_{_name}", partial(_aside, _name))
for _name, _matters in _BEARINGS.items():
    named_form(f"aside_{_name}", partial(bearing_on, _matters))


@form
def lets_play(at: Phrase, *_: object) -> Effects:
    """To be let play a card from a library is like drawing it."""
    if at.says("activate"):
        return bearing_on(_BEARINGS["on_paying"], at)
    return bearing_on([Matter.SPELLS] * bool(_OF_A_CARD_IN_SIGHT.search(at.sentence)), at)


@form
def cards(at: Phrase) -> None:
    words = at.text.partition(" card")[0]
    _aim_at_a_player(at, at.text)
    if "target" in words and not re.search("up to|any number", words):
        at.scope.needs += (Unsettled(f"there is a {at.text.partition(' to ')[0]}", OF_A_GRAVEYARD),)


@form
def card_pronoun(at: Phrase) -> None:
    scope = at.scope
    if at.says("graveyard", "hand", "exile") and re.match(r"\S+ from", at.text):
        return
    if stem(at.words[0]) == "them":
        insist(scope.has_cards and (scope.it is Elsewhere.CARD or not any(each.is_plural for each in scope.mentions)))
    else:
        insist((Ref.ITSELF if at.words[0] == "~" else scope.it) in (Elsewhere.CARD, *scope.dead))


@form
def part_of_cards(at: Phrase) -> None:
    insist(at.scope.has_cards and not any(each.is_plural for each in at.scope.mentions if each.who is not Ref.SUBJECT))
    insist(not any(map(quality_of, at.words)) or (at.says("card", "graveyard", "library") and not at.says("owner")))


@form
def enters_tapped(at: Phrase) -> Effects:
    """Of others it matters only if one enters, which `framing` makes a trigger of."""
    insist(at.scope.subject is Ref.ITSELF)
    return (Aside(at.text),)


@form
def cost_change(at: Phrase) -> Effects:
    """An ability that costs less may cost no mana."""
    insist(at.says("more", "cast") or not at.says("ability", "equip"))
    return bearing_on(_BEARINGS["on_paying" if at.says("ability", "equip", "activate") else "on_spells"], at)
