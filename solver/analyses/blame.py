"""Why given choices leave no legal play, where that is known and a minimal core may be out of reach."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cardproof.solver.analyses.unsat_core import Reasons, is_too_long_to_unroll, why_not
from cardproof.solver.deadline import GaveUpError, seconds_left, time_limit
from cardproof.solver.ground.likely import likely_play
from cardproof.solver.ground.setting import Pin, Setting
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.search.preconditions import has_unknowns

MAX_VISITS = 200
"""Z3 does not get through more in the time that reasons have."""
SHARE_FOR_A_CORE = 0.8


class Blame(NamedTuple):
    reasons: Reasons
    at_fault: list[Pin]
    """Those of the reasons to name first."""


def why_illegal(setting: Setting[Any]) -> Blame:
    """Without a minimal core, the choices at fault are those of which to drop just one leaves a legal play."""
    steps, reasons = setting.in_force.steps, Reasons(tuple(setting.pins), minimal=False)
    visits = len(steps.visits(steps.laps_on(setting.board))) if isinstance(steps, FlowGraph) else 0
    if visits and (contradictions := [pin for pin in setting.pins if pin.is_a_contradiction]):
        return Blame(Reasons((contradictions[-1],), minimal=True), contradictions[-1:])
    needed: list[Pin] = []
    with suppress(GaveUpError):  # the verdict stands without them
        if visits <= MAX_VISITS and not is_too_long_to_unroll(setting):
            reasons = _in_part_of_the_time(setting)
        if not (reasons.minimal or has_unknowns(setting)):
            needed += (pin for pin in reversed(setting.pins) if _play_without(pin, setting))
        if is_too_long_to_unroll(setting):
            broken = (rule for pin in needed for rule in _broken_by(pin, setting))
            reasons = replace(reasons, members=(*reasons.members, *broken))
    return Blame(reasons, needed[::-1] or [each for each in reasons.members if isinstance(each, Pin)])


def _in_part_of_the_time(setting: Setting[Any]) -> Reasons:
    left = seconds_left()
    with suppress(GaveUpError), time_limit(left and SHARE_FOR_A_CORE * left):
        return why_not(setting, lambda play: ())
    return Reasons(tuple(setting.pins), minimal=False)


def _play_without(pin: Pin, setting: Setting[Any]) -> Play[Any] | None:
    return likely_play(replace(setting, pins=[each for each in setting.pins if each is not pin]))


def _broken_by(pin: Pin, setting: Setting[Any]) -> list[Rule]:
    """The restrictions that a given decision breaks, in a play that is legal without it."""
    if not ((fixes := pin.fixes) and (play := _play_without(pin, setting))):
        return []
    given = {option: fixes.values.get(option, fixes.others) for option in play.choices[fixes.at]}
    return [rule for rule, holds in play.supposing({fixes.at: given}, play.mode).restrictions(*fixes.at) if not holds]
