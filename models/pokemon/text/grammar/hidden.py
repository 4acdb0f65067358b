"""What is done with decks, Prizes and the opponent's hand. No wildcard here takes in a verb."""

from cardproof.models.pokemon.language.effects import ALL, Aside, Away, May, Move
from cardproof.models.pokemon.language.things import Cards, In, Pile, Unsettled
from cardproof.models.pokemon.text.clauses import Clauses, Found, Mark
from cardproof.models.pokemon.text.grammar.actions import clause
from cardproof.models.pokemon.text.notation import either, phrases, reads, rule

_DESCRIBING = (
    "a any all the this that those other another additional each up to many number amount of in combination and or , no"
    " with without have don't isn't is as same different card type name its their your opponent 's play less more ex"
    " evolves from attached attack heads basic random it them non maximum exactly except for both remaining plus word"
)


def aside(about: Away, *patterns: str, symbol: str = "clause") -> None:
    phrases(symbol, dict.fromkeys(patterns, (Aside(about),)))


def nothing(*patterns: str, symbol: str = "clause") -> None:
    """It only rounds off, or reminds of, what has been said."""
    phrases(symbol, dict.fromkeys(patterns, ()))


def _of_cards_found(about: Away, pattern: str) -> None:
    """After a search in the same breath, or else of cards that an earlier clause has turned up."""
    aside(about, f"search {{your deck for}} [{{showing}}] [and] ({pattern})")
    phrases("clause", {f"[(reveal|choose) {{found}} [{{showing}}] [and]] ({pattern})": (Found(Aside(about)),)})


phrases("sought word", {each: each for each in _DESCRIBING.split()})
either("sought word", "{CAPITAL} | {NUMBER} | {QUOTED}")
either("sought", "{sought word}")
rule("sought", "{sought} {sought word:word}", lambda sought, word: f"{sought} {word}".replace(" 's", "'s"))
phrases("some", {"{sought}": True})
phrases("your deck for", {"your deck for {some} | for {some}": True})
phrases("those", {"it | them | the (other|rest) | ({n}|up to {n}|any number) of (them|those cards)": True})
phrases("those", {"(that|those|the other|the rest of the|the remaining|the revealed) [{CAPITAL}|{n}] card": True})
phrases("found", {"{those} | {some} you find there | any revealed {some} | the card you chose": True})
phrases("deck", {"(your|their|your opponent's|either player's|each player's|that player's) deck": True})
phrases("showing", {"[,] (reveal {those} | show {those} to your opponent) [,] | ,": True})
phrases("target", {"{who} [{freely}] | that {name}": True})
phrases("cards", {"{number} [more] card [{per}] | up to {n} cards | that many cards [plus {n}]": True})
phrases("cards", {"cards until (you|they) have {some} in (your|their) hand [as your opponent]": True})
phrases("cards", {"cards until you have as many cards in your hand as (you have {some}|your opponent)": True})
phrases("cards", {"a number of cards equal to the number of {counted}": True})
phrases("hand away", {"(your|their) hand (into {deck} | and put it on the bottom of {deck})": True})

# Your own deck

