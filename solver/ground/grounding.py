"""From a scenario and a rule set to a problem, and from a solution back to a play."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, groupby
from typing import Generic

from cardproof.solver.deadline import check_deadline
from cardproof.solver.ground.forcing import narrowed_down
from cardproof.solver.ground.hints import guessed, policies_for
from cardproof.solver.ground.maximising import maximality
from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.ground.setting import Pin, Setting
from cardproof.solver.rules.facts import CHANCE, ChoiceKey, Decision, spelt
from cardproof.solver.rules.modes import IGNORE_UNDECIDED, ORDINARY, Mode
from cardproof.solver.rules.play import B, Play
from cardproof.solver.rules.reasons import Reason
from cardproof.solver.terms.core import Bool, Num, Term, lowest
from cardproof.solver.terms.logic import all_of, implies, not_
from cardproof.solver.terms.rewriting import Substitution, conjuncts
from cardproof.solver.terms.solutions import Solution, smallest_first


class ReplayError(Exception):
    """The solver's play came out otherwise when it was replayed. That is a fault in cardproof, never an answer."""


def plain_play(symbolic: Play[B], solution: Solution) -> Play[B]:
    value_of = Substitution(solution)
    unknowns = {key: value_of(value) for key, value in symbolic.unknowns.items()}
    play = Play(symbolic.rules, symbolic.board, unknowns=unknowns, mode=IGNORE_UNDECIDED)
    for key, options in symbolic.choices.items():
        play.choices[key] = {option: value_of(value) for option, value in options.items()}
    return play


def held_to_the_rules(setting: Setting[B], play: Play[B], rounds: Iterable[list[Decision]]) -> Play[B]:
    """A play on plain values, once each decision in it has been found legal."""
    for choice, index in play.choices:
        for rule, holds in play.restrictions(choice, index):
            if holds is not True:
                raise ReplayError(f"{spelt(choice.name, index)} breaks rule {rule.id}")
    for decisions in rounds:
        if (maximal := maximality(play, decisions)).holds is not True:
            raise ReplayError(f"{decisions[0]} breaks rule {maximal.rules[0].id}")
    if all_of([setting.wellformed(play), *(each.is_kept(play) for each in setting.pins)]) is not True:
        raise ReplayError("the play departs from what the question gives")
    return play


