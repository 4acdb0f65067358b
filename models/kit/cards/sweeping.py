"""What a game is told of a question with `each`, if it has a say in which cards that is about."""

from collections.abc import Sequence
from typing import NamedTuple

from cardproof.models.kit.input.errors import Path


class Sweep(NamedTuple):
    texts: Sequence[str]
    """The names, or the lines of a deck list with their counts and printings."""
    headings: Sequence[str]
    """For each of those, the heading that it is under, in lower case, or nothing."""
    places: Sequence[Path]
    """Where `$card` is in the scenario, with the keys in lower case."""
    is_a_deck_list: bool = False
    is_filtered: bool = False


class SweptCard(NamedTuple):
    text: str
    """What `$card` stands for in the scenario."""
    name: str
    """What the board calls it then, and so what `$card` stands for in expressions, `choices` and `expect`."""
