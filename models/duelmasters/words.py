"""The game's fixed vocabulary. In each list the default comes first."""

from typing import Any

from cardproof.plugin.reading import plain_text

YOU, OPPONENT = SIDES = ("you", "opponent")
OTHER_SIDE = {YOU: OPPONENT, OPPONENT: YOU}
YOU_SECOND = "you, second"
"""A seat is a side's place in the order of deciding. An unknown turn gives you one on either side of the opponent's."""

NOBODY, DRAW = "none", "draw"
WINNERS = (NOBODY, YOU, OPPONENT, DRAW)

BATTLE, MANA, HAND, DECK, GRAVEYARD = ZONES = ("battle", "mana", "hand", "deck", "graveyard")

CREATURE, CROSS_GEAR, SPELL, CASTLE = "creature", "cross gear", "spell", "castle"
STANDALONE_TYPES = (CREATURE, CROSS_GEAR, "fortress", "field", "artifact", "tamaseed")
TYPES = (*STANDALONE_TYPES, SPELL, "cell", "weapon", "aura", CASTLE)

CIVILIZATIONS = ("light", "water", "darkness", "fire", "nature", "zero")

SELF = "self"

MOST_CARDS = 80
SCOPE_RACE = "Dragon"
"""The one race of the boards that `check` and `diff` cover."""

IN_JAPANESE = {
    YOU: "自分 あなた",
    OPPONENT: "相手",
    SELF: "自身 これ このクリーチャー",
    BATTLE: "バトルゾーン",
    MANA: "マナゾーン マナ",
    HAND: "手札",
    DECK: "山札 デッキ",
    GRAVEYARD: "墓地",
    CREATURE: "クリーチャー",
    CROSS_GEAR: "クロスギア",
    "fortress": "フォートレス",
    "field": "フィールド",
    "artifact": "アーティファクト",
    "tamaseed": "タマシード",
    SPELL: "呪文",
    "cell": "セル",
    "weapon": "ウエポン ウェポン",
    "aura": "オーラ オレガ・オーラ",
    CASTLE: "城",
    "light": "光 光文明",
    "water": "水 水文明",
    "darkness": "闇 闇文明",
    "fire": "火 火文明",
    "nature": "自然 自然文明",
    "zero": "ゼロ ゼロ文明 無色",
}
_IN_ENGLISH = {word: english for english, words in IN_JAPANESE.items() for word in words.split()}


def in_english(value: Any) -> Any:
    """Anything but one of the game's Japanese words is let be."""
    return _IN_ENGLISH.get(plain_text(value), value) if isinstance(value, str) else value
