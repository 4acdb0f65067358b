"""Mana costs, and the mana that a player has open."""

import re
from collections.abc import Mapping

from cardproof.models.mtg.input.qualities import COLORS
from cardproof.plugin.reading import ANY, QuestionError, is_word, plain_text, read_text, shown
from cardproof.plugin.writing import tr

NONE = "none"
ANY_COLOR = frozenset("WUBRGC")
MOST_MANA = 200

COLOR_OF = dict(zip("WUBRG", COLORS, strict=True))
_SYMBOL = re.compile(r"\{([^{}]+)\}|(\d+|[A-Z])")
_IN_A_COST = re.compile(r"\d{1,7}|[WUBRGCSX]|[WUBRGC2]/[WUBRG](?:/P)?|[WUBRGC]/P")
_IN_A_POOL = re.compile(r"\d{1,7}|[WUBRGC](?:/[WUBRGC])*")


def read_cost(value: object) -> str:
    """In braces, however it was typed. It is "" for no cost at all."""
    return "" if _is_nothing(value) else _symbols(value, _IN_A_COST, tr("a mana cost such as '{{1}}{{G}}'"))


def read_mana(value: object) -> str:
    if _is_nothing(value):
        return NONE
    if is_word(value, ANY):
        return ANY
    mana = _symbols(value, _IN_A_POOL, tr("mana such as '{{G}}{{G}}{{C}}', or any, or none"))
    if (total := mana_value(mana)) > MOST_MANA:
        raise QuestionError(
            tr("a player may have {most} mana, and this is {total:,}; write 'any'", most=MOST_MANA, total=total)
        )
    return mana


def points_of(mana: str) -> list[frozenset[str]] | None:
    """The letters that each point can be. A bare number names no colour, so it is of any."""
    if mana == ANY:
        return None
    points: list[frozenset[str]] = []
    for symbol in _in_braces(mana):
        points += [ANY_COLOR] * int(symbol) if symbol.isdecimal() else [frozenset(symbol.split("/"))]
    return points


def mana_value(cost: str) -> int:
    """X is 0, and a hybrid symbol is its larger half (202.3)."""
    halves = (symbol.partition("/")[0] for symbol in _in_braces(cost))
    return sum(int(each) if each.isdecimal() else each not in ("X", "Y", "Z") for each in halves)


def colors_of(cost: str) -> tuple[str, ...]:
    return tuple(color for letter, color in COLOR_OF.items() if letter in cost)


def _in_braces(text: str) -> list[str]:
    return re.findall(r"\{([^{}]{1,15})\}", text)


def _is_nothing(value: object) -> bool:
    return value is False or any(is_word(value, each) for each in ("", NONE, "false", "no"))


def _symbols(value: object, allowed: re.Pattern[str], wanted: str) -> str:
    if isinstance(value, Mapping):
        raise QuestionError(tr("expected {wanted}; in YAML, text that starts with a brace needs quotes", wanted=wanted))
    text = "".join(plain_text(read_text(value)).upper().split())
    symbols = [braced or bare for braced, bare in _SYMBOL.findall(text)]
    if _SYMBOL.sub("", text) or not all(map(allowed.fullmatch, symbols)):
        raise QuestionError(tr("expected {wanted}, and found {value}", wanted=wanted, value=shown(value)))
    return "".join(f"{{{each}}}" for each in symbols)
