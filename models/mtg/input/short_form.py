"""A creature in one line: `2/2 white lifelink blocks Wurm`, with its name in front if it needs one.

A line with no size is a real card: `Colossal Dreadmaw blocks Wurm`, or `Tarmogoyf (4/5)` to give the card a size.
Either may follow a count: `3x 2/2`, `2 Grizzly Bears`. Either may go on to its state: `Bear 2/2 +1/+1 tapped`. Only the
card files can tell where a card's name ends, so its state stays in its `card` until it is looked up.
"""

import re
from itertools import pairwise
from typing import Any

from cardproof.models.mtg.input.counters import BONUS
from cardproof.models.mtg.input.japanese import in_english, in_english_order
from cardproof.models.mtg.input.keyword_reading import is_keyword, refuse_negative_numbers, unknown_keyword
from cardproof.models.mtg.input.qualities import (
    CARD_TYPES,
    COLORS,
    is_color,
    known_types,
    read_quality,
    standing_qualities,
)
from cardproof.models.mtg.keywords import MATTER_ON_A_TABLE, WITH_A_NUMBER, Acts, that_act
from cardproof.models.mtg.words import HOME
from cardproof.plugin.reading import QuestionError, folded, plain_text, shown
from cardproof.plugin.writing import tr, translatable, translated

MOST_CHARACTERS = 1_000
HOW_TO_WRITE = translatable(
    "write it like '7/7 green double strike trample' (in YAML, a line with a comma or a # may need quotes)"
)
_LONGEST_KEYWORD = 4

_SIZE = re.compile(
    r"(?:(?P<name>.*?)(?P<gap>[\s:]+))??(?P<power>[^\s/:]+)\s*/\s*(?P<toughness>[^\s/,]+)(?P<rest>.*)", re.DOTALL
)
_TIMES = re.compile(r"(?P<count>[+-]?\d[\d.,_]*) ?(?:× ?|[x*] |x(?![ -/:-~]))(?P<entry>[^/: ].*)", re.IGNORECASE)
# A number is part of a name that ends in a colon, and so is a year before a word, as in "1996 World Champion".
_BARE_COUNT = re.compile(r"(?![^/]*:.*/|(?:19|20)\d\d [^/ ]+(?: |$))(?P<count>\d+(?:,\d{3})*) (?P<entry>[^/].*)")
_FIGHT = re.compile(r"(?:^|[\s,])(blocks|attacks)(?:\s+|$)", re.IGNORECASE)
_AMOUNT = re.compile(r"[+-]?[\d.*?].*|any|x", re.IGNORECASE)
_CARD_WITH_SIZE = re.compile(r"(?P<card>[^(]+)\( ?(?P<power>[^\s/()]+) ?/ ?(?P<toughness>[^\s/()]+) ?\)(?P<rest>.*)")
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTERS = rf"(?:(?P<number>\d+|{'|'.join(_NUMBERS)})x? )?(?P<kind>{BONUS}) (?P<counters>counters?)"
_BONUS = re.compile(rf"(?<![^ ,])(?:{_COUNTERS}|{BONUS})(?![^ ,])", re.IGNORECASE)
_GAINS = re.compile(r"\b(?:gets|gains)\b", re.IGNORECASE)
_STATES: dict[str, dict[str, Any]] = {
    "tapped": {"tapped": True},
    "untapped": {"tapped": False},
    "summoning sick": {"summoning_sick": True},
    "summoning sickness": {"summoning_sick": True},
    "stays home": {"attacks": HOME},
}
# Japanese leaves no space around a size.
_TIGHT_SIZE = re.compile(r"(?<=[\u3001-\u9fff])(?=[+-]?\d+/[+-]?\d)|(?:(?<=/\d)|(?<=/[\d+-]\d))(?=[\u3001-\u9fff])")


def read_short_form(text: str) -> dict[str, Any]:
    """The mapping that the line stands for. Its values are still text, and are checked like any others."""
    if len(text) > MOST_CHARACTERS:
        raise QuestionError(
            tr(
                "a creature's line may have {most:,} characters, and this has {count:,}",
                most=MOST_CHARACTERS,
                count=len(text),
            )
        )
    line = in_english_order(_TIGHT_SIZE.sub(" ", " ".join(plain_text(text).split())))
    if counted := _TIMES.fullmatch(line) or _BARE_COUNT.fullmatch(line):
        return _one_creature(counted["entry"], text) | {"count": counted["count"]}
    return _one_creature(line, text)


def _one_creature(line: str, text: str) -> dict[str, Any]:
    head, *fight = _FIGHT.split(line, maxsplit=1)
    declared = {fight[0].lower(): fight[1]} if fight else {}
    if sized_card := _CARD_WITH_SIZE.fullmatch(head.rstrip(", ")):
        card = {key: sized_card[key] for key in ("card", "power", "toughness")}
        return _merged(card | declared, read_state(sized_card["rest"]))
    size = _SIZE.fullmatch(line)
    if not size or not _is_a_size(size):
        if not head:
            raise QuestionError(
                tr(
                    "{text} has no power and toughness; {how}, or name a real card",
                    text=shown(text),
                    how=translated(HOW_TO_WRITE),
                )
            )
        return {"card": head.rstrip(", "), **declared}
    creature: dict[str, Any] = {"name": size["name"], "power": size["power"], "toughness": size["toughness"]}
    if size["name"] and ":" not in size["gap"] and _describes(folded(size["name"])):
        raise QuestionError(
            tr(
                "in {text}, {name!r} would be only a name; put it after the size, or if it is a name put a "
                "colon after it",
                text=shown(text),
                name=size["name"],
            )
        )
    description, *fight = _FIGHT.split(size["rest"], maxsplit=1)
    if fight:
        creature[fight[0].lower()] = fight[1]
    bonuses = (each for each in _BONUS.finditer(description) if not each["counters"])
    first = min((each.start() for each in (*bonuses, *_GAINS.finditer(description))), default=len(description))
    return _merged(_merged(creature, _described(description[:first])), read_state(description[first:]))


