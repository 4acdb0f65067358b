"""The scenes that a replayed play goes through."""

from cardproof.models.pokemon.board import AttackPlay


def visits_of(play: AttackPlay) -> list[AttackPlay]:
    """Each is the play as the rules of that scene see it."""
    return [play.course.at(each) for each in play.course.path()] if play.course else [play]
