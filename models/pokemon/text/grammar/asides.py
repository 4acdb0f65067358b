"""What has no effect on the table in this turn. No wildcard here takes in a verb that could have one."""

from cardproof.models.pokemon.language.effects import Aside, Away
from cardproof.models.pokemon.text.clauses import Clauses, Mark
from cardproof.models.pokemon.text.grammar.actions import clause
from cardproof.models.pokemon.text.notation import either, phrases, reads, rule

_DESCRIBING = (
    "a any all the this that those other another additional each up to many number amount of in combination and or , no"
    " with without have don't isn't is as same different card type name its their your opponent 's play less more ex"
    " evolves from attached attack heads basic random it them non maximum exactly except for both remaining plus"
)


def _aside(about: Away, *patterns: str, symbol: str = "clause") -> None:
    phrases(symbol, dict.fromkeys(patterns, (Aside(about),)))


def _nothing(*patterns: str, symbol: str = "clause") -> None:
    """It only rounds off, or reminds of, what has been said."""
    phrases(symbol, dict.fromkeys(patterns, ()))


phrases("sought word", {each: each for each in _DESCRIBING.split()})
either("sought word", "{CAPITAL} | {NUMBER} | {QUOTED}")
either("sought", "{sought word}")
rule("sought", "{sought} {sought word:word}", lambda sought, word: f"{sought} {word}")
phrases(
    "those",
    {"it | them | (that|those|the other|the rest of the|the remaining) [{CAPITAL}] card | the (other|rest)": True},
)
phrases("those", {"({n}|up to {n}|any number) of (them|those cards)": True})
phrases("some", {"{sought}": True})
phrases("found", {"{those} | {some} you find there": True})
phrases("deck", {"(your|their|your opponent's|either player's|each player's|that player's) deck": True})
phrases("showing", {"[,] (reveal {those} | show {those} to your opponent) [,]": True, ",": True})
phrases("anybody", {"each player | that player | both players": True})

# Your own deck

phrases("search", {"search your deck for {some} | (reveal|choose) {found}": True})
phrases("searched", {"{search} [{showing}] [and]": True})
phrases("cards", {"{number} [more] card [{per}] | up to {n} cards | that many cards [plus {n}]": True})
phrases("cards", {"cards until (you|they) have {some} in (your|their) hand [as your opponent]": True})
phrases("cards", {"a number of cards equal to the number of {counted}": True})
_aside(
    Away.DRAWS,
    "draw {cards}",
    "(have {anybody}|{anybody}) [may] draw {cards}",
    "[{searched}] put {found} into your hand",
    "search for a additional {some} in this way",
    "[{anybody}] shuffle (your|their) hand (into (your|their) deck|and put it on the bottom of (your|their) deck)",
    "count the cards in your hand, shuffle those cards into your deck",
)
_aside(Away.FETCHES_POKEMON, "[{searched}] put {found} (on your Bench | on (this|that) {CAPITAL} to evolve it)")
_aside(Away.MILLS, "{searched} discard {those} | discard {found}")
_aside(
    Away.HIDDEN,
    "(look at|reveal) the (top|bottom) [{n}] card of {deck}",
    "[{searched}] put {found} (back [on top of {deck}] | on (top|the bottom) of ({deck}|it)) [in any order]",
    "{search} [, shuffle your deck], then put {those} on top of it [in any order]",
    "look at [{n} of] {whose} face-down Prize cards",
    "choose a player | rearrange them as you like",
)
_nothing(
    "[{anybody}|have your opponent|your opponent] shuffle {deck} [afterward]",
    "[your opponent] shuffle the other cards [back] into {deck}",
    "shuffle {those} and put them on the bottom of {deck}",
)


@reads("clause", "(search your deck for {sought} [,] and attach {those} | attach {sought} you find there) to {target}")
def _fetches(sought: str, target: bool, those: bool = True) -> Clauses:
    return (Aside(Away.FETCHES_ENERGY if "Energy" in sought else Away.FETCHES_OTHER),)


