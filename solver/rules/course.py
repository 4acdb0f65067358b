"""The way that one play takes through a `FlowGraph`, and the state that it carries along.

The graph is unrolled into visits, as in bounded model checking. A visit is reached under a condition, and what it
starts from is merged from the visits that lead to it. On plain values those conditions fold, and one path is left.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from cardproof.solver.language import tr
from cardproof.solver.rules.facts import CHANCE, Choice, ChoiceKey, Decision, Fact, Given, Index, Subject, Visit, spelt
from cardproof.solver.rules.flow import FlowGraph, steps_of, visit_in
from cardproof.solver.rules.rulebook import SILENT, Rule, Ruling
from cardproof.solver.rules.rulesets import RuleSet, extension_of
from cardproof.solver.rules.state import State
from cardproof.solver.rules.steps import OrderError, RuleError
from cardproof.solver.terms.core import Bool, cases, lowest
from cardproof.solver.terms.logic import any_of, if_
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.sorts import Sort

if TYPE_CHECKING:
    from cardproof.solver.rules.play import B, Play


class Carried(NamedTuple):
    """What outlives a step: a piece of state, or a fact or one option of a choice that a later step reads."""

    source: State[Any, *Index] | Subject
    at: Index
    option: str | None = None


class Course:
    def __init__(self, play: Play[Any], flow: FlowGraph) -> None:
        self.play, self.flow = play, flow
        self.laps = flow.laps_on(play.board)
        self._moments: dict[Visit, Moment] = {}
        self.ending = Moment(self, flow.entering(flow.last))
        self._ways_in = flow.visits(self.laps)
        self._visits = list(self._ways_in)
        self._arrivals: dict[Visit, list[tuple[Visit, Bool]]] = {}
        self._paid = self._visits[:1]
        """Those of the visits followed so far that some play may pay."""
        self._reached: dict[Visit, Bool] = {self._visits[0]: True, self.ending.visit: True}
        self._values: dict[Carried, dict[Visit, Any]] = {}

    def taken_by(self, play: Play[Any]) -> Course:
        return Course(play, self.flow)

    def apply(self, rule: Rule, index: Index) -> Ruling:
        """What a rule says at the visit that ends the index. A restriction binds only a play that gets there."""
        is_reached = self.reaches(index[-1]) if isinstance(rule.subject, Choice) else True
        if is_reached is False:
            return SILENT
        ruling = rule.body(self.at(index[-1]), *index[:-1])
        return ruling if is_reached is True else Ruling(is_reached & ruling[0], ruling[1])

    def as_rules_see(self, index: Index) -> tuple[Play[Any], Index]:
        """The play at the visit that ends the index, and the rest of the index."""
        return self.at(index[-1]), index[:-1]

    def at(self, visit: Visit) -> Play[Any]:
        if (moment := self._moments.get(visit)) is None:
            moment = self._moments[visit] = Moment(self, visit)
        return moment  # type: ignore[return-value]

    def path(self) -> list[Visit]:
        """The visits that a play on plain values pays."""
        return [visit for visit in self._visits if self.reaches(visit)]

    def sort_of(self, carried: Carried) -> Sort:
        if isinstance(carried.source, Choice):
            return self.decisions[carried.source, carried.at].sort_of(str(carried.option))
        if isinstance(carried.source, State) and carried.source.within:
            return carried.source.within(self.play.board, *carried.at)
        return carried.source.sort

    def idle_unless_reached(self, decision: Decision) -> Iterator[Bool]:
        """A decision that does not come up has one value, so that it is nobody's choice. A coin keeps its odds."""
        is_reached = self.reaches(decision.index[-1])
        if is_reached is not True and decision.side != CHANCE:
            for option, value in self.play.choices[decision.choice, decision.index].items():
                yield is_reached | (value == least_of(decision.sort_of(option)))

    def reaches(self, visit: Visit) -> Bool:
        if visit not in self._reached:
            self._follow_to(visit)
        return self._reached[visit]

    def is_cut_off(self) -> Bool:
        """That the play would go round a loop once more than the bound allows."""
        ways_in = self._ways_in[self.ending.visit]
        return any_of(self._leaves(visit, step) for visit, step in ways_in if step != self.flow.last)

    def before(self, carried: Carried, visit: Visit) -> Any:
        """The value as a visit begins. Earlier visits are done first, so that no stack grows with the laps."""
        values = self._values.setdefault(carried, {})
        if visit not in values:
            self._follow_to(visit)
            if not self._arrivals[visit]:  # it is the first, or no play gets here and any value will do
                visit = self._visits[0]
        while visit not in values:
            now = self._paid[len(values)]
            ways = [(is_taken, self.after(carried, earlier)) for earlier, is_taken in self._arrivals[now]]
            value = ways.pop()[1] if ways else self.at_first(carried)
            for is_taken, other in reversed(ways):
                value = if_(is_taken, other, value)
            values[now] = value
        return values[visit]

    def after(self, carried: Carried, visit: Visit) -> Any:
        source, index = carried.source, (*carried.at, visit)
        if isinstance(source, State):
            return source.handed_on(self.at(visit), visit.step, carried.at, self.before(carried, visit))
        if visit.step not in steps_of(source, carried.at):
            return self.before(carried, visit)
        if isinstance(source, Choice):
            return self.play.chosen(source, index)[str(carried.option)]
        assert isinstance(source, Fact)
        return self.play.fact(source, index)

    def at_first(self, carried: Carried) -> Any:
        """Only a play that is cut off can read a fact or a choice whose step it has not been through."""
        if not isinstance(carried.source, State):
            return least_of(self.sort_of(carried))
        return carried.source.at_first(cast("Play[Any]", _Opening(self, self._visits[0])), carried.at)

    def goes_on_to(self, visit: Visit, step: str) -> Bool:
        if (fork := self.flow.forks.get(visit.step)) is None:
            return True
        named = self.play.fact(fork, (visit,))
        if strays := [each for each in cases(named) if each not in self.flow.graph[visit.step]]:
            raise RuleError(
                tr(
                    "a rule names the step {strays!r} after {step!r}, and the graph has no such edge",
                    strays=strays[0],
                    step=visit.step,
                )
            )
        return named == step  # type: ignore[no-any-return]

    @cached_property
    def decisions(self) -> Mapping[ChoiceKey, Decision]:
        """By the index that rules know."""
        offered = (each for each in self.play.board.decisions if self.play.rules.offers(each.choice))
        return {(each.choice, each.index[:-1]): each for each in offered}

    def _leaves(self, visit: Visit, step: str) -> Bool:
        is_reached = self.reaches(visit)
        return is_reached is not False and is_reached & self.goes_on_to(visit, step)

    def _follow_to(self, visit: Visit) -> None:
        while visit not in self._arrivals:
            now = self._visits[len(self._arrivals)]
            ways = [(earlier, self._leaves(earlier, step)) for earlier, step in self._ways_in[now]]
            self._arrivals[now] = [way for way in ways if way[1] is not False]
            self._paid += [now] * bool(self._arrivals[now])
            self._reached.setdefault(now, any_of(is_taken for _, is_taken in ways))


