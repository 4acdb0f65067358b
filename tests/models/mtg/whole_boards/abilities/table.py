"""The abilities by their text, and in the kinds that random boards draw from."""

from typing import NamedTuple

from tests.models.mtg.whole_boards.parts import Ability

ABILITIES = {}
KINDS = []


class Kind(NamedTuple):
    """Abilities that differ only in a number or a word."""

    texts: list
    on: str  # Where the text goes, such as keyword, banner, spell, or curse: an Aura that the opponent controls.
    themes: list  # Abilities that share a theme are likely to bear on each other.
    side: int | None  # The only player to whom it is of use, if there is one.


def define(text, *parts):
    assert text not in ABILITIES, text
    ABILITIES[text] = Ability(text, parts)
    return ABILITIES[text]


def kind(on, themes, abilities, side=None):
    KINDS.append(Kind([ability.text for ability in abilities], on, themes.split(), side))


def entry(on, themes, text, *parts, side=None):
    """An ability that is the only one of its kind."""
    ability = define(text, *parts)
    kind(on, themes, [ability], side)
    return ability
