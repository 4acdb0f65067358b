"""What a question fixes before anything is asked: the rules, the board, and the choices already made."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Generic

from cardproof.solver.ground.hints import Guess, PolicyHint
from cardproof.solver.rules.course import as_declared, comes_up
from cardproof.solver.rules.facts import ChoiceKey, Decision, GivenKey
from cardproof.solver.rules.play import B, Play
from cardproof.solver.rules.reasons import Premise
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.terms.core import Bool, Num, Plain, Term
from cardproof.solver.terms.logic import all_of, implies
from cardproof.solver.terms.solutions import smallest_first


@dataclass(frozen=True, eq=False)
class Pin(Premise):
    """A choice that the question has already made. `at` is the decision that it is about, if it is about one."""

    says: Hashable
    holds: Callable[[Play[Any]], Bool]
    at: ChoiceKey | None = None
    comes_up: Callable[[Play[Any]], Bool] = lambda play: True
    """It binds only where this holds."""

    @property
    def message(self) -> Hashable:
        return self.says

    @property
    def fixes(self) -> "Fixes | None":
        """What it does, if it was made by `pin`."""
        return self.holds if isinstance(self.holds, Fixes) and self.comes_up == self.holds.comes_up else None

    @property
    def by_step(self) -> Mapping[str, Callable[[Play[Any]], Bool]]:
        """Its demands, if it was made by `throughout`."""
        return self.holds.demands if isinstance(self.holds, Throughout) else {}

    @property
    def is_a_contradiction(self) -> bool:
        return self.holds is _never

    def is_kept(self, play: Play[Any]) -> Bool:
        return implies(self.comes_up(play), self.holds(play))


@dataclass(frozen=True, eq=False)
class Fixes:
    """What a pin holds if it reads nothing but its own decision."""

    at: ChoiceKey
    values: Mapping[str, Plain]
    others: Plain
    only_if: str | None = None
    """An option that tells whether the decision is really made."""

    def __call__(self, play: Play[Any]) -> Bool:
        return self.allows(play.choices[self.at])

    def allows(self, options: Mapping[str, Any]) -> Bool:
        fixed = (each for each in options.items() if each[0] != self.only_if)
        holds = all_of(value == self.values.get(option, self.others) for option, value in fixed)
        return implies(options[self.only_if], holds) if self.only_if else holds

    def comes_up(self, play: Play[Any]) -> Bool:
        return comes_up(play, self.at[1])


def pin(says: Hashable, at: ChoiceKey, values: Mapping[str, Plain], others: Plain, only_if: str | None = None) -> Pin:
    """Fixes the options of a decision: those named to their values, and the rest to `others`.

    With `only_if`, it does so only where that option is true.
    """
    fixes = Fixes(at, values, others, only_if)
    return Pin(says, fixes, at, fixes.comes_up)


@dataclass(frozen=True, eq=False)
class Throughout:
    """What a pin holds if it demands the same at every visit to some steps. Each reads the play as their rules do."""

    demands: Mapping[str, Callable[[Play[Any]], Bool]]

    def __call__(self, play: Play[Any]) -> Bool:
        course = play.course
        assert course
        visits = ((each, course.reaches(each)) for each in course.flow.visits(course.laps) if each.step in self.demands)
        return all_of(implies(so, self.demands[each.step](course.at(each))) for each, so in visits if so is not False)


def throughout(says: Hashable, demands: Mapping[str, Callable[[Play[Any]], Bool]]) -> Pin:
    """For the steps of a `FlowGraph` but its last, where a given choice says what to do rather than in which lap."""
    return Pin(says, Throughout(demands))


def contradiction(says: Hashable) -> Pin:
    """A given choice that the scenario rules out."""
    return Pin(says, _never)


def _never(play: Play[Any]) -> Bool:
    return False


@dataclass(frozen=True)
class Setting(Generic[B]):
    """All that a question fixes before anything is asked.

    `wellformed` is what any scenario satisfies. `prefer` lists numbers to raise, in order, among equally good ways
    to take a round of decisions.
    """

    rules: RuleSet
    board: B
    asker: str
    wellformed: Callable[[Play[B]], Bool]
    prefer: Callable[[Play[B], Sequence[Decision]], Sequence[Num]]
    pins: Sequence[Pin] = ()
    unknowns: Mapping[GivenKey, Plain] = field(default_factory=dict)
    usual: PolicyHint[B] = lambda play, decision: None
    guess: Guess[B] | None = None

    @property
    def in_force(self) -> RuleSet:
        """The rules, with any that the board brings."""
        return self.rules.on(self.board)

    def rounds(self) -> list[list[Decision]]:
        """The decisions that the rule set offers, in order of play, grouped into those that a side takes at once."""
        rules = self.in_force
        place_of = rules.steps.place_of
        offered = [decision for decision in self.board.decisions if rules.offers(decision.choice)]
        offered.sort(key=lambda decision: place_of(decision.choice, decision.index))
        rounds = groupby(offered, lambda each: (place_of(each.choice, each.index), each.side, each.round))
        return [list(decisions) for _, decisions in rounds]

    def preferences(self, play: Play[B], decisions: Sequence[Decision], variables: Sequence[Term]) -> Sequence[Num]:
        """Where steps branch, a round's ties are all broken before the next round's, which may never come."""
        if not play.course:
            return self.prefer(play, decisions)
        moments, declared = zip(*(as_declared(play, each) for each in decisions), strict=True)
        return [*self.prefer(moments[0], declared), *smallest_first(variables)]
