"""Responses (干渉) that are left to the opponent, and the cards of any kind that a question may allow."""

from cardproof.models.vision import givens
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import AT_PLAY, adding, playable, protecting, removing, whereabouts
from cardproof.models.vision.rules.phrases import is_present, is_set_on, trait
from cardproof.models.vision.words import CHARACTER, FIELD, NONE, NOWHERE, PLAYERS
from cardproof.plugin import Bool, OneOf, Rulebook, Ruling, all_of, always, implies, not_

rules = Rulebook("VISION wiki, 対象: the responses of its examples")


@rules.restricts("respond.protect", protecting)
def the_opponent_may_protect(play: EffectPlay) -> Ruling:
    """In response to an effect that was played, the opponent may make any cards and players untargetable."""
    return always(all_of(implies(chosen, _can_answer(play, name)) for name, chosen in protecting(play).items()))


@rules.restricts("respond.remove", removing)
def the_opponent_may_remove(play: EffectPlay) -> Ruling:
    """In response to an effect that was played, the opponent may remove any cards."""
    return always(all_of(implies(chosen, _can_answer(play, card)) for card, chosen in removing(play).items()))


@rules.restricts("respond.add", adding)
def the_opponent_may_add(play: EffectPlay, card: str) -> Ruling:
    """In response to an effect that was played, the opponent may add cards of any kind."""
    is_added = trait(play, givens.present, card)
    return always(implies(is_added, playable(play)) & _is_a_card(play, card, play.board.cards.addable))


def unknown_cards_are_cards(play: EffectPlay) -> Bool:
    return all_of(_is_a_card(play, card, play.board.cards.unknown) for card in play.board.cards.unknown)


def _can_answer(play: EffectPlay, name: str) -> Bool:
    return playable(play) & (name in PLAYERS or whereabouts(play, name, AT_PLAY) != NOWHERE)


def _is_a_card(play: EffectPlay, card: str, its_kind: list[str]) -> Bool:
    """A set card and the character that holds it are on the field. So that one board has one description, open cards
    are there in their order, and one that is not there has the first value of every trait."""
    cards, is_there = play.board.cards, trait(play, givens.present, card)
    place, sorts = its_kind.index(card), cards.sorts(card)
    is_blank = all_of(
        trait(play, each, card) == (sort.labels[0] if isinstance(sort := sorts[each.name], OneOf) else False)
        for each in givens.TRAITS
    )
    return all_of(
        [
            is_there | is_blank,
            place == 0 or implies(is_there, trait(play, givens.present, its_kind[place - 1])),
            implies(trait(play, givens.holder, card) != NONE, trait(play, givens.zone, card) == FIELD),
            implies(trait(play, givens.holder, card) == NONE, not_(trait(play, givens.protects, card))),
            *(implies(is_set_on(play, card, holder), _can_hold(play, holder)) for holder in cards.holders[card]),
        ]
    )


def _can_hold(play: EffectPlay, card: str) -> Bool:
    return (
        is_present(play, card)
        & (trait(play, givens.kind, card) == CHARACTER)
        & (trait(play, givens.zone, card) == FIELD)
    )
