"""What follows "if". A `state` is what is said of a Pokémon, as a condition on `IT`."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language.things import (
    ANYTHING,
    OPPOSING_ACTIVE,
    YOUR_ACTIVE,
    Among,
    Amount,
    AnyOf,
    Cards,
    Compare,
    Condition,
    Description,
    Group,
    Has,
    In,
    Is,
    Lately,
    Measure,
    Not,
    Number,
    On,
    Pile,
    Prizes,
    ShareAType,
    Spot,
    Unsettled,
    Who,
    Whose,
)
from cardproof.models.pokemon.text.clauses import Extra, Mark
from cardproof.models.pokemon.text.grammar.amounts import attached, benched, in_pile, owned
from cardproof.models.pokemon.text.grammar.nouns import Sort, trait
from cardproof.models.pokemon.text.notation import either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import IT, ITSELF, both, count, fits, is_one, narrowed, negated, said_of, some


class Bound(NamedTuple):
    op: Any
    numbers: tuple[int, ...]

    def on(self, amount: Any) -> Condition | None:
        tests = tuple(Compare(amount, self.op, each) for each in self.numbers)
        return None if amount is None else AnyOf(tests) if len(tests) > 1 else tests[0]


ANY, NONE = Bound(">=", (1,)), Bound("==", (0,))
_PLAYERS = (Whose.YOURS, Whose.OPPOSING)
STADIUM = Cards(In(Pile.STADIUM))
IS_ACTIVE, IS_BENCHED = (Among(IT, Group(Whose.EITHER, spot)) for spot in (Spot.ACTIVE, Spot.BENCH))

rule("one number", "{n}", lambda n: (n,))
listing("numbers", "one number", "or")
phrases("or so", {"or more": ">=", "or less": "<="})
phrases("so many", {"at least": ">=", "more than": ">", "less than": "<", "no more than | at most": "<="})
phrases("bound", {"any | a": ANY, "no": NONE})
rule("bound", "{n} {or so:op} | {so many:op} {n}", lambda n, op: Bound(op, (n,)))
rule("bound", "exactly {numbers}", lambda numbers: Bound("==", numbers))
either("level", "{bound}")
rule("level", "{symbols} [{or so:op}]", lambda symbols, op="==": Bound(op, (len(symbols),)))
phrases("than", {"more": ">", "less": "<"})
phrases("than or as", {"more remaining HP than": ">", "less remaining HP than": "<"})
phrases("than or as", {"the same or less remaining HP as": "<=", "the same or more remaining HP as": ">="})
phrases("lately", {"[during] this turn": True})

# States

rule("holding", "damage counters [on (it|them)] [before this attack does damage]", lambda: Measure("counters", IT))
rule("holding", "{sort} attached [to them]", lambda sort: attached(sort, IT))
rule("holding", "extra [{type}] Energy attached", lambda type="": Extra(IT, type))
phrases("holding", {"Retreat Cost": Measure("retreat cost", IT)})
rule("state", "[already] have [{bound}] {holding}", lambda holding, bound=ANY: bound.on(holding))
rule("state", "don't have [{bound}] {holding}", lambda holding, bound=ANY: Not(bound.on(holding)))
rule("state", "{feature}", lambda feature: Is(IT, feature))
rule("state", "is {kinds}", lambda kinds: fits(kinds))
rule("state", "(isn't|is not) {kinds}", lambda kinds: negated(fits(kinds)))
rule("ailing", "{any affliction:names}", lambda names: Is(IT, tuple(Description((each,)) for each in names)))
phrases("ailing", {"affected by (a|any) Special Condition": Is(IT, tuple(Description((c,)) for c in words.CONDITIONS))})
phrases("ailing", {"in the Active Spot": IS_ACTIVE, "on the Bench": IS_BENCHED})
rule("ailing", "on {whose} Bench", lambda whose: Among(IT, Group(whose, Spot.BENCH)))
either("state", "is [already] {ailing}")
rule("state", "(isn't|is not) {ailing}", lambda ailing: Not(ailing))
phrases("state", {"have full HP": Compare(Measure("counters", IT), "==", 0)})
rule("state", "have {n} HP {or so} remaining", lambda n, or_so: Compare(Measure("remaining hp", IT), or_so, n))
rule("state", "have {n} HP {or so}", lambda n, or_so: Compare(Measure("hp", IT), or_so, n))
rule("state", "have a Retreat Cost of {level}", lambda level: level.on(Measure("retreat cost", IT)))
phrases("modifier", {"Weakness": "weakness", "Resistance": "resistance"})
rule("state", "have [a] ({type} {modifier} | {modifier} to {type})", lambda type, modifier: Has(IT, modifier, type))
rule("state", "is the same type as {any}", lambda any: ShareAType(IT, any))


@reads("state", "have any other {sort} attached")
def _has_another(sort: Sort) -> Condition | None:
    """A Special Energy says it, and is one itself."""
    return Bound(">=", (2,)).on(attached(sort, IT)) if sort.fitting == trait(words.SPECIAL_ENERGY) else None


@reads("state", "have ({than} {holding} than | the same (amount|number) of {holding} as) {every}")
def _has_more(holding: Any, every: Who, than: Any = "==") -> Condition | None:
    return Compare(holding, than, other) if isinstance(other := said_of(every, holding), Measure | Number) else None


@reads("condition", "{every:one} and {every:other} have the same (amount|number) of {holding}")
@reads("condition", "both Active Pokémon have the same (amount|number) of {holding}")
def _have_alike(holding: Any, one: Who = YOUR_ACTIVE, other: Who = OPPOSING_ACTIVE) -> Condition | None:
    left, right = said_of(one, holding), said_of(other, holding)
    return Compare(left, "==", right) if isinstance(left, Measure | Number) and type(left) is type(right) else None


rule(
    "state",
    "have {than or as:than} {every}",
    lambda than, every: (
        Compare(Measure("remaining hp", IT), than, Measure("remaining hp", every)) if is_one(every) else None
    ),
)
phrases("happening", {"(moved|move) from (your|the) Bench to the Active Spot": Lately("became active", IT)})
phrases("happening", {"was on (your|the) Bench and became your Active Pokémon": Lately("became active", IT)})
phrases("happening", {"evolved | evolve": Lately("evolved", IT), "was healed": Lately("healed", IT)})
rule("happening", "(evolved|evolve) from {kind}", lambda kind: Lately("evolved", IT, kind))
rule("state", "{happening} {_lately}", lambda happening: happening)
rule("state", "didn't {happening} {_lately}", lambda happening: Not(happening))
listing("all states", "state", "and", lambda first, rest: both(first, rest))
either("states", "{all states}")
rule("states", "{state:first} or {state:other}", lambda first, other: AnyOf((first, other)))

# Of Pokémon

rule("condition", "{any one:who} {states:state}", said_of)


@reads("condition", "{group} {states}")
def _said_of_a_group(group: Group, states: Condition) -> Condition | None:
    """ "Your Pokémon have any" is about one of them, where "your Pokémon have no" may be about all."""
    is_about_one = is_one(replace(group, where=True)) or (isinstance(states, Compare) and states == some(states.left))
    return said_of(group, states) if is_about_one and group.whose is not Whose.EITHER else None


rule("condition", "none of {group} {states}", lambda group, states: NONE.on(count(narrowed(group, states))))
rule(
    "condition",
    "this card is attached to {kinds} [{relative}]",
    lambda kinds, relative=True: said_of(ITSELF, both(fits(kinds), relative)),
)
phrases("condition", {"this Pokémon is in play | this card is attached to 1 of your Pokémon": True})
rule("condition", "this Pokémon is evolved from {name}", lambda name: Unsettled(f"this Pokémon is evolved from {name}"))
rule("condition", "{name} is anywhere under this Pokémon", lambda name: Unsettled(f"{name} is under this Pokémon"))
phrases("condition", {"this Pokémon is in your hand": Mark.FROM_HAND})


@reads("condition", "all [of] {group} {states}")
def _all(group: Group, states: Condition) -> Condition:
    return both(some(count(group)), Compare(count(narrowed(group, negated(states))), "==", 0))


phrases("gauge", {"remaining HP": "remaining hp", "[maximum] HP": "hp", "Retreat Cost": "retreat cost"})
rule(
    "condition",
    "({any}'s {gauge} | the {gauge} of {any}) is {level}",
    lambda any, gauge, level: said_of(any, level.on(Measure(gauge, IT))),
)

# Of players: what one has is an amount for each of them.


def _for_each_player(pattern: str, amount: Any) -> None:
    def meaning(**parts: Any) -> tuple[Amount, ...] | None:
        amounts = tuple(amount(whose, **parts) for whose in _PLAYERS)
        return None if None in amounts else amounts

    rule("possession", pattern, meaning)


def _had(player: Whose, possession: tuple[Condition, ...]) -> Condition:
    return possession[player is Whose.OPPOSING]


def _in_play(whose: Whose, unowned: Group, relative: Condition = True) -> Amount:
    return owned(replace(unowned, where=both(unowned.where, relative)), whose)


_for_each_player("Prize cards (remaining|left)", lambda whose: Prizes(whose, "left"))
_for_each_player("{unowned}", _in_play)
_for_each_player("{unowned} on (your|their) Bench", lambda whose, unowned: benched(unowned, whose))
_for_each_player("{energy} in play", lambda whose, energy: Number(Cards(On(Group(whose)), energy), in_units=True))
_for_each_player("{sort} in (your|their) hand", lambda whose, sort: in_pile(sort, In(Pile.HAND, whose)))
_for_each_player(
    "{sort} in (your|their) discard pile [that {feature}]",
    lambda whose, sort, feature=ANYTHING: in_pile(sort, In(Pile.DISCARD, whose), feature),
)
_for_each_player("cards in (your|their) deck", lambda whose: Unsettled(f"the cards in {whose.value} deck"))
rule("having", "{bound} {possession}", lambda bound, possession: tuple(map(bound.on, possession)))
rule(
    "having",
    "taken {bound} Prize cards",
    lambda bound: tuple(bound.on(Prizes(each, "taken")) for each in _PLAYERS),
)
rule("condition", "{player} have {having:possession}", _had)
rule("condition", "{player} don't have {having:possession}", lambda player, possession: Not(_had(player, possession)))
rule("comparison", "{than:op} {possession} than (your opponent|you) [have|do]", lambda op, possession: (op, possession))
rule(
    "comparison",
    "the same (number|amount) of {possession} as (your opponent|you)",
    lambda possession: ("==", possession),
)


@reads("having", "{comparison}")
def _compared(comparison: tuple[Any, tuple[Amount, Amount]]) -> tuple[Condition, ...]:
    op, (yours, theirs) = comparison
    return Compare(yours, op, theirs), Compare(theirs, op, yours)


rule(
    "condition",
    "you and your opponent have the same (number|amount) of {possession}",
    lambda possession: Compare(possession[0], "==", possession[1]),
)
rule("one name", "{name}", lambda name: (name,))
listing("names", "one name", "and")
phrases("standing", {"in play": Spot.ANYWHERE, "on (your|their) Bench": Spot.BENCH})


def _all_there(names: tuple[str, ...], standing: Spot, whose: Whose = Whose.YOURS) -> Condition:
    return both(*(some(count(Group(whose, standing, Is(IT, (Description(named=each),))))) for each in names))


rule(
    "having",
    "{names} {standing}",
    lambda names, standing: tuple(_all_there(names, standing, each) for each in _PLAYERS),
)
rule(
    "having",
    "{name} in (your|their) discard pile",
    lambda name: tuple(some(Number(Cards(In(Pile.DISCARD, each), (Description(named=name),)))) for each in _PLAYERS),
)
rule(
    "condition",
    "{whose} deck have {bound} cards",
    lambda whose, bound: bound.on(Unsettled(f"the cards in {whose.value} deck")),
)
rule("condition", "{names} is on your Bench", lambda names: _all_there(names, Spot.BENCH))
rule("condition", "you have any {sort} attached to {group}", lambda sort, group: ANY.on(attached(sort, group)))
rule("condition", "[a] {sort} is in {pile}", lambda sort, pile: ANY.on(in_pile(sort, pile)))
rule("condition", "there is {bound} {counted}", lambda bound, counted: bound.on(counted))
phrases("condition", {"it is the (last|only) card in your hand": Compare(Number(Cards(In(Pile.HAND))), "==", 1)})

# Stadiums

_A_STADIUM = some(Number(STADIUM))
phrases("condition", {"(a|any) Stadium [card] is in play | there is (a|any) Stadium [card] in play": _A_STADIUM})
phrases("condition", {"there is no Stadium [card] in play": Not(_A_STADIUM)})
phrases(
    "having",
    {
        "a Stadium [card] in play": tuple(
            both(_A_STADIUM, Unsettled(f"{each} played the Stadium")) for each in ("you", "your opponent")
        )
    },
)


@reads("condition", "{name} is in play")
def _is_in_play(name: str) -> Condition:
    """A name does not tell whether it is a Stadium's or a Pokémon's."""
    as_a_stadium = some(Number(replace(STADIUM, fitting=(Description(named=name),))))
    return AnyOf((as_a_stadium, _all_there((name,), Spot.ANYWHERE, Whose.EITHER)))
