"""The rules in which the other rule sets part from the wiki's."""

from cardproof.models.vision.board import EffectPlay
from cardproof.models.vision.effect import CLAUSE, IF, SEQUENCE, Part
from cardproof.models.vision.facts import AT_START, checked_at_start, resolves, sees_earlier_results
from cardproof.models.vision.phrases import is_invalid
from cardproof.models.vision.rules.forms import is_met
from cardproof.solver.logic import any_of, not_
from cardproof.solver.rules import Rulebook, Ruling, when

printed = Rulebook("VISION wiki, 対象: the official text of 2010-04-19, with Q259")
assumptions = Rulebook("assumed")
before_the_revision = Rulebook("VISION wiki, 対象: its revision of 2010-03-13")


@printed.decides("T2", sees_earlier_results)
def each_clause_is_carried_out_in_turn(play: EffectPlay, part: Part) -> Ruling:
    """A is carried out before B's objects, targets included, are checked."""
    return when(part.form == CLAUSE, True)


@assumptions.decides("G3", sees_earlier_results, assumed=True)
def a_condition_sees_earlier_results(play: EffectPlay, part: Part) -> Ruling:
    """A condition too is read after the clauses before it have been carried out."""
    return when(part.form == IF, True)


@printed.decides("Q259", checked_at_start, overrides="T3")
def a_false_condition_spares_its_target(play: EffectPlay, clause: Part) -> Ruling:
    """A target whose condition is false as resolution begins is not checked then."""
    if any(bracket.references for part in clause.enclosing(IF) for bracket in part.brackets):
        return when(True, False)  # the condition speaks of something that is yet to be named
    return when(any_of(not_(is_met(play, part, AT_START)) for part in clause.enclosing(IF)), False)


@before_the_revision.decides("T2.old", resolves, overrides="stand")
def an_invalid_sequel_fails_what_came_before(play: EffectPlay, clause: Part) -> Ruling:
    """In "A. Then B" (その後), an invalid B fails A too."""
    sequels = (later for part in clause.lineage() if part.inside(SEQUENCE) for later in part.later)
    return when(any_of(is_invalid(play, sequel) for sequel in sequels), False)
