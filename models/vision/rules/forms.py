"""The sentence forms: which parts of an effect resolution comes to."""

from cardproof.models.vision import givens
from cardproof.models.vision.board.effect import Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import (
    Moment,
    begins,
    carried_out,
    completes,
    condition_holds,
    is_offered,
    is_reached,
    is_tried,
    is_valid,
)
from cardproof.models.vision.rules.brackets import has_enough
from cardproof.models.vision.rules.phrases import (
    as_seen_by,
    has_invalid_clause,
    is_chosen,
    is_described,
    is_in_force,
    is_invalid,
    is_willed,
)
from cardproof.models.vision.words import CHOOSE, CLAUSE, IF, IF_DONE, IF_NOT, MAY, SEPARATELY, SEQUENCE, TOGETHER
from cardproof.plugin import SILENT, Bool, Rulebook, Ruling, all_of, always, any_of, if_, implies, not_, when

rules = Rulebook("VISION wiki, 対象: the official text of 2010-04-19")
assumptions = Rulebook("assumed")


@rules.decides("reach", is_reached, bookkeeping=True)
def resolution_comes_to_each_part(play: EffectPlay, part: Part) -> Ruling:
    """Resolution starts at the top of the effect, and comes to a part when it comes to what holds it."""
    if part.inside(SEPARATELY) and part.previous:
        return SILENT
    return always(is_reached(play, part.parent) if part.parent else begins(play))


# Aする。その後、Bする


@rules.decides("T1", is_reached, overrides="reach")
def then_waits_for_what_comes_before(play: EffectPlay, part: Part) -> Ruling:
    """In "A. Then B" (その後), B is checked and carried out only if A resolved properly."""
    if not part.inside(SEQUENCE) or not part.previous:
        return SILENT
    goes_on = completes(play, part.previous) & is_willed(play, part)
    return when(not_(_chain_is_broken(play, part)), goes_on)


@assumptions.decides("G5.third", is_reached, overrides="reach", assumed=True)
def a_broken_chain_stays_broken(play: EffectPlay, part: Part) -> Ruling:
    """In a chain of three or more その後, a part that fails stops all that follow, not only the next."""
    return when(_chain_is_broken(play, part), False)


@assumptions.decides("G5.chain", completes, assumed=True)
def a_chain_ends_as_its_last_part_does(play: EffectPlay, part: Part) -> Ruling:
    """Several sentences that stand as one part count as resolved only if the last of them resolves."""
    return always(completes(play, part.parts[-1])) if part.form in (SEQUENCE, SEPARATELY) else SILENT


@assumptions.decides("G9", is_reached, assumed=True)
def separate_sentences_stand_alone(play: EffectPlay, part: Part) -> Ruling:
    """A sentence that is joined by no connective, or by 更に or また, is checked whatever became of the one before.
    A target that is lost when resolution begins still fails them all."""
    if not (sentences := part.inside(SEPARATELY)) or not part.previous:
        return SILENT
    return always(is_reached(play, sentences) & is_willed(play, part))


# Aし、Bする


@rules.decides("N3.check", is_tried, overrides="try")
def joined_clauses_are_checked_together(play: EffectPlay, clause: Part) -> Ruling:
    """In "A and B" (Aし、Bする) all are checked first, and if one is invalid none is tried."""
    return when(any_of(is_invalid(play, part) for group in clause.enclosing(TOGETHER) for part in group.parts), False)


@rules.decides("N3", carried_out, overrides="carry-out")
def joined_clauses_fall_together(play: EffectPlay, clause: Part) -> Ruling:
    """In "A and B" (Aし、Bする), if either cannot be resolved, neither is."""
    return when(any_of(not_(completes(play, group)) for group in clause.enclosing(TOGETHER)), False)


@rules.decides("N3.whole", completes, bookkeeping=True)
def joined_clauses_complete_as_one(play: EffectPlay, part: Part) -> Ruling:
    """Joined clauses count as resolved if each of them does."""
    return always(all_of(completes(play, each) for each in part.parts)) if part.form == TOGETHER else SILENT


# Aしても良い。Aした(しない)場合、Bする


@rules.decides("M1", is_offered)
def a_valid_option_is_offered(play: EffectPlay, may: Part) -> Ruling:
    """In "you may A" (しても良い), A's objects are checked first, and you get the choice only if they are valid."""
    return always(is_reached(play, may) & is_willed(play, may) & _opens_validly(play, may.parts[0]))


@rules.decides("M2", is_reached, overrides="reach")
def if_you_did(play: EffectPlay, part: Part) -> Ruling:
    """After "if you did" (した場合), B is checked and carried out only if A was done."""
    return always(_was_done(play, part.parent)) if part.parent and part.role == IF_DONE else SILENT


