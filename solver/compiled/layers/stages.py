"""Each step as a row of stages, and what each stage needs to know of a position.

In a loop a position is the state that is still read, and a stage is a round of decisions. Outside one, what later
steps read is substituted back into the step, a stage is one variable, and a position is its `frontier`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.layers.frontier import Regrouping
from cardproof.solver.compiled.layers.listing import Listing, Pick, picks_of
from cardproof.solver.compiled.layers.program import Program
from cardproof.solver.compiled.moves import settled_parts
from cardproof.solver.compiled.runs import ended, longest_runs
from cardproof.solver.compiled.symbolic import Round, SymbolicSteps, encoded
from cardproof.solver.rules.course import least_of
from cardproof.solver.rules.facts import Visit
from cardproof.solver.terms.core import Bool, Num, Plain, Term, Value
from cardproof.solver.terms.logic import all_of, any_of, count, implies
from cardproof.solver.terms.rewriting import Evaluation, Substitution, conjuncts, variables_in
from cardproof.solver.terms.sorts import FLAG

MAX_WAYS = 3
"""From a step with more, each way on is handed the state, since a position would need the frontiers of them all."""
MAX_FRONTIER = 400
"""Of parts, for them to be substituted further back. Each fork on the way may double them."""


class Exit(NamedTuple):
    """A way on from a stage: to the next of its step, or to the first or second of another step's."""

    holds: Bool
    values: Mapping[Term, Value]
    """For the inputs of the stage that it leads to."""
    step: str | None = None
    place: int = 0


@dataclass(eq=False)
class Stage:
    inputs: dict[Term, None]
    exits: Sequence[Exit] = ()
    round: Round | None = None
    picks: Sequence[Pick] = ()
    is_open: Bool = True
    is_within: Bool = True
    """That the state which is handed on is of its sorts, for which the next step was folded."""
    acts: Num = 0
    """The chances to act that the step did not let go by."""
    runs: Mapping[Term, int] = field(default_factory=dict)

    @property
    def side(self) -> str:
        return self.round.decisions[0].side if self.round else ""

    @property
    def is_a_chance(self) -> bool:
        """To act, or to pass."""
        return bool(self.round and any(each.choice.passable for each in self.round.decisions))

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.inputs, self.is_open, self.picks)

    @cached_property
    def changes(self) -> list[dict[Term, Value]]:
        """For each exit, the values that are not handed on as they are."""
        known = self._known
        return [{k: v for k, v in each.values.items() if v is not k or k not in known} for each in self.exits]

    @cached_property
    def onward(self) -> Program:
        """`is_within` and `acts`, then for each exit whether it is taken, and its changes."""
        exits = zip(self.exits, self.changes, strict=True)
        values = [value for each, changes in exits for value in (each.holds, *changes.values())]
        return Program(self._known, [self.is_within, self.acts, *values])

    @cached_property
    def reads(self) -> list[Term]:
        """The inputs that its moves and their changes hang on."""
        return [each for each in dict.fromkeys([*self.listing.reads, *self.onward.reads]) if each in self.inputs]

    @property
    def _known(self) -> set[Term]:
        return {*self.inputs, *(each.variable for each in self.picks)}


