"""Which boards are searched in compiled steps, and which of those in layers."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardproof.solver.ground.setting import Pin, Setting, pin
from cardproof.solver.rules.facts import Choice
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet, extension_of
from cardproof.solver.search.solve import ALPHA_BETA, LAYERS
from cardproof.solver.search.tuning import tuning

_OVER = ""
"""A step after those of a straight graph, whose own last one may have decisions."""


def has_unknowns(setting: Setting[Any]) -> bool:
    return bool(Play(setting.rules, setting.board, unknowns=setting.unknowns).free)


def is_layered(setting: Setting[Any]) -> bool:
    """Whether the board is searched in layers."""
    if not is_flow(setting) or LAYERS in tuning().forbidden:
        return False
    actors = {each.side for each in setting.board.decisions if each.choice.passable}
    subjects = (each.subject for each in setting.in_force.rules.values())
    is_suited = len(actors) == 1 and not any(isinstance(each, Choice) and each.pairs_off for each in subjects)
    return (is_suited or tuning().forced == LAYERS) and is_compiled(setting)


def is_compiled(setting: Setting[Any]) -> bool:
    steps = setting.in_force.steps
    loops = isinstance(steps, FlowGraph) and steps.looping
    is_deep = isinstance(steps, FlowGraph) and extension_of(setting.board) and any(steps.laps_on(setting.board))
    return (
        (isinstance(steps, FlowGraph) or tuning().forced == ALPHA_BETA)
        and ALPHA_BETA not in tuning().forbidden
        and (bool(is_deep) or not has_unknowns(setting))
        and not any(_may_read_a_lap(each, loops or ()) for each in setting.pins)
    )


def _may_read_a_lap(given: Pin, looping: Collection[str]) -> bool:
    """Earlier laps are not carried to the last step, where a pin is tested unless it fixes one decision."""
    return (
        bool(looping)
        and not (given.fixes or given.by_step or given.is_a_contradiction)
        and not (given.at and given.at[0].step_of(given.at[1]) not in looping)
    )


def is_flow(setting: Setting[Any]) -> bool:
    return isinstance(setting.in_force.steps, FlowGraph)


def as_flow(setting: Setting[Any]) -> Setting[Any]:
    rules, steps = setting.rules, setting.rules.steps
    if is_flow(setting):
        return setting
    flow = FlowGraph(pairwise([*steps.rank, _OVER]), state=steps.state, only_if=steps.only_if)

    def at_its_visit(given: Pin) -> Pin:
        if not (fixes := given.fixes):
            return given
        choice, index = fixes.at
        return pin(given.says, (choice, (*index, flow.entering(choice.step_of(index)))), fixes.values, fixes.others)

    return replace(
        setting,
        rules=RuleSet(rules.name, rules.rules.values(), steps=flow, says=rules.says),
        board=flow.laid_out(setting.board),
        pins=list(map(at_its_visit, setting.pins)),
    )
