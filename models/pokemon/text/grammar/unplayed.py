"""What the language cannot say. It is `Unknown`, but only on the boards, or at the moments, where it could matter."""

from cardproof.models.pokemon.language.effects import If, Unknown, UnknownAttacks
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.language.things import Cards, Condition, Group, In, Number, On, Pile
from cardproof.models.pokemon.text.clauses import Clauses, Use, When
from cardproof.models.pokemon.text.grammar.conditions import IS_BENCHED
from cardproof.models.pokemon.text.grammar.nouns import trait
from cardproof.models.pokemon.text.notation import phrases, reads, rule
from cardproof.models.pokemon.text.terms import ITSELF, count, said_of, some
from cardproof.models.pokemon.words import EVOLUTION, POKEMON_CARD

_UNKNOWN = (Unknown(""),)


def _only_if(condition: Condition) -> Clauses:
    return (If(condition, _UNKNOWN),)


phrases(
    "sentence",
    {
        "this attack can be used even if this Pokémon is on the Bench": _only_if(said_of(ITSELF, IS_BENCHED)),
        "{subject} can use any attack from its previous Evolutions": (Use("any number", does=(UnknownAttacks(""),)),),
        "you can attach this card to {said} only if you discard another card from your hand"
        "| you can't attach this card to a {kind} that has {n} HP or less remaining": (
            When(Event.THIS_ATTACHED, does=_UNKNOWN),
        ),
        "put this Pokémon into play only with the effect of {some}": (When(Event.EVOLVED, does=_UNKNOWN),),
        "this Pokémon can evolve into any {some} if you play it from your hand onto this Pokémon"
        "| each player's {kind} can evolve into {kind} during the turn they play those Pokémon,"
        " except during their first turn": _only_if(some(Number(Cards(In(Pile.HAND), trait(EVOLUTION))))),
    },
)
rule(
    "sentence",
    "({group}|{unowned:group}) don't recover from that Special Condition when they evolve or devolve"
    "| devolve (each|{_n}) of {group} by (putting|shuffling) the highest Stage Evolution card on it into {_said}",
    lambda group: _only_if(some(count(group))),
)
rule(
    "sentence",
    "{sort} in {pile} can't be put into (their|your) (hand|deck) by a effect of {_some}",
    lambda sort, pile: _only_if(some(Number(Cards(pile, sort.fitting)))),
)
rule(
    "sentence",
    "each {energy} attached to {subject} provides {_symbols} Energy",
    lambda energy, subject: _only_if(some(Number(Cards(On(subject), energy)))),
)


@reads("sentence", "whenever any player puts a {unowned} on their Bench during their turn, {clause}")
def _put_on_the_bench(unowned: Group, clause: Clauses) -> Clauses:
    """The language has an event for the hand, and none for the discard pile."""
    discarded = Number(Cards(In(Pile.DISCARD), trait(POKEMON_CARD, "Basic")))
    return When(Event.BENCHED, unowned, does=clause), *_only_if(some(discarded))
