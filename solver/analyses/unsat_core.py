"""Why something cannot happen: a minimal set of rules and given facts that rules it out."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias

import networkx as nx

from cardproof.solver.analyses.coverage import can_be_cut_off
from cardproof.solver.deadline import GaveUpError, seconds_left, time_limit
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules.course import is_cut_off
from cardproof.solver.rules.facts import Choice
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.modes import Mode
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.reasons import GivenValue, Reason
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import extension_of
from cardproof.solver.search.preconditions import is_layered
from cardproof.solver.search.symmetry import Swap, lex_leaders, swaps_of
from cardproof.solver.search.tuning import tuning
from cardproof.solver.smt.refinement import UnrefinedError
from cardproof.solver.smt.z3_adapter import SimplifyingSolver, Solver, solving
from cardproof.solver.terms.core import Bool, Condition, Number, Term, Value, not_, summands
from cardproof.solver.terms.logic import all_of
from cardproof.solver.terms.sorts import FLAG

# The verdict is already known, and paring down its reasons can be far harder than reaching it was.
MAX_SECONDS, MAX_SHARE = 15.0, 0.6
MAX_REFINEMENTS = 200
MAX_CHANCES, MAX_SECONDS_WITH_CHANCES = 48, 7.0
"""Of the chances to act in all the laps of a board. With more, Z3 gets nowhere, and even grounding them is slow."""
MAX_SIZE_IN_LAYERS = 110
"""Of visits and options in all the laps. Up to this, Z3 pares down the reasons within about a second."""

Wanted: TypeAlias = Callable[[Play[Any]], Iterable[Bool]]


@dataclass(frozen=True)
class Reasons:
    """Together they suffice. They are `minimal` unless the solver gave up while trying to do without some."""

    members: tuple[Reason, ...]
    minimal: bool


def why_not_promptly(setting: Setting[Any], wanted: Wanted, applied: Collection[Rule]) -> Reasons:
    """Where players may respond to each other, they may be all that is stated, and all the rules `applied`."""
    chances = sum(each.choice.passable for each in setting.board.decisions)
    is_too_long = is_too_long_to_unroll(setting)
    if not (chances or is_too_long):
        return why_not(setting, wanted)
    if chances <= MAX_CHANCES and not is_too_long:
        with suppress(GaveUpError), time_limit(MAX_SECONDS_WITH_CHANCES):
            return why_not(setting, wanted)
    extension, stated = extension_of(setting.board), {**setting.board.givens, **setting.unknowns}
    rules = (each for each in applied if not (extension and each.id in extension.mechanics))
    givens = (GivenValue(given, index, it) for (given, index), it in stated.items() if given.sort not in (None, it))
    return Reasons((*givens, *setting.pins, *rules), minimal=False)


def is_too_long_to_unroll(setting: Setting[Any]) -> bool:
    """For a board that is searched in layers, which gave the verdict in far less time than Z3 would take to begin."""
    steps = setting.in_force.steps
    visits = steps.visits(steps.laps_on(setting.board)) if isinstance(steps, FlowGraph) else ()
    size = len(visits) + sum(len(each.options) for each in setting.board.decisions)
    return size > MAX_SIZE_IN_LAYERS and is_layered(setting)


def why_not(setting: Setting[Any], wanted: Wanted) -> Reasons:
    """Why no legal play has what is wanted.

    The setting is ground once, with a switch on every reason, so that no folding hides one. Then each reason in
    turn is dropped if the rest can do without it.
    """
    switches: dict[Reason, Condition] = {}
    extension = extension_of(setting.board)

    def is_enabled(reason: Reason) -> Bool:
        if extension and isinstance(reason, Rule) and reason.id in extension.mechanics:
            return True
        if reason not in switches:
            switches[reason] = FLAG.fresh(0)[1]
        return switches[reason]

    grounding = Grounding(setting, Mode(is_enabled))
    required = wanted(grounding.play)
    if grounding.play.course and not extension and not can_be_cut_off(setting):
        # The bound on laps is no reason, so the reasons must themselves keep a play from running into it.
        required = [all_of(required) | is_cut_off(grounding.play)]
    problem = grounding.problem(required, break_ties=False)
    # Rules are tried first: one that plays no part then goes, and the fact that keeps it out of play stays.
    # Assumed rules lead, so that one is named only if the others cannot do without it. Then come restrictions and
    # the later rules, so that of two explanations the one nearer to the given facts is left.
    latest_first = reversed(setting.in_force.rules.values())
    rules = sorted(
        latest_first, key=lambda rule: (not rule.assumed, not isinstance(rule.subject, Choice), rule.bookkeeping)
    )
    in_order = [
        *(switches[rule] for rule in rules if rule in switches),
        *(switch for reason, switch in switches.items() if not isinstance(reason, Rule)),
    ]
    kept = dict.fromkeys(in_order)
    try:
        left = seconds_left()
        with time_limit(left and MAX_SHARE * left), time_limit(MAX_SECONDS):
            minimal = _pare(problem, kept)
    except GaveUpError:
        minimal = False
    reason_of = {switch: reason for reason, switch in switches.items()}
    return Reasons(tuple(reason_of[switch] for switch in kept), minimal)


def _pare(problem: Problem, kept: dict[Condition, None]) -> bool:
    """Cores and symmetry only save trials whose verdict is sure. The result is that of trying each switch in turn.

    A switch stays if a computed condition leaves its trial unsettled. It returns whether every trial was settled.
    """
    switches = Ply(tuple(kept), is_asker=True)
    counted = Ply((), True, tuple(_summands_in(problem.required)))
    swaps = swaps_of(replace(problem, plies=(switches, counted, *problem.plies)))
    twins = _Twins(swaps, kept)
    # A value that a switch frees may be idle, so cards are put in order by what is asked about, then by decisions.
    decisions = [ply for ply in problem.plies if ply.variables[0].level % 2]
    constraints = (*problem.legal, *problem.required, *lex_leaders(swaps, [counted, *decisions], [switches]))
    kind = partial(SimplifyingSolver, after_effort=tuning().min_effort_to_simplify) if swaps else Solver
    with solving([*kept, *problem.variables], constraints, kind) as solver:
        solver.max_refinements, are_all_settled = MAX_REFINEMENTS, True

        def core_without(idle: Container[Term]) -> set[Condition] | None:
            nonlocal are_all_settled
            try:
                return solver.core({each: each not in idle for each in kept})
            except UnrefinedError:
                are_all_settled = False
                return None

        def core_once_gone(switch: Condition, idle: set[Condition]) -> set[Condition] | None:
            if twins.mirrors_a_needed_one(switch):
                return None
            if len(alike := twins.untried(switch)) > 1 and (smaller := core_without(alike | idle)) is not None:
                return smaller
            return core_without({switch})

        core, to_try = set(kept), set(kept)
        try:
            for switch in list(kept):
                if switch in core:
                    if (smaller := core_once_gone(switch, to_try - core - {switch})) is None:
                        to_try.remove(switch)
                        twins.note_needed(switch)
                        solver.assume([switch])
                        continue
                    core = smaller
                to_try.remove(switch)
                del kept[switch]
                solver.assume([not_(switch)])
        finally:  # if time runs out, the last core still suffices
            for switch in to_try - core:
                del kept[switch]
    return are_all_settled


def _summands_in(conditions: Sequence[Value]) -> Iterator[Number]:
    seen: set[Condition] = set()
    stack = [*reversed(conditions)]
    while stack:
        value = stack.pop()
        if isinstance(value, Condition) and value not in seen:
            seen.add(value)
            stack += reversed(value.args)
        elif isinstance(value, Number):
            yield from (part for _, part in summands(value)[0])


class _Twins:
    """The switches of alike cards, which mostly stay or go together."""

    def __init__(self, swaps: Sequence[Swap], kept: Mapping[Any, None]) -> None:
        self._kept = kept
        self._all = set(kept)
        self._graph: nx.Graph[Term] = nx.Graph()
        self._graph.add_nodes_from(kept)
        for swap in swaps:
            self._graph.add_edges_from(((each, swap[each]) for each in swap if each in kept), swap=swap)
        self._tried: set[Term] = set()
        self._needed: dict[Term, set[Term]] = {}
        """Each switch that had to stay, with those that were gone by then."""

    def untried(self, switch: Term) -> set[Term]:
        """The switch and all its twins, the first time that one of them comes up."""
        twins = set() if switch in self._tried else nx.node_connected_component(self._graph, switch)
        self._tried |= twins
        return twins

    def note_needed(self, switch: Term) -> None:
        self._needed[switch] = self._all - self._kept.keys()

    def mirrors_a_needed_one(self, switch: Term) -> bool:
        """Whether the play that showed a twin to be needed shows it of this one too, with the two cards swapped."""
        return any(
            not any(edge["swap"].get(gone, gone) in self._kept for gone in self._needed[twin])
            for twin, edge in self._graph[switch].items()
            if twin in self._needed
        )
