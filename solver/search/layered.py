"""Compiled steps searched in layers, by backward induction.

It is exact because every legal move of every position is played, and positions are merged only where all that is still
to be read of them is equal. It stops early only if the value is at its bound, and no line that is left could be as
short. If the goals are truths, the answer then rests on the asker's best moves alone, and on every reply to those.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import prod

from cardproof.solver.compiled.alpha_beta import WORST, Score
from cardproof.solver.compiled.layers.chances import Chances
from cardproof.solver.compiled.layers.graph import Graph, Layer
from cardproof.solver.compiled.layers.induction import Induction, come_up
from cardproof.solver.compiled.layers.lines import Lines
from cardproof.solver.compiled.layers.outcomes import Outcomes
from cardproof.solver.compiled.layers.stages import Stages
from cardproof.solver.compiled.symbolic import SymbolicSteps
from cardproof.solver.compiled.unknowns import best_setting
from cardproof.solver.search.findings import Line, Looked, Settled
from cardproof.solver.search.leading import Lead
from cardproof.solver.search.other_turns import other_turns
from cardproof.solver.search.runners_up import Rival
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import Bool, Num, Number, Plain, Term, bounds
from cardproof.solver.terms.rewriting import variables_in


class Layered:
    """One search. The first number of the score is 1 if a play counts.

    It tells `on_look` which plays its findings rest on, so that nobody need keep it: it may hold a gigabyte.
    """

    def __init__(
        self,
        symbolic: SymbolicSteps,
        score: Sequence[Num],
        watched: Sequence[Bool],
        on_look: Callable[[Looked], None],
        *,
        is_cooperative: bool,
    ) -> None:
        self._symbolic, self._score, self._on_look = symbolic, score, on_look
        self._stages = stages = Stages(symbolic, [*score, *watched, symbolic.keeps_pins])
        asker = symbolic.setting.asker
        self._ceiling = tuple(bounds(each)[1] for each in score)
        self._is_ceiling_sure = all(map(_is_a_truth, score)) or all(each is False for each in watched)
        self._doubts = [stages.is_cut_off, *watched]
        self._came_up: dict[tuple[Plain, ...], Sequence[bool]] = {}
        """For each setting of the unknowns, whether each of the doubts did."""

        def is_askers(layer: Layer) -> bool:
            return is_cooperative or layer.stage.side in (asker, "")

        rounds = (each for step in symbolic.steps.values() for each in step.rounds)
        actors = {it.side for each in rounds for it in each.decisions if it.choice.passable}
        self._is_askers, self._asker_acts = is_askers, is_cooperative or asker in actors

    def best(self, lead: Lead | None = None) -> Induction | None:
        """With the unknowns, if there are any, set for the best. None if there is no legal play."""
        best: list[Induction] = []

        def value_of(start: Sequence[Plain]) -> Score | None:
            found = self._best_in(self._graph(start), lead if lead and lead.is_wanted else None)
            if found.score and not (best and found.score <= (best[0].score or WORST)):
                best[:] = [found]
            return found.score

        best_setting(free := self._symbolic.play.free, self._score, value_of)
        is_any_skipped = len(self._came_up) < prod(it.high - it.low + 1 if isinstance(it, Number) else 2 for it in free)
        are_bounds_sure = all(_is_a_truth(each) or _is_of_unknowns(each, free) for each in self._score)
        if is_any_skipped and not are_bounds_sure:  # anything might have come up with the other values
            has_cut_off = any(each[0] for each in self._came_up.values())
            self._on_look(Looked(has_cut_off, [each is not False for each in self._doubts[1:]]))
        return best[0] if best else None

    def line(self, best: Induction) -> Line:
        assert best.score
        symbolic = self._symbolic
        opponents = {each.stage.side for each in best.graph.layers if not self._is_askers(each) and each.has_a_choice}
        lines, others = Lines(best), partial(self._other_turns, best)
        play = lines.replayed(lines.best[-1])
        return Line(play, best.score[1:], self._score[1:], opponents, symbolic.play.applied, iter(()), others)

    def chance(self) -> Fraction | None:
        """That the second number of the score is 1. A certainty may rest on just the plays that raise no doubt."""
        graph = self._graph()
        chances = partial(Chances, graph, self._score[0], self._score[1], self._is_askers)
        while True:
            graph.grow()
            if not (graph.is_whole or graph.has_ended_in(self._score, (1, 1))):
                continue
            chance = chances().chance
            is_clear = chance == 1 and chances([each for each in self._doubts if each is not True]).chance == 1
            self._report(graph, [False] * len(self._doubts) if is_clear else come_up(graph, self._doubts))
            if graph.is_whole or chance == 1:
                return chance

    def settled(self) -> Settled | None:
        """The rest of the score is the outcome. None if no play counts."""
        graph = self._graph()
        while True:
            graph.grow()
            outcomes = Outcomes(graph, self._score[0], self._score[1:])
            if graph.is_whole or (outcomes.open and graph.moves > tuning().max_moves_to_name):
                self._report(graph, come_up(graph, self._doubts))
                return Settled(outcomes.open, graph.is_whole) if outcomes.has_a_play else None

    def _graph(self, start: Sequence[Plain] = ()) -> Graph:
        unknowns = dict(zip(self._symbolic.play.free, start, strict=True))
        return Graph(self._stages, unknowns, tuning().max_layered_moves, tuning().moves_to_first_pause)

    def _best_in(self, graph: Graph, lead: Lead | None) -> Induction:
        while True:
            graph.grow()
            if not (graph.is_whole or lead or graph.has_ended_in(self._score, self._ceiling)):
                continue
            found = self._induction(graph)
            is_unbeatable = found.score == self._ceiling
            is_sure = is_unbeatable and self._is_ceiling_sure
            self._report(graph, came_up := come_up(graph, self._doubts, found.is_made if is_sure else None))
            may_stop = is_sure or (is_unbeatable and any(came_up[1:]))
            if graph.is_whole or (may_stop and self._asker_acts and found.acts < graph.fewest_acts_unexplored):
                return found
            if lead and found.score and found.score[0]:
                lead.note(Lines(found).best[-1].choices, is_guaranteed=all(found.score[:2]))

    def _induction(self, graph: Graph, shunned: frozenset[str] = frozenset()) -> Induction:
        return Induction(graph, self._score, self._is_askers, shunned, asker_acts=self._asker_acts)

    def _other_turns(self, best: Induction, shown: int) -> Iterator[Rival]:
        """Their values may be short of the bound, and so rest on all the plays."""
        if not (graph := best.graph).is_whole:
            while not graph.is_whole:
                graph.grow()
            best = self._induction(graph)
        self._report(graph, come_up(graph, self._doubts))
        yield from other_turns(best, partial(self._induction, graph), shown)

    def _report(self, graph: Graph, came_up: Sequence[bool]) -> None:
        self._came_up[tuple(graph.unknowns.values())] = came_up
        has_cut_off, *seen = map(any, zip([it is True for it in self._doubts], *self._came_up.values(), strict=True))
        self._on_look(Looked(has_cut_off, seen))


def _is_a_truth(number: Num) -> bool:
    """One that may go the asker's way. What the model leaves out could lift any other bound."""
    return bounds(number) in ((0, 1), (1, 1), (-1, 0))


def _is_of_unknowns(number: Num, unknowns: Sequence[Term]) -> bool:
    return isinstance(number, Term) and set(variables_in([number])) <= set(unknowns)
