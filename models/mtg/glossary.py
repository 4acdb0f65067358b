"""Magic's labels in the language that is spoken: sides, colours, types and keywords."""

import re
from dataclasses import dataclass

from cardproof.models.mtg.input.japanese import QUALITIES
from cardproof.models.mtg.input.qualities import protected_quality
from cardproof.models.mtg.keywords import KEYWORDS
from cardproof.models.mtg.words import ATTACKER, DEFENDER, PLAYER
from cardproof.plugin.writing import Glossary, tr

SIDE_NAMES = Glossary("mtg_side", ATTACKER, DEFENDER, PLAYER)
"""Apart from the rest, since defender is a keyword too."""
TERMS = Glossary(
    "mtg",
    *(each.spelling for each in KEYWORDS.values() if each.japanese),
    *dict.fromkeys(QUALITIES.values()),
    *("power", "toughness", "mana value", "mana", "life", "poison", "loyalty", "shield", "stun", "finality"),
    *("battlefield", "graveyard", "hand", "tapped", "summoning sick", "attack", "block", PLAYER),
    *("charge", "oil", "time", "kicked", "convoking", "entwined", "from the graveyard", "with the gift"),
)
_WITH_AN_AMOUNT = re.compile(r"(.+?) (\d+|\{.+\})")


@dataclass(frozen=True)
class Term:
    """A label that `str` words. Unlike a glossary, it knows a keyword's number, cost or quality."""

    label: str

    def __str__(self) -> str:
        label = self.label
        if quality := protected_quality(label):
            return tr("protection from {plural}", plural=label.partition(" from ")[2], quality=TERMS(quality))
        if found := re.fullmatch(r"hexproof from (.+)", label):
            return tr("hexproof from {quality}", quality=found[1])
        if found := re.fullmatch(r"ward pay (\d+) life", label):
            return tr("ward pay {life} life", life=found[1])
        if found := _WITH_AN_AMOUNT.fullmatch(label):
            return tr("{keyword} {amount}", keyword=TERMS(found[1]), amount=found[2])
        return TERMS(label)


def term(label: str) -> str:
    return str(Term(label))
