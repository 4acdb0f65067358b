"""One play of a scenario under a rule set: the only place where rules are applied.

With its choices and unknowns open, facts come out as terms for Z3. With them settled, the same code yields plain
values, and that is the replay which checks an answer and makes its trace.
"""

from collections.abc import Container, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, Self, TypeAlias, TypeVar, Unpack

from cardproof.solver.deadline import check_deadline, is_time_to_check
from cardproof.solver.language import tr
from cardproof.solver.rules.course import Course
from cardproof.solver.rules.facts import AnyFact, Board, Choice, ChoiceKey, Fact, Given, GivenKey, Index, Subject, spelt
from cardproof.solver.rules.flow import FlowGraph, visit_in
from cardproof.solver.rules.modes import ORDINARY, Mode, Switches, mode_of
from cardproof.solver.rules.reasons import GivenValue
from cardproof.solver.rules.rulebook import SILENT, Rule
from cardproof.solver.rules.rulesets import Ranked, RuleSet
from cardproof.solver.rules.state import State
from cardproof.solver.rules.steps import OrderError
from cardproof.solver.rules.weighing import Applied, weighed
from cardproof.solver.terms.core import Bool, Num, Plain, Term, lowest
from cardproof.solver.terms.logic import all_of, any_of, if_, implies, not_
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.sorts import Sort

B = TypeVar("B", bound=Board, covariant=True)

NO_RULE = ""
"""The id of what governs a fact or choice that no rule speaks of."""

_BEING_DECIDED = ""
"""In place of a fact's step. No rule can see it, and the rule noted beside it is the one that waits for the fact."""
_FAILED = " "
"""Likewise, for a suspended fact whose rules raised an error. That stands in place of its value."""

MAX_DEPTH = 24
"""Of facts that wait for one another on Python's call stack. A longer chain goes on from a stack of its own."""


@dataclass(frozen=True, eq=False)
class Undecided:
    """A fact that these rules disagree on, or that no rule decides. It tags the placeholder variable for its value."""

    fact: Subject
    index: Index
    rules: tuple[Rule, ...]
    arises: Bool = True
    """Where this does not hold, the placeholder has no effect."""

    @property
    def subject(self) -> str:
        return spelt(self.fact.name, self.index)


_FactKey: TypeAlias = tuple[AnyFact, Index]


class _Suspension(BaseException):
    """Unwinds the call stack, and notes the facts that were being worked out on it, innermost first."""

    def __init__(self, key: _FactKey) -> None:
        self.waiting = [key]


class _NotYetError(Exception):
    """At an interim moment, a contribution reads what comes later."""


