"""Whose races and abilities count, and which races a card has."""

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import can_have_races, counts_as, races, visible
from cardproof.models.duelmasters.rules.phrases import have_one_owner, is_active, is_creature
from cardproof.plugin import Bool, Rulebook, Ruling, all_of, always, any_of, when

rules = Rulebook("Duel Masters comprehensive rules")


@rules.decides("characteristics", visible, bookkeeping=True)
def characteristics_count(play: DuelPlay, card: str) -> Ruling:
    """A card's races and abilities count."""
    return always(True)


@rules.decides("200.3a", visible, overrides="characteristics")
def buried_card_is_ignored(play: DuelPlay, card: str) -> Ruling:
    """A card under another has no races and no abilities."""
    return when(givens.buried(play, card), False)


@rules.decides("face-down", visible, overrides="characteristics")
def face_down_card_is_ignored(play: DuelPlay, card: str) -> Ruling:
    """A face-down card has no races and no abilities."""
    return when(givens.face_down(play, card), False)


@rules.decides("203", can_have_races)
def only_creatures_have_races(play: DuelPlay, card: str) -> Ruling:
    """Only a creature has races or gains them."""
    return always(is_creature(play, card))


@rules.decides("races.printed", races)
def card_has_its_printed_races(play: DuelPlay, card: str, race: str) -> Ruling:
    """A card that can have races has those printed on it."""
    return always(givens.printed(play, card, race) & _takes_races(play, card))


@rules.decides("races.added", races, overrides="races.printed")
def ability_adds_a_race(play: DuelPlay, card: str, race: str) -> Ruling:
    """An ability in the battle zone adds its race to its owner's cards in the zones that it names."""
    is_added = any_of(
        all_of(
            (
                givens.adds_race(play, source, race, zone),
                is_active(play, source),
                have_one_owner(play, source, card),
                givens.starting_zone(play, card) == zone,
            )
        )
        for source, zone in play.board.race_sources[race]
    )
    return when(is_added & _takes_races(play, card), True)


# Subtypes matter only once a card without races can be destroyed: under the new 701.6a with the old 203. A rule of
# their own would decide nothing in either rule set.
@rules.decides("203.2", counts_as)
def effect_finds_a_race_by_its_words(play: DuelPlay, card: str, named: str) -> Ruling:
    """An effect that names a race finds each card with those words in a race or in a printed subtype."""
    return always(
        any_of(
            races(play, card, race) | (givens.printed(play, card, race) & visible(play, card))
            for race in play.board.found_by(named)
        )
    )


def _takes_races(play: DuelPlay, card: str) -> Bool:
    return visible(play, card) & can_have_races(play, card)
