"""Keywords, colours and types as Japanese cards print them."""

import re
from functools import cache

from cardproof.models.mtg.keywords import KEYWORDS


def _glossary(text: str) -> dict[str, str]:
    entries = (entry.split("=") for entry in text.split(","))
    return {word: " ".join(english.split()) for words, english in entries for word in words.split()}


JAPANESE_KEYWORDS = {word: each.spelling for each in KEYWORDS.values() for word in each.japanese.split()}

QUALITIES = _glossary("""
    白 白色=white, 青 青色=blue, 黒 黒色=black, 赤 赤色=red, 緑 緑色=green, 無色=colorless, 単色=monocolored,
    多色=multicolored, すべての色 全ての色 各色=each color, すべて 全て=everything,
    クリーチャー=creature, アーティファクト=artifact, エンチャント=enchantment, 土地=land,
    プレインズウォーカー=planeswalker, インスタント=instant, ソーサリー=sorcery, 伝説 伝説の=legendary, 氷雪=snow,
    トークン=token, 機体=vehicle, 装備品=equipment, 人間=human, エルフ=elf, ゴブリン=goblin, ゾンビ=zombie,
    吸血鬼=vampire, ドラゴン=dragon, 天使=angel, デーモン=demon, デビル=devil, マーフォーク=merfolk, 兵士=soldier,
    騎士=knight, 戦士=warrior, ウィザード=wizard, クレリック=cleric, ならず者=rogue, シャーマン=shaman,
    ドルイド=druid, スピリット=spirit, エレメンタル=elemental, ビースト=beast, 恐竜=dinosaur, ワーム=wurm, 壁=wall,
    猫=cat, 犬=dog, 鳥=bird, 狼=wolf, 狼男=werewolf, 熊=bear, 蜘蛛=spider, 蛇=snake, ネズミ=rat, 昆虫=insect,
    巨人=giant, ゴーレム=golem, 構築物=construct, ホラー=horror, ファイレクシアン=phyrexian, エルドラージ=eldrazi,
    スリヴァー=sliver, フェアリー=faerie, ハイドラ=hydra, スフィンクス=sphinx, ツリーフォーク=treefolk, 神=god,
    忍者=ninja, 侍=samurai, 海賊=pirate, ドワーフ=dwarf, オーク=orc, スケルトン=skeleton, 植物=plant,
    フェニックス=phoenix, アバター=avatar, 多相の戦士=shapeshifter, 苗木=saproling, 飛行機械=thopter""")

_STATES = _glossary("タップ タップ状態=tapped, アンタップ アンタップ状態=untapped, 召喚酔い=summoning sick")
_JOINERS = dict.fromkeys(("と", "の", "・", "持ち", "を持つ"), "")
_TERMS = JAPANESE_KEYWORDS | QUALITIES | _STATES | _JOINERS


def in_english(text: str, separator: str = ", ") -> str:
    """Folded text with its Japanese terms translated. Any other Japanese is left as it is, and so is refused later."""
    if text.isascii():
        return text
    protection, term, run = _patterns()

    def protections(found: re.Match[str]) -> str:
        qualities = (_TERMS[each] for each in term.findall(found[1] or found[2]))
        return f"\0protection from {' and from '.join(filter(None, qualities))}\0"

    def terms(found: re.Match[str]) -> str:
        words = term.findall(found[1])
        if "".join(words) != found[1]:
            return found[0]
        return "".join(f"\0{_TERMS[word]}" for word in words) + f" {found[2] or found[3] or ''}\0"

    text = protection.sub(protections, text.replace("2段", "二段"))
    text = re.sub(r"プロテクション ?\(([^()]+)\)", "\0protection from \\1\0", text)  # from a quality not listed here
    parts = run.sub(terms, text).split("\0")
    return separator.join(part.strip() for part in parts if part.strip())


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    def longest_of(words: dict[str, str]) -> str:
        return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"

    quality = longest_of(QUALITIES)
    qualities = f"{quality}(?: ?[と,、] ?{quality})*"
    return (
        re.compile(rf"(?:プロテクション|プロテク|プロ) ?(?:\( ?({qualities}) ?\)|:? ?({qualities})(?![^\0-~]))"),
        re.compile(longest_of(_TERMS)),
        re.compile(r"([^\0-~]+)(?:[ :]?(\d+|(?:\{\w+\})+)| ?\((\d+)\))?"),
    )
