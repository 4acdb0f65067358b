"""Japanese card text, read into effect forms.

abilities                        a card's text, split by its heads
passage                          the text in one spelling, with each character's place in what was typed
grammar.lark, grammar            its sentences and noun phrases
headings                         keywords, timing and cost
qualifiers                       the words in a bracket that no selector can say
selectors, clauses, conditions   what one bracket, one action and one ～場合 say
subjects                         which player acts
effects                          how the connectives join them
reading                          the result, with all that was left unread
"""

from cardproof.models.vision.text.abilities import Ability, CardText, Face, split_abilities
from cardproof.models.vision.text.effects import read_card_text
from cardproof.models.vision.text.reading import Reading

__all__ = ["Ability", "CardText", "Face", "Reading", "read_card_text", "split_abilities"]
