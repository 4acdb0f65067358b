"""What an ability is made of. In each behaviour, `me` is the permanent that has the ability."""

from collections.abc import Callable
from dataclasses import dataclass

part = dataclass(frozen=True, eq=False)


@part
class Ability:
    text: str
    parts: tuple = ()


@part
class Static:
    affects: Callable  # (state, me, creature)
    grants: tuple = ()  # Layer 6.
    defines: Callable | None = None  # Layer 7a: (state, me) gives a size.
    base: tuple | None = None  # Layer 7b.
    bonus: Callable | None = None  # Layer 7c: (state, me) gives a size.


@part
class AttackRestriction:
    allows: Callable  # (state, me, attackers)


@part
class AttackRequirement:
    obeyed: Callable  # (state, me, attackers) gives how many are obeyed.


@part
class BlockRestriction:
    allows: Callable  # (state, me, blocks), where blocks are pairs of a blocker and an attacker.


@part
class BlockRequirement:
    obeyed: Callable


@part
class Replacement:
    applies: Callable  # (me, hit)
    amount: Callable
    prevents: bool = False


@part
class Unpreventable:
    applies: Callable


@part
class NoLifeGain:
    applies: Callable  # (me, player)


@part
class AttackTax:
    each: str  # The mana that the opponent pays for each attacker.


@part
class Target:
    fits: Callable  # (me, it)
    among: str = "creatures"  # Or permanents, or spells.
    or_player: bool = False
    up_to_one: bool = False


@part
class Mode:
    """A spell's abilities hold its modes directly."""

    effect: Callable  # (state, item) gives a state or a choice.
    targets: tuple = ()


@part
class Cost:
    """As a part of a spell's ability, it is an additional cost."""

    mana: str = ""
    life: int = 0
    taps: bool = False
    sacrifice: Callable | None = None  # (me, creature)


@part
class Activated:
    cost: Cost
    modes: tuple
    once_a_turn: bool = False
    as_a_sorcery: bool = False


@part
class Triggered:
    when: Callable  # (state, me, event)
    modes: tuple
    only_if: Callable = lambda state, me: True  # An intervening "if".


def parts_of(permanents, kind):
    """Each part of this kind, with the permanent that has it."""
    return [(me, each) for me in permanents for ability in me.abilities for each in ability.parts if type(each) is kind]
