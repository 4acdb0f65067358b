"""Reads one piece of text by the grammar."""

import re
from collections.abc import Hashable
from copy import copy
from functools import lru_cache
from typing import Any

from cardproof.models.mtg.text.forms import MOST_STEPS, Phrase
from cardproof.models.mtg.text.scope import Duration, Scope, UnsureError
from cardproof.models.mtg.text.words import in_current_wording, stem, words_of
from cardproof.plugin.keywords import coined
from cardproof.plugin.searching import check_deadline

LONGEST_SENTENCE = 70
"""In words. Parsing takes more than linear time, and no printed sentence that can be understood comes near."""

_BETWEEN_SENTENCES = re.compile(r'"[^"]*[^".]"|(?P<quoted>"[^"]*\.")(?= [A-Z]|$)|"[^"]*"|(?P<stop>\.)(?= |$)')


def sentences_of(text: str) -> list[str]:
    """Without their full stops. One may end inside quotation marks."""
    ends = [found.end() for found in _BETWEEN_SENTENCES.finditer(text) if found.lastgroup]
    pieces = (text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [each for piece in pieces if (each := piece.strip().removesuffix("."))]


def meaning_of(text: str, start: str, scope: Scope) -> Any:
    """It raises `UnsureError`, and leaves the scope as it was, if the words are not understood."""
    # Imported here, so that cards with only keywords never pay for the grammar.
    from cardproof.models.mtg.text import meanings  # noqa: F401

    text, before = in_current_wording(text), copy(scope)
    own_types = frozenset(map(stem, scope.source.type_line.split()))
    for vaguely in (False, True):
        tree = _parsed(text, start, own_types & {*map(stem, re.findall(r"\w+", text))}, vaguely, coined())
        if tree is not None:
            scope.subject, scope.vaguely, scope.duration = None, vaguely, _duration_in(tree)
            scope.it_may_be_itself = False
            scope.begin_clause()
            try:
                return Phrase(tree, text, scope, iter(range(MOST_STEPS))).read()
            except UnsureError:
                scope.go_back_to(before)
    raise UnsureError


def _duration_in(tree: Any) -> Duration:
    """One that is stated once is that of the whole sentence."""
    stated = [each.children for each in tree.find_data("duration")]
    if any("next" in words for words in stated):
        return Duration.INTO_THE_NEXT
    return Duration.THIS_TURN if stated else Duration.FOR_GOOD


@lru_cache(maxsize=2048)
def _parsed(text: str, start: str, own_types: frozenset[str], vaguely: bool, keywords: Hashable) -> Any:
    """It hangs on the keywords that are coined, so they are part of the cache's key."""
    from cardproof.models.mtg.text.parsing import parse

    if len(re.sub('"[^"]*"', "", text)) > 8 * LONGEST_SENTENCE:
        return None
    check_deadline()
    words = words_of(text, own_types, vaguely)
    return parse(words, start) if 0 < len(words) <= LONGEST_SENTENCE else None
