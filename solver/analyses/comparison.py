"""One play under several rule sets. It fixes the scenario and the choices that both ends of a revision have."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, TypeAlias

from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.deadline import check_deadline
from cardproof.solver.ground.grounding import plain_play
from cardproof.solver.ground.maximising import maximality
from cardproof.solver.ground.setting import Setting
from cardproof.solver.ground.undecided import depends_on_undecided
from cardproof.solver.rules.facts import ChoiceKey, Decision, Fact, Subject
from cardproof.solver.rules.play import Play, Undecided
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Plain, Term, Value, lowest
from cardproof.solver.terms.logic import all_of, any_of, implies, not_, unequal
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.solutions import Solution
from cardproof.solver.terms.sorts import Range, Sort, members

Observe: TypeAlias = Callable[[Play[Any]], Mapping[Hashable, Value]]
LEGALITY = "legality"
"""Whether the play is allowed, compared like one more field."""


@dataclass(frozen=True)
class Branch:
    """The play under one rule set, for one setting of the choices that only that set has."""

    play: Play[Any]
    legal: Bool
    values: Mapping[Hashable, Value]


class Comparison:
    def __init__(self, setting: Setting[Any], changes: Changes, observe: Observe, *, legality: bool = True) -> None:
        self.setting = setting
        self.changes = changes
        self._observe = observe
        origin = Play(changes.old, setting.board)
        self.unknowns = origin.unknowns
        self.wellformed = setting.wellformed(origin)
        self.variables: list[Term] = []
        self.shared: dict[ChoiceKey, Mapping[str, Any]] = {}
        for decision in setting.board.decisions:
            if changes.old.offers(decision.choice) and changes.new.offers(decision.choice):
                fresh = {option: decision.sort_of(option).fresh(1) for option in decision.options}
                self.shared[decision.choice, decision.index] = {option: value for option, (value, _) in fresh.items()}
                self.variables += (variable for _, variable in fresh.values())
        changed = (subject for id in changes.ids for subject in changes.subjects(id))
        self._defaulted = {each for each in changed if isinstance(each, Fact) and each.default is not None}
        """A game may read the default of such a fact directly, while no rule is about it."""
        self._branches: dict[Applied, list[Branch]] = {}
        self._read: dict[Applied, set[Subject]] = {}
        self._gives: dict[Applied, dict[Hashable, Bool]] = {}
        self._placeholders: dict[tuple[object, ...], Term] = {}
        self.old, self.new = self.branches(frozenset()), self.branches(changes.all)
        fields = next((branch.values for branch in (*self.old, *self.new)), {})
        self._fields = [*([LEGALITY] if legality else []), *fields]
        as_old = self._gives_new(frozenset())
        self.differing = {field: _differ(self.old, self.new, field) & not_(as_old[field]) for field in self._fields}
        if not is_possible(self.wellformed, any_of(self.differing.values())):
            self.differing = {}

    def branches(self, applied: Applied) -> list[Branch]:
        if applied not in self._branches:
            setting = replace(self.setting, rules=self.changes.applied(applied))
            read: set[Subject] = {decision.choice for decision in setting.board.decisions} | self._defaulted
            self._branches[applied] = [each for each in self._branch_out(setting, read) if each.legal is not False]
            self._read[applied] = read
        return self._branches[applied]

    def only_one_allows_it(self) -> Bool:
        return self.wellformed & _differ(self.old, self.new, LEGALITY)

    def is_to_blame(self, applied: Applied) -> dict[Hashable, Bool]:
        """For each field: it differs, and these changes give its new value, which no fewer of them do."""
        if not self.differing:
            return {}
        fewer = [self._gives_new(each) for each in self.changes.subsets(applied) if each != applied]
        gives = self._gives_new(applied)
        return {
            field: differs & gives[field] & not_(any_of(each[field] for each in fewer))
            for field, differs in self.differing.items()
        }

    def shows(self, applied: Applied) -> Bool:
        return any_of(self.is_to_blame(applied).values())

    def blamed(self, solution: Solution) -> list[Applied]:
        """For each field that differs in this play, the least sets of changes that give its new value."""
        holds = Substitution(solution)
        unexplained = {
            field: len(self.changes.ids) for field, differs in self.differing.items() if holds(differs) is True
        }
        blamed = []
        for applied in self.changes.subsets():
            fields = [field for field, most in unexplained.items() if len(applied) <= most]
            if not fields:
                break
            if explained := [field for field in fields if holds(self._gives_new(applied)[field]) is True]:
                unexplained |= dict.fromkeys(explained, len(applied))
                blamed.append(applied)
        return blamed

    def legal_plays(self, solution: Solution) -> list[Play[Any]]:
        """The play on plain values, under each end of the revision that allows it."""
        holds = Substitution({variable: lowest(variable) for variable in self._placeholders.values()} | solution)
        return [plain_play(branch.play, solution) for branch in (*self.old, *self.new) if holds(branch.legal) is True]

    def _gives_new(self, applied: Applied) -> dict[Hashable, Bool]:
        """A field that hangs on a gap or conflict has the new value only if that hangs on one too."""
        if applied == self.changes.all:
            return dict.fromkeys(self._fields, True)
        if applied not in self._gives:
            for id in applied:  # a change to a fact that nothing reads is no change here
                without = applied - {id}
                if without in self._gives and self._read[without].isdisjoint(self.changes.subjects(id)):
                    self._gives[applied], self._read[applied] = self._gives[without], self._read[without]
                    return self._gives[applied]
            try:
                branches = self.branches(applied)
            except RuleError:  # these changes make no sense without others
                return dict.fromkeys(self._fields, False)
            settle = Substitution({variable: lowest(variable) for variable in self._placeholders.values()})
            hangs, new_hangs = _hanging(branches), _hanging(self.new)
            self._gives[applied] = {
                field: settle((hangs(field) == new_hangs(field)) & (hangs(field) | _same(branches, self.new, field)))
                for field in self._fields
            }
        return self._gives[applied]

    def _branch_out(self, setting: Setting[Any], read: set[Subject]) -> Iterator[Branch]:
        """Adds the facts that it reads to `read`."""
        rounds = setting.rounds()
        decisions = [decision for round in rounds for decision in round]
        own = [each for each in decisions if (each.choice, each.index) not in self.shared]
        for settings in product(*map(_every_setting, own)):
            check_deadline()
            play = Play(setting.rules, setting.board, unknowns=self.unknowns)
            play.choices = {(d.choice, d.index): each for d, each in zip(own, settings, strict=True)} | self.shared
            legal = all_of(holds for d in decisions for _, holds in play.restrictions(d.choice, d.index))
            legal = legal is not False and legal & all_of(maximality(play, round).holds for round in rounds)
            if legal is not False:
                values = self._observe(play)
                share = Substitution({each: self._shared_placeholder(each) for each in play.free})
                yield Branch(play, share(legal), {field: share(value) for field, value in values.items()})
            read.update(fact for fact, _, _ in play.settled())

    def _shared_placeholder(self, variable: Term) -> Term:
        """A fault that two rule sets both have is no difference between them."""
        fault: Undecided = variable.data
        return self._placeholders.setdefault((fault.subject, *(rule.id for rule in fault.rules)), variable)


def values_tried(sort: Sort) -> Sequence[Plain]:
    """For a choice that only one rule set has. Of endless values it is two: enough to find a case, and no proof."""
    least = (sort.low or 0) if isinstance(sort, Range) else 0
    return members(sort) or (least, least + 1)


def _every_setting(decision: Decision) -> list[Mapping[str, Any]]:
    domains = (values_tried(decision.sort_of(option)) for option in decision.options)
    return [dict(zip(decision.options, values, strict=True)) for values in product(*domains)]


def _is_legal(branches: list[Branch]) -> Bool:
    return any_of(branch.legal for branch in branches)


def _same(these: list[Branch], those: list[Branch], field: Hashable) -> Bool:
    if field == LEGALITY:
        return _is_legal(these) == _is_legal(those)
    return all_of(
        implies(
            one.legal, any_of(other.legal & not_(unequal(one.values[field], other.values[field])) for other in others)
        )
        for ones, others in ((these, those), (those, these))
        for one in ones
    )


def _differ(these: list[Branch], those: list[Branch], field: Hashable) -> Bool:
    return not_(_same(these, those, field)) & (field == LEGALITY or _is_legal(these) & _is_legal(those))


def _hanging(branches: list[Branch]) -> Callable[[Hashable], Bool]:
    if not any(branch.play.has_undecided for branch in branches):
        return lambda field: False
    is_open = depends_on_undecided(value for branch in branches for value in (branch.legal, *branch.values.values()))
    return lambda field: any_of(
        is_open(branch.legal) | (field != LEGALITY and branch.legal & is_open(branch.values[field]))
        for branch in branches
    )
