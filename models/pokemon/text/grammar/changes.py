"""What holds for as long as a text works. A `change` is what is said of its subject."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language import effects
from cardproof.models.pokemon.language.effects import ALL, Cannot, Costs, Immune, Prevents, Retreats, Static, Weakness
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.language.things import (
    Amount,
    Condition,
    Description,
    Descriptions,
    Group,
    Is,
    Not,
    Spot,
    Who,
    Whose,
)
from cardproof.models.pokemon.text.clauses import (
    CHOICE,
    Back,
    Clauses,
    Mark,
    MorePrizes,
    OfChoice,
    Softened,
    When,
)
from cardproof.models.pokemon.text.grammar.actions import clause
from cardproof.models.pokemon.text.grammar.nouns import Sort, as_test, merged
from cardproof.models.pokemon.text.notation import Meaning, either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import IT, ITSELF, narrowed, said_of, times, walk


def _change(pattern: str, meaning: Meaning, symbol: str = "change") -> None:
    rule(symbol, pattern, lambda **parts: None if (one := meaning(**parts)) is None else (one,))


def _static(pattern: str, meaning: Meaning) -> None:
    clause(pattern, lambda subject, **parts: None if (one := meaning(**parts)) is None else Static(one, subject))


listing("changes", "change", "and")
rule("clause", "{subject} {changes}", lambda subject, changes: tuple(Static(each, subject) for each in changes))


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
_change(
    "take {n} {sign} damage from {attacks} [{per}] {_after}",
    lambda n, sign, attacks, per=1: effects.Takes(times(n * sign, per), *attacks),
)
phrases("altered", {"reduced": -1, "increased": 1})
_static(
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


_static("prevent all {harm} {attacks} [{but}] done to {subject}", _prevents)
_static(
    "prevent all effects of attacks and Abilities from {attackers} done to {subject}",
    lambda attackers: replace(_prevents(("effects",), attackers), of=("attack", "ability")),
)
_static("prevent all {harm} attacks done to {subject} by {attackers:attacks}", _prevents)
_static("prevent all damage done to {subject} by {attacks} [{size}]", lambda **parts: _prevents(("damage",), **parts))
_static(
    "prevent all damage counters from being placed on {subject} by effects of {attacks}",
    lambda attacks: _prevents(("counters",), attacks),
)
_static(
    "prevent all damage counters from being placed on {subject} by effects of attacks and Abilities from {attackers}",
    lambda attackers: Prevents(("counters",), of=("attack", "ability"), from_=attackers[0], only_opposing=attackers[1]),
)
_static(
    "prevent all effects of {attackers}'s Abilities done to {subject}",
    lambda attackers: Prevents(("effects",), of=("ability",), from_=attackers[0], only_opposing=attackers[1]),
)
_static(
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
    "do {n} {sign} damage [{victims}] [{per}] {_before}",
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
_change("can use the {title} attack for {symbols}", lambda title, symbols: effects.CostsInstead(symbols, title))
_change("can [also] use the attack on this card", effects.HasAttacks)
_change("can use the attacks of (any of {group}|any {unowned:group})", lambda group: effects.HasAttacks(group))
_change("may use a attack it has twice", effects.AttacksTwice)

# HP, Weakness, types and retreat

_change("get {SIGNED} HP [{per}]", lambda signed, per=1: effects.MoreHP(times(int(signed), per)))
phrases(
    "change",
    {
        "have no Weakness": (Weakness(none=True),),
        "have no Resistance": (effects.NoResistance(),),
        "have no Retreat Cost": (Retreats(None),),
        "have no Abilities": (effects.NoAbilities(),),
        "can evolve during your first turn or the turn you play it": (effects.EvolvesAtOnce(),),
        "can't be affected by any Special Conditions": (Immune(),),
    },
)
phrases("change", {f"can't {each}": (Cannot(each),) for each in ("attack", "retreat", "evolve", "be healed")})
phrases("change", {"can't use attacks": (Cannot("attack"),)})
_change("can't use {title}", lambda title: Cannot("attack", title))
phrases("at once", {", and if (it|they) is already {affliction}, (it|they) recover from that Special Condition": True})
_change("can't be {any affliction:names} [{_at once}]", lambda names: Immune(names))
_change("recover from all Special Conditions [,] and can't be affected by any Special Conditions", Immune)
rule(
    "changes",
    "{change}, recover from all Special Conditions, and can't be affected by any Special Conditions",
    lambda change: (*change, Immune()),
)
_change(
    "recover from being {any affliction:names} and can't be affected by (those|that) Special Conditions",
    lambda names: Immune(names),
)
_change("is {type} and {type:other} type", lambda type, other: effects.IsOfTypes((type, other)))
_change("may have up to {n} Pokémon Tools attached [to it]", lambda n: effects.HoldsTools(n))
either("its weakness", "the Weakness of {subject} | {subject}'s Weakness")
phrases("its weakness", {"its Weakness": Back.POKEMON})
clause("{its weakness:who} is now {type}", lambda who, type: Static(Weakness(type=type), who))
clause("{its weakness:who} is now that type", lambda who: OfChoice(Static(Weakness(type=CHOICE), who)))
_static("apply Weakness for {subject} as {FACTOR} instead", lambda factor: Weakness(factor=int(factor[1:])))
either("its retreat", "the Retreat Cost (of|for) {subject} | {subject}'s Retreat Cost")
phrases("its retreat", {"its Retreat Cost": Back.POKEMON})
clause(
    "{its retreat:who} is {price}",
    lambda who, price: Static(Retreats(price[0]), who) if price[1] == words.COLORLESS else None,
)
clause("{its retreat:who} is 0", lambda who: Static(Retreats(None), who))

# Text that is switched off, and cards that cannot be played


either("excepted", "{kinds}")
rule("excepted", "{kind:first} ({with:rest} | that {feature:rest})", merged)
rule(
    "clause",
    "{subject} {change}, except [for] {excepted}",
    lambda subject, change, excepted: (
        None if change == (effects.NoAbilities(),) else (Static(change[0], narrowed(subject, Not(Is(IT, excepted)))),)
    ),
)


@reads("clause", "{subject} have no Abilities, except for {excepted:kinds}")
def _no_abilities(subject: Who, kinds: tuple[Description, ...]) -> Clauses:
    """A bare name after "except for" is an Ability's."""
    if len(kinds) == 1 and kinds[0].named:
        return (Static(effects.NoAbilities(kinds[0].named), subject),)
    return (Static(effects.NoAbilities(), narrowed(subject, Not(Is(IT, kinds)))),)


