"""What is done once. A `clause` means a tuple of instructions, and of the `clauses` that stand in for some."""

from typing import Any, NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language.effects import (
    ALL,
    Afflict,
    DiscardThisCard,
    EndTurn,
    EvolveTwoStages,
    Flip,
    Heal,
    KnockOut,
    Move,
    MoveCounters,
    OneOf,
    PutCounters,
    PutOnBench,
    Quantity,
    Recover,
    Remove,
    Switch,
    TakePrizes,
)
from cardproof.models.pokemon.language.things import (
    OPPOSING_ACTIVE,
    YOUR_ACTIVE,
    Amount,
    Cards,
    Chosen,
    Group,
    In,
    On,
    Pile,
    Spot,
    Tally,
    Who,
    Whose,
    Zone,
)
from cardproof.models.pokemon.text.clauses import CHOICE, Back, Choose, Clauses, OfChoice, Worse
from cardproof.models.pokemon.text.grammar.conditions import STADIUM
from cardproof.models.pokemon.text.grammar.nouns import Sort, without_other
from cardproof.models.pokemon.text.notation import Meaning, either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, times

DISCARD, HAND, DECK = In(Pile.DISCARD), In(Pile.HAND), In(Pile.DECK)
_COUNTER = 10


def clause(pattern: str, meaning: Meaning) -> None:
    """It means one thing."""
    rule("clause", pattern, lambda **parts: None if (one := meaning(**parts)) is None else (one,))


class Many(NamedTuple):
    number: Quantity
    up_to: bool = False


rule("many", "{number} [other]", lambda number: Many(number))
rule("many", "up to {n}", lambda n: Many(n, up_to=True))
phrases("many", {"another": Many(1), "all [of the]": Many(ALL), "any (number|amount) of": Many(ALL, up_to=True)})
phrases("freely", {"in any way (you|they) like": True})

# Coins and choices

clause("flip {number} coin [{per}]", lambda number, per=1: Flip(times(number, per)))
clause("flip a number of coins equal to the (number|amount) of {counted}", lambda counted: Flip(counted))
clause("flip a coin until you get tails", lambda: Flip("until tails"))
clause("choose {chosen}", lambda chosen: Choose(chosen))
clause("choose a Special Condition", lambda: Choose(words.CONDITIONS))
clause("choose {any affliction:names}", lambda names: Choose(names))
rule("one type", "{type}", lambda type: (type,))
listing("any type", "one type", "or")
clause("choose {any type:names} type", lambda names: Choose(names))
clause("your turn ends", EndTurn)
clause("take {number} Prize card", lambda number: TakePrizes(number))

# Damage counters

clause(
    "put {number} damage counter on {who} [{per}]",
    lambda number, who, per=1: PutCounters(times(number, per), who),
)
clause("put up to {n} damage counters on {who}", lambda n, who: PutCounters(n, who, up_to=True))
clause(
    "put {number} damage counters on {group} {freely}",
    lambda number, group, freely: PutCounters(number, group, spread=True),
)
clause(
    "put damage counters on {who} until (its|their) remaining HP is {n}",
    lambda who, n: PutCounters(n, who, until_hp=True),
)
either("receiver", "{who}")
rule("receiver", "another of {group}", lambda group: Chosen(group))


@reads("clause", "move {many} damage counter from {who} to {receiver} [{freely}]")
def _move_counters(many: Many, who: Who, receiver: Who, freely: bool = False) -> Clauses:
    return (MoveCounters(many.number, who, receiver if who is ITSELF else without_other(receiver), many.up_to),)


clause("heal {n} damage from {who} [{per}]", lambda n, who, per=1: Heal(times(n, per), who))
clause("heal all damage from {who} | remove all damage counters from {who}", lambda who: Heal(ALL, who))
clause(
    "remove {number} damage counter from {who} [{per}]",
    lambda number, who, per=1: Heal(times(number * _COUNTER, per), who),
)
clause(
    "heal from {who} the same amount of damage you did to your opponent's Active Pokémon",
    lambda who: Heal(Tally.DAMAGE, who),
)
clause("Knock Out {who} | {who} is [now] Knocked Out", KnockOut)

# Special Conditions

