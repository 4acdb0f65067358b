"""Splits text into words, and tells which of the grammar's terminals each can be."""

import re
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardproof.models.mtg.input.qualities import COLORS, known_types, singular
from cardproof.models.mtg.keywords import KEYWORDS
from cardproof.plugin.keywords import coined
from cardproof.plugin.reading import folded

GRAMMAR = Path(__file__).with_name("grammar")

_IRREGULAR = {
    **{"an": "a", "are": "is", "were": "was", "weren't": "wasn't", "aren't": "isn't", "has": "have", "dies": "die"},
    **{"hasn't": "haven't", "does": "do", "doesn't": "don't", "cannot": "can't", "'": "'s", "amasses": "amass"},
    **{"he": "it", "she": "it", "him": "it", "his": "its", "himself": "itself", "herself": "itself"},
}
_OLD_WORDING = {
    r"\b(enters?|entered|entering) the battlefield": r"\1",
    r"\bconverted mana cost": "mana value",
    r"\bhis or her\b": "their",
    r"\bhe or she\b": "they",
    r"\bhim or her\b": "them",
    r"\b(it|he|she|that|there)'s\b": r"\1 is",
    r"\b(you|they)'re\b": r"\1 are",
    r"\b(you|they)'ve\b": r"\1 have",
    r"(?<=may )forage\b": "exile three cards from your graveyard or sacrifice a Food",
    r"\b(is|are) unblockable": "can't be blocked",
    r"\b(is|are) indestructible": "has indestructible",
}
_SIZE = r"(?:\d{1,4}|[XY])"
_SHAPES = {
    "QUOTED": r'"[^"]*"',
    "ENERGY": r"(?:\{E\})+",
    "MANA": r"(?:\{(?:\d{1,3}|[WUBRGCSX]|[2WUBRGC]/[WUBRGP])\})+",
    "NAME": r"(?<=named )(?-i:[A-Z][\w'-]*(?:(?: of| the)* [A-Z][\w'-]*)*)",
    "BOOST": rf"[+-]{_SIZE}/[+-]{_SIZE}",
    "SIZE": rf"{_SIZE}/{_SIZE}",
    "NUMBER": r"[0-9]{1,4}\b",
}
_PLAIN_WORD = r"and/or|'s\b|\w[\w-]*(?:'t\b)?|\S"
_ABOUT_CARDS = re.compile(r"( [\w/-]+){1,4}? (card|spell)|(?! (an?|another|target|all|each|~|you|it|that)(?!\w))")


class Word(NamedTuple):
    text: str
    start: int
    terminals: frozenset[str]


def listed(name: str) -> tuple[str, ...]:
    """The words of a class, in their order."""
    words = _classes()[name]
    return tuple(words.split() if isinstance(words, str) else words)


def recalled_events() -> Mapping[str, list[str]]:
    return dict(_classes()["RECALLED"])


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """One form for the singular and the plural, of a noun or of a verb."""
    word = word.lower()
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    is_plural = word.endswith("s") and not word.endswith(("ss", "us", "is", "'s")) and word not in ("as", "its", "was")
    return word[:-1] if is_plural and word != "yours" else word


def terminal(word: str) -> str:
    """The grammar's name for a word."""
    return "W_" + "".join(each.upper() if each.isalnum() and each.isascii() else f"_{ord(each)}" for each in stem(word))


def literal_words(words: str) -> list[str]:
    return re.findall(_PLAIN_WORD, words)


def in_current_wording(text: str) -> str:
    for old, new in _OLD_WORDING.items():
        text = re.sub(old, new, text, flags=re.IGNORECASE)
    return text


def quality_of(word: str) -> str | None:
    """In the singular, if it is a known one."""
    word = folded(word)
    forms = (word, singular(word), word.removesuffix("s"), stem(word))
    return next((each for each in forms if each in _qualities()), None)


def words_of(text: str, own_types: frozenset[str], vaguely: bool) -> list[Word]:
    """Only `vaguely` can any words stand for a condition or an amount."""
    words: list[Word] = []
    for found in _pattern(coined()).finditer(text):
        word, after = found[0], text[found.end() :]
        classes = {terminal(word), *_classes_by_stem().get(stem(word), ()), *filter(None, [found.lastgroup])}
        if word.lower() == "her":
            classes |= {terminal("it"), terminal("its"), "LOOSE"}
        if found.lastgroup in (None, "KEYWORD") and _is_quality(word, own_types, is_first=not words):
            classes.add("QUALITY")
        if re.match(r" counters?\b", after) and not classes & {"NUMBER", *map(terminal, _NO_KINDS)}:
            classes.add("KIND")
        if classes & {"QUALITY", "NUMBER", "KEYWORD", "NAME", "ORDINAL", "KIND"} or _is_loose_here(word, after):
            classes.add("LOOSE")
        if "NUMBER" in classes:
            classes.add("COUNTING")
        if "LOOSE" in classes or "MANA" in classes:
            classes |= {"OF_SPELL", "RECALLED"}
        if "HELPING" in classes:
            classes.add("RECALLED")
        if vaguely and not classes & {"NOT_VAGUE", "QUOTED"}:
            classes.add("VAGUE")
        if vaguely and word not in (",", "and", "then", "but", "unless", "target"):
            classes.add("PLAIN")
        words.append(Word(word, found.start(), frozenset(classes)))
    return words


_NO_KINDS = literal_words("a no all more fewer another additional of many X with each the that those its had has any")


def _is_loose_here(word: str, after: str) -> bool:
    """So that a tail never takes in a permanent, as "a card from your hand or a creature" would."""
    if word == "target":
        return re.match(r" (player|opponent)'s", after) is not None
    if word == "exile":
        return re.match(r"$|[,.]| (to|into|from|with|and in|this|during)\b", after) is not None
    return word in ("or", "and/or") and _ABOUT_CARDS.match(after) is not None


def _is_quality(word: str, own_types: frozenset[str], is_first: bool) -> bool:
    """A subtype that is not known is told by its capital, which proves nothing at the start of a sentence."""
    bare = re.sub("^non-?", "", word, flags=re.IGNORECASE)
    if quality_of(word) or quality_of(bare) or stem(bare) in own_types:
        return True
    return (bare != word or not is_first) and re.fullmatch("[A-Z][a-z]+", bare) is not None


@cache
def _classes() -> dict[str, Any]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load((GRAMMAR / "words.yaml").read_text("utf-8"), loader))


@cache
def _classes_by_stem() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in _classes():
        for word in listed(name):
            found.setdefault(stem(word), []).append(name)
    return found


@cache
def _qualities() -> frozenset[str]:
    others = (word for name in ("NOUNS", "ADJECTIVES", "STATES", "SUBTYPES") for word in listed(name))
    return frozenset((*COLORS, *known_types(), *others)) - {"spell"}


@lru_cache(maxsize=8)
def _pattern(keywords: Hashable) -> re.Pattern[str]:
    """It hangs on the keywords that are coined, so they are the cache's key."""
    rows = [each for each in KEYWORDS.values() if each.printed and each.spelling != "protection"]
    names = [*(name for each in rows for name in (each.spelling, *each.also)), *(each.name for each in coined())]
    spellings = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    shapes = _SHAPES | {"KEYWORD": rf"(?:{spellings})(?![\w-])"}
    return re.compile("|".join([*(f"(?P<{name}>{shape})" for name, shape in shapes.items()), _PLAIN_WORD]), re.I)
