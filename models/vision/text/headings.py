"""What stands before an ability's first sentence: keywords, its timing and its cost."""

import re

from cardproof.models.vision.text.abilities import TIMING
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Bearing, Draft
from cardproof.plugin.writing import translatable

_TIMING = rf"\(({TIMING})\)"
_KEYWORDS = r"(?>(【[^】]*】:?|\(_*\)|[^〔「【(。ぁ-ん])*)"
_COST = r"([0-9XYS]|\(_*\))*:|(\(_{1,2}\))*"
_SLEEP, _NODES = "S", "[0-9XYS():]*"


def split_heading(text: Passage) -> tuple[tuple[Passage, Passage, Passage], Passage]:
    """The keywords, timing and cost, and the rest. With no timing there is no heading."""
    for match in re.finditer(r"\(_*\)", text.text):
        if re.fullmatch(_TIMING, _plain(text.part(match))) and re.fullmatch(_KEYWORDS, text.text[: match.start()]):
            rest = text[match.end() :]
            cost = rest.find(f"^({_COST})")
            return (text[: match.start()], text.part(match), cost), rest[len(cost.text) :]
    return (text[:0], text[:0], text[:0]), text


def read_heading(keywords: Passage, timing: Passage, cost: Passage, draft: Draft) -> None:
    """The timing is taken to be right and the cost to be paid, which leaves what paying does to the board."""
    read_keywords(keywords, draft)
    draft.has_head, draft.is_automatic = bool(timing), "自動" in str(timing)
    if not re.fullmatch(_NODES, _plain(cost)):
        draft.leave_unread(cost, translatable("what paying this cost does to the board is not modelled"))
    elif _SLEEP in _plain(cost):
        draft.leave_unread(
            cost, translatable("that this cost puts the card to sleep is not modelled"), Bearing.OWN_STATE
        )


def read_keywords(words: Passage, draft: Draft) -> None:
    """A keyword names no object, but for those that set the card on another. 【装備／場】 and 【世界呪符】 do not."""
    if words.find("(装備|(?<!世界)呪符|神器)(?!/場)"):
        why = translatable("the implicit target, the card that this is set on, is not modelled")
        draft.leave_unread(words, why, Bearing.SETTING)
    if words.find("対象|目標|[、。]|場合"):
        draft.leave_unread(words, translatable("this is no plain keyword, and is not read"))


def _plain(words: Passage) -> str:
    return words.plain.upper()
