"""Losing the game because a card has left."""

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import doomed, loses, winner
from cardproof.models.duelmasters.rules.phrases import has_left, has_won_by_a_card
from cardproof.models.duelmasters.words import DRAW, NOBODY, OPPONENT, OTHER_SIDE, YOU
from cardproof.plugin import Rulebook, Ruling, all_of, always, any_of, if_, not_

rules = Rulebook("Duel Masters comprehensive rules and card text")


@rules.decides("lose.on-leave", doomed)
def leaving_card_dooms_its_owner(play: DuelPlay, side: str) -> Ruling:
    """A player is to lose once a card of theirs that said so in the battle zone has left it."""
    return always(
        any_of(
            all_of((givens.loses_on_leave(play, card), givens.owner(play, card) == side, has_left(play, card)))
            for card in play.board.cards
        )
    )


@rules.decides("604.4", loses)
def static_effects_apply_at_once(play: DuelPlay, side: str) -> Ruling:
    """The one-shot effects of static abilities apply at once, so both players can lose."""
    # Whoever wins and loses at once wins (104.2c).
    return always(
        (doomed(play, side) & not_(has_won_by_a_card(play, side))) | has_won_by_a_card(play, OTHER_SIDE[side])
    )


@rules.decides("104.1", winner)
def other_player_wins(play: DuelPlay) -> Ruling:
    """When one player loses the other wins, and when both lose the game is a draw."""
    they_lose = loses(play, OPPONENT)
    return always(if_(loses(play, YOU), if_(they_lose, DRAW, OPPONENT), if_(they_lose, YOU, NOBODY)))
