"""From a noun phrase to a selector."""

import re
import unicodedata
from dataclasses import dataclass, field

from lark import Token

from cardproof.models.vision.text.grammar import covered, parse, tokens
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.qualifiers import HEADS, Unsaid, without_unknown
from cardproof.models.vision.text.reading import Bearing, Draft, Form
from cardproof.models.vision.text.subjects import subject_at

BRACKET = "(?:目標の、?)?〔[^〔〕]*〕"
LONGEST_NOUN_PHRASE = 100

_TYPES = {"キャラクター": "character", "装備": "equipment", "スペル": "spell", "コマンド": "command"}
_CONTROLLERS = {"あなた": "you", "貴方": "you", "自分": "you", "相手": "opponent"}
_ZONES = {"場": "field", "手札": "hand", "デッキ": "deck", "冥界": "discard"}
_STATES = {"アクティブ": "active", "スリープ": "sleep"}
_MEANINGS = {
    "KIND": ("type", _TYPES),
    "OWNER": ("controller", _CONTROLLERS),
    "PLAYER": ("controller", _CONTROLLERS),
    "PLACE": ("zone", _ZONES),
    "ZONE": ("zone", _ZONES),
    "STATE": ("state", _STATES),
}
_REFERENCES = {"THAT": "same_as", "ANOTHER": "other_than", "HOLDER": "holder_of"}
_KANJI_DIGITS = str.maketrans("零〇一二三四五六七八九", "00123456789")
# The heads that no selector key can say, but that are cards in the zone where it looks.
_KINDS_OF_CARD = "呪符|トークン|フィールド|キャラクター|(攻撃|防御|人形|妖怪|人間)カード|「"


@dataclass
class NounPhrase:
    selector: Form = field(default_factory=dict)
    references: list[tuple[str, Passage]] = field(default_factory=list)
    unsaid: list[Unsaid] = field(default_factory=list)
    """The words that no selector key can say."""
    own: Passage | None = None
    """自分, which is whoever the subject is."""
    variable: str = ""
    is_counted: bool = False
    at_least: bool = False
    whole_zone: bool = False


def read_noun_phrase(words: Passage) -> NounPhrase:
    if len(words.text) > LONGEST_NOUN_PHRASE:
        raise words.error(f"is too long for a bracket; use at most {LONGEST_NOUN_PHRASE} characters")
    found = tokens(parse(words, "noun_phrase"))
    kinds = {token.type for token in found}
    if not (kinds & HEADS or ("PLACE" in kinds and kinds & {"COUNT", "ALL"})):
        raise words.error("names no card or player; add a noun such as キャラクター")
    phrase = NounPhrase(whole_zone="ZONE" in kinds and not kinds & {"COUNT", "COUNTED", "ALL", "EVERY"})
    known, phrase.unsaid = without_unknown(words, found)
    for token in known:
        for key, value in _meaning(token, covered(words, token), phrase).items():
            if phrase.selector.setdefault(key, value) != value:
                raise covered(words, token).error(f"gives the bracket a second {key}; keep one")
    selector = phrase.selector
    if selector.get("type") == "player" and selector.keys() & {"zone", "state", "name", "this"}:
        raise words.error("describes a player as if it were a card; write あなた, 相手プレイヤー or プレイヤー")
    if "all" in selector and "count" in selector:
        if not phrase.at_least or selector["count"] == "any":
            raise words.error("has both 全て and a count; keep one")
        selector["at_least"], phrase.at_least = selector.pop("count"), False
    if "count" not in selector and any(words.text == "それらの" for _, words in phrase.references):
        selector["all"] = True
    if selector.get("count") == 1 and "up_to" not in selector:
        del selector["count"]
    return phrase


def inside(bracket: Passage) -> Passage:
    if not (words := bracket[bracket.text.index("〔") + 1 : -1]):
        raise bracket.error("is empty; name a card or a player, as in 〔キャラクター1枚〕")
    # Life is no card: what is acted on is its player.
    return words.split_off("((?<=あなた)|(?<=自分|相手|[1一]人)|(?<=プレイヤー))のライフ(ポイント)?(の?全て)?$")[1]


def settle_own(phrase: NounPhrase, draft: Draft) -> str | None:
    """Gives 自分 to the subject. Returns the doubt, if there is one."""
    if not phrase.own:
        return None
    subject = subject_at(draft.whole, phrase.own.places[0])
    if not subject.governs:
        return None if subject.player == "you" else "this could mean the player spoken of before; it is read as you"
    if subject.player:
        phrase.selector["controller"] = subject.player
        return None
    del phrase.selector["controller"]
    return "the subject could be either player, so this is read as anyone"


