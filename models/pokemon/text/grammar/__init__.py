"""The rules of the grammar, each beside its meaning, in the `notation`. Importing a module adds its rules.

nouns       names, kinds of card, and which Pokémon
amounts     what follows "for each"
conditions  what follows "if", and the states that a Pokémon can be in
actions     what is done once
attacking   what only an attack says
changes     what holds for as long as a text works
asides      what has no effect on the table in this turn
openings    what comes before a sentence's first comma, and how clauses are joined
"""

from cardproof.models.pokemon.text.grammar import (
    actions,
    amounts,
    asides,
    attacking,
    changes,
    conditions,
    nouns,
    openings,
)
from cardproof.models.pokemon.text.notation import PRODUCTIONS

__all__ = ["PRODUCTIONS", "actions", "amounts", "asides", "attacking", "changes", "conditions", "nouns", "openings"]