def read_state(text: str) -> dict[str, Any]:
    """What follows a card's name, or a typed creature's first bonus. Keywords there are gained, and not printed."""
    if not text:
        return {}
    keys = _described(_GAINS.sub(" with ", text))
    types = keys.pop("types")
    if printed := [*keys.pop("colors"), *(each for each in types if each != "token")]:
        raise QuestionError(
            tr(
                "{printed!r} is out of place; colours and types come straight after a typed size, and a real "
                "card takes them only as the keys 'colors' and 'types'",
                printed=printed[0],
            )
        )
    gains = keys.pop("keywords")
    return keys | ({"gains": gains} if gains else {}) | ({"token": True} if types else {})


def _is_a_size(size: re.Match[str]) -> bool:
    """With two signs after a name, it is a real card's bonus."""
    is_bonus = size["name"] and re.fullmatch(BONUS, f"{size['power']}/{size['toughness']}")
    return not is_bonus and bool(_AMOUNT.fullmatch(size["power"]) or _AMOUNT.fullmatch(size["toughness"]))


def _merged(keys: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    if twice := keys.keys() & more.keys():
        raise QuestionError(tr("this line gives {twice!r} twice; keep one", twice=min(twice)))
    return keys | more


def _described(text: str) -> dict[str, Any]:
    """Bonuses and counters come out first, since folding would drop their signs."""
    keys: dict[str, Any] = {}
    for found in _BONUS.finditer(text):
        if not found["counters"]:
            keys.setdefault("gets", []).append(found[0])
        elif (number := found["number"]) or found["counters"].lower() == "counter":
            count = _NUMBERS.get((number or "a").lower(), number)
            keys["counters"] = _merged(keys.get("counters", {}), {found["kind"]: count})
        else:
            raise QuestionError(tr("say how many {counters} it has, as in '2 {counters}'", counters=found[0]))
    text = _BONUS.sub(" with ", text)
    refuse_negative_numbers(text)
    if "-" in text and re.search(r"(?i)loyalty[ :]*-", text):
        raise QuestionError(tr("a loyalty is at least 1"))
    return keys | _sorted_words(_words(folded(text)))


def _words(text: str) -> list[str]:
    # "with" ends a protection, as the bracket after a Japanese one does.
    return re.sub("[,;、]", " ", in_english(re.sub(r"、(?![^(]*\))", " ", text), " with ")).split()


def _describes(name: str) -> bool:
    """Whether what stands before the size could be meant as a description, as in "red trample 7/7"."""
    words = _words(name)
    phrases = {*words, *map(" ".join, pairwise(words))}
    if not name.isascii():  # everyday words such as 相棒, which as keywords would change nothing
        phrases -= {*that_act(Acts.ELSEWHERE)} - {*MATTER_ON_A_TABLE, "prowess"} | {"split second"}
    others = (*CARD_TYPES, *_STATES, "protection", "pro")
    return any(is_keyword(each) or is_color(each) or each in others for each in phrases)


def _sorted_words(words: list[str]) -> dict[str, Any]:
    found: dict[str, Any] = {"colors": [], "types": [], "keywords": []}
    while words:
        if words[0] in ("and", "with"):
            length = 1
        elif (state := words[0]) in _STATES or (state := " ".join(words[:2])) in _STATES:
            length, found = len(state.split()), _merged(found, _STATES[state])
        elif words[0] == "loyalty" and words[1:]:
            length, found = 2, _merged(found, {"loyalty": words[1]})
        elif words[0] in ("protection", "pro") or words[:2] == ["hexproof", "from"]:
            length = _protection_length(words)
            found["keywords"].append(" ".join(words[:length]))
        elif length := next((n for n in range(_LONGEST_KEYWORD, 0, -1) if is_keyword(" ".join(words[:n]))), 0):
            found["keywords"].append(" ".join(words[:length]))
        elif is_color(words[0]) or words[0] in known_types() or words[0] in WITH_A_NUMBER:
            length = 1
            key = "colors" if is_color(words[0]) else "keywords" if words[0] in WITH_A_NUMBER else "types"
            found[key].append(words[0])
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
                tr(
                    "{onward!r} after {words!r} could be a colour or a second protection; put a colour before the"
                    " keywords, or write 'and from {onward}'",
                    onward=onward[0],
                    words=" ".join(words[:length]),
                )
            )
        else:
            return length


def _unknown_word(words: list[str]) -> QuestionError:
    """Takes the next word along if it makes no sense alone either: "doubel strike" is one mistake."""
    length = 1
    if words[1:2] == ["from"]:
        length = 3
    elif words[1:2] and not (is_keyword(words[1]) or is_color(words[1]) or words[1] in ("double", "first", "and")):
        length = 1 if words[1] in ("protection", "tapped", "summoning", "stays", *WITH_A_NUMBER, *known_types()) else 2
    return unknown_keyword(
        " ".join(words[:length]), (*COLORS, *_STATES, "token", "blocks", "attacks", "artifact", "legendary")
    )
