"""Cards and Pokémon that move."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language.effects import (
    ALL,
    Aside,
    Away,
    DiscardThisCard,
    EvolveTwoStages,
    If,
    Move,
    OneOf,
    PutOnBench,
    Remove,
    Switch,
)
from cardproof.models.pokemon.language.things import (
    OPPOSING_ACTIVE,
    YOUR_ACTIVE,
    Amount,
    Cards,
    Chosen,
    Group,
    In,
    Number,
    On,
    Pile,
    Spot,
    Whose,
    Zone,
)
from cardproof.models.pokemon.text.clauses import Back, Clauses, standing_in
from cardproof.models.pokemon.text.grammar.actions import Many, clause
from cardproof.models.pokemon.text.grammar.conditions import STADIUM
from cardproof.models.pokemon.text.grammar.nouns import BOTH_ACTIVE, Sort, without_other
from cardproof.models.pokemon.text.notation import either, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, beyond, count, mentions, some

DISCARD, HAND, DECK = In(Pile.DISCARD), In(Pile.HAND), In(Pile.DECK)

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
rule("end", "{pool:who}", lambda who: End(On(who), is_each=who == BOTH_ACTIVE))
rule("end", "each of {group:who} | each {unowned:who}", lambda who: End(On(who), is_each=True))
phrases("end", {"each of (them|those Pokémon)": End(On(standing_in(Back.POKEMON)), is_each=True)})
rule("end", "among {group}", lambda group: End(On(group)))
rule("end", "a {unowned}", lambda unowned: End(On(Chosen(unowned))))
rule("end", "Pokémon", lambda: End(On(Group(Whose.EITHER))))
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
        in_units=lot.sort.in_units and is_attached and lot.many.number != ALL and lot.many != Many(1),
        per="source" if source.is_each else "destination" if to.is_each else None,
    )


def _attach(lot: Lot, source: End, end: End) -> Move | None:
    is_energy_or_tool = all(
        each.named or (each.traits and words.POKEMON_CARD not in each.traits) for each in lot.sort.fitting
    )
    return moved(lot, source, end) if is_energy_or_tool else None


clause("discard {discarding}", lambda discarding: discarding)
clause("(attach|move) {lot} {source} to {end} [{_freely}]", _attach)
clause(
    "(put|shuffle|return) {lot} {source} {away} [instead of the discard pile]",
    lambda lot, source, away: moved(lot, source, End(away)),
)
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
