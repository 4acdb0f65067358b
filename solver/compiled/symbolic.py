"""Each step of a `FlowGraph` ground once, whatever the lap, with a variable for all that is carried into it.

What is carried in with the same value on every path stays that value: constant propagation, as compilers do it.
All steps have the same variable for the same thing, so a term has a meaning only together with its step.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain, count, groupby
from typing import Any

from cardproof.solver.ground.forcing import narrowed_down
from cardproof.solver.ground.maximising import maximality
from cardproof.solver.ground.setting import Fixes, Setting
from cardproof.solver.rules.course import Carried, Course
from cardproof.solver.rules.facts import ChoiceKey, Decision, Visit
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.modes import ORDINARY, Mode
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool, Num, Plain, Term, Value
from cardproof.solver.terms.logic import all_of, any_of, if_, quotient, total
from cardproof.solver.terms.rewriting import conjuncts, variables_in
from cardproof.solver.terms.sharing import sharing
from cardproof.solver.terms.sorts import OneOf, Range, Sort

_Input = Callable[[Carried, str], Any]


class _FromAnywhere(Course):
    """A course on which each step is reached, and with anything but what is known to be constant."""

    def __init__(self, play: Play[Any], flow: FlowGraph, carried_into: _Input) -> None:
        super().__init__(play, flow)
        self._carried_into = carried_into

    def taken_by(self, play: Play[Any]) -> Course:
        return _FromAnywhere(play, self.flow, self._carried_into)

    def reaches(self, visit: Visit) -> Bool:
        return True

    def before(self, carried: Carried, visit: Visit) -> Any:
        return self._carried_into(carried, visit.step)


@dataclass(frozen=True)
class Round:
    """Decisions that one side takes at once. Each variable has a `level` of its own, in order."""

    decisions: Sequence[Decision]
    variables: Sequence[Term]
    demands: Sequence[Bool]
    preferences: Sequence[Num]
    options: Sequence[Value] = ()
    """Their values, some of which follow from the position."""


@dataclass
class Step:
    visit: Visit
    """The first one, which stands for all."""
    rounds: list[Round] = field(default_factory=list)
    ways_on: dict[str, Bool] = field(default_factory=dict)

    def terms(self) -> Iterator[Value]:
        yield from self.ways_on.values()
        for each in self.rounds:
            yield from (*each.demands, *each.preferences, *each.options)


class SymbolicSteps:
    """Only the steps that a play may reach are ground. Read from outside a rule, `play` is at its last step."""

    def __init__(self, setting: Setting[Any], mode: Mode = ORDINARY) -> None:
        flow = setting.in_force.steps
        assert isinstance(flow, FlowGraph)
        self.setting, self.flow = setting, flow
        self.play = Play(setting.rules, setting.board, unknowns=setting.unknowns, mode=mode)
        self.course = self.play.course = _FromAnywhere(self.play, flow, self._carried_into)
        self._fresh = cache(lambda carried: sharing(*self.course.sort_of(carried).fresh(0, carried)))
        self._handed_on: dict[str, dict[Carried, Any]] = defaultdict(dict)
        self._visits: dict[str, Visit] = {}
        for visit in flow.visits(self.course.laps):
            self._visits.setdefault(visit.step, visit)
        self._rounds: dict[str, list[list[Decision]]] = {step: [] for step in self._visits}
        for decisions in setting.rounds():
            if self._visits[(visit := decisions[0].index[-1]).step] == visit:
                self._rounds[visit.step].append(decisions)
        self.steps: dict[str, Step] = {}
        self._sources: dict[str, list[str]] = {step: [] for step in flow.graph}
        self._loops = {step: flow.loop_of(step) for step in self._visits}
        by_loop = {loop[0]: dict[Carried, Any]() for loop in self._loops.values()}
        self._inputs = {step: by_loop[loop[0]] for step, loop in self._loops.items()}
        levels = count(1)
        for loop, steps in groupby(sorted(self._visits, key=flow.rank.__getitem__), self._loops.__getitem__):
            if flow.first in loop or any(self._sources[each] for each in loop):
                for step in steps:
                    self._ground(step, levels)
        self._fixes: dict[ChoiceKey, list[Fixes]] = {}
        for fixes in filter(None, (each.fixes for each in setting.pins)):
            self._fixes.setdefault(fixes.at, []).append(fixes)
        self.keeps_pins = all_of(each.is_kept(self.play) for each in setting.pins if not (each.fixes or each.by_step))
        """At the last step. The pins on one decision, or on some steps, are demands on its moves instead."""

    def live(self, needed: Iterable[Value]) -> Mapping[str, list[Carried]]:
        """What each step must be handed, if these values are needed at the end. The rest would only split the table."""
        live: dict[str, dict[Carried, None]] = {name: {} for name in self.steps}
        reads = defaultdict(list, {name: list(step.terms()) for name, step in self.steps.items()})
        reads[self.flow.last] += (self.keeps_pins, *needed)
        seen: dict[str, set[Term]] = defaultdict(set)
        while reads:
            name = max(reads, key=self.flow.rank.__getitem__)
            if new := [it.data for it in variables_in(reads.pop(name), seen[name]) if isinstance(it.data, Carried)]:
                live[name] |= dict.fromkeys(new)
                for source in self._sources[name]:
                    reads[source] += [self.after(carried, source) for carried in new]
        # In one order throughout, so that a step hands on runs of values as they are.
        places = {each: place for place, each in enumerate(dict.fromkeys(chain(*live.values())))}
        return {name: sorted(carried, key=places.__getitem__) for name, carried in live.items()}

    def live_unknowns(self, live: Mapping[str, Sequence[Carried]], needed: Iterable[Value]) -> Mapping[str, list[Term]]:
        """Likewise, the variables of the unknowns that each step, or one after it, still reads."""
        if not self.play.free:
            return {name: [] for name in self.steps}
        reads = {name: list(step.terms()) for name, step in self.steps.items()}
        reads[self.flow.last] += (self.keeps_pins, *needed)
        for name, carried in live.items():
            for source in self._sources[name]:
                reads[source] += (self.after(each, source) for each in carried)
        unknowns: dict[str, set[Term]] = {name: set() for name in self.steps}
        read = [(name, set(variables_in(values)).intersection(self.play.free)) for name, values in reads.items()]
        for name, variables in read:
            if new := variables - unknowns[name]:
                unknowns[name] |= new
                read += ((source, new) for source in self._sources[name])
        return {name: [each for each in self.play.free if each in own] for name, own in unknowns.items()}

    def variable(self, carried: Carried) -> Term:
        return self._fresh(carried)[1]

    def value_of(self, carried: Carried) -> Any:
        """In terms of its variable."""
        return self._fresh(carried)[0]

    def following(self, step: str) -> list[str]:
        return [then for then, sources in self._sources.items() if step in sources]

    def given_at(self, visit: Visit, within: Round | None = None) -> list[Bool]:
        """What the pins on single decisions demand at a visit, or in one of its rounds."""
        rounds = [within] if within else self.steps[visit.step].rounds
        decisions = (it for each in rounds for it in each.decisions) if self._fixes else ()
        pinned = ((each, self._fixes.get((each.choice, (*each.index[:-1], visit)), ())) for each in decisions)
        return [fixes.allows(self.play.choices[each.key]) for each, own in pinned for fixes in own]

    def after(self, carried: Carried, step: str) -> Any:
        if (value := self._handed_on[step].get(carried)) is None:
            value = self._handed_on[step][carried] = self.course.after(carried, self._visits[step])
        return value

    def _ground(self, name: str, levels: Iterator[int]) -> None:
        flow, step = self.flow, Step(self._visits[name])
        self.steps[name] = step
        step.rounds = [self._round(decisions, levels) for decisions in self._rounds[name]]
        if not step.rounds and (given := list(conjuncts(self._given_in(step.visit)))):
            step.rounds = [Round((), (), given, ())]
        ways_on = ((then, self.course.goes_on_to(step.visit, then)) for then in flow.graph[name])
        step.ways_on = {then: holds for then, holds in ways_on if holds is not False}
        can_be_cut_off = any(
            then not in self._visits or flow.following(step.visit, then).lap > step.visit.lap > 0
            for then in step.ways_on
        )
        for then in dict.fromkeys([*step.ways_on, *[flow.last] * can_be_cut_off]):
            self._sources[then].append(name)

    def _round(self, decisions: Sequence[Decision], levels: Iterator[int]) -> Round:
        play = self.play
        variables = _opened(play, decisions, levels)

        def demands_on(decision: Decision) -> Iterator[Bool]:
            if decision is self._rounds[decision.index[-1].step][-1][-1]:
                yield from self._given_in(decision.index[-1])
            yield from (holds for _, holds in play.restrictions(decision.choice, decision.index))

        by_decision, eliminated = narrowed_down(play, decisions, demands_on, variables[0].level if variables else 1)
        variables = [each for each in variables if each not in eliminated]
        demands = [*(each for own in by_decision for each in own), *conjuncts([maximality(play, decisions).holds])]
        preferences = self.setting.preferences(play, decisions, variables) if variables else ()
        options = [value for each in decisions for value in play.choices[each.choice, each.index].values()]
        return Round(decisions, variables, demands, preferences, options)

    def _given_in(self, visit: Visit) -> Iterator[Bool]:
        return (
            each.by_step[visit.step](self.course.at(visit)) for each in self.setting.pins if visit.step in each.by_step
        )

    def _carried_into(self, carried: Carried, step: str) -> Any:
        """It is the same for all the steps of a loop."""
        if (value := self._inputs[step].get(carried)) is None:
            constant = self._constant_in(carried, self._loops[step])
            value = self._inputs[step][carried] = self._fresh(carried)[0] if constant is None else constant
        return value

    def _constant_in(self, carried: Carried, loop: Sequence[str]) -> Plain | None:
        step = loop[0]
        values = [self.course.at_first(carried)] if self.flow.first in loop else []
        for source in (each for member in loop for each in self._sources[member] if each not in loop):
            values.append(self.after(carried, source))
            if isinstance(values[-1], Term) or values[-1] != values[0]:
                return None
        if not values or isinstance(values[0], Term) or (step in self.flow.looping and self._changes(carried, loop)):
            return None
        return values[0]  # type: ignore[no-any-return]

    def _changes(self, carried: Carried, loop: Sequence[str]) -> bool:
        visits = (self._visits[step] for step in loop if step in self._visits)
        return any(self._probe.after(carried, each) is not self._probe.before(carried, each) for each in visits)

    @cached_property
    def _probe(self) -> Course:
        """A play that takes nothing as constant, since what a loop leaves alone must be known before it is ground."""
        play = self.play.supposing({}, self.play.mode)
        play.course = _FromAnywhere(play, self.flow, lambda carried, step: self._fresh(carried)[0])
        for step in self.flow.looping.intersection(self._rounds):
            for decisions in self._rounds[step]:
                _opened(play, decisions, count(1))
        return play.course


def _opened(play: Play[Any], decisions: Sequence[Decision], levels: Iterator[int]) -> list[Term]:
    """Gives the play a variable for each option."""
    variables: list[Term] = []
    for each in decisions:
        fresh = {option: sharing(*each.sort_of(option).fresh(next(levels), each)) for option in each.options}
        play.choices[each.choice, each.index] = {option: value for option, (value, _) in fresh.items()}
        variables += (variable for _, variable in fresh.values())
    return variables


def encoded(sort: Sort, value: Any) -> tuple[Value, Bool]:
    """The value as its sort's variable would have it, and whether it is of that sort."""
    if isinstance(sort, OneOf):
        is_each = [value == label for label in sort.labels]
        return total(if_(holds, place, 0) for place, holds in enumerate(is_each)), any_of(is_each)
    if isinstance(sort, Range):
        is_above, is_below = sort.low is None or value >= sort.low, sort.high is None or value <= sort.high
        if sort.step == 1:
            return value, is_above & is_below
        steps = quotient(value, sort.step)
        return steps, all_of([is_above, is_below, steps * sort.step == value])
    return value, True
