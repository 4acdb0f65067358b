"""The Japanese for the words that a question may give."""

from collections.abc import Collection

from cardproof.plugin.reading import find_name, folded

_JAPANESE = {
    # Types and Special Conditions
    "grass": "草 くさ",
    "fire": "炎 ほのお",
    "water": "水 みず",
    "lightning": "雷 かみなり",
    "psychic": "超 ちょう",
    "fighting": "闘 とう",
    "darkness": "悪 あく",
    "metal": "鋼 はがね",
    "fairy": "フェアリー 妖",
    "dragon": "ドラゴン 竜",
    "colorless": "無色 無 むしょく",
    "any type": "すべてのタイプ 全タイプ",
    "asleep": "ねむり 眠り",
    "burned": "やけど 火傷",
    "confused": "こんらん 混乱",
    "paralyzed": "マヒ 麻痺",
    "poisoned": "どく 毒",
    # Tags
    "Basic": "たね 種",
    "Stage 1": "1進化",
    "Stage 2": "2進化",
    "Evolution": "進化",
    "MEGA": "メガシンカ メガ M進化",
    "TAG TEAM": "タッグチーム",
    "LEGEND": "伝説",
    "Radiant": "かがやく",
    "Tera": "テラスタル",
    "Ancient": "古代",
    "Future": "未来",
    "Single Strike": "いちげき 一撃",
    "Rapid Strike": "れんげき 連撃",
    "Fusion Strike": "フュージョン",
    # Cards and effects
    "pokemon": "ポケモン",
    "ability": "特性 とくせい 特性持ち",
    "tool": "ポケモンのどうぐ どうぐ ポケモンの道具 道具",
    "energy": "エネルギー",
    "basic energy": "基本エネルギー",
    "special energy": "特殊エネルギー",
    "supporter": "サポート",
    "stadium": "スタジアム",
    "weakness": "弱点",
    "resistance": "抵抗力",
    "damage": "ダメージ",
    "effects": "効果",
    "all": "すべて 全て",
    # Places
    "self": "自分 このポケモン",
    "own bench": "自分のベンチ",
    "own": "自分の場",
    "active": "バトル場 バトルポケモン 相手のバトルポケモン",
    "bench": "ベンチ 相手のベンチ",
    "opposing": "相手の場",
    "both actives": "おたがいのバトルポケモン お互いのバトルポケモン",
    "spread": "好きなように",
    "deck": "山札",
    "hand": "手札",
    # What is counted or done
    "counters": "ダメカン",
    "heads": "オモテ 表",
    "tails": "ウラ 裏",
    "until tails": "ウラが出るまで 裏が出るまで",
    "taken": "行った処理",
    "own prizes taken": "自分がとったサイド 自分が取ったサイド",
    "opposing prizes taken": "相手がとったサイド 相手が取ったサイド",
    "retreat": "にげる 逃げる",
    "attack": "ワザ 技",
    "end turn": "番を終える 番の終わり",
}
_TO_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}


def _plain(text: str) -> str:
    return folded(text).replace(" ", "").translate(_TO_HIRAGANA)


_ENGLISH = {_plain(each): word for word, spellings in _JAPANESE.items() for each in spellings.split()}


def in_english(text: str) -> str:
    """The word that it stands for, in either kana and with any タイプ or ポケモン after it; or else the text."""
    if text.isascii():
        return text
    word, energy = _plain(text), _plain("エネルギー")
    if word not in _ENGLISH and word.endswith(energy) and (kind := _ENGLISH.get(word.removesuffix(energy))):
        return f"{kind} energy"
    stems = (word.removesuffix(_plain(each)) for each in ("", "タイプ", "状態", "ポケモン"))
    return next((_ENGLISH[each] for each in stems if each in _ENGLISH), text)


def respelt(text: str, words: Collection[str]) -> str:
    """One that is none of these stays as it was typed, for an error to quote."""
    return word if text not in words and (word := in_english(text)) in words else text


def find_word(text: str, words: Collection[str], what: str) -> str:
    return find_name(respelt(text, words), words, what)
