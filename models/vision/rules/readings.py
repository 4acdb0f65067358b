"""The rules in which the other rule sets part from the wiki's."""

from cardproof.models.vision.board.effect import Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import (
    resolves,
    sees_earlier_results,
    sees_protection_end,
)
from cardproof.models.vision.rules.phrases import is_invalid
from cardproof.models.vision.words import CLAUSE, IF, SEQUENCE
from cardproof.plugin import Rulebook, Ruling, always, any_of, when

printed = Rulebook("VISION wiki, 対象: the official text of 2010-04-19")
assumptions = Rulebook("assumed")
before_the_revision = Rulebook("VISION wiki, 対象: its revision of 2010-03-13")


@printed.decides("T2", sees_earlier_results)
def each_clause_is_carried_out_in_turn(play: EffectPlay, part: Part) -> Ruling:
    """A is carried out before B's objects, targets included, are checked."""
    return when(part.form == CLAUSE, True)


@printed.decides("T2.ward", sees_protection_end)
def a_removed_ward_protects_no_more(play: EffectPlay, clause: Part) -> Ruling:
    """Since A is carried out first, a ward that it removes no longer protects when B is checked."""
    return always(True)


@assumptions.decides("G3", sees_earlier_results, assumed=True)
def a_condition_sees_earlier_results(play: EffectPlay, part: Part) -> Ruling:
    """A condition too is read after the clauses before it have been carried out."""
    return when(part.form == IF, True)


@before_the_revision.decides("T2.old", resolves, overrides="stand")
def an_invalid_sequel_fails_what_came_before(play: EffectPlay, clause: Part) -> Ruling:
    """In "A. Then B" (その後), an invalid B fails A too."""
    sequels = (later for part in clause.lineage() if part.inside(SEQUENCE) for later in part.later)
    return when(any_of(is_invalid(play, sequel) for sequel in sequels), False)
