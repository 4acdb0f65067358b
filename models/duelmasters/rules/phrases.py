"""Phrases that several rules share."""

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, side_at
from cardproof.models.duelmasters.words import BATTLE, CREATURE, OPPONENT, YOU, YOU_SECOND
from cardproof.plugin import Bool, all_of, any_of, implies, not_


def is_creature(play: DuelPlay, card: str) -> Bool:
    return givens.card_type(play, card) == CREATURE


def starts_in_battle(play: DuelPlay, card: str) -> Bool:
    return givens.starting_zone(play, card) == BATTLE


def is_active(play: DuelPlay, card: str) -> Bool:
    """Its abilities work from the battle zone, as things stand before the event."""
    return starts_in_battle(play, card) & facts.visible(play, card)


def have_one_owner(play: DuelPlay, card: str, other: str) -> Bool:
    return givens.owner(play, card) == givens.owner(play, other)


def is_named(play: DuelPlay, card: str) -> Bool:
    return givens.destroy(play, card) | givens.to_graveyard(play, card)


def is_beneath_a_target(play: DuelPlay, card: str) -> Bool:
    return any_of(givens.destroy(play, top) for top in play.board.above[card])


def is_gone(play: DuelPlay, card: str) -> Bool:
    return facts.leaves(play, card) | facts.discarded(play, card)


def has_a_saver(play: DuelPlay, card: str) -> Bool:
    by_race = (givens.has_saver(play, card, race) for race in play.board.saver_races[card])
    return card in play.board.described_savers or any_of(by_race)


def decides_at(play: DuelPlay, card: str, seat: str) -> Bool:
    """Whether this is the seat from which the card's owner decides."""
    owns = givens.owner(play, card) == side_at(seat)
    if seat == OPPONENT or YOU_SECOND not in play.board.seats:
        return owns
    return owns & (givens.turn(play) == (YOU if seat == YOU else OPPONENT))


def comes_up(play: DuelPlay, card: str, seat: str) -> Bool:
    return decides_at(play, card, seat) & (is_named(play, card) | is_beneath_a_target(play, card))


def is_offered_a_saver(play: DuelPlay, card: str, seat: str) -> Bool:
    return comes_up(play, card, seat) & any_of(has_a_saver(play, each) for each in play.board.rescuers(card))


def uses(play: DuelPlay, rescuer: str, card: str, seat: str) -> Bool:
    """A pick is moot if the scenario, with its unknowns settled, would not offer it."""
    pick = facts.saver(play, card, seat).get(rescuer, False)
    return pick is not False and all_of((pick, comes_up(play, card, seat), has_a_saver(play, rescuer)))


def picks(play: DuelPlay, card: str, seat: str) -> dict[str, Bool]:
    return {rescuer: uses(play, rescuer, card, seat) for rescuer in facts.saver(play, card, seat)}


def is_saved(play: DuelPlay, card: str) -> Bool:
    return any_of(pick for seat in play.board.seats_deciding[card] for pick in picks(play, card, seat).values())


def stands_in(play: DuelPlay, rescuer: str) -> Bool:
    return any_of(uses(play, rescuer, *decision.index) for decision in play.board.saver_decisions)


def zones_picked(play: DuelPlay, card: str, seat: str) -> dict[str, Bool]:
    """As with Savers, a pick that would not be offered is moot."""
    if (facts.instead, (card, seat)) not in play.board.options:
        return {}
    return {zone: pick & comes_up(play, card, seat) for zone, pick in facts.instead(play, card, seat).items()}


def goes_instead(play: DuelPlay, card: str, zone: str) -> Bool:
    return any_of(zones_picked(play, card, seat).get(zone, False) for seat in play.board.seats)


def is_moved_instead(play: DuelPlay, card: str) -> Bool:
    return any_of(pick for seat in play.board.seats for pick in zones_picked(play, card, seat).values())


def has_left(play: DuelPlay, card: str) -> Bool:
    """Its abilities worked in the battle zone, and it is there no more."""
    return is_active(play, card) & (facts.zone(play, card) != BATTLE)


def has_a_one_shot_effect(play: DuelPlay, card: str, side: str) -> Bool:
    has_the_ability = givens.loses_on_leave(play, card) | givens.wins_on_leave(play, card)
    return all_of((has_the_ability, givens.owner(play, card) == side, has_left(play, card)))


def has_won_by_a_card(play: DuelPlay, side: str) -> Bool:
    return any_of(has_a_one_shot_effect(play, card, side) for card in play.board.winners)


def first_effect_wins(play: DuelPlay, side: str) -> Bool:
    if (facts.first_effect, (side,)) not in play.board.options:
        return has_won_by_a_card(play, side)
    return any_of(pick for card, pick in facts.first_effect(play, side).items() if card in play.board.winners)


def is_wellformed(play: DuelPlay) -> Bool:
    """Piles and the event's cards are in the battle zone, and the event names a card at most once."""
    board = play.board
    piled = (each for card, above in board.above.items() if above for each in (card, above[0]))
    return all_of(
        [
            *(starts_in_battle(play, card) for card in piled),
            *(implies(is_named(play, card), starts_in_battle(play, card)) for card in board.cards),
            *(not_(givens.destroy(play, card) & givens.to_graveyard(play, card)) for card in board.cards),
        ]
    )