aside(
    Away.DRAWS,
    "[that player] draw {cards} [from the bottom of your deck]",
    "search for a additional {some} in this way",
    "that player shuffle {hand away}",
    "switch a card from your hand with the top card of your deck",
)
aside(
    Away.DRAWS,
    "if {one} uses a attack, if you flip any coins for the damage or effect of that attack,"
    " and if any of them are tails, draw {cards} at the end of your turn",
    "once during your turn, if you drew this Pokémon from your deck at the beginning of your turn"
    " and your Bench isn't full, before you put it into your hand, you may put it on your Bench",
    symbol="sentence",
)
_HAND_AWAY = Move(Cards(In(Pile.HAND)), In(Pile.DECK), ALL)
phrases(
    "clause",
    {
        "shuffle {hand away}": (_HAND_AWAY, Aside(Away.DRAWS)),
        "count the cards in your hand, shuffle those cards into your deck": (_HAND_AWAY, Aside(Away.DRAWS)),
        "[have] each player shuffle {hand away}": (_HAND_AWAY, Aside(Away.DRAWS), Aside(Away.THEIR_HAND)),
        "[have] each player [may] draw {cards}": (Aside(Away.DRAWS), Aside(Away.THEIR_HAND)),
    },
)
_of_cards_found(Away.DRAWS, "put {found} into your hand")
_of_cards_found(Away.FETCHES_POKEMON, "put {found} (on your Bench | on (this|that) {title} to evolve it)")
_of_cards_found(Away.MILLS, "discard {those}")
_of_cards_found(Away.HIDDEN, "put {found} {back}")
phrases("back", {"(back [on top of {deck}] | on (top|the bottom) of ({deck}|it)) [in any order]": True})
aside(
    Away.HIDDEN,
    "(look at|reveal) (the (top|bottom) [{n}] card | up to {n} cards from the top) of {deck}",
    "search {your deck for} [, shuffle your deck], then put {those} {back}",
    "look at [{n} of] {whose} face-down Prize cards",
    "choose a player | rearrange them as you like | look at the card you chose",
)
phrases("sentence", {"you may turn {n} of your face-down Prize cards face up": (May(),)})
nothing(
    "[each player|that player|have your opponent|your opponent] shuffle {deck} [afterward]",
    "[your opponent] shuffle (the (other|revealed) cards|any revealed {some}) [back] into {deck}",
    "shuffle (them|the other cards) and put them on the bottom of {deck}",
)


def _fetch(sought: str) -> Aside:
    return Aside(Away.FETCHES_ENERGY if "Energy" in sought else Away.FETCHES_OTHER)


clause("search [your deck] for {sought} [,] and attach {_those} to {_target}", _fetch)
clause("attach {sought} you (find there|discarded in this way) to {_target}", lambda sought: Found(_fetch(sought)))
clause("attach (the other|that card) to {_target}", lambda: Found(Aside(Away.FETCHES_ENERGY)))

either("top cards", "the (top|bottom) {n} cards (of|from) | {n} [more] cards from the top of")
phrases("top cards", {"the (top|bottom) card (of|from)": 1})
clause(
    "[your opponent] discard {top cards:n} {_whose} deck | discard {n} more cards in this way",
    lambda n: Aside(Away.MILLS, n),
)
clause(
    "discard {top cards:n} each player's deck | each player discards {top cards:n} their deck",
    lambda n: Aside(Away.MILLS, 2 * n),
)
aside(Away.MILLS, "discard up to {n} cards from the top of your deck")


@reads("clause", "discard {sought} you find there")
def _discards_found(sought: str) -> Clauses:
    first = sought.split()[0]
    return (Found(Aside(Away.MILLS, 1 if first in ("a", "an") else int(first) if first.isdecimal() else 0)),)


rule("counted", "{sought} you find there", lambda sought: Unsettled(f"each {sought} you find there"))
rule("condition", "you find {sought} there", lambda sought: Unsettled(f"you find {sought} there"))
rule("condition", "that card is {sought}", lambda sought: Unsettled(f"that card is {sought}"))

# Your opponent's hand

phrases(
    "clause",
    {"look at your opponent's hand | [have] your opponent reveal their hand": (Aside(Away.HIDDEN), Mark.HAND_SHOWN)},
)


@reads(
    "clause",
    "discard {number} [random] card from your opponent's hand"
    "| your opponent discards {number} [more] card [from their hand]"
    "| choose {number} card from your opponent's hand without looking and discard (it|them)",
)
def _they_discard(number: int) -> Clauses:
    return (Aside(Away.THEIR_HAND, number),)


aside(
    Away.THEIR_HAND,
    "choose {number} (random card from your opponent's hand | card from your opponent's hand without looking)",
    "your opponent (reveals {those}|chooses {number} card from their hand) and shuffles {those} into their deck",
    "your opponent puts {number} card from their hand on (top|the bottom) of their deck",
    "have your opponent shuffle that card into their deck",
    "choose {some} you find there and shuffle {those} into (their|your opponent's) deck",
    "(your opponent discards cards from their|discard random cards from your opponent's) hand"
    " until they have {n} cards in their hand",
    "(your opponent|they) [may] draw {cards}",
    "[have] your opponent shuffle {hand away}",
    "your opponent counts the cards in their hand, shuffles those cards, and puts them on the bottom of their deck",
)
