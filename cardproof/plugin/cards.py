"""Real cards, from the files that a user has: what a game's `look_up` is made of."""

from cardproof.models.kit.cards import CardFile, LookedUp, Record, malformed
from cardproof.models.kit.cards.casting import Casting, RealCard, Trial
from cardproof.models.kit.cards.filters import CardFilter, ListedCard
from cardproof.models.kit.cards.index import Index
from cardproof.models.kit.cards.indexing import read_once
from cardproof.models.kit.cards.linting import Flaw, LintedText, Probe
from cardproof.models.kit.cards.sweeping import Sweep, SweptCard

__all__ = [
    "CardFile",
    "CardFilter",
    "Casting",
    "Flaw",
    "Index",
    "LintedText",
    "ListedCard",
    "LookedUp",
    "Probe",
    "RealCard",
    "Record",
    "Sweep",
    "SweptCard",
    "Trial",
    "malformed",
    "read_once",
]
