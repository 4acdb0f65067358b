"""Conditions on what has happened: in this turn, in an earlier one, or as this very text was carried out."""

import re

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language.things import (
    ANYTHING,
    AnyOf,
    Compare,
    Condition,
    Descriptions,
    Did,
    FirstTurn,
    In,
    Lately,
    Not,
    Pile,
    Played,
    Tally,
    Unsettled,
)
from cardproof.models.pokemon.text.clauses import Back, DidSo, standing_in
from cardproof.models.pokemon.text.grammar.amounts import in_pile
from cardproof.models.pokemon.text.grammar.nouns import Sort
from cardproof.models.pokemon.text.notation import either, phrases, reads, rule
from cardproof.models.pokemon.text.terms import both, some

_PLAINLY_DONE = re.compile(
    r"(?:an? |any |this |your )?(?:cards?|Energy(?: cards?)?|Pokémon(?: Tools?)?|damage(?: counters?)?|deck)"
    r"(?: (?:to a Pokémon|(?:on|onto|into|on the bottom of) (?:your|their|your opponent's) (?:deck|hand|Bench)))?"
)

# This turn, and earlier ones


@reads("playing", "[a|any] {sort} [from your hand] {_lately} | [a|any] {sort} that {feature} from your hand {_lately}")
def _playing(sort: Sort, feature: Descriptions = ANYTHING) -> Condition | None:
    is_trainer = all(not {words.POKEMON_CARD, words.ENERGY}.intersection(each.traits) for each in sort.fitting)
    found = in_pile(sort, In(Pile.HAND), feature)
    return Played(found.of.fitting) if found and is_trainer and sort.fitting != ANYTHING else None


either("condition", "you played {playing}")
rule("condition", "you (didn't play|haven't played) {playing}", lambda playing: Not(playing))
phrases("gift", {"Pokémon Tool [card]": "given a tool", "Energy [card]": "given energy"})
rule(
    "condition",
    "you attached (a|any) {gift} from your hand to {any} {_lately}",
    lambda gift, any: Lately(gift, any),
)
phrases("condition", {"you go (first|second) and it's your first turn | it's your first turn": FirstTurn()})
phrases("earlier", {"during your last turn": "during your last turn"})
phrases("earlier", {"during (your opponent's|their) last turn": "during your opponent's last turn"})
rule("counted", "{said} {earlier}", lambda said, earlier: Unsettled(f"each {said} {earlier}"))
rule("condition", "{said} {earlier}", lambda said, earlier: Unsettled(f"{said} {earlier}"))

# Coins, and what the text has just done

rule("condition", "{face}", lambda face: Compare(face, ">=", standing_in(Back.ONLY_COIN)))
rule("condition", "(both|all) [of them] is {face}", lambda face: Compare(face, ">=", standing_in(Back.COINS)))
rule("condition", "(either|any) of (them|the coins) is {face} | you get any {face}", lambda face: some(face))
rule("condition", "[only|exactly] {n} [of them] is {face}", lambda n, face: Compare(face, "==", n))
rule("condition", "({so many:op} {n}|{n} {or so:op}) [of them] is {face}", lambda n, op, face: Compare(face, op, n))
rule("condition", "you get {n} {or so:op} {face}", lambda n, op, face: Compare(face, op, n))
phrases("condition", {"the first flip is tails": Compare(Tally.HEADS, "==", standing_in(Back.NO_HEADS))})
phrases("condition", {"(you|they) do": Did(), "you don't": Not(Did()), "you (use|used) this (Ability|power)": True})
phrases("condition", {"you (can't|don't) (discard|shuffle) {said} | you can't": Not(Did())})
phrases(
    "condition",
    {
        "you did any damage with this attack"
        "| this attack does any damage to your opponent's Active Pokémon [{after}]": some(Tally.DAMAGE)
    },
)
phrases("condition", {"{any} is Knocked Out in this way": Did()})
phrases("verb done", {"searched": "searched", "switched": "switched"})


@reads("condition", "(you|they|either player|a player) {verb done:verb} {said} in this way")
def _did_so(verb: str, said: str) -> DidSo | None:
    """A number, or a Pokémon other than the one that it went to, would make it more than "if you do"."""
    words = f"you {verb} {said} in this way"
    return DidSo(verb if _PLAINLY_DONE.fullmatch(said) else "hidden", words)


phrases("condition", {"that Pokémon was evolved in this way": Did()})


either("conditions", "{condition}")
rule("conditions", "{condition:first} [,] and [if] {conditions:rest}", lambda first, rest: both(first, rest))
rule("conditions", "{condition:first} or [if] {condition:other}", lambda first, other: AnyOf((first, other)))
