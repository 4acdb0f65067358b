"""Compiled steps, as a game tree."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from operator import or_
from typing import Any, TypeAlias

from cardproof.solver.compiled.alpha_beta import BEST, WORST, Score
from cardproof.solver.compiled.emitter import Function, compiled
from cardproof.solver.compiled.moves import Move, Moves, Position
from cardproof.solver.compiled.runs import ended, longest_runs
from cardproof.solver.compiled.symbolic import Round, SymbolicSteps, encoded
from cardproof.solver.deadline import check_deadline, is_time_to_check
from cardproof.solver.rules.facts import ChoiceKey, Visit
from cardproof.solver.terms.core import Bool, Num, Plain, Term, lowest
from cardproof.solver.terms.logic import all_of, any_of, if_, total
from cardproof.solver.terms.rewriting import Evaluation, computed_in, conjuncts, variables_in
from cardproof.solver.terms.sorts import Sort

Node: TypeAlias = tuple["_Stage", int, Position]
"""Where play stands, the lap, and the values of all that is carried there or was chosen earlier in the step."""

_NO_DECISION = Round((), (), (), ())
_PASS: Sequence[Move] = [()]
_MAX_SUPPOSED = 4
"""Of the computed conditions in a score. Every setting of them is tried before any is computed."""


class StepTree:
    """Steps are compiled as they are first reached. The score is a value of the play at its last step.

    As a last resort, it lists any number of moves.
    """

    def __init__(
        self,
        symbolic: SymbolicSteps,
        score: Sequence[Num],
        watched: Sequence[Bool] = (),
        is_cooperative: bool = False,
        *,
        is_last_resort: bool = False,
    ) -> None:
        self.symbolic, self._is_cooperative = symbolic, is_cooperative
        self.has_cut_off = False
        """Whether any play that has been looked at ran into the bound on laps."""
        self.seen = [each is True for each in watched]
        """For each of the watched conditions, whether it held of any play that has been looked at."""
        self._live = symbolic.live([*score, *watched])
        self._unknowns = symbolic.live_unknowns(self._live, [*score, *watched])
        supposed = computed_in(score)[:_MAX_SUPPOSED]
        self._is_last_resort = is_last_resort or bool(supposed)
        self._stages = {name: self._stages_of(name) for name in symbolic.steps}
        flow = symbolic.flow
        self.last = self._stages[flow.last]
        unsure = any_of(each for each in watched if each is not True)
        self._suppositions = list(product((False, True), repeat=len(supposed)))
        self._checks = compiled(self.last.position, [symbolic.keeps_pins, unsure])
        self._score = compiled([*self.last.position, *supposed], score)
        self._computed = compiled(self.last.position, supposed)
        self._watched = compiled(self.last.position, watched)
        starts = [(symbolic.course.sort_of(each), symbolic.course.at_first(each)) for each in self._live[flow.first]]
        self._start = _encoder(symbolic.play.free, self._unknowns[flow.first], starts)
        self.unknowns_read = {*self._unknowns[flow.first], *variables_in(value for _, value in starts)}
        """The variables of those that have any bearing on the tree."""

    def root(self, unknowns: Sequence[Plain]) -> Node:
        """With these values for the variables of the unknowns."""
        flow = self.symbolic.flow
        return self._stages[flow.first], flow.entering(flow.first).lap, self._start(tuple(unknowns))

    def score(self, node: Node, alpha: Score = WORST, beta: Score = BEST) -> Score | None:
        """A computed condition is worked out only if the score could be inside the window, or on either side of it."""
        stage, _, position = node
        if stage is not self.last:
            return None
        keeps_pins, is_unsure = self._checks(position)
        if is_unsure:
            self.seen = list(map(or_, self.seen, self._watched(position)))
        if not keeps_pins:
            return None
        if len(self._suppositions) == 1:
            return self._score(position)
        scores = [self._score(position + each) for each in self._suppositions]
        low, high = min(scores), max(scores)
        if low >= beta or low == high:
            return low
        return high if high <= alpha else self._score(position + self._computed(position))

    def is_askers(self, node: Node) -> bool:
        return self._is_cooperative or node[0].side == self.symbolic.setting.asker

    def moves(self, node: Node) -> Collection[Move]:
        stage, lap, position = node
        return () if stage is self.last else stage.moves_in(lap)(position)

    def after(self, node: Node, move: Move) -> Node:
        stage, lap, position = node
        position += move
        if stage.then:
            return stage.then, lap, position
        way_on = lap, stage.way_on(position)[0] if stage.forks else 0
        then, lap, hand_over = stage.edges.get(way_on) or self._edge(stage, *way_on)
        return then, lap, hand_over(position)

    def next_choice(self, node: Node) -> tuple[Node, Collection[Move]]:
        while (stage := node[0]) is not self.last:
            if is_time_to_check():
                check_deadline()
            moves = _PASS if stage.is_idle else stage.moves_in(node[1])(node[2])
            if len(moves) != 1:
                return node, moves
            (move,) = moves
            node = self.after(node, move)
        return node, ()

    def preferences(self, node: Node, move: Move) -> Score:
        return node[0].preferences(node[2] + move)

    def choices(self, node: Node, move: Move) -> Iterator[tuple[ChoiceKey, Mapping[str, Plain]]]:
        stage, lap, position = node
        value_of = Evaluation(dict(zip(stage.with_move, position + move, strict=True))).plain
        for each in stage.round.decisions:
            options = self.symbolic.play.choices[each.choice, each.index]
            yield stage.key_in(lap, (each.choice, each.index)), {name: value_of(v) for name, v in options.items()}

    def is_a_chance(self, node: Node) -> bool:
        """To act, or to pass."""
        return any(each.choice.passable for each in node[0].round.decisions)

    def is_an_act(self, node: Node, move: Move) -> bool:
        return move != tuple(map(lowest, node[0].round.variables))

    def decisions_by_place(self, node: Node) -> list[ChoiceKey]:
        """The decision that each value of a move belongs to."""
        stage, lap, _ = node
        return [stage.key_in(lap, (each.data.choice, each.data.index)) for each in stage.round.variables]

    def path_of(self, node: Node, choices: Mapping[ChoiceKey, Mapping[str, Plain]]) -> list[tuple[Node, Move]]:
        """The positions and moves of a legal play from here."""
        path = []
        while (stage := node[0]) is not self.last:
            keys = self.decisions_by_place(node)
            options = zip(keys, stage.round.variables, stage.option_names, strict=True)
            move = tuple(encoded(each.data.sort_of(name), choices[key][name])[0] for key, each, name in options)
            path.append((node, move))
            node = self.after(node, move)
        return path

    def _stages_of(self, name: str) -> _Stage:
        position = [*self._unknowns[name], *map(self.symbolic.variable, self._live[name])]
        # Z3 does better with many moves, but not with those inside a loop, nor with a computed condition.
        is_last_resort = self._is_last_resort or name in self.symbolic.flow.looping
        rounds = self.symbolic.steps[name].rounds or [_NO_DECISION]
        if runs := longest_runs(self.symbolic, name, self._live):
            rounds = [replace(each, demands=[*each.demands, *ended(runs, each.variables)]) for each in rounds]
        return _Stage(self.symbolic, name, position, rounds, is_last_resort)

    def _edge(self, stage: _Stage, lap: int, way_on: int) -> tuple[_Stage, int, Function]:
        symbolic, flow = self.symbolic, self.symbolic.flow
        visit = flow.following(Visit(stage.step, lap), list(symbolic.steps[stage.step].ways_on)[way_on])
        if flow.is_beyond(visit, symbolic.course.laps):
            visit, self.has_cut_off = flow.entering(flow.last), True
        if visit.step not in stage.hand_overs:
            values = [
                (symbolic.course.sort_of(each), symbolic.after(each, stage.step)) for each in self._live[visit.step]
            ]
            stage.hand_overs[visit.step] = _encoder(stage.with_move, self._unknowns[visit.step], values)
        stage.edges[lap, way_on] = self._stages[visit.step], visit.lap, stage.hand_overs[visit.step]
        return stage.edges[lap, way_on]


class _Stage:
    """One round of a step's decisions. The last of a step also plays the step out."""

    def __init__(
        self,
        symbolic: SymbolicSteps,
        step: str,
        position: Sequence[Term],
        rounds: Sequence[Round],
        is_last_resort: bool,
    ) -> None:
        self._is_last_resort = is_last_resort
        self._symbolic, self.step, self.position = symbolic, step, position
        self.round, *later = rounds
        self.side = self.round.decisions[0].side if self.round.decisions else None
        self.with_move = [*position, *self.round.variables]
        self.then = _Stage(symbolic, step, self.with_move, later, is_last_resort) if later else None
        self.forks = len(symbolic.steps[step].ways_on) > 1
        is_pinned = symbolic.keeps_pins is False or (self.round.decisions and symbolic.setting.pins)
        self.is_idle = not (self.round.variables or self.round.demands or is_pinned)
        """Its one move is to pass, in any position and lap."""
        self.edges: dict[tuple[int, int], tuple[_Stage, int, Function]] = {}
        self.hand_overs: dict[str, Function] = {}
        self._moves: dict[int, Callable[[Position], Collection[Move]]] = {}

    @cached_property
    def way_on(self) -> Function:
        ways_on = self._symbolic.steps[self.step].ways_on.values()
        return compiled(self.with_move, [total(if_(holds, place, 0) for place, holds in enumerate(ways_on))])

    @cached_property
    def preferences(self) -> Function:
        return compiled(self.with_move, self.round.preferences)

    @cached_property
    def option_names(self) -> list[str]:
        """The option that each variable of a move was made for."""

        def name_of(variable: Term) -> str:
            options = self._symbolic.play.choices[variable.data.choice, variable.data.index].items()
            return next(name for name, value in options if any(each is variable for each in variables_in([value])))

        return list(map(name_of, self.round.variables))

    def key_in(self, lap: int, key: ChoiceKey) -> ChoiceKey:
        return key[0], (*key[1][:-1], Visit(self.step, lap))

    def moves_in(self, lap: int) -> Callable[[Position], Collection[Move]]:
        if (moves := self._moves.get(lap)) is None:
            given = list(conjuncts(self._given_in(lap)))
            moves = self._moves[lap] = self._within([*self.round.demands, *given]) if given else self._any_move
        return moves

    @cached_property
    def _any_move(self) -> Callable[[Position], Collection[Move]]:
        if not (self.round.variables or self.round.demands):
            return lambda position: _PASS
        return self._within(self.round.demands)

    def _within(self, demands: Sequence[Bool]) -> Moves:
        return Moves(self.position, self.round.variables, demands, is_last_resort=self._is_last_resort)

    def _given_in(self, lap: int) -> Iterator[Bool]:
        yield self._symbolic.keeps_pins is not False
        yield from self._symbolic.given_at(Visit(self.step, lap), self.round)


def _encoder(inputs: Sequence[Term], unknowns: Sequence[Term], values: Sequence[tuple[Sort, Any]]) -> Function:
    """The next step was folded for values within their sorts."""
    handed = [encoded(sort, value) for sort, value in values]
    is_within = all_of(holds for _, holds in handed)
    return compiled(inputs, [*unknowns, *(value for value, _ in handed)], provided=is_within)
