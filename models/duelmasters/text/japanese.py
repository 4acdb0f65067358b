"""The abilities that are read, in Japanese. A line is read whole or not at all."""

import re
from collections.abc import Callable
from typing import Any

from cardproof.models.duelmasters.printed import ANY_CARD, THIS, THIS_CARD, Ability, Description, Does, Subject, Whose
from cardproof.models.duelmasters.text.lines import Read
from cardproof.models.duelmasters.text.meanings import moved_instead, saver_of
from cardproof.models.duelmasters.words import BATTLE, CREATURE, GRAVEYARD, TYPES, in_english

_ZONE = "(?:バトルゾーン|マナゾーン|手札|山札|墓地)"
_CIVILIZATION = "(?:光|水|闇|火|自然)"
_OR = "(?:、?または、?|、|や)"
_KATAKANA = "[ァ-ヺー・]+"
_NO_RACE = re.compile(
    "クリーチャー|カード|エレメント|サイキック|ドラグハート|ツインパクト|ブロッカー|スレイヤー|ブレイカー|アタッカー|トリガー|シールド"
    "|タップ|レインボー$|ソウル$|クロスギア|フィールド|タマシード|フォートレス|ウ[エェ]ポン|オーラ|セル$|エグザイル|^(?:ゼロ|ドリーム)$"
)
_WHOSE: dict[str | None, Whose] = {"自分": "own", "相手": "opposing", None: "either"}

_QUALIFIERS: dict[str, Callable[[str], dict[str, Any]]] = {
    "(自分|相手)の": lambda side: {"whose": _WHOSE[side]},
    "(他)の": lambda _: {"is_this": False},
    "(、|バトルゾーンにある)": lambda _: {},
    "《([^《》]+)》以外の": lambda name: {"not_called": name},
    "名前に[《「]([^《》「」]+)[》」]とある": lambda part: {"name_has": part},
    f"種族に「?({_KATAKANA})」?(?:とある|を持つ)": lambda race: {"race": race},
    f"「({_KATAKANA})」と種族にある": lambda race: {"race": race},
    f"({_CIVILIZATION}(?:{_OR}{_CIVILIZATION})*)の": lambda listed: {
        "civilizations": tuple(map(in_english, re.findall(_CIVILIZATION, listed)))
    },
    "(進化では?ない)": lambda _: {"is_evolution": False},
    "パワーが?([0-9]{1,9})以上の": lambda number: {"least_power": int(number)},
    "コストが?([0-9]{1,9})以上の": lambda number: {"least_cost": int(number)},
}

_LEAD = r"(?:[WTQ]・ブレイカー|ブロッカー)?(?:このクリーチャーがバトルゾーンにある間に?、)?"
_TO_THE_GRAVEYARD = "バトルゾーンから(?:自分の|持ち主の)?墓地に置かれ"
_WOULD = f"{_LEAD}(?P<subject>[^。]+?)が(?:破壊され|{_TO_THE_GRAVEYARD})る時、"
_IT = f"(?P<it>(?:この|その)(?:{_CIVILIZATION}の)?{_KATAKANA}[をは]|それを)"

_SAVER = re.compile("セイバー[:\\-―—](.+)")
_SPELT_OUT_SAVER = re.compile(
    f"{_WOULD}(?:(?:その{_KATAKANA}(?:1体)?の)?かわりに、?このクリーチャーを|このクリーチャーをかわりに)破壊してもよい。?"
)
_INSTEAD = re.compile(
    f"{_WOULD}(?:{_IT}?(?:墓地に置く|墓地に置かれる|破壊される)?かわりに、?)?"
    f"{_IT.replace('<it>', '<again>')}?(?:自分の|持ち主の)?"
    "(?P<to>手札|マナゾーン)に(?:戻す|加える|置く|(?P<may>(?:戻し|加え|置い)てもよい))。?"
)
_TRIGGER = re.compile(
    f"(?:シールド・プラス-)?{_LEAD}(?:(?P<turn>自分|相手)のターン中?に?、?)?(?P<subject>[^。]+?)が"
    f"(?:(?:破壊され|{_TO_THE_GRAVEYARD})(?:た時|た場合|るたびに?)|(?P<old>{_TO_THE_GRAVEYARD}る時))、?(?P<effect>.+)"
)
_THIS_IN = (
    "この(?:クリーチャー|カード)[がを]、?(?:自分の)?{0}(?:にあ|から)|{0}(?:にある|から)、?この(?:クリーチャー|カード)を"
)
_FROM_THE_GRAVEYARD = re.compile(_THIS_IN.format("墓地"))
_FROM_ELSEWHERE = re.compile(_THIS_IN.format("(?:手札|マナゾーン|山札)"))
# The first sets word a replacement as a trigger that moves the card itself.
_MOVES_ITSELF = re.compile(
    "かわりに|とどま|^(?:[こそ]の[^、。をの]*の?クリーチャーを)?(?:裏向きにして)?(?:自分の)?(?:手札|マナゾーン|シールド|山札)に(?!あ)"
)
_ADDS = re.compile(
    f"{_LEAD}(?P<subject>[^。]+?)(?:すべて)?(?:は、?(?:すべて、?)?|のパワーは、?\\+[0-9]+され、|の)"
    f"種族に(?P<races>「?{_KATAKANA}」?(?:[と、]「?{_KATAKANA}」?)*)(?:を追加する|が追加される)。?"
)
_IN_ZONES = re.compile(f"({_ZONE}(?:(?:と|および|、および|{_OR}){_ZONE})*)にある")
_ONE_SHOT = re.compile(
    "この(?:カード|クリーチャー)がバトルゾーン(?:以外(?:のゾーン)?にあれば|以外(?:のゾーン)?にある時|になければ)、"
    "自分はゲームに(?:(?P<loses>負ける)|勝つ|勝利する)。?"
)
_ON_LEAVING = re.compile("(?:破壊され|離れ|墓地に置かれ|バトルに負け)[るた](?:時|たび|場合)")
_THIS_LEAVES = re.compile(
    "(?<![とや])(?:(?<!または)|(?<=時、または))この(?:クリーチャー|カード)[がは](?:攻撃した時または)?(?:このターン中)?"
    f"(?:バトルゾーン(?:を|から)(?:自分の)?)?{_ON_LEAVING.pattern}"
)
_OTHERS_LEAVE = re.compile(f"{_LEAD}([^。]+?)が(?:バトルゾーン(?:を|から)(?:自分の)?)?{_ON_LEAVING.pattern}")


