"""A card as people and programs spell it: its name, and perhaps its printing."""

import re
from typing import NamedTuple

from cardproof.models.pokemon.cards.files.sets import without_gallery
from cardproof.plugin.reading import folded, plain_text

KIND_OF_ENERGY = re.compile(r"^(basic|special) (?=\w+ energy$)")

_SYMBOLS = {
    **{"g": "grass", "r": "fire", "w": "water", "l": "lightning", "p": "psychic", "f": "fighting", "d": "darkness"},
    **{"m": "metal", "y": "fairy", "n": "dragon", "c": "colorless", "*": "◇"},
}
_SYMBOL = re.compile(rf"\{{([{''.join(_SYMBOLS)}])\}}")
_PRISM_STAR = re.compile(r"(?:♢|prism star)$")
_BEFORE_A_SIGN = re.compile(r" (?=[♀♂◇★])")
_APOSTROPHES = re.compile("['‘`´ʼ.]")
_BRACKETS = re.compile(r"[(\[]([\w-]+(?: \w+)?)[)\]](?=( \w+)?$)")
_NUMBERED = re.compile(r"(.+) #?([A-Z]{0,4}[0-9]{1,4}[A-Z]?)(?:/[A-Z]{0,4}[0-9]+)?", re.IGNORECASE)
_FINISH = re.compile(r"(?<=\d) PH$", re.IGNORECASE)
_CODE = re.compile(r"[A-Z][A-Z0-9]{1,11}(?:-[A-Z]{2,4})?")


class Printed(NamedTuple):
    """Such as Dreepy TWM 128. The name or the code may be missing."""

    name: str
    code: str
    number: str


def spelt_out(name: str) -> str:
    """Folded, with a word for each symbol such as {R}."""
    text = _SYMBOL.sub(lambda found: _SYMBOLS[found[1]], folded(name.replace("´", "'")))
    return _BEFORE_A_SIGN.sub("", _PRISM_STAR.sub("◇", text))


def as_typed(name: str) -> str:
    return KIND_OF_ENERGY.sub("", _APOSTROPHES.sub("", spelt_out(name)))


def without_finish(text: str) -> str:
    """Pokémon TCG Live marks a reverse holo."""
    return _FINISH.sub("", text)


def as_printed(text: str) -> list[Printed]:
    """The ways to read text that ends in a number. The word before that is the name's last, or else a set's code."""
    words = " ".join(plain_text(text.replace("´", "'")).split())
    if not (found := _NUMBERED.fullmatch(_BRACKETS.sub(r"\1", without_finish(words)))):
        return []
    name, _, code = found[1].rpartition(" ")
    ways = [Printed(found[1], "", found[2].upper())]
    if _CODE.fullmatch(code.upper()):
        ways.append(Printed(name, *without_gallery(code.upper(), found[2].upper())))
    return ways
