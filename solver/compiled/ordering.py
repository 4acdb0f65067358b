"""Which moves to try first."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse

from cardproof.solver.compiled.moves import Listing, Move

FAVOURITES = 4
MAX_REMEMBERED = 200


class Ordering:
    """For each kind of node, the move that was best last (the killer), and how often each has been (the history).

    Where there are many moves, one that `is_scouting` offers only the likely ones, and its search proves nothing.
    """

    def __init__(self, *, is_scouting: bool = False) -> None:
        self._is_scouting = is_scouting
        self._killers: dict[Hashable, Move] = {}
        self._history: dict[Hashable, Counter[Move]] = defaultdict(Counter)

    def note(self, kind: Hashable, moves: Collection[Move], best: Move) -> None:
        self._killers[kind] = best
        if len(history := self._history[kind]) > MAX_REMEMBERED:
            history = self._history[kind] = Counter(dict(history.most_common(FAVOURITES)))
        history[best] += 1
        if isinstance(moves, Listing):
            moves.last_best = best

    def in_order(
        self, kind: Hashable, moves: Collection[Move], stored: Move | None, best: Sequence[Move]
    ) -> Iterable[Move]:
        """`stored` was best when this very node was last searched. `best` always begins with the best so far."""
        if isinstance(moves, Listing):
            return self._likeliest_first(kind, moves, stored, best)
        times_best, killer = self._history[kind].get, self._killers.get(kind)
        return sorted(moves, key=lambda move: (move != stored, move != killer, -times_best(move, 0)))

    def _likeliest_first(
        self, kind: Hashable, moves: Listing, stored: Move | None, best: Sequence[Move]
    ) -> Iterator[Move]:
        tried = set[Move]()
        for move in chain(self._likely(kind, moves, stored), _climbing(moves, best)):
            if move and move not in tried and move in moves:
                tried.add(move)
                yield move
        if not self._is_scouting:
            yield from filterfalse(tried.__contains__, moves)

    def _likely(self, kind: Hashable, moves: Listing, stored: Move | None) -> Iterator[Move | None]:
        yield from (stored, moves.last_best)
        yield (killer := self._killers.get(kind)) and moves.nearest(killer)
        yield from (move for move, _ in self._history[kind].most_common(FAVOURITES))
        yield from moves.extremes()


def _climbing(moves: Listing, best: Sequence[Move]) -> Iterator[Move]:
    """The best move so far with one decision changed, for as long as that finds a better one."""
    centre = None
    while best and centre != best[0]:
        centre = best[0]
        yield from ((*best[0][: part.start], *option, *best[0][part.stop :]) for part, option in moves.changes())