class Stages:
    """They are made as their steps are first reached. The last step's last stage has what is `needed` as its inputs."""

    def __init__(self, symbolic: SymbolicSteps, needed: Sequence[Value]) -> None:
        self.symbolic, self._flow = symbolic, symbolic.flow
        self.live = symbolic.live(needed)
        self.is_cut_off = FLAG.fresh(0)[1]
        self._needed = dict.fromkeys(each for each in (*needed, self.is_cut_off) if isinstance(each, Term))
        self._regrouped = Regrouping()
        self._made: dict[object, list[Stage]] = {}
        self.handed = cache(self._handed)

    def at(self, visit: Visit) -> list[Stage]:
        """The first takes the state. The visits to a step share theirs, but for given choices and the last lap."""
        flow, symbolic = self._flow, self.symbolic
        given = symbolic.given_at(visit)
        ways = symbolic.steps[visit.step].ways_on
        cut = frozenset(each for each in ways if flow.is_beyond(flow.following(visit, each), symbolic.course.laps))
        if (stages := self._made.get(key := (visit if given else visit.step, cut))) is None:
            stages = self._made[key] = self._stages(visit.step, given, cut)
        return stages

    def at_first(self, unknowns: Mapping[Term, Plain]) -> dict[Term, Plain]:
        """The inputs of the first stage of all, with these values for the variables of the unknowns."""
        course, value_of, known = self.symbolic.course, Evaluation(unknowns).plain, dict(unknowns)
        for each in self.live[self._flow.first]:
            known[self.symbolic.variable(each)], is_within = map(
                value_of, encoded(course.sort_of(each), course.at_first(each))
            )
            if not is_within:
                raise NotCompilableError("state starts outside its sort")
        return known

    def _handed(self, step: str, then: str) -> Mapping[Term, tuple[Value, Bool]]:
        """The variable of all that one step hands the next, with its value and whether that is of its sort."""
        symbolic = self.symbolic
        handed: dict[Term, tuple[Value, Bool]] = {each: (each, True) for each in symbolic.play.free}
        for each in self.live[then]:
            variable, value = symbolic.variable(each), symbolic.after(each, step)
            is_kept = value is symbolic.value_of(each)
            handed[variable] = (variable, True) if is_kept else encoded(symbolic.course.sort_of(each), value)
        return handed

    def _stages(self, name: str, given: Sequence[Bool], cut: Iterable[str]) -> list[Stage]:
        step = self.symbolic.steps[name]
        state = dict.fromkeys([*self.symbolic.play.free, *map(self.symbolic.variable, self.live[name])])
        if name == self._flow.last:
            gate = Stage({**state, self.is_cut_off: None}, [Exit(True, {each: each for each in self._needed})])
            return [gate, Stage(self._needed)]
        runs = longest_runs(self.symbolic, name, self.live)
        demands = [*(it for each in step.rounds for it in each.demands), *given, *ended(runs, runs)]
        # Each demand is made as soon as it is settled, which for coins is what makes it a condition on their odds.
        rounds, left = list[tuple[Round, list[Pick]]](), list(conjuncts(demands))
        for each in reversed([each for each in step.rounds if each.variables]):
            first = each.variables[0].level
            rounds.insert(0, (each, picks_of(each.variables, [it for it in left if _level(it) >= first])))
            left = [it for it in left if _level(it) < first]
        ending = self._ending(name, cut)
        if name in self._flow.looping:
            return _by_rounds(state, all_of(left), rounds, ending, runs)
        return self._by_variables(state, all_of(left), rounds, ending, runs)

    def _ending(self, name: str, cut: Iterable[str]) -> Stage:
        """A stage that has only what the last of this step's has."""
        flow, step = self._flow, self.symbolic.steps[name]
        looks_ahead = name not in flow.looping and len(step.ways_on) <= MAX_WAYS
        exits, within = list[Exit](), list[Bool]()
        for way, holds in step.ways_on.items():
            then = flow.last if way in cut else way
            handed = dict(self.handed(name, then))
            if then == flow.last:
                handed[self.is_cut_off] = way in cut, True
            values, place = {key: value for key, (value, _) in handed.items()}, 0
            if looks_ahead and then not in flow.looping:
                frontier = self.at(flow.entering(then))[1].inputs
                if len(frontier) <= MAX_FRONTIER:
                    put = Substitution({key: value for key, value in values.items() if value is not key})
                    values, place = {each: put(each) for each in frontier}, 1
                    handed = {each: handed[each] for each in variables_in(frontier)}
            within.append(implies(holds, all_of(is_within for _, is_within in handed.values())))
            exits.append(Exit(holds, values, way, place))
        chances = ([it for it in each.decisions if it.choice.passable] for each in step.rounds)
        options = self.symbolic.play.choices
        acts = count(
            any_of(value != least_of(it.sort_of(name)) for it in each for name, value in options[it.key].items())
            for each in chances
        )
        return Stage({}, exits, is_within=all_of(within), acts=acts)

    def _by_variables(
        self,
        state: dict[Term, None],
        is_open: Bool,
        rounds: Sequence[tuple[Round, Sequence[Pick]]],
        ending: Stage,
        runs: Mapping[Term, int],
    ) -> list[Stage]:
        regrouped = self._regrouped
        exits = [
            each._replace(holds=regrouped(each.holds), values={k: regrouped(v) for k, v in each.values.items()})
            for each in ending.exits
        ]
        stage = replace(ending, exits=exits, is_within=regrouped(ending.is_within), acts=regrouped(ending.acts))
        picks = [(each, Pick(it.variable, *map(regrouped, it.terms))) for each, own in rounds for it in own]  # type: ignore[arg-type]
        stages: list[Stage] = []
        for each, pick in reversed(picks) if picks else [(None, None)]:
            if pick:
                stage.round, stage.picks, stage.runs = each, [pick], runs
            if len(stages) + 1 >= len(picks):
                stage.is_open = regrouped(is_open)
            needs = [stage.is_open, stage.is_within, stage.acts, *(pick.terms if pick else ())]
            needs += (value for it in stage.exits for value in (it.holds, *it.values.values()))
            stage.inputs = dict.fromkeys(settled_parts(needs, pick.variable.level if pick else 1))
            stages.append(stage)
            stage = Stage(state, [Exit(True, {key: key for key in stage.inputs})])
        stage.is_open = regrouped(is_open)
        return [stage, *reversed(stages)]


def _by_rounds(
    state: dict[Term, None],
    is_open: Bool,
    rounds: Sequence[tuple[Round, Sequence[Pick]]],
    ending: Stage,
    runs: Mapping[Term, int],
) -> list[Stage]:
    stages, known = list[Stage](), state
    for each, picks in rounds:
        inputs, known = known, {**known, **dict.fromkeys(each.variables)}
        stages.append(Stage(inputs, [Exit(True, {key: key for key in known})], each, picks, runs=runs))
    stages = stages or [Stage(state)]
    stages[0].is_open = is_open
    stages[-1].exits, stages[-1].is_within, stages[-1].acts = ending.exits, ending.is_within, ending.acts
    return stages


def _level(demand: Bool) -> int:
    return demand.level if isinstance(demand, Term) else 0
