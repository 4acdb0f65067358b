"""Compiled steps searched in layers, by backward induction.

It is exact because every legal move of every position is played, and positions are merged only where all that is still
to be read of them is equal. It stops early only if the value is at its bound, and no line that is left could be as
short. The answer then rests on the asker's best moves alone, and on every reply to those.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from heapq import heappop, heappush, merge
from itertools import count
from typing import Any

from cardproof.solver.compiled.alpha_beta import WORST, Score
from cardproof.solver.compiled.layers.chances import Chances
from cardproof.solver.compiled.layers.graph import Graph, Layer
from cardproof.solver.compiled.layers.induction import Induction, come_up, keeping
from cardproof.solver.compiled.layers.lines import Lines, Point
from cardproof.solver.compiled.layers.outcomes import Outcomes
from cardproof.solver.compiled.layers.rows import Array
from cardproof.solver.compiled.layers.stages import Stages
from cardproof.solver.compiled.symbolic import SymbolicSteps
from cardproof.solver.ground.likely import Choices
from cardproof.solver.rules.play import Play
from cardproof.solver.search.findings import Line, Looked, Settled
from cardproof.solver.search.leading import Lead
from cardproof.solver.search.runners_up import Rival
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import Bool, Num, bounds

MAX_TURNS_PASSED_OVER = 20
"""In a row, for being like one that is listed. Each takes a pass over all the moves."""


class Layered:
    """One search. The first number of the score is 1 if a play counts."""

    def __init__(
        self, symbolic: SymbolicSteps, score: Sequence[Num], watched: Sequence[Bool], *, is_cooperative: bool
    ) -> None:
        self._symbolic, self._setting, self._score, self._watched = symbolic, symbolic.setting, score, watched
        self._is_cooperative = is_cooperative
        stages = Stages(symbolic, [*score, *watched, symbolic.keeps_pins])
        self._graph = Graph(stages, tuning().max_layered_moves, tuning().moves_to_first_pause)
        self._ceiling = tuple(bounds(each)[1] for each in score)
        rounds = (each for step in symbolic.steps.values() for each in step.rounds)
        actors = {it.side for each in rounds for it in each.decisions if it.choice.passable}
        self._asker_acts = is_cooperative or self._setting.asker in actors
        self._is_made: Callable[[Layer], Array | None] | None = None
        """Which moves the value rests on, if not on all."""

    @property
    def looked(self) -> Looked:
        has_cut_off, *seen = come_up(self._graph, [self._graph.stages.is_cut_off, *self._watched], self._is_made)
        return Looked(has_cut_off, [was_seen or it is True for was_seen, it in zip(seen, self._watched, strict=True)])

    def value(self, lead: Lead | None = None) -> Score | None:
        self._best = best = self._solved(frozenset(), lead if lead and lead.is_wanted else None)
        if best.score == self._ceiling:
            self._rest_on_the_best(best.values, best.of_moves)
        return best.score

    def line(self, value: Score, replay: Callable[[Choices], Play[Any]]) -> Line:
        """That of the value which was found."""
        lines = Lines(self._best)
        points = lines.onward(lines.start)
        contested = (it for it in self._graph.layers if not self._is_askers(it) and it.has_a_choice)
        opponents = {each.stage.side for each in contested}
        others = partial(self._other_turns, lines, points, replay)
        applied = self._symbolic.play.applied
        return Line(replay(points[-1].choices), value[1:], self._score[1:], opponents, applied, iter(()), others)

    def chance(self) -> Fraction | None:
        """That the second number of the score is 1."""
        graph = self._graph
        while True:
            graph.grow()
            if graph.is_whole or graph.has_ended_in(self._score, (1, 1)):
                chances = Chances(graph, self._score[0], self._score[1], self._is_askers)
                if (chance := chances.at(graph.root)) == 1:
                    self._rest_on_the_best(chances.values, chances.of_moves)
                if graph.is_whole or chance == 1:
                    return chance

    def settled(self) -> Settled | None:
        """The rest of the score is the outcome. None if no play counts."""
        graph = self._graph
        while True:
            graph.grow()
            outcomes = Outcomes(graph, self._score[0], self._score[1:])
            if graph.is_whole or (outcomes.open and graph.moves > tuning().max_moves_to_name):
                return Settled(outcomes.open, graph.is_whole) if outcomes.has_a_play else None

    def _is_askers(self, layer: Layer) -> bool:
        return self._is_cooperative or layer.stage.side in (self._setting.asker, "")

    def _rest_on_the_best(self, values: Array, of_moves: Callable[[Layer], Array]) -> None:
        self._is_made = lambda layer: keeping(layer, values, of_moves(layer)) if self._is_askers(layer) else None

    def _solved(self, shunned: frozenset[str], lead: Lead | None = None) -> Induction:
        graph = self._graph
        while True:
            if graph.layers and (graph.is_whole or lead or graph.has_ended_in(self._score, self._ceiling)):
                found = Induction(graph, self._score, self._is_askers, shunned, asker_acts=self._asker_acts)
                is_unbeatable = found.score == self._ceiling and self._asker_acts
                if graph.is_whole or (is_unbeatable and found.acts < graph.fewest_acts_unexplored):
                    return found
                if lead and found.score and found.score[0]:
                    lines = Lines(found)
                    lead.note(lines.onward(lines.start)[-1].choices, is_guaranteed=all(found.score[:2]))
            graph.grow()

    def _other_turns(
        self, lines: Lines, points: Sequence[Point], replay: Callable[[Choices], Play[Any]], shown: int
    ) -> Iterator[Rival]:
        """Those that do without some of what the best does, and those that do it in a way that is worth less.

        Another order of the same deeds, or one more that is idle, is no other turn.
        """

        def worse_ways(point: Point) -> Iterator[tuple[Score, Lines, Point]]:
            worth = {(self._best.score or WORST)[: 2 + shown]}
            for option in lines.options(point):
                if (score := self._best.score_at(option.value))[: 2 + shown] not in worth:
                    worth.add(score[: 2 + shown])
                    yield score, lines, lines.after(point, option)

        def without_some() -> Iterator[tuple[Score, Lines, Point]]:
            """Lawler's method: each line gives way to the best that shuns one more of its steps."""
            queue: list[tuple[list[float], int, int, frozenset[str], Score, Lines]] = []
            tried, order, shunned, deeds = set[frozenset[str]](), count(), frozenset[str](), self._deeds(points)
            while True:
                for more in (shunned | {each} for each in deeds if shunned | {each} not in tried):
                    tried.add(more)
                    if score := (found := self._solved(more)).score:
                        heappush(queue, ([-it for it in score], found.acts, next(order), more, score, Lines(found)))
                if not queue:
                    return
                *_, shunned, score, own = heappop(queue)
                yield score, own, own.start
                deeds = self._deeds(own.onward(own.start))

        stages = ((each, self._graph.layer_of(each.position)) for each in points)
        picks = [each for each, at in stages if at.stage.picks and self._is_askers(at) and not at.stage.is_a_chance]
        listed, passed_over = [((self._best.score or WORST)[: 2 + shown], set(self._deeds(points)))], 0
        for score, own, point in merge(without_some(), *map(worse_ways, picks), key=lambda it: it[0], reverse=True):
            if not all(score[:2]) or passed_over > MAX_TURNS_PASSED_OVER:
                return
            onward = own.onward(point)
            before = [each for each in points if own is lines and each.choices.items() <= point.choices.items()]
            deeds, passed_over = set(self._deeds([*before, *onward])), passed_over + 1
            if not any(values == score[: 2 + shown] and done <= deeds for values, done in listed):
                listed.append((score[: 2 + shown], deeds))
                passed_over = 0
                yield Rival(score[1:], onward[-1].choices, partial(replay, onward[-1].choices))

    def _deeds(self, points: Sequence[Point]) -> list[str]:
        """The steps of a line that the asker chose among others: at a chance to act, or after the loops."""
        flow, steps = self._symbolic.flow, self._symbolic.steps

        def is_chosen(step: str) -> bool:
            sources = [each for each in steps.values() if step in each.ways_on]
            if len(sources) != 1 or len(sources[0].ways_on) == 1 or step == flow.last:
                return False
            own = (it for each in sources[0].rounds for it in each.decisions if it.side == self._setting.asker)
            return any(each.choice.passable or step not in flow.looping for each in own)

        return list(filter(is_chosen, dict.fromkeys(self._graph.layer_of(it.position).visit.step for it in points)))
