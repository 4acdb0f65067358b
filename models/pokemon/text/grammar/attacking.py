"""What only an attack says: its damage, what that ignores, its cost, and the attacks that it copies."""

from cardproof.models.pokemon.language.effects import ALL, Costs, CostsInstead, If, May, Static
from cardproof.models.pokemon.language.texts import Bonus, Copy, Hit
from cardproof.models.pokemon.language.things import Amount, Did, FirstTurn, Whose
from cardproof.models.pokemon.text.clauses import Back, Base, Choose, Clauses, Mark, Requires, Times, Unaffected
from cardproof.models.pokemon.text.grammar.actions import clause
from cardproof.models.pokemon.text.notation import either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, negated, rewritten, times
from cardproof.models.pokemon.words import ANY_TYPE

phrases("sign", {"more": 1, "less": -1})
phrases("does", {"this attack [also] does": True})
rule("difference", "{n} {sign} damage [{per}]", lambda n, sign, per=1: times(n * sign, per))
clause("{does} {difference}", lambda does, difference: Bonus(difference))
clause("{does} {n} damage {per}", lambda does, n, per: Times(times(n, per)))
clause("{does} {n} damage", lambda does, n: Base(n))
clause("this attack does nothing", lambda: Mark.NOTHING)
phrases("plus", {"plus": 1, "minus": -1})


@reads("clause", "{does} {n:base} damage {plus} {n} [more] damage [{per}]")
def _base_and_more(does: bool, base: int, plus: int, n: int, per: Amount = 1) -> Clauses:
    return Base(base), Bonus(times(n * plus, per))


clause(
    "{does} {n} damage (to {who} [{per}] | {per} to {who})",
    lambda does, n, who, per=1: Hit(times(n, per), who),
)
clause(
    "this Pokémon [also] does {n} damage to itself [{per}]",
    lambda n, per=1: Hit(times(n, rewritten(per, lambda part: ITSELF if part is Back.POKEMON else None)), ITSELF),
)
rule("clause", "you may do {difference}", lambda difference: (May(), If(Did(), (Bonus(difference),))))  # type: ignore[arg-type]
rule("purpose", "have this attack do {difference}", lambda difference: (Bonus(difference),))

# What its damage ignores

phrases("one ignored", {"[by] Weakness": ("weakness",), "[by] Resistance": ("resistance",)})
phrases("one ignored", {"[by] (Poké-Powers|Poké-Bodies)": ("powers",)})
phrases("one ignored", {"[by] any [other] effects on your opponent's Active Pokémon": ("effects",)})
phrases("one ignored", {"[by] any [other] effects on (that|those) Pokémon": ("effects", "on all")})
listing("some ignored", "one ignored", "or|and")
either("ignored", "{some ignored}")
rule("ignored", "{some ignored:first}, or {one ignored:last}", lambda first, last: first + last)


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
    "you can (use|play) {this} only (if|when) {conditions}",
    lambda this, conditions: (Requires(conditions),),
)
phrases(
    "sentence",
    {"you can use {this} only if you go second, and only (during|on) your first turn": (Requires(FirstTurn()),)},
)
clause("{this} can't be used | you can't use {this}", lambda this: Requires(False))

rule(
    "sentence",
    "{this} (can't be used|stops working) (if|while) {conditions}",
    lambda this, conditions: (Requires(negated(conditions)),),
)

# Copies

phrases("attacks of", {"1 of its attacks": Back.POKEMON})
either("attacks of", "1 of {every}'s attacks | a attack from 1 of {group}")
clause("choose {attacks of}", lambda attacks_of: Choose(Copy(attacks_of)))
clause("your opponent chooses {attacks of}", lambda attacks_of: Choose(Copy(attacks_of, Whose.OPPOSING)))
clause("use (it|the chosen attack|that attack) as this attack", lambda: Copy(Back.POKEMON))  # type: ignore[arg-type]