phrases("target", {"{who} [{freely}] | that {name}": True})
_aside(Away.FETCHES_ENERGY, "attach the other to {target}")
clause("discard the top [{n}] card [of|from] {whose} deck", lambda whose, n=1: Aside(Away.MILLS, n))
clause("discard the top [{n}] card of each player's deck", lambda n=1: Aside(Away.MILLS, 2 * n))
clause("discard {n} more cards in this way", lambda n: Aside(Away.MILLS, n))

# Your opponent's hand

phrases(
    "clause",
    {"look at your opponent's hand | [have] your opponent reveal their hand": (Aside(Away.HIDDEN), Mark.HAND_SHOWN)},
)
clause("discard {number} [random] card from your opponent's hand", lambda number: Aside(Away.THEIR_HAND, number))
clause("your opponent discards {number} [more] card [from their hand]", lambda number: Aside(Away.THEIR_HAND, number))
_aside(
    Away.THEIR_HAND,
    "choose {number} random card from your opponent's hand",
    "your opponent reveals {those} and shuffles {those} into their deck",
    "choose {found} and shuffle {those} into (their|your opponent's) deck",
    "your opponent discards cards from their hand until they have {n} cards in their hand",
    "(your opponent|they) [may] draw {cards}",
    "your opponent shuffles their hand (into their deck|and puts it on the bottom of their deck)",
    "your opponent counts the cards in their hand, shuffles those cards, and puts them on the bottom of their deck",
)

# Later turns

phrases("next turn", {"(your|your opponent's|their) next turn": True})
rule("anything", "{ANY}", lambda any: None if any in (";", "now", "until") else any)
rule(
    "anything", "{anything} {ANY}", lambda anything, any: None if any in (";", "now", "until") else f"{anything} {any}"
)


@reads("sentence", "(during|at the end of) {next turn}, {anything}")
def _later(next_turn: bool, anything: str) -> Clauses | None:
    if anything.startswith(("and ", "or ", ",")) or "this turn" in anything:
        return None
    return (Aside(Away.LATER), Mark.OTHER_COINS) if "coin" in anything else (Aside(Away.LATER),)


_aside(
    Away.LATER,
    "({subject}|{player}) can't {said} during {next turn}",
    "prevent all {said} during {next turn}",
    "prevent all (damage from and effects of attacks|effects of a attack, including damage,) {said} during {next turn}",
    "this Pokémon can't use {title} again until it leaves the Active Spot",
    "[during Pokémon Checkup,] [your opponent] flip {n} coins instead of 1 [during Pokémon Checkup]",
)
_aside(
    Away.LATER,
    "if (tails|either of them is tails), (that attack (doesn't happen|does nothing) | {one} is still Asleep)",
    "if this Pokémon is no longer your Active Pokémon, this effect ends",
    "if {subject} tries to attack during {next turn}, your opponent flips a coin",
    symbol="sentence",
)
_aside(
    Away.SETTING_UP,
    "if you go (first|second), you (can|may|can't) (use|play) {this} (during|on) your first turn",
    "if you go (first|second), this Pokémon can evolve during your first turn",
    "this effect of your {title} can't be applied more than once per game",
    symbol="sentence",
)

# Reminders of what the rules do anyway
_nothing(
    "if they have {n} or more Benched Pokémon, they discard Benched Pokémon until they have {n} Pokémon on the Bench",
    "if more than one effect changes the number of Benched Pokémon allowed, use the smaller number",
    "if a player no longer have any {unowned}, that player discards Pokémon from their Bench until they have 5",
    "when this card leaves play, both players discard Pokémon from their Bench until they have 5,"
    " and the player who played this card discards first",
    "if it loses this Ability, discard Pokémon Tools from it until only 1 remains",
    "if the first attack Knocks Out your opponent's Active Pokémon,"
    " you may attack again after your opponent chooses a new Active Pokémon",
    "you can't use this card during your first turn or on a Basic Pokémon that was put into play this turn",
    "play this card as if it was a {n} HP {kind}",
    "your opponent discards first",
    symbol="sentence",
)
