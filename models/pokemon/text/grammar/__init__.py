"""The rules of the grammar, each beside its meaning, in the `notation`. Importing a module adds its rules.

nouns       names, kinds of card, and which Pokémon
amounts     what follows "for each"
conditions  what follows "if", and the states that a Pokémon can be in
actions     what is done once
attacking   what only an attack says
changes     what holds for as long as a text works
hidden      decks, Prizes and the opponent's hand
later       other turns, and reminders
unplayed    what the language cannot say
openings    what comes before a sentence's first comma, and how clauses are joined
"""

from cardproof.models.pokemon.text.grammar import attacking, changes, later, openings, unplayed
from cardproof.models.pokemon.text.notation import PRODUCTIONS

__all__ = ["PRODUCTIONS", "attacking", "changes", "later", "openings", "unplayed"]
