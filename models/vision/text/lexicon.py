"""The game's words for players, zones, kinds of card and skills, and patterns that find them."""

import re
from typing import Any

CONTROLLERS = {"あなた": "you", "貴方": "you", "自分": "you", "相手": "opponent"}
ZONES = {
    "場": "field",
    "手札": "hand",
    "デッキ": "deck",
    "冥界": "discard",
    "地獄": "hell",
    "サイドボード": "sideboard",
    "ノード": "node",
    "除外": "exile",
}
STATES = {"アクティブ": "active", "スリープ": "sleep"}
TYPES = {"キャラクター": "character", "装備": "equipment", "呪符": "curse", "スペル": "spell", "コマンド": "command"}
NUMBERS = {
    "ノード": "node",
    "コスト": "cost",
    "攻撃力": "attack",
    "耐久力": "toughness",
    "グレイズ": "graze",
    "ZE": "graze",
}
SKILLS = (
    *("先制", "速攻", "警戒", "貫通", "隠密", "即死", "奇襲", "伝説", "人形", "神器", "封術", "変身", "連結"),
    *("抵抗", "加護", "マナチャージ", "装備", "装備/場", "呪符", "世界呪符", "幻想生物"),
    *("壱符", "弐符", "リーダー", "ラストスペル", "ラストワード", "オーバードライブ"),
)

OWNER = "(?:あなた|貴方|自分|(?:対戦)?相手(?:プレイヤー)?(?:[1一]人)?)"
PILE = "(?:場|手札|デッキ|冥界|地獄|サイドボード)"
KIND = f"(?:(?:{'|'.join(TYPES)})(?:カード)?|カード)"
RACE = "(?:魔法使い|なし|[一-龠々ァ-ー]+)"
NUMERAL = "(?:[0-9]{1,3}|[XY]|[二三四五六七八九]?十[一二三四五六七八九]?|[〇零一二三四五六七八九])"
OR = "(?:、?(?:または|又は|もしくは|あるいは|か(?!ら))、?)"
AND = "(?:、?(?:及び|および|並びに|かつ|と)、?)"

_SKILL = f"{'|'.join(SKILLS)}|耐性:{RACE}|(?:自分|相手)?(?:ターン|デッキ)(?:[0-9]枚)?制限"
_WITH_DETAILS = re.compile(f"【?(?:{_SKILL}|耐性|維持コスト|戦闘修正|代替レース)(?:[:(+].*)?】?")
_KANJI_DIGITS = str.maketrans("零〇一二三四五六七八九", "00123456789")


def meaning(key: str, words: dict[str, str], text: str) -> dict[str, Any]:
    """`key` with the value of the first of `words` that the text has, if any."""
    return next(({key: value} for word, value in words.items() if word in text), {})


def bare_skill(plain: str) -> str | None:
    """The skill that these words name, if they say nothing more, such as its number."""
    match = re.fullmatch(f"【?({_SKILL})】?", plain)
    return match[1] if match else None


def is_skill(plain: str) -> bool:
    """With or without its details, and whether or not a card's record would list it."""
    return bool(_WITH_DETAILS.fullmatch(plain))


def number(numeral: str) -> int | str:
    if numeral in ("X", "Y"):
        return "any"
    tens, ten, units = numeral.translate(_KANJI_DIGITS).rpartition("十")
    return (10 * int(tens or 1) if ten else 0) + int(units or 0)
