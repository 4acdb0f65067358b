"""Single values as people type them. Files are read as text, so the key decides what its value means."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.names import find_name, folded
from cardproof.solver.language import JAPANESE_WORDS, noun, tr, translatable
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import FLAG, Flag, OneOf, Range, Sort

ANY = "any"
"""What a scenario writes for an unknown, or for a decision that is left open."""
MOST_DIGITS = 15
SUCH_VALUE, _ITEMS = translatable("such value as"), translatable("items")
MOST_NAME_CHARACTERS = 200

_WHOLE = re.compile(r"[+-]?(?:[0-9]+(?:\.0)?|[0-9]{1,3}(?:[,_][0-9]{3})+)")
_DATE_FORMATS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def plain_text(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").strip()


def is_word(value: object, word: str) -> bool:
    return isinstance(value, str) and word in (folded(value), JAPANESE_WORDS.get(folded(value)))


def read_whole(value: object, least: int | None = None) -> int:
    written = value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str) and _WHOLE.fullmatch(text := plain_text(value)):
        value = int(re.sub(r"\.0$|[,_]|(?<![0-9,_])0+(?=[0-9])", "", text).lstrip("+")[: 3 * MOST_DIGITS])
    if isinstance(value, bool) or not isinstance(value, int):
        raise QuestionError(tr("expected a whole number, such as 3, and found {value}", value=shown(value)))
    if abs(value) >= 10**MOST_DIGITS:
        raise QuestionError(
            tr(
                "a number may have at most {most} digits, and {written} has more",
                most=MOST_DIGITS,
                written=shown(written),
            )
        )
    if least is not None and value < least:
        raise QuestionError(tr("this must be at least {least}, and it is {value}", least=least, value=value))
    return value


def read_amount(value: object, least: int | None = 0, most_if_any: int | None = None) -> int | Range:
    """A number, or an unknown: `any`, or a range such as `1..10`."""
    if is_word(value, ANY) or value == Range():
        return Range(max(least or 0, 0), most_if_any)
    if isinstance(value, str) and ".." in (text := plain_text(value)):
        low, _, high = text.partition("..")
        if not low:
            raise QuestionError(tr("the range {value} needs its lower end, such as 1..10", value=shown(value)))
        value = Range(read_whole(low), read_whole(high) if high else None)
    if not isinstance(value, Range):
        return read_whole(value, least)
    start = read_whole(value.low, least)
    if value.high is not None and read_whole(value.high) < start:
        raise QuestionError(
            tr("the range {start}..{high} is empty; write the smaller number first", start=start, high=value.high)
        )
    return value


def read_flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and folded(value) in _FLAGS:
        return _FLAGS[folded(value)]
    raise QuestionError(tr("expected true or false, and found {value}", value=shown(value)))


def read_flag_or_any(value: object) -> bool | Flag:
    return FLAG if isinstance(value, Flag) or is_word(value, ANY) else read_flag(value)


def read_text(value: object) -> str:
    # Other YAML loaders turn a name like 1996 or 2024-11-08 into a number or a date.
    if isinstance(value, date) or (isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**30):
        return str(value)
    if not isinstance(value, str):
        raise QuestionError(tr("expected text, and found {value}", value=shown(value)))
    if re.search("[\ud800-\udfff]", value):
        raise QuestionError(tr("{value} is not valid Unicode text", value=shown(value)))
    return value.strip()


def read_date(text: str) -> date | None:
    """None for text that is no date."""
    digits_apart = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", re.sub(r"[T ]\d\d?:\d\d\S*$", "", text))
    words = " ".join(re.split(r"[-/.,年月日\s]+", digits_apart)).strip()
    days = set()
    for spelling in _DATE_FORMATS:
        with suppress(ValueError):
            days.add(datetime.strptime(words, spelling).date())
    if len(days) > 1:
        raise QuestionError(
            tr(
                "{text} could be {earlier} or {later}; write the year first",
                text=shown(text),
                earlier=min(days),
                later=max(days),
            )
        )
    return days.pop() if days else None


def read_name(value: object) -> str:
    name = read_text(value)
    if not 0 < len(name) <= MOST_NAME_CHARACTERS:
        raise QuestionError(
            tr(
                "a name has from 1 to {most} characters, and this has {count:,}",
                most=MOST_NAME_CHARACTERS,
                count=len(name),
            )
        )
    return name


def read_one_of(value: object, names: Collection[str], what: str) -> str:
    return find_name(read_text(value), names, what)


def read_list(value: object, most: int | None = None, what: str = _ITEMS) -> list[Any]:
    """A list, or one item standing for a list of one."""
    items = list(value) if isinstance(value, list | tuple) else [value]
    if most is not None and len(items) > most:
        raise QuestionError(
            tr("a list may have {most:,} {what}, and this has {count:,}", most=most, what=noun(what), count=len(items))
        )
    return items


def read_words(value: object) -> list[str]:
    """A list of words or phrases, which may also be one string with commas."""
    phrases = []
    for place, item in enumerate(read_list(value)):
        with at(place):
            phrases += [phrase.strip() for phrase in re.split("[,;、]", plain_text(read_text(item))) if phrase.strip()]
    return phrases


def read_entries(value: object, names: Collection[str], what: str) -> Iterator[tuple[str, Any]]:
    """A mapping's entries, each under the name that its key stands for."""
    if value is None:
        return
    if not isinstance(value, Mapping):
        raise QuestionError(
            tr("expected a mapping with a key for each {what}, and found {value}", what=noun(what), value=shown(value))
        )
    seen = set()
    for key, item in value.items():
        with at(str(key)):
            name = read_one_of(key, names, what)
            if name in seen:
                raise QuestionError(tr("{name!r} is given twice; keep one", name=name))
        seen.add(name)
        yield name, item


def read_member(value: object, sort: Sort) -> Plain:
    match sort:
        case Flag():
            return read_flag(value)
        case OneOf():
            return read_one_of(value, sort.labels, SUCH_VALUE)
        case Range():
            number = read_whole(value, sort.low)
            if (sort.high is not None and number > sort.high) or number % sort.step:
                raise QuestionError(
                    tr("the scenario has this {sort}, and {number} is outside that", sort=sort, number=number)
                )
            return number
