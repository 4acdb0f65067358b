"""Whether all the legal plays of a tree come to one outcome, and if not, which decisions it waits on."""

from collections.abc import Iterable
from typing import Any, Final

from cardproof.solver.compiled.alpha_beta import Score
from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.moves import Move
from cardproof.solver.compiled.tree import Node, StepTree
from cardproof.solver.deadline import check_deadline, is_time_to_check
from cardproof.solver.rules.facts import ChoiceKey

SEVERAL: Final[Score] = ()
MAX_POSITIONS = 200_000


class Outcomes:
    """A play's score is 1 if it counts and otherwise 0, and then its outcome."""

    def __init__(self, tree: StepTree, budget: float) -> None:
        self._tree, self._budget = tree, budget
        self._known: dict[Node, Score | None] = {}
        self.open: set[ChoiceKey] = set()
        """The decisions that can go more than one way at a point where the outcome is still unsettled."""
        self.is_complete = True
        """If not, the budget ran out after two outcomes were found, and more decisions may be open."""

    def after(self, node: Node) -> Score | None:
        """The outcome of every play from here, or `SEVERAL`. None if there is no such play."""
        tree = self._tree
        while True:
            if is_time_to_check():
                check_deadline()
            if (score := tree.score(node)) is not None:
                return score if score[0] else None
            if len(moves := tree.moves(node)) != 1:
                break
            node = tree.after(node, *moves)
        if node not in self._known:
            if len(self._known) > MAX_POSITIONS:
                raise NotCompilableError("there are too many plays to try")
            self._known[node] = self._among(node, moves)
        return self._known[node]

    def _among(self, node: Node, moves: Iterable[Move]) -> Score | None:
        outcome, live = None, list[Move]()
        for move in moves:
            if self._budget < 0 and self.open and len(live) > 1:
                self.is_complete = False
                break
            self._budget -= 1
            if (found := self.after(self._tree.after(node, move))) is not None:
                outcome = found if outcome in (None, found) else SEVERAL
                live.append(move)
            if outcome == SEVERAL and len(live) > 1:
                self._note(node, live)
        return outcome

    def _note(self, node: Node, moves: list[Move]) -> None:
        """Those in which any of the moves differs from the first. Only that and the last need be kept afterwards."""
        columns: Iterable[tuple[Any, ...]] = zip(*moves, strict=True)
        for key, column in zip(self._tree.decisions_by_place(node), columns, strict=True):
            if len(set(column)) > 1:
                self.open.add(key)
        del moves[1:-1]