clause(
    "{who} is (now|also) {all afflictions:names} | [choose to] make {who} {all afflictions:names}",
    lambda who, names: Afflict(names, who),
)
clause("{who} is now affected by that Special Condition", lambda who: OfChoice(Afflict((CHOICE,), who)))
clause("remove all Special Conditions from {who} | [have] {who} recover from all Special Conditions", Recover)
clause(
    "have {one} recover from a Special Condition",
    lambda one: OneOf(tuple((Recover(one, (each,)),) for each in words.CONDITIONS)),
)
phrases("at checkup", {"during Pokémon Checkup | between turns | for this Special Condition": True})
clause(
    "put {n} damage counters (on {every} instead of {n:usual}|instead of {n:usual} on {every}) [{at checkup}]",
    lambda n, usual, every, at_checkup=True: Worse(n, usual) if every in (Back.POKEMON, OPPOSING_ACTIVE) else None,
)


# Cards that move


class Lot(NamedTuple):
    many: Many
    sort: Sort


class End(NamedTuple):
    """Of a move."""

    zone: Zone
    is_each: bool = False


rule("lot", "{many} [in any combination of] {sort}", Lot)
rule("lot", "as many {sort} as you like", lambda sort: Lot(Many(ALL, up_to=True), sort))
rule(
    "lot",
    "a {one sort:first} or a {one sort:other}",
    lambda first, other: Lot(Many(1), Sort(first.fitting + other.fitting)),
)
rule("lot", "a number of {sort} up to the number of {counted}", lambda sort, counted: Lot(Many(counted, True), sort))
rule("end", "{one:who} | {group:who} | {chosen:who} | all of {group:who}", lambda who: End(On(who)))
rule("end", "each of {group:who} | each {unowned:who}", lambda who: End(On(who), is_each=True))
phrases("end", {"each of (them|those Pokémon)": End(On(Back.POKEMON), is_each=True)})  # type: ignore[arg-type]
rule("end", "another of {group}", lambda group: End(On(Chosen(group))))
either("source", "(from|attached to) {end}")
rule("source", "from {pile}", lambda pile: End(pile))
phrases("away", {"[back] (into|to) {whose} hand": HAND, "[back] into {whose} deck | in the Lost Zone": DECK})
phrases("away", {"on (top|the bottom) of {whose} deck [in any order]": DECK})


def moved(lot: Lot, source: End, to: End) -> Move | None:
    is_attached = isinstance(source.zone, On)
    if source.zone == In(Pile.HAND, Whose.OPPOSING) or (source.is_each and to.is_each):
        return None
    if is_attached and any(words.POKEMON_CARD in each.traits for each in lot.sort.fitting):
        return None
    zone = (
        On(without_other(to.zone.who))
        if isinstance(to.zone, On) and is_attached and source.zone != On(ITSELF)
        else to.zone
    )
    return Move(
        Cards(source.zone, lot.sort.fitting),
        zone,
        lot.many.number,
        up_to=lot.many.up_to,
        in_units=lot.sort.in_units and is_attached and lot.many.number != ALL,
        per="source" if source.is_each else "destination" if to.is_each else None,
    )


def _attach(lot: Lot, source: End, end: End, freely: bool = False) -> Move | None:
    is_energy_or_tool = all(
        each.named or (each.traits and words.POKEMON_CARD not in each.traits) for each in lot.sort.fitting
    )
    return moved(lot, source, end) if is_energy_or_tool else None


clause("discard {lot} {source}", lambda lot, source: moved(lot, source, End(DISCARD)))
clause("(attach|move) {lot} {source} to {end} [{freely}]", _attach)
clause("(put|shuffle|return) {lot} {source} {away}", lambda lot, source, away: moved(lot, source, End(away)))
clause("choose {lot} {source} and discard (it|them)", lambda lot, source: moved(lot, source, End(DISCARD)))
clause(
    "choose {sort} {source} up to the (number|amount) of {counted} and attach them to {end} [{freely}]",
    lambda sort, counted, **rest: _attach(Lot(Many(counted, True), sort), **rest),
)
clause(
    "search your discard pile for {lot} [, show (it|them) to your opponent] [,] and (put|shuffle) (it|them) {away}",
    lambda lot, away: moved(lot, End(DISCARD), End(away)),
)
clause(
    "search your discard pile for {lot} and attach (it|them) to {end} [{freely}]",
    lambda lot, **rest: _attach(lot, End(DISCARD), **rest),
)
clause("reveal {lot} in your hand and put (it|them) {away}", lambda lot, away: moved(lot, End(HAND), End(away)))
clause("discard your hand", lambda: Move(Cards(HAND), DISCARD, ALL))
clause("discard (a|any|that|the) Stadium [card] [in play]", lambda: Move(STADIUM, DISCARD))
clause("discard this card", DiscardThisCard)
clause("shuffle those [Energy] cards into your deck", lambda: Move(Back.CARDS, DECK, ALL))  # type: ignore[arg-type]


