"""Rule sets, and revisions of them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from typing import Any, TypeAlias

import networkx as nx

from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Choice, Fact, Index, Subject
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.state import State
from cardproof.solver.rules.steps import OrderError, RuleError, StepGraph

Ranked: TypeAlias = tuple[Rule, frozenset[str]]
"""A rule, with the ids of all that override it."""


@dataclass(frozen=True, eq=False)
class Extension:
    """Further steps and rules, which only some boards need. Such a board has this as its `extension`.

    Its graph has all the steps and state of the rule sets' own, so that their rules and any revision's still apply.
    Where that is a `FlowGraph`, the board's `in_step(step)` gives the board as that step's rules see it.
    """

    steps: StepGraph
    rules: Sequence[Rule]
    mechanics: Collection[str] = ()
    """The ids of those that only keep its steps turning. Like the steps, they are never given as reasons."""
    never_stuck: Collection[Subject] = ()
    """Its own choices at which `check` need seek no dead end, since no revision could bring one about."""


def extension_of(board: object) -> Extension | None:
    extension = getattr(board, "extension", None)
    return extension if isinstance(extension, Extension) else None


class RuleSet:
    """The rules of a game at one time or under one reading. `since` is the day it came into force, if it has one."""

    def __init__(
        self, name: str, rules: Iterable[Rule], *, steps: StepGraph, says: str, since: date | None = None
    ) -> None:
        self.name = name
        self.steps = steps
        self.says = says
        self.since = since
        self.base: RuleSet | None = None
        """The set that this one revises."""
        self._extended: dict[Extension, RuleSet] = {}
        listed = list(rules)
        self.rules = {rule.id: rule for rule in listed}
        for id, copies in Counter(rule.id for rule in listed).items():
            if copies > 1:
                raise RuleError(
                    tr("rule set {name} has {copies} rules with the id {id}", name=name, copies=copies, id=id)
                )
        for rule in listed:
            steps.check_fit(rule.subject)
            if rule.contributes and isinstance(rule.subject, Fact) and not rule.subject.combine:
                raise RuleError(
                    tr(
                        "{rule} adds to {subject}, which does not say how to combine its parts",
                        rule=rule.id,
                        subject=rule.subject.name,
                    )
                )
            for id in rule.overrides:
                if id not in self.rules or self.rules[id].subject is not rule.subject:
                    raise RuleError(
                        tr(
                            "{rule} overrides {id}, which is no rule about {subject} in {name}",
                            rule=rule.id,
                            id=id,
                            subject=rule.subject.name,
                            name=name,
                        )
                    )
                if rule.contributes and not self.rules[id].contributes:
                    raise RuleError(
                        tr("{rule} adds to what {id} decides, so it cannot override it", rule=rule.id, id=id)
                    )

    def revised(
        self,
        name: str,
        *,
        says: str,
        since: date | None = None,
        remove: Collection[str] = (),
        add: Iterable[Rule] = (),
        replace_with: Iterable[Rule] = (),
    ) -> RuleSet:
        """This set with rules removed, added, and replaced by id. Overrides of a removed rule go with it."""
        replacements = {rule.id: rule for rule in replace_with}
        for id in (*remove, *replacements):
            if id not in self.rules:
                raise RuleError(tr("{name} changes {id}, which {base} does not have", name=name, id=id, base=self.name))
        kept = (replacements.get(id, rule) for id, rule in self.rules.items() if id not in remove)
        rules = [*(_without_overrides(rule, remove) for rule in kept), *add]
        revision = RuleSet(name, rules, steps=self.steps, says=says, since=since)
        revision.base = self
        return revision

    def on(self, board: object) -> RuleSet:
        """With all that this board needs."""
        return self.extended(extension) if (extension := extension_of(board)) else self

    def extended(self, extension: Extension) -> RuleSet:
        """A revision keeps an id that the extension has too."""
        if extension.steps is self.steps:
            return self
        if extension not in self._extended:
            known = {*self.rules, *(rule.id for rule in extension.rules)}
            further = (_without_overrides(rule, set(rule.overrides) - known) for rule in extension.rules)
            renamed = (replace(rule, id=f"{rule.id} (built in)") if rule.id in self.rules else rule for rule in further)
            rules = (*self.rules.values(), *renamed)
            self._extended[extension] = RuleSet(self.name, rules, steps=extension.steps, says=self.says)
        return self._extended[extension]

    def offers(self, choice: Choice[Any, *Index]) -> bool:
        return not choice.optional or bool(self.about(choice))

    @cached_property
    def about(self) -> Callable[[Subject], list[Ranked]]:
        """The rules about a fact or choice, exceptions first."""
        return defaultdict(list, self._by_subject()).__getitem__

    @cached_property
    def contributing(self) -> Callable[[Subject], list[Ranked]]:
        """Those of them that contribute, after the rules that override those."""
        by_subject: dict[Subject, list[Ranked]] = defaultdict(list)
        for subject in {rule.subject for rule in self.rules.values() if rule.contributes}:
            ranked = self.about(subject)
            ids = {id for rule, overriders in ranked if rule.contributes for id in (rule.id, *overriders)}
            by_subject[subject] = [each for each in ranked if each[0].id in ids]
        return by_subject.__getitem__

    @cached_property
    def steps_changing(self) -> Callable[[State[Any, *Index], str | None], list[str]]:
        """Those that may have changed a piece of state before this step or, with none, by the end of play."""

        def steps_changing(state: State[Any, *Index], now: str | None) -> list[str]:
            self.steps.check_listed(state)
            past = list(self.steps.rank)[: self.steps.rank[now] if now else None]
            return [step for step in past if self.can_change(state, step)]

        return cache(steps_changing)

    @cached_property
    def can_change(self) -> Callable[[State[Any, *Index], str], bool]:
        def can_change(state: State[Any, *Index], step: str) -> bool:
            is_declared = step in state.becomes or step in state.gains or (state, step) in self.steps.changes
            return is_declared or bool(self.about(state.after(step)))

        return cache(can_change)

    def _by_subject(self) -> dict[Subject, list[Ranked]]:
        overriding: nx.DiGraph[str] = nx.DiGraph()
        overriding.add_nodes_from(self.rules)
        overriding.add_edges_from((rule.id, id) for rule in self.rules.values() for id in rule.overrides)
        if not nx.is_directed_acyclic_graph(overriding):
            circle = [id for id, *_ in nx.find_cycle(overriding)]
            raise OrderError(
                tr("these rules override each other in a circle: {circle}", circle=", ".join(circle)), circle
            )
        written = {id: place for place, id in enumerate(self.rules)}
        by_subject: dict[Subject, list[Ranked]] = {}
        for id in nx.lexicographical_topological_sort(overriding, key=written.__getitem__):
            rule = self.rules[id]
            by_subject.setdefault(rule.subject, []).append((rule, frozenset(nx.ancestors(overriding, id))))
        return by_subject


def _without_overrides(rule: Rule, removed: Collection[str]) -> Rule:
    overrides = tuple(id for id in rule.overrides if id not in removed)
    return rule if overrides == rule.overrides else replace(rule, overrides=overrides)
