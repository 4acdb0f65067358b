"""A card's text, line by line: what each is read as, or else what it could change.

lines               splitting the text, and setting its reminders apart
japanese, english   the abilities that are read, by their grammar
meanings            what those come to, in either language
bearing             whether any other line could bear on a card's leaving, and how
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from cardproof.models.duelmasters.printed import Line, Subject
from cardproof.models.duelmasters.races import is_japanese
from cardproof.models.duelmasters.text import english, japanese
from cardproof.models.duelmasters.text.bearing import (
    Under,
    acts_on_other_types,
    doubts_of,
    doubts_of_effect,
    heading_in,
)
from cardproof.models.duelmasters.text.lines import split_lines
from cardproof.models.duelmasters.words import SPELL

__all__ = ["acts_on_other_types", "read_text"]


@lru_cache(maxsize=4096)
def read_text(text: str, card_type: str) -> tuple[Line, ...]:
    return tuple(_lines(text, card_type == SPELL))


def _lines(text: str, is_spell: bool) -> Iterator[Line]:
    """The files do not say where the abilities under a heading end, so all that follow it count as under it."""
    language = japanese if is_japanese(text) else english
    under = Under.NOTHING
    for line in split_lines(text):
        read = None if under or is_spell or heading_in(line) else language.read_ability(line.body)
        under = max(under, heading_in(line))
        if read:
            yield Line(line.printed, read.ability, doubts_of_effect(read))
        else:
            yield Line(line.printed, None, doubts_of(line, _widened(language.subject_of(line.body)), under, is_spell))


def _widened(subject: Subject) -> Subject:
    """Without what a board may not say of a card."""
    return tuple(replace(it, civilizations=(), name_has="", least_power=None, least_cost=None) for it in subject)
