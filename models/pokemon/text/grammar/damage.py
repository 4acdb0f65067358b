"""What changes the damage that a Pokémon takes, the Prizes for it, and its attacks."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language import effects
from cardproof.models.pokemon.language.effects import ALL, Costs, Prevents, Static
from cardproof.models.pokemon.language.things import (
    Amount,
    Condition,
    Group,
    Spot,
    Who,
    Whose,
)
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.clauses import (
    Clauses,
    Mark,
    MorePrizes,
    Softened,
)
from cardproof.models.pokemon.text.grammar.actions import clause
from cardproof.models.pokemon.text.grammar.changes import change_rule, static_rule
from cardproof.models.pokemon.text.grammar.nouns import as_test
from cardproof.models.pokemon.text.notation import either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import times

# Damage


class Attacks(NamedTuple):
    """Those that hit a Pokémon."""

    from_: Condition = True
    only_opposing: bool = False


@reads("attackers", "the opponent's {unowned:group} | {unowned:anyone} | {group}")
def _attackers(group: Group | None = None, anyone: Group | None = None) -> Attacks | None:
    test = as_test(group or anyone, Whose.OPPOSING)
    return None if test is None else Attacks(test, only_opposing=group is not None)


phrases("attacks", {"[a] attack": Attacks()})
either("attacks", "[a] attack (from|used by|of) {attackers}")
phrases("after", {r"\(after applying Weakness and Resistance\)": True})
phrases("before", {r"\(before applying Weakness and Resistance\)": True})
change_rule(
    "take {n} {sign} damage from {attacks} ([{per}] {_after} | {_after} {per})",
    lambda n, sign, attacks, per=1: effects.Takes(times(n * sign, per), *attacks),
)
phrases("altered", {"reduced": -1, "increased": 1})
static_rule(
    "[any] damage done to {subject} by {attacks} is {altered} by {n} {_after}",
    lambda attacks, altered, n: effects.Takes(n * altered, *attacks),
)

phrases("harm", {"damage [from]": ("damage",), "effects of": ("effects",)})
phrases("harm", {"damage from and effects of": ("damage", "effects")})
phrases("but", {", except damage,": ("effects",), ", including damage,": ("damage", "effects")})
rule("size", "if that damage is {n} or more", lambda n: (n, None))
rule("size", "if that damage is {n} or less", lambda n: (0, n))


def _prevents(harm: Any, attacks: Attacks, but: Any = None, size: tuple[int, int | None] = (0, None)) -> Prevents:
    from_, only_opposing = attacks
    return Prevents(but or harm, from_=from_, only_opposing=only_opposing, at_least=size[0], at_most=size[1])


static_rule("prevent all {harm} {attacks} [{but}] done to {subject}", _prevents)
static_rule(
    "prevent all effects of (attacks and Abilities from {attackers} | {attackers}'s attacks and Abilities)"
    " done to {subject}",
    lambda attackers: replace(_prevents(("effects",), attackers), of=("attack", "ability")),
)
static_rule("prevent all {harm} attacks done to {subject} by {attackers:attacks}", _prevents)
static_rule(
    "prevent all damage done to {subject} by {attacks} [{size}]", lambda **parts: _prevents(("damage",), **parts)
)
static_rule(
    "prevent all damage counters from being placed on {subject} by effects of {attacks}",
    lambda attacks: _prevents(("counters",), attacks),
)
static_rule(
    "prevent all damage counters from being placed on {subject} by effects of attacks and Abilities from {attackers}",
    lambda attackers: Prevents(("counters",), of=("attack", "ability"), from_=attackers[0], only_opposing=attackers[1]),
)
static_rule(
    "prevent all effects of {attackers}'s Abilities done to {subject}",
    lambda attackers: Prevents(("effects",), of=("ability",), from_=attackers[0], only_opposing=attackers[1]),
)
static_rule(
    "prevent all effects of any Stadium done to {subject}",
    lambda: Prevents(("effects",), of=("stadium",), only_opposing=False),
)
phrases("trainers", {"Item": ("item",), "Supporter": ("supporter",), "Item or Supporter": ("item", "supporter")})
rule(
    "sentence",
    "whenever your opponent plays a {trainers} card from their hand,"
    " prevent all effects of that card done to {subject}",
    lambda trainers, subject: (Static(Prevents(("effects",), of=trainers), subject),),
)
clause("prevent that damage", lambda: Mark.PREVENTED)
clause(
    "(it|this Pokémon|that Pokémon) is not Knocked Out [,] and its remaining HP becomes 10 [instead]",
    lambda: Mark.SURVIVES,
)
clause("it takes {n} less damage {_after}", lambda n: Softened(n))
clause("take {n} more Prize card", lambda n: MorePrizes(n, yours=True))
clause("(your opponent|that player) takes {n} {sign} Prize card", lambda n, sign: MorePrizes(n * sign, yours=False))
clause("(your opponent|that player) can't take any Prize cards for it", lambda: MorePrizes(None, yours=False))

# A Pokémon's attacks

rule(
    "its attacks",
    "[the] attacks ((used by|of) {subject} | [that] {subject} uses) | {subject}'s attacks",
    lambda subject: (subject, ""),
)
rule("its attacks", "{title} used by {subject} | {subject}'s {title} attack", lambda subject, title: (subject, title))
rule("victims", "to {group}", lambda group: as_test(group, Whose.OPPOSING))
rule("victims", "to the (opponent's {unowned}|{unowned})", lambda unowned: as_test(unowned, Whose.OPPOSING))


rule(
    "attack change",
    "do {n} {sign} damage [{victims}] ([{per}] {_before} | {_before} {per})",
    lambda n, sign, victims=True, per=1: (effects.Deals(times(n * sign, per), victims),),
)
rule(
    "attack change",
    "do {n} {sign} damage {victims}",
    lambda n, sign, victims: (effects.Deals(n * sign, victims),) if Spot.BENCH in walk(victims) else None,
)
rule("attack change", "cost {price}", lambda price: (Costs(*price),))
listing("attack changes", "attack change", "and")


@reads("clause", "{its attacks} {attack changes}")
def _of_attacks(its_attacks: tuple[Who, str], attack_changes: Clauses) -> Clauses:
    who, name = its_attacks
    return tuple(Static(replace(each, attack=name), who) for each in attack_changes)


@reads("price", "{symbols} [Energy] {sign} [{per}]")
def _price(symbols: tuple[str, ...], sign: int, per: Amount = 1) -> tuple[Amount, str] | None:
    return (times(len(symbols) * sign, per), symbols[0]) if len(set(symbols)) == 1 else None


rule("price", "{n} Energy less", lambda n: (-n, words.ANY_TYPE))
clause("this attack costs {price}", lambda price: Static(Costs(*price)))
rule(
    "sentence",
    "when {every} uses a attack, that attack costs {price}",
    lambda every, price: (Static(Costs(*price), every),),
)
clause(
    "ignore all [{type}] Energy in (the costs of {its attacks} | {its attacks} costs)",
    lambda its_attacks, type=words.ANY_TYPE: Static(Costs(ALL, type, its_attacks[1]), its_attacks[0]),
)
clause(
    "damage from {its attacks} {unaffected}",
    lambda its_attacks, unaffected: (
        None if its_attacks[1] else Static(effects.Ignores(unaffected.what), its_attacks[0])
    ),
)
change_rule("can use the {title} attack for {symbols}", lambda title, symbols: effects.CostsInstead(symbols, title))
change_rule("can [also] use the attack on this card", effects.HasAttacks)
change_rule("can use the attacks of (any of {group}|any {unowned:group})", lambda group: effects.HasAttacks(group))
change_rule("may use a attack it has twice", effects.AttacksTwice)
