"""What a revision file may name, beyond the keys and facts that are declared."""

from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.input.attack import PLACES
from cardproof.models.pokemon.kinds import ACTION, EFFECT, NUMBERED_TAG, POKEMON, SIDE, TRAIT, TYPE
from cardproof.models.pokemon.rules import phrases
from cardproof.plugin import COUNT, FLAG, INTEGER, Kind, Pick
from cardproof.plugin.declaring import choice, declared_in, derived, relation

_PLACE = Kind("place", labels=PLACES)

VOCABULARY = (
    *declared_in(facts, givens),
    *(choice(each, offered="the attack has that decision") for each in declared_in(facts) if isinstance(each, Pick)),
    derived("has", FLAG, POKEMON, TRAIT, means=givens.trait.means, read=phrases.has),
    derived("amount", COUNT, POKEMON, NUMBERED_TAG, means="Its number for a coined tag.", read=phrases.total_of),
    derived("remaining_before", INTEGER, POKEMON, means="Its HP left before the attack.", read=fields.remaining_before),
    derived("heads", COUNT, means="The heads among the attack's own flips.", read=phrases.heads),
    relation("all_pokemon", to=POKEMON, means="The Pokémon of both sides."),
    relation("sides", to=SIDE, means='The two players, "attacker" and "defender".'),
    relation("types", to=TYPE, means="The types."),
    relation("actions", to=ACTION, means='The attack\'s actions: "before 1", ..., "after 1", ...'),
    relation("pokemon_of", SIDE, to=POKEMON, means="Its Pokémon.", of="sides"),
    relation(
        "pokemon_at",
        _PLACE,
        to=POKEMON,
        means='The Pokémon at a place, such as "self", "active" or "bench".',
        of="places",
    ),
    relation("effects", POKEMON, to=EFFECT, means="Its effects."),
)
