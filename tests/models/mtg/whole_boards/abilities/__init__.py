"""The table of abilities: each is an Oracle sentence or a keyword, with its own behaviour. Importing fills it."""

from tests.models.mtg.whole_boards.abilities import keywords, replacements, restrictions, statics, triggers
from tests.models.mtg.whole_boards.abilities.table import ABILITIES, KINDS

__all__ = ["ABILITIES", "KINDS", "keywords", "replacements", "restrictions", "statics", "triggers"]
