"""Comparing the names of cards."""

import re

from cardproof.plugin.reading import folded


def squeezed(name: str) -> str:
    """A card's name without the differences that people do not mean."""
    return re.sub(r"[\s《》≪≫«»]", "", folded(name).replace("〜", "~"))


def without_reading(name: str) -> str:
    """The same without the reading that follows a name such as 青銅の鎧(ブロンズ・アーム・トライブ)."""
    return re.sub(r"(?<=.)\([^()]*\)", "", squeezed(name))
