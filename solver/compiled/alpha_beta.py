"""Fail-soft alpha-beta with a transposition table, over scores that are compared in order.

As in the other routes, a move is legal only if some whole legal play goes on from it. So a position with no such
move has no score, and the side that could move into it must do something else.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from math import inf
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.moves import Move, Position
from cardproof.solver.compiled.ordering import Ordering
from cardproof.solver.deadline import check_deadline, in_time, is_time_to_check

N = TypeVar("N", bound=tuple[Hashable, Any, Position])
"""A node. Those with the same first member offer moves of the same kind, and the last takes up most of the room."""

Score: TypeAlias = tuple[float, ...]

WORST: Score = ()
BEST: Score = (inf,)
MAX_WORDS, WORDS_AN_ENTRY = 25_000_000, 70
"""Of memory for a table, which comes to 200 MB; and for one entry, besides its position."""


class OverBudgetError(NotCompilableError):
    """There are too many plays to try. What has been found out stays true."""


class Tree(Protocol[N]):
    def score(self, node: N, alpha: Score = WORST, beta: Score = BEST) -> Score | None:
        """Whole numbers that the asker raises and the other side lowers, if play is over.

        Outside `alpha` and `beta`, a bound will do.
        """

    def is_askers(self, node: N) -> bool: ...

    def moves(self, node: N) -> Collection[Move]:
        """Their length need only be right where it is 1."""

    def after(self, node: N, move: Move) -> N: ...

    def next_choice(self, node: N) -> tuple[N, Collection[Move]]:
        """The first node from here on that has no move or several, with its moves."""

    def preferences(self, node: N, move: Move) -> Score:
        """Of equally good moves, the one with the highest is made."""


class _Entry(NamedTuple):
    low: Score
    high: Score
    move: Move | None
    """The one that makes sure of the mover's bound, or else one to try first."""
    ties: Sequence[Move] = ()
    """Where every move was tried, all that were not shown to be worse."""


_UNSEEN = _Entry(WORST, BEST, None)
_DEAD_END = _Entry(BEST, WORST, None)


class AlphaBeta(Generic[N]):
    """It declines once it has tried more moves than its budget."""

    def __init__(self, tree: Tree[N], budget: float = inf, ordering: Ordering | None = None) -> None:
        self._tree, self.budget, self._room = tree, budget, MAX_WORDS
        self._table: dict[N, _Entry] = {}
        self._ordering = ordering or Ordering()
        self.kinds: set[Any] = set()
        """Of the nodes at which there was a choice."""

    def value(
        self, node: N, alpha: Score = WORST, beta: Score = BEST, on_better: Callable[[Move, Score], None] | None = None
    ) -> Score | None:
        """Exact between `alpha` and `beta`. Otherwise it is a bound, with the true value no nearer to them.

        `on_better` is told each move of this node that is the best so far.
        """
        tree = self._tree
        if is_time_to_check():
            check_deadline()
        node, moves = tree.next_choice(node)  # a position with one move needs no entry and no stack
        if not moves:
            return tree.score(node, alpha, beta)
        low, high, stored, _ = entry = self._table.get(node, _UNSEEN)
        if entry is _DEAD_END:
            return None
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        is_askers, best, ties = tree.is_askers(node), None, list[Move]()
        floor, ceiling = alpha, beta = max(alpha, low), min(beta, high)
        for move in self._ordering.in_order(node[0], moves, stored, ties):
            self.budget -= 1
            if self.budget < 0:
                raise OverBudgetError
            value = self.value(tree.after(node, move), alpha, beta)
            if value is not None and (best is None or (value > best if is_askers else value < best)):
                best, ties[:] = value, [move]
                if on_better:
                    on_better(move, value)
                alpha, beta = (max(alpha, value), beta) if is_askers else (alpha, min(beta, value))
                if alpha >= beta:
                    break
            elif value is not None and value == best:
                ties.append(move)
        self._room -= WORDS_AN_ENTRY + len(node[2]) + len(ties) * (8 + len(ties[0]) if ties else 0)
        if self._room < 0:
            self._table, self._room = {}, MAX_WORDS
        if best is None:
            self._table[node] = _DEAD_END
            return None
        is_sure = best > floor if is_askers else best < ceiling
        low, high = best if best > floor else low, best if best < ceiling else high
        move = ties[0] if is_sure or stored is None else stored
        self._table[node] = _Entry(low, high, move, ties if floor < best < ceiling else ())
        self.kinds.add(node[0])
        if is_sure:
            self._ordering.note(node[0], moves, move)
        return best

    def suggest(self, node: N, move: Move) -> None:
        """It is tried first, unless the node's value is known."""
        entry = self._table.get(node, _UNSEEN)
        if entry.low < entry.high:
            self._table[node] = _Entry(WORST, BEST, move)

    def line(self, node: N, value: Score) -> list[tuple[N, Move]]:
        """Each side in turn makes the move that it prefers among those that keep this value, which is the node's."""
        tree, line = self._tree, []
        while tree.score(node) is None:
            move, *others = self._table.get(node, _UNSEEN).ties or tree.moves(node)
            if others:
                move = next(self.worth(value, node, (move, *others)))
            line.append((node, move))
            node = tree.after(node, move)
        return line

    def likeliest_line(self, node: N) -> tuple[list[tuple[N, Move]], N]:
        """The moves that the table has from here, with no more search, and where they lead."""
        tree, line = self._tree, []
        while moves := tree.moves(node):
            move = next(iter(moves)) if len(moves) == 1 else self._table.get(node, _UNSEEN).move
            if move is None:
                break
            line.append((node, move))
            node = tree.after(node, move)
        return line, node

    def ranked(self, node: N, moves: Iterable[Move]) -> Iterator[tuple[Move, Score]]:
        """Those of the asker's moves that are legal, with their exact values, best first."""
        left = dict.fromkeys(moves)
        while True:
            best = WORST
            for move in left:
                best = max(best, self.value(self._tree.after(node, move), best) or WORST)
            if best == WORST:
                return
            for move in self.worth(best, node, left):
                del left[move]
                yield move, best

    def worth(self, value: Score, node: N, moves: Iterable[Move]) -> Iterator[Move]:
        """Those that have this value, in the order of the mover's preference."""
        tree = self._tree
        below, above = ((*value[:-1], value[-1] + side) for side in (-1, 1))
        in_order = sorted(in_time(moves), key=lambda move: tree.preferences(node, move), reverse=True)
        return (each for each in in_order if self.value(tree.after(node, each), below, above) == value)
