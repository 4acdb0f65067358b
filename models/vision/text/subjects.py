"""Which player acts at a place in the text: whom 自分 means, and who takes the choices."""

import re
from typing import NamedTuple

from cardproof.models.vision.text.passage import Passage

_HOW_MANY = "(?:自身|達|たち|の?全て|の?すべて|全員|それぞれ|[0-9X一二]人(?:まで)?)?"
_PLAYER = f"(?:あなた|自分|相手|プレイヤー|コントローラー|オーナー|術者|持ち主|お互い){_HOW_MANY}"
# The last alternative steps over a bracket, whose own が is no subject of the sentence.
_SUBJECT = re.compile(
    f"(?P<joined>(?<=[〕たー手人])(?:と|及び|および)、?(?:目標の)?)?"
    f"(?:〔(?P<bracketed>[^〔〕]*{_PLAYER})〕{_HOW_MANY}|(?P<bare>(?:以外の|相手)?{_PLAYER}))"
    "(?:(?P<topic>[はも])|が(?!コントロール|支配)|(?P<made>に)(?=[^。、]*[かさたばまらわ]せ))|〔[^〔〕]*〕"
)
_KNOWN = {"you": "あなた|自分", "opponent": "(その|全ての)?(対戦)?相手(プレイヤー)?"}


class Subject(NamedTuple):
    player: str | None
    """None where it could be either."""
    governs: bool = True
    """False where it was the subject of an earlier sentence or of a condition, and may or may not carry on."""
    is_topic: bool = True


def subject_at(whole: Passage, place: tuple[int, int]) -> Subject:
    """You, unless the text up to `place` says otherwise."""
    end = whole.places.index(place)
    subject = Subject("you", governs=False)
    for match in _SUBJECT.finditer(whole.text):
        if match.end() > end:
            break
        if noun := match["bracketed"] or match["bare"]:
            known = (player for player, words in _KNOWN.items() if re.fullmatch(f"({words}){_HOW_MANY}", noun))
            player = None if match["joined"] or match["made"] else next(known, None)
            governs = not whole[match.end() : end].find("。" if match["topic"] else "。|場合|なら、|時に?、")
            if governs or not subject.governs:
                subject = Subject(player, governs, bool(match["topic"]))
    return subject