class Grounding(Generic[B]):
    """Every legal play of a setting, as one symbolic play and the constraints on it.

    Odd levels are the rounds of decisions. Even levels are the asker's: the unknowns, and values that a switch frees.
    """

    def __init__(self, setting: Setting[B], mode: Mode = ORDINARY) -> None:
        self.setting = setting
        self.play = Play(setting.rules, setting.board, unknowns=setting.unknowns, mode=mode)
        self.rounds = setting.rounds()
        self.legal: list[Bool] = [setting.wellformed(self.play)]
        self._is_enabled, self._probe = mode.is_enabled, mode.probe
        self.excluded: list[Bool] = []
        """For a probed restriction, which is not enforced: that a legally reached option breaks it."""
        self.demands: list[list[Bool]] = []
        self.variables: list[list[Term]] = []
        self._pins: dict[ChoiceKey | None, list[Pin]] = {}
        for each in setting.pins:
            self._pins.setdefault(each.at, []).append(each)
        for decisions in self.rounds:
            self._take_round(decisions)
            self.play.level += 2
        self.legal += self._pinned(None)

    def problem(self, required: Iterable[Bool] = (), goals: Iterable[Num] = (), *, break_ties: bool = True) -> Problem:
        """Call it once all facts have been read, since reading one can free another variable."""
        required, goals, mode = tuple(conjuncts(required)), tuple(goals), self.play.mode
        # A hint or a tie-break may read an undecided fact that no play needs, and any value will do for that.
        self.play.mode = replace(mode, ignore_undecided=True)
        try:
            return self._problem(required, goals, break_ties)
        finally:
            self.play.mode = mode

    def _problem(self, required: tuple[Bool, ...], goals: tuple[Num, ...], break_ties: bool) -> Problem:
        plies: dict[int, Ply] = {}
        # What goes round a loop does not fall into independent parts, and is too deeply nested to encode as if it did.
        is_paired_off, goes_round = False, bool(self.play.course and any(self.play.course.laps))
        for place, (decisions, variables) in enumerate(zip(self.rounds, self.variables, strict=True)):
            if not variables:
                continue
            preferences = tuple(self.setting.preferences(self.play, decisions, variables)) if break_ties else ()
            side, pairs_off = decisions[0].side, decisions[0].choice.pairs_off and not goes_round
            is_paired_off |= pairs_off
            policies = tuple(policies_for(self.setting.usual, self.play, variables)) if is_paired_off else ()
            plies[2 * place + 1] = Ply(
                tuple(variables), side == self.setting.asker, preferences, side == CHANCE, pairs_off, policies
            )
        for level, group in groupby(sorted(self.play.free, key=lambda v: v.level), lambda v: v.level):
            free = tuple(group)
            plies[level] = Ply(free, True, smallest_first(free) if break_ties else ())
        in_order = tuple(plies[level] for level in sorted(plies) if plies[level].variables)
        problem = Problem(in_order, tuple(conjuncts(self.legal)), required, goals, break_ties, keys=self.play.keys)
        if self.setting.guess and break_ties and not is_paired_off:
            return replace(problem, guess=guessed(self.setting.guess, self.play, self.variables))
        return problem

    def played(self, solution: Solution) -> Play[B]:
        """The play on plain values, legal or not."""
        any_value = {variable: lowest(variable) for variable in self.play.free}
        return plain_play(self.play, any_value | solution)

    def replay(self, solution: Solution) -> Play[B]:
        """Plays a solution out on plain values, holding each decision to the rules once more."""
        return held_to_the_rules(self.setting, self.played(solution), self.rounds)

    def _take_round(self, decisions: list[Decision]) -> None:
        play, level = self.play, self.play.level + 1
        variables: list[Term] = []
        for decision in decisions:
            fresh = {option: decision.sort_of(option).fresh(level, decision) for option in decision.options}
            play.choices[decision.choice, decision.index] = {option: value for option, (value, _) in fresh.items()}
            for option, (_, variable) in fresh.items():
                play.keys[variable] = (decision.choice, *decision.index, option)
                variables.append(variable)
        demands_on = partial(self._demands_on, round=decisions)
        # Options that other rules exclude must stay, if a probed restriction is to be seen excluding them too.
        if self._probe is not None and any(self._probe.subject is each.choice for each in decisions):
            constraints = list(conjuncts(chain.from_iterable(map(demands_on, decisions))))
        else:
            demands, eliminated = narrowed_down(play, decisions, demands_on, level)
            constraints = list(chain.from_iterable(demands))
            variables = [variable for variable in variables if variable not in eliminated]
        self.legal += constraints
        self.demands.append(constraints)
        self.variables.append(variables)

    def _demands_on(self, decision: Decision, round: list[Decision]) -> Iterator[Bool]:
        check_deadline()
        key = (decision.choice, decision.index)
        for rule, holds in self.play.restrictions(*key):
            if rule is self._probe:
                self.excluded.append(all_of(self.legal) & not_(holds))
            else:
                yield self._if_enabled(rule, holds)
        if self.play.course:
            yield from self.play.course.idle_unless_reached(decision)
        if decision is round[-1]:
            yield self._is_maximal(round)
        if key in self._pins:
            yield from self._pinned(key)

    def _is_maximal(self, decisions: list[Decision]) -> Bool:
        rules, holds = maximality(self.play, decisions)
        if self._probe in rules:
            self.excluded.append(all_of(self.legal) & not_(holds))
            return True
        for rule in rules:
            holds = self._if_enabled(rule, holds)
        return holds

    def _pinned(self, at: ChoiceKey | None) -> list[Bool]:
        return [self._if_enabled(each, each.is_kept(self.play)) for each in self._pins.get(at, ())]

    def _if_enabled(self, reason: Reason, demand: Bool) -> Bool:
        return implies(self._is_enabled(reason), demand) if self._is_enabled else demand