@rules.decides("M3", is_reached, overrides="reach")
def if_you_did_not(play: EffectPlay, part: Part) -> Ruling:
    """After "if you did not" (しない場合), B is checked and carried out only if A was not done: it was declined,
    invalid, or chosen and could not be carried out."""
    if not (may := part.parent) or part.role != IF_NOT:
        return SILENT
    return always(is_reached(play, may) & is_willed(play, may) & not_(_was_done(play, may)))


@assumptions.decides("G5.may", completes, assumed=True)
def declining_is_no_failure(play: EffectPlay, may: Part) -> Ruling:
    """For what follows it, an option counts as resolved if the branch that was taken resolves, or if it was valid
    and declined with no "if you did not" to take."""
    if may.form != MAY:
        return SILENT
    if_done, if_not = may.child(IF_DONE), may.child(IF_NOT)
    declined = is_reached(play, may) & not_(is_chosen(play, may) | has_invalid_clause(play, may.parts[0]))
    otherwise = completes(play, if_not) if if_not else declined
    return always(if_(_was_done(play, may), completes(play, if_done) if if_done else True, otherwise))


# 以下の効果から1つを選んで


@rules.decides("mode", is_reached, overrides="reach")
def only_the_chosen_mode_resolves(play: EffectPlay, part: Part) -> Ruling:
    """Of numbered modes, only the one that was chosen is checked and carried out."""
    return when(not_(is_in_force(play, part)), False) if part.inside(CHOOSE) else SILENT


@rules.decides("mode.whole", completes, bookkeeping=True)
def modes_end_as_the_chosen_one_does(play: EffectPlay, part: Part) -> Ruling:
    """Numbered modes count as resolved if the chosen one does."""
    return always(any_of(completes(play, mode) for mode in part.parts)) if part.form == CHOOSE else SILENT


# Cの場合、B


@rules.decides("F1.look", condition_holds)
def a_condition_only_looks(play: EffectPlay, part: Part) -> Ruling:
    """A condition (場合) is read at resolution. It only looks, so it sees untargetable cards too."""
    return always(as_seen_by(play, part, lambda moment: is_met(play, part, moment)))


@rules.decides("F1", is_reached, overrides="reach")
def an_unmet_condition_skips_its_part(play: EffectPlay, part: Part) -> Ruling:
    """In "if C, B", B is neither checked nor carried out unless C holds."""
    condition = part.inside(IF)
    return when(not_(condition_holds(play, condition)), False) if condition else SILENT


@rules.decides("F1.whole", completes, bookkeeping=True)
def a_met_condition_ends_as_its_part_does(play: EffectPlay, part: Part) -> Ruling:
    """A part with a condition counts as resolved if what it governs does."""
    return always(completes(play, part.parts[0])) if part.form == IF else SILENT


@assumptions.decides("G5.skip", completes, overrides="F1.whole", assumed=True)
def skipping_is_no_failure(play: EffectPlay, part: Part) -> Ruling:
    """A part that is skipped because its condition is false does not stop what follows it or is joined to it."""
    return when(is_reached(play, part) & not_(condition_holds(play, part)), True) if part.form == IF else SILENT


def is_met(play: EffectPlay, part: Part, moment: Moment) -> Bool:
    if not part.brackets:
        return givens.holds(play, part)
    (bracket,) = part.brackets
    seen = {name: is_described(play, bracket, name, moment) for name in play.board.candidates[bracket]}
    return has_enough(play, bracket, seen) == bool(part.stated.if_ and part.stated.if_.exists)


def _chain_is_broken(play: EffectPlay, part: Part) -> Bool:
    """It is the third or a later part of a chain, and the one before it did not resolve."""
    if not (chain := part.inside(SEQUENCE)) or not part.previous or not part.previous.previous:
        return False
    return is_reached(play, chain) & not_(completes(play, part.previous))


def _was_done(play: EffectPlay, may: Part) -> Bool:
    return is_chosen(play, may) & completes(play, may.parts[0])


def _opens_validly(play: EffectPlay, part: Part) -> Bool:
    """The checks that come before any of it is carried out."""
    if part.form == CLAUSE:
        return is_valid(play, part)
    if part.form == IF:
        return implies(condition_holds(play, part), _opens_validly(play, part.parts[0]))
    if part.form == MAY:
        return True
    if part.form == CHOOSE:
        return any_of(is_in_force(play, mode) & _opens_validly(play, mode) for mode in part.parts)
    return all_of(_opens_validly(play, each) for each in (part.parts if part.form == TOGETHER else part.parts[:1]))
