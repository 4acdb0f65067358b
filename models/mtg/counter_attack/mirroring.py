"""The board of the counter-attack: the same cards, with the players' parts exchanged."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.mtg import givens
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.holding import size_of_counter
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.counter_attack.carrying import Key, can_be_attacked_back, hands_of, permanents_of
from cardproof.models.mtg.input.counters import LOYALTY
from cardproof.models.mtg.input.lineup import Lineup, NextTurn
from cardproof.models.mtg.input.scenario import Creature, Planeswalker, Player
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.table import Card, Table
from cardproof.models.mtg.words import ATTACKER, DEFENDER, OPPONENT_OF
from cardproof.plugin import Sort
from cardproof.plugin.reading import ANY

Stated = Mapping[Key, int | bool | Sort]
"""A start, with a sort for each value that is not the same after every play."""

_OF_THIS_COMBAT = ("damage", "prevent", "after_first_strike", "band", "attacks", "blocked", "blocks")
_SPEAKS_OF_A_TURN = re.compile(r"(?i)\b(this|last|that) turn\b")


def mirrored(first: Battlefield, foreseen: Arrangement, stated: Stated) -> Battlefield:
    cards = permanents_of(foreseen)

    def creatures_of(side: str) -> list[Creature]:
        return [_creature(first.creatures[name], name, side, stated) for name in first.sides[side]]

    def player_for(side: str) -> Player:
        life: Any = stated.get(Key(givens.starting_life, (side,)))
        return Player() if life is None else Player.model_construct(life=life)

    board = Battlefield(
        Lineup.model_construct(
            attackers=creatures_of(DEFENDER),
            blockers=creatures_of(ATTACKER),
            planeswalkers=[_planeswalker(each.name, stated) for each in cards if can_be_attacked_back(each)],
            attacker=player_for(ATTACKER),
            defender=player_for(DEFENDER),
            written_at={},
            table=_table(foreseen, cards, stated),
            revised=first.revised,
            next_turn=NextTurn.THIS_ONE,
        )
    )
    board.givens |= stated.items()
    return board


def _creature(entry: Creature, name: str, side: str, stated: Stated) -> Creature:
    keys: dict[str, Any] = {key: value for key, value in entry.stated().items() if key not in _OF_THIS_COMBAT}
    keys |= {
        size.name: stated[key] for size in (givens.power, givens.toughness) if (key := Key(size, (name,))) in stated
    }
    keys |= {"name": name, "blocks" if side == ATTACKER else "attacks": ANY}
    return Creature.model_construct(**keys)


def _planeswalker(name: str, stated: Stated) -> Planeswalker:
    loyalty: Any = stated[Key(givens.loyalty, (name,))]
    return Planeswalker.model_construct(name=name, loyalty=loyalty)


def _table(foreseen: Arrangement, cards: Sequence[Card], stated: Stated) -> Table:
    table, back = foreseen.sight.table, foreseen.sight.table.mana_back
    as_left = {each.name: _card(each, foreseen, stated) for each in cards}
    permanents = (card for name, card in as_left.items() if name not in table.hands)
    held = (as_left.get(each.name) or _turned(each) for each in hands_of(foreseen))
    return replace(
        table,
        permanents=_by_name(permanents),
        whole_sides=frozenset(map(OPPONENT_OF.__getitem__, table.whole_sides)),
        graveyards={OPPONENT_OF[side]: [*map(_turned, buried)] for side, buried in table.graveyards.items()},
        mana={ATTACKER: back.sure, DEFENDER: table.mana[ATTACKER]},
        mana_at_most={ATTACKER: back.at_most, DEFENDER: table.mana_at_most[ATTACKER]},
        doubtful_mana={ATTACKER: back.doubtful, DEFENDER: table.doubtful_mana[ATTACKER]},
        assumed={name: so for name, so in table.assumed.items() if _holds_still(foreseen.cards.get(name))},
        hosts=foreseen.sight.hosts,
        hands=_by_name(held),
        may_be_out=frozenset(as_left.keys() & table.hands.keys()),
    )


def _by_name(cards: Iterable[Card]) -> dict[str, Card]:
    return {card.name: card for card in sorted(cards, key=lambda card: card.side != ATTACKER)}


def _holds_still(card: Card | None) -> bool:
    """What is assumed of a card that speaks of this turn says nothing of the next."""
    return card is not None and not any(_SPEAKS_OF_A_TURN.search(each.line) for each in card.abilities)


def _turned(card: Card) -> Card:
    return replace(card, side=OPPONENT_OF[card.side])


def _card(card: Card, foreseen: Arrangement, stated: Stated) -> Card:
    """Foresight reads a card, and a play reads the start. So the card need only allow for all that the start may be."""
    name = card.name
    return replace(
        _turned(card),
        counters=_counters(card, foreseen, stated),
        gets=(0, 0),
        gains=(),
        tapped=stated[Key.of(state.is_tapped, name)] is True,
        summoning_sick=stated.get(Key(facts.is_sick, (name,))) is True,
        is_current=(False, False),
        is_overridden=(card.is_overridden[0] or card.is_current[0], card.is_overridden[1] or card.is_current[1]),
    )


def _counters(card: Card, foreseen: Arrangement, stated: Stated) -> dict[str, int]:
    """It has one of each kind that may have shrunk it, since it may die of that once its bonuses have ended."""
    at_first, counters = foreseen.counters[card.name], {}
    for kind in (*at_first, "-1/-1", LOYALTY):
        number = stated.get(Key.of(state.counters, card.name, kind), 0)
        if number != 0 and not (kind == LOYALTY and can_be_attacked_back(card)):
            counters[kind] = 1 if size_of_counter(kind)[1] < 0 else at_first.get(kind, 0)
    return counters
