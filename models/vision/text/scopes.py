"""How far a qualifier reaches back, and whether one that is dropped could only have ruled cards out."""

import re

from cardproof.models.vision.text.descriptions import both, factored
from cardproof.models.vision.text.lexicon import KIND, OWNER
from cardproof.models.vision.text.qualifiers import VALUE, Piece, Role

# A noun that the words before it could describe, as in 冥界にあるカードと同名の.
_NOUN = (
    f"(?<![こそ]の)({KIND}|「_*」|プレイヤー|枚数|合計|数|ライフ(ポイント)?|(?<!必要)ノード|効果|能力)([0-9X一][枚人体]|全て)?"
    "([のにをがで]|と(?!、)|より|から|以[上下外]|未満)"
)
# Words by which the bracket could take in more than it does without them, or another number of cards.
_WIDENS = (
    "または|又は|及び|および|並びに|あるいは|もしくは|と(?!同|異な|等し|戦闘|し|いう|一致)|(?<!ず)か(?![らっなれ])|や"
    "|任意|好きな|ずつ|場以外|その|それ"
)
_ELSEWHERE = (
    "除外|地獄|サイドボード|(?<!必要)ノード|手札|デッキ|冥界|プレイ(?!ヤー)|破棄|捨て|公開|選[ばびん]|この効果|セットされていた"
    "|(?<!場)に(ある|有る|いる|居る|存在|置)"
)


def starts_with_a_noun(piece: Piece) -> bool:
    """What stands before it may then be about that noun, and not about the head."""
    is_open = piece.role is Role.RELATION or (piece.role is Role.UNKNOWN and not piece.words.text.startswith("この"))
    return is_open and bool(re.match(f"(この)?{_NOUN}|「_*」", piece.words.text))


def scoped(pieces: list[Piece]) -> list[Piece]:
    """The pieces that describe the head. Those that describe another noun go into the piece that has it."""
    kept: list[Piece] = []
    for piece in pieces:
        if kept and kept[-1].role is Role.UNKNOWN and _goes_on(kept[-1], piece):
            piece = _unknown([kept.pop(), piece])
        if piece.role is Role.RELATION:
            piece = _with_its_own_qualifiers(piece, kept)
        elif piece.role is Role.UNKNOWN and kept and (takes := _takes(kept[-1], piece)) is not False:
            start = _start_of_the_inner_phrase(kept) if takes else len(kept)
            piece, kept = _unknown([*kept[start:], piece]), kept[:start]
            piece.widens |= not takes
        kept.append(piece)
    return kept


def only_narrows(piece: Piece, phrase: list[Piece]) -> bool:
    """A selector with no zone looks on the field, so to drop a place is to look in the wrong one."""
    if piece.widens:
        return False
    if piece.role is Role.HEAD:
        return bool(piece.words.find("トークン|フィールド|キャラクター$|カード|「|ターンプレイヤー"))
    if piece.role is not Role.UNKNOWN:
        return True
    said = [option for each in phrase for option in each.options]
    is_placed = any("zone" in option or option.get("type") == "player" for option in said)
    if piece.words.find(_WIDENS) and not (is_placed and piece.words.find("^この(ターン|効果)")):
        return False
    # A character is on the field, where a character card may be anywhere.
    is_on_the_field = any(each.words.text == "キャラクター" for each in phrase) or any(
        "set_on" in each for each in said
    )
    return is_placed or (
        bool(is_on_the_field or piece.words.find("にセットされている$")) and not piece.words.find(_ELSEWHERE)
    )


def _goes_on(unknown: Piece, piece: Piece) -> bool:
    """In 表側のコストが3の, it is not the card's cost that is 3."""
    return piece.role is Role.UNKNOWN or bool(
        unknown.words.find("(?<!以[上下外])(?<!同名)の$") and re.match(VALUE, piece.words.text)
    )


def _unknown(parts: list[Piece]) -> Piece:
    words = sum((part.words for part in parts[1:]), parts[0].words)
    return Piece(Role.UNKNOWN, words, widens=any(part.widens or part.role is Role.PLACE for part in parts))


def _takes(before: Piece, unknown: Piece) -> bool | None:
    """Whether the piece before unknown words belongs to them, and says nothing of the head. None if it may."""
    words = before.words.text
    if words.endswith("、") or re.match(f"{VALUE}が|[こそ]の", unknown.words.text):
        return False
    if words.endswith("から") or re.match(_NOUN, unknown.words.text):
        return True
    # あなたの選んだ, 場に出す, 場の攻撃したキャラクターと同名の
    is_open = re.fullmatch(f"{OWNER}の", words) or words.endswith("に")
    return None if is_open or unknown.words.find(_NOUN) else False


def _start_of_the_inner_phrase(before: list[Piece]) -> int:
    """In あなたの手札の枚数以下のコストのカード, the qualifier starts at あなたの: the card is in nobody's hand."""
    starts = [
        place
        for place, piece in enumerate(before)
        if re.match(OWNER, piece.words.text) or (place and before[place - 1].words.text.endswith("、"))
    ]
    return max([int(before[0].role is Role.QUANTITY), *starts])


def _with_its_own_qualifiers(relation: Piece, kept: list[Piece]) -> Piece:
    """あなたの場のキャラクターにセットされている is about the holder; 場のキャラクター以外の is about the head."""
    is_set_on = bool(relation.words.find("(?<!以外)にセット"))
    inner: list[Piece] = []
    while kept and not kept[-1].words.text.endswith("、") and not relation.words.find("^([こそ]の|他の)"):
        role = kept[-1].role
        if role is Role.QUANTITY or (not is_set_on and (role is Role.PLACE or relation.words.find("^「"))):
            break
        inner.insert(0, kept.pop())
    if not inner:
        return relation
    words = sum((each.words for each in [*inner[1:], relation]), inner[0].words)
    is_plain = relation.options and all(each.options and each.role in (Role.PLACE, Role.PROPERTY) for each in inner)
    if is_set_on and is_plain:
        holders = [relation.options[0]["set_on"]]
        for each in inner:
            holders = both(holders, each.options, each.words)
        if not any("top" in each for each in holders):
            return Piece(Role.RELATION, words, [{"set_on": factored(holders)}])
    is_elsewhere = not is_set_on and any(each.role is Role.UNKNOWN and not only_narrows(each, []) for each in inner)
    return Piece(Role.RELATION, words, widens=is_elsewhere)
