"""Keywords that the rules do not play, spelt out far enough for the grammar to tell when each works, and on what."""

import re

from cardproof.models.mtg.keywords import PLAYED

_ATTACKS = "Whenever ~ attacks,"
_GROWS = "gets +1/+1 until end of turn."
_HITS = "Whenever ~ deals combat damage to a player,"
_COMES_BACK = "When ~ dies, return it to the battlefield."

_TEXTS = {
    "afflict": "Whenever ~ becomes blocked, defending player loses X life.",
    "afterlife": "When ~ dies, create X 1/1 Spirit creature tokens.",
    "annihilator": f"{_ATTACKS} sacrifice X permanents defending player controls.",
    "battle cry": f"{_ATTACKS} each other attacking creature {_GROWS}",
    "changeling": "~ is every creature type.",
    "decayed": "~ can't block.\nAt end of combat, sacrifice ~.",
    "dethrone|enlist|melee": f"{_ATTACKS} ~ {_GROWS}",
    "evolve": "Whenever another creature you control enters, put a +1/+1 counter on ~.",
    "exalted": f"Whenever a creature you control attacks alone, that creature {_GROWS}",
    "firebending": f"{_ATTACKS} add X mana.",
    "flanking": "Whenever ~ becomes blocked, each blocking creature gets -1/-1 until end of turn.",
    "frenzy": f"Whenever ~ attacks and isn't blocked, ~ {_GROWS}",
    "mentor": f"{_ATTACKS} put a +1/+1 counter on another attacking creature.",
    "mobilize|myriad": f"{_ATTACKS} more creatures enter attacking.",
    "modular": "When ~ dies, put X +1/+1 counters on target artifact creature.",
    "persist|undying": _COMES_BACK,
    "poisonous": f"{_HITS} that player gets X poison counters.",
    "provoke": f"{_ATTACKS} target creature defending player controls blocks it if able.",
    "rampage": f"Whenever ~ becomes blocked, ~ {_GROWS}",
    "renown": f"{_HITS} put X +1/+1 counters on ~.",
    "soulbond": "When ~ enters, pair it with another creature.",
    "training": f"Whenever ~ and another creature attack, ~ {_GROWS}",
    "[a-z ]+walk": "~ can't be blocked as long as defending player controls such a land.",
}


def spelt_out(phrase: str) -> list[str]:
    """The abilities that a folded phrase, such as "rampage 2", stands for. There are none if rules play it."""
    if any(each.spelling == phrase.rstrip(" 0123456789") for each in PLAYED):
        return []
    texts = (text for name, text in _TEXTS.items() if re.fullmatch(rf"(?:{name})(?: \d+| x)?", phrase))
    return next(texts, "").splitlines()
