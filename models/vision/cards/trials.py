"""Every real card's abilities, each on any board of real cards, for `diff --cards`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from cardproof.models.vision import givens
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.cards.catalog import catalog_of
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.text import split_abilities
from cardproof.models.vision.words import NONE
from cardproof.plugin.cards import CardFile, RealCard, Trial
from cardproof.plugin.reading import ANY
from cardproof.plugin.writing import spelt

_PLACING = (givens.controller, givens.zone, givens.state, givens.untargetable, givens.protects)
_CONDITION = (givens.face_down, givens.damaged, givens.battle)


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    catalog = catalog_of(tuple(files))
    for card in catalog.distinct_cards:
        yield RealCard(catalog.reference_to(card), trials=list(_trials(card)), is_read=True)


def _trials(card: Printed) -> Iterator[Trial]:
    """Responses come second, so that a witness has them only if it needs them."""
    for ability in split_abilities(card.text).abilities:
        for responses in ({}, {"responses": ANY})[: 1 + ("目標" in ability.text)]:
            scenario = {"card": card.label, "ability": ability.number} | responses
            yield Trial(scenario | {"unknown_cards": ANY, "unknown_from": "cards"}, partial(_settled, scenario))


def _settled(scenario: Mapping[str, Any], play: EffectPlay) -> dict[str, Any]:
    """With the unknown cards that are there written out."""
    cards = play.board.cards
    board = [_written(play, name) for name in cards.unknown if givens.present(play, name)]
    others = {spelt(it.name, at): value for (it, at), value in play.unknowns.items() if at[0] not in cards.unknown}
    return {**scenario, **({"board": board} if board else {}), **({"unknowns": others} if others else {})}


def _written(play: EffectPlay, name: str) -> dict[str, Any]:
    [real] = (each for each in play.board.cards.stand_ins if each.label == givens.real_card(play, name))
    card: dict[str, Any] = {"name": name, "card": real.label}
    if real.is_token or real.is_second_face:
        keys = {key: list(it) if isinstance(it, tuple) else it for key, it in real.keys().items() if key != "shields"}
        card = {"name": name} | {key: it for key, it in keys.items() if it not in (None, "", [], NONE)}
    card |= {key.name: value for key in (*_PLACING, *_CONDITION) if (value := key(play, name)) != key.default}
    return card | ({"set_on": holder} if (holder := givens.holder(play, name)) != NONE else {})
