"""What `check` and `diff` cover in Duel Masters, and the laws that any event obeys."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.rules.phrases import starts_in_battle
from cardproof.models.duelmasters.scenario import Card, Duel, Event
from cardproof.models.duelmasters.words import BATTLE, GRAVEYARD, SCOPE_RACE, ZONES
from cardproof.plugin import Bool, Invariant, Scope, Shape, all_of, implies, not_
from cardproof.plugin.declaring import left_unknown, written
from cardproof.plugin.writing import without_blanks

MOST_CARDS = 4


def shapes() -> Iterator[Shape]:
    for size in range(1, MOST_CARDS + 1):
        for heights in _pile_heights(size, size):
            yield Shape(size, _scenario(heights), keys=size - len(heights))


def describe(play: DuelPlay) -> dict[str, Any]:
    cards = [_described(play, card) for card in play.board.cards]
    return written(play, Duel) | without_blanks({"cards": cards, "event": written(play, Event)})


def _pile_heights(cards: int, tallest: int) -> Iterator[tuple[int, ...]]:
    if not cards:
        yield ()
    for height in range(1, min(cards, tallest) + 1):
        yield from ((height, *rest) for rest in _pile_heights(cards - height, height))


def _scenario(heights: tuple[int, ...]) -> dict[str, Any]:
    cards: list[dict[str, Any]] = []
    for height in heights:
        for depth in range(height):
            card = {"name": ascii_uppercase[len(cards)], **left_unknown(Card)}
            card["maybe"]["adds_race"] = {"race": SCOPE_RACE, "zones": ZONES}
            if height > 1:
                card |= {"zone": BATTLE, "under": cards[-1]["name"] if depth else None}
            cards.append(card)
    names = [card["name"] for card in cards]
    return left_unknown(Duel) | {"cards": cards, "event": {"maybe": {"destroy": names, "to_graveyard": names}}}


def _described(play: DuelPlay, card: str) -> dict[str, Any]:
    zones = [zone for zone in ZONES if givens.adds_race(play, card, SCOPE_RACE, zone)]
    added = {"race": SCOPE_RACE, "zones": zones} if zones else None
    under = next(iter(play.board.above[card]), None)
    return without_blanks({"name": card, "under": under, **written(play, Card, card), "adds_race": added})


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


SCOPE = Scope[Zones](
    f"up to {MOST_CARDS} cards in any piles, of any types, owners and zones, one race ({SCOPE_RACE}), any abilities, "
    "any event and either player's turn",
    shapes,
    describe,
)
INVARIANTS = [
    Invariant[Zones](
        "A destroyed card has gone from the battle zone to the graveyard.", _destroyed_cards_reach_the_graveyard
    ),
    Invariant[Zones]("A card on top is in the battle zone.", _top_cards_are_in_battle),
    Invariant[Zones]("A buried face-down card never ends on top.", _no_face_down_card_surfaces),
]
