"""Where cards are, and what keeps them from being objects."""

from cardproof.models.vision import givens
from cardproof.models.vision.board.effect import Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import (
    AT_PLAY,
    AT_START,
    Moment,
    can_be_object,
    carried_out,
    posture,
    protecting,
    removing,
    whereabouts,
)
from cardproof.models.vision.rules.phrases import is_named_by, is_present, is_set_on, trait
from cardproof.models.vision.words import ASLEEP, DISCARD, DISCARD_PILE, EXILE, FIELD, NOWHERE, SLEEP
from cardproof.plugin import SILENT, Bool, Label, Rulebook, Ruling, always, any_of, if_, when

rules = Rulebook("VISION wiki, 対象: the cards of its examples")


@rules.decides("zone", whereabouts, bookkeeping=True)
def cards_stay_put(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card stays where it is until a clause discards it (破棄) or takes it out of the game (除外).
    One that is added in response arrives before resolution."""
    return always(_own_zone(play, card, moment))


@rules.decides("set-card", whereabouts, overrides="zone")
def a_set_card_leaves_with_its_holder(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card that is set on another is discarded when its holder leaves the field."""
    if moment == AT_PLAY:
        return SILENT
    holder_left = any_of(
        is_set_on(play, card, holder) & (whereabouts(play, holder, moment) != FIELD)
        for holder in play.board.cards.holders[card]
    )
    return when(holder_left & (_own_zone(play, card, moment) == FIELD), DISCARD_PILE)


@rules.decides("remove", whereabouts, overrides="set-card")
def a_response_removes_a_card(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card that is removed in response is gone when resolution begins."""
    if moment != AT_START:
        return SILENT
    chosen = removing(play).get(card, False) if play.board.responses_are_open else None
    return when(givens.removed_in_response(play, card) if chosen is None else chosen, NOWHERE)


@rules.decides("state", posture, bookkeeping=True)
def cards_keep_their_state(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card keeps its state until a clause puts it to sleep."""
    if isinstance(moment, Part):
        return always(
            if_(_is_done_to(play, SLEEP, card, moment), ASLEEP, posture(play, card, play.board.before[moment]))
        )
    return always(trait(play, givens.state, card))


@rules.decides("open", can_be_object)
def anything_can_be_an_object(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """A card or player can be an object unless something makes it untargetable."""
    return always(True)


@rules.decides("D2", can_be_object, overrides="open")
def untargetable(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """What is untargetable (対象にならない) cannot be an object, and so cannot be a target either."""
    return when(trait(play, givens.untargetable, name), False)


@rules.decides("ward", can_be_object, overrides="open")
def a_ward_protects_its_holder(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """A ward makes its holder untargetable for as long as the ward is on the field."""
    cards = play.board.cards
    there = (card for card in cards.held_by[name] if moment != AT_PLAY or card not in cards.arrivals)
    warded = any_of(
        is_set_on(play, card, name) & trait(play, givens.protects, card) & (whereabouts(play, card, moment) == FIELD)
        for card in there
    )
    return when(warded, False)


@rules.decides("protect", can_be_object, overrides="open")
def a_response_protects(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """What is protected in response is untargetable by the time resolution begins."""
    if moment == AT_PLAY:
        return SILENT
    chosen = protecting(play).get(name, False) if play.board.responses_are_open else None
    return when(givens.protected_in_response(play, name) if chosen is None else chosen, False)


def _own_zone(play: EffectPlay, card: str, moment: Moment) -> Label:
    """Where it would be, but for its holder and for responses that remove it."""
    cards = play.board.cards
    if isinstance(moment, Part):
        zone = if_(
            _is_done_to(play, DISCARD, card, moment), DISCARD_PILE, whereabouts(play, card, play.board.before[moment])
        )
        return if_(_is_done_to(play, EXILE, card, moment), NOWHERE, zone)
    if moment != (AT_START if card in cards.arrivals else AT_PLAY):
        return NOWHERE if moment == AT_PLAY else whereabouts(play, card, AT_PLAY)
    return if_(is_present(play, card), trait(play, givens.zone, card), NOWHERE)


def _is_done_to(play: EffectPlay, action: str, card: str, moment: Part) -> Bool:
    if moment.action != action:
        return False
    is_there = whereabouts(play, card, play.board.before[moment]) != NOWHERE
    return carried_out(play, moment) & is_named_by(play, moment.brackets, card) & is_there
