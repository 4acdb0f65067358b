"""What a revision file for Pokémon may name."""

from cardproof.models.kit.kinds import Kind, Only
from cardproof.models.kit.vocabulary import choice, derived, fact, given, relation
from cardproof.models.pokemon import facts, givens, phrases
from cardproof.models.pokemon.attack import IGNORED, PLACES
from cardproof.models.pokemon.board import Arena
from cardproof.models.pokemon.facts import COINS, DAMAGE, DEFENDER, END, ONLY, SIDES, STAGES, START
from cardproof.models.pokemon.words import TYPES, read_trait
from cardproof.solver.rules.facts import Subject
from cardproof.solver.terms.sorts import COUNT, FLAG

_POKEMON = Kind("pokemon", lambda board: board.pokemon)
_EFFECT = Kind("effect", lambda board: {name: None for effects in board.effects.values() for name in effects})
_MOMENT = Kind("moment", lambda board: board.actions, (START, DAMAGE, END))
_ACTION = Kind("action", lambda board: board.actions, family="moment")
_STAGE = Kind("stage", labels=tuple(STAGES))
_SIDE = Kind("side", labels=SIDES)
_TYPE = Kind("type", labels=TYPES, family="trait")
_TRAIT = Kind("trait", read=read_trait)
_PURPOSE = Kind("purpose", labels=tuple(COINS))
_COIN = Kind("which", lambda board: {which: None for coins in board.coins.values() for which in coins})
_ONLY = Kind("option", labels=(ONLY,))
_PLACE = Kind("place", labels=PLACES)

_HELD = Only("effect in effects[pokemon]", lambda board, holder, effect, *_: effect in board.effects[holder])
_AIMED = Only(
    "effect in effects[holder], and the target is the defender's",
    lambda board, holder, effect, target, _: effect in board.effects[holder] and board.side_of(target) == DEFENDER,
)


def _offered(subject: Subject) -> Only:
    def holds(board: Arena, *index: str) -> bool:
        return any(each.choice is subject and each.index == index for each in board.decisions)

    return Only("the attack has that decision", holds)


VOCABULARY = (
    fact(facts.is_attached, _POKEMON, _EFFECT, _MOMENT, only=_HELD),
    *(fact(each, _POKEMON, _MOMENT) for each in (facts.is_present, facts.full_hp, facts.damage_on)),
    fact(facts.bears_on, _POKEMON, _EFFECT, _POKEMON, _MOMENT, only=_AIMED),
    *map(fact, (facts.is_declared, facts.passes_coins, facts.is_used, facts.works)),
    fact(facts.confusion_harm),
    fact(facts.is_due, _ACTION),
    *(fact(each, _POKEMON, _ACTION) for each in (facts.is_affected, facts.counters_placed, facts.healed)),
    fact(facts.attackers_stage),
    fact(facts.running_damage, _POKEMON, _STAGE),
    *map(fact, (facts.retaliation, facts.parting_counters)),
    fact(facts.knock_out_begins),
    fact(facts.winner),
    *(fact(each, _POKEMON) for each in (facts.has_no_hp, facts.is_knocked_out)),
    *(fact(each, _SIDE) for each in (facts.prizes_taken, facts.promotion_place, facts.win_conditions)),
    choice(facts.coin, _PURPOSE, options=_COIN, only=_offered(facts.coin)),
    choice(facts.takes_option, _ACTION, options=_ONLY, only=_offered(facts.takes_option)),
    choice(facts.discard, _ACTION, options=_EFFECT, only=_offered(facts.discard)),
    choice(facts.spread, _ACTION, options=_POKEMON, only=_offered(facts.spread)),
    choice(facts.bench_target, options=_POKEMON, only=_offered(facts.bench_target)),
    given(givens.hp, _POKEMON, means="Its printed HP."),
    given(givens.prize_value, _POKEMON, means="The Prizes for Knocking it Out."),
    given(givens.prizes_left, _SIDE, means="The Prizes that it has left to take, before the attack."),
    given(givens.doubled_by, _POKEMON, _TYPE, means="It has a ×2 Weakness to the type."),
    given(givens.weakness, _POKEMON, _TYPE, means="What its Weakness to the type adds, if it is of that kind."),
    given(givens.resistance, _POKEMON, _TYPE, means="What its Resistance to the type takes off."),
    given(givens.ignores, Kind("what", labels=IGNORED), means="The attack's damage ignores it."),
    *(given(each, means=f"The attack's {key!r}.") for key, each in givens.OF_THE_ATTACK.items()),
    *(
        given(each, _POKEMON, _EFFECT, means=f"The effect's {key!r}.", only=_HELD)
        for key, each in givens.OF_AN_EFFECT.items()
    ),
    derived("has", FLAG, _POKEMON, _TRAIT, means="It has the type, tag or Special Condition.", read=phrases.has),
    derived("heads", COUNT, means="The heads among the attack's own flips.", read=phrases.heads),
    relation("all_pokemon", to=_POKEMON, means="The Pokémon of both sides."),
    relation("sides", to=_SIDE, means='The two players, "attacker" and "defender".'),
    relation("types", to=_TYPE, means="The types."),
    relation("actions", to=_ACTION, means='The attack\'s actions: "before 1", ..., "after 1", ...'),
    relation("pokemon_of", _SIDE, to=_POKEMON, means="Its Pokémon.", of=lambda board, side: board.sides[side]),
    relation(
        "pokemon_at",
        _PLACE,
        to=_POKEMON,
        means='The Pokémon at a place, such as "self", "active" or "bench".',
        of=lambda board, place: board.places[place],
    ),
    relation("effects", _POKEMON, to=_EFFECT, means="Its effects.", of=lambda board, pokemon: board.effects[pokemon]),
)
