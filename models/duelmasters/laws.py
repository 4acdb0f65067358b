"""The laws that any event obeys, to which `check` holds every legal play."""

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.rules.phrases import starts_in_battle
from cardproof.models.duelmasters.words import BATTLE, GRAVEYARD
from cardproof.plugin import Bool, Invariant, all_of, implies, not_


def _destroyed_cards_reach_the_graveyard(play: DuelPlay) -> Bool:
    return all_of(
        implies(facts.destroyed(play, card), starts_in_battle(play, card) & (facts.zone(play, card) == GRAVEYARD))
        for card in play.board.cards
    )


def _top_cards_are_in_battle(play: DuelPlay) -> Bool:
    return all_of(implies(facts.on_top(play, card), facts.zone(play, card) == BATTLE) for card in play.board.cards)


def _no_face_down_card_surfaces(play: DuelPlay) -> Bool:
    return all_of(
        not_(givens.buried(play, card) & givens.face_down(play, card) & facts.on_top(play, card))
        for card in play.board.cards
    )


INVARIANTS = [
    Invariant[Zones](
        "A destroyed card has gone from the battle zone to the graveyard.", _destroyed_cards_reach_the_graveyard
    ),
    Invariant[Zones]("A card on top is in the battle zone.", _top_cards_are_in_battle),
    Invariant[Zones]("A buried face-down card never ends on top.", _no_face_down_card_surfaces),
]
