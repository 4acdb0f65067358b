"""What only an attack says: its damage, what that ignores, its cost, and the attacks that it copies."""

from cardproof.models.pokemon.language.effects import ALL, Costs, CostsInstead, If, May, Static
from cardproof.models.pokemon.language.texts import Bonus, Copy, Hit
from cardproof.models.pokemon.language.things import Amount, Did, FirstTurn, Unsettled, Whose
from cardproof.models.pokemon.text.clauses import (
    Back,
    Base,
    Cap,
    Choose,
    Clauses,
    Instead,
    Mark,
    Requires,
    Times,
    Unaffected,
    standing_in,
)
from cardproof.models.pokemon.text.grammar.actions import clause
from cardproof.models.pokemon.text.notation import either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, mentions, times
from cardproof.models.pokemon.words import ANY_TYPE

phrases("sign", {"more": 1, "less": -1})
phrases("does", {"[have] this attack [also] does": True})
rule("difference", "{n} {sign} damage [{per}]", lambda n, sign, per=1: times(n * sign, per))
clause("{_does} {difference}", lambda difference: Bonus(difference))
clause("{_does} {n} damage {per}", lambda n, per: Times(times(n, per)))
clause("{_does} {n} damage", lambda n: Base(n))
clause("this attack does nothing", lambda: Mark.NOTHING)
phrases("plus", {"plus": 1, "minus": -1})


@reads("clause", "{_does} {n:base} damage {plus} {n} [more] damage [{per}]")
def _base_and_more(base: int, plus: int, n: int, per: Amount = 1) -> Clauses:
    return Base(base), Bonus(times(n * plus, per))


clause("{_does} {n} damage to {who} [{per}]", lambda n, who, per=1: Hit(times(n, per), who))
clause(
    "{_does} {n} damage {per} to {who}",
    lambda n, who, per: None if mentions(per, Back) else Hit(times(n, per), who),  # "for each Energy attached to"
)
clause("[have] this Pokémon [also] does {n} damage to itself [{per}]", lambda n, per=1: Hit(times(n, per), ITSELF))
rule(
    "clause",
    "{_does} {n} damage to {who} and ({n:more} damage to {who:others} | {each:others})",
    lambda n, who, others, more=None: (Hit(n, who), Hit(n if more is None else more, others)),
)
clause("this attack's base damage is {n} [instead of {_n}]", lambda n: Instead((Base(n),)))
clause("{_does} that much more damage", lambda: Bonus(Unsettled("that much more damage")))
clause("you can't add more than {n} damage in this way", lambda n: Cap(n, of_damage=True))
clause("extra [{_type}] Energy after the 2nd don't count", lambda: Cap(2, of_damage=False))
rule("clause", "you may do {difference}", lambda difference: (May(), If(Did(), (standing_in(Bonus(difference)),))))

# What its damage ignores

phrases("one ignored", {"[by] Weakness": ("weakness",), "[by] Resistance": ("resistance",)})
phrases("one ignored", {"[by] (Poké-Powers|Poké-Bodies)": ("powers",)})
phrases("one ignored", {"[by] any [other] effects on your opponent's Active Pokémon": ("effects",)})
phrases("one ignored", {"[by] any [other] effects on (that|those) Pokémon": ("effects", "on all")})
listing("some ignored", "one ignored", "or|and")
either("ignored", "{some ignored}")
rule("ignored", "{some ignored:first} [,] or {one ignored:last}", lambda first, last: first + last)


@reads("unaffected", "isn't affected by {ignored}")
def _unaffected(ignored: tuple[str, ...]) -> Unaffected | None:
    """Powers are some of the effects, and cannot be ignored alone."""
    what = tuple(each for each in ignored if each not in ("powers", "on all"))
    return Unaffected(what, "on all" in ignored) if "powers" not in ignored or "effects" in what else None


clause("(this attack's|this) damage {unaffected}", lambda unaffected: unaffected)
clause("don't apply {ignored} [for this attack]", _unaffected)

# Its cost, and when it can be used

clause("this attack can be used for {symbols} [Energy]", lambda symbols: Static(CostsInstead(symbols)))
clause("ignore all Energy in this attack's cost", lambda: Static(Costs(ALL, ANY_TYPE)))
phrases("this", {"this (attack|card|Ability|power)": True})
rule(
    "sentence",
    "you can (use|play) {_this} only (if|when) {conditions}",
    lambda conditions: (Requires(conditions),),
)
phrases(
    "sentence",
    {"you can use {_this} only [if you go second, and only] (during|on) your first turn": (Requires(FirstTurn()),)},
)
clause("{_this} (can't be used|stops working) | you can't (use|play) {_this}", lambda: Requires(False))


phrases(
    "sentence",
    {
        "if you (can't put {n} cards from your hand on the bottom of your deck|have no other cards in your hand),"
        " you can't use this card": (Mark.FIRST_IS_A_COST,)
    },
)

# Copies

phrases("attacks of", {"1 of its attacks": Back.POKEMON})
either("attacks of", "1 of {every}'s attacks | a attack from 1 of {group}")
clause("choose {attacks of}", lambda attacks_of: Choose(Copy(attacks_of)))
clause("your opponent chooses {attacks of}", lambda attacks_of: Choose(Copy(attacks_of, Whose.OPPOSING)))
clause("use (it|the chosen attack|that attack) as this attack", lambda: Copy(standing_in(Back.POKEMON)))
