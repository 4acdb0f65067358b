"""Japanese card text, read into effect forms.

abilities                        a card's text, split by its heads
names, shields                   what a whole card names, makes and protects
slips, passage                   one ability in one spelling, with each character's place in what was typed
headings                         keywords, timing and cost
grammar.lark, grammar, steps     its sentences, and their conditions and actions
lexicon, qualifiers, scopes      the pieces of a noun phrase, and how far each reaches
noun_phrases, descriptions       how they add up to selector keys
selectors, clauses, conditions   what one bracket, one action and one ～場合 say
moves, wording, subjects         what an action does to its cards, what else it says, and which player acts
remarks, modes                   sentences about the effect, and numbered modes
effects                          how the connectives join them
reading                          the result, with all that was left unread
"""

from cardproof.models.vision.text.abilities import Ability, CardText, Face, split_abilities
from cardproof.models.vision.text.effects import read_card_text
from cardproof.models.vision.text.names import Quoted, granted_in, names_quoted, slips_in, tokens_made
from cardproof.models.vision.text.reading import Reading
from cardproof.models.vision.text.shields import shields_in
from cardproof.models.vision.text.slips import Slip

__all__ = [
    "Ability",
    "CardText",
    "Face",
    "Quoted",
    "Reading",
    "Slip",
    "granted_in",
    "names_quoted",
    "read_card_text",
    "shields_in",
    "slips_in",
    "split_abilities",
    "tokens_made",
]
