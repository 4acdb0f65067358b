"""Targets (目標): named at play, and checked again at resolution."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import combinations

from cardproof.models.vision import givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import (
    AT_PLAY,
    AT_START,
    Moment,
    begins,
    checked_at_start,
    choosing,
    fits,
    is_counted_afresh,
    keeps_targets,
    needed,
    playable,
    targeting,
)
from cardproof.models.vision.rules.brackets import brackets_hold, can_fill, has_enough
from cardproof.models.vision.rules.forms import is_met
from cardproof.models.vision.rules.phrases import (
    Picks,
    Supposed,
    can_be_named,
    is_in_force,
    is_lost_at_start,
    is_named_by,
    valid_at,
)
from cardproof.models.vision.words import CHOOSE, CLAUSE, IF
from cardproof.plugin import Bool, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, not_, when

rules = Rulebook("VISION wiki, 対象: the official text of 2010-04-19")
answers = Rulebook("Official Q&A")
assumptions = Rulebook("assumed")
tables = Rulebook("VISION wiki, 対象: its commentary and tables")


@rules.decides("P1", playable)
def every_target_must_be_named(play: EffectPlay) -> Ruling:
    """An effect can be played only if valid targets can be named for all of it, even for a part that will not run.
    Plain objects are not checked at play."""
    return always(_can_be_played(play, lambda mode: True))


@assumptions.restricts("G11", choosing, assumed=True)
def you_choose_a_mode_at_play(play: EffectPlay, part: Part) -> Ruling:
    """Of numbered modes you choose one as you play the effect, and name the targets of that one alone."""
    is_due = playable(play) & is_in_force(play, part)
    is_one = count(choosing(play, part).values()) == if_(is_due, 1, 0)
    return always(is_one & implies(is_due, _can_be_played(play, partial(is_in_force, play))))


@rules.restricts("name-targets", targeting)
def you_name_valid_targets(play: EffectPlay, bracket: Bracket) -> Ruling:
    """You name the targets as you play the effect, and must name valid ones."""
    picks = targeting(play, bracket)
    is_proper = are_proper(play, bracket, picks, valid_at(play, bracket, AT_PLAY))
    return always(if_(playable(play) & is_in_force(play, bracket.part), is_proper, not_(any_of(picks.values()))))


@rules.decides("R1", keeps_targets)
def a_target_can_be_lost(play: EffectPlay, clause: Part, moment: Moment) -> Ruling:
    """A target that has left, or can no longer be an object, is lost (目標の喪失)."""

    def is_kept(bracket: Bracket) -> Bool:
        none_is_lost = all_of(
            implies(
                is_named_by(play, [bracket], name),
                fits(play, bracket, name, moment) & can_be_named(play, bracket, name, moment),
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


def _can_be_played(play: EffectPlay, may_choose: Callable[[Part], Bool]) -> Bool:
    def can_name(part: Part, way: Supposed, is_proper: Mapping[Bracket, Bool]) -> Bool:
        if part.form == CHOOSE:
            return any_of(may_choose(mode) & can_name(mode, way, is_proper) for mode in part.parts)
        if part.form != CLAUSE:
            return all_of(can_name(each, way, is_proper) for each in part.parts)
        valid = {each: valid_at(play, each, AT_PLAY, way) for each in part.targets}
        return all_of(is_proper.get(each, True) for each in valid) & can_fill(play, valid)

    ways = _ways_to_name(play, play.board.linked_targets(), {})
    return any_of(can_name(play.board.effect.root, way, is_proper) for is_proper, way in ways)


def _ways_to_name(
    play: EffectPlay, linked: list[Bracket], so_far: Supposed
) -> Iterator[tuple[dict[Bracket, Bool], Supposed]]:
    """Whether a target can be named may hang on an earlier one, so each way to name those is tried."""
    if not linked:
        yield {}, so_far
        return
    bracket, valid = linked[0], valid_at(play, linked[0], AT_PLAY, so_far)
    ways: list[tuple[Bool, Picks]] = [(True, valid)]
    if not bracket.selector.all:
        possible = [name for name in valid if valid[name] is not False]
        sets = (
            dict.fromkeys(names, True) for size in play.board.sizes(bracket) for names in combinations(possible, size)
        )
        ways = [(are_proper(play, bracket, picks, valid), picks) for picks in sets]
        # Its mode may be passed over.
        ways += [(False, {})] * bool(bracket.part.enclosing(CHOOSE))
    for is_proper, picks in ways:
        for rest_is_proper, way in _ways_to_name(play, linked[1:], {**so_far, bracket: picks}):
            yield {bracket: is_proper} | rest_is_proper, way
