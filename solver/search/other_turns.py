"""The runners-up of a search in layers, where a whole line is the asker's move.

They do without some of what a better turn does, or make one of the best turn's picks in a way that is worth less.
Another order of the same deeds, or one more that is idle, is no other turn.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush, merge
from typing import NamedTuple, TypeAlias

from cardproof.solver.compiled.alpha_beta import Score
from cardproof.solver.compiled.layers.graph import Graph
from cardproof.solver.compiled.layers.induction import Induction
from cardproof.solver.compiled.layers.lines import Lines, Point
from cardproof.solver.search.runners_up import Rival

MAX_PASSED_OVER = 20
"""Turns in a row, for being like one that is listed. Each may take several passes over all the moves."""

Shunning: TypeAlias = Callable[[frozenset[str]], Induction]
"""The values where the asker must keep play out of some steps."""


class _Turn(NamedTuple):
    score: Score
    points: Sequence[Point]


def other_turns(best: Induction, shunning: Shunning, shown: int) -> Iterator[Rival]:
    """Best first. A score has two flags, then so many goals that are `shown`, and then those that break ties."""
    assert best.score
    graph, lines, told = best.graph, Lines(best), slice(2 + shown)

    def worse_ways(place: int) -> Iterator[_Turn]:
        point, layer = lines.best[place], graph.layer_of(lines.best[place].position)
        worth = {best.score and best.score[told]}
        for option in lines.options(point) if best.is_askers(layer) and not layer.stage.is_a_chance else ():
            if (score := best.score_at(option.value))[told] not in worth:
                worth.add(score[told])
                yield _Turn(score, [*lines.best[: place + 1], *lines.onward(lines.after(point, option))])

    turns = [_doing_without(graph, lines.best, shunning), *map(worse_ways, range(len(lines.best) - 1))]
    listed, passed_over = [(best.score[told], set(_deeds(graph, lines.best)))], 0
    for score, points in merge(*turns, key=lambda each: each.score, reverse=True):
        if not all(score[:2]) or passed_over > MAX_PASSED_OVER:
            return
        deeds, passed_over = set(_deeds(graph, points)), passed_over + 1
        if not any(values == score[told] and done <= deeds for values, done in listed):
            listed.append((score[told], deeds))
            passed_over = 0
            yield Rival(score[1:], points[-1].choices, partial(lines.replayed, points[-1]))


def _doing_without(graph: Graph, points: Sequence[Point], shunning: Shunning) -> Iterator[_Turn]:
    """Each turn gives way to the best that shuns one more of its steps, as in Lawler's method."""
    queue: list[tuple[list[float], int, int, frozenset[str], _Turn]] = []
    tried, shunned = set[frozenset[str]](), frozenset[str]()
    while True:
        for more in (shunned | {each} for each in _deeds(graph, points) if shunned | {each} not in tried):
            tried.add(more)
            if score := (found := shunning(more)).score:
                heappush(queue, ([-it for it in score], found.acts, len(tried), more, _Turn(score, Lines(found).best)))
        if not queue:
            return
        *_, shunned, turn = heappop(queue)
        yield turn
        points = turn.points


def _deeds(graph: Graph, points: Sequence[Point]) -> list[str]:
    """The steps of a line that the asker chose among others: at a chance to act, or after the loops."""
    symbolic = graph.stages.symbolic

    def is_chosen(step: str) -> bool:
        sources = [each for each in symbolic.steps.values() if step in each.ways_on]
        if len(sources) != 1 or len(sources[0].ways_on) == 1 or step == symbolic.flow.last:
            return False
        own = (it for each in sources[0].rounds for it in each.decisions if it.side == symbolic.setting.asker)
        return any(each.choice.passable or step not in symbolic.flow.looping for each in own)

    return list(filter(is_chosen, dict.fromkeys(graph.layer_of(each.position).visit.step for each in points)))
