"""A group is found anew for each instruction, though the words find it once (608.2h). So order matters."""

from dataclasses import replace
from typing import Any

from cardproof.models.mtg.language.effects import (
    Alter,
    AtEndOfCombat,
    Become,
    Boost,
    Change,
    Grant,
    If,
    Lasting,
    Lose,
    May,
    PutCounters,
    RemoveCounters,
    SetSize,
)
from cardproof.models.mtg.language.phrases import Counters, Every, Has, Not, Stands, Stat, Status, Who
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import speaks_of
from cardproof.models.mtg.text.scope import Effects, insist

_BRANCHES = ("does", "then", "otherwise")


def in_safe_order(does: Effects) -> Effects:
    """In "creatures with power 2 or less get +1/+0 and gain menace", the menace must come first.

    It raises `UnsureError` if no order keeps the group the same.
    """
    found = [_with_safe_branches(each) for each in does]
    for place in reversed(range(len(found))):
        group = _shifted_by(found[place])
        users = [later for later in range(place + 1, len(found)) if group and speaks_of(found[later], group)]
        if users:
            passed = found[place : users[-1] + 1]
            insist(all(isinstance(each, Lasting) for each in passed) and not any(map(_shifted_by, passed[1:])))
            found.insert(users[-1], found.pop(place))
    return tuple(found)


def _with_safe_branches(instruction: Any) -> Any:
    if not isinstance(instruction, If | May | AtEndOfCombat):
        return instruction
    branches: dict[str, Any] = {
        name: in_safe_order(value) for name, value in vars(instruction).items() if name in _BRANCHES
    }
    return replace(instruction, **branches)


def _shifted_by(instruction: object) -> Who | None:
    """The group that it acts on, if that could change who is in it."""
    effect = instruction.effect if isinstance(instruction, Lasting) else instruction
    who: Who | None = getattr(effect, "who", None)
    reads_size = speaks_of(who, Stat.POWER, Stat.TOUGHNESS)
    match effect:
        case Boost() | SetSize():
            shifts = reads_size
        case PutCounters() | RemoveCounters():
            shifts = reads_size or bool(found_in(who, Counters))
        case Grant(_, keyword) | Lose(_, keyword):
            shifts = any(keyword in (None, each.keyword) for each in found_in(who, Has))
        case Become():
            shifts = bool(effect.loses or effect.loses_colors or effect.loses_creature_types or found_in(who, Not))
        case Alter(_, Change.TAP | Change.UNTAP):
            shifts = speaks_of(who, Status.TAPPED)
        case Alter():
            shifts = bool(found_in(who, Stands))
        case _:
            shifts = False
    return who if shifts and found_in(who, Every) else None
