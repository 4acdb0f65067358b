"""A second game, which starts where a play of the first ends, and of which only a yes or no is wanted.

Its starting state is the unknowns of its board. So it is ground and compiled once, and all its starts share one
transposition table, in which they merge as soon as what told them apart is no longer read.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Any, TypeAlias

from cardproof.solver.compiled.alpha_beta import AlphaBeta
from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.symbolic import SymbolicSteps
from cardproof.solver.compiled.tree import Node, StepTree
from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.ground.undecided import ground_for
from cardproof.solver.language import tr
from cardproof.solver.rules.course import is_cut_off
from cardproof.solver.rules.facts import Board, ChoiceKey, GivenKey
from cardproof.solver.rules.modes import IGNORE_UNDECIDED, ORDINARY, Mode
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.search.guided import choices_on
from cardproof.solver.search.solve import solve
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Num, Plain, lowest
from cardproof.solver.terms.logic import count

Test: TypeAlias = Callable[[Play[Any]], Bool]
Start: TypeAlias = tuple[Plain, ...]
"""A value for each unknown that a sequel `reads`."""

_LOST, _WON = (0, inf), (1, -inf)
"""A window that settles only the first number of a score."""


class Sequel:
    """Whether `side` can force a play in which `wins` holds. The board has a `FlowGraph`, and no unknown with steps.

    `headway` is higher the better a play goes for that side, and only says which moves to try next.
    With `max_moves`, it gives up once it has tried so many in all. Otherwise Z3 takes what cannot be compiled.
    """

    def __init__(
        self,
        rules: RuleSet,
        board: Board,
        side: str,
        wins: Test,
        *,
        headway: Callable[[Play[Any]], Num] = lambda play: 0,
        watched: Sequence[Test] = (),
        max_moves: float = inf,
    ) -> None:
        self._setting = Setting(rules, board, side, lambda play: True, lambda play, decisions: ())
        self._wins, self._headway, self._watched, self._max_moves = wins, headway, watched, max_moves
        self._results: dict[Start, bool] = {}
        self._seen_by_z3: set[Test] = set()
        self._solved_by_z3: set[Start] = set()
        self._tree: StepTree | None = None
        self.reads: Sequence[GivenKey] = list(Play(rules, board).unknowns)
        """The unknowns that have a bearing on it."""
        try:
            self._tree = tree = self._compiled()
        except (NotCompilableError, GaveUpError):
            check_deadline()
        else:
            self._search = AlphaBeta(tree, max_moves)
            self.reads = [key for key, each in tree.symbolic.play.unknowns.items() if each in tree.unknowns_read]

    def is_won(self, start: Start) -> bool:
        if (result := self._results.get(start)) is None:
            result = self._results[start] = self._searched(start)
        return result

    def has_seen(self, condition: Test) -> bool:
        """Whether a watched condition, or `is_cut_off`, held of a play on which some result so far rests."""
        if condition in self._seen_by_z3 or not (self._tree and self._results):
            return condition in self._seen_by_z3
        return self._tree.has_cut_off if condition is is_cut_off else self._tree.seen[self._watched.index(condition)]

    def winning_line(self, start: Start) -> Mapping[ChoiceKey, Mapping[str, Plain]]:
        """The choices of one line from a start that was won, as far as the table still has them."""
        if not (tree := self._tree) or start in self._solved_by_z3:
            return {}
        line, _ = self._search.likeliest_line(self._root(tree, start))
        return choices_on(tree, line)

    def _compiled(self) -> StepTree:
        def tree_in(mode: Mode) -> StepTree:
            symbolic = SymbolicSteps(self._setting, mode)
            watched = [each(symbolic.play) for each in self._watched]
            return StepTree(
                symbolic,
                [count([self._wins(symbolic.play)]), self._headway(symbolic.play)],
                watched,
                is_last_resort=True,
            )

        tree = tree_in(ORDINARY)
        if not tree.symbolic.play.has_undecided:
            return tree
        self._ground(self._setting)
        return tree_in(IGNORE_UNDECIDED)

    def _root(self, tree: StepTree, start: Start) -> Node:
        play = tree.symbolic.play
        values = {play.unknowns[key]: value for key, value in zip(self.reads, start, strict=True)}
        return tree.root([values[each] if each in values else lowest(each) for each in play.free])

    def _searched(self, start: Start) -> bool:
        if self._tree:
            try:
                return (self._search.value(self._root(self._tree, start), _LOST, _WON) or _LOST) >= _WON
            except (NotCompilableError, RecursionError):
                pass
        if self._max_moves < inf:
            raise GaveUpError(tr("a later turn has too many plays to try"))
        self._solved_by_z3.add(start)
        return self._solved(start)

    def _solved(self, start: Start) -> bool:
        unread = Play(self._setting.rules, self._setting.board).unknowns
        unknowns = {key: lowest(each) for key, each in unread.items()} | dict(zip(self.reads, start, strict=True))
        grounding = self._ground(replace(self._setting, unknowns=unknowns))
        unseen = (each for each in (*self._watched, is_cut_off) if each not in self._seen_by_z3)
        self._seen_by_z3.update([each for each in unseen if is_possible(each(grounding.play), *grounding.legal)])
        return solve(grounding.problem([self._wins(grounding.play)], break_ties=False)) is not None

    def _ground(self, setting: Setting[Any]) -> Grounding[Any]:
        grounding, faults = ground_for(setting, lambda play: [self._wins(play)])
        if faults:
            raise GaveUpError(tr("in a later turn, the rules leave {subject} undecided", subject=faults[0].subject))
        return grounding
