"""What real cards say that a question's own keys cannot: each ability holds for the cards that it describes."""

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.printed import Ability, Does
from cardproof.models.duelmasters.rules.descriptions import fits, fits_as_it_goes, has_printed, is_at_work
from cardproof.models.duelmasters.rules.phrases import (
    comes_up,
    goes_instead,
    is_moved_instead,
    is_named,
    picks,
    zones_picked,
)
from cardproof.models.duelmasters.words import GRAVEYARD, HAND, MANA
from cardproof.plugin import Bool, Num, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, not_, when
from cardproof.plugin.reading import folded

rules = Rulebook("Duel Masters comprehensive rules and card text")


@rules.decides("text.races", facts.races, overrides="races.printed")
def text_adds_a_race(play: DuelPlay, card: str, race: str) -> Ruling:
    """An ability adds its races to the cards that it describes, in the zones that it names."""
    is_added = any_of(
        is_at_work(play, source, ability)
        & fits(play, source, ability.of, card, has_printed)
        & any_of(givens.starting_zone(play, card) == zone for zone in ability.zones)
        for source, ability in play.board.abilities[Does.ADD_RACE]
        if folded(race) in map(folded, ability.races)
    )
    return when(is_added & facts.visible(play, card) & facts.can_have_races(play, card), True)


@rules.decides("text.saver", facts.may_save, overrides="saver")
def saver_covers_what_it_describes(play: DuelPlay, rescuer: str, card: str) -> Ruling:
    """A Saver that the event does not take may go in place of a card that it describes."""
    covers = any_of(
        is_at_work(play, source, ability)
        & fits_as_it_goes(play, source, ability.of, card, facts.destructible(play, card))
        for source, ability in play.board.abilities[Does.SAVE]
        if source == rescuer
    )
    return when(covers & facts.threatened(play, card) & not_(facts.threatened(play, rescuer)), True)


@rules.decides("text.instead", facts.may_go_instead)
def text_sends_a_card_elsewhere(play: DuelPlay, card: str, zone: str) -> Ruling:
    """An ability may send a card that it describes to the hand or the mana zone instead of its being destroyed."""
    abilities = play.board.abilities[Does.MOVE_INSTEAD]
    return always(any_of(_would_replace(play, source, each, card) for source, each in abilities if each.to == zone))


@rules.restricts("instead.choice", facts.instead)
def card_goes_only_where_it_may(play: DuelPlay, card: str, seat: str) -> Ruling:
    """A card goes to another zone instead only if an ability sends it there."""
    picked = zones_picked(play, card, seat).items()
    return always(all_of(implies(pick, facts.may_go_instead(play, card, zone)) for zone, pick in picked))


@rules.restricts("101.5b", facts.instead)
def owner_picks_one_replacement(play: DuelPlay, card: str, seat: str) -> Ruling:
    """Of the effects that could replace a card's destruction, Savers included, its owner uses at most one."""
    return always(implies(comes_up(play, card, seat), _replacements(play, card, seat) <= 1))


@rules.restricts("instead.must", facts.instead)
def replacement_without_may_is_used(play: DuelPlay, card: str, seat: str) -> Ruling:
    """A replacement that does not say "may" is used, unless another is."""
    abilities = play.board.abilities[Does.MOVE_INSTEAD]
    must = any_of(_would_replace(play, source, each, card) for source, each in abilities if not each.is_optional)
    return always(implies(must & comes_up(play, card, seat), _replacements(play, card, seat) >= 1))


@rules.decides("instead.undestroyed", facts.destroyed, overrides=("701.6b", "destroy.discarded"))
def card_sent_elsewhere_is_not_destroyed(play: DuelPlay, card: str) -> Ruling:
    """A card that goes to another zone instead is not destroyed."""
    return when(is_moved_instead(play, card), False)


@rules.decides("instead.zone", facts.zone, overrides=("zone.graveyard", "zone.unmoved"))
def card_goes_elsewhere_with_its_pile(play: DuelPlay, card: str) -> Ruling:
    """A card that goes to another zone instead ends there, with the pile that would have been destroyed with it."""
    to_hand, to_mana = (_ends_instead_in(play, card, zone) for zone in (HAND, MANA))
    return when(to_hand | to_mana, if_(to_hand, HAND, MANA))


@rules.decides("text.trigger", facts.triggers, overrides="trigger.self")
def text_triggers_on_what_it_describes(play: DuelPlay, card: str) -> Ruling:
    """An ability triggers, from the zone in which it works, when a card that it describes is destroyed."""
    return when(any_of(sees(play, card, other) for other in play.board.cards), True)


def sees(play: DuelPlay, card: str, other: str) -> Bool:
    return any_of(
        is_at_work(play, card, ability) & sets_off(play, card, ability, other)
        for source, ability in play.board.abilities[Does.TRIGGER]
        if source == card
    )


def sets_off(play: DuelPlay, source: str, ability: Ability, card: str) -> Bool:
    has_gone = facts.leaves(play, card) & (facts.zone(play, card) == GRAVEYARD)
    return has_gone & fits_as_it_goes(play, source, ability.of, card, facts.destroyed(play, card))


def _would_replace(play: DuelPlay, source: str, ability: Ability, card: str) -> Bool:
    is_described = fits_as_it_goes(play, source, ability.of, card, facts.destructible(play, card))
    is_own = givens.owner(play, source) == givens.owner(play, card)
    return all_of((is_at_work(play, source, ability), is_own, facts.threatened(play, card), is_described))


def _replacements(play: DuelPlay, card: str, seat: str) -> Num:
    savers = picks(play, card, seat) if seat in play.board.seats_deciding[card] else {}
    return count((*zones_picked(play, card, seat).values(), *savers.values()))


def _ends_instead_in(play: DuelPlay, card: str, zone: str) -> Bool:
    """A buried card that the event takes in its own right goes to the graveyard all the same."""
    if not (above := play.board.above[card]):
        return goes_instead(play, card, zone)
    *between, top = above
    is_taken_apart = is_named(play, card) | any_of(givens.destroy(play, each) for each in between)
    return givens.destroy(play, top) & goes_instead(play, top, zone) & not_(is_taken_apart)
