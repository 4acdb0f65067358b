"""Lists of real cards, as players write them."""

from collections.abc import Sequence
from typing import Annotated

from cardproof.plugin import Name
from cardproof.plugin.reading import list_of_at_most

MOST_CARDS = 60

CardList = Annotated[Sequence[Name], list_of_at_most(MOST_CARDS, "cards")]
"""One name for each copy."""
