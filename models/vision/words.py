"""The game's own words for cards, what happens to them, and the parts of an effect."""

import re
from collections.abc import Container

from cardproof.plugin.reading import folded, plain_text

YOU, OPPONENT = PLAYERS = ("you", "opponent")
CHARACTER, EQUIPMENT, SPELL, COMMAND, CURSE = TYPES = ("character", "equipment", "spell", "command", "curse")
PLAYER = "player"
FIELD, HAND, DECK, DISCARD_PILE, NODES, EXILED, HELL, SIDEBOARD, BEING_PLAYED = ZONES = (
    "field",
    "hand",
    "deck",
    "discard",
    "node",
    "exile",
    "hell",
    "sideboard",
    "playing",
)
SIZES = ("attack", "toughness", "graze")
NUMBERS = ("node", "cost", *SIZES)
NO_NUMBER = "-"
NOWHERE = "nowhere"
ACTIVE, ASLEEP = STATES = ("active", "sleep")
ATTACKING, BLOCKED, DEFENDING = BATTLE_ROLES = ("attacking", "blocked", "defending")

DISCARD, EXILE, SLEEP, ACTIVATE, TO_HAND, TO_FIELD = "discard", "exile", "sleep", "activate", "to_hand", "to_field"
BOARD_CHANGES = {
    DISCARD: {"zone": DISCARD_PILE},
    EXILE: {"zone": EXILED},
    SLEEP: {"state": ASLEEP},
    ACTIVATE: {"state": ACTIVE},
    TO_HAND: {"zone": HAND},
    TO_FIELD: {"zone": FIELD},
}
"""What each of these actions makes of the cards that it names."""

TARGET, OBJECT, CONDITION = "target", "object", "condition"
CLAUSE, SEQUENCE, TOGETHER, SEPARATELY, MAY, IF = "clause", "sequence", "together", "separately", "may", "if"
CHOOSE = "choose"
IF_DONE, IF_NOT, THEN = "if_done", "if_not", "then"

NONE = "(none)"
"""The value of a trait that a card lacks, such as its holder, or any name that a selector seeks."""
THIS_CARD = "this card"
"""The effect's own card, where the question does not say which that is."""

_IN_JAPANESE = {
    YOU: "あなた 自分",
    OPPONENT: "相手 相手プレイヤー",
    PLAYER: "プレイヤー",
    CHARACTER: "キャラクター キャラクターカード",
    EQUIPMENT: "装備 装備カード",
    SPELL: "スペル スペルカード",
    COMMAND: "コマンド コマンドカード",
    CURSE: "呪符 呪符カード",
    FIELD: "場 フィールド",
    HAND: "手札",
    DECK: "デッキ 山札",
    DISCARD_PILE: "冥界 破棄 破棄する",
    NODES: "ノード",
    EXILED: "除外 除外する ゲームから除外",
    HELL: "地獄",
    SIDEBOARD: "サイドボード",
    BEING_PLAYED: "プレイ中",
    ACTIVE: "アクティブ アクティブ状態",
    ASLEEP: "スリープ スリープ状態 スリープ状態にする",
    ATTACKING: "攻撃 攻撃中",
    BLOCKED: "防御されている",
    DEFENDING: "防御 防御中",
    ACTIVATE: "アクティブ状態にする",
    TO_HAND: "手札に戻す 手札に加える",
    TO_FIELD: "場に出す",
}
_IN_ENGLISH = {word: english for english, words in _IN_JAPANESE.items() for word in words.split()}


def in_english(word: str) -> str:
    """A value that is not one of the game's Japanese words stays as it is."""
    return _IN_ENGLISH.get(plain_text(word), word)


def player_or_card(text: str, cards: Container[str]) -> str:
    """相手 is the opponent, unless a card is called that."""
    return in_english(text) if text not in cards and in_english(text) in PLAYERS else text


def in_japanese(word: str) -> list[str]:
    return _IN_JAPANESE[word].split()


def action_name(word: str) -> str:
    action = folded(in_english(word))
    return ACTIVATE if action == ACTIVE else next((each for each in BOARD_CHANGES if folded(each) == action), action)


def race_name(text: str) -> str:
    return plain_text(text).removeprefix("種族:").strip()


def skill_name(text: str) -> str:
    """Without its 【】 and its number. The card list has Union for what text calls 連結."""
    name = re.sub(r"[【】]|\(.*\)", "", plain_text(text))
    return "連結" if folded(name) == "union" else name


def squeezed(name: str) -> str:
    """A card's name without what varies from one writing to the next: spaces, dots, widths and kinds of quote."""
    return re.sub("[ ・·]", "", folded(name)).replace("『", "「").replace("』", "」")
