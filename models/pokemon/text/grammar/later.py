"""What is about another turn, and reminders of what the rules do anyway."""

from cardproof.models.pokemon.language.effects import Aside, Away
from cardproof.models.pokemon.text.clauses import Clauses, Mark
from cardproof.models.pokemon.text.grammar.hidden import aside, nothing
from cardproof.models.pokemon.text.notation import either, phrases, reads, rule

phrases("next turn", {"(your|your opponent's|their) next turn": True})
phrases("any word", {"Weakness is now": "Weakness"})
rule("any word", "{ANY:word}", lambda word: None if word in (";", "now", "until", "immediately") else word)
either("anything", "{any word}")
rule("anything", "{anything} {any word}", lambda anything, any_word: f"{anything} {any_word}")


@reads("sentence", "(during|at the end of) {_next turn}, {anything}")
def _later(anything: str) -> Clauses | None:
    """The opening covers the whole sentence, unless some word brings it back to this turn."""
    if anything.startswith(("and ", "or ", ",")) or "this turn" in anything:
        return None
    return (Aside(Away.LATER), Mark.OTHER_COINS) if "coin" in anything else (Aside(Away.LATER),)


phrases("barred", {"can't {said} during {next turn}": True})
aside(
    Away.LATER,
    "({subject}|{player}) {barred}",
    "prevent all [damage from and effects of | effects of a attack, including damage,] {said} during {next turn}",
    "this Pokémon can't use {title} again until it leaves the Active Spot",
    "[during Pokémon Checkup,] [your opponent] flip {n} coins instead of 1 [during Pokémon Checkup]",
)
rule("clause", "{affliction given:given} and {_barred}", lambda given: (given, Aside(Away.LATER)))
aside(
    Away.LATER,
    "if (tails|either of them is tails), (that attack (doesn't happen|does nothing) | {one} is still Asleep)",
    "if this Pokémon is no longer your Active Pokémon, this effect ends",
    "if {subject} tries to attack during {next turn}, your opponent flips a coin",
    "if a Pokémon Knocks Out this Pokémon during {next turn}, Knock Out that Pokémon",
    # These act once the attack is over, and only on cards.
    "at the end of this turn, if you have {n} or more cards in your hand, discard your hand",
    "if this card is discarded by a effect of a attack used by {one},"
    " attach this card from your discard pile to that Pokémon after attacking",
    "this card can't be put into your hand or deck from the discard pile",
    symbol="sentence",
)
aside(
    Away.SETTING_UP,
    "if you go (first|second), you (can|may|can't) (use|play) {this} (during|on) your first turn",
    "if you go (first|second), this Pokémon can (evolve|use attacks) during your first turn",
    "this Pokémon can use attacks during your first turn",
    "if this (Pokémon|card) is in your hand when you are setting up to play, you may put it face down {said}",
    "this effect [of your {title}] can't be applied more than once [per game]",
    "cards in your deck can't be discarded by effects of {some}",
    symbol="sentence",
)
nothing(
    "if (they|a player) have {n} or more Benched Pokémon,"
    " they discard Benched Pokémon until they have {n} Pokémon on the Bench",
    "if more than one effect changes the number of Benched Pokémon allowed, use the smaller number",
    "if a player no longer have any {unowned}, that player discards Pokémon from their Bench until they have 5",
    "when this card leaves play, both players discard Pokémon from their Bench until they have 5,"
    " and the player who played this card discards first",
    "(your opponent|the player who played this card) discards first",
    "if it loses this Ability, discard Pokémon Tools from it until only 1 remains",
    "if the first attack Knocks Out your opponent's Active Pokémon,"
    " you may attack again after your opponent chooses a new Active Pokémon",
    "you can't use this card during your first turn or on a Basic Pokémon that was put into play this turn",
    "you can use this card on a Pokémon you put down when you were setting up to play"
    " or on a Pokémon that was put into play this turn",
    "play this (card|Pokémon) as if it was a [{n} HP] {kind}",
    "doesn't count as a basic Energy card",
    symbol="sentence",
)
