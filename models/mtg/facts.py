"""The steps of combat, and the facts and choices that its rules talk about. Permanents go by their names."""

from itertools import pairwise

from cardproof.solver.rules.facts import Choice, Fact
from cardproof.solver.rules.steps import StepGraph
from cardproof.solver.terms.logic import Bool, Label, Num
from cardproof.solver.terms.sorts import COUNT, FLAG, INTEGER, OneOf

ATTACKER, DEFENDER = "attacker", "defender"
PLAYER = "player"
"""The defending player, as a recipient of damage."""
FIRST, REGULAR = DAMAGE_STEPS = ("first", "regular")

HOME = "stays home"
TARGET = "target"
"""The one option of an attack."""

ATTACKS, BLOCKS = "attacks", "blocks"
ORDERING = "damage assignment order"
DAMAGE = {FIRST: "first-strike damage", REGULAR: "regular damage"}
AFTER = {FIRST: "after first-strike damage", REGULAR: "after regular damage"}

BETWEEN = "between the damage steps"

STEPS = StepGraph(
    pairwise((ATTACKS, BLOCKS, ORDERING, DAMAGE[FIRST], AFTER[FIRST], BETWEEN, DAMAGE[REGULAR], AFTER[REGULAR]))
)

_CREATURE = ("creature", "step")
_PAIR = ("blocker", "attacker")
_HIT = ("source", "recipient", "step")

attack: Choice[Label, str] = Choice(
    "attack", OneOf((HOME, PLAYER)), ("attacker",), ATTACKS, "What it attacks, if that was left open.", pairs_off=True
)
may_block: Fact[Bool, str, str] = Fact(
    "may_block", FLAG, _PAIR, BLOCKS, "No restriction on the two forbids the block.", combine="all"
)
block: Choice[Bool, str] = Choice(
    "block", FLAG, ("blocker",), BLOCKS, "The attackers that it blocks, if that was left open.", pairs_off=True
)
is_blocking: Fact[Bool, str, str] = Fact(
    "is_blocking", FLAG, _PAIR, BLOCKS, "The one blocks the other, where the scenario does not settle that."
)
is_blocked: Fact[Bool, str] = Fact("is_blocked", FLAG, ("attacker",), BLOCKS, "The attacker is a blocked creature.")
order: Choice[Num, str] = Choice(
    "order", COUNT, ("creature",), ORDERING, "The place, from 0, of each creature that this one fights.", optional=True
)

happens: Fact[Bool, str] = Fact("happens", FLAG, ("step",), DAMAGE, "This damage step takes place.")
in_combat: Fact[Bool, str, str] = Fact(
    "in_combat", FLAG, ("recipient", "step"), DAMAGE, "It is still there as the step begins."
)
strikes: Fact[Bool, str, str] = Fact("strikes", FLAG, _CREATURE, DAMAGE, "This is a step in which it deals damage.")
combat_damage: Fact[Num, str, str] = Fact("combat_damage", COUNT, _CREATURE, DAMAGE, "How much it has to assign.")
lethal_damage: Fact[Num, str, str, str] = Fact(
    "lethal_damage", COUNT, _HIT, DAMAGE, "The least that the source must assign to it, for that to count as lethal."
)
may_assign: Fact[Bool, str, str, str] = Fact(
    "may_assign", FLAG, _HIT, DAMAGE, "The source may assign damage to the recipient."
)
assignment: Choice[Num, str, str] = Choice(
    "assignment", COUNT, _CREATURE, DAMAGE, "The damage that its controller has it assign to each recipient."
)
is_handed_over: Fact[Bool, str, str] = Fact(
    "is_handed_over", FLAG, _CREATURE, DAMAGE, "The other player divides its damage."
)
handed_assignment: Choice[Num, str, str] = Choice(
    "handed_assignment", COUNT, _CREATURE, DAMAGE, "The same, where the other player divides it."
)

raised_damage: Fact[Num, str, str, str] = Fact(
    "raised_damage", COUNT, _HIT, DAMAGE, "The damage that an effect of its source's makes of what was assigned."
)
incoming_damage: Fact[Num, str, str, str] = Fact(
    "incoming_damage", COUNT, _HIT, DAMAGE, "The damage that is dealt, unless a shield prevents it."
)
prevention: Choice[Num, str, str] = Choice(
    "prevention", COUNT, _CREATURE, DAMAGE, "The damage from each source that a shield prevents, a player's too."
)
prevention_first: Choice[Num, str, str] = Choice(
    "prevention_first",
    COUNT,
    ("recipient", "step"),
    DAMAGE,
    "The part of that which is prevented before its source's effect can raise it.",
    optional=True,
)
damage_dealt: Fact[Num, str, str, str] = Fact("damage_dealt", COUNT, _HIT, DAMAGE, "The damage really dealt.")

deals_counters: Fact[Bool, str, str] = Fact(
    "deals_counters", FLAG, _CREATURE, DAMAGE, "Its damage to creatures becomes -1/-1 counters."
)
deals_poison: Fact[Bool, str, str] = Fact(
    "deals_poison", FLAG, _CREATURE, DAMAGE, "Its damage to a player becomes poison counters."
)
toxic_poison: Fact[Num, str, str] = Fact(
    "toxic_poison", COUNT, _CREATURE, DAMAGE, "The poison counters that it gives on top of its damage."
)
lifelink_gain: Fact[Num, str, str] = Fact(
    "lifelink_gain", COUNT, _CREATURE, DAMAGE, "The life that its damage gains its controller."
)
new_counters: Fact[Num, str, str] = Fact(
    "new_counters", COUNT, _CREATURE, DAMAGE, "The -1/-1 counters put on it in this step."
)
marked_damage: Fact[Num, str, str] = Fact(
    "marked_damage", COUNT, _CREATURE, DAMAGE, "All the damage marked on it as the step ends."
)
loyalty_left: Fact[Num, str, str] = Fact(
    "loyalty_left", INTEGER, ("planeswalker", "step"), DAMAGE, "Its loyalty as the step ends."
)
life_total: Fact[Num, str, str] = Fact("life_total", INTEGER, ("side", "step"), DAMAGE, "Life as the step ends.")
poison_total: Fact[Num, str] = Fact(
    "poison_total", COUNT, ("step",), DAMAGE, "The defender's poison counters as the step ends."
)

dies: Fact[Bool, str, str] = Fact("dies", FLAG, ("permanent", "step"), AFTER, "It is put into the graveyard.")
defender_loses: Fact[Bool, str] = Fact("defender_loses", FLAG, ("step",), AFTER, "The defender loses the game.")

changes: Fact[Bool, str] = Fact("changes", FLAG, ("creature",), BETWEEN, "Its after_first_strike comes about.")
dies_of_change: Fact[Bool, str] = Fact("dies_of_change", FLAG, ("creature",), BETWEEN, "That change kills it.")


def called(recipient: str) -> str:
    return "the player" if recipient == PLAYER else recipient
