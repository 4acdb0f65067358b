"""Counters, and bonuses such as +2/+2."""

import re
from collections.abc import Mapping

from cardproof.models.mtg.input.japanese import COUNTERS, in_english, word_for
from cardproof.plugin.reading import (
    QuestionError,
    at,
    folded,
    nearest,
    plain_text,
    read_name,
    read_whole,
    read_words,
    shown,
)
from cardproof.plugin.writing import tr

LOYALTY, STUN = "loyalty", "stun"
BONUS = r"[+-]\d+ ?/ ?[+-]\d+"
_MOST_KINDS = 50
_KEYWORD_COUNTERS = (  # 122.1b
    *("flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof"),
    *("indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"),
)
_WITH_RULES = (*_KEYWORD_COUNTERS, LOYALTY, "shield", "stun", "finality")


def read_bonus(value: object) -> str:
    """Several add up."""
    bonuses = [size_of(each) for each in read_words(value)]
    return _written(sum(power for power, _ in bonuses), sum(toughness for _, toughness in bonuses))


def size_of(bonus: str) -> tuple[int, int]:
    if not re.fullmatch(BONUS, bonus):
        raise QuestionError(
            tr("expected a bonus with both its signs, such as +2/+0 or -1/-1, and found {bonus}", bonus=shown(bonus))
        )
    power, toughness = bonus.split("/")
    return read_whole(power), read_whole(toughness)


def read_counters(value: object) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise QuestionError(
            tr("expected a number for each kind, such as {{+1/+1: 2}}, and found {value}", value=shown(value))
        )
    if len(value) > _MOST_KINDS:
        raise QuestionError(
            tr(
                "a permanent may have {most} kinds of counter, and this has {count:,}",
                most=_MOST_KINDS,
                count=len(value),
            )
        )
    counters: dict[str, int] = {}
    for written, number in value.items():
        with at(str(written)):
            if number is None:
                raise QuestionError(tr("say how many, after a colon and a space: {{+1/+1: 2}}"))
            if (kind := _kind(read_name(written))) in counters:
                raise QuestionError(tr("{kind!r} is given twice; keep one", kind=kind))
            counters[kind] = read_whole(number, 0)
    return counters


def _kind(text: str) -> str:
    text = re.sub(r"(?i)(?<=.) ?(?:counters?|カウンター)$", "", plain_text(text))
    if re.search(r"[\d/+]", text):
        return _written(*size_of(text))
    kind = in_english(word_for(folded(text), COUNTERS))
    if joined := next((each for each in _WITH_RULES if each.replace(" ", "") == kind), None):
        return joined
    # Any other word is a counter that does nothing, and so would be a misspelt one.
    if kind not in _WITH_RULES and (close := nearest(kind, _WITH_RULES, cutoff=0.82)):
        raise QuestionError(tr("unknown counter {text}; did you mean {close!r}?", text=shown(text), close=close))
    if not kind.isascii():
        raise QuestionError(tr("unknown counter {text}; write its English name", text=shown(text)))
    return kind


def _written(power: int, toughness: int) -> str:
    """As cards print it, a 0 takes the sign of the other half: -0/-1."""
    zero = "-0" if min(power, toughness) < 0 else "+0"
    return "/".join(f"{each:+}" if each else zero for each in (power, toughness))
