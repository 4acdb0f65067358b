"""The facts and choices that the rules of combat talk about, and the step in which each is settled."""

from typing import Any

from cardproof.models.mtg.kinds import (
    ATTACKER,
    BLOCKER,
    CREATURE,
    CREATURE_OR_SOURCE,
    LIVING_SIDE,
    PERMANENT,
    PLANESWALKER,
    RECIPIENT,
    STEP,
)
from cardproof.models.mtg.words import FIRST, HOME, PLAYER, REGULAR, TARGET
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Fact, Form, Kind, Label, Num, OneOf, OrAnyStep, Pick

ATTACKS, BLOCKS = "attacks", "blocks"
ORDERING = "damage assignment order"
# Abilities deal damage, and creatures die, in steps of their own too. There the facts go by the step's name.
DAMAGE = OrAnyStep({FIRST: "first-strike damage", REGULAR: "regular damage"})
AFTER = OrAnyStep({FIRST: "after first-strike damage", REGULAR: "after regular damage"})
BETWEEN, END = "between the damage steps", "end of combat"


def _in_reach(board: Any, source: str, recipient: str) -> bool:
    return bool(board.is_in_a_window) or recipient in board.recipients.get(source, ())


_IN_REACH = "recipient in recipients[source]"
_SOURCE = CREATURE_OR_SOURCE.called("source")
_DEALER = (CREATURE_OR_SOURCE, STEP)
_CREATURE = (CREATURE, STEP)
_PAIR = (BLOCKER, ATTACKER)
_HIT = (_SOURCE, RECIPIENT.where(_IN_REACH, _in_reach), STEP)
_RAISED = RECIPIENT.where(
    f"the source has deals, and {_IN_REACH}",
    lambda board, source, to: source in board.raising and _in_reach(board, source, to),
)
_OPEN_ATTACKER, _OPEN_BLOCKER = (
    each.where("the question leaves it open", lambda board, it: it in board.undeclared) for each in (ATTACKER, BLOCKER)
)
_ORDERING = CREATURE.where("it fights several creatures", lambda board, it: len(board.opponents[it]) > 1)
_HANDED = CREATURE.where("it may face banding", lambda board, it: it in board.handed)
_SHIELDED = RECIPIENT.called("creature").where("it is in shielded", lambda board, it: it in board.shielded)
_MEETS_RAISED = RECIPIENT.where("it is in shielded, and a source has deals", lambda board, it: it in board.raisers)
_CHANGING = (CREATURE.where("it has an after_first_strike", lambda board, creature: creature in board.changes),)

attack: Pick[Label, str] = Pick(
    "attack",
    (_OPEN_ATTACKER,),
    ATTACKS,
    "What it attacks, if that was left open.",
    Form("label", Kind("option", labels=(TARGET,)), OneOf((HOME, PLAYER))),
    pairs_off=True,
)
may_block: Fact[Bool, str, str] = Fact(
    "may_block", FLAG, _PAIR, BLOCKS, "No restriction on the two forbids the block.", combine="all"
)
block: Pick[Bool, str] = Pick(
    "block",
    (_OPEN_BLOCKER,),
    BLOCKS,
    "The attackers that it is declared to block.",
    Form("set", ATTACKER),
    pairs_off=True,
)
is_blocking: Fact[Bool, str, str] = Fact(
    "is_blocking", FLAG, _PAIR, BLOCKS, "The one blocks the other, where the scenario does not settle that."
)
is_blocked: Fact[Bool, str] = Fact("is_blocked", FLAG, (ATTACKER,), BLOCKS, "The attacker is a blocked creature.")
order: Pick[Num, str] = Pick(
    "order",
    (_ORDERING,),
    ORDERING,
    "The place, from 0, of each creature that this one fights.",
    Form("order", CREATURE),
    optional=True,
)

