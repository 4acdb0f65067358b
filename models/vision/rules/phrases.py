"""The source's turns of phrase, for the rules to share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.board.traits import Trait
from cardproof.models.vision.facts import AT_PLAY, AT_START, DO_IT, Moment
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.words import CHOOSE, FIELD, MAY, TARGET
from cardproof.plugin import Bool, Fact, Given, all_of, any_of, if_, not_

V = TypeVar("V")

Picks: TypeAlias = Mapping[str, Bool]
Supposed: TypeAlias = Mapping[Bracket, Picks]
"""Targets that are only being tried out, in place of those that are really named."""


def trait(play: EffectPlay, given: Given[V, *tuple[Any, ...]], card: str, *member: str) -> V:
    """A card's trait: as given, as the real card has it, or as the opponent chose it when adding the card."""
    cards = play.board.cards
    if card in cards.addable:
        return facts.adding(play, card).get(str(Trait(given, member)), given.default)  # type: ignore[no-any-return]
    if member and given in givens.WORDED and card in cards.stated:
        return cards.stated[card].has_word(given, *member)  # type: ignore[return-value]
    if card not in cards.real or (value := cards.stand_ins[0].value_of(given, *member)) is None:
        return given(play, card, *member)
    for other in dict.fromkeys(each.value_of(given, *member) for each in cards.stand_ins):
        value = if_(
            is_real(play, card, [it for it in cards.stand_ins if it.value_of(given, *member) == other]), other, value
        )
    return value  # type: ignore[no-any-return]


def is_real(play: EffectPlay, card: str, among: Iterable[Printed]) -> Bool:
    """The unknown card is one of these."""
    return any_of(givens.real_card(play, card) == each.label for each in among)


def is_present(play: EffectPlay, card: str) -> Bool:
    return card in play.board.cards.stated or trait(play, givens.present, card)


def is_set_on(play: EffectPlay, card: str, holder: str) -> Bool:
    cards = play.board.cards
    return cards.holder_of.get(card) == holder if card in cards.stated else trait(play, givens.holder, card) == holder


def is_still_set_on(play: EffectPlay, card: str, holder: str, moment: Moment) -> Bool:
    """A card that has left the field is set on nothing, even if it comes back."""
    first = AT_START if card in play.board.cards.arrivals else AT_PLAY
    if (moment == AT_PLAY != first) or (is_set := is_set_on(play, card, holder)) is False:
        return False
    moments = [moment]
    while play.board.brings_to_field and moments[-1] != first:
        moments.append(play.board.before[moments[-1]])
    return is_set & all_of(facts.whereabouts(play, card, each) == FIELD for each in moments)


def can_be_named(play: EffectPlay, bracket: Bracket, name: str, moment: Moment) -> Bool:
    is_open = facts.can_be_object(play, name, moment)
    if bracket.role == TARGET and any(each.shield.targets_only for each in play.board.cards.guards):
        return is_open & not_(facts.is_spared(play, name, moment))
    return is_open


def is_in_force(play: EffectPlay, part: Part) -> Bool:
    """It belongs to no mode that was passed over."""
    modes = ((each.parent, each) for each in part.lineage() if each.parent and each.role == CHOOSE)
    return all_of(facts.choosing(play, choose)[str(choose.parts.index(mode) + 1)] for choose, mode in modes)


def as_seen_by(
    play: EffectPlay,
    part: Part,
    look: Callable[[Moment], Bool],
    sees_later: Fact[Bool, Part] = facts.sees_earlier_results,
) -> Bool:
    """What a check finds on the board that this part gets to see."""
    moment = play.board.moment_of[part]
    if moment == AT_START or (is_later := sees_later(play, part)) is False:
        return look(AT_START)
    return look(moment) if is_later is True else if_(is_later, look(moment), look(AT_START))


def is_described(
    play: EffectPlay, bracket: Bracket, name: str, moment: Moment, supposed: Supposed | None = None
) -> Bool:
    """It fits the bracket, back-references included. A target can look back only at targets."""

    def is_named(clause: Part, name: str) -> Bool:
        if supposed is not None:
            return any_of(supposed[each].get(name, False) for each in clause.targets)
        return is_named_by(play, clause.targets if bracket.role == TARGET else clause.brackets, name)

    described = facts.fits(play, bracket, name, moment)
    if holding := bracket.holder_of:
        held = play.board.cards.held_by[name]
        there = (card for card in held if moment != AT_PLAY or card not in play.board.cards.arrivals)
        described &= any_of(is_named(holding, card) & is_set_on(play, card, name) for card in there)
    if bracket.other_than:
        described &= not_(is_named(bracket.other_than, name))
    if bracket.same_as:
        described &= is_named(bracket.same_as, name)
    return described


def valid_at(play: EffectPlay, bracket: Bracket, moment: Moment, supposed: Supposed | None = None) -> Picks:
    """Whether each candidate would be a valid target or object at this moment."""
    return {
        name: is_described(play, bracket, name, moment, supposed) & can_be_named(play, bracket, name, moment)
        for name in play.board.candidates[bracket]
    }


def valid_objects(play: EffectPlay, bracket: Bracket) -> Picks:
    return {name: facts.is_valid_object(play, bracket, name) for name in play.board.candidates[bracket]}


def is_named_by(play: EffectPlay, brackets: list[Bracket], name: str) -> Bool:
    return any_of(_names(play, each, name) for each in brackets if name in play.board.candidates[each])


def passes_check(play: EffectPlay, clause: Part) -> Bool:
    return facts.is_reached(play, clause) & facts.is_valid(play, clause)


def is_chosen(play: EffectPlay, may: Part) -> Bool:
    """What is not offered counts as declined."""
    return facts.is_offered(play, may) & facts.opting(play, may)[DO_IT]


def is_willed(play: EffectPlay, part: Part) -> Bool:
    """You have chosen to do everything optional that it belongs to."""
    return all_of(is_chosen(play, each.parent) for each in part.lineage() if each.parent and each.role == MAY)


def has_invalid_clause(play: EffectPlay, part: Part) -> Bool:
    return any_of(facts.is_reached(play, each) & not_(facts.is_valid(play, each)) for each in part.clauses)


def is_lost_at_start(play: EffectPlay, clause: Part) -> Bool:
    if not clause.targets:
        return False
    is_checked = facts.checked_at_start(play, clause) & is_in_force(play, clause)
    return is_checked & not_(facts.keeps_targets(play, clause, AT_START))


def has_failed(play: EffectPlay, clause: Part) -> Bool:
    return (
        (facts.playable(play) & is_lost_at_start(play, clause))
        | (facts.is_reached(play, clause) & not_(facts.is_valid(play, clause)))
        | (facts.is_tried(play, clause) & not_(facts.works(play, clause)))
    )


def is_invalid(play: EffectPlay, part: Part) -> Bool:
    """It comes to nothing for want of a valid target or object."""
    return has_invalid_clause(play, part) & not_(facts.completes(play, part))


def _names(play: EffectPlay, bracket: Bracket, name: str) -> Bool:
    if bracket.role != TARGET:
        picked = (
            facts.is_valid_object(play, bracket, name) if bracket.selector.all else facts.naming(play, bracket)[name]
        )
        return passes_check(play, bracket.part) & picked
    if bracket.selector.all:
        is_valid = is_described(play, bracket, name, AT_PLAY) & can_be_named(play, bracket, name, AT_PLAY)
        return is_valid & is_in_force(play, bracket.part)
    return facts.targeting(play, bracket)[name]
