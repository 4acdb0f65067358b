"""The pieces of a noun phrase, and what each says by itself.

Japanese does not mark where a word ends, so at each place the first pattern that fits is taken. Words that none fits
run to the next ending that can stand before a noun.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from cardproof.models.vision.text.descriptions import as_well, factored
from cardproof.models.vision.text.lexicon import (
    AND,
    CONTROLLERS,
    KIND,
    NUMBERS,
    NUMERAL,
    OR,
    OWNER,
    PILE,
    RACE,
    STATES,
    TYPES,
    ZONES,
    bare_skill,
    meaning,
)
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Form
from cardproof.plugin.writing import translatable


class Role(Enum):
    PLACE = auto()
    """Where it is, or whose."""
    PROPERTY = auto()
    """What a card is by itself. No word before one of these can describe a noun within it."""
    RELATION = auto()
    """It starts with another card: ～にセットされている, ～がセットされている, ～以外の."""
    UNKNOWN = auto()
    REFERENCE = auto()
    """その, 別の"""
    QUANTITY = auto()
    HEAD = auto()
    JOIN = auto()


@dataclass
class Piece:
    role: Role
    words: Passage
    options: list[Form] = field(default_factory=list)
    """The card fits one of these. There are none if no selector key can say the words."""
    widens: bool = False
    """Unsaid words by which the phrase could take in other cards than it does without them."""


_LIST = f"(?:{OR}|{AND}|、)"
_NAME = "(?:[^ぁ-ん「」、()]{1,3}(?<!呪)符)?「_+」"
_TRAIT = (
    f"(?:「_*」|【[^】]*】(?:の記述)?|種族:{RACE}(?:/{RACE})*|(?:本来の)?(?:種族|戦術|テキスト|(?:[-+]の)?戦闘修正))"
)
_HAS = "[持も](?:つ|って(?:いる|おり)|ち(?=、))"
_LACKS = "[持も](?:たない|って(?:いない|おらず)|たず)"
_IS = "(?:の|であ[るり]|で(?=、)|を[持も]つ)"
_SIZE = "(?:本来の)?(?:必要)?(?:コスト|ノード|グレイズ|G[RL]AZE|攻撃力|耐久力)(?:の値)?"
VALUE = f"(?:(?:{_SIZE}|(?:本来の)?戦闘力)(?:と{_SIZE})?(?:の合計値?)?|(?:本来の)?(?:名称|術者|効果範囲|発動期間))"
_COMBAT = f"(?:攻撃|防御|戦闘)(?:{OR}(?:攻撃|防御))?"
_EXILED = "(?:ゲームから)?除外されている"
_IN = "(?:の中(?:の|で|にある)|の|で(?![なあは])|に?(?:いる|居る|ある|存在する)|に置かれている|に出ている|に|から)"
_OWNED = f"(?:{OWNER}(?:と{OWNER})?の)?"
_COUNT = f"{NUMERAL}[枚人体つ]"
_QUANTITY = (
    f"(?:、?(?:それぞれ|[上下]から|(?:い?の)?(?:いずれか|何れか|どちらか)の?|を?合わせて)?(?:{_COUNT}(?:ずつ|まで|以上){{0,2}})"
    "|の?(?:全て|すべて))"
)
_JOIN = (
    f"(?:(?:{OR}|、?(?:及び|および|並びに)、?|と(?!同[じ名]|異な|等し|戦闘|して|いう|一致)、?|、)(?=.)|(?<=」)(?=「))"
)
_ENDS = f"(?={_QUANTITY}{{0,2}}(?:$|{_JOIN}))"
_PLAYER = "(?:あなた(?:自身)?|貴方|自分|(?:対戦)?相手(?:プレイヤー)?|プレイヤー)"
_OTHER_KIND = (
    "(?:(?:フィールド|トークン|術者|オーナー|コントローラー|ライフ(?:ポイント)?|攻撃|防御|人形|妖怪|人間)(?:キャラクター|カード)?"
    "|(?:キャラクター|起動|自動.?)?効果|能力|非?ターンプレイヤー|種族|戦術|テキスト)"
)
_UNKNOWN = re.compile(
    "(?:(?!枚[とか、]).)*?(?:(?<![こそ])の|[るつい]|(?<!あな)(?<!ま)た|んだ|(?<!あ)な(?![いかっ])|[ちりくずきしみて](?=、)|(?<=[行使払])う|含む)"
    f"(?!$|全て$|すべて$|[るた])、?|[^ぁ-ん]+?(?=(?:{KIND}|プレイヤー){_ENDS})"
)


def _place(words: Passage) -> list[Form]:
    """In あなたの手札、または場, the owner carries on."""
    options, owners = [], [dict[str, str]()]
    for part in re.finditer(f"({_OWNED})({PILE}|ノード|除外)", words.text):
        owners = _owners(words.part(part, 1)) or owners
        options += [owner | {"zone": ZONES[part[2]]} for owner in owners]
    return options


def _owners(words: Passage) -> list[Form]:
    return [meaning("controller", CONTROLLERS, each) for each in re.findall(OWNER, words.text)]


def _played(words: Passage) -> list[Form]:
    return [meaning("controller", CONTROLLERS, words.text) | {"zone": "playing"}]


def _trait(words: Passage) -> Form:
    plain = words.plain[1:-1] if words.text.startswith("「") else words.plain
    if re.fullmatch(f"種族:(?!なし){RACE}", plain):
        return {"races": [plain.removeprefix("種族:")]}
    return {"skills": [skill]} if (skill := bare_skill(plain)) else {}


def _traits(words: Passage) -> list[Form] | None:
    """None where the first quotation is no trait but a card, as in 「名」、または「人形」を持つカード."""
    traits = [_trait(each) for each in words.split_off(_TRAIT)[0]]
    if not all(traits):
        return None if any(traits) and not traits[0] and words.text.startswith("「") else []
    is_either = words.find(f"{OR}|いずれ|何れ|どちら")
    if words.find(_LACKS):
        return [{"none_of": traits}] if len(traits) == 1 or words.find(f"{OR}|も") else []
    if is_either or len(traits) == 1:
        return traits
    if not words.find(AND):
        return []
    keys = dict.fromkeys(key for trait in traits for key in trait)
    return [{key: [value for trait in traits for value in trait.get(key, ())] for key in keys}]


def _size(words: Passage) -> list[Form]:
    (key,) = meaning("", NUMBERS, words.text).values()
    numbers = [int(each) for each in re.findall("[0-9]+", words.text)]
    first, last = numbers[0], numbers[-1]
    ranges = {"以下": (0, first), "未満": (0, first - 1), "以上": (first, ""), "より(大|高|多)": (first + 1, "")}
    ranges |= {"より(小|低|少)": (0, first - 1), "[~〜]|から|以上.*以下": (first, last)}
    low, high = next((ends for word, ends in reversed(ranges.items()) if words.find(word)), (None, None))
    if low is None:
        return [{key: numbers if len(numbers) > 1 else first}]
    if isinstance(high, int) and high < low:
        return [{key: f"{low}..", **as_well([{key: f"0..{high}"}])}] if high >= 0 else []
    return [{key: f"{low}..{high}"}]


def _names(key: str) -> Callable[[Passage], list[Form]]:
    return lambda words: [{key: str(each[1:-1])} for each in words.split_off("「_+」")[0]]


def _battle(words: Passage) -> list[Form]:
    roles = {"攻撃|戦闘": "attacking", "防御(?!さ)|戦闘": "defending", "防御さ": "blocked"}
    return [{"battle": role} for word, role in roles.items() if words.find(word)]


def _noun(words: Passage) -> list[Form]:
    """A kind of card, a name, or both. A skill in 「」 stands for the cards that have it."""
    name = words.find(_NAME)
    card = ({"this": True} if words.text.startswith("この") else {}) | meaning("type", TYPES, words.text)
    if not name:
        return [card]
    if ":" in name.plain or _trait(name):
        return [card | _trait(name)] if _trait(name) else []
    return [card | {"name": str(name[1:-1] if name.text.startswith("「") else name)}]


def _relation(words: Passage) -> list[Form]:
    nouns = [_noun(each) for each in words.split_off(f"(?:この)?(?:{KIND}(?:{_NAME})?|{_NAME})")[0]]
    if not all(nouns) or words.text.startswith("その"):
        return []
    others = [each for noun in nouns for each in noun]
    other = {"none_of": others} if words.find("以外") else factored(others)
    if words.find("にセット"):
        return [{"set_on": other}]
    if words.find("がセット"):
        return [{"none_of": [{"holding": other}]} if words.find("ない") else {"holding": other}]
    return [other]


def _player(words: Passage) -> list[Form]:
    return [{"type": "player"} | meaning("controller", CONTROLLERS, words.text)]


def _says(**keys: object) -> Callable[[Passage], list[Form]]:
    return lambda _: [dict(keys)]


def _unsaid(_: Passage) -> list[Form]:
    return []


def _state(words: Passage) -> list[Form]:
    state = meaning("state", STATES, words.text)
    return [{"none_of": [state]} if words.find("ない") else state]


_NAMES = f"「_+」(?:{OR}「_+」)*"
_SOME_PLAYERS = f"(?:(?:全て|すべて|それぞれ|その|本来)の?|各|ターン)?プレイヤー(?:[1一]人)?の(?=.*(?:{PILE}|ノード))"
_PILES = f"{_OWNED}{PILE}(?:{_LIST}{_OWNED}{PILE})*(?:{_IN}|{_LIST}{_EXILED})"
_CONTROLLED = f"{OWNER}(?:と{OWNER})?(?:の|が(?:コントロール|支配)(?:する|している))"
_TRAITS = f"{_TRAIT}(?:{_LIST}?{_TRAIT})*(?:を|の(?:いずれ|何れ|どちら)(?:かを|も)|の両方を)(?:{_HAS}|{_LACKS})"
_RANGE = f"(?:(?:[~〜]|から|以上)[0-9]+(?:以下)?|(?:{_LIST}[0-9]+)+|以[上下]|未満)?"
_ANY_VALUE = "(?:(?:[0-9X]+(?:[か~〜][0-9X]+)?|[奇偶]数)(?:以[上下]|未満)?|「_*」)"
_OTHER_CARD = f"(?:[こそ]の|他の(?=カードに))?(?:{KIND}(?:{_NAME})?|{_NAME}(?:{_LIST}?{_NAME})*)"
_RELATED = "(?:以外の|(?:以外)?にセットされている|(?:以外)?がセットされ(?:ている|ていない|た))"
# In そのプレイヤーの手札, その does not point at the head.
_POINTED_AT = f"(?=(?:相手)?(?:{KIND}|{_NAME}|{_PLAYER}){_ENDS}|{_COUNT}の|アクティブ|スリープ|プレイされ)"
_PATTERNS: tuple[tuple[Role, str, Callable[[Passage], list[Form] | None]], ...] = (
    (Role.QUANTITY, f"{_QUANTITY}(?=$|{_JOIN}|全て$)|{_COUNT}(?:まで|以上)?の", _says()),
    (Role.QUANTITY, "(?:あなたの)?任意の?(?:枚数の)?", _says()),
    (Role.PLACE, _SOME_PLAYERS, _says()),
    (Role.QUANTITY, "(?:全て|すべて|それぞれ)の|各", _says()),
    (Role.PLACE, f"{_PILES}|{_OWNED}ノード{_IN}|{_EXILED}", _place),
    (Role.PLACE, f"(?:{OWNER}[がの])?プレイ(?:され(?:た|ている)|している|する(?!.*枚))", _played),
    (Role.PLACE, f"{_CONTROLLED}|(?:相手|自分)(?=キャラクター)|相手プレイヤー(?=カード)", _owners),
    (Role.REFERENCE, "(?:その(?:装備|呪符)?(?:カード)?|それ)[がの](?:セット|装備)されてい[たる]", _says()),
    (Role.PROPERTY, _TRAITS, _traits),
    (Role.PROPERTY, f"{_SIZE}[がは]?[0-9]+(?:{_RANGE}{_IS}|より[大高多小低少][きさな]?い)", _size),
    (Role.PROPERTY, f"名称に{_NAMES}[をが]含(?:む|み(?=、)|まれる|まれている|んでいる)", _names("name_contains")),
    (Role.PROPERTY, f"(?:本来の)?名称が{_NAMES}{_IS}", _names("name")),
    (Role.PROPERTY, f"術者が{_NAMES}{_IS}", _names("caster")),
    (Role.PROPERTY, "(?:アクティブ|スリープ)(?:状態)?(?:の|である|にある|では?ない)", _state),
    (
        Role.PROPERTY,
        "裏向き(?:の|である|(?=キャラクター|カード)|でセットされている(?=キャラクター))",
        _says(face_down=True),
    ),
    (
        Role.PROPERTY,
        "表向き(?:の|である|(?=キャラクター|カード)|でセットされている(?=キャラクター))",
        _says(face_down=False),
    ),
    (Role.PROPERTY, "ダメージを受けてい(?:る|ない)", lambda words: [{"damaged": not words.find("ない")}]),
    (Role.PROPERTY, f"{_COMBAT}(?:(?:を?して|を行って)いる|中の)|防御されている", _battle),
    (Role.PROPERTY, f"{_COMBAT}(?:を?して|を行って)いない|防御されていない", lambda it: [{"none_of": _battle(it)}]),
    (Role.PROPERTY, f"(?:一番|1番)?上(?:の|から|にある)(?=カード|{_COUNT}(?:まで)?$)", _says(top=True)),
    (Role.PROPERTY, f"{VALUE}[がに]?{_ANY_VALUE}(?:{_IS}|を含む)", _unsaid),
    (Role.PROPERTY, f"{_COMBAT}(?:した|を行った|を行う|する|されている)|決死状態の", _unsaid),
    (Role.PROPERTY, f"(?:一番|1番|最も)?[上下](?:の|から(?:{_COUNT}目以降にある)?|に(?:ある)?)", _unsaid),
    (Role.PROPERTY, "「_*」(?:の|を使用した|という記述を?含(?:む|まない))(?!いずれ|何れ|どちら|全て|すべて)", _unsaid),
    (Role.RELATION, _OTHER_CARD + _RELATED, _relation),
    (Role.REFERENCE, f"(?:別|(?:その)?他|ほか)の|(?:その|それらの|目標の){_POINTED_AT}", _says()),
    (Role.HEAD, f"(?:この)?(?:{KIND}(?:{_NAME})?|{_NAME}){_ENDS}", _noun),
    (Role.HEAD, f"{_PLAYER}{_ENDS}", _player),
    (Role.HEAD, f"(?:{PILE}|ノード(?:カード)?){_ENDS}", _place),
    (Role.HEAD, f"(?:[こそ]の)?{_OTHER_KIND}{_ENDS}", _unsaid),
)
_COMPILED = [
    (role, re.compile(pattern if role is Role.HEAD else f"(?:{pattern})(?:、(?!{_JOIN}))?"), read)
    for role, pattern, read in _PATTERNS
]
_AFTER_A_HEAD = [(Role.QUANTITY, re.compile(_QUANTITY), _says()), (Role.JOIN, re.compile(_JOIN), _says())]


def pieces(words: Passage) -> list[Piece]:
    found: list[Piece] = []
    start, is_after_head = 0, False
    while start < len(words.text):
        found.append(_piece_at(words, start, is_after_head))
        start += len(found[-1].words.text)
        is_after_head = found[-1].role is Role.HEAD or (is_after_head and found[-1].role is Role.QUANTITY)
    return found


def _piece_at(words: Passage, start: int, is_after_head: bool) -> Piece:
    for role, pattern, read in _AFTER_A_HEAD if is_after_head else _COMPILED:
        if (match := pattern.match(words.text, start)) and (options := read(words.part(match))) is not None:
            return Piece(role, words.part(match), options)
    if match := _UNKNOWN.match(words.text, start):
        return Piece(Role.UNKNOWN, words.part(match))
    raise words[start:].error(
        translatable(
            "{words} at character {place} cannot be read in a bracket; "
            "write qualifiers, a noun and a count, as in 〔場のキャラクター1枚〕"
        )
    )
