"""The route that comes before the table, since it needs a setting and no ground problem: compiled steps.

It applies to a known board whose steps branch, and to any board whose extension brings loops. It is exact because a
step's rules read nothing but the board, what is carried into the step, and its own choices, so equal positions in the
same lap have the same future; because a position's moves are just those that its restrictions allow; and because
alpha-beta skips only moves that cannot change the value. For that reason a play that is cut off, or that the model
gets wrong, casts no doubt on the value if it is never looked at.

Straight steps take this route only where it is forced, and then as a `FlowGraph` with one path.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from math import inf
from typing import Any, NamedTuple

from cardproof.solver.compiled.alpha_beta import AlphaBeta
from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.symbolic import SymbolicSteps
from cardproof.solver.compiled.tree import StepTree
from cardproof.solver.compiled.unknowns import best_setting
from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.ground.grounding import held_to_the_rules
from cardproof.solver.ground.setting import Pin, Setting, pin
from cardproof.solver.ground.undecided import Observe
from cardproof.solver.rules.course import least_of
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.modes import IGNORE_UNDECIDED, ORDINARY
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet, extension_of
from cardproof.solver.search.solve import ALPHA_BETA, note_route
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import Bool, Num, bounds
from cardproof.solver.terms.logic import all_of, count
from cardproof.solver.terms.rewriting import Substitution

_OVER = ""
"""A step after those of a straight graph, whose own last one may have decisions."""

Aims = Callable[[Play[Any]], tuple[Sequence[Bool], Sequence[Num]]]
"""What the asker must make sure of in a play, and the numbers that it then raises."""


class Line(NamedTuple):
    play: Play[Any]
    """Replayed through the rules."""
    values: Sequence[float]
    goals: Sequence[Num]
    """As terms, in which what no play can change is a plain number."""
    opponents: set[str]
    """The other sides that had a choice on which the values rest."""
    has_cut_off: bool
    seen: Sequence[bool]
    """For each condition that was watched, whether it held of a play that the search looked at."""
    applied: set[Rule]


def best_line(
    setting: Setting[Any],
    aims: Aims,
    observe: Observe,
    rule_out_undecided: Callable[[], object],
    watch: Callable[[Play[Any]], Sequence[Bool]] = lambda play: (),
    *,
    is_cooperative: bool = False,
) -> Line | None:
    """None if this route does not apply or finds no line, and then the table's routes say what there is to say.

    `rule_out_undecided` is called if a step has a conflict or a gap, and must raise if any legal play needs one.
    With nobody against the asker there is little to prune, so a cooperative search gives way to Z3 on a wide board.
    """
    if not _applies(setting):
        return None
    flowing = setting if isinstance(setting.in_force.steps, FlowGraph) else _as_flow(setting)
    try:
        symbolic = SymbolicSteps(flowing, ORDINARY)
        required, goals = aims(symbolic.play)
        symbolic.live([*required, *goals, *observe(symbolic.play)])
        if symbolic.play.has_undecided:
            rule_out_undecided()
            symbolic = SymbolicSteps(flowing, IGNORE_UNDECIDED)
            required, goals = aims(symbolic.play)
            symbolic.live([*required, *goals, *observe(symbolic.play)])
        is_required = all_of([setting.wellformed(symbolic.play), *required])
        return _search(setting, symbolic, is_required, goals, watch(symbolic.play), is_cooperative)
    except (NotCompilableError, RecursionError):  # each choice in a line takes a frame of Python's stack
        return None
    except GaveUpError:  # on a count to maximise, which may be easier where the state is known
        check_deadline()
        return None


def _applies(setting: Setting[Any]) -> bool:
    steps = setting.in_force.steps
    loops = isinstance(steps, FlowGraph) and steps.looping
    is_deep = isinstance(steps, FlowGraph) and extension_of(setting.board) and any(steps.laps_on(setting.board))
    return (
        (isinstance(steps, FlowGraph) or tuning().forced == ALPHA_BETA)
        and ALPHA_BETA not in tuning().forbidden
        and (bool(is_deep) or not Play(setting.rules, setting.board, unknowns=setting.unknowns).free)
        and not any(_may_read_a_lap(each, loops or ()) for each in setting.pins)
    )


def _may_read_a_lap(given: Pin, looping: Collection[str]) -> bool:
    """Earlier laps are not carried to the last step, where a pin is tested unless it fixes one decision."""
    return (
        bool(looping)
        and not (given.fixes or given.by_step)
        and not (given.at and given.at[0].step_of(given.at[1]) not in looping)
    )


def _as_flow(setting: Setting[Any]) -> Setting[Any]:
    rules, steps = setting.rules, setting.rules.steps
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


def _search(
    setting: Setting[Any],
    symbolic: SymbolicSteps,
    required: Bool,
    goals: Sequence[Num],
    watched: Sequence[Bool],
    is_cooperative: bool,
) -> Line | None:
    score = [count([required]), *goals]
    tree = StepTree(symbolic, score, watched, is_cooperative)
    search = AlphaBeta(tree, tuning().max_cooperative_moves if is_cooperative else inf)
    worst, best = zip(*map(bounds, score), strict=True)
    window, free = (worst, best) if worst < best else (), symbolic.play.free
    start, value = best_setting(free, score, lambda each: search.value(tree.root(each), *window))
    if not (value and value[0]):
        return None
    value_of = Substitution(dict(zip(free, start, strict=True)))
    unknowns = {key: value_of(each) for key, each in symbolic.play.unknowns.items()}
    play = Play(setting.rules, setting.board, unknowns=unknowns, mode=IGNORE_UNDECIDED)
    rounds = setting.rounds()
    for each in chain(*rounds):
        play.choices[each.choice, each.index] = {option: least_of(each.sort_of(option)) for option in each.options}
    for node, move in search.line(tree.root(start), value):
        for (choice, index), options in tree.choices(node, move):
            play.choices[choice, index if play.course else index[:-1]] = options
    note_route(ALPHA_BETA)
    opponents = {stage.side for stage in search.killers} - {setting.asker}
    play = held_to_the_rules(setting, play, rounds)
    return Line(play, value[1:], goals, opponents, tree.has_cut_off, tree.seen, symbolic.play.applied)
