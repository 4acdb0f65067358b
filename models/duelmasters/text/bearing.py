"""Whether a line that is not read could bear on a card's leaving the battle zone, and how. When in doubt, it could."""

import re
from enum import IntEnum

from cardproof.models.duelmasters.printed import ANY_CARD, THIS_CARD, About, Does, Doubt, Subject
from cardproof.models.duelmasters.text.lines import Read, Text, split_lines
from cardproof.models.duelmasters.words import BATTLE, GRAVEYARD, ZONES


class Under(IntEnum):
    """What a line stands under."""

    NOTHING = 0
    A_CONDITION = 1
    A_GRANT = 2
    """Other cards may have the ability, and then "this creature" is one of those."""


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_GRANTS = _any(
    "^サバイバー", "(?<!このクリーチャー)[はが]、?(?:すべて、?)?次の[^。]*能力を(?:得|持)", "与え", "^survivor"
)
_CONDITIONS = _any(
    "^(?:ウェーブストライカー|(?:スーパー・)?アクセル|メタモーフ|ホーリー・フィールド|シールド・フォース|ノー・チョイス|ターボラッシュ)",
    "^(?:フォートE|サイレントスキル|ダイナモ|O・ドライブ|マナ武装|革命[0-9]|ハイパーモード)",
    "次の[^。]*能力",
    r"^(?:wave striker|metamorph|accelerator|turbo rush|silent skill)\W*$",
    r"following [\w$ ]*abilit",
)
# Keywords that the files print with no reminder, and that have nothing to do with leaving.
_IDLE_KEYWORDS = _any(
    "ブレイカー|ブロッカー|スレイヤー|アタッカー|ステルス|チャージャー|シンパシー|トリガー|ニンジャ・ストライク|ソウルシフト|連鎖|フリーズ",
    "ジェネレート|マナ爆誕|シールド・セイバー|^クロスギア|^進化|^爆進|^ロスト・プリズム|ソウル>?$|マッハファイター|ジャストダイバー|G・ストライク",
    "breaker|blocker|slayer|attacker|stealth|charger|sympathy|trigger|^cross gear|evolution",
)
_KEYWORD = re.compile(r"[^ぁ-ん。a-z]*|[A-Z][\w' -]{0,30}(?::[\w ]+)?")
_OF_NO_BEARING = _any(
    "シールド・セイバー",
    "バトルゾーンを離れても、この(?:カード|クロスギア)はバトルゾーンに残る",
    "(?:マナゾーン|手札|山札|シールドゾーン)から[^、。]{0,12}?(?:置かれ|離れ)",
    "(?:シールド|マナゾーンのカード)が、?(?:相手によって|自分の)?墓地に置かれ",
    "shield saver|when that creature leaves the battle zone, this card remains",
    r"from your (?:hand|mana zone|deck)",
)
_LEAVING = _any(
    "(?:破壊され|墓地に(?:[^、。]{1,12}が)?置かれ)(?:[るた](?:時|たび|場合|かわり|なら|ら)|れば|ない|ず)|離れ|とどま",
    "^[^。時]*(?:なければ|なくなった時)、この(?:クリーチャー|カード)を(?:破壊|墓地)",
    r"\bdies\b|^(?:when|if) you have no [^.]*, destroy this",
    "破壊(?:する|した)(?:時|たび)|破壊でき|バトルゾーンから墓地に置(?:く|いた)時|バトルに負け.*かわりに",
    "セイバー|エスケープ|解除|回避|エターナル・Ω|スター進化|EXライフ|ラスト・バースト|再構築",
    r"(?:is|are|be|isn't|aren't) (?:not )?destroyed|leaves? the battle|stays in the battle|\bsaver\b|\bescape\b",
    r"(?:is|are|be) put into [\w' ]*graveyard(?! from your)|loses a battle.*instead",
)
_RACES = _any(
    "種族[^。]*(?:追加|として扱)|種族(?:[^。、「]*|に?「[^」]*」)を(?:すべて)?(?:得|失)",
    "すべての種族|(?<!のクリーチャー)(?<!のカード)でもある",
    "all races|in addition to (?:its|their) other|(?:gets?|gains?|loses?) .{0,20}races?",
)
_ANYTHING = _any(
    "能力[^。]*(?:無視|失う)|クリーチャー(?:になる|として扱)|トリガーしない|置換効果|ゲームに(?:勝|負|敗)",
    r"(?:wins?|loses?) the game|(?:loses?|ignores?) (?:all )?(?:its |their )?abilit|becomes? an? creature|n't trigger",
)
_TRAITS = _any(
    "パワー[はがを][^。]*(?:され|にな|追加|にする)|(?:文明|名前)[^。]*(?:追加|として扱)|でもある",
    r"gets? [+-]\d|power is|all civilizations",
)
_OF_ANOTHER_TIME = _any(
    "^[^。]*(?:出した時|攻撃する時|バトルする時|攻撃によって)",
    r"^[^.]*when(?:ever)? (?:you put this|this creature attacks)",
)
_OF_ITSELF = _any("\\(このクリーチャーが破壊され[るた]時、")
_LINK = _any("G・リンク", "god link")
_QUOTES_AN_ABILITY = _any("「[^」]*(?:時|セイバー|エスケープ)", '"[^"]*(?:when|saver)')
_WORKS_ELSEWHERE = _any(
    "この(?:クリーチャー|カード|呪文)[^。]{0,12}?(?:墓地|手札|マナゾーン|山札)(?:にあ|から)|どこからでも|すべてのゾーン|バトルゾーン以外",
    "(?:墓地|手札|マナゾーン|山札)(?:にある|から)、?この(?:クリーチャー|カード|呪文)",
    r"this (?:creature|card|spell) (?:is in|from) your",
)
_WORKS_BURIED = _any("このカード[^。]*下に(?:あ|置かれて)|超魂", "this card [^.]*under")
_TAKES_MORE = _any(
    "破壊(?:す|し)|パワーは、?-|次の|バトルゾーンにある[^。]*(?:戻|置く|置い|加え)|バトルさせ|封印",
    r"\bdestroys?\b|gets? -|creatures? in the battle zone[^.]*\b(?:return|put)|\b(?:return|put)[^.]*in the battle zone",
)
_ACTS_ON_OTHER_TYPES = _any(
    "(?:クロスギア|フィールド|タマシード|バトルゾーンにある[^。]{0,20}カード)を[^。]*?(?:墓地に置[くいき]|破壊)|種族を持つカード",
    r"cross gears?\b[^.]*(?:into [\w' ]*graveyard)|destroy [^.]*cross gear",
)


