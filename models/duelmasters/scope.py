"""What `check` and `diff` cover in Duel Masters, and the laws that any event obeys."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.phrases import starts_in_battle
from cardproof.models.duelmasters.words import BATTLE, GRAVEYARD, SELF, ZONES
from cardproof.models.kit.game import Invariant, Scope, Shape
from cardproof.models.kit.input.values import ANY
from cardproof.models.kit.output.wording import without_blanks
from cardproof.solver.terms.logic import Bool, all_of, implies, not_

MOST_CARDS = 4
RACE = "Dragon"

_LABELS = {"owner": givens.owner, "zone": givens.starting_zone, "type": givens.card_type}
_FLAGS = (givens.face_down, givens.loses_on_leave)


def shapes() -> Iterator[Shape]:
    for size in range(1, MOST_CARDS + 1):
        for heights in _pile_heights(size, size):
            yield Shape(size, _scenario(heights), keys=size - len(heights))


def describe(play: DuelPlay) -> dict[str, Any]:
    cards = play.board.cards
    ways = (givens.destroy, givens.to_graveyard)
    event = without_blanks({way.name: [card for card in cards if way(play, card)] for way in ways})
    turn = None if givens.turn(play) == givens.turn.default else givens.turn(play)
    return without_blanks({"turn": turn, "cards": [_described(play, card) for card in cards], "event": event})


def _pile_heights(cards: int, tallest: int) -> Iterator[tuple[int, ...]]:
    if not cards:
        yield ()
    for height in range(1, min(cards, tallest) + 1):
        yield from ((height, *rest) for rest in _pile_heights(cards - height, height))


def _scenario(heights: tuple[int, ...]) -> dict[str, Any]:
    cards: list[dict[str, Any]] = []
    for height in heights:
        for depth in range(height):
            card = _unknown_card(ascii_uppercase[len(cards)])
            if height == 1:
                card["zone"] = ANY
            if depth:
                card["under"] = cards[-1]["name"]
            cards.append(card)
    names = [card["name"] for card in cards]
    return {"turn": ANY, "cards": cards, "event": {"maybe": {"destroy": names, "to_graveyard": names}}}


def _unknown_card(name: str) -> dict[str, Any]:
    maybe = {"races": [RACE], "saver": RACE, "on_destroyed": [SELF, RACE], "adds_race": {"race": RACE, "zones": ZONES}}
    return {"name": name, "owner": ANY, "type": ANY, "face_down": ANY, "loses_on_leave": ANY, "maybe": maybe}


def _described(play: DuelPlay, card: str) -> dict[str, Any]:
    board = play.board
    watched = [SELF] if givens.watches_itself(play, card) else []
    watched += (race for race in board.watched_races[card] if givens.watches(play, card, race))
    zones = [zone for zone in ZONES if givens.adds_race(play, card, RACE, zone)]
    return without_blanks(
        {
            "name": card,
            **{key: given(play, card) for key, given in _LABELS.items() if given(play, card) != given.default},
            "under": next(iter(board.above[card]), None),
            "races": [race for race in board.races if givens.printed(play, card, race)],
            "saver": _bare([race for race in board.saver_races[card] if givens.has_saver(play, card, race)]),
            "on_destroyed": _bare(watched),
            "adds_race": {"race": RACE, "zones": zones} if zones else None,
            **{given.name: given(play, card) for given in _FLAGS},
        }
    )


def _bare(items: list[str]) -> str | list[str]:
    return items[0] if len(items) == 1 else items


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
    f"up to {MOST_CARDS} cards in any piles, of any types, owners and zones, one race (Dragon), any abilities, "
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
