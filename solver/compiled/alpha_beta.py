"""Fail-soft alpha-beta with a transposition table, over scores that are compared in order.

As in the other routes, a move is legal only if some whole legal play goes on from it. So a position with no such
move has no score, and the side that could move into it must do something else.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import chain, filterfalse
from math import inf
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.moves import Move
from cardproof.solver.deadline import check_deadline, is_time_to_check

N = TypeVar("N", bound=tuple[Hashable, ...])
"""A node. Those with the same first member offer moves of the same kind."""

Score: TypeAlias = tuple[float, ...]

WORST: Score = ()
BEST: Score = (inf,)
MAX_ENTRIES = 1_000_000


class Tree(Protocol[N]):
    def score(self, node: N, alpha: Score = WORST, beta: Score = BEST) -> Score | None:
        """Whole numbers that the asker raises and the other side lowers, if play is over.

        Outside `alpha` and `beta`, a bound will do.
        """

    def is_askers(self, node: N) -> bool: ...

    def moves(self, node: N) -> Collection[Move]:
        """Their length need only be right where it is 1."""

    def after(self, node: N, move: Move) -> N: ...

    def preferences(self, node: N, move: Move) -> Score:
        """Of equally good moves, the one with the highest is made."""


class _Entry(NamedTuple):
    low: Score
    high: Score
    move: Move | None
    ties: Sequence[Move] = ()
    """Where every move was tried, all that were not shown to be worse."""


_UNSEEN = _Entry(WORST, BEST, None)
_DEAD_END = _Entry(BEST, WORST, None)


class AlphaBeta(Generic[N]):
    """It declines once it has tried more moves than its budget."""

    def __init__(self, tree: Tree[N], budget: float = inf) -> None:
        self._tree, self._budget = tree, budget
        self._table: dict[N, _Entry] = {}
        self.killers: dict[Any, Move] = {}
        """For each kind of node at which there was a choice, the move that was last found best."""

    def value(self, node: N, alpha: Score = WORST, beta: Score = BEST) -> Score | None:
        """Exact between `alpha` and `beta`. Otherwise it is a bound, with the true value no nearer to them."""
        tree = self._tree
        while True:  # a position with one move needs no entry and no stack
            if is_time_to_check():
                check_deadline()
            if (score := tree.score(node, alpha, beta)) is not None:
                return score
            if len(moves := tree.moves(node)) != 1:
                break
            node = tree.after(node, *moves)
        low, high, stored, _ = entry = self._table.get(node, _UNSEEN)
        if entry is _DEAD_END:
            return None
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        is_askers, best, ties = tree.is_askers(node), None, list[Move]()
        floor, ceiling = alpha, beta = max(alpha, low), min(beta, high)
        for move in _starting_with(moves, stored, self.killers.get(node[0])):
            self._budget -= 1
            if self._budget < 0:
                raise NotCompilableError("there are too many plays to try")
            value = self.value(tree.after(node, move), alpha, beta)
            if value is not None and (best is None or (value > best if is_askers else value < best)):
                best, ties = value, [move]
                alpha, beta = (max(alpha, value), beta) if is_askers else (alpha, min(beta, value))
                if alpha >= beta:
                    break
            elif value is not None and value == best:
                ties.append(move)
        if len(self._table) >= MAX_ENTRIES:
            self._table.clear()
        if best is None:
            self._table[node] = _DEAD_END
        else:
            low, high = best if best > floor else low, best if best < ceiling else high
            self._table[node] = _Entry(low, high, ties[0], ties if floor < best < ceiling else ())
            self.killers[node[0]] = ties[0]
        return best

    def line(self, node: N, value: Score) -> list[tuple[N, Move]]:
        """Each side in turn makes the move that it prefers among those that keep this value, which is the node's."""
        tree, line = self._tree, []
        below, above = ((*value[:-1], value[-1] + side) for side in (-1, 1))
        while tree.score(node) is None:
            move, *others = self._table.get(node, _UNSEEN).ties or tree.moves(node)
            if others:
                moves = sorted((move, *others), key=lambda move: tree.preferences(node, move), reverse=True)
                move = next(each for each in moves if self.value(tree.after(node, each), below, above) == value)
            line.append((node, move))
            node = tree.after(node, move)
        return line


def _starting_with(moves: Collection[Move], *likely: Move | None) -> Iterable[Move]:
    first = [move for move in dict.fromkeys(likely) if move is not None and move in moves]
    return chain(first, filterfalse(first.__contains__, moves)) if first else moves
