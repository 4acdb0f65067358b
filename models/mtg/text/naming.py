"""The ways in which a card speaks of itself."""

import re
from collections.abc import Sequence

from cardproof.models.mtg.text.scope import Source
from cardproof.models.mtg.text.words import quality_of

_KINDS = (
    "creature|permanent|token|artifact|enchantment|land|planeswalker|battle|card|Vehicle|Aura|Equipment|Saga|Class|"
    "Case|Room|Spacecraft|Mount|Siege"
)
# A creature may be called what it is, as a Goblin is in "other Goblin creatures".
_NO_DETERMINER = "".join(rf"(?<!\b(?i:{word}) )" for word in ("a", "an", "other", "another", "each", "target", "that"))
_NO_NOUN = r"(?! (?:creatures?|tokens?|cards?|spells?|permanents?|you control)\b)"
_THIS = re.compile(rf"\bthis (?:{_KINDS})(?![\w-])", re.IGNORECASE)
_GIVER = "§"
"""The language has no word for the card that gave an ability, so this is in no sentence of the grammar."""


def with_tilde(text: str, source: Source) -> str:
    """But not within quotation marks, which are read from the standpoint of the one that gets the ability."""
    if source.giver:
        text = re.sub(rf"(?<!named ){_as_a_name([source.giver])}|[Tt]his (Aura|Equipment)", _GIVER, text)
    names = _names(source)
    parts = re.split('("[^"]*")', text)
    return "".join(part if part.startswith('"') else _named_tilde(_THIS.sub("~", part), names) for part in parts)


def _named_tilde(text: str, names: Sequence[str]) -> str:
    present = [each for each in names if each.lower() in text.lower()]
    return re.sub(_as_a_name(present), "~", text) if present else text


def _as_a_name(names: Sequence[str]) -> str:
    spellings = "|".join(f"{re.escape(each)}|^(?i:{re.escape(each)})" for each in names)
    return rf"(?<![\w+/{{-]){_NO_DETERMINER}(?:{spellings}){_NO_NOUN}(?![\w/}}-])"


def _names(source: Source) -> list[str]:
    """Older text uses the card's name, a legend's often in short, and Alchemy's without its "A-"."""
    full = source.name.removeprefix("A-")
    names = [source.name, full]
    if "legendary" in source.type_line.lower() or ", " in full:
        short = [re.split(",| the | of ", full)[0], re.split("[ ,]", full)[0]]
        names += [each for each in short if not quality_of(each) and each not in ("The", "A", "An")]
    return [each for each in dict.fromkeys(names) if each]
