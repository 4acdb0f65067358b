"""What the event would take, and when a Saver may go in its place."""

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import counts_as, destructible, may_save, saver, threatened
from cardproof.models.duelmasters.rules.phrases import (
    have_one_owner,
    is_active,
    is_beneath_a_target,
    is_named,
    picks,
    uses,
)
from cardproof.plugin import Rulebook, Ruling, all_of, always, any_of, count, implies, not_, when

rules = Rulebook("Duel Masters comprehensive rules and card text")


@rules.decides("event.named", threatened)
def event_takes_the_named_cards(play: DuelPlay, card: str) -> Ruling:
    """The event takes the cards that it names."""
    return always(is_named(play, card))


@rules.decides("event.pile", threatened, overrides="event.named")
def destroying_takes_the_pile(play: DuelPlay, card: str) -> Ruling:
    """An event that destroys a card also takes all beneath it."""
    return when(is_beneath_a_target(play, card), True)


@rules.decides("saver", may_save)
def saver_covers_its_race(play: DuelPlay, rescuer: str, card: str) -> Ruling:
    """A Saver in the battle zone may go in place of its owner's card of that race that would be destroyed."""
    is_of_the_race = any_of(
        givens.has_saver(play, rescuer, race) & counts_as(play, card, race) for race in play.board.saver_races[rescuer]
    )
    would_be_destroyed = threatened(play, card) & destructible(play, card)
    return always(
        all_of((is_active(play, rescuer), have_one_owner(play, rescuer, card), is_of_the_race, would_be_destroyed))
    )


@rules.decides("saver.leaving", may_save, overrides="saver")
def leaving_saver_saves_nothing(play: DuelPlay, rescuer: str, card: str) -> Ruling:
    """A Saver that the event takes too cannot be used."""
    return when(threatened(play, rescuer), False)


@rules.restricts("saver.choice", saver)
def owner_may_use_a_saver(play: DuelPlay, card: str, seat: str) -> Ruling:
    """A card's owner may use a Saver that applies to it, or decline."""
    used = picks(play, card, seat)
    return always(all_of(implies(pick, may_save(play, rescuer, card)) for rescuer, pick in used.items()))


@rules.restricts("609.3", saver)
def destruction_is_replaced_once(play: DuelPlay, card: str, seat: str) -> Ruling:
    """At most one Saver replaces a card's destruction."""
    return always(count(picks(play, card, seat).values()) <= 1)


@rules.restricts("saver.once", saver)
def saver_saves_one_card(play: DuelPlay, card: str, seat: str) -> Ruling:
    """A Saver goes in place of only one card."""
    others = [other for other, seats in play.board.seats_deciding.items() if seat in seats and other != card]
    return always(
        all_of(
            not_(pick & any_of(uses(play, rescuer, other, seat) for other in others))
            for rescuer, pick in picks(play, card, seat).items()
        )
    )
