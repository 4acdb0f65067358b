"""A likely line through a tree that is too wide to search soon. It proves nothing, and only says what to try first."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import filterfalse

from cardproof.solver.compiled.alpha_beta import AlphaBeta, N
from cardproof.solver.compiled.moves import Listing, Move


class Scout(AlphaBeta[N]):
    """Alpha-beta that, where there are many moves, climbs from the best so far by changing one decision at a time."""

    def _to_try(self, node: N, moves: Collection[Move], stored: Move | None, best: Sequence[Move]) -> Iterable[Move]:
        if not isinstance(moves, Listing):
            return super()._to_try(node, moves, stored, best)
        likely = stored or self._ordering.killers.get(node[0])
        return _climbing(moves, [*([moves.nearest(likely)] if likely else []), *moves.extremes()], best)


def _climbing(moves: Listing, starts: Sequence[Move], best: Sequence[Move]) -> Iterator[Move]:
    tried = set[Move]()

    def untried(candidates: Iterable[Move]) -> Iterator[Move]:
        for move in filterfalse(tried.__contains__, candidates):
            tried.add(move)
            if move in moves:
                yield move

    yield from untried(starts)
    centre = None
    while best and centre != best[0]:
        centre = best[0]
        yield from untried((*best[0][: part.start], *option, *best[0][part.stop :]) for part, option in moves.changes())
