"""Card files, for every game. Each game makes sense of its own records.

files       the card files at some paths
packing     a file's bytes, unpacked, and the limit on them
reading     the records in those bytes
index       what a game keeps of some files' records, by key
indexing    reading the files once, in steps that a time-out can interrupt
cache       keeping an index between runs
filters     picking cards by their set, types and text
sweeping    a game's say in the cards of a question with `each`
casting     the parts that a card can play on a board
linting     the questions that a card gives, and the flaws in its text
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from cardproof.models.kit.cards.files import DEFAULT_VARIABLE, CardFile, CardPaths, card_files
from cardproof.models.kit.cards.reading import Record, malformed, records
from cardproof.models.kit.omissions import Omission, Unread

__all__ = ["DEFAULT_VARIABLE", "CardFile", "CardPaths", "LookedUp", "Record", "card_files", "malformed", "records"]

S = TypeVar("S")


@dataclass(frozen=True)
class LookedUp(Generic[S]):
    """A scenario with its cards' values filled in, and what of the cards is not modelled."""

    scenario: S
    unread: Sequence[str | Unread] = ()
    warnings: Sequence[str] = ()
    omissions: Sequence[Omission] = ()
