"""The names that a question may use: the outcome's fields, and the keys that it reads otherwise than rules do.

After a lone attack they are facts of its scene. After a turn they are the state that its last step is handed.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardproof.models.pokemon import facts, givens, turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import GONE, NONE
from cardproof.models.pokemon.input.scenario import STANDING_TRAITS
from cardproof.models.pokemon.kinds import NAMED, SIDE, TRAIT
from cardproof.models.pokemon.rules import doing, knock_out, phrases
from cardproof.models.pokemon.rules.now import Now, at_the_opening
from cardproof.models.pokemon.table.scenes import ENTERED, Happening
from cardproof.models.pokemon.words import SIDES, read_trait
from cardproof.plugin import COUNT, FLAG, Bool, Field, Num, OneOf, any_of, if_, most
from cardproof.plugin.keywords import coined_in
from cardproof.plugin.reading import QuestionError, nearest
from cardproof.plugin.writing import tr


def _is_of_a_turn(board: Arena) -> bool:
    """A rule that is asked within a turn reads its own scene."""
    return board.scene.step == turn_facts.OVER


def _either(fact: Callable[..., Any], state: Callable[..., Any]) -> Callable[..., Any]:
    return lambda play, *index: (state if _is_of_a_turn(play.board) else fact)(play, *index)


attacked = _either(facts.is_used, turn_facts.has_attacked)
damage = _either(doing.damage_to_the_defender, turn_facts.damage_done)
discarded = _either(doing.cards_discarded, turn_facts.cards_discarded)
prizes_taken = _either(facts.prizes_taken, turn_facts.prizes_so_far)
promotes_first = _either(knock_out.first_to_promote, turn_facts.first_to_promote)
winner = _either(facts.winner, turn_facts.winner_so_far)
_is_knocked_out = _either(facts.is_knocked_out, turn_facts.was_knocked_out)
_is_in_play = _either(phrases.is_in_play, turn_facts.is_in_play_now)


def knocked_out(play: AttackPlay, name: str) -> Bool:
    return any_of(_is_knocked_out(play, each) for each in _stages_of(play.board, name))


def in_play(play: AttackPlay, name: str) -> Bool:
    return any_of(_is_in_play(play, each) for each in _stages_of(play.board, name))


def remaining(play: AttackPlay, name: str) -> Num:
    board = play.board
    if not _is_of_a_turn(board):
        left, after = knock_out.hp_at_the_end(play, name), Now(play, GONE)
        if board.table.has_text and board.scene.at_risk:  # HP may hang on the Prizes, or on who is still in play
            left = if_(after.is_present(name), left + after.hp(name) - Now(play, board.scene.last).hp(name), left)
        return most(0, knock_out.hp_kept(play, name, left))
    first, *later = _stages_of(board, name)
    left = _left_after_a_turn(play, first)
    for each in later:
        left = if_(turn_facts.tally(play, Happening(ENTERED, each)) > 0, _left_after_a_turn(play, each), left)
    return left


def _left_after_a_turn(play: AttackPlay, pokemon: str) -> Num:
    now = Now(play)
    is_to_come = now.table.pokemon[pokemon].is_new and turn_facts.tally(play, Happening(ENTERED, pokemon)) == 0
    return most(0, if_(now.is_present(pokemon) | is_to_come, now.remaining(pokemon), turn_facts.hp_kept(play, pokemon)))


def remaining_before(play: AttackPlay, pokemon: str) -> Num:
    return Now(at_the_opening(play)).remaining(pokemon)


def _has_at_first(play: AttackPlay, pokemon: str, trait: str) -> Bool:
    return phrases.has(at_the_opening(play), pokemon, trait)


def _stages_of(board: Arena, name: str) -> list[str]:
    """It, and all that it could evolve into."""
    if not _is_of_a_turn(board):
        return [name]
    return [key for key, each in board.table.pokemon.items() if each.name == name or key == name]


def _trait(board: Arena, text: str) -> str:
    trait, known = read_trait(text), (*STANDING_TRAITS, *sorted(board.traits_held()))
    if trait not in known and not coined_in(trait):
        if close := nearest(trait, known):
            raise QuestionError(
                tr("no Pokémon here is or may be {text!r}; did you mean {close!r}?", text=text, close=close)
            )
        raise QuestionError(tr("no Pokémon here is or may be {text!r}", text=text))
    return trait


OUTCOME_FIELDS: list[Field[Arena]] = [
    Field("attacked", attacked, sort=FLAG),
    Field("damage", damage, sort=COUNT),
    Field.over("remaining", remaining, NAMED, sort=COUNT),
    Field.over("knocked_out", knocked_out, NAMED, sort=FLAG),
    Field.over("in_play", in_play, NAMED),
    Field.over("prizes_taken", prizes_taken, SIDE, sort=COUNT),
    Field("promotes_first", promotes_first, sort=OneOf((NONE, *SIDES))),
    Field("winner", winner, sort=facts.winner.sort),
    Field("discarded", discarded, sort=COUNT),
]

SCENARIO_FIELDS: list[Field[Arena]] = [
    Field.over(givens.remaining.name, remaining_before, NAMED),
    Field.over(givens.trait.name, _has_at_first, NAMED, replace(TRAIT, find=_trait)),
]
