"""Splits a sentence into words, and tells which of the grammar's terminals each can be."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardproof.models.pokemon.words import TYPES

SYMBOL = re.compile("|".join(each.title() for each in TYPES))

_WORD = re.compile(r"""\"[^"]*"|'n'|'s\b|[+×-]\d+|(?:Mr|Jr|Lt|Exp)\.|\w[\w♀♂-]*(?:'(?:t|d|re|ve)\b)?|\S""")
_PREFIX = re.compile(r"\b(Pokémon|non|\d+)-(?=[A-Za-z])")
_IRREGULAR = {"an": "a", "are": "is", "were": "was", "has": "have", "does": "do", "place": "put", "places": "put"}
_IRREGULAR |= {"aren't": "isn't", "doesn't": "don't", "cannot": "can't", "onto": "on", "EX": "EX", "fewer": "less"}
_SHAPES = {
    "NUMBER": "[0-9]{1,3}",
    "SIGNED": "[+-][0-9]{1,3}",
    "FACTOR": "×[0-9]",
    "QUOTED": '"[^"]+"',
    "SYMBOLS": f"(?:{SYMBOL.pattern}){{1,9}}",
    "CAPITAL": r"(?!Knock)[A-ZÉ].*",
    "WORD": r"(?!(?:and|then|but|now|until|Knock)$)[\w'+-].*",
    "ANY": ".+",
}
SHAPES = frozenset(_SHAPES)


class Word(NamedTuple):
    text: str
    terminals: frozenset[str]


def split(text: str) -> list[str]:
    return _WORD.findall(_PREFIX.sub(r"\1 ", text))


def stem(word: str) -> str:
    """One form for the singular and the plural, of a noun or of a verb."""
    if known := _IRREGULAR.get(word) or _IRREGULAR.get(word := word.lower()):
        return known
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    if word.endswith(("ches", "xes")):
        return word[:-2]
    is_plural = word.endswith("s") and not word.endswith(("ss", "is", "'s")) and word not in ("as", "its", "was")
    return word[:-1] if is_plural else word


@lru_cache(maxsize=4096)
def classified(word: str) -> Word:
    return Word(word, frozenset({stem(word), *(name for name, shape in _SHAPES.items() if re.fullmatch(shape, word))}))
