"""Keywords as people type them and cards print them, brought to their one spelling."""

import re

from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.japanese import JAPANESE_KEYWORDS, in_english, is_in_terms
from cardproof.models.mtg.input.qualities import (
    COLORS,
    check_quality,
    is_color,
    known_types,
    plural,
    protected_quality,
    read_quality,
    standing_qualities,
)
from cardproof.models.mtg.keywords import (
    KEYWORDS,
    PLAYED,
    PROTECTION_FROM,
    WARD,
    WITH_A_NUMBER,
    Acts,
    Keyword,
    Takes,
    needs_a_table,
    row_of,
)
from cardproof.plugin.keywords import Coined, coined, coined_in, lacks_its_number, read_coined, refuse_negative_coined
from cardproof.plugin.reading import (
    QuestionError,
    find_name,
    folded,
    nearest,
    read_whole,
    read_words,
    shown,
    suggestion,
)
from cardproof.plugin.writing import commas, tr

_PLAIN = [each for each in KEYWORDS.values() if each.takes is Takes.NOTHING or not each.needs_its_number]
_SPELLINGS = {re.sub("[ ']", "", text): each for each in _PLAIN for text in (each.spelling, *each.also)}
_IS_PLAYED = Acts.IN_RULES | Acts.BY_LANDS | Acts.AS_TEXT | Acts.ON_THE_TABLE
_JOINERS = ("and", "with", "pro", "protection")
_COST = re.compile(r"(?: ?(?:\d|\{\w+(?:/\w+)?\}))+$")
_PROTECTION = re.compile(r"(?:protection(?: from)?|pro)[ :]+(?:\((.+)\)|(.+))")
_WARD = re.compile(r"ward[ :]*(?:(\d{1,3})|((?: ?\{(?:\d{1,3}|[wubrgc](?:/[wubrg])?)\})+))")
_WARD_FOR_LIFE = re.compile(r"ward[ :]+pay (\d{1,3}) life\.?")
_OTHER_WARD = re.compile(r"ward[ :]+(?:\{\S+\} )?(?:pay|discard|sacrifice|exile|collect|get|blight|waterbend) .+")
_NUMBERED = re.compile(rf"({'|'.join(WITH_A_NUMBER)}) ?\d+")
_NUMBERED_NAMES = {text: each for each in WITH_A_NUMBER for text in (each, *KEYWORDS[each].japanese.split())}
_NEGATIVE = re.compile(rf"({'|'.join(_NUMBERED_NAMES)})[\s:]*(?<![a-z])-\d+", re.IGNORECASE | re.ASCII)


def combat_keywords() -> list[str]:
    """Those that rules play, with examples of those that take a number or a quality."""
    protections = (PROTECTION_FROM + each for each in (*COLORS, "artifacts", "everything"))
    return sorted({*(each.example for each in PLAYED), *protections})


def offered_keywords() -> list[str]:
    """With those that stand for abilities."""
    return sorted({*combat_keywords(), *(each.example for each in KEYWORDS.values() if needs_a_table(each.example))})


def is_keyword(phrase: str) -> bool:
    """Whether a folded phrase names a keyword that takes no quality, even one that is refused."""
    if keyword := coined_in(phrase):
        return re.fullmatch(re.escape(keyword.name) + r" ?\d+" * keyword.takes_number, phrase) is not None
    return _plain_keyword(phrase) is not None or _NUMBERED.fullmatch(phrase) is not None


def read_keyword(text: str) -> list[str]:
    """The keywords that a phrase stands for, each in its one spelling. Protection from two things is two."""
    refuse_negative_numbers(text)
    if keyword := read_coined(text):
        return [keyword]
    phrase = folded(text)
    if phrase.isascii():
        return _read_phrase(phrase, text)
    return [keyword for each in in_english(phrase).split(", ") for keyword in _read_phrase(each, text)]


def read_keywords(value: object) -> tuple[str, ...]:
    return tuple(keyword for phrase in read_words(value) for keyword in read_keyword(phrase))


def read_switched_keywords(value: object) -> tuple[str, ...]:
    """For keys that turn a keyword on and off, which they cannot do to the abilities that one stands for."""
    keywords = read_keywords(value)
    for keyword in filter(_is_more_than_a_flag, keywords):
        raise QuestionError(
            tr("the keyword {keyword!r} is not supported here yet; ask once with it, and once without", keyword=keyword)
        )
    return keywords


def _is_more_than_a_flag(keyword: str) -> bool:
    row = row_of(keyword)
    return row is not None and row.acts in (Acts.AS_TEXT, Acts.ON_THE_TABLE) and not coined_in(keyword)


def read_one_keyword(text: str) -> str:
    """For a revision file, which knows no board's own types."""
    if lacks_its_number(text):
        return folded(text)
    keyword, *more = read_keyword(text)
    if more:
        raise QuestionError(tr("{text!r} is several keywords; name one at a time", text=text))
    if (quality := protected_quality(keyword)) and quality not in standing_qualities():
        raise QuestionError(
            tr(
                "protection from {quality!r} is not understood; {advice}",
                quality=quality,
                advice=suggestion(quality, standing_qualities()),
            )
        )
    return keyword


def find_one_keyword(text: str, own_types: set[str]) -> str:
    """For a question."""
    if lacks_its_number(text):
        return folded(text)
    keyword, *more = read_keyword(text)
    if more:
        raise QuestionError(tr("{text!r} is several keywords; ask about one at a time", text=text))
    if quality := protected_quality(keyword):
        check_quality(quality, own_types)
    return keyword


