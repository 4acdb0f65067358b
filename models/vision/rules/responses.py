"""Responses (干渉) that are left to the opponent, and the cards of any kind that a question may allow."""

from collections.abc import Collection, Iterator
from itertools import permutations

from cardproof.models.vision import givens
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.board.traits import Trait
from cardproof.models.vision.facts import AT_PLAY, adding, playable, protecting, removing, whereabouts
from cardproof.models.vision.rules.phrases import is_present, is_real, is_set_on, trait
from cardproof.models.vision.words import CHARACTER, CURSE, EQUIPMENT, FIELD, NONE, NOWHERE, PLAYERS, SPELL, squeezed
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
    """A set card and its holder are on the field. So that one board has one description, open cards are there in their
    order, and one that is not there has the first value of every trait."""
    cards, is_there = play.board.cards, trait(play, givens.present, card)
    place, sorts = its_kind.index(card), cards.sorts(card)
    is_blank = all_of(
        trait(play, given, card, *member) == (sort.labels[0] if isinstance(sort, OneOf) else given.default)
        for (given, member), sort in sorts.items()
    )
    return all_of(
        [
            is_there | is_blank,
            place == 0 or implies(is_there, trait(play, givens.present, its_kind[place - 1])),
            implies(trait(play, givens.holder, card) != NONE, trait(play, givens.zone, card) == FIELD),
            implies(trait(play, givens.holder, card) == NONE, not_(trait(play, givens.protects, card))),
            *(implies(is_set_on(play, card, holder), _can_hold(play, holder, card)) for holder in cards.holders[card]),
            *_has_fitting_traits(play, card, sorts),
            *(_is_as_printed(play, card, sorts) if card in cards.real else _has_fitting_words(play, card, sorts)),
        ]
    )


def _can_hold(play: EffectPlay, holder: str, card: str) -> Bool:
    """A character holds cards. Where a description asks what is set on what, so does any card, but without a ward."""
    is_fit = trait(play, givens.kind, holder) == CHARACTER
    if any(each.set_on or each.holding for each in play.board.descriptions):
        is_fit |= not_(trait(play, givens.protects, card))
    return is_present(play, holder) & is_fit & (trait(play, givens.zone, holder) == FIELD)


def _has_fitting_traits(play: EffectPlay, card: str, traits: Collection[Trait]) -> Iterator[Bool]:
    if Trait(givens.damaged) in traits:
        yield implies(trait(play, givens.damaged, card), _is_a_character_on_the_field(play, card))
    if Trait(givens.battle) in traits:
        yield implies(trait(play, givens.battle, card) != NONE, _is_a_character_on_the_field(play, card))
    if Trait(givens.printed_as) in traits:
        kind, printed_as = trait(play, givens.kind, card), trait(play, givens.printed_as, card)
        yield (
            (printed_as == NONE) | (kind == EQUIPMENT) | (kind == CURSE) | ((kind == CHARACTER) & (printed_as == SPELL))
        )
    for name, lacks in givens.LACKS.items():
        if Trait(lacks) in traits:
            yield implies(trait(play, lacks, card), trait(play, givens.NUMBER[name], card) == 0)


def _has_fitting_words(play: EffectPlay, card: str, traits: Collection[Trait]) -> Iterator[Bool]:
    """A name has the words that are in it, and the words that are in those."""
    for key in givens.WORDED:
        has = {member[0]: trait(play, key, card, *member) for given, member in traits if given is key}
        yield from (implies(has[longer], has[word]) for longer, word in permutations(has, 2) if word in longer)
        for name in play.board.cards.sought if key is givens.name_contains else ():
            is_called = trait(play, givens.card_name, card) == name
            yield from (implies(is_called, has[word] == (word in squeezed(name))) for word in has)


def _is_as_printed(play: EffectPlay, card: str, traits: Collection[Trait]) -> Iterator[Bool]:
    """Tokens and second faces exist only on the field, and a face-down character there is a token."""
    stand_ins = play.board.cards.stand_ins
    is_made = is_real(play, card, (each for each in stand_ins if each.is_token or each.is_second_face))
    yield implies(is_made, trait(play, givens.zone, card) == FIELD)
    if Trait(givens.face_down) in traits:
        is_token, is_down = is_real(play, card, (it for it in stand_ins if it.is_token)), givens.face_down(play, card)
        yield implies(is_token, is_down) & implies(is_down & _is_a_character_on_the_field(play, card), is_token)


def _is_a_character_on_the_field(play: EffectPlay, card: str) -> Bool:
    return (trait(play, givens.kind, card) == CHARACTER) & (trait(play, givens.zone, card) == FIELD)
