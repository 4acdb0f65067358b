"""What the indices of keys and facts range over."""

from collections.abc import Callable
from typing import Any

from cardproof.models.vision.output.messages import say
from cardproof.models.vision.words import (
    CHOOSE,
    CLAUSE,
    IF,
    MAY,
    PLAYERS,
    TYPES,
    in_english,
    player_or_card,
    race_name,
    skill_name,
    squeezed,
)
from cardproof.plugin import Kind
from cardproof.plugin.reading import find_name


def parts_of_form(form: str, name: str) -> Kind:
    return Kind(name, lambda board: board.effect.named(form).values(), family="part", objects=True)


def _described(board: Any, text: str, *players: str) -> str:
    """Questions do not name a card that the opponent may add: its traits are choices."""
    return find_name(text, (*board.cards.stated, *players, *board.cards.unknown), "card")


CARD = Kind("card", lambda board: board.cards.all, find=_described)
CARD_OR_PLAYER = Kind(
    "card or player",
    CARD.of,
    PLAYERS,
    family="card",
    find=lambda board, text: _described(board, player_or_card(text, board.cards.stated), *PLAYERS),
    worded=lambda name: say("player", name=name) if name in PLAYERS else name,
)

CARD_TYPE = Kind("type", labels=TYPES, find=lambda board, text: find_name(in_english(text), TYPES, "type"))


def _members(name: str, key: str, spelt: Callable[[str], str]) -> Kind:
    """What a card lists under a key. A board has those that it speaks of, and a question may name any other."""
    return Kind(name, lambda board: board.cards.members(key), read=spelt, find=lambda board, text: spelt(text))


RACE = _members("race", "races", race_name)
SKILL = _members("skill", "skills", skill_name)
NAME_PART = _members("word", "name_contains", squeezed)
CASTER = _members("caster", "caster", squeezed)

ANY_PART = Kind("part", lambda board: board.effect.parts, objects=True)
CLAUSE_PART = parts_of_form(CLAUSE, "clause")
MAY_PART = parts_of_form(MAY, "option")
IF_PART = parts_of_form(IF, "conditional")
CHOOSE_PART = parts_of_form(CHOOSE, "list of modes")
MODE = Kind(
    "mode",
    lambda board: dict.fromkeys(number for part in CHOOSE_PART.members(board) for number in part.modes),
).where("the list has such a mode", lambda board, part, mode: mode in part.modes)

SELECTOR = Kind(
    "selector",
    lambda board: board.effect.brackets,
    objects=True,
    worded=lambda bracket: say("bracket", clause=bracket.part, role=bracket.role),
)
COUNTED_SELECTOR = SELECTOR.where("selector not in all_selectors", lambda board, bracket: not bracket.selector.all)
ALL_SELECTOR = SELECTOR.where("selector in all_selectors", lambda board, bracket: bracket.selector.all)
CANDIDATE = CARD_OR_PLAYER.called("card").where(
    "card in candidates[selector]", lambda board, bracket, card: card in board.candidates[bracket]
)
