"""Whether a card is one that another card's text describes."""

from collections.abc import Callable

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.names import squeezed, without_reading
from cardproof.models.duelmasters.printed import Ability, Description, Subject, Whose
from cardproof.models.duelmasters.words import CROSS_GEAR
from cardproof.plugin import Bool, Label, all_of, any_of

HasRace = Callable[[DuelPlay, str, str], Bool]


def is_at_work(play: DuelPlay, source: str, ability: Ability) -> Bool:
    is_there = facts.visible(play, source) & (givens.starting_zone(play, source) == ability.works_in)
    return is_there & _is_of(play, source, ability.turn, givens.turn(play))


def fits(play: DuelPlay, source: str, subject: Subject, card: str, has_race: HasRace = facts.counts_as) -> Bool:
    return any_of(
        all_of(
            (
                _is_of(play, source, each.whose, givens.owner(play, card)),
                each.type is None or givens.card_type(play, card) == each.type,
                each.race is None or has_race(play, card, each.race),
            )
        )
        for each in subject
        if each.is_this in (None, card == source) and _has_the_traits(play.board, each, card)
    )


def fits_as_it_goes(play: DuelPlay, source: str, subject: Subject, card: str, is_destroyed: Bool) -> Bool:
    """Text that names cross gears says "put into the graveyard", since it is older than their being destroyed."""
    return any_of(
        fits(play, source, (each,), card) & (facts.visible(play, card) if each.type == CROSS_GEAR else is_destroyed)
        for each in subject
    )


def has_printed(play: DuelPlay, card: str, named: str) -> Bool:
    return any_of(givens.printed(play, card, race) for race in play.board.found_by(named))


def _is_of(play: DuelPlay, source: str, whose: Whose, side: Label) -> Bool:
    owner = givens.owner(play, source)
    return whose == "either" or (owner == side if whose == "own" else owner != side)


def _has_the_traits(board: Zones, wanted: Description, name: str) -> bool:
    card = board.cards[name]
    called = without_reading(board.printed[name].name if name in board.printed else name)
    limits = ((wanted.least_power, card.power), (wanted.least_cost, card.cost))
    return (
        (not wanted.civilizations or any(each in card.civilizations for each in wanted.civilizations))
        and wanted.is_evolution in (None, card.evolution)
        and squeezed(wanted.name_has) in called
        and without_reading(wanted.not_called) != called
        and all(least is None or (has is not None and has >= least) for least, has in limits)
    )
