"""The keys that a scenario states."""

from functools import partial
from typing import Any

from cardproof.models.pokemon.input.readers import (
    amount_up_to,
    in_tens,
    read_change,
    read_flips,
    read_hp,
    read_ignored,
    read_printed_damage,
)
from cardproof.models.pokemon.japanese import find_word
from cardproof.models.pokemon.kinds import HELD, PART, POKEMON, SIDE, TRAIT, TYPE
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.words import CONDITIONS, IGNORED, PRIZES, UNTIL_TAILS
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Flag, Given, Key, Kind, Num, Range


def _of_a_pokemon(name: str, sort: Range, means: str, what: str, **more: Any) -> Key[Num, str]:
    return Key(name, sort, (POKEMON,), means, f"{what} {{value}}", **more)


def _of_the_attack(name: str, sort: Range | Flag, means: str, what: str, **more: Any) -> Key[Any]:
    return Key(name, sort, (), means, f"{what} is {{value}}", **more)


def _of_an_effect(name: str, sort: Range | Flag, means: str, **more: Any) -> Key[Any, str, str]:
    return Key(name, sort, (POKEMON, HELD), means, f"for {{effect}} on {{pokemon}}, {name} is {{value}}", **more)


hp = _of_a_pokemon("hp", Range(1), "Its printed HP.", "{pokemon}'s HP is", required=True, read=read_hp)
remaining = _of_a_pokemon(
    "remaining_before",
    Range(1),
    "The HP that it has left; by default, all.",
    "{pokemon}'s remaining HP before the attack is",
    default=None,
    read=read_hp,
)
damage_before = _of_a_pokemon(
    "damage_before",
    COUNT,
    "The damage that is on it, in place of `remaining`.",
    "the damage on {pokemon} before the attack is",
    default=None,
    read=in_tens,
)
prize_value = _of_a_pokemon(
    "prize_value", COUNT, "The Prizes for Knocking it Out.", "the Prizes for Knocking Out {pokemon} are", default=1
)
retreat = _of_a_pokemon("retreat", COUNT, "Its Retreat Cost, for attacks that count it.", "{pokemon}'s Retreat Cost is")
trait: Key[Bool, str, str] = Key(
    "has",
    FLAG,
    (POKEMON, TRAIT),
    "It has the type, tag or Special Condition.",
    "{pokemon} [is {trait}|has no type, tag or condition but those given]",
    unknown=("fire", *CONDITIONS),
    listed=True,
    repeats=True,
)
doubled_by: Key[Bool, str, str] = Key(
    "doubled_by",
    FLAG,
    (POKEMON, TYPE),
    "It has a ×2 Weakness to the type.",
    "{pokemon} has [a|no] ×2 Weakness to {type}",
)
weakness: Key[Num, str, str] = Key(
    "weakness",
    COUNT,
    (POKEMON, TYPE),
    "What its Weakness to the type adds, if it is of that kind.",
    "what {pokemon}'s Weakness to {type} adds is {value}",
)
resistance: Key[Num, str, str] = Key(
    "resistance",
    COUNT,
    (POKEMON, TYPE),
    "What its Resistance to the type takes off.",
    "what {pokemon}'s Resistance to {type} takes off is {value}",
)
prizes_left: Key[Num, str] = Key(
    "prizes_left",
    Range(1),
    (SIDE,),
    "The Prizes that it has left to take, before the attack.",
    "the Prizes that the {side} has left to take are {value}",
    default=PRIZES,
    read=partial(amount_up_to, PRIZES, least=1),
)

base_damage: Key[Num] = _of_the_attack(
    "base_damage",
    COUNT,
    'The printed number; 0 for none or for "N×".',
    "the attack's printed damage",
    read=read_printed_damage,
)
tails_cancels: Key[Bool] = _of_the_attack(
    "tails_cancels", FLAG, "It flips a coin, and does nothing on tails.", "that tails cancels the attack"
)
flips: Key[Num] = _of_the_attack(
    "flips",
    COUNT,
    "The number of coins that it flips.",
    "the number of the attack's flips",
    read=read_flips,
    words={UNTIL_TAILS: None},
    unknown="0..2",
)
per_heads: Key[Num] = _of_the_attack(
    "per_heads", INTEGER, "Damage added for each heads.", "the damage for each heads", read=read_change
)
recoil: Key[Num] = _of_the_attack(
    "recoil", COUNT, "Damage to itself, with its own Weakness and Resistance.", "the attack's recoil", read=in_tens
)
bench_damage: Key[Num] = _of_the_attack(
    "bench_damage", COUNT, "Damage to opposing Benched Pokémon.", "the attack's Bench damage", read=in_tens
)
bench_targets: Key[Num] = _of_the_attack(
    "bench_targets",
    COUNT,
    "How many Pokémon take the `bench_damage`.",
    "the number of Bench targets",
    default=1,
    words={"all": None},
)
own_bench_damage: Key[Num] = _of_the_attack(
    "own_bench_damage",
    COUNT,
    "Damage to each of the attacker's own Benched Pokémon.",
    "the damage to the attacker's own Bench",
    read=in_tens,
)
ignores: Key[Bool, str] = Key(
    "ignores",
    FLAG,
    (Kind("what", labels=IGNORED, find=lambda board, text: find_word(text, IGNORED, "what")),),
    "The attack's damage ignores it.",
    "the attack [ignores|does not ignore] {what}",
    listed=True,
    repeats=True,
    read=read_ignored,
)
amount: Key[Num, str] = Key(
    "amount",
    INTEGER,
    (PART,),
    "A bonus's damage, or an action's counters or healing.",
    "the amount of '{part}' is {value}",
)
cost: Given[Num, str] = Given("cost", COUNT, (TYPE,), lambda n, kind: say("energy_cost", number=n, type=kind))
provided: Given[Num, str] = Given(
    "provided", COUNT, (TYPE,), lambda n, kind: say("energy_provided", number=n, type=kind)
)

extra_hp: Key[Num, str, str] = _of_an_effect("extra_hp", INTEGER, "Changes this Pokémon's HP.", read=read_change)
deals: Key[Num, str, str] = _of_an_effect(
    "deals", INTEGER, "Changes this Pokémon's damage to opposing Pokémon.", read=read_change
)
active_only: Key[Bool, str, str] = _of_an_effect("active_only", FLAG, "Narrows `deals` to the opposing Active Pokémon.")
takes: Key[Num, str, str] = _of_an_effect(
    "takes", INTEGER, "Changes the damage from opposing attacks.", read=read_change
)
prevents_damage: Key[Bool, str, str] = _of_an_effect("prevents_damage", FLAG, "It prevents opposing attacks' damage.")
prevents_effects: Key[Bool, str, str] = _of_an_effect(
    "prevents_effects", FLAG, "It prevents opposing attacks' effects."
)
stacks: Key[Bool, str, str] = _of_an_effect("stacks", FLAG, "With false, one effect of this name counts.", default=True)
retaliate: Key[Num, str, str] = _of_an_effect(
    "retaliate", COUNT, "Counters put on the attacker if this is Active and damaged by its attack."
)
on_knockout: Key[Num, str, str] = _of_an_effect(
    "on_knockout", COUNT, "Counters put on the attacker if this is Active and Knocked Out by its attack's damage."
)
attack_coin: Key[Bool, str, str] = _of_an_effect("attack_coin", FLAG, "This Pokémon's attack fails on tails.")
cannot_attack: Key[Bool, str, str] = _of_an_effect("cannot_attack", FLAG, "This Pokémon cannot declare an attack.")
