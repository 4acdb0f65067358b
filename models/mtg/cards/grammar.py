"""Parses pieces of Oracle text into the language of abilities. Each function gives None for words that it lacks."""

from functools import cache, lru_cache
from importlib.resources import files

from lark import Lark, UnexpectedInput

from cardproof.models.mtg.cards.abilities import Cost, Effect, Trigger
from cardproof.models.mtg.cards.meanings import Meaning, Parts, only

LONGEST_SENTENCE = 400
"""In characters. Parsing takes more than linear time, and no printed sentence comes near."""


def triggers_of(words: str) -> tuple[Trigger, ...] | None:
    parts = _parsed("trigger", words)
    return None if parts is None else only(Trigger, parts)


def costs_of(words: str) -> tuple[Cost | Effect, ...] | None:
    parts = _parsed("cost", words)
    return None if parts is None else (*only(Cost, parts), *only(Effect, parts))


def effects_of(sentence: str) -> tuple[Effect, ...] | None:
    parts = _parsed("sentence", sentence)
    return None if parts is None else only(Effect, parts)


def resized_by(sentence: str) -> tuple[Trigger, ...] | None:
    """For a sentence that sets the card's own size: what could change that size."""
    parts = _parsed("size", sentence)
    return None if parts is None else only(Trigger, parts)


@lru_cache(maxsize=4096)
def _parsed(start: str, words: str) -> Parts | None:
    if len(words) > LONGEST_SENTENCE:
        return None
    try:
        return Meaning().transform(_parser().parse(words, start))
    except UnexpectedInput:
        return None


@cache
def _parser() -> Lark:
    grammar = files(__package__).joinpath("oracle.lark").read_text("utf-8")
    return Lark(grammar, start=["trigger", "cost", "sentence", "size"])
