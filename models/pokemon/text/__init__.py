"""Reads card text into the effect language. A sentence is understood whole, or is an `Aside`, or is `Unknown`.

sentences, tokens  splits a text into sentences in today's wording, and those into words
grammar/, parsing  one sentence as `clauses`; the rules are written in the `notation`
reading            the openings of a sentence, and what is kept of one that is not understood
linking            which sentences belong under another's trigger or condition
references         what "it", "if you do" and "in this way" mean
attacks, passages  the form of a whole attack, and of a whole Ability or rule
cards              the texts of a printed card
describing         a reading in plain words
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardproof.models.pokemon.language.effects import Unknown
from cardproof.models.pokemon.language.walking import walk

if TYPE_CHECKING:
    from cardproof.models.pokemon.cards.files.records import Card, PrintedAttack
    from cardproof.models.pokemon.language.texts import AttackText, Passage


# A card's record needs `sentences`, so this package cannot import the records as it loads.
def attack_text(card: Card, attack: PrintedAttack) -> AttackText:
    from cardproof.models.pokemon.text import cards

    return cards.attack_text(card, attack)


def passages_of(card: Card) -> tuple[Passage, ...]:
    """Each Ability, Poké-Power, Poké-Body and Ancient Trait, and then the card's own rules."""
    from cardproof.models.pokemon.text import cards

    return cards.passages_of(card)


def unknown_words(term: object) -> Iterator[str]:
    """The printed sentences that were not understood, in any term of the language or any tuple of them."""
    return iter(dict.fromkeys(each.words for each in walk(term) if isinstance(each, Unknown)))
