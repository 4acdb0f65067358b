"""The keys that a scenario states."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cardproof.models.vision.kinds import ALL_SELECTOR, CARD, CARD_OR_PLAYER, CLAUSE_PART, COUNTED_SELECTOR, IF_PART
from cardproof.models.vision.words import NONE, PLAYERS, STATES, TYPES, ZONES
from cardproof.plugin import COUNT, FLAG, Bool, Given, Key, Label, Num, OneOf

if TYPE_CHECKING:
    from cardproof.models.vision.board.effect import Bracket, Part


def _label(name: str, labels: tuple[str, ...], means: str, what: str = "") -> Key[Label, str]:
    return Key(name, OneOf(labels), (CARD,), means, f"{{card}}'s {name} is {{value}}", what=what or name)


present: Key[Bool, str] = Key(
    "present", FLAG, (CARD,), "It is there, which an unknown or added card need not be.", "{card} [is|is not] there"
)
kind = _label("type", TYPES, "Its card type.", "card type")
controller = _label("controller", PLAYERS, "The player who controls it.")
zone = _label("zone", ZONES, "Where it starts.")
state = _label("state", STATES, "Whether it starts active or asleep.")
untargetable: Key[Bool, str] = Key(
    "untargetable",
    FLAG,
    (CARD_OR_PLAYER,),
    "By itself it cannot be an object, nor therefore a target (対象にならない).",
    "{card or player} is [untargetable|not untargetable by itself]",
)
protects: Key[Bool, str] = Key(
    "protects",
    FLAG,
    (CARD,),
    "It makes the card that it is set on untargetable.",
    "{card} [makes|does not make] its holder untargetable",
)
# What these two can be depends on the board, so they have no sort.
holder: Given[Label, str] = Given("set_on", None, (CARD,), lambda holder, card: f"{card} is set on {holder}", NONE)
card_name: Given[Label, str] = Given("name", None, (CARD,), lambda name, card: f"{card}'s name is {name}", NONE)

protected_in_response: Key[Bool, str] = Key(
    "protected_in_response",
    FLAG,
    (CARD_OR_PLAYER,),
    "A response that the question lists makes it untargetable.",
    "[{card or player} is protected in response|responses protect only what is given]",
)
removed_in_response: Key[Bool, str] = Key(
    "removed_in_response",
    FLAG,
    (CARD,),
    "A response that the question lists removes it.",
    "[{card} is removed in response|responses remove only what is given]",
)

fails: Key[Bool, Part] = Key(
    "fails",
    FLAG,
    (CLAUSE_PART,),
    "Its action, if it is tried, cannot be carried out.",
    "{clause}'s action [cannot|can] be carried out",
)
holds: Key[Bool, Part] = Key(
    "holds",
    FLAG,
    (IF_PART,),
    "Whether the condition holds, where no selector can express it.",
    "the condition on {conditional} is {value}",
    default=None,
)
count: Key[Num, Bracket] = Key(
    "count",
    COUNT,
    (COUNTED_SELECTOR,),
    "How many it names; by default 1.",
    "the count in {selector} is {value}",
    default=1,
)
at_least: Key[Num, Bracket] = Key(
    "at_least",
    COUNT,
    (ALL_SELECTOR,),
    "With `all`, the fewest that there must be.",
    "the minimum in {selector} is {value}",
)

STATED_TRAITS: tuple[Key[Any, str], ...] = (kind, controller, zone, state, untargetable, protects)
TRAITS: tuple[Given[Any, str], ...] = (present, *STATED_TRAITS, holder, card_name)
"""All there is to a card."""