def acts_on_other_types(text: str) -> bool:
    """What it does is never played, though it puts a card that is no creature into the graveyard, or asks its race."""
    return any(_ACTS_ON_OTHER_TYPES.search(line.body) for line in split_lines(text))


def heading_in(line: Text) -> Under:
    if _GRANTS.search(line.body) or (_is_keyword(line) and _GRANTS.search(line.reminder)):
        return Under.A_GRANT
    is_a_heading = _CONDITIONS.search(line.body) or _CONDITIONS.search(line.reminder)
    return Under.A_CONDITION if is_a_heading else Under.NOTHING


def doubts_of(line: Text, subject: Subject, under: Under, is_spell: bool) -> tuple[Doubt, ...]:
    """A spell in the graveyard may have been cast this turn, and what it does may last."""
    if _LINK.match(line.body):
        return (Doubt(About.LINK, THIS_CARD),)
    is_keyword = _is_keyword(line)
    text = _OF_NO_BEARING.sub("", line.body + (line.reminder if is_keyword else ""))
    zones = ZONES if _WORKS_ELSEWHERE.search(text) else (GRAVEYARD,) if is_spell else (BATTLE,)
    if is_keyword and line.body and not (line.reminder or _IDLE_KEYWORDS.search(line.body) or heading_in(line)):
        return (Doubt(About.LEAVING, ANY_CARD, zones),)
    if is_keyword and _OF_ITSELF.match(line.reminder):
        subject = THIS_CARD
    if under is Under.A_GRANT or _QUOTES_AN_ABILITY.search(text):
        subject = ANY_CARD
    bears = {
        About.LEAVING: _LEAVING.search(text),
        About.RACES: _RACES.search(text),
        About.TRAITS: _TRAITS.search(text),
        About.ANYTHING: _ANYTHING.search(text) and not (_OF_ANOTHER_TIME.match(text) or subject == THIS_CARD),
    }
    works_buried = bool(_WORKS_BURIED.search(text))
    return tuple(Doubt(about, subject, zones, works_buried) for about, does in bears.items() if does)


def doubts_of_effect(read: Read) -> tuple[Doubt, ...]:
    """Of a line that is read. A trigger may have a second condition, or take more cards as it resolves."""
    effect, zones = read.effect, (read.ability.works_in,)
    if read.ability.does is Does.ADD_RACE:
        return (Doubt(About.TRAITS),) if _TRAITS.search(effect) else ()
    if effect.startswith(("または", "あるいは", "or ")):
        return (Doubt(About.LEAVING, ANY_CARD, zones),)
    if _ANYTHING.search(effect):
        return (Doubt(About.LEAVING, read.ability.of, zones),)
    return (Doubt(About.AFTERMATH, ANY_CARD, zones),) if _TAKES_MORE.search(effect) else ()


def _is_keyword(line: Text) -> bool:
    """Its reminder, if it has one, says all that it does."""
    return bool(_KEYWORD.fullmatch(line.body))
