"""Targets (目標): named at play, and checked again at resolution."""

from collections.abc import Iterator
from itertools import combinations

from cardproof.models.vision import givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import (
    AT_PLAY,
    AT_START,
    Moment,
    begins,
    can_be_object,
    checked_at_start,
    fits,
    is_counted_afresh,
    keeps_targets,
    needed,
    playable,
    targeting,
)
from cardproof.models.vision.rules.brackets import brackets_hold, can_fill, has_enough
from cardproof.models.vision.rules.forms import is_met
from cardproof.models.vision.rules.phrases import Picks, Supposed, is_lost_at_start, is_named_by, valid_at
from cardproof.models.vision.words import IF
from cardproof.plugin import Bool, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, not_, when

rules = Rulebook("VISION wiki, 対象: the official text of 2010-04-19")
answers = Rulebook("Official Q&A")
assumptions = Rulebook("assumed")
tables = Rulebook("VISION wiki, 対象: its commentary and tables")


@rules.decides("P1", playable)
def every_target_must_be_named(play: EffectPlay) -> Ruling:
    """An effect can be played only if valid targets can be named for all of it, even for a part that will not run.
    Plain objects are not checked at play."""
    clauses = [clause for clause in play.board.effect.clauses.values() if clause.targets]
    return always(
        any_of(
            is_proper & all_of(can_fill(play, {b: valid_at(play, b, AT_PLAY, way) for b in c.targets}) for c in clauses)
            for is_proper, way in _ways_to_name(play, play.board.linked_targets(), {})
        )
    )


@rules.restricts("name-targets", targeting)
def you_name_valid_targets(play: EffectPlay, bracket: Bracket) -> Ruling:
    """You name the targets as you play the effect, and must name valid ones."""
    picks = targeting(play, bracket)
    is_proper = are_proper(play, bracket, picks, valid_at(play, bracket, AT_PLAY))
    return always(if_(playable(play), is_proper, not_(any_of(picks.values()))))


@rules.decides("R1", keeps_targets)
def a_target_can_be_lost(play: EffectPlay, clause: Part, moment: Moment) -> Ruling:
    """A target that has left, or can no longer be an object, is lost (目標の喪失)."""

    def is_kept(bracket: Bracket) -> Bool:
        none_is_lost = all_of(
            implies(
                is_named_by(play, [bracket], name),
                fits(play, bracket, name, moment) & can_be_object(play, name, moment),
            )
            for name in play.board.candidates[bracket]
        )
        if not bracket.selector.all or none_is_lost is True:
            return none_is_lost
        return none_is_lost | (
            is_counted_afresh(play, bracket) & has_enough(play, bracket, valid_at(play, bracket, moment))
        )

    return always(brackets_hold(play, {bracket: is_kept(bracket) for bracket in clause.targets}))


@assumptions.decides("G8.all", is_counted_afresh, assumed=True)
def all_means_all_that_are_left(play: EffectPlay, bracket: Bracket) -> Ruling:
    """An "all" target that loses some of its cards is kept, so long as its minimum is still met."""
    return always(True)


@rules.decides("T3", checked_at_start)
def targets_are_checked_first(play: EffectPlay, clause: Part) -> Ruling:
    """Every target of the effect is checked as resolution begins."""
    return always(True)


@answers.decides("Q259", checked_at_start, overrides="T3")
def a_false_condition_spares_its_target(play: EffectPlay, clause: Part) -> Ruling:
    """A target whose condition is false as resolution begins is not checked then."""
    return when(not_(_conditions_hold_at_start(play, clause)), False)


@tables.decides("F2", checked_at_start, overrides="T3")
def a_conditional_target_waits(play: EffectPlay, clause: Part) -> Ruling:
    """A target whose condition holds is checked only when its clause is reached, and fails only that clause."""
    return when(bool(clause.enclosing(IF)) and _conditions_hold_at_start(play, clause), False)


@rules.decides("T3.all", begins)
def a_lost_target_fails_everything(play: EffectPlay) -> Ruling:
    """An effect that was played resolves, unless a target that is checked at the start is lost: then it all fails."""
    clauses = play.board.effect.clauses.values()
    return always(playable(play) & not_(any_of(is_lost_at_start(play, clause) for clause in clauses)))


def are_proper(play: EffectPlay, bracket: Bracket, picks: Picks, valid: Picks) -> Bool:
    """Only valid ones are picked, and as many as the bracket says."""
    picked = count(picks.values())
    most = givens.count(play, bracket) if bracket.selector.up_to else needed(play, bracket)
    return (
        all_of(implies(picks[name], valid[name]) for name in picks)
        & (picked >= needed(play, bracket))
        & (picked <= most)
    )


def _conditions_hold_at_start(play: EffectPlay, clause: Part) -> Bool:
    """One that speaks of something yet to be named does not."""
    return all_of(
        not any(bracket.references for bracket in part.brackets) and is_met(play, part, AT_START)
        for part in clause.enclosing(IF)
    )


def _ways_to_name(play: EffectPlay, linked: list[Bracket], so_far: Supposed) -> Iterator[tuple[Bool, Supposed]]:
    """Whether a target can be named may hang on an earlier one, so each way to name those is tried."""
    if not linked:
        yield True, so_far
        return
    bracket, valid = linked[0], valid_at(play, linked[0], AT_PLAY, so_far)
    ways: list[tuple[Bool, Picks]] = [(True, valid)]
    if not bracket.selector.all:
        possible = [name for name in valid if valid[name] is not False]
        sets = (
            dict.fromkeys(names, True) for size in play.board.sizes(bracket) for names in combinations(possible, size)
        )
        ways = [(are_proper(play, bracket, picks, valid), picks) for picks in sets]
    for is_proper, picks in ways:
        for rest_is_proper, way in _ways_to_name(play, linked[1:], {**so_far, bracket: picks}):
            yield is_proper & rest_is_proper, way
