"""The rules of the grammar, each beside its meaning, in the `notation`. Importing a module adds its rules.

nouns, amounts       names, kinds of card and which Pokémon; what follows "for each"
conditions, history  what follows "if": the state of the table, and what has happened
actions, moves       what is done once
attacking            what only an attack says
changes, damage      what holds for as long as a text works
hidden, later        what is passed over: decks, Prizes and the opponent's hand; other turns
unplayed             what the language cannot say
openings             what comes before a sentence's first comma, and how clauses are joined
"""

from cardproof.models.pokemon.text.grammar import attacking, damage, history, later, moves, openings, unplayed
from cardproof.models.pokemon.text.notation import PRODUCTIONS

__all__ = ["PRODUCTIONS", "attacking", "damage", "history", "later", "moves", "openings", "unplayed"]
