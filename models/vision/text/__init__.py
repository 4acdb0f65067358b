"""Japanese card text, read into effect forms.

passage                          the text in one spelling, with each character's place in what was typed
grammar.lark, grammar            its sentences and noun phrases
selectors, clauses, conditions   what one bracket, one action and one ～場合 say
subjects                         which player acts
effects                          how the connectives join them
reading                          the result, with all that was left unread
"""

from cardproof.models.vision.text.effects import read_card_text
from cardproof.models.vision.text.reading import Reading

__all__ = ["Reading", "read_card_text"]
