"""The four changes of 2022-04-08. Each replaces the rule with its id, and none needs another."""

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import can_have_races, destructible, doomed, loses, may_stay
from cardproof.models.duelmasters.rules.phrases import first_effect_wins
from cardproof.models.duelmasters.words import OTHER_SIDE, STANDALONE_TYPES
from cardproof.plugin import Bool, Rulebook, Ruling, always, any_of, not_

rules = Rulebook("Duel Masters rule change notice for 2022-04-08")


@rules.decides("701.6a", destructible)
def any_card_is_destroyed(play: DuelPlay, card: str) -> Ruling:
    """A card of any type is destroyed by going from the battle zone to the graveyard."""
    return always(True)


@rules.decides("801.4", may_stay)
def standalone_cards_stay(play: DuelPlay, card: str) -> Ruling:
    """A creature, cross gear, fortress, field, artifact or tamaseed stays in the battle zone when it is uncovered."""
    return always(any_of(givens.card_type(play, card) == kind for kind in STANDALONE_TYPES))


@rules.decides("203", can_have_races)
def every_card_has_races(play: DuelPlay, card: str) -> Ruling:
    """A card of any type has races and can gain them."""
    return always(True)


@rules.decides("604.4", loses)
def turn_player_loses_first(play: DuelPlay, side: str) -> Ruling:
    """The turn player's one-shot static effects apply first, in the order they choose, until one ends the game."""
    other = OTHER_SIDE[side]
    by_own_card = doomed(play, side) & not_(first_effect_wins(play, side)) & _gets_to_apply(play, side)
    return always(by_own_card | (first_effect_wins(play, other) & _gets_to_apply(play, other)))


def _gets_to_apply(play: DuelPlay, side: str) -> Bool:
    """Every one-shot effect ends the game, so the other player's apply only if the turn player has none."""
    other = OTHER_SIDE[side]
    return (givens.turn(play) == side) | not_(doomed(play, other) | first_effect_wins(play, other))
