"""What becomes of a pile that has lost its top card."""

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import discarded, leaves, may_stay, uncovered
from cardproof.models.duelmasters.rules.phrases import is_creature, is_gone
from cardproof.plugin import Rulebook, Ruling, all_of, always, not_, when

rules = Rulebook("Duel Masters comprehensive rules")


@rules.decides("reconstruction.uncover", uncovered)
def card_is_uncovered(play: DuelPlay, card: str) -> Ruling:
    """A buried card that has not left is uncovered once every card above it is gone."""
    all_are_gone = all_of(is_gone(play, top) for top in play.board.above[card])
    return always(givens.buried(play, card) & not_(leaves(play, card)) & all_are_gone)


@rules.decides("801.4", may_stay)
def only_creatures_stay(play: DuelPlay, card: str) -> Ruling:
    """Only a creature stays in the battle zone when it is uncovered."""
    return always(is_creature(play, card))


@rules.decides("reconstruction.face-down", may_stay, overrides="801.4")
def face_down_card_cannot_stay(play: DuelPlay, card: str) -> Ruling:
    """A face-down card does not stay when it is uncovered."""
    return when(givens.face_down(play, card), False)


@rules.decides("reconstruction.discard", discarded)
def card_that_cannot_stay_is_discarded(play: DuelPlay, card: str) -> Ruling:
    """An uncovered card that may not stay goes to the graveyard, and so uncovers the next."""
    return always(uncovered(play, card) & not_(may_stay(play, card)))
