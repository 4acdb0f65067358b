"""Which cards leave the battle zone, and where every card ends up."""

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import leaves, on_top, threatened, zone
from cardproof.models.duelmasters.rules.phrases import is_beneath_a_target, is_gone, is_named, is_saved, stands_in
from cardproof.models.duelmasters.words import BATTLE, GRAVEYARD
from cardproof.plugin import Rulebook, Ruling, all_of, always, any_of, implies, not_, when

rules = Rulebook("Duel Masters comprehensive rules and card text")


@rules.decides("event.leaves", leaves)
def taken_card_leaves(play: DuelPlay, card: str) -> Ruling:
    """A card that the event takes leaves the battle zone, whether or not that destroys it."""
    return always(threatened(play, card))


@rules.decides("609.4", leaves, overrides="event.leaves")
def saved_card_stays(play: DuelPlay, card: str) -> Ruling:
    """A destruction that is replaced does not happen."""
    return when(is_saved(play, card), False)


@rules.decides("saver.pile", leaves, overrides="event.leaves")
def saved_card_keeps_its_pile(play: DuelPlay, card: str) -> Ruling:
    """A saved card keeps the cards beneath it, but for those that the event takes in their own right."""
    all_are_saved = all_of(implies(givens.destroy(play, top), is_saved(play, top)) for top in play.board.above[card])
    return when(is_beneath_a_target(play, card) & all_are_saved & not_(is_named(play, card)), False)


@rules.decides("saver.instead", leaves, overrides=("609.4", "saver.pile"))
def used_saver_leaves(play: DuelPlay, card: str) -> Ruling:
    """A Saver that is used leaves with its own pile, and that is not replaced again."""
    return when(any_of(stands_in(play, each) for each in (card, *play.board.above[card])), True)


@rules.decides("zone.unmoved", zone, bookkeeping=True)
def card_stays_where_it_is(play: DuelPlay, card: str) -> Ruling:
    """A card stays in its zone."""
    return always(givens.starting_zone(play, card))


@rules.decides("zone.graveyard", zone, overrides="zone.unmoved")
def card_goes_to_the_graveyard(play: DuelPlay, card: str) -> Ruling:
    """A card that leaves or is discarded ends in the graveyard."""
    return when(is_gone(play, card), GRAVEYARD)


@rules.decides("zone.top", on_top, bookkeeping=True)
def highest_card_is_on_top(play: DuelPlay, card: str) -> Ruling:
    """A card is on top if it is in the battle zone and no card above it still is."""
    return always((zone(play, card) == BATTLE) & all_of(zone(play, top) != BATTLE for top in play.board.above[card]))