def read_selector(bracket: Passage, beside: list[Form], draft: Draft) -> Form:
    """`beside` has the selectors before it in its own clause."""
    if inside(bracket).find("目標の"):
        raise bracket.error("has 目標の inside it; write a target as 目標の〔…〕, and an earlier one as 〔その…〕")
    phrase = read_noun_phrase(inside(bracket))
    if phrase.whole_zone:
        phrase.selector["all"] = True
    if phrase.own and (doubt := settle_own(phrase, draft)):
        draft.leave_unread(phrase.own, doubt, Bearing.CLAUSE)
    selector = phrase.selector
    if phrase.variable in draft.variables:
        draft.leave_unread(bracket, f"this {phrase.variable} and the one before it are not known to be equal")
    elif phrase.variable:
        draft.variables.add(phrase.variable)
    for words, only_narrows in phrase.unsaid:
        bearing = Bearing.CANDIDATES if only_narrows else Bearing.CLAUSE
        draft.leave_unread(words, f"no selector can say this, so {bracket} is read without it", bearing, selector)
    if phrase.at_least:
        draft.leave_unread(bracket, "a count with no upper limit is read as its minimum", Bearing.CLAUSE)
    if phrase.whole_zone:
        draft.leave_unread(bracket, "a zone is read as all the cards in it", Bearing.CANDIDATES, selector)
    for key, words in phrase.references:
        if key == "other_than" and any(_compatible(selector.get("type"), each.get("type")) for each in beside):
            why = "two brackets of one clause are not held to be different cards"
            draft.leave_unread(bracket, why, Bearing.CANDIDATES, selector)
        elif clause := _antecedent(key, selector, bracket, draft):
            selector[key] = clause
        # 他の needs no clause before it: it can mean other than this card.
        elif words.find("他|ほか") or draft.mentions_cards or len(draft.clauses) > 1:
            why = f"this refers to no earlier clause's bracket, so {bracket} is read without it"
            draft.leave_unread(words, why, Bearing.CANDIDATES if key == "other_than" else Bearing.CLAUSE, selector)
        else:
            raise bracket.error("refers back, but no clause comes before it; name the card itself")
    if (draft.is_automatic or draft.mentions_cards) and _is_indefinite(bracket, phrase):
        why = "with no count this may mean each such card, or the one spoken of before; it is read as any one"
        draft.leave_unread(bracket, why, Bearing.CLAUSE)
    draft.look_at(selector)
    if not selector:
        selector["count"] = 1
    return selector


def _is_indefinite(bracket: Passage, phrase: NounPhrase) -> bool:
    selector = phrase.selector
    if phrase.is_counted or phrase.references or selector.keys() & {"all", "this"} or bracket.text.startswith("目標"):
        return False
    return selector.get("type") != "player" or "controller" not in selector


def pass_over(words: Passage, why: str, draft: Draft, bearing: Bearing = Bearing.ANYTHING) -> None:
    """Leaves words that make no clause unread."""
    has_brackets = bool(_selectors_outside_actions(words))
    draft.leave_unread(words, f"{why}; its brackets are not checked as objects" if has_brackets else why, bearing)


def take_for_granted(words: Passage, draft: Draft) -> None:
    """For words that make no clause and change no check, such as a trigger, so that only their brackets are unread."""
    for bracket, selector in _selectors_outside_actions(words):
        why = "a bracket outside any action is not checked as an object"
        draft.leave_unread(bracket, why, Bearing.PROTECTION, selector)


def _selectors_outside_actions(words: Passage) -> list[tuple[Passage, Form]]:
    """A target among them would decide whether the card can be played."""
    selectors = []
    for bracket in words.split_off(BRACKET)[0]:
        selectors.append((bracket, read_noun_phrase(inside(bracket)).selector))
        if bracket.text.startswith("目標"):
            raise bracket.error("is a target outside any action; move it into one, or write the effect under 'effect'")
    return selectors


def _meaning(token: Token, words: Passage, phrase: NounPhrase) -> Form:
    match token.type:
        case kind if kind in _MEANINGS:
            key, values = _MEANINGS[kind]
            meaning = next(({key: value} for word, value in values.items() if word in token), {})
            if "自分" in token:
                phrase.own = words
            return {"type": "player", **meaning} if kind == "PLAYER" else meaning
        case "COUNT" | "COUNTED":
            phrase.is_counted, phrase.at_least = True, "以上" in token
            count = _number(re.split("[枚人体つ]", token)[0])
            phrase.variable = token[0] if count == "any" else ""
            return {"count": count, "up_to": True} if "まで" in token else {"count": count}
        case "EVERY" | "ALL":
            return {"all": True}
        case "THIS":
            return {"this": True}
        case "NAME" if ":" not in unicodedata.normalize("NFKC", str(words)):  # 「種族:妖怪」 is a trait.
            return {"name": str(words[1:-1])}
        case kind if kind in _REFERENCES:
            phrase.references.append((_REFERENCES[kind], words))
        case _:
            phrase.unsaid.append(Unsaid(words, bool(re.search(_KINDS_OF_CARD, token))))
            if token.endswith("キャラクター"):
                return {"type": "character"}
    return {}


def _number(numeral: str) -> int | str:
    if numeral in ("X", "Y"):
        return "any"
    tens, ten, units = numeral.translate(_KANJI_DIGITS).rpartition("十")
    return (10 * int(tens or 1) if ten else 0) + int(units or 0)


def _antecedent(key: str, selector: Form, bracket: Passage, draft: Draft) -> str | None:
    """The latest clause that names something of the right type."""
    wanted = "equipment" if key == "holder_of" else selector.get("type")
    fitting = [(clause, named) for clause, named in draft.named if _compatible(wanted, named.get("type"))]
    if key == "other_than" and bracket.text.startswith("目標"):  # A target is named before any object is.
        fitting = [(clause, named) for clause, named in fitting if named in draft.targets.get(clause, ())]
    if not fitting:
        return None
    clause, latest = fitting[-1]
    rivals = sum("same_as" not in named for _, named in fitting) > 1
    if rivals or (key != "other_than" and "all" not in selector and latest.keys() & {"all", "count"}):
        why = f"this could refer to more than one card; it is read as referring to {clause}"
        draft.leave_unread(bracket, why, Bearing.CLAUSE)
    return clause


def _compatible(one: str | None, other: str | None) -> bool:
    """No type means any card, but never a player."""
    return one == other or (None in (one, other) and "player" not in (one, other))
