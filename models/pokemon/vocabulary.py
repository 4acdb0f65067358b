"""What a revision file may name, beyond the keys and facts that are declared."""

from cardproof.models.pokemon import facts, fields, givens, turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.input.typed import PLACES
from cardproof.models.pokemon.kinds import ACTION, EFFECT, NUMBERED_TAG, POKEMON, SIDE, TRAIT, TYPE
from cardproof.models.pokemon.rules import coins, phrases
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.words import ATTACKER
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Kind, Pick
from cardproof.plugin.declaring import choice, declared_in, derived, relation

_PLACE = Kind("place", labels=tuple(PLACES))


def _could_be_at(board: Arena, place: str) -> list[str]:
    return Foresight(board.table, Source(ATTACKER, holder=board.attacker)).candidates(PLACES[place])


def _is_at(play: AttackPlay, place: str, pokemon: str) -> Bool:
    """As the attack is declared."""
    return Now(play).reader(Source(ATTACKER, holder=play.board.attacker)).includes(PLACES[place], pokemon)


VOCABULARY = (
    *declared_in(facts, givens),
    turn_facts.allowance,
    turn_facts.bench_size,
    turn_facts.checkup_counters,
    *(choice(each, offered="the attack has that decision") for each in declared_in(facts) if isinstance(each, Pick)),
    derived("has", FLAG, POKEMON, TRAIT, means=givens.trait.means, read=phrases.has),
    derived("amount", COUNT, POKEMON, NUMBERED_TAG, means="Its number for a coined tag.", read=phrases.total_of),
    derived("remaining_before", INTEGER, POKEMON, means="Its HP left before the attack.", read=fields.remaining_before),
    derived("heads", COUNT, means="The heads among the attack's own flips.", read=coins.heads),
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
        of=_could_be_at,
        where=_is_at,
    ),
    relation("effects", POKEMON, to=EFFECT, means="Its effects."),
)
