"""Which moves to try first. The order decides how long a search takes, never what it finds."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import filterfalse

from cardproof.solver.compiled.moves import Listing, Move

FAVOURITES = 4
MAX_REMEMBERED = 200


class Ordering:
    """For each kind of node, the move that was best last (the killer), and how often each has been (the history)."""

    def __init__(self) -> None:
        self.killers: dict[Hashable, Move] = {}
        self._history: dict[Hashable, Counter[Move]] = defaultdict(Counter)

    def note(self, kind: Hashable, moves: Collection[Move], best: Move) -> None:
        self.killers[kind] = best
        if len(history := self._history[kind]) > MAX_REMEMBERED:
            history = self._history[kind] = Counter(dict(history.most_common(FAVOURITES)))
        history[best] += 1
        if isinstance(moves, Listing):
            moves.last_best = best

    def in_order(self, kind: Hashable, moves: Collection[Move], stored: Move | None) -> Iterable[Move]:
        """`stored` is what was best when this very node was last searched."""
        if isinstance(moves, Listing):
            return self._likeliest_first(kind, moves, stored)
        times_best, killer = self._history[kind].get, self.killers.get(kind)
        return sorted(moves, key=lambda move: (move != stored, move != killer, -times_best(move, 0)))

    def _likeliest_first(self, kind: Hashable, moves: Listing, stored: Move | None) -> Iterator[Move]:
        def likely() -> Iterator[Move | None]:
            yield from (stored, moves.last_best)
            yield (killer := self.killers.get(kind)) and moves.nearest(killer)
            yield from (move for move, _ in self._history[kind].most_common(FAVOURITES))

        tried = set[Move]()
        for move in likely():
            if move and move not in tried and move in moves:
                tried.add(move)
                yield move
        yield from filterfalse(tried.__contains__, moves)