happens: Fact[Bool, str] = Fact("happens", FLAG, (STEP,), DAMAGE, "This damage step takes place.")
in_combat: Fact[Bool, str, str] = Fact(
    "in_combat", FLAG, (RECIPIENT, STEP), DAMAGE, "It is still there as the step begins."
)
strikes: Fact[Bool, str, str] = Fact("strikes", FLAG, _CREATURE, DAMAGE, "This is a step in which it deals damage.")
combat_damage: Fact[Num, str, str] = Fact("combat_damage", COUNT, _CREATURE, DAMAGE, "How much it has to assign.")
lethal_damage: Fact[Num, str, str, str] = Fact(
    "lethal_damage",
    COUNT,
    (_SOURCE, PERMANENT.called("recipient").where(_IN_REACH, _in_reach), STEP),
    DAMAGE,
    "The least that the source must assign to it, for that to count as lethal.",
)
may_assign: Fact[Bool, str, str, str] = Fact(
    "may_assign", FLAG, _HIT, DAMAGE, "The source may assign damage to the recipient."
)
assignment: Pick[Num, str, str] = Pick(
    "assignment",
    _CREATURE,
    DAMAGE,
    "The damage that its controller has it assign to each recipient.",
    Form("shares", RECIPIENT),
)
is_handed_over: Fact[Bool, str, str] = Fact(
    "is_handed_over", FLAG, _CREATURE, DAMAGE, "The other player divides its damage."
)
handed_assignment: Pick[Num, str, str] = Pick(
    "handed_assignment",
    (_HANDED, STEP),
    DAMAGE,
    "The same, where the other player divides it.",
    Form("shares", CREATURE),
)

raised_damage: Fact[Num, str, str, str] = Fact(
    "raised_damage",
    COUNT,
    (_SOURCE, _RAISED, STEP),
    DAMAGE,
    "The damage that an effect of its source's makes of what was assigned.",
)
incoming_damage: Fact[Num, str, str, str] = Fact(
    "incoming_damage", COUNT, _HIT, DAMAGE, "The damage that is dealt, unless a shield prevents it."
)
prevention: Pick[Num, str, str] = Pick(
    "prevention",
    (_SHIELDED, STEP),
    DAMAGE,
    "The damage from each source that a shield prevents, a player's too.",
    Form("shares", CREATURE),
)
prevention_first: Pick[Num, str, str] = Pick(
    "prevention_first",
    (_MEETS_RAISED, STEP),
    DAMAGE,
    "The part of that which is prevented before its source's effect can raise it.",
    Form("shares", CREATURE),
    optional=True,
)
damage_dealt: Fact[Num, str, str, str] = Fact("damage_dealt", COUNT, _HIT, DAMAGE, "The damage really dealt.")

deals_counters: Fact[Bool, str, str] = Fact(
    "deals_counters", FLAG, _DEALER, DAMAGE, "Its damage to creatures becomes -1/-1 counters."
)
deals_poison: Fact[Bool, str, str] = Fact(
    "deals_poison", FLAG, _DEALER, DAMAGE, "Its damage to a player becomes poison counters."
)
toxic_poison: Fact[Num, str, str] = Fact(
    "toxic_poison",
    COUNT,
    (ATTACKER.called("creature"), STEP),
    DAMAGE,
    "The poison counters that it gives on top of its damage.",
)
lifelink_gain: Fact[Num, str, str] = Fact(
    "lifelink_gain", COUNT, _DEALER, DAMAGE, "The life that its damage gains its controller."
)
new_counters: Fact[Num, str, str] = Fact(
    "new_counters", COUNT, _CREATURE, DAMAGE, "The -1/-1 counters put on it in this step."
)
marked_damage: Fact[Num, str, str] = Fact(
    "marked_damage", COUNT, _CREATURE, DAMAGE, "All the damage marked on it as the step ends."
)
loyalty_left: Fact[Num, str, str] = Fact(
    "loyalty_left", INTEGER, (PLANESWALKER, STEP), DAMAGE, "Its loyalty as the step ends."
)
life_total: Fact[Num, str, str] = Fact("life_total", INTEGER, (LIVING_SIDE, STEP), DAMAGE, "Life as the step ends.")
poison_total: Fact[Num, str] = Fact(
    "poison_total", COUNT, (STEP,), DAMAGE, "The defender's poison counters as the step ends."
)

dies: Fact[Bool, str, str] = Fact("dies", FLAG, (PERMANENT, STEP), AFTER, "It is put into the graveyard.")
defender_loses: Fact[Bool, str] = Fact("defender_loses", FLAG, (STEP,), AFTER, "The defender loses the game.")

changes: Fact[Bool, str] = Fact("changes", FLAG, _CHANGING, BETWEEN, "Its after_first_strike comes about.")
dies_of_change: Fact[Bool, str] = Fact("dies_of_change", FLAG, _CHANGING, BETWEEN, "That change kills it.")