def read_numbered(text: str) -> str:
    """The name of a keyword that takes a number."""
    names = [*WITH_A_NUMBER, *(each.name for each in coined() if each.takes_number)]
    return find_name(_NUMBERED_NAMES.get(text, text), list(dict.fromkeys(names)), tr("keyword with a number called"))


def check_coined(keyword: Coined) -> str | None:
    """It may take the place of one such as flanking. The game may have gained one since the file was written."""
    name, first = keyword.name, in_english(keyword.name).split()[0]
    row = KEYWORDS.get(name) or _plain_keyword(name)
    if row and row.acts & (Acts.IN_RULES | Acts.BY_LANDS):
        if keyword.example != row.example or row.takes is Takes.QUALITY:
            raise QuestionError(
                tr("Magic has the keyword {example!r} already; choose another name", example=row.example)
            )
        return tr("Magic has the keyword {name} already, and its own rules for it apply as well", name=name)
    is_idle = name in JAPANESE_KEYWORDS and KEYWORDS[JAPANESE_KEYWORDS[name]].acts is Acts.ELSEWHERE
    is_taken = (
        is_color(name) or name in known_types() or ((is_in_terms(name) or in_english(name) != name) and not is_idle)
    )
    if is_taken or first in _JOINERS or {"blocks", "attacks"} & {*name.split()}:
        raise QuestionError(
            tr("{name!r} has a meaning of its own in a creature's line; choose another name", name=name)
        )
    return None


def replaces_a_meaning(keyword: Coined) -> bool:
    """It is spelt as one that stands for abilities."""
    row = KEYWORDS.get(keyword.name)
    return bool(row and row.acts & (Acts.AS_TEXT | Acts.ON_THE_TABLE) and row.example == keyword.example)


def refuse_negative_numbers(text: str) -> None:
    """Folding would drop the sign."""
    refuse_negative_coined(text)
    if found := _NEGATIVE.search(text):
        raise _needs_a_number(found[0], _NUMBERED_NAMES[folded(found[1])])


def unknown_keyword(text: str, others: tuple[str, ...] = ()) -> QuestionError:
    if lacks_its_number(text):
        return _needs_a_number(text, folded(text))
    if in_english(folded(text)) in COLORS:
        return QuestionError(
            tr(
                "{text} is a colour; put it in 'colors', or write 'protection from {color}'",
                text=shown(text),
                color=in_english(text),
            )
        )
    _, _, quality = folded(text).partition(" from ")
    plain, numbered = sorted(each.spelling for each in _PLAIN), (KEYWORDS[each].example for each in WITH_A_NUMBER)
    spellings = (
        *plain,
        *others,
        *numbered,
        *(each.example for each in coined()),
        PROTECTION_FROM + (quality or "green"),
    )
    close = nearest(text, spellings if text.isascii() else (*spellings, *JAPANESE_KEYWORDS), cutoff=0.7)
    usual = sorted(each.spelling for each in _PLAIN if each.acts is Acts.ON_DAMAGE and each.in_scope)
    advice = (
        tr("did you mean {close!r}?", close=close)
        if close
        else tr("those that change damage are {keywords}", keywords=commas(map(term, usual)))
    )
    return QuestionError(tr("unknown keyword {text}; {advice}", text=shown(text), advice=advice))


def _read_phrase(phrase: str, text: str) -> list[str]:
    if (name := next(filter(phrase.startswith, WITH_A_NUMBER), None)) and phrase not in _SPELLINGS:
        if not (number := re.fullmatch(r"[ :]*(\d+)", phrase.removeprefix(name))):
            raise _needs_a_number(text, name)
        return [f"{name} {read_whole(number[1], 1)}"]
    if phrase in ("protection", "protection from"):
        raise QuestionError(tr("{text} needs a quality, such as 'protection from green'", text=shown(text)))
    if protection := _PROTECTION.fullmatch(phrase):
        qualities = re.split(r" and from | and ", protection[1] or protection[2])
        return [PROTECTION_FROM + plural(read_quality(quality)) for quality in qualities]
    if re.fullmatch(r"hexproof from \w+( and from \w+)*", phrase):
        return [phrase]
    if ward := _WARD.fullmatch(phrase):
        return [f"{WARD} {{{int(ward[1])}}}" if ward[1] else f"{WARD} {ward[2].replace(' ', '').upper()}"]
    if ward := _WARD_FOR_LIFE.fullmatch(phrase):
        return [f"{WARD} pay {int(ward[1])} life"]
    if _OTHER_WARD.fullmatch(phrase):
        return [WARD]
    keyword = _plain_keyword(phrase)
    if keyword is None:
        raise unknown_keyword(text)
    if keyword.acts is Acts.UNMODELLED:
        raise QuestionError(
            tr(
                "the keyword {spelling!r} bears on combat and is not supported yet; leave it out, and give "
                "the creature's values as they are once it has applied",
                spelling=keyword.spelling,
            )
        )
    return [keyword.spelling]


def _needs_a_number(text: str, name: str) -> QuestionError:
    return QuestionError(tr("{text} needs a whole number, such as '{name} 1'", text=shown(text), name=name))


def _plain_keyword(phrase: str) -> Keyword | None:
    """One that has no effect here may come with its number or its cost."""
    bare = _COST.sub("", phrase[:100])
    keyword = _SPELLINGS.get(bare.replace(" ", "").replace("'", ""))
    return keyword if keyword and (bare == phrase or not keyword.acts & _IS_PLAYED) else None