class Moment:
    """A play as the rules of one visit see it. A board may show each step a face of its own, with `in_step`.

    A face with `restates` has its own value for those givens: `restates[given](moment, stated, *index)`.
    """

    def __init__(self, course: Course, visit: Visit) -> None:
        self._course = course
        self.visit = visit
        self.step = visit.step
        board = course.play.board
        self.board = board.in_step(visit.step) if extension_of(board) else board
        self.given = self._restated if getattr(self.board, "restates", None) else course.play.given

    @property
    def rules(self) -> RuleSet:
        return self._course.play.rules

    def __getattr__(self, name: str) -> Any:
        return getattr(self._course.play, name)

    def state(self, state: State[Any, *Index], index: Index) -> Any:
        self._course.flow.check_listed(state)
        return self._course.before(Carried(state, index), self.visit)

    def fact(self, fact: Fact[Any, *Index], index: Index) -> Any:
        if self._is_settled_now(fact, index):
            return self._course.play.fact(fact, (*index, self.visit))
        return self._course.before(Carried(fact, index), self.visit)

    def usual(self, index: Index) -> Any:
        return self._course.play.usual((*index, self.visit))

    def parts_of(self, fact: Fact[Any, *Index], index: Index) -> list[Any]:
        return self._course.play.parts_of(fact, (*index, self.visit))

    def chosen(self, choice: Choice[Any, *Index], index: Index) -> Mapping[str, Any]:
        course = self._course
        if self._is_settled_now(choice, index) or not (decision := course.decisions.get((choice, index))):
            return course.play.chosen(choice, (*index, self.visit))
        options = (Carried(choice, index, option) for option in decision.options)
        return {str(each.option): course.before(each, self.visit) for each in options}

    def _restated(self, given: Given[Any, *Index], index: Index) -> Any:
        stated, restate = self._course.play.given(given, index), self.board.restates.get(given)
        return restate(self, stated, *index) if restate else stated

    def _is_settled_now(self, subject: Subject, index: Index) -> bool:
        """If not, it is read as it was at the latest visit to its step, which every play must have paid."""
        steps = steps_of(subject, index)
        if self.step in steps or not self._course.flow.folded.isdisjoint(steps):
            return True
        if self._course.flow.passed[self.step].isdisjoint(steps):
            raise self._course.play.order_error(
                tr(
                    "{subject} is read in the step {step!r}, which a play can reach without passing {steps}; carry"
                    " it in a State",
                    subject=spelt(subject.name, index),
                    step=self.step,
                    steps=tr(" or ").join(map(repr, steps)),
                )
            )
        return False


class _Opening(Moment):
    """A play before its first step."""

    def state(self, state: State[Any, *Index], index: Index) -> Any:
        raise OrderError(
            tr("state starts from the scenario alone, and cannot read {state}", state=spelt(state.name, index))
        )

    def _is_settled_now(self, subject: Subject, index: Index) -> bool:
        raise OrderError(
            tr("state starts from the scenario alone, and cannot read {subject}", subject=spelt(subject.name, index))
        )


def as_declared(play: Play[B], decision: Decision) -> tuple[Play[B], Decision]:
    """The play as the rules of a decision's step see it, and the decision as its board lists it."""
    if not play.course:
        return play, decision
    moment, index = play.course.as_rules_see(decision.index)
    return moment, replace(decision, index=index)


def comes_up(play: Play[Any], index: Index) -> Bool:
    """That the play gets to the decision or fact with this index."""
    visit = visit_in(index)
    return play.course.reaches(visit) if play.course and visit else True


def skipped_in(play: Play[Any]) -> list[str]:
    """The steps whose `only_if` never holds in a play on plain values."""
    steps, course = play.rules.steps, play.course

    def is_played(step: str) -> bool:
        if not course:
            return steps.is_played(play, step) is True
        return any(steps.is_played(course.at(each), step) for each in course.path() if each.step == step)

    return [step for run in steps.only_if for step in run if not is_played(step)]


def is_cut_off(play: Play[Any]) -> Bool:
    return play.course.is_cut_off() if play.course else False


@lru_cache(maxsize=1024)
def least_of(sort: Sort) -> Any:
    value, variable = sort.fresh(0)
    return Substitution({variable: lowest(variable)})(value)