@reads("clause", "attach a {one sort:first}, a {one sort:other}, or 1 of each {source} to {group} {freely}")
def _one_of_each(first: Sort, other: Sort, source: End, group: Group, freely: bool) -> Clauses | None:
    moves = tuple(_attach(Lot(Many(1), each), source, End(On(group))) for each in (first, other))
    return None if None in moves else (OneOf((moves[:1], moves[1:], moves)),)  # type: ignore[arg-type]


@reads("clause", "put {lot} from {pile} on your Bench")
def _bench(lot: Lot, pile: In) -> Clauses | None:
    if pile.whose is not Whose.YOURS or lot.many.number == ALL:
        return None
    amount: Amount = lot.many.number
    return (PutOnBench(Cards(pile, lot.sort.fitting), amount, lot.many.up_to),)


clause("put this Pokémon on your Bench", lambda: PutOnBench(Back.THIS_CARD))  # type: ignore[arg-type]

# Pokémon that move

phrases("with its cards", {"and all (attached cards|cards attached to (it|them|that Pokémon|this Pokémon))": True})
clause(
    "(put|shuffle|return) {who} {with its cards} {away} | your opponent shuffles {who} {with its cards} {away}",
    lambda who, away, with_its_cards: Remove(who, away.pile),
)
clause("discard {who} {with its cards}", lambda who, with_its_cards: Remove(who, Pile.DISCARD))
clause(
    "(put|return) ({chosen:who}|this Pokémon) (into|to) your hand",
    lambda who=ITSELF: Remove(who, Pile.HAND, Pile.DISCARD),
)
clause("discard this card from play", lambda: Remove(ITSELF, Pile.DISCARD))


def _is_benched(who: Any, whose: Whose) -> bool:
    return isinstance(who, Chosen) and who.count == 1 and (who.among.whose, who.among.spot) == (whose, Spot.BENCH)  # type: ignore[union-attr]


def _switch(first: Any, other: Any) -> Switch | None:
    for active, benched in ((first, other), (other, first)):
        if active in (ITSELF, YOUR_ACTIVE, Back.POKEMON) and _is_benched(benched, Whose.YOURS):
            return Switch(benched, out=True)
        if active == OPPOSING_ACTIVE and _is_benched(benched, Whose.OPPOSING):
            return Switch(benched, out=active is first)
    if first is Back.POKEMON and other == OPPOSING_ACTIVE:
        return Switch(first)
    return Switch(first) if other == YOUR_ACTIVE and first in (ITSELF, Back.POKEMON) else None


_THEY_SWITCH = Switch(Chosen(Group(Whose.OPPOSING, Spot.BENCH), by=Whose.OPPOSING), out=True)
clause("switch {who:first} with {who:other}", _switch)
clause(
    "switch in {who} to the Active Spot",
    lambda who: Switch(who) if _is_benched(who, Whose.OPPOSING) or who is Back.POKEMON else None,
)
clause(
    "switch out your opponent's Active Pokémon to the Bench"
    "| [have] your opponent switch (their|your opponent's) Active Pokémon with 1 of their Benched Pokémon"
    "| your opponent chooses 1 of their Benched Pokémon and switches it with (their|your opponent's) Active Pokémon",
    lambda: _THEY_SWITCH,
)


phrases(
    "sentence",
    {
        "if you have a Stage 2 card in your hand that evolves from that Pokémon,"
        " put that card on the Basic Pokémon to evolve it [, skipping the Stage 1]": (EvolveTwoStages(),)
    },
)
