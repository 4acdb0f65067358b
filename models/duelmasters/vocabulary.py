"""What a revision file for Duel Masters may name."""

from cardproof.models.duelmasters import facts, givens, phrases
from cardproof.models.duelmasters.board import YOU_SECOND, Zones
from cardproof.models.duelmasters.words import OTHER_SIDE, SIDES, ZONES
from cardproof.models.kit.input.values import read_name
from cardproof.models.kit.vocabulary import Kind, Only, choice, derived, fact, given, relation
from cardproof.solver.terms.sorts import FLAG


def _named_races(board: Zones) -> list[str]:
    return list(dict.fromkeys((*board.races, *board.races_in_abilities())))


_CARD = Kind("card", lambda board: board.cards)
_RACE = Kind("race", _named_races, read=read_name)
_SIDE = Kind("side", labels=SIDES)
_SEAT = Kind("seat", labels=(*SIDES, YOU_SECOND))
_ZONE = Kind("zone", labels=ZONES)

_IN_PLAY = Only("race in card_races", lambda board, card, race: race in board.races)
_DECIDED = Only("seat in seats[card]", lambda board, card, seat: seat in board.seats_deciding[card])

VOCABULARY = (
    fact(facts.visible, _CARD),
    fact(facts.can_have_races, _CARD),
    fact(facts.races, _CARD, _RACE, only=_IN_PLAY),
    fact(facts.counts_as, _CARD, _RACE),
    fact(facts.destructible, _CARD),
    fact(facts.threatened, _CARD),
    fact(facts.may_save, _CARD, _CARD),
    fact(facts.leaves, _CARD),
    fact(facts.uncovered, _CARD),
    fact(facts.may_stay, _CARD),
    fact(facts.discarded, _CARD),
    fact(facts.zone, _CARD),
    fact(facts.on_top, _CARD),
    fact(facts.destroyed, _CARD),
    fact(facts.triggers, _CARD),
    fact(facts.doomed, _SIDE),
    fact(facts.loses, _SIDE),
    fact(facts.winner),
    # A pick that the scenario would not offer is moot, so rules see only those that count.
    choice(facts.saver, _CARD, _SEAT, options=_CARD, only=_DECIDED, read=phrases.picks),
    given(givens.turn, means="Whose turn it is."),
    given(givens.owner, _CARD, means="Whose card it is."),
    given(givens.starting_zone, _CARD, means="Where it is before the event."),
    given(givens.card_type, _CARD, means="The card's type."),
    given(givens.buried, _CARD, means="It starts under another card."),
    given(givens.face_down, _CARD, means="It is face down."),
    given(givens.printed, _CARD, _RACE, means="The race is printed on it."),
    given(givens.has_saver, _CARD, _RACE, means="It has Saver for the race."),
    given(givens.watches_itself, _CARD, means="It has a trigger on its own destruction."),
    given(givens.watches, _CARD, _RACE, means="It has a trigger on the destruction of another card of the race."),
    given(givens.adds_race, _CARD, _RACE, _ZONE, means="It adds the race to its owner's cards in the zone."),
    given(givens.loses_on_leave, _CARD, means="Its owner loses when it leaves the battle zone."),
    given(givens.destroy, _CARD, means="The event names it to be destroyed."),
    given(givens.to_graveyard, _CARD, means="The event names it to be put into the graveyard."),
    derived("is_saved", FLAG, _CARD, means="A Saver is used for it.", read=phrases.is_saved),
    derived("stands_in", FLAG, _CARD, means="Its Saver is used for another card.", read=phrases.stands_in),
    relation("cards", to=_CARD, means="Every card."),
    relation("sides", to=_SIDE, means='"you" and "opponent".'),
    relation("zones", to=_ZONE, means="Every zone."),
    relation("card_races", to=_RACE, means="The races that a card could have.", of=lambda board: board.races),
    relation("named_races", to=_RACE, means="Those, and the races that an ability looks for."),
    relation("other_side", _SIDE, to=_SIDE, means="The other player.", of=lambda board, side: [OTHER_SIDE[side]]),
    relation("above", _CARD, to=_CARD, means="The cards on top of it.", of=lambda board, card: board.above[card]),
    relation(
        "beneath",
        _CARD,
        to=_CARD,
        means="The cards under it.",
        of=lambda board, card: (each for each, above in board.above.items() if card in above),
    ),
    relation("rescuers", _CARD, to=_CARD, means="The other cards that may have Saver.", of=Zones.rescuers, loose=True),
    relation(
        "seats",
        _CARD,
        to=_SEAT,
        means="The places in the order of deciding at which a Saver may be picked for it.",
        of=lambda board, card: board.seats_deciding[card],
        loose=True,
    ),
)
