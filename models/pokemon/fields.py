"""The names that a question may use: the outcome's fields, and the scenario's values."""

from collections.abc import Collection, Iterator

from cardproof.models.kit.fields import Field, Keys
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import nearest
from cardproof.models.kit.output.wording import listing
from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import ATTACKER, DEFENDER, DRAW, NONE, SIDES, START
from cardproof.models.pokemon.phrases import has, is_in_play
from cardproof.models.pokemon.rules.knock_out import hp_at_the_end
from cardproof.models.pokemon.scenario import EVERY_POKEMON, THE_BENCH
from cardproof.models.pokemon.words import BASIC_ENERGY, CONDITIONS, ENERGY, TAGS, TYPES, read_trait
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.logic import Label, Num, if_, most

_STANDING_TRAITS = (*TYPES, *CONDITIONS, *TAGS, EVERY_POKEMON, THE_BENCH)


def damage(play: AttackPlay) -> Num:
    return facts.running_damage(play, play.board.active, "final")


def remaining(play: AttackPlay, pokemon: str) -> Num:
    return most(0, hp_at_the_end(play, pokemon))


def promotes_first(play: AttackPlay) -> Label:
    is_first = {side: facts.promotion_place(play, side) == 1 for side in SIDES}
    return if_(is_first[DEFENDER], DEFENDER, if_(is_first[ATTACKER], ATTACKER, NONE))


def remaining_before(play: AttackPlay, pokemon: str) -> Num:
    return facts.full_hp(play, pokemon, START) - facts.damage_on(play, pokemon, START)


def _traits_held(board: Arena) -> set[str]:
    return {index[1] for given, index in board.givens if given is givens.trait}


def _trait(board: Arena, text: str) -> str:
    trait, known = read_trait(text), (*_STANDING_TRAITS, *sorted(_traits_held(board)))
    if trait not in known:
        close = nearest(trait, known)
        raise QuestionError(f"no Pokémon here is or may be {text!r}" + (f"; did you mean {close!r}?" if close else ""))
    return trait


def _of_an_effect(given: Given[Value, str, str]) -> Field[Arena]:
    def read(play: AttackPlay, pokemon: str, effect: str) -> Value:
        if effect not in play.board.effects[pokemon]:
            raise QuestionError(f"{effect!r} is not on {pokemon}; name its holder")
        return given(play, pokemon, effect)

    return Field(given.name, read, (_POKEMON, _EFFECT))


_POKEMON = Keys[Arena]("Pokémon", lambda board: board.pokemon)
_SIDE = Keys[Arena]("side", lambda board: SIDES)
_TYPE = Keys[Arena]("type", lambda board: TYPES)
_TRAIT = Keys[Arena]("trait", lambda board: (), _trait)
_EFFECT = Keys[Arena]("effect", lambda board: {name: None for effects in board.effects.values() for name in effects})
_PART = Keys[Arena]("part", lambda board: [index[0] for given, index in board.givens if given is givens.amount])

OUTCOME_FIELDS: list[Field[Arena]] = [
    Field("attacked", facts.is_used),
    Field("damage", damage),
    Field("remaining", remaining, (_POKEMON,)),
    Field("knocked_out", facts.is_knocked_out, (_POKEMON,)),
    Field("in_play", is_in_play, (_POKEMON,)),
    Field("prizes_taken", facts.prizes_taken, (_SIDE,)),
    Field("promotes_first", promotes_first, labels=lambda board: (NONE, *SIDES)),
    Field("winner", facts.winner, labels=lambda board: (NONE, *SIDES, DRAW)),
]

SCENARIO_FIELDS: list[Field[Arena]] = [
    *(Field(given.name, given, (_POKEMON,)) for given in (givens.hp, givens.prize_value, givens.retreat)),
    Field(givens.remaining.name, remaining_before, (_POKEMON,)),
    Field(givens.trait.name, has, (_POKEMON, _TRAIT)),
    *(Field(given.name, given, (_POKEMON, _TYPE)) for given in (givens.weakness, givens.resistance)),
    Field(givens.prizes_left.name, givens.prizes_left, (_SIDE,)),
    *(Field(given.name, given) for given in givens.OF_THE_ATTACK.values()),
    Field(givens.amount.name, givens.amount, (_PART,)),
    *map(_of_an_effect, (*givens.OF_AN_EFFECT.values(), givens.prevents_damage, givens.prevents_effects)),
]


def warn(board: Arena, names: Collection[str]) -> Iterator[str]:
    stated = board.attack.model_fields_set
    if "bench_damage" not in stated:
        yield from (
            f"{key!r} does nothing without 'bench_damage'." for key in ("bench_targets", "or_active") if key in stated
        )
    parts = (*board.bonuses.values(), *board.actions.values())
    measures = [*filter(None, [board.attack.only_if]), *(measure for part in parts for measure in part.measures)]
    counted = [name for each in measures if each.count in (ENERGY, BASIC_ENERGY) for name in board.places[str(each.on)]]
    for name in dict.fromkeys([board.attacker] * bool(board.cost) + counted):
        if board.pokemon[name].energy is not None and (cards := board.unspecified_energy(name)):
            yield f"The 'energy' of {name} is taken to include {listing(cards)}. If it does not, add 'provides' there."
    if bare := [n for n in dict.fromkeys(counted) if board.pokemon[n].energy is None and not board.energy_of(n)]:
        yield f"The attack counts Energy, and none is given for {listing(bare)}, so it counts as none. Add 'energy'."
    effects = (effect for effects in board.effects.values() for effect in effects.values())
    sought = {trait for each in effects for trait in (*each.against, *each.covers, *each.from_)}
    sought |= {trait for each in measures if each.count != ENERGY for trait in each.of}
    held = _traits_held(board)
    # A tag may be anything, so a slip cannot be an error.
    for trait in sorted((sought ^ held).difference(_STANDING_TRAITS)):
        if close := nearest(trait, sorted({*_STANDING_TRAITS, *held, *sought} - {trait}), cutoff=0.75):
            yield f"{trait!r} is taken as a tag of its own. Did you mean {close!r}?"
