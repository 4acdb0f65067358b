"""From the words before 場合 to a condition."""

import re
from itertools import pairwise

from cardproof.models.vision.text.lexicon import OR, OWNER, PILE, STATES, TYPES, meaning
from cardproof.models.vision.text.noun_phrases import LONGEST_NOUN_PHRASE, NounPhrase, read_noun_phrases
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.qualifiers import VALUE
from cardproof.models.vision.text.reading import Bearing, Draft, Form
from cardproof.models.vision.text.selectors import pass_over, settle_own
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import translatable

_PRESENCE = re.compile(
    f"(?P<subject>[^が]+?(?:{VALUE}が[^が]+?){{0,3}}|(?:{VALUE}が[^が]+?){{1,3}})が、?(?P<place>[^が]+に)?"
    "((?P<count>[^がに]+[枚人体]以上)(いる|居る|ある|存在する|の|である|あり|おり|いて)|(?P<most>[^がに]+[枚人体])以下(の|である)"
    "|(?P<exact>[^がに]+[枚人体])?(いる|居る|ある|有る|存在する|存在している|あり|おり|いて)"
    "|(?P<none>([1一][枚人体]も)?(いない|居ない|ない|無い|存在しない|存在していない|おらず|無く|なく)))"
)
_THIS_CARD = re.compile(
    "この(?P<kind>キャラクター|カード)(が(?P<state>アクティブ|スリープ)(状態)?(の|である|にある)"
    "|に(?P<held>[^が]+)が([1一]枚も|[1一]枚以上)?セットされてい(?P<has>る|ない))"
)
_AND_ALSO = "(?<=おらず|があり|がおり|がいて)、|(?<=[がも][無な]く)、"
_STATE = "(いる|居る|ある|有る|存在する|持つ|含む|[上下]回る|超える|満たす|異なる|[いの上下]|ていた|だった|であった)$"
_OTHERWISE = "そうで(は)?ない|それ以外の"
# What may stand, with no subject, for the opposite of each kind of condition.
_OPPOSITES = {
    "exists": ("absent", f"{_OTHERWISE}|([1一][枚人体]も)?(い|居|存在し(てい)?)?ない|無い"),
    "absent": ("exists", f"{_OTHERWISE}|いる|居る|ある|有る|存在(する|している)"),
}


def opposite(words: Passage, condition: Form) -> Form | None:
    """The opposite of `condition`, if that is what the words ask."""
    for key, (other, pattern) in _OPPOSITES.items():
        # 1枚もいない is not the opposite of 2枚いる.
        if (
            key in condition
            and re.fullmatch(pattern, words.text)
            and not (words.find("も") and "count" in condition[key])
        ):
            return {other: dict(condition[key])}
    return None


def is_event(words: Passage) -> bool:
    """場に出た is something that happens; 場にいる is how things stand."""
    return not words.find(_STATE)


def read_condition(words: Passage, draft: Draft) -> list[Form]:
    """The conditions that must all hold. With a qualifier that no selector can say, an unknown is among them."""
    draft.mentions_cards = True
    conditions, place = [], words[:0]
    for part in _parts(words):
        # In あなたの場に「A」がおらず、「B」がいる, the place carries on.
        place = part.find(f"^[^が]*?{PILE}に") or place
        conditions += _read_part(
            part, words[:0] if part.find(f"{PILE}|(?<!必要)ノード|{OWNER}|この|除外") else place, draft
        )
    return conditions


def exact_conditions(words: Passage) -> list[Form]:
    """For words outside any effect. There are none unless selectors say them exactly."""
    draft = Draft(words)
    conditions = read_condition(words, draft)
    return [] if draft.notes else conditions


def _parts(words: Passage) -> list[Passage]:
    if words.find("または|又は"):
        return [words]
    edges = [match.start() for match in re.finditer(_AND_ALSO, words.text)]
    return [words[start + 1 : end] for start, end in pairwise([-1, *edges, len(words.text)]) if start + 1 < end] or [
        words
    ]


def _read_part(words: Passage, place: Passage, draft: Draft) -> list[Form]:
    presence, is_exact = _presence(place + words, draft)
    if presence and is_exact:
        return [presence]
    if "exists" in presence:
        why = translatable("no selector can say this condition in full, so it may or may not hold")
        draft.leave_unread(words, why, Bearing.CONDITION, presence["exists"])
        return [{"says": str(words), "holds": "any"}, presence]
    why = translatable("no selector can say this condition, so it may or may not hold")
    return [unknown_condition(words, why, draft, Bearing.RESOLUTION)]


def unknown_condition(words: Passage, why: str, draft: Draft, bearing: Bearing = Bearing.ANYTHING) -> Form:
    pass_over(words, why, draft, bearing)
    return {"says": str(words), "holds": "any"}


def _presence(words: Passage, draft: Draft) -> tuple[Form, bool]:
    """～がいる and ～がいない, and whether the selector says exactly what is looked for, or else takes in more."""
    if words.find("目標の〔"):
        return {}, False
    _, words = words.split_off("^(もし|この効果の解決時に?)、?|[〔〕]|(?<=に)、")
    if match := _THIS_CARD.fullmatch(words.text):
        return _about_this_card(words, match, draft)
    if len(words.text) > 2 * LONGEST_NOUN_PHRASE or not (match := _PRESENCE.fullmatch(words.text)):
        return {}, False
    noun = words.part(match, "place") + words.part(match, "subject")
    for group in ("count", "exact", "most"):
        noun += words.part(match, group)
    if not (phrase := _looked_for(noun, draft)) or not phrase.selector:
        return {}, False
    selector = phrase.selector
    # 2枚以上いない is no plain absence.
    if (phrase.is_counted and match["none"]) or selector.get("count") == "any":
        return {}, False
    if match["most"]:
        selector["count"] = selector.get("count", 1) + 1
    elif selector.get("count") == 0:
        return {}, False
    elif phrase.is_counted and not phrase.at_least:
        draft.leave_unread(
            words, translatable("this is read as at least that many, not as exactly that many"), Bearing.RESOLUTION
        )
    draft.look_at(selector)
    return {"absent" if match["none"] or match["most"] else "exists": selector}, not phrase.unsaid


def _about_this_card(words: Passage, match: re.Match[str], draft: Draft) -> tuple[Form, bool]:
    selector: Form = {"this": True} | meaning("type", TYPES, match["kind"])
    if match["state"]:
        selector |= meaning("state", STATES, match["state"])
    else:
        held = _looked_for(words.part(match, "held"), draft)
        if not held or held.unsaid or held.is_counted or words.find("セット.*セット"):
            return {}, False
        selector["holding"] = held.selector
    draft.look_at(selector)
    return {"absent" if match["has"] == "ない" else "exists": selector}, True


def _looked_for(noun: Passage, draft: Draft) -> NounPhrase | None:
    try:
        phrase, *others = read_noun_phrases(noun)
    except QuestionError:
        return None
    # AとBがいる asks for both, which one selector does not say.
    asks_for_each = "any_of" in phrase.selector and not noun.find(f"{OR}|戦闘")
    is_wider = all(each.only_narrows for each in phrase.unsaid)
    if others or asks_for_each or not is_wider or phrase.references:
        return None
    return None if phrase.selector.keys() & {"all", "up_to", "top"} or settle_own(phrase, draft) else phrase
