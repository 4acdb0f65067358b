"""Reads Oracle text, in old and current wording, into the language of abilities.

lines           a card's lines: keywords, tiers and headings
in_hand         a card in a hand: its `terms` of casting, the `ways` that they open, and the `spell_texts` of each
keyword_lines   a line of keywords, with `keyword_names` and the `keyword_texts` that they stand for
naming          the ways in which a card speaks of itself
framing         one line: `triggered`, `activated` with its `costs`, about `casting`, or static
parties         what a trigger leaves for pronouns to mean
occasions       the events without which words that are not understood can do nothing
bodies          the sentences of an ability, their `sequels`, and the `finishing` of the whole
groups          the order in which instructions act on a group
sentences       one piece of text, by way of `words`, `parsing` and `forms`
grammar         the rules, and the closed classes of words
meanings        what each rule means, in a `scope`, built with `logic`
describing      an ability in plain words, with `wording` and `stock_phrases`

Nothing is half read. A sentence that the grammar lacks, or that could mean two things, is `Unknown`.
"""

from cardproof.models.mtg.text.in_hand import read_in_hand
from cardproof.models.mtg.text.lines import read_text, spelt_out

__all__ = ["read_in_hand", "read_text", "spelt_out"]
