"""The changes between two rule sets, and the sets that lie part of the way from one to the other."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import TypeAlias

from cardproof.solver.rules.facts import Subject
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet

Applied: TypeAlias = frozenset[str]
"""Some of the changes. A change is the edit of one rule id."""


class Changes:
    def __init__(self, old: RuleSet, new: RuleSet) -> None:
        self.old, self.new = old, new
        self.ids = [id for id in old.rules | new.rules if self._differs(id)]
        self.all: Applied = frozenset(self.ids)
        self.rules = [rules.rules[id] for id in self.ids for rules in (old, new) if id in rules.rules]
        """The old and the new form of each."""
        self._sets = {frozenset(): old, self.all: new}

    def subsets(self, within: Applied | None = None) -> Iterator[Applied]:
        """Smallest first, from the empty one."""
        ids = [id for id in self.ids if within is None or id in within]
        return (frozenset(chosen) for size in range(len(ids) + 1) for chosen in combinations(ids, size))

    def applied(self, changes: Applied) -> RuleSet:
        """The old rules with these changes made. It may well have gaps and conflicts."""
        if changes not in self._sets:
            sources = {id: self.new if id in changes else self.old for id in self.old.rules | self.new.rules}
            rules = {id: source.rules[id] for id, source in sources.items() if id in source.rules}
            mended = [self._with_overrides_among(rule, rules) for rule in rules.values()]
            self._sets[changes] = RuleSet(f"{self.old.name}, in part revised", mended, steps=self.old.steps, says="")
        return self._sets[changes]

    def subjects(self, id: str) -> set[Subject]:
        return {rules.rules[id].subject for rules in (self.old, self.new) if id in rules.rules}

    def _differs(self, id: str) -> bool:
        old, new = self.old.rules.get(id), self.new.rules.get(id)
        if not (old and new):
            return True
        # Removing a rule drops the overrides that name it, and that is no further change.
        lasting = {
            each for each in {*old.overrides} ^ {*new.overrides} if each in self.old.rules and each in self.new.rules
        }
        return (old.subject, old.verb) != (new.subject, new.verb) or old.body != new.body or bool(lasting)

    def _with_overrides_among(self, rule: Rule, rules: dict[str, Rule]) -> Rule:
        stated = rule.overrides if rule.id in self.all else (*rule.overrides, *self.new.rules[rule.id].overrides)
        alike = (id for id in dict.fromkeys(stated) if id in rules and rules[id].subject is rule.subject)
        overrides = tuple(id for id in alike if rules[id].contributes or not rule.contributes)
        return rule if overrides == rule.overrides else replace(rule, overrides=overrides)
