"""The laws that any attack obeys, to which `check` holds every legal play."""

from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import END
from cardproof.models.pokemon.words import DEFENDER, SIDES
from cardproof.plugin import Bool, Invariant, all_of, any_of, implies, not_


def _only_the_spent_fall(play: AttackPlay) -> Bool:
    return all_of(
        implies(fields.knocked_out(play, each), fields.remaining(play, each) == 0) for each in play.board.named
    )


def _no_hp_from_nowhere(play: AttackPlay) -> Bool:
    board = play.board
    return board.table.has_text or all_of(
        fields.remaining(play, it) <= facts.full_hp(play, it, END) for it in board.named
    )


def _a_failed_attack_is_harmless(play: AttackPlay) -> Bool:
    unhurt = (
        fields.remaining(play, each) == fields.remaining_before(play, each) for each in play.board.sides[DEFENDER]
    )
    return play.board.table.is_a_turn or implies(not_(fields.attacked(play)), all_of(unhurt))


def _prizes_are_earned(play: AttackPlay) -> Bool:
    return all_of(
        (fields.prizes_taken(play, side) <= givens.prizes_left(play, side))
        & implies(
            fields.prizes_taken(play, side) > 0,
            play.board.table.has_text or any_of(fields.knocked_out(play, each) for each in play.board.sides[other]),
        )
        for side, other in (SIDES, SIDES[::-1])
    )


INVARIANTS = [
    Invariant[Arena]("A Pokémon with HP left is not Knocked Out.", _only_the_spent_fall),
    Invariant[Arena]("No Pokémon ends with more than its full HP.", _no_hp_from_nowhere),
    Invariant[Arena](
        "An attack that is not used does nothing to the defender's Pokémon.", _a_failed_attack_is_harmless
    ),
    Invariant[Arena]("A Prize is taken only for a Knock Out, and only if it is there to take.", _prizes_are_earned),
]
