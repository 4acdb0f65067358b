"""What comes before a sentence's first comma, and how clauses are joined."""

from dataclasses import replace

from cardproof.models.pokemon.language.effects import Aside, DiscardThisCard, If, May, Move, OneOf, PutCounters, Static
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.language.things import (
    Amount,
    Chosen,
    Condition,
    Did,
    FirstTurn,
    Group,
    Who,
    Whose,
)
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.clauses import (
    Back,
    Before,
    Clauses,
    Found,
    Instead,
    Mark,
    Otherwise,
    Requires,
    Then,
    ThisTurn,
    Use,
    When,
)
from cardproof.models.pokemon.text.grammar.nouns import Sort, as_test
from cardproof.models.pokemon.text.notation import either, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, both, mentions, narrowed, negated, rewritten, times

# Clauses

phrases("and", {"[,] and [then] [you] | , then | ,": True})
either("clauses", "{clause}")
rule("clauses", "{clause} {_and} {clauses}", lambda clause, clauses: clause + clauses)
either("sentence", "[you [must]] {clauses}")
rule("sentence", "you may {clauses}", lambda clauses: clauses and (May(clauses),))
rule(
    "sentence",
    "{clauses} instead | instead {clauses}",
    lambda clauses: None if mentions(clauses, Static) else (Instead(clauses),),
)
phrases("sentence", {"you may use this (Ability|power)": (May(),)})
rule(
    "sentence",
    "you may {clause} [in order] to {clauses:purpose}",
    lambda clause, purpose: (May(clause), If(Did(), purpose)),
)
rule("sentence", "you may {clause} in order to use this Ability", lambda clause: (Requires(costs=clause), May()))
rule(
    "sentence",
    "[you must] {clause} in order to use {_this} | you can (use|play) {_this} only if you {clause}",
    lambda clause: (Requires(costs=clause),) if all(isinstance(each, Move) for each in clause) else None,
)
rule("options", "• {option} . • {option:last} | {option}; or {option:last}", lambda option, last: (option, last))
rule("options", "• {option} . {options}", lambda option, options: (option, *options))
rule("sentence", "choose 1: {options}", lambda options: (OneOf(options),))
rule("sentence", "choose 1 or (both|more): {options}", lambda options: tuple(map(May, options)))
rule("sentence", "you may choose 1: {options}", lambda options: (May((OneOf(options),)),))
rule("sentence", "{clauses:first}, or {clauses:other}", lambda first, other: (OneOf((first, other)),))
either("option", "{clauses}")
rule("option", "during this turn, {clauses}", lambda clauses: (ThisTurn(clauses),))
phrases("until", {"until the end of (your|this|{next turn}) [turn] | until {every} leaves the Active Spot": True})
rule("clause", "{clause} {_until}", lambda clause: (ThisTurn(clause),))
phrases(
    "sentence",
    {"discard (it|this card) at the end of your turn": (When(Event.END_OF_YOUR_TURN, does=(DiscardThisCard(),)),)},
)


rule(
    "sentence",
    "at the end of each turn, if {conditions}, {clause} [,] and discard this card",
    lambda conditions, clause: tuple(
        When(each, does=(If(conditions, (*clause, DiscardThisCard())),))
        for each in (Event.END_OF_YOUR_TURN, Event.END_OF_THEIR_TURN)
    ),
)


either("proviso", "(if|while|as long as) {conditions}")
rule("proviso", "unless {conditions}", lambda conditions: negated(conditions))


@reads("sentence", "{clause} {proviso}")
def _provided(clause: Clauses, proviso: Condition) -> Clauses | None:
    """The condition is read first, so that an "it" there must be settled now."""
    if clause == (Requires(False),):
        return (Requires(negated(proviso)),)
    if Back.POKEMON in walk((clause, proviso)) and [getattr(each, "who", None) for each in clause] != [ITSELF]:
        return None
    return (If(rewritten(proviso, lambda part: ITSELF if part is Back.POKEMON else None), clause),)


@reads("sentence", "for each {counted}, [you may] {clause}")
def _for_each(counted: Amount, clause: Clauses) -> Clauses | None:
    """Doing it so many times is doing so much of it, unless each time has a choice of its own."""
    match clause:
        case (Found(Aside(discards=0)),):
            return clause
        case (Aside() as aside,):
            return (replace(aside, discards=aside.discards and times(aside.discards, counted)),)
        case (Move(count=int(count), per=None) as move,) if not mentions(move, Chosen, Back):
            return (replace(move, count=times(count, counted)),)
        case (PutCounters(until_hp=False) as put,) if not mentions(put, Chosen, Back):
            return (replace(put, amount=times(put.amount, counted)),)
    return None


