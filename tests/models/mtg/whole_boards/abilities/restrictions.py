"""Restrictions and requirements on attacks and blocks."""

from tests.models.mtg.whole_boards.abilities.phrases import controlled, its_host, yours
from tests.models.mtg.whole_boards.abilities.table import define, entry
from tests.models.mtg.whole_boards.combat import BLOCKS_TWO
from tests.models.mtg.whole_boards.parts import (
    AttackRequirement,
    AttackRestriction,
    BlockRequirement,
    BlockRestriction,
    Static,
)
from tests.models.mtg.whole_boards.state import ATTACKER, DEFENDER


def blockers_of(attacker, blocks):
    return [blocker for blocker, other in blocks if other.id == attacker.id]


def blocked_by(blocker, blocks):
    return [attacker for other, attacker in blocks if other.id == blocker.id]


def all_blockers(blocks):
    return {blocker for blocker, _ in blocks}


def blocked_only_by(fits):
    return BlockRestriction(lambda state, me, blocks: all(fits(me, it) for it in blockers_of(me, blocks)))


def blocks_only(fits):
    return BlockRestriction(lambda state, me, blocks: all(fits(me, it) for it in blocked_by(me, blocks)))


def blocked_by_a_number(fits):
    return BlockRestriction(lambda state, me, blocks: (count := len(blockers_of(me, blocks))) == 0 or fits(count))


def unblockable_if(condition):
    return BlockRestriction(lambda state, me, blocks: not (condition(state, me) and blockers_of(me, blocks)))


def attacks_only_if(condition):
    return AttackRestriction(lambda state, me, attackers: me not in attackers or condition(state, me))


def imposed(who, *abilities):
    """A rule about other creatures works as an ability of theirs would, since nothing here removes abilities."""
    return Static(lambda state, me, it: who(me, it), grants=abilities)


NEVER_ATTACKS = attacks_only_if(lambda state, me: False)
NEVER_BLOCKS = blocks_only(lambda me, it: False)
NO_LONE_ATTACK = AttackRestriction(lambda state, me, attackers: attackers != (me,))
NO_LONE_BLOCK = BlockRestriction(lambda state, me, blocks: all_blockers(blocks) != {me})

CANT_ATTACK = define("This creature can't attack.", NEVER_ATTACKS)
CANT_BLOCK = entry("creature", "blocks", "This creature can't block.", NEVER_BLOCKS, side=DEFENDER)
UNBLOCKABLE = define("This creature can't be blocked.", unblockable_if(lambda state, me: True))

for text, *parts in [
    ("This creature can't attack alone.", NO_LONE_ATTACK),
    (
        "This creature can't attack unless defending player controls an Island.",
        attacks_only_if(lambda state, me: controlled(state, DEFENDER, "island")),
    ),
    (
        "This creature can't attack unless you control more creatures than defending player.",
        attacks_only_if(
            lambda state, me: (
                len(controlled(state, ATTACKER, "creature")) > len(controlled(state, DEFENDER, "creature"))
            )
        ),
    ),
    (
        "This creature can't be blocked by creatures with power 2 or less.",
        blocked_only_by(lambda me, it: it.power > 2),
    ),
    (
        "This creature can't be blocked by creatures with power 3 or greater.",
        blocked_only_by(lambda me, it: it.power < 3),
    ),
    (
        "Creatures with power less than this creature's power can't block it.",
        blocked_only_by(lambda me, it: it.power >= me.power),
    ),
    ("This creature can't be blocked by red creatures.", blocked_only_by(lambda me, it: not it.is_a("red"))),
    ("This creature can't be blocked except by Soldiers.", blocked_only_by(lambda me, it: it.is_a("soldier"))),
    ("This creature can't be blocked by more than one creature.", blocked_by_a_number(lambda count: count == 1)),
    (
        "This creature can't be blocked except by three or more creatures.",
        blocked_by_a_number(lambda count: count >= 3),
    ),
    (
        "This creature can't be blocked as long as defending player controls an artifact.",
        unblockable_if(lambda state, me: controlled(state, DEFENDER, "artifact")),
    ),
    (
        "This creature must be blocked if able.",
        BlockRequirement(lambda state, me, blocks: bool(blockers_of(me, blocks))),
    ),
]:
    entry("creature", "blocks", text, *parts, side=ATTACKER)

for text, *parts in [
    ("This creature can block only creatures with flying.", blocks_only(lambda me, it: it.has("flying"))),
    ("This creature can't block creatures with power 3 or greater.", blocks_only(lambda me, it: it.power < 3)),
    (
        "This creature blocks each combat if able.",
        BlockRequirement(lambda state, me, blocks: bool(blocked_by(me, blocks))),
    ),
    (BLOCKS_TWO,),
]:
    entry("creature", "blocks", text, *parts, side=DEFENDER)

entry("creature", "blocks", "This creature can't attack or block alone.", NO_LONE_ATTACK, NO_LONE_BLOCK)
MUST_ATTACK = entry(
    "creature",
    "blocks",
    "This creature attacks each combat if able.",
    AttackRequirement(lambda state, me, attackers: me in attackers),
    side=ATTACKER,
)
LURE = entry(
    "creature",
    "blocks",
    "All creatures able to block this creature do so.",
    BlockRequirement(lambda state, me, blocks: len(blockers_of(me, blocks))),
    side=ATTACKER,
)

entry(
    "banner",
    "blocks",
    "No more than one creature can attack each combat.",
    AttackRestriction(lambda state, me, attackers: len(attackers) <= 1),
)
entry(
    "banner",
    "blocks",
    "No more than one creature can block each combat.",
    BlockRestriction(lambda state, me, blocks: len(all_blockers(blocks)) <= 1),
)
entry(
    "banner",
    "blocks",
    "Creatures with power 4 or greater can't attack or block.",
    AttackRestriction(lambda state, me, attackers: all(it.power < 4 for it in attackers)),
    BlockRestriction(lambda state, me, blocks: all(it.power < 4 for it in all_blockers(blocks))),
)
entry(
    "banner", "blocks", "Creatures you control attack each combat if able.", imposed(yours, MUST_ATTACK), side=ATTACKER
)
entry(
    "aura",
    "blocks",
    "All creatures able to block enchanted creature do so.",
    imposed(its_host, LURE),
    side=ATTACKER,
)
entry("equipment", "blocks", "Equipped creature can't be blocked.", imposed(its_host, UNBLOCKABLE), side=ATTACKER)
entry("curse", "blocks", "Enchanted creature can't attack or block.", imposed(its_host, CANT_ATTACK, CANT_BLOCK))
entry(
    "curse", "blocks", "Enchanted creature attacks each combat if able.", imposed(its_host, MUST_ATTACK), side=ATTACKER
)
