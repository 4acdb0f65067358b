"""Actions that move a card, hand it over or change its state."""

import re
from typing import NamedTuple

from cardproof.models.vision.text.descriptions import alternatives_of
from cardproof.models.vision.text.lexicon import CONTROLLERS, PILE, STATES, ZONES, meaning
from cardproof.models.vision.text.reading import Form
from cardproof.models.vision.words import ACTIVATE, BOARD_CHANGES, DISCARD, EXILE, SLEEP, TO_FIELD, TO_HAND

_DO = "(?:する|し|して|してから)"
_DONE = "(?:され|な)(?:る|て|り|って)?"
_ADVERBS = (
    "(?:、|全て|すべて|それぞれ|選んで|無作為に|ランダムに|ゲームから|代わりに|直ちに|(?:あなたの)?任意の順番で"
    "|(?P<state>アクティブ|スリープ)(?:状態)?で)*"
)
_WHOSE = "(?P<whose>あなたの|相手プレイヤーの|相手の|本来のプレイヤーの|そのプレイヤーの|自分の)?"
_VERBS = {DISCARD: "破棄", EXILE: "除外", SLEEP: "スリープ(?:状態)?に?", ACTIVATE: "アクティブ(?:状態)?に"}
_PLACE = f"{_WHOSE}(?P<zone>{PILE}|ノード)(?:の(?:一番)?[上下](?:か下)?)?[にへ]"
_TO = f"{_ADVERBS}{_PLACE}{_ADVERBS.replace('<state>', '<then>')}(?:場に)?"
_PUTS = f"(?P<verb>(?:戻|出|移)(?:す|して?)|(?:加え|入れ)[るて]?|置[くき]|置いて|セット{_DO})"
_GOES = "(?P<verb>(?:戻|移)(?:る|り|って)|出[るて]|置かれ[るて]?)"
_ACTION_OF = {"hand": TO_HAND, "field": TO_FIELD}

MOVES_BY_NAME = "|".join(verb for do, verb in _VERBS.items() if do != ACTIVATE)


class Move(NamedTuple):
    do: str | None
    """One of the actions that change the board, if it is one."""
    becomes: Form
    """What it does beyond that."""
    is_exact: bool = True

    @property
    def change(self) -> Form:
        return BOARD_CHANGES.get(self.do or "", {}) | self.becomes


def read_move(predicate: str, is_subject: bool, cards: list[Form]) -> Move | None:
    """What `predicate` does to the cards, which are its object (を) or else its subject (は)."""
    for do, verb in _VERBS.items():
        if re.fullmatch(f"{_ADVERBS}{verb}{_DONE if is_subject else _DO}", predicate):
            return Move(do, {})
    if not (match := re.fullmatch(_TO + (_GOES if is_subject else _PUTS), predicate)):
        return None
    zone, whose, verb = ZONES[match["zone"]], match["whose"] or "", match["verb"]
    options = [each for card in cards for each in alternatives_of(card)]
    becomes = meaning("state", STATES, match["state"] or match["then"] or "")
    becomes |= {} if whose == "自分の" else meaning("controller", CONTROLLERS, whose)
    is_here = all(each.get("zone", "field") == "field" for each in options)
    if zone == "field" and is_here and verb.startswith("移") and "controller" in becomes:
        return Move(None, becomes)
    # With no owner said, a card that is 加え'd or 出's goes to the player who acts.
    stays_with_its_player = (
        whose.startswith(("本来", "その"))
        or verb.startswith("戻")
        or all(each.get("controller") == "you" or "this" in each for each in options)
    )
    is_exact = "controller" in becomes or (stays_with_its_player and not (zone == "field" and is_here))
    action = _ACTION_OF.get(zone)
    return Move(action, becomes if action else {"zone": zone} | becomes, is_exact)
