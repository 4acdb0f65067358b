"""Parses pieces of Oracle text into the language of abilities. Each function gives None for words that it lacks."""

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardproof.models.mtg.cards.oracle.abilities import Cost, Effect, Trigger
from cardproof.models.mtg.keywords import PLAYED, Takes
from cardproof.plugin.searching import check_deadline

if TYPE_CHECKING:
    from lark import Lark

LONGEST_SENTENCE = 400
"""In characters. Parsing takes more than linear time, and no printed sentence comes near."""


def triggers_of(words: str) -> tuple[Trigger, ...] | None:
    return _parsed("trigger", words, Trigger)


def costs_of(words: str) -> tuple[Cost | Effect, ...] | None:
    return _parsed("cost", words, Cost, Effect)


def effects_of(sentence: str) -> tuple[Effect, ...] | None:
    return _parsed("sentence", sentence, Effect)


def resized_by(sentence: str) -> tuple[Trigger, ...] | None:
    """For a sentence that sets the card's own size: what could change that size."""
    return _parsed("size", sentence, Trigger)


@lru_cache(maxsize=4096)
def _parsed(start: str, words: str, *wanted: type) -> tuple[Any, ...] | None:
    # Imported here, so that cards with only keywords never pay for the parser.
    from lark import UnexpectedInput

    from cardproof.models.mtg.cards.oracle.meanings import meaning_of

    if len(words) > LONGEST_SENTENCE:
        return None
    check_deadline()
    try:
        return tuple(each for each in meaning_of(_parser().parse(words, start)) if isinstance(each, wanted))
    except UnexpectedInput:
        return None


@cache
def _parser() -> "Lark":
    from lark import Lark

    grammar = Path(__file__).with_name("oracle.lark").read_text("utf-8")
    forms = {Takes.NOTHING: "", Takes.NUMBER: r" \d"}
    keywords = [each.spelling + forms[each.takes] for each in PLAYED if each.printed and each.takes in forms]
    grammar += f"%extend KEYWORD: /{'|'.join(sorted(keywords, key=len, reverse=True))}/"
    return Lark(grammar, start=["trigger", "cost", "sentence", "size"])
