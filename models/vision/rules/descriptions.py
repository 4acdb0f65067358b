"""Whether a card or a player is what some words describe."""

from collections.abc import Iterator
from typing import NamedTuple

from cardproof.models.vision import givens
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.board.traits import listed_in
from cardproof.models.vision.facts import AT_PLAY, Moment, counts_as, posture, side, whereabouts
from cardproof.models.vision.input.selectors import Description
from cardproof.models.vision.rules.phrases import is_real, is_still_set_on, trait
from cardproof.models.vision.words import ATTACKING, BLOCKED, CHARACTER, FIELD, NUMBERS, OPPONENT, PLAYER, PLAYERS, YOU
from cardproof.plugin import Bool, Num, Range, all_of, any_of, if_, not_


class View(NamedTuple):
    """Whose words they are, and when they are read."""

    moment: Moment
    this: str
    is_yours: Bool = True
    """Whether "you" in them is the player of the effect."""


def describes(play: EffectPlay, wanted: Description, name: str, view: View, usual_zone: str | None = FIELD) -> Bool:
    """With no `usual_zone`, words that name no zone fit a card anywhere, and a player too."""
    if name in PLAYERS:
        other = OPPONENT if name == YOU else YOU
        return if_(view.is_yours, *(wanted.fits_player(it, is_implied=not usual_zone) for it in (name, other)))
    fits: Bool = True
    for test in _tests(play, wanted, name, view, usual_zone):
        if (fits := fits & test) is False:
            break
    return fits


def _tests(play: EffectPlay, wanted: Description, card: str, view: View, usual_zone: str | None) -> Iterator[Bool]:
    cards, moment = play.board.cards, view.moment
    yield wanted.type != PLAYER and not (moment == AT_PLAY and card in cards.arrivals)
    if wanted.this:
        yield card == (cards.bottom_of(view.this) if wanted.type == CHARACTER else view.this)
    if wanted.name:
        yield _is_called(play, card, wanted.name)
    zone = wanted.zone or (None if wanted.this else usual_zone)
    if zone and (wanted.zone or not wanted.any_of):
        yield whereabouts(play, card, moment) == zone
    if wanted.type:
        yield counts_as(play, card, wanted.type, moment)
    if wanted.controller:
        is_its = side(play, card, moment) == wanted.controller
        yield if_(view.is_yours, is_its, not_(is_its))
    if wanted.state:
        yield posture(play, card, moment) == wanted.state
    yield from _has_the_traits(play, wanted, card)
    if holder := wanted.set_on:
        holders = cards.holders[card]
        yield any_of(is_still_set_on(play, card, it, moment) & describes(play, holder, it, view) for it in holders)
    if held := wanted.holding:
        held_by = cards.held_by[card]
        yield any_of(is_still_set_on(play, it, card, moment) & describes(play, held, it, view) for it in held_by)
    if wanted.any_of:
        yield any_of(describes(play, each, card, view, None if wanted.zone else zone) for each in wanted.any_of)
    yield from (not_(describes(play, each, card, view, None)) for each in wanted.none_of)


def _has_the_traits(play: EffectPlay, wanted: Description, card: str) -> Iterator[Bool]:
    yield from (trait(play, given, card, *member) for given, member in listed_in(wanted))
    for name in NUMBERS:
        if amounts := getattr(wanted, name):
            number = trait(play, givens.NUMBER[name], card)
            yield not_(trait(play, givens.LACKS[name], card)) & any_of(is_within(number, each) for each in amounts)
    for key, is_wanted in ((givens.face_down, wanted.face_down), (givens.damaged, wanted.damaged)):
        if is_wanted is not None:
            yield trait(play, key, card) == is_wanted
    if wanted.battle:
        role = trait(play, givens.battle, card)
        yield (role == wanted.battle) | (wanted.battle == ATTACKING and role == BLOCKED)


def is_within(number: Num, amount: int | Range) -> Bool:
    if isinstance(amount, int):
        return number == amount
    return all_of([number >= (amount.low or 0), amount.high is None or number <= amount.high])


def _is_called(play: EffectPlay, card: str, name: str) -> Bool:
    cards = play.board.cards
    if card in cards.real:
        return is_real(play, card, (each for each in cards.stand_ins if cards.answers_to(each, name)))
    return card in cards.called(name) if card in cards.stated else trait(play, givens.card_name, card) == name
