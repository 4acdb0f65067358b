"""A creature in one line: `2/2 white lifelink blocks Wurm`, with its name in front if it needs one.

A line with no size is a real card: `Colossal Dreadmaw blocks Wurm`, or `Tarmogoyf (4/5)` to give the card a size.
Either may follow a count: `3x 2/2`, `2 Grizzly Bears`.
"""

import re
from itertools import pairwise
from typing import Any

from cardproof.models.mtg.input.japanese import in_english
from cardproof.models.mtg.input.keyword_reading import is_keyword, refuse_negative_numbers, unknown_keyword
from cardproof.models.mtg.input.qualities import (
    CARD_TYPES,
    COLORS,
    is_color,
    known_types,
    read_quality,
    standing_qualities,
)
from cardproof.models.mtg.keywords import WITH_A_NUMBER
from cardproof.plugin.reading import QuestionError, folded, plain_text, shown

MOST_CHARACTERS = 1_000
HOW_TO_WRITE = "write it like '7/7 green double strike trample' (in YAML, a line with a comma or a # may need quotes)"
_LONGEST_KEYWORD = 4

_SIZE = re.compile(
    r"(?:(?P<name>.*?)(?P<gap>[\s:]+))??(?P<power>[^\s/:]+)\s*/\s*(?P<toughness>[^\s/,]+)(?P<rest>.*)", re.DOTALL
)
_TIMES = re.compile(r"(?P<count>[+-]?\d[\d.,_]*) ?(?:× ?|[x*] |x(?![ -/:-~]))(?P<entry>[^/: ].*)", re.IGNORECASE)
# A number is part of a name that ends in a colon, and so is a year before a word, as in "1996 World Champion".
_BARE_COUNT = re.compile(r"(?![^/]*:.*/|(?:19|20)\d\d [^/ ]+(?: |$))(?P<count>\d+(?:,\d{3})*) (?P<entry>[^/].*)")
_FIGHT = re.compile(r"(?:^|[\s,])(blocks|attacks)(?:\s+|$)", re.IGNORECASE)
_AMOUNT = re.compile(r"[+-]?[\d.*?].*|any|x", re.IGNORECASE)
_CARD_WITH_SIZE = re.compile(r"(?P<card>[^(]+)\( ?(?P<power>[^\s/()]+) ?/ ?(?P<toughness>[^\s/()]+) ?\)")
# Japanese leaves no space around a size.
_TIGHT_SIZE = re.compile(r"(?<=[\u3001-\u9fff])(?=-?\d+/\d)|(?:(?<=/\d)|(?<=/\d\d))(?=[\u3001-\u9fff])")


def read_short_form(text: str) -> dict[str, Any]:
    """The mapping that the line stands for. Its values are still text, and are checked like any others."""
    if len(text) > MOST_CHARACTERS:
        raise QuestionError(f"a creature's line may have {MOST_CHARACTERS:,} characters, and this has {len(text):,}")
    line = _TIGHT_SIZE.sub(" ", " ".join(plain_text(text).split()))
    if counted := _TIMES.fullmatch(line) or _BARE_COUNT.fullmatch(line):
        return _one_creature(counted["entry"], text) | {"count": counted["count"]}
    return _one_creature(line, text)


def _one_creature(line: str, text: str) -> dict[str, Any]:
    head, *fight = _FIGHT.split(line, maxsplit=1)
    declared = {fight[0].lower(): fight[1]} if fight else {}
    if sized_card := _CARD_WITH_SIZE.fullmatch(head.rstrip(", ")):
        return sized_card.groupdict() | declared
    size = _SIZE.fullmatch(line)
    if not size or not (_AMOUNT.fullmatch(size["power"]) or _AMOUNT.fullmatch(size["toughness"])):
        if not head:
            raise QuestionError(f"{shown(text)} has no power and toughness; {HOW_TO_WRITE}, or name a real card")
        return {"card": head.rstrip(", "), **declared}
    creature: dict[str, Any] = {"name": size["name"], "power": size["power"], "toughness": size["toughness"]}
    if size["name"] and ":" not in size["gap"] and _describes(folded(size["name"])):
        raise QuestionError(
            f"in {shown(text)}, {size['name']!r} would be only a name; put it after the size, "
            "or if it is a name put a colon after it"
        )
    description, *fight = _FIGHT.split(size["rest"], maxsplit=1)
    if fight:
        creature[fight[0].lower()] = fight[1]
    refuse_negative_numbers(description)
    return creature | _sorted_words(_words(folded(description)))


def _words(text: str) -> list[str]:
    # "with" ends a protection, as the bracket after a Japanese one does.
    return re.sub("[,;、]", " ", in_english(re.sub(r"、(?![^(]*\))", " ", text), " with ")).split()


def _describes(name: str) -> bool:
    """Whether what stands before the size could be meant as a description, as in "red trample 7/7"."""
    words = _words(name)
    phrases = (*words, *map(" ".join, pairwise(words)))
    return any(is_keyword(each) or is_color(each) or each in (*CARD_TYPES, "protection", "pro") for each in phrases)


def _sorted_words(words: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {"colors": [], "types": [], "keywords": []}
    while words:
        if words[0] in ("and", "with"):
            length = 1
        elif words[0] in ("protection", "pro") or words[:2] == ["hexproof", "from"]:
            length = _protection_length(words)
            found["keywords"].append(" ".join(words[:length]))
        elif length := next((n for n in range(_LONGEST_KEYWORD, 0, -1) if is_keyword(" ".join(words[:n]))), 0):
            found["keywords"].append(" ".join(words[:length]))
        elif is_color(words[0]) or words[0] in known_types() or words[0] in WITH_A_NUMBER:
            length = 1
            found["colors" if is_color(words[0]) else "keywords" if words[0] in WITH_A_NUMBER else "types"].append(
                words[0]
            )
        else:
            raise _unknown_word(words)
        words = words[length:]
    return found


def _protection_length(words: list[str]) -> int:
    length = 2 if words[1:2] == ["from"] else 1
    while True:
        two_words = read_quality(" ".join(words[length : length + 2])) in standing_qualities()
        length += 2 if two_words else 1
        onward = words[length : length + 2]
        if onward == ["and", "from"]:
            length += 2
        elif len(onward) == 2 and onward[0] == "and" and read_quality(onward[1]) in standing_qualities():
            length += 1
        elif onward and is_color(onward[0]):
            raise QuestionError(
                f"{onward[0]!r} after {' '.join(words[:length])!r} could be a colour or a second protection; "
                f"put a colour before the keywords, or write 'and from {onward[0]}'"
            )
        else:
            return length


def _unknown_word(words: list[str]) -> QuestionError:
    """Takes the next word along if it makes no sense alone either: "doubel strike" is one mistake."""
    length = 1
    if words[1:2] == ["from"]:
        length = 3
    elif words[1:2] and not (is_keyword(words[1]) or is_color(words[1]) or words[1] in ("double", "first", "and")):
        length = 1 if words[1] in ("protection", *WITH_A_NUMBER, *known_types()) else 2
    return unknown_keyword(" ".join(words[:length]), (*COLORS, "blocks", "attacks", "artifact", "legendary"))
