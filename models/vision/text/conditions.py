"""From the words before 場合 to a condition."""

import re

from cardproof.models.errors import QuestionError
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Draft, Form
from cardproof.models.vision.text.selectors import pass_over, read_noun_phrase

_PRESENCE = re.compile(
    "(?P<subject>[^が]+)が、?(?P<place>[^が]+に)?"
    "((?P<count>[^がに]+[枚人体]以上)(いる|居る|ある|存在する|の|である)"
    "|いる|居る|ある|有る|存在する|存在している"
    "|(?P<none>([1一][枚人体]も)?(いない|居ない|ない|無い|存在しない|存在していない)))"
)
_STATE = "(いる|居る|ある|有る|存在する|持つ|[いの上下]|ていた|だった|であった)$"


def is_event(words: Passage) -> bool:
    """場に出た is something that happens; 場にいる is how things stand."""
    return not words.find(_STATE)


def read_condition(words: Passage, draft: Draft) -> Form:
    draft.mentions_cards = True
    return _presence(words) or unknown_condition(words, "no selector can say this condition", draft)


def unknown_condition(words: Passage, why: str, draft: Draft) -> Form:
    pass_over(words, f"{why}, so it may or may not hold", draft)
    return {"says": str(words), "holds": "any"}


def _presence(words: Passage) -> Form | None:
    """～がいる and ～がいない, where a selector says exactly what is looked for."""
    _, words = words.split_off("^(もし|この効果の解決時に?)、?|[〔〕]|(?<=に)、")
    if not (match := _PRESENCE.fullmatch(words.text)):
        return None
    try:
        phrase = read_noun_phrase(
            words.part(match, "place") + words.part(match, "subject") + words.part(match, "count")
        )
    except QuestionError:
        return None
    selector = phrase.selector
    # 2枚いる could mean exactly two, and 2枚以上いない is no plain absence.
    counted = words.part(match, "subject").find("[枚人体つ](まで|以上)?(の|$)") and not (
        phrase.at_least and not match["none"]
    )
    if phrase.unsaid or phrase.references or counted or "all" in selector or selector.get("count") == "any":
        return None
    return {"absent" if match["none"] else "exists": selector}
