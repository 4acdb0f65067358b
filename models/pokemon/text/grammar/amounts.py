"""What follows "for each", and what is compared with a number."""

from dataclasses import replace
from functools import reduce
from typing import Literal

from cardproof.models.pokemon.language.things import (
    ANYTHING,
    Amount,
    Arithmetic,
    Cards,
    Descriptions,
    Group,
    In,
    Measure,
    Number,
    On,
    Prizes,
    Spot,
    Tally,
    Unsettled,
    Who,
    Whose,
)
from cardproof.models.pokemon.text.clauses import Back, Extra, InThisWay, standing_in
from cardproof.models.pokemon.text.grammar.nouns import Sort, having, trait
from cardproof.models.pokemon.text.notation import either, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, count, fits
from cardproof.models.pokemon.words import BASIC_ENERGY, COLORLESS, POKEMON_CARD, TYPES

_NO_BASIC_ENERGY = ("dragon", COLORLESS)


@reads("counted", "{sort} attached to {subject:who}")
def attached(sort: Sort, who: Who) -> Number | None:
    if any(POKEMON_CARD in each.traits for each in sort.fitting):
        return None
    return Number(Cards(On(who), sort.fitting), sort.in_units)


@reads("counted", "{sort} in {pile} [that {feature}]")
def in_pile(sort: Sort, pile: In, feature: Descriptions = ANYTHING) -> Number | None:
    such = having(sort, feature)
    return such and Number(Cards(pile, such.fitting))


@reads("counted", "{unowned} {player} have in play")
def owned(unowned: Group, player: Whose) -> Amount:
    return count(replace(unowned, whose=player))


@reads("counted", "{unowned} on {whose} Bench")
def benched(unowned: Group, whose: Whose) -> Amount:
    return count(replace(unowned, whose=whose, spot=Spot.BENCH))


def _measure(pattern: str, what: Literal["counters", "retreat cost", "conditions", "types"]) -> None:
    rule("counted", pattern, lambda subject: Measure(what, subject))


@reads("counted", "[different] type of Basic Energy attached to {subject}")
def _energy_types(subject: Who) -> Amount:
    each_type = (
        Number(Cards(On(subject), trait(BASIC_ENERGY, each))) for each in TYPES if each not in _NO_BASIC_ENERGY
    )
    ones: list[Amount] = [Arithmetic(each, "at most", 1) for each in each_type]
    return reduce(lambda total, each: Arithmetic(total, "+", each), ones)


rule("counted", "{sort} attached", lambda sort: attached(sort, standing_in(Back.POKEMON)))
rule(
    "counted",
    "[{type}] Energy attached to this Pokémon but not used to pay for this attack's Energy cost",
    lambda type="": Extra(ITSELF, type),
)
phrases("face", {"heads": Tally.HEADS, "tails": Tally.TAILS})
either("counted", "{face}")
rule("counted", "[of] {group:who} | {unowned:who}", count)
_measure("damage counter on {subject}", "counters")
_measure("(Colorless [Energy]|Energy) in ({subject}'s Retreat Cost | the Retreat Cost of {subject})", "retreat cost")
_measure("Special Condition (affecting|on) {subject}", "conditions")
rule(
    "counted",
    "different type of {kind} on {whose} Bench",
    lambda kind, whose: Measure("types", Group(whose, Spot.BENCH, fits(kind))),
)
rule("counted", "Prize card {player} have [already] taken", lambda player: Prizes(player, "taken"))
rule(
    "counted",
    "[of] {whose:player} remaining Prize cards | Prize card {player} have remaining",
    lambda player: Prizes(player, "left"),
)
phrases(
    "counted",
    {
        "Prize card both players have taken": Arithmetic(
            Prizes(Whose.YOURS, "taken"), "+", Prizes(Whose.OPPOSING, "taken")
        )
    },
)
rule("counted", "card in {whose} deck", lambda whose: Unsettled(f"the cards in {whose.value} deck"))

# What the text itself has just done
rule("said", "{WORD}", lambda word: word)
rule("said", "{said} {WORD}", lambda said, word: f"{said} {word}".replace(" 's", "'s"))
phrases("verb done", {each: each for each in ("discarded", "attached", "moved", "shuffled", "revealed", "returned")})
phrases("verb done", {"put": "put", "placed": "put", "drew": "drew", "healed": "healed", "removed": "healed"})
phrases("where to", {"(into|on|to|from) {said} | on the bottom of {said}": True})


rule(
    "counted",
    "{sort} [[that] you] {verb done:verb} [{_where to}] in this way | {sort} [you] discarded",
    lambda sort, verb="discarded": InThisWay(verb, sort.fitting),
)
phrases("counted", {"damage counter you (placed|put) [on this Pokémon] in this way": InThisWay("put")})
phrases("counted", {"Benched Pokémon you discarded in this way": InThisWay("removed")})
phrases("counted", {"{kind} with {some} you discarded in this way": InThisWay("discarded", None)})

either("per", "for each {counted} | times the [total] (number|amount) of {counted}")
rule("per", "for each {n} {counted}", lambda n, counted: Arithmetic(counted, "/", n) if n else None)
