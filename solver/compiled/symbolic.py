"""Each step of a `FlowGraph` ground once, whatever the lap, with a variable for all that is carried into it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from cardproof.solver.ground.maximising import maximality
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules.course import Carried, Course
from cardproof.solver.rules.facts import Decision, Visit
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.modes import ORDINARY, Mode
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool, Num, Term, Value
from cardproof.solver.terms.logic import all_of
from cardproof.solver.terms.rewriting import conjuncts, variables_in

_Inputs = dict[tuple[Carried, str], tuple[Any, Term]]


class _FromAnywhere(Course):
    """A course on which each step is reached, and with anything."""

    def __init__(self, play: Play[Any], flow: FlowGraph, inputs: _Inputs) -> None:
        super().__init__(play, flow)
        self.inputs = inputs

    def taken_by(self, play: Play[Any]) -> Course:
        return _FromAnywhere(play, self.flow, self.inputs)

    def reaches(self, visit: Visit) -> Bool:
        return True

    def before(self, carried: Carried, visit: Visit) -> Any:
        if (carried, visit.step) not in self.inputs:
            self.inputs[carried, visit.step] = carried.sort.fresh(0, carried)
        return self.inputs[carried, visit.step][0]


@dataclass(frozen=True)
class Round:
    """Decisions that one side takes at once. Each variable has a `level` of its own, in order."""

    decisions: Sequence[Decision]
    variables: Sequence[Term]
    demands: Sequence[Bool]
    preferences: Sequence[Num]


@dataclass
class Step:
    visit: Visit
    """The first one, which stands for all."""
    rounds: list[Round] = field(default_factory=list)
    ways_on: dict[str, Bool] = field(default_factory=dict)

    def terms(self) -> Iterator[Value]:
        yield from self.ways_on.values()
        for each in self.rounds:
            yield from (*each.demands, *each.preferences)


class SymbolicSteps:
    """Read from outside a rule, `play` is the play at its last step."""

    def __init__(self, setting: Setting[Any], mode: Mode = ORDINARY) -> None:
        flow = setting.rules.steps
        assert isinstance(flow, FlowGraph)
        self.setting, self.flow = setting, flow
        self.play = Play(setting.rules, setting.board, unknowns=setting.unknowns, mode=mode)
        self.course = self.play.course = _FromAnywhere(self.play, flow, {})
        self.steps: dict[str, Step] = {}
        for visit in flow.visits(self.course.laps):
            self.steps.setdefault(visit.step, Step(visit))
        levels = count(1)
        for decisions in setting.rounds():
            if (step := self.steps[decisions[0].index[-1].step]).visit == decisions[0].index[-1]:
                step.rounds.append(self._round(decisions, levels))
        for name, step in self.steps.items():
            ways_on = ((then, self.course.goes_on_to(step.visit, then)) for then in flow.graph[name])
            step.ways_on = {then: holds for then, holds in ways_on if holds is not False}
        self.keeps_pins = all_of(each.is_kept(self.play) for each in setting.pins if not each.fixes)
        """At the last step. The pins that fix one decision are demands on its moves instead."""

    def live(self, needed: Iterable[Value]) -> Mapping[str, list[Carried]]:
        """What each step must be handed, if these values are needed at the end. The rest would only split the table."""
        live: dict[str, dict[Carried, None]] = {name: {} for name in self.steps}
        sources: dict[str, list[str]] = {name: [] for name in self.flow.graph}
        for name, step in self.steps.items():
            can_be_cut_off = any(
                self.flow.following(step.visit, then).lap > step.visit.lap > 0 for then in step.ways_on
            )
            for then in dict.fromkeys([*step.ways_on, *[self.flow.last] * can_be_cut_off]):
                sources[then].append(name)
        at_last = [self.keeps_pins, *needed]
        reads = [(self.flow.last, at_last), *((name, list(step.terms())) for name, step in self.steps.items())]
        for name, values in reads:
            for variable in variables_in(values):
                if isinstance(carried := variable.data, Carried) and carried not in live[name]:
                    live[name][carried] = None
                    reads += ((source, [self.after(carried, source)]) for source in sources[name])
        return {name: list(carried) for name, carried in live.items()}

    def variable(self, carried: Carried, step: str) -> Term:
        return self.course.inputs[carried, step][1]

    def after(self, carried: Carried, step: str) -> Any:
        return self.course.after(carried, self.steps[step].visit)

    def _round(self, decisions: Sequence[Decision], levels: Iterator[int]) -> Round:
        play, variables = self.play, list[Term]()
        for each in decisions:
            fresh = {option: each.sort_of(option).fresh(next(levels)) for option in each.options}
            play.choices[each.choice, each.index] = {option: value for option, (value, _) in fresh.items()}
            variables += (variable for _, variable in fresh.values())
        demands = [holds for each in decisions for _, holds in play.restrictions(each.choice, each.index)]
        demands = list(conjuncts([*demands, maximality(play, decisions).holds]))
        return Round(decisions, variables, demands, self.setting.preferences(play, decisions, variables))
