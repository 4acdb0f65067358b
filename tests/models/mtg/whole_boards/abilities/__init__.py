"""The table of abilities: each is an Oracle sentence or a keyword, with its own behaviour. Importing fills it."""

from tests.models.mtg.whole_boards.abilities import (
    effects,
    keywords,
    replacements,
    responses,
    restrictions,
    statics,
    triggers,
)
from tests.models.mtg.whole_boards.abilities.lines import ability_of
from tests.models.mtg.whole_boards.abilities.table import ABILITIES, KINDS

__all__ = [
    "ABILITIES",
    "KINDS",
    "ability_of",
    "effects",
    "keywords",
    "replacements",
    "responses",
    "restrictions",
    "statics",
    "triggers",
]