class Play(Generic[B]):
    """Works out facts on demand, so that whatever a question cannot depend on is never grounded."""

    def __init__(
        self,
        rules: RuleSet,
        board: B,
        *,
        unknowns: Mapping[GivenKey, Plain] | None = None,
        mode: Mode = ORDINARY,
        **switches: Unpack[Switches],
    ) -> None:
        self.mode = mode = mode_of(switches) if switches else mode
        self.rules = rules = rules.on(board)
        self.board = board
        self.level = 0
        self.free: list[Term] = []
        self.keys: dict[Term, Index] = {}
        """What each variable stands for: a given, a fact or a choice, and its index."""
        self._freed: dict[tuple[Hashable, Index], Any] = {}
        self._undecided: list[Undecided] = []
        self.applied: set[Rule] = set()
        """The rules that may have had the last word on something that was read."""
        self.choices: dict[ChoiceKey, Mapping[str, Any]] = {}
        self.unknowns: dict[GivenKey, Any] = {}
        self._switched_givens: dict[GivenKey, Any] = {}
        self._facts: dict[tuple[Subject, Index], tuple[Any, str, Rule | None]] = {}
        """Each fact that has been read: its value, its step, and the rule that is sure to have decided it."""
        self._states: dict[tuple[State[Any, *Index], Index, str], Any] = {}
        """Each piece of state that has been read, as each step left it."""
        self.parts: dict[_FactKey, dict[Rule, Any]] = {}
        """For each of those that rules may add to, what each adds."""
        self._tentative: Rule | None = None
        """The rule that is being tried at an interim moment."""
        self._interim: Index = ()
        """The index of its fact at that moment."""
        self._without: dict[_FactKey, frozenset[str]] = {}
        """For each fact whose usual value is being worked out, the ids of the rules that are left out."""
        self._rule: Rule | None = None
        """The rule that is being applied."""
        self._depth = 0
        self._is_ordinary = mode.is_ordinary
        self._about = rules.about
        self.step: str | None = None
        """The step of the rule that is being applied, if one is."""
        self._visible_from = rules.steps.visible_from
        self._visible: Container[str] = self._visible_from
        self.course = Course(self, rules.steps) if isinstance(rules.steps, FlowGraph) else None
        """Its way through steps that branch or loop."""
        for key, stated in board.givens.items():
            if unknowns and key in unknowns:
                self.unknowns[key] = unknowns[key]
            elif isinstance(stated, Sort):
                self.unknowns[key] = self._fresh(stated, 0, key, spelt(key[0].name, key[1]))
        self._givens: Mapping[GivenKey, Any] = {**board.givens, **self.unknowns} if self.unknowns else board.givens

    @property
    def has_faults(self) -> bool:
        """The released name of `has_undecided`."""
        return self.has_undecided

    @property
    def has_undecided(self) -> bool:
        return bool(self._undecided)

    @property
    def subject(self) -> Subject | None:
        """That of the rule that is being applied, if one is."""
        return self._rule.subject if self._rule else None

    def arises(self, fact: Subject, rules: tuple[Rule, ...]) -> Bool:
        """That these rules leave the fact undecided at some index, whether or not the play needs it."""
        return any_of(each.arises for each in self._undecided if each.fact is fact and each.rules == rules)

    def supposing(self, choices: Mapping[ChoiceKey, Mapping[str, Any]], mode: Mode) -> Self:
        """The same play with other choices. It has the same unknowns, and the same variable for a value left free."""
        other = copy(self)
        other.mode, other.choices = mode, {**self.choices, **choices}
        other._facts, other._states, other.parts, other._without = {}, {}, {}, {}
        other.course = self.course and self.course.taken_by(other)
        other._is_ordinary = mode.is_ordinary
        return other

    def under(self, rules: RuleSet) -> Self:
        """The same play under other rules, which take the facts that have been read so far as settled."""
        other, rules = self.supposing({}, self.mode), rules.on(self.board)
        other.rules, other._about, other._facts = rules, rules.about, dict(self._facts)
        return other

    def afresh(self, fact: Fact[Any, *Index], index: Index) -> Any:
        """What the rules make of a fact that is settled already. It stays as it was."""
        settled = self._facts.pop((fact, index))
        value = self.fact(fact, index)
        self._facts[fact, index] = settled
        return value

    def given(self, given: Given[Any, *Index], index: Index) -> Any:
        key, mode = (given, index), self.mode
        if mode.on_read:
            self.note_read(given.name, index)
        if not mode.is_enabled:
            return self._givens.get(key, given.default)
        if key not in self._switched_givens:
            stated, value = self.board.givens.get(key, given.default), self._givens.get(key, given.default)
            if given.sort and (isinstance(value, Plain) or stated != given.sort):
                reason = GivenValue(given, index, value if isinstance(value, Plain) else stated)
                if isinstance(is_kept := mode.is_enabled(reason), Term):
                    self.keys.setdefault(is_kept, ((given, "kept"), *index))
                value = if_(is_kept, value, self._fresh(given.sort, 0, ((given, "dropped"), index)))
            self._switched_givens[key] = value
        return self._switched_givens[key]

    def note_read(self, name: str, index: Index) -> None:
        if self._rule and self.mode.on_read:
            self.mode.on_read(self._rule, name, index)

    def fact(self, fact: Fact[Any, *Index], index: Index) -> Any:
        key = (fact, index)
        known = self._facts.get(key)
        if known is None:
            if self.course:
                if not (visit := visit_in(index)):
                    return self.course.ending.fact(fact, index)
                step, is_interim = visit.step, fact.interim and index[-2] in fact.interim
            elif is_interim := fact.interim and index[-1] in fact.interim:
                step = fact.interim[index[-1]]
            else:
                step = fact.step if isinstance(fact.step, str) else fact.step[index[-1]]
            if step not in self._visible:
                raise self._out_of_order(fact, index)
            if is_time_to_check():
                check_deadline()
            self._facts[key] = (None, _BEING_DECIDED, self._rule)
            if (depth := self._depth) == MAX_DEPTH:
                raise _Suspension(key)
            self._depth = depth + 1
            try:
                if is_interim:
                    rulings = self._apply_in_interim(fact, index, step)
                else:
                    rulings = self._apply(self._about(fact), index, step, [])
                if len(rulings) == 1 and rulings[0][2] is True and self._is_ordinary and not rulings[0][0].contributes:
                    known = self._facts[key] = (rulings[0][4], step, rulings[0][0])
                else:
                    value, decider, parts = weighed(self, fact, index, rulings)
                    known = self._facts[key] = (value, step, decider)
                    if parts:
                        self.parts[key] = parts
            except _Suspension as suspension:
                suspension.waiting.append(key)
                if depth:
                    raise
                return self._resume(suspension.waiting[::-1])
            except Exception:
                del self._facts[key]  # or to read it again would look like a cycle
                raise
            finally:
                self._depth = depth
        elif known[1] not in self._visible:
            if known[1] == _FAILED:
                raise known[0]
            if known[1] == _BEING_DECIDED:
                raise OrderError(tr("{fact} depends on itself", fact=spelt(fact.name, index)), self._rules_since(fact))
            raise self._out_of_order(fact, index)
        return known[0]

    def state(self, state: State[Any, *Index], index: Index) -> Any:
        if self.course:
            return self.course.ending.state(state, index)
        value = state.at_first(self, index)
        for step in self.rules.steps_changing(state, self.step):
            if step not in self._visible:
                raise self.order_error(
                    tr(
                        "{state} is read in the step {step!r}, and changes in the step {other!r}, which comes neither"
                        " before nor after it",
                        state=spelt(state.name, index),
                        step=self.step,
                        other=step,
                    )
                )
            key = (state, index, step)
            if key not in self._states or self.mode.on_read:
                self._states[key] = self._handed_on(*key, value)
            value = self._states[key]
        return value

    def _handed_on(self, state: State[Any, *Index], index: Index, step: str, before: Any) -> Any:
        outer = self.step, self._visible
        self.step, self._visible = step, self._visible_from[step]
        try:
            return state.handed_on(self, step, index, before)
        finally:
            self.step, self._visible = outer

    def chosen(self, choice: Choice[Any, *Index], index: Index) -> Mapping[str, Any]:
        if self.course and not visit_in(index):
            return self.course.ending.chosen(choice, index)
        if choice.step_of(index) not in self._visible:
            raise self._out_of_order(choice, index)
        if (options := self.choices.get((choice, index))) is None:
            raise self.order_error(
                tr("{choice} is read, but nobody has chosen it by then", choice=spelt(choice.name, index))
            )
        return options

    def order_error(self, problem: str) -> Exception:
        rule = self._rule
        if self._tentative and rule and (rule is self._tentative or getattr(rule.subject, "floats", False)):
            return _NotYetError()
        return OrderError(problem, [rule.id] if rule else [])

    def restrictions(self, choice: Choice[Any, *Index], index: Index) -> Iterator[tuple[Rule, Bool]]:
        """What each restriction demands of a decision. Each is applied only when its demand is called for."""
        rulings: list[Applied] = []
        step, told = choice.step_of(index), 0
        for each in self._about(choice):
            if not each[0].contributes:
                self._apply((each,), index, step, rulings)
            if len(rulings) > told:
                rule, _, _, in_force, holds = rulings[told]
                told += 1
                yield rule, holds if in_force is True else implies(in_force, holds)

    def counts(self, choice: Choice[Any, *Index], index: Index) -> list[tuple[Rule, Num]]:
        """What each maximising rule counts in a decision."""
        rulings = self._apply(self.rules.contributing(choice), index, choice.step_of(index), [])
        return [(rule, if_(in_force, count, 0)) for rule, _, _, in_force, count in rulings if rule.contributes]

    def decider(self, subject: Subject, index: Index) -> Rule:
        """The rule that decided a fact or governed a choice, in a play whose values are plain."""
        index = self.at_its_visit(subject, index)
        if (known := self._facts.get((subject, index))) and known[2]:
            return known[2]
        rulings = self._apply(self._about(subject), index, subject.step_of(index), [])
        in_force = (rule for rule, _, _, is_in_force, _ in rulings if is_in_force is True and rule.verb != "adds")
        return next(in_force, None) or Rule(NO_RULE, "", "", subject, lambda play: SILENT)

    def at_its_visit(self, subject: Subject, index: Index) -> Index:
        """The index as the engine has it. One that names no visit is of the first to its step."""
        if not self.course or visit_in(index):
            return index
        return *index, self.course.flow.entering(subject.step_of(index))

    def usual(self, index: Index) -> Any:
        """What the fact would be without the rule that is being applied, and so without the exceptions to that.

        To a rule that decides, this is the value before anything is added, as the rule's own value is.
        """
        rule, step = self._rule, self.step
        assert rule
        assert step
        fact = rule.subject
        assert isinstance(fact, Fact)
        check_deadline()
        outer = self._without
        exceptions = next(overriders for each, overriders in self._about(fact) if each is rule)
        self._without = outer | {(fact, index): outer.get((fact, index), frozenset()) | exceptions | {rule.id}}

        def others(rules: Iterable[Ranked]) -> list[Ranked]:
            rest = (each for each in rules if each[0].id not in self._without[fact, index])
            return [each for each in rest if rule.contributes or not each[0].contributes]

        try:
            if rule is self._tentative:
                so_far = self._apply_so_far(others(self.rules.contributing(fact)), index, step, self._interim)
                return weighed(self, fact, self._interim, [each for each in so_far if each[0].contributes])[0]
            return weighed(self, fact, index, self._apply(others(self._about(fact)), index, step, []))[0]
        finally:
            self._without = outer

    def parts_of(self, fact: AnyFact, index: Index) -> list[Any]:
        """What each rule adds to a fact of the step whose rule is asking."""
        self.fact(fact, index)
        return list(self.parts.get((fact, index), {}).values())

    def settled(self) -> list[tuple[Subject, Index, Any]]:
        """The facts that have been read, with their values."""
        return [(fact, index, value) for (fact, index), (value, _, _) in self._facts.items()]

    def facts_read(self) -> int:
        return len(self._facts)

    def forget(self, since: int) -> None:
        """Drops the facts that were read after the first `since`, so that the choices which they read may change."""
        for key in list(islice(self._facts, since, None)):
            del self._facts[key]
            self.parts.pop(key, None)  # type: ignore[arg-type]
        self._states = {}

    def rewrite(self, substitution: Substitution, since: int) -> None:
        """Applies a substitution to the facts that were read after the first `since`."""
        for key, (value, step, rule) in islice(self._facts.items(), since, None):
            if isinstance(value, Term):
                self._facts[key] = (substitution(value), step, rule)
            if self.parts and (parts := self.parts.get(key)):  # type: ignore[arg-type]
                parts.update({each: substitution(part) for each, part in parts.items()})
        self._states = {key: value for key, value in self._states.items() if not isinstance(value, Term)}

    def _resume(self, stack: list[_FactKey]) -> Any:
        """Works out a chain of waiting facts from its far end, and gives the first. Each runs its rules again, and now
        finds what it waited for, be that a value or an error. So all comes out as it would on an endless call stack."""
        first, failed = stack[0], []
        outer = self._rule, self._visible
        try:
            while stack:
                key = stack.pop()
                self._rule, self._visible = self._facts[key][2], self._visible_from
                self._facts[key] = None  # type: ignore[assignment]  # it keeps its place in the order of reading
                try:
                    self.fact(*key)
                except _Suspension as suspension:
                    stack += reversed(suspension.waiting)
                except Exception as error:
                    self._facts[key] = (error, _FAILED, None)
                    failed.append(key)
            return self.fact(*first)
        finally:
            self._rule, self._visible = outer
            for key in failed:
                del self._facts[key]

    def _apply(self, rules: Iterable[Ranked], index: Index, step: str, rulings: list[Applied]) -> list[Applied]:
        """Adds to the rulings what each of these rules says, if it may apply. Exceptions come first."""
        outer = self._rule, self.step, self._visible
        self.step, self._visible = step, self._visible_from[step]
        try:
            for rule, overriders in rules:
                overridden: Bool = False
                if rulings and overriders:
                    for earlier in rulings:
                        if earlier[0].id in overriders:
                            overridden |= earlier[2]
                    if overridden is True:
                        continue
                self._rule = rule
                ruling = self.course.apply(rule, index) if self.course else rule.body(self, *index)
                if (applies := ruling[0]) is not False:
                    in_force = applies if overridden is False else applies & not_(overridden)
                    rulings.append((rule, overriders, applies, in_force, ruling[1]))
                    self.applied.add(rule)
        finally:
            self._rule, self.step, self._visible = outer
        return rulings

    def _apply_in_interim(self, fact: AnyFact, index: Index, step: str) -> list[Applied]:
        """The contributions of the last step that is past or, if none is, those on which all the steps agree."""
        assert not isinstance(fact.step, str)
        past = [key for key, each in fact.step.items() if each in self.rules.steps.passed[step]]
        own, visit = (index[:-2], index[-1:]) if self.course else (index[:-1], ())
        rules = self.rules.contributing(fact)
        keys = past[-1:] or fact.step
        first, *others = (self._apply_so_far(rules, (*own, key, *visit), step, index) for key in keys)
        rulings = []
        for rule, overriders, applies, in_force, value in first:
            if rule.contributes:
                agreed = (any_of(each[3] & (each[4] == value) for each in other if each[0] is rule) for other in others)
                rulings.append((rule, overriders, applies, in_force & all_of(agreed), value))
        return rulings

    def _apply_so_far(self, rules: Iterable[Ranked], index: Index, step: str, interim: Index) -> list[Applied]:
        """Those of the rules that read nothing after this step."""
        rulings: list[Applied] = []
        outer = self._tentative, self._interim
        self._interim = interim
        try:
            for each in rules:
                self._tentative = each[0]
                with suppress(_NotYetError):
                    self._apply((each,), index, step, rulings)
        finally:
            self._tentative, self._interim = outer
        return rulings

    def free_value(self, sort: Sort, what: Hashable, index: Index) -> Any:
        """Any value, for what a switch has set free."""
        return self._fresh(sort, self.level, (what, index))

    def placeholder(self, fact: Subject, index: Index, rules: tuple[Rule, ...], sort: Sort, arises: Bool = True) -> Any:
        """Any value, for what the rules leave undecided."""
        if self.mode.ignore_undecided:
            value, variable = sort.fresh(0)
            return Substitution({variable: lowest(variable)})(value)
        self._undecided.append(Undecided(fact, index, rules, arises))
        return self._fresh(sort, self.level, ((fact, rules), index), self._undecided[-1])

    def _fresh(self, sort: Sort, level: int, key: tuple[Hashable, Index], tag: Undecided | str | None = None) -> Any:
        if key not in self._freed:
            self._freed[key], variable = sort.fresh(level, tag)
            self.free.append(variable)
            self.keys[variable] = (key[0], *key[1])
        return self._freed[key]

    def _rules_since(self, fact: Subject) -> list[str]:
        """The ids from the last rule about this fact inwards."""
        waiting = (rule for _, step, rule in self._facts.values() if step == _BEING_DECIDED)
        rules = [rule for rule in (*waiting, self._rule) if rule]
        start = max(place for place, rule in enumerate(rules) if rule.subject is fact)
        return list(dict.fromkeys(rule.id for rule in rules[start:]))

    def _out_of_order(self, subject: Subject, index: Index) -> Exception:
        reader = tr("rule {rule}", rule=self._rule.id) if self._rule else tr("a piece of state")
        return self.order_error(
            tr(
                "{reader}, in the step {step!r}, reads {subject} of the step {other!r}, which does not come before it",
                reader=reader,
                step=self.step,
                subject=spelt(subject.name, index),
                other=subject.step_of(index),
            )
        )
