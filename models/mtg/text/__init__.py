"""Reads Oracle text, in old and current wording, into the language of abilities.

lines           a card's lines: keywords, tiers and headings
keyword_names   keywords as cards print them
keyword_texts   the abilities that keywords stand for
framing         one line: its trigger or its cost, and the rest
parties         what a trigger leaves for pronouns to mean
bodies          the sentences of an ability, put together
sentences       one piece of text, by way of `words`, `parsing` and `forms`
grammar         the rules, and the closed classes of words
meanings        what each rule means, in a `scope`
describing      an ability in plain English

Nothing is half read. A sentence that the grammar lacks, or that could mean two things, is `Unknown`.
"""

from cardproof.models.mtg.text.lines import read_text, spelt_out

__all__ = ["read_text", "spelt_out"]
