"""State-based actions, checked after each damage step: who dies, and whether the defender loses."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import (
    damage_dealt,
    defender_loses,
    dies,
    life_total,
    loyalty_left,
    marked_damage,
    new_counters,
    poison_total,
)
from cardproof.models.mtg.keywords import BANDING, DEATHTOUCH, INDESTRUCTIBLE
from cardproof.models.mtg.rules.characteristics import current_toughness, has, toughness_now
from cardproof.models.mtg.rules.steps import commander_total
from cardproof.models.mtg.words import DEFENDER
from cardproof.plugin import SILENT, Bool, Num, Rulebook, Ruling, all_of, always, any_of, count, not_, when

rules = Rulebook("Comprehensive Rules")


@rules.decides("120.5", dies)
def damage_alone_does_not_destroy(play: CombatPlay, permanent: str, step: str) -> Ruling:
    """A permanent survives damage unless a state-based action removes it."""
    return always(False)


@rules.decides("704.5g", dies, overrides="120.5")
def lethal_damage_destroys(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature is destroyed when the damage marked on it reaches its toughness."""
    if creature not in play.board.creatures:
        return SILENT
    return when(marked_damage(play, creature, step) >= _toughness_after(play, creature, step), True)


@rules.decides("704.5h", dies, overrides="120.5")
def deathtouch_destroys(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature is destroyed when a source with deathtouch has dealt it any damage."""
    if creature not in play.board.creatures:
        return SILENT
    touched = any_of(
        has(play, source, DEATHTOUCH, step) & (damage_dealt(play, source, creature, step) > 0)
        for source in play.board.sources[creature]
    )
    if play.board.is_in_a_window and play.board.now:
        touched |= play.board.now(play).is_touched(creature)
    return when(touched, True)


@rules.decides("702.12b", dies, overrides=("704.5g", "704.5h"))
def indestructible(play: CombatPlay, creature: str, step: str) -> Ruling:
    """An indestructible creature is not destroyed, though damage is still dealt to it and marked."""
    if creature not in play.board.creatures:
        return SILENT
    return when(has(play, creature, INDESTRUCTIBLE), False)


@rules.decides("704.5f", dies, overrides=("120.5", "702.12b"))
def no_toughness_left(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature with toughness 0 or less goes to the graveyard. That is not destruction."""
    if creature not in play.board.creatures:
        return SILENT
    return when(_toughness_after(play, creature, step) <= 0, True)


@rules.decides("704.5i", dies, overrides="120.5")
def no_loyalty_left(play: CombatPlay, planeswalker: str, step: str) -> Ruling:
    """A planeswalker with no loyalty left goes to the graveyard."""
    if planeswalker not in play.board.planeswalkers:
        return SILENT
    return when(loyalty_left(play, planeswalker, step) <= 0, True)


@rules.decides("104.3", defender_loses, bookkeeping=True)
def players_play_on(play: CombatPlay, step: str) -> Ruling:
    """A player stays in the game until a rule makes them lose."""
    return always(False)


@rules.decides("704.5a", defender_loses, overrides="104.3")
def no_life_left(play: CombatPlay, step: str) -> Ruling:
    """A player with 0 life or less loses."""
    if DEFENDER not in play.board.sides_with_life:
        return SILENT
    return when(life_total(play, DEFENDER, step) <= 0, True)


@rules.decides("704.5c", defender_loses, overrides="104.3")
def ten_poison_counters(play: CombatPlay, step: str) -> Ruling:
    """A player with ten or more poison counters loses."""
    return when(poison_total(play, step) >= 10, True)


@rules.decides("704.6c", defender_loses, overrides="104.3")
def commander_damage(play: CombatPlay, step: str) -> Ruling:
    """A player who has been dealt 21 or more combat damage by one commander loses."""
    return when(any_of(commander_total(play, name) >= 21 for name in play.board.commanders), True)


def could_be_declared(play: CombatPlay) -> Bool:
    """Every creature is alive, and a band has at most one without banding."""
    bands = {band for band in play.board.bands.values() if len(band) > 1}
    return _all_are_alive(play) & all_of(
        count(not_(has(play, name, BANDING)) for name in band) <= 1 for band in sorted(bands)
    )


def _all_are_alive(play: CombatPlay) -> Bool:
    """No creature enters combat with damage that would already have destroyed it. With abilities, one dies at once."""
    return play.board.now is not None or all_of(
        (givens.prior_damage(play, creature) < givens.toughness(play, creature)) | has(play, creature, INDESTRUCTIBLE)
        for creature in play.board.creatures
    )


def _toughness_after(play: CombatPlay, creature: str, step: str) -> Num:
    if play.board.now:  # the damage may have changed what effects count
        return toughness_now(play, creature)
    return current_toughness(play, creature, step) - new_counters(play, creature, step)
