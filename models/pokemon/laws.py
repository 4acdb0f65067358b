"""The laws that any attack and any turn obey, to which `check` holds every legal play."""

from collections.abc import Callable

from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import END, START
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.words import DEFENDER, SIDES
from cardproof.plugin import Bool, Invariant, all_of, any_of, implies, most, not_
from cardproof.plugin.reading import throughout


def _in_every_scene(says: str, law: Callable[[AttackPlay], Bool]) -> Invariant[Arena]:
    def holds(play: AttackPlay) -> Bool:
        if not (turn := play.board.turn):
            return law(play)
        return throughout(says, {step: law for step, it in turn.scenes.items() if it.offer or it.actions}).holds(play)

    return Invariant(says, holds)


def _only_the_spent_fall(play: AttackPlay) -> Bool:
    return all_of(
        implies(fields.knocked_out(play, each), fields.remaining(play, each) == 0) for each in play.board.named
    )


def _no_hp_from_nowhere(play: AttackPlay) -> Bool:
    """One that has left play keeps the HP that it had, with what its Tool gave."""
    board, last = play.board, play.board.scene.last
    return all_of(
        implies(
            not board.table.has_text or facts.is_present(play, each, last),
            fields.remaining(play, each) <= most(0, facts.full_hp(play, each, last)),
        )
        for each in board.named
    )


def _a_failed_attack_is_harmless(play: AttackPlay) -> Bool:
    """What the Knock Out of a Confused attacker sets off is not the attack's doing."""
    board = play.board
    if not board.scene.offer:
        return True

    def is_unhurt(pokemon: str) -> Bool:
        if board.table.has_text:
            return facts.damage_on(play, pokemon, END) == facts.damage_on(play, pokemon, START)
        return fields.remaining(play, pokemon) == fields.remaining_before(play, pokemon)

    return implies(not_(facts.is_used(play)), all_of(map(is_unhurt, board.sides[DEFENDER])))


def _prizes_are_earned(play: AttackPlay) -> Bool:
    def is_earned(side: str, other: str) -> Bool:
        by_text = (is_done(play, it.name) for it in play.board.scene.doing(do.TakePrizes) if it.source.side == side)
        return any_of([*(facts.is_knocked_out(play, each) for each in play.board.sides[other]), *by_text])

    return all_of(
        (facts.prizes_taken(play, side) <= givens.prizes_left(play, side))
        & implies(facts.prizes_taken(play, side) > 0, is_earned(side, other))
        for side, other in (SIDES, SIDES[::-1])
    )


INVARIANTS = [
    _in_every_scene("A Pokémon with HP left is not Knocked Out.", _only_the_spent_fall),
    _in_every_scene("No Pokémon ends with more than its full HP.", _no_hp_from_nowhere),
    _in_every_scene("An attack that is not used does nothing to the defender's Pokémon.", _a_failed_attack_is_harmless),
    _in_every_scene("A Prize is taken only for a Knock Out, and only if it is there to take.", _prizes_are_earned),
]