_static("{sort} attached to {subject} have no effect", lambda sort: effects.NoEffect(sort.fitting))
_static("{subject} and all attached cards can't be put into {whose} hand", lambda whose: Cannot("go to the hand"))
phrases("players", {"each player": Whose.EITHER})
either("players", "{player}")
clause(
    "{players} can't play any {sort} from (their|your) hand",
    lambda players, sort: Static(effects.CannotPlay(players, sort.fitting)),
)


@reads("clause", "{players} can't play any {sort} from (their|your) hand, except for {kind}")
def _cannot_play_but(players: Whose, sort: Sort, kind: Descriptions) -> Clauses | None:
    match kind:
        case (Description(traits=(spared,)) as only,) if only == Description((spared,)):
            return (Static(effects.CannotPlay(players, merged(sort.fitting, (Description(lacks=(spared,)),)) or ())),)
    return None


clause("{players} can't have more than {n} Benched Pokémon", lambda players, n: Static(effects.BenchSize(players, n)))


@reads("sentence", "each player who have any {unowned} can have up to {n} Pokémon on their Bench")
def _larger_benches(unowned: Group, n: int) -> Clauses:
    sides = (Group(whose, unowned.spot, unowned.where) for whose in (Whose.YOURS, Whose.OPPOSING))
    return tuple(Static(effects.BenchSize(each.whose, n), condition=said_of(each, True)) for each in sides)


@reads("clause", "put {n} more damage counters on {subject} [{_at checkup}]")
def _suffers(n: int, subject: Who) -> Clauses | None:
    tests = getattr(getattr(subject, "where", None), "fitting", ())
    named = {each for test in tests for each in test.traits if each in (words.POISONED, words.BURNED)}
    return (Static(effects.Suffers(named.pop(), n), subject),) if len(named) == 1 else None


# Special Energy

rule("units", "{symbols} Energy", lambda symbols: tuple((each,) for each in symbols))
rule("units", "{n} {type} Energy", lambda n, type: ((type,),) * min(n, 9))
phrases("mix", {"every type of Energy": (words.ANY_TYPE,)})
rule("one energy", "{type} [Energy]", lambda type: (type,))
listing("several energy", "one energy", "and")
either("mix", "{several energy}")
rule(
    "units",
    "{mix} [,] but provides only {n} Energy at a time | {n} in any combination of {mix}",
    lambda mix, n: (mix,) * n if n < 10 else None,
)
clause("[it|this card] provides {units} [instead]", lambda units: Static(effects.Provides(units)))

rule(
    "sentence",
    "this card can only be attached to {kinds}"
    "| if this card is attached to anything other than {kinds}, discard this card",
    lambda kinds: (When(Event.THIS_ATTACHED, narrowed(ITSELF, Not(Is(IT, kinds))), does=(effects.DiscardThisCard(),)),),
)

# How often it works
phrases(
    "sentence",
    {
        "the effect of {title} doesn't stack | you can't apply more than 1 {title} (Ability|Poké-Body) at a time"
        "| this effect can't be applied more than once at a time to the same Pokémon": (Mark.NO_STACKING,),
        "you can't use more than 1 {title} (Ability|Poké-Power) (each|during your) turn"
        "| you can't use more than 1 Ability that {feature} each turn": (Mark.ONCE_BY_NAME,),
        "you can't use this Ability on a Pokémon that would be Knocked Out": (Mark.NOT_FATAL,),
    },
)
