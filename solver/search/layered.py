"""Compiled steps searched in layers, by backward induction.

It is exact because every legal move of every position is played, and positions are merged only where all that is still
to be read of them is equal. It stops early only if the value is at its bound, and no line that is left could be as
short. The answer then rests on the asker's best moves alone, and on every reply to those.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from cardproof.solver.compiled.layers.chances import Chances
from cardproof.solver.compiled.layers.graph import Graph, Layer
from cardproof.solver.compiled.layers.induction import Induction, come_up
from cardproof.solver.compiled.layers.lines import Lines
from cardproof.solver.compiled.layers.outcomes import Outcomes
from cardproof.solver.compiled.layers.stages import Stages
from cardproof.solver.compiled.symbolic import SymbolicSteps
from cardproof.solver.ground.likely import replayed
from cardproof.solver.search.findings import Line, Looked, Settled
from cardproof.solver.search.leading import Lead
from cardproof.solver.search.other_turns import other_turns
from cardproof.solver.search.runners_up import Rival
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import Bool, Num, bounds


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
        self._symbolic, self._score, self._watched, self._on_look = symbolic, score, watched, on_look
        stages, asker = Stages(symbolic, [*score, *watched, symbolic.keeps_pins]), symbolic.setting.asker
        self._graph = Graph(stages, tuning().max_layered_moves, tuning().moves_to_first_pause)
        self._ceiling = tuple(bounds(each)[1] for each in score)
        self._doubts = [stages.is_cut_off, *watched]

        def is_askers(layer: Layer) -> bool:
            return is_cooperative or layer.stage.side in (asker, "")

        rounds = (each for step in symbolic.steps.values() for each in step.rounds)
        actors = {it.side for each in rounds for it in each.decisions if it.choice.passable}
        self._is_askers, self._asker_acts = is_askers, is_cooperative or asker in actors

    def best(self, lead: Lead | None = None) -> Induction:
        graph, lead = self._graph, lead if lead and lead.is_wanted else None
        while True:
            graph.grow()
            if not (graph.is_whole or lead or graph.has_ended_in(self._score, self._ceiling)):
                continue
            found = self._induction()
            is_unbeatable = found.score == self._ceiling
            self._report(come_up(graph, self._doubts, found.is_made if is_unbeatable else None))
            if graph.is_whole or (is_unbeatable and self._asker_acts and found.acts < graph.fewest_acts_unexplored):
                return found
            if lead and found.score and found.score[0]:
                lead.note(Lines(found).best[-1].choices, is_guaranteed=all(found.score[:2]))

    def line(self, best: Induction) -> Line:
        assert best.score
        symbolic = self._symbolic
        opponents = {each.stage.side for each in self._graph.layers if not self._is_askers(each) and each.has_a_choice}
        play, others = replayed(symbolic.setting, Lines(best).best[-1].choices), partial(self._other_turns, best)
        return Line(play, best.score[1:], self._score[1:], opponents, symbolic.play.applied, iter(()), others)

    def chance(self) -> Fraction | None:
        """That the second number of the score is 1. A certainty may rest on just the plays that raise no doubt."""
        graph = self._graph
        chances = partial(Chances, graph, self._score[0], self._score[1], self._is_askers)
        while True:
            graph.grow()
            if not (graph.is_whole or graph.has_ended_in(self._score, (1, 1))):
                continue
            chance = chances().chance
            is_clear = chance == 1 and chances([each for each in self._doubts if each is not True]).chance == 1
            self._report([False] * len(self._doubts) if is_clear else come_up(graph, self._doubts))
            if graph.is_whole or chance == 1:
                return chance

    def settled(self) -> Settled | None:
        """The rest of the score is the outcome. None if no play counts."""
        graph = self._graph
        while True:
            graph.grow()
            outcomes = Outcomes(graph, self._score[0], self._score[1:])
            if graph.is_whole or (outcomes.open and graph.moves > tuning().max_moves_to_name):
                self._report(come_up(graph, self._doubts))
                return Settled(outcomes.open, graph.is_whole) if outcomes.has_a_play else None

    def _induction(self, shunned: frozenset[str] = frozenset()) -> Induction:
        return Induction(self._graph, self._score, self._is_askers, shunned, asker_acts=self._asker_acts)

    def _other_turns(self, best: Induction, shown: int) -> Iterator[Rival]:
        """Their values may be short of the bound, and so rest on all the plays."""
        if not self._graph.is_whole:
            while not self._graph.is_whole:
                self._graph.grow()
            best = self._induction()
        self._report(come_up(self._graph, self._doubts))
        yield from other_turns(best, self._induction, shown)

    def _report(self, came_up: Sequence[bool]) -> None:
        has_cut_off, *seen = (has_come_up or it is True for has_come_up, it in zip(came_up, self._doubts, strict=True))
        self._on_look(Looked(has_cut_off, seen))
