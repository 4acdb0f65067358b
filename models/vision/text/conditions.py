"""From the words before 場合 to a condition."""

import re

from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Bearing, Draft, Form
from cardproof.models.vision.text.selectors import pass_over, read_noun_phrase, settle_own
from cardproof.plugin.reading import QuestionError

_PRESENCE = re.compile(
    "(?P<subject>[^が]+)が、?(?P<place>[^が]+に)?"
    "((?P<count>[^がに]+[枚人体]以上)(いる|居る|ある|存在する|の|である)"
    "|(?P<exact>[^がに]+[枚人体])?(いる|居る|ある|有る|存在する|存在している)"
    "|(?P<none>([1一][枚人体]も)?(いない|居ない|ない|無い|存在しない|存在していない)))"
)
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
    """The conditions that must all hold. With a qualifier that no selector can say, the first is an unknown."""
    draft.mentions_cards = True
    why, (presence, is_exact) = "no selector can say this condition", _presence(words, draft)
    if presence and is_exact:
        return [presence]
    if "exists" in presence:
        draft.leave_unread(words, f"{why} in full, so it may or may not hold", Bearing.CONDITION, presence["exists"])
        return [{"says": str(words), "holds": "any"}, presence]
    return [unknown_condition(words, why, draft, Bearing.RESOLUTION)]


def unknown_condition(words: Passage, why: str, draft: Draft, bearing: Bearing = Bearing.ANYTHING) -> Form:
    pass_over(words, f"{why}, so it may or may not hold", draft, bearing)
    return {"says": str(words), "holds": "any"}


def _presence(words: Passage, draft: Draft) -> tuple[Form, bool]:
    """～がいる and ～がいない, and whether the selector says exactly what is looked for, or else takes in more."""
    _, words = words.split_off("^(もし|この効果の解決時に?)、?|[〔〕]|(?<=に)、")
    if not (match := _PRESENCE.fullmatch(words.text)):
        return {}, False
    try:
        noun = words.part(match, "place") + words.part(match, "subject")
        noun += words.part(match, "count") + words.part(match, "exact")
        phrase = read_noun_phrase(noun)
    except QuestionError:
        return {}, False
    selector = phrase.selector
    counted = noun.find("[枚人体つ](まで|以上)?(の|$)")
    is_wider = all(each.only_narrows for each in phrase.unsaid)
    if (
        not (is_wider and selector)
        or phrase.references
        or selector.keys() & {"all", "up_to"}
        or settle_own(phrase, draft)
    ):
        return {}, False
    # 2枚以上いない is no plain absence.
    if (counted and match["none"]) or selector.get("count") in ("any", 0):
        return {}, False
    if counted and not phrase.at_least:
        draft.leave_unread(words, "this is read as at least that many, not as exactly that many", Bearing.RESOLUTION)
    draft.look_at(selector)
    return {"absent" if match["none"] else "exists": selector}, not phrase.unsaid
