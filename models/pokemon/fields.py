"""The names that a question may use: the outcome's fields, and the keys that it reads otherwise than rules do."""

from dataclasses import replace

from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import NONE, START
from cardproof.models.pokemon.input.scenario import STANDING_TRAITS
from cardproof.models.pokemon.kinds import POKEMON, TRAIT
from cardproof.models.pokemon.rules.knock_out import hp_at_the_end
from cardproof.models.pokemon.rules.phrases import has, is_in_play
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, SIDES, read_trait
from cardproof.plugin import COUNT, Field, Label, Num, OneOf, if_, most
from cardproof.plugin.keywords import coined_in
from cardproof.plugin.reading import QuestionError, nearest


def damage(play: AttackPlay) -> Num:
    return facts.running_damage(play, play.board.active, "final")


def remaining(play: AttackPlay, pokemon: str) -> Num:
    return most(0, hp_at_the_end(play, pokemon))


def promotes_first(play: AttackPlay) -> Label:
    is_first = {side: facts.promotion_place(play, side) == 1 for side in SIDES}
    return if_(is_first[DEFENDER], DEFENDER, if_(is_first[ATTACKER], ATTACKER, NONE))


def remaining_before(play: AttackPlay, pokemon: str) -> Num:
    return facts.full_hp(play, pokemon, START) - facts.damage_on(play, pokemon, START)


def _trait(board: Arena, text: str) -> str:
    trait, known = read_trait(text), (*STANDING_TRAITS, *sorted(board.traits_held()))
    if trait not in known and not coined_in(trait):
        close = nearest(trait, known)
        raise QuestionError(f"no Pokémon here is or may be {text!r}" + (f"; did you mean {close!r}?" if close else ""))
    return trait


OUTCOME_FIELDS: list[Field[Arena]] = [
    Field("attacked", facts.is_used),
    Field("damage", damage, sort=COUNT),
    Field.over("remaining", remaining, POKEMON, sort=COUNT),
    Field.over("knocked_out", facts.is_knocked_out, POKEMON),
    Field.over("in_play", is_in_play, POKEMON),
    Field.of(facts.prizes_taken),
    Field("promotes_first", promotes_first, sort=OneOf((NONE, *SIDES))),
    Field.of(facts.winner),
]

SCENARIO_FIELDS: list[Field[Arena]] = [
    Field.over(givens.remaining.name, remaining_before, POKEMON),
    Field.over(givens.trait.name, has, POKEMON, replace(TRAIT, find=_trait)),
]