rule(
    "sentence",
    "for each of those Pokémon, {clause}",
    lambda clause: clause if [type(each) for each in clause] == [Aside] else None,
)

# Openings, each with nothing in it yet

rule("opening", "(if|as long as|while) {conditions}", lambda conditions: If(conditions, ()))
phrases(
    "opening",
    {
        "once during (your|each player's) turn | once during each of your turns": Use(),
        "(as often as you like|at any time) during your turn": Use("any number"),
        "during your turn": Use("once by this name"),
        "once during your first turn": Use(condition=FirstTurn()),
        "before doing damage": Before(()),
        "then | after that": Then(()),
        "or | otherwise | if not": Otherwise(()),
        "after (doing damage|your attack)": If(True, ()),
        "during this turn | {_until}": ThisTurn(()),
        "during Pokémon Checkup | [at any time] between turns": When(Event.CHECKUP),
        "[once] at the end of (your|this) turn [\\(after your attack\\)]": When(Event.END_OF_YOUR_TURN),
        "at the end of your opponent's turn": When(Event.END_OF_THEIR_TURN),
    },
)
either("opening", "(if|when|whenever) {event} [during your turn]")

rule("befalls", "is damaged by {attacks}", lambda attacks: When(Event.DAMAGED, ITSELF, *attacks))
rule("befalls", "would be Knocked Out by damage from {attacks}", lambda attacks: When(Mark.SURVIVES, ITSELF, *attacks))
rule(
    "befalls",
    "is Knocked Out by damage from {attacks}",
    lambda attacks: When(Event.KNOCKED_OUT_BY_DAMAGE, ITSELF, *attacks),
)
phrases(
    "befalls",
    {
        "is Knocked Out": When(Event.KNOCKED_OUT),
        "is Knocked Out by damage from this attack": When(Event.KNOCKED_OUT_BY_DAMAGE, by_this_attack=True),
        "moves from (your|the) Bench to the Active Spot": When(Event.BECAME_ACTIVE),
        "moves [from the Active Spot] to (your|the) Bench [during their turn]": When(Event.LEFT_ACTIVE),
    },
)
either("earlier states", "{state}")
rule("earlier states", "{state}, {earlier states:rest}", lambda state, rest: both(state, rest))


@reads("event", "{any} [{earlier states:state} [,] and] {befalls}")
def _event(any: Who, befalls: When, state: Condition = True) -> When | None:
    if getattr(any, "whose", None) is Whose.OPPOSING and befalls.only_opposing and befalls.event is Event.DAMAGED:
        return None
    return replace(befalls, who=narrowed(any, state))


@reads("event", "{group} is Knocked Out by damage from a attack (used by|from|of) {every}")
def _knocks_out(group: Group, every: Who) -> When | None:
    test = as_test(every, Whose.YOURS) if group.whose is Whose.OPPOSING else None
    return None if test is None else When(Event.KNOCKED_OUT_BY_DAMAGE, group, test)


rule("event", "any damage is done to {any} by {attacks}", lambda any, attacks: When(Event.DAMAGED, any, *attacks))
phrases(
    "event",
    {
        "you (play|put) this Pokémon from your hand on your Bench": When(Event.BENCHED),
        "you play this Pokémon from your hand to evolve (1 of your|a) Pokémon": When(Event.EVOLVED),
    },
)
rule("event", "you attach this card from your hand to {any}", lambda any: When(Event.THIS_ATTACHED, _holder(any)))
phrases("attacher", {"(any|a|either) player": Whose.EITHER})
either("attacher", "{player}")


def _holder(who: Who) -> Who:
    test = as_test(who, Whose.YOURS)
    return narrowed(ITSELF, False if test is None else test)


@reads("event", "{attacher} attach a {sort} from (your|their) hand to {any}")
def _attaches(attacher: Whose, sort: Sort, any: Who) -> When:
    return When(Event.ATTACHED, replace(any, whose=attacher) if isinstance(any, Group) else any, cards=sort.fitting)


rule(
    "event",
    "{player} play a Pokémon from (your|their) hand to evolve 1 of {group}",
    lambda player, group: When(Event.EVOLVED, group) if group == Group(player) else None,
)


@reads("event", "{attacher} (put|play) a {unowned} from (your|their) hand on (your|their) Bench")
def _benches(attacher: Whose, unowned: Group) -> When:
    return When(Event.BENCHED, replace(unowned, whose=attacher))
