"""Qualifiers that no selector key can say: how far each reaches, and whether it could only rule cards out."""

import re
from itertools import groupby
from typing import NamedTuple

from lark import Token

from cardproof.models.vision.text.grammar import covered
from cardproof.models.vision.text.passage import Passage

HEADS = {"KIND", "PLAYER", "ZONE", "OTHER_KIND", "NAME"}

_CARD = "(キャラクター|装備|スペル|コマンド|呪符)(カード)?|カード"
_OR = "(、?(または|又は|か|と|及び)、?|、)"
_TRAIT = "(「_*」|【[^】]*】|種族:[^、をのかとま]+|(本来の)?(種族|戦術|テキスト|戦闘修正))"
_VALUE = "(本来の)?(必要)?(コスト|ノード|グレイズ|G[RL]AZE|攻撃力|耐久力|戦闘力|名称|術者|効果範囲|発動期間)"
_COMBAT = "(攻撃|防御|戦闘)"
# What a card is by itself, wherever it lies. No word before one of these can describe a noun within it.
_PROPERTY = "|".join(
    (
        f"{_TRAIT}({_OR}{_TRAIT})*(を|のいずれかを|のいずれも)[持も](つ|たない|っている|ち)",
        f"{_VALUE}[がに]?(([0-9X]+([か~〜][0-9X]+)?|[奇偶]数)(以[上下]|未満)?|「_*」)(の|であ[るり]|を(含む|[持も]つ))",
        f"(「_*」|([こそ]の)?({_CARD}))以外の|「_*」の",
        f"(「_*」|{_CARD})がセットされ(た|ている|ていない)",
        f"{_COMBAT}({_OR}{_COMBAT})*((して|されて|を行って)(いる|いない)|した|を行った|中の)",
        "(一番)?[上下](の|から)?|(決死状態|[表裏]向き|他)の|(スリープ|アクティブ)状態でない|、",
    )
)
# A noun that an owner or a place before it could describe, as in 冥界にあるカードと同名の.
_NOUN = (
    f"(?<![こそ]の)({_CARD}|「_*」|プレイヤー([1一]人)?|枚数|合計|数|ライフ(ポイント)?|(?<!必要)ノード|効果|能力)"
    "([のにをが]|と(?!、)|より|から|以[上下]|未満)"
)
# Words by which the bracket could take in more than it does without them, or another number of cards.
_WIDENS = (
    "または|又は|及び|および|並びに|あるいは|もしくは|と(?!同|異な|等し|戦闘|し|いう)|か(?![らっなれ])|や"
    "|任意|好きな|ずつ|場以外|その|それ"
)
_ELSEWHERE = (
    "除外|地獄|サイドボード|ノード(?!が)|手札|デッキ|冥界|プレイ(?!ヤー)|破棄|捨て|公開|選[ばびん]|この効果"
    "|(?<!場)に(ある|有る|いる|居る|存在|置)"
)


class Unsaid(NamedTuple):
    words: Passage
    only_narrows: bool
    """Whatever the bracket finds with these words, it finds without them."""


def without_unknown(words: Passage, found: list[Token]) -> tuple[list[Token], list[Unsaid]]:
    """The tokens that describe the head, and the qualifiers that are dropped."""
    kept: list[Token] = []
    dropped: list[tuple[list[Token], bool]] = []
    before: list[Token] = []
    for is_unknown, run in groupby(range(len(found)), lambda place: _is_unknown(found, place)):
        places = list(run)
        tokens = [found[place] for place in places]
        if not is_unknown:
            before = tokens
            continue
        rest = _without_properties(covered(words, tokens[0], tokens[-1]).text)
        later = {token.type for token in found[places[-1] + 1 :]}
        is_repeated = any(token.type in later for token in before if token.type != "EVERY")
        taken = _takes(before[-1], rest) if before and rest else False
        if taken or (rest and is_repeated):
            start = _start_of_the_inner_phrase(before, found)
            before, tokens, taken = before[:start], before[start:] + tokens, True
        dropped.append((tokens, taken is False))
        kept, before = kept + before, []
    kept += before
    unsaid = [(covered(words, tokens[0], tokens[-1]), is_whole) for tokens, is_whole in dropped]
    return kept, [Unsaid(each, is_whole and _only_narrows(each, kept)) for each, is_whole in unsaid]


def _is_unknown(found: list[Token], place: int) -> bool:
    """In そのプレイヤーの手札 and その場のカード, その does not point at the head."""
    if found[place].type in ("THAT", "THIS") and place + 1 < len(found):
        return found[place + 1].type not in HEADS | {"STATE", "COUNTED"}
    return bool(found[place].type == "UNKNOWN")


def _without_properties(qualifier: str) -> str:
    """What is left once those at either end are gone. One in the middle may be part of something longer."""
    return re.sub(f"^(?>(?:{_PROPERTY})+)|(?<=[、るたつのい])(?>(?:{_PROPERTY})+)$", "", qualifier)


def _takes(before: Token, qualifier: str) -> bool | None:
    """Whether the word before a qualifier is a part of it, and so says nothing of the head. None if it could be."""
    if before.endswith("、") or re.match(f"{_VALUE}が|[こそ]の", qualifier):
        return False
    if before.endswith("から") or re.match(_NOUN, qualifier):
        return True
    # あなたの選んだ, 場に出す, 場の攻撃しているキャラクターと同名の
    return None if before.type == "OWNER" or before.endswith("に") or re.search(_NOUN, qualifier) else False


def _start_of_the_inner_phrase(before: list[Token], found: list[Token]) -> int:
    """In あなたの手札の枚数以下のコストのカード, the qualifier starts at あなたの: the card is in nobody's hand."""
    starts = [place for place, token in enumerate(before) if token.type == "OWNER" or before[place - 1].endswith("、")]
    return max([int(before[0].type == "EVERY" and found[-1].type != "COUNT"), *starts])


def _only_narrows(qualifier: Passage, kept: list[Token]) -> bool:
    """A selector with no zone looks on the field, so to drop a place is to look in the wrong one."""
    if not (rest := _without_properties(qualifier.text)):
        return True
    if re.search(_WIDENS, rest):
        return False
    if any(token.type in ("PLACE", "ZONE", "PLAYER") for token in kept):
        return True
    # A character is on the field, where a character card may be anywhere.
    is_on_the_field = any(token == "キャラクター" for token in kept) or rest.endswith("にセットされている")
    return is_on_the_field and not re.search(_ELSEWHERE, rest)
