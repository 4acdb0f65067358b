"""What is done once. A `clause` means a tuple of instructions, and of the `clauses` that stand in for some."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language.effects import (
    ALL,
    Afflict,
    Aside,
    Away,
    DiscardThisCard,
    EndTurn,
    EvolveTwoStages,
    Flip,
    Heal,
    If,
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
    Arithmetic,
    Cards,
    Chosen,
    Group,
    In,
    Number,
    On,
    Pile,
    Spot,
    Tally,
    Who,
    Whose,
    Zone,
)
from cardproof.models.pokemon.text.clauses import CHOICE, Back, Choose, Clauses, OfChoice, Worse, standing_in
from cardproof.models.pokemon.text.grammar.conditions import STADIUM
from cardproof.models.pokemon.text.grammar.nouns import Sort, without_other
from cardproof.models.pokemon.text.notation import Meaning, either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, beyond, count, mentions, some, times

DISCARD, HAND, DECK = In(Pile.DISCARD), In(Pile.HAND), In(Pile.DECK)
_COUNTER = 10


def clause(pattern: str, meaning: Meaning) -> None:
    """It means one thing."""
    rule("clause", pattern, lambda **parts: None if (one := meaning(**parts)) is None else (one,))


class Many(NamedTuple):
    number: Quantity
    up_to: bool = False


rule("many", "{number} [other|of the other]", lambda number: Many(number))
rule("many", "up to {n}", lambda n: Many(n, up_to=True))
phrases(
    "many", {"another | any 1": Many(1), "all [of the]": Many(ALL), "any (number|amount) of": Many(ALL, up_to=True)}
)
phrases("freely", {"in any way (you|they) like": True})

# Coins and choices

clause("[your opponent|each player] flip {number} coin [{per}]", lambda number, per=1: Flip(times(number, per)))
clause("flip a number of coins equal to the (number|amount) of {counted}", lambda counted: Flip(counted))
clause("flip a coin until you get tails", lambda: Flip("until tails"))
clause("choose {chosen}", lambda chosen: Choose(chosen))
clause("choose a Special Condition", lambda: Choose(words.CONDITIONS))
clause("choose {any affliction:names}", lambda names: Choose(names))
rule("one type", "{type}", lambda type: (type,))
listing("any type", "one type", "or")
clause("choose {any type:names} type", lambda names: Choose(names))
clause("choose Item cards or Supporter cards", lambda: Choose(None))
clause("your turn ends", EndTurn)
clause("take {number} Prize card", lambda number: TakePrizes(number))

# Damage counters

clause(
    "put {number} damage counter on {who} [{per}]",
    lambda number, who, per=1: PutCounters(times(number, per), who),
)
clause("put up to {n} damage counters on {who}", lambda n, who: PutCounters(n, who, up_to=True))
clause(
    "put {number} damage counters on {group} {_freely}",
    lambda number, group: PutCounters(number, group, spread=True),
)
clause(
    "put damage counters on {who} until (its|their) remaining HP is {n}",
    lambda who, n: PutCounters(n, who, until_hp=True),
)
clause(
    "put damage counters on {who} until it is {n} HP away from being Knocked Out",
    lambda who, n: PutCounters(n, who, until_hp=True),
)
clause(
    "put damage counters on {who} equal to the damage done to this Pokémon",
    lambda who: PutCounters(Arithmetic(Tally.DAMAGE, "/", _COUNTER), who),
)
clause(
    "put [a number of] damage counters on {who} equal to the number of {counted}",
    lambda who, counted: PutCounters(counted, who),
)
clause(
    "remove a number of damage counters equal to the number of {counted} from {who}",
    lambda who, counted: Heal(times(_COUNTER, counted), who),
)
either("receiver", "{who}")
rule("receiver", "another of {group}", lambda group: Chosen(group))


@reads("clause", "move {many} damage counter from {who} to {receiver} [{_freely}]")
def _move_counters(many: Many, who: Who, receiver: Who) -> Clauses:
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

rule("affliction given", "{who} is (now|also) {all afflictions:names}", lambda who, names: Afflict(names, who))
clause("{affliction given:given}", lambda given: given)
clause("[choose to] make {who} {all afflictions:names}", lambda who, names: Afflict(names, who))
clause("{who} is no longer {any affliction:names}", lambda who, names: Recover(who, names))
clause("{who} is now affected by that Special Condition", lambda who: OfChoice(Afflict((CHOICE,), who)))
clause("remove all Special Conditions from {who} | [have] {who} recover from all (Special Conditions|of them)", Recover)


def _recover_from_one(who: Who) -> OneOf | None:
    return None if isinstance(who, Chosen) else OneOf(tuple((Recover(who, (each,)),) for each in words.CONDITIONS))


clause("[have] {who} recover from a Special Condition | remove a Special Condition from {who}", _recover_from_one)
rule(
    "clause",
    "heal {n} damage and remove a Special Condition from {every}",
    lambda n, every: (Heal(n, every), _recover_from_one(every)),
)
rule(
    "clause",
    "remove all Special Conditions and {n} damage counters from {every}",
    lambda n, every: (Recover(every), Heal(n * _COUNTER, every)),
)
phrases("at checkup", {"during Pokémon Checkup | between turns | for this Special Condition": True})
clause(
    "put {n} damage counters (on {every} instead of {n:usual}|instead of {n:usual} on {every}) [{_at checkup}]",
    lambda n, usual, every: Worse(n, usual) if every in (Back.POKEMON, OPPOSING_ACTIVE) else None,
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
rule(
    "lot",
    "a (number|amount) of {sort} up to the number of {counted}",
    lambda sort, counted: Lot(Many(counted, True), sort),
)
rule("end", "{one:who} | {group:who} | {chosen:who} | all of {group:who}", lambda who: End(On(who)))
rule("end", "each of {group:who} | each {unowned:who}", lambda who: End(On(who), is_each=True))
phrases("end", {"each of (them|those Pokémon)": End(On(standing_in(Back.POKEMON)), is_each=True)})
rule("end", "among {group}", lambda group: End(On(group)))
rule("end", "a {unowned}", lambda unowned: End(On(Chosen(unowned))))
rule("end", "Pokémon", lambda: End(On(Group(Whose.EITHER))))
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


def _attach(lot: Lot, source: End, end: End) -> Move | None:
    is_energy_or_tool = all(
        each.named or (each.traits and words.POKEMON_CARD not in each.traits) for each in lot.sort.fitting
    )
    return moved(lot, source, end) if is_energy_or_tool else None


clause("discard {discarding}", lambda discarding: discarding)
clause("(attach|move) {lot} {source} to {end} [{_freely}]", _attach)
clause("(put|shuffle|return) {lot} {source} {away}", lambda lot, source, away: moved(lot, source, End(away)))
clause("choose {lot} {source} and discard (it|them)", lambda lot, source: moved(lot, source, End(DISCARD)))
clause(
    "choose {sort} {source} up to the (number|amount) of {counted} and attach them to {end} [{_freely}]",
    lambda sort, counted, **rest: _attach(Lot(Many(counted, True), sort), **rest),
)
clause(
    "search your discard pile for {lot} [, show (it|them) to your opponent] [,] and (put|shuffle) (it|them) {away}",
    lambda lot, away: moved(lot, End(DISCARD), End(away)),
)
clause(
    "search your discard pile for {lot} and attach (it|them) to {end} [{_freely}]",
    lambda lot, **rest: _attach(lot, End(DISCARD), **rest),
)
clause("reveal {lot} in your hand and put (it|them) {away}", lambda lot, away: moved(lot, End(HAND), End(away)))
rule("discarding", "{lot} {source}", lambda lot, source: moved(lot, source, End(DISCARD)))


@reads("clause", "discard (a {one sort:first} and a {one sort:other} {source} | {discarding:one} and {discarding:two})")
def _discard_both(**parts: Any) -> Clauses | None:
    """Both come from the same place, so that there must be no choice of it."""
    if "source" not in parts:
        return parts["one"], parts["two"]
    moves = tuple(moved(Lot(Many(1), parts[each]), parts["source"], End(DISCARD)) for each in ("first", "other"))
    return None if None in moves or mentions(moves, Chosen) else moves


rule(
    "clause",
    "each player discards {number} card from their hand",
    lambda number: (Move(Cards(HAND), DISCARD, number), Aside(Away.THEIR_HAND, number)),
)
rule(
    "clause",
    "each player discards cards from their hand until they have {n} cards in their hand",
    lambda n: (Move(Cards(HAND), DISCARD, beyond(Number(Cards(HAND)), n)), Aside(Away.THEIR_HAND)),
)
clause("discard your hand", lambda: Move(Cards(HAND), DISCARD, ALL))
clause("discard (a|any|that|the) Stadium [card] [in play]", lambda: Move(STADIUM, DISCARD))
clause("discard this card", DiscardThisCard)
clause("shuffle those [Energy] cards into your deck", lambda: Move(standing_in(Back.CARDS), DECK, ALL))


@reads("clause", "attach a {one sort:first}, a {one sort:other}, or 1 of each {source} to {group} {_freely}")
def _one_of_each(first: Sort, other: Sort, source: End, group: Group) -> Clauses | None:
    moves: Clauses = tuple(_attach(Lot(Many(1), each), source, End(On(group))) for each in (first, other))
    return None if None in moves else (OneOf((moves[:1], moves[1:], moves)),)


@reads("clause", "put {lot} from {pile} on your Bench")
def _bench(lot: Lot, pile: In) -> Clauses | None:
    if pile.whose is not Whose.YOURS or lot.many.number == ALL:
        return None
    amount: Amount = lot.many.number
    return (PutOnBench(Cards(pile, lot.sort.fitting), amount, lot.many.up_to),)


clause("put this Pokémon on your Bench", lambda: PutOnBench(standing_in(Back.THIS_CARD)))

# Pokémon that move

phrases("with its cards", {"and all (attached cards|cards attached to (it|them|that Pokémon|this Pokémon))": True})
clause(
    "(put|shuffle|return) {who} {_with its cards} {away} | (your opponent|they) shuffle {who} {_with its cards} {away}",
    lambda who, away: Remove(who, away.pile),
)
clause("discard {who} {_with its cards}", lambda who: Remove(who, Pile.DISCARD))
clause(
    "(put|return) ({chosen:who}|this Pokémon) (into|to) your hand",
    lambda who=ITSELF: Remove(who, Pile.HAND, Pile.DISCARD),
)
clause("discard {chosen}", lambda chosen: Remove(chosen, Pile.DISCARD))
clause("discard this card from play", lambda: Remove(ITSELF, Pile.DISCARD))


def _is_benched(who: Any, whose: Whose) -> bool:
    match who:
        case Chosen(Group(side, Spot.BENCH), 1):
            return side is whose
    return False


def _switch(first: Any, other: Any) -> Switch | If | None:
    if isinstance(first, Group) and first.where is not True:
        switch = _switch(replace(first, where=True), other)
        return switch and If(some(count(first)), (switch,))
    for active, benched in ((first, other), (other, first)):
        if active in (ITSELF, YOUR_ACTIVE, Back.POKEMON) and _is_benched(benched, Whose.YOURS):
            return Switch(benched, out=True)
        if active == OPPOSING_ACTIVE and _is_benched(benched, Whose.OPPOSING):
            return Switch(benched, out=active is first)
    if first is Back.POKEMON and other == OPPOSING_ACTIVE:
        return Switch(standing_in(first))
    return Switch(first) if other == YOUR_ACTIVE and first in (ITSELF, Back.POKEMON) else None


_THEY_SWITCH = Switch(Chosen(Group(Whose.OPPOSING, Spot.BENCH), by=Whose.OPPOSING), out=True)
clause("switch {who:first} with {who:other} [, if any]", _switch)
clause(
    "switch in {who} to the Active Spot",
    lambda who: Switch(who) if _is_benched(who, Whose.OPPOSING) or who is Back.POKEMON else None,
)
clause(
    "switch out your opponent's Active Pokémon to the Bench"
    "| [have] your opponent switch {_their active} with 1 of their Benched Pokémon [, if any]"
    "| your opponent chooses 1 of their Benched Pokémon and switches it with {_their active}",
    lambda: _THEY_SWITCH,
)
phrases("their active", {"(their|your opponent's) Active Pokémon": True})
phrases(
    "sentence",
    {
        f"if your opponent has any Benched Pokémon, {chooser} 1 of them and switch it with {{their active}}": (switch,)
        for chooser, switch in (
            ("choose", Switch(Chosen(Group(Whose.OPPOSING, Spot.BENCH)))),
            ("they choose", _THEY_SWITCH),
        )
    },
)


phrases(
    "sentence",
    {
        "if you have a Stage 2 card in your hand that evolves from that Pokémon,"
        " put that card on the Basic Pokémon to evolve it [, skipping the Stage 1]": (EvolveTwoStages(),)
    },
)
