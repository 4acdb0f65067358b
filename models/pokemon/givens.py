"""What a scenario states, and how each is worded as a reason."""

from typing import Any

from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.logic import Bool, Num
from cardproof.solver.terms.sorts import COUNT, FLAG, INTEGER, Range, Sort

_POKEMON = ("pokemon",)
_TYPE = ("pokemon", "type")

hp: Given[Num, str] = Given("hp", Range(1), _POKEMON, lambda n, name: f"{name}'s HP is {n}", None)
remaining: Given[Num, str] = Given(
    "remaining_before", Range(1), _POKEMON, lambda n, name: f"{name}'s remaining HP before the attack is {n}", None
)
prize_value: Given[Num, str] = Given(
    "prize_value", COUNT, _POKEMON, lambda n, name: f"the Prizes for Knocking Out {name} are {n}", 1
)
retreat: Given[Num, str] = Given("retreat", COUNT, _POKEMON, lambda n, name: f"{name}'s Retreat Cost is {n}", 0)
trait: Given[Bool, str, str] = Given(
    "has",
    FLAG,
    ("pokemon", "trait"),
    lambda yes, name, trait: f"{name} is {trait}" if yes else f"{name} has no type, tag or condition but those given",
)
doubled_by: Given[Bool, str, str] = Given(
    "doubled_by", FLAG, _TYPE, lambda yes, name, kind: f"{name} has {'a' if yes else 'no'} ×2 Weakness to {kind}"
)
weakness: Given[Num, str, str] = Given(
    "weakness", COUNT, _TYPE, lambda n, name, kind: f"what {name}'s Weakness to {kind} adds is {n}", 0
)
resistance: Given[Num, str, str] = Given(
    "resistance", COUNT, _TYPE, lambda n, name, kind: f"what {name}'s Resistance to {kind} takes off is {n}", 0
)
prizes_left: Given[Num, str] = Given(
    "prizes_left", Range(1), ("side",), lambda n, side: f"the Prizes that the {side} has left to take are {n}", 6
)
cost: Given[Num, str] = Given("cost", COUNT, ("type",), lambda n, kind: f"the attack costs {n} {kind} Energy", 0)
provided: Given[Num, str] = Given(
    "provided", COUNT, ("type",), lambda n, kind: f"the attacker has {n or 'no'} {kind} Energy attached", 0
)
ignores: Given[Bool, str] = Given(
    "ignores", FLAG, ("what",), lambda yes, what: f"the attack {'ignores' if yes else 'does not ignore'} {what}"
)
amount: Given[Num, str] = Given("amount", INTEGER, ("part",), lambda n, part: f"the amount of '{part}' is {n}", 0)


def _of_the_attack(name: str, sort: Sort, what: str, default: Plain = 0) -> Given[Any]:
    return Given(name, sort, (), lambda value: f"{what} is {str(value).lower()}", default)


base_damage: Given[Num] = _of_the_attack("base_damage", COUNT, "the attack's printed damage")
tails_cancels: Given[Bool] = _of_the_attack("tails_cancels", FLAG, "that tails cancels the attack", False)
flips: Given[Num] = _of_the_attack("flips", COUNT, "the number of the attack's flips")
per_heads: Given[Num] = _of_the_attack("per_heads", INTEGER, "the damage for each heads")
recoil: Given[Num] = _of_the_attack("recoil", COUNT, "the attack's recoil")
bench_damage: Given[Num] = _of_the_attack("bench_damage", COUNT, "the attack's Bench damage")
bench_targets: Given[Num] = _of_the_attack("bench_targets", COUNT, "the number of Bench targets", 1)
own_bench_damage: Given[Num] = _of_the_attack("own_bench_damage", COUNT, "the damage to the attacker's own Bench")


def _of_an_effect(name: str, sort: Sort, default: Plain) -> Given[Any, str, str]:
    def says(value: object, holder: str, effect: str) -> str:
        return f"for {effect} on {holder}, {name} is {str(value).lower()}"

    return Given(name, sort, ("pokemon", "effect"), says, default)


deals: Given[Num, str, str] = _of_an_effect("deals", INTEGER, 0)
active_only: Given[Bool, str, str] = _of_an_effect("active_only", FLAG, False)
takes: Given[Num, str, str] = _of_an_effect("takes", INTEGER, 0)
prevents_damage: Given[Bool, str, str] = _of_an_effect("prevents_damage", FLAG, False)
prevents_effects: Given[Bool, str, str] = _of_an_effect("prevents_effects", FLAG, False)
stacks: Given[Bool, str, str] = _of_an_effect("stacks", FLAG, True)
retaliate: Given[Num, str, str] = _of_an_effect("retaliate", COUNT, 0)
on_knockout: Given[Num, str, str] = _of_an_effect("on_knockout", COUNT, 0)
attack_coin: Given[Bool, str, str] = _of_an_effect("attack_coin", FLAG, False)
cannot_attack: Given[Bool, str, str] = _of_an_effect("cannot_attack", FLAG, False)
extra_hp: Given[Num, str, str] = _of_an_effect("extra_hp", INTEGER, 0)

# By the scenario's key for each.
OF_THE_ATTACK: dict[str, Given[Any]] = {"damage": base_damage} | {
    each.name: each for each in (tails_cancels, flips, per_heads, recoil, bench_damage, bench_targets, own_bench_damage)
}
OF_A_POKEMON = {"hp": hp, "remaining": remaining, "prizes": prize_value, "retreat": retreat}
OF_AN_EFFECT: dict[str, Given[Any, str, str]] = {"hp": extra_hp} | {
    each.name: each for each in (deals, active_only, takes, stacks, retaliate, on_knockout, attack_coin, cannot_attack)
}
