"""What is done once. A `clause` means a tuple of instructions, and of the `clauses` that stand in for some."""

from typing import NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language.effects import (
    ALL,
    Afflict,
    EndTurn,
    Flip,
    Heal,
    KnockOut,
    MoveCounters,
    OneOf,
    PutCounters,
    Quantity,
    Recover,
    TakePrizes,
)
from cardproof.models.pokemon.language.things import (
    OPPOSING_ACTIVE,
    Arithmetic,
    Chosen,
    Tally,
    Who,
)
from cardproof.models.pokemon.text.clauses import CHOICE, Back, Choose, Clauses, OfChoice, Worse
from cardproof.models.pokemon.text.grammar.nouns import without_other
from cardproof.models.pokemon.text.notation import Meaning, either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, times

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
either("pool", "{one} | {group} | {chosen} | all of {group}")
rule("pool", "another of {group}", lambda group: Chosen(group))


@reads("clause", "move {many} damage counter from {pool:source} to {pool:to} [{_freely}]")
def _move_counters(many: Many, source: Who, to: Who) -> Clauses:
    return (MoveCounters(many.number, source, to if source is ITSELF else without_other(to), many.up_to),)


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
rule(
    "clause",
    "both {one:first} and {every:other} is now {all afflictions:names}",
    lambda first, other, names: (Afflict(names, first), Afflict(names, other)),
)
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