def read_ability(text: str) -> Read | None:
    if found := _ONE_SHOT.fullmatch(text):
        return Read(Ability(Does.LOSE if found["loses"] else Does.WIN))
    return _saver(text) or _instead(text) or _trigger(text) or _added_races(text)


def subject_of(text: str) -> Subject:
    """Of a line that is not read: the cards whose leaving it could be about."""
    mentions = len(_ON_LEAVING.findall(text))
    if mentions and len(_THIS_LEAVES.findall(text)) == mentions:
        return THIS_CARD
    found = _OTHERS_LEAVE.match(text)
    return (mentions == 1 and found and _subject(found[1])) or ANY_CARD


def _saver(text: str) -> Read | None:
    if found := _SAVER.fullmatch(text):
        words = re.sub("^全種族$", "クリーチャー", re.sub("以上$", "以上のクリーチャー", found[1]))
        subject = _subject(f"自分の{words}")
    else:
        subject = _subject(found["subject"]) if (found := _SPELT_OUT_SAVER.fullmatch(text)) else None
    return saver_of(subject)


def _instead(text: str) -> Read | None:
    if not (found := _INSTEAD.fullmatch(text)):
        return None
    to, may, it = in_english(found["to"]), bool(found["may"]), found["it"] or found["again"] or ""
    subject = _subject(found["subject"])
    return moved_instead(subject, to, may=may, moves_this=it.startswith("この"), says_creature="クリーチャー" in it)


def _trigger(text: str) -> Read | None:
    found = _TRIGGER.fullmatch(text)
    subject = found and _subject(found["subject"])
    if not (found and subject):
        return None
    effect = found["effect"]
    is_of_others = not any(each.is_this for each in subject)
    if _MOVES_ITSELF.search(effect) or _FROM_ELSEWHERE.search(effect) or (found["old"] and is_of_others):
        return None
    works_in = GRAVEYARD if is_of_others and _FROM_THE_GRAVEYARD.search(effect) else BATTLE
    return Read(Ability(Does.TRIGGER, subject, works_in, _WHOSE[found["turn"]]), effect)


def _added_races(text: str) -> Read | None:
    if not (found := _ADDS.fullmatch(text)):
        return None
    where = _IN_ZONES.search(found["subject"])
    subject = _subject(_IN_ZONES.sub("", found["subject"], count=1))
    if not subject or not (where or all(each.type == CREATURE for each in subject)):
        return None
    zones = tuple(map(in_english, re.findall(_ZONE, where[1]))) if where else (BATTLE,)
    races = tuple(re.findall(_KATAKANA, found["races"]))
    return Read(Ability(Does.ADD_RACE, subject, races=races, zones=zones), text)


def _subject(words: str) -> Subject | None:
    if this := re.match("このクリーチャー(?:$|または、?|か、?)", words):
        others = _subject(words[this.end() :]) if words[this.end() :] else ()
        return None if others is None else (*THIS, *others)
    shared: dict[str, Any] = {}
    while qualifier := next(((it, read) for key, read in _QUALIFIERS.items() if (it := re.match(key, words))), None):
        found, read = qualifier
        said = read(found[1])
        if any(shared.get(key, value) != value for key, value in said.items()):
            return None
        shared, words = shared | said, words[found.end() :]
    nouns = [_noun(each) for each in re.split(_OR, re.sub("(?:1[体枚]|すべて)$", "", words))]
    # In 闇のデーモン・コマンドまたはゴースト it is not plain how far 闇の reaches.
    is_ambiguous = len(nouns) > 1 and shared.keys() - {"whose", "is_this"}
    if is_ambiguous or any(each is None or each.keys() & shared.keys() for each in nouns):
        return None
    return tuple(Description(**shared | each) for each in nouns if each is not None)


def _noun(word: str) -> dict[str, Any] | None:
    if word == "カード":
        return {}
    if (kind := in_english(word.removeprefix("進化"))) in TYPES:
        return {"type": kind} | ({"is_evolution": True} if word.startswith("進化") else {})
    race = word.removesuffix("・クリーチャー")
    if not re.fullmatch(_KATAKANA, race) or _NO_RACE.search(race):
        return None
    return {"race": race} | ({"type": CREATURE} if race != word else {})
