"""What a game says of each card of a list, so that `lint` can ask whether its abilities can ever work."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Probe:
    """The questions about one effect. A claim is a flag of the outcome, and comes with the card's words for it."""

    scenarios: Sequence[Mapping[str, Any]]
    """Between them they have every board of real cards."""
    shortcut: Mapping[str, Any] | None = None
    """A few of those boards, on which a play is quicker to find. If they have none, that proves nothing."""
    claims: Mapping[str, str]
    """One for each clause, in printed order."""
    prerequisite: Mapping[str, str] = field(default_factory=dict)
    """The claim, if there is one, without which none of those can hold: the target check."""
    doubts: Mapping[str, str] = field(default_factory=dict)
    """For a claim whose `impossible` could be the reading's fault rather than the card's, a sentence on why."""


@dataclass(frozen=True)
class Flaw:
    """Some of a card's words, and a sentence on what is wrong with them."""

    text: str
    because: str


@dataclass(frozen=True, kw_only=True)
class LintedText:
    """An ability or, with None for its number, the rest of the card's text. Workers must be able to pickle it."""

    card: str
    number: str
    ability: int | None
    text: str
    probes: Sequence[Probe] = ()
    unknown_names: Sequence[Flaw] = ()
    unread: Sequence[str] = ()
    """Sentences on why its probes are missing, or are only a guess."""
    slips: Sequence[Flaw] = ()
    """Misprints that leave the meaning plain."""
