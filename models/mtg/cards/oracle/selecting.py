"""Whether a permanent is one that a phrase speaks of: yes, no, or None where the question does not settle it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardproof.models.mtg.cards.oracle.abilities import Controller, Selector, Who
from cardproof.models.mtg.input.qualities import (
    CARD_TYPES,
    COLORLESS,
    COLORS,
    MONOCOLORED,
    MULTICOLORED,
    known_types,
    singular,
)
from cardproof.models.mtg.words import ATTACKER, DEFENDER

# A creature has none of these unless its types say so. Another unknown word may be a type that is spelt otherwise.
NO_CREATURE_TYPES = (
    *(*CARD_TYPES, "legendary", "snow", "basic", "equipment", "vehicle", "aura", "food", "saga"),
    *("plains", "island", "swamp", "mountain", "forest", "desert", "gate", "treasure", "clue", "blood"),
)


@dataclass(frozen=True)
class Permanent:
    name: str
    side: str
    types: frozenset[str]
    keywords: frozenset[str] = frozenset()
    """All that it may have in the combat."""
    has_only_those_types: bool = True
    """False for a changeling, and for a creature that is only a size."""
    may_be_token: bool = False
    colors: frozenset[str] | None = None
    """None if they are not known."""
    is_tougher: bool | None = None
    """Its toughness is greater than its power. None if that is not the same in every case and in both steps."""


def is_among(who: Who, permanent: Permanent, source: Permanent) -> bool | None:
    answers = {_all(_tests(selector, permanent, source)) for selector in who}
    return True if True in answers else None if None in answers else False


def may_be_controlled_by(who: Who, side: str, source: Permanent) -> bool:
    return any(all(_side_of(each, source) == side for each in selector.controllers) for selector in who)


def is_creature_type(quality: str) -> bool:
    return quality in known_types() and quality not in NO_CREATURE_TYPES


def _tests(selector: Selector, permanent: Permanent, source: Permanent) -> Iterator[bool | None]:
    yield selector.is_itself in (None, permanent is source)
    yield may_be_controlled_by((selector,), permanent.side, source)
    yield from (_has(permanent, quality) for quality in selector.qualities)
    for quality in selector.lacking:
        has = _has(permanent, quality)
        yield None if has is None else not has
    yield permanent.is_tougher if selector.is_tougher else True
    yield None if selector.is_vague else True


def _side_of(controller: Controller, source: Permanent) -> str:
    other = DEFENDER if source.side == ATTACKER else ATTACKER
    sides = {Controller.YOU: source.side, Controller.OPPONENT: other}
    return (sides | {Controller.ATTACKER: ATTACKER, Controller.DEFENDER: DEFENDER})[controller]


def _has(permanent: Permanent, word: str) -> bool | None:
    if word in (*COLORS, COLORLESS, MONOCOLORED, MULTICOLORED):
        if (colors := permanent.colors) is None:
            return None
        return word in colors or word == (COLORLESS, MONOCOLORED, MULTICOLORED)[min(len(colors), 2)]
    quality = singular(word, (*permanent.types, *NO_CREATURE_TYPES))
    if quality in permanent.types:
        return True
    if quality == "token":
        return None if permanent.may_be_token else False
    if quality in NO_CREATURE_TYPES:
        return False
    return False if permanent.has_only_those_types and quality in known_types() else None


def _all(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return False if False in found else None if None in found else True
