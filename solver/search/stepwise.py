"""The route that comes before the table, since it needs a setting and no ground problem: compiled steps.

It applies to a known board whose steps branch, and to any board whose extension brings loops. It is exact because a
step's rules read nothing but the board, what is carried into the step, and its own choices, so equal positions in the
same lap have the same future; because a position's moves are just those that its restrictions allow; and because
alpha-beta skips only moves that cannot change the value. For that reason a play that is cut off, or that the model
gets wrong, casts no doubt on the value if it is never looked at.

Where one side alone has chances to act, in a game where nothing pairs off, alpha-beta has little to cut. Such a board
is searched in layers instead, as are the odds of any board with coins. Z3 could not take one that is too large for it.

Straight steps take this route only where it is forced, and then as a `FlowGraph` with one path.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Any

from cardproof.solver.compiled.alpha_beta import BEST, WORST, AlphaBeta, Score
from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.moves import Move, TooManyMovesError
from cardproof.solver.compiled.outcomes import Outcomes
from cardproof.solver.compiled.symbolic import SymbolicSteps
from cardproof.solver.compiled.tree import Node, StepTree
from cardproof.solver.compiled.unknowns import best_setting
from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.ground.likely import Choices, replayed
from cardproof.solver.ground.setting import Setting
from cardproof.solver.ground.undecided import Observe
from cardproof.solver.rules.facts import CHANCE
from cardproof.solver.rules.modes import IGNORE_UNDECIDED, ORDINARY
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.search.findings import Line, Looked, Settled
from cardproof.solver.search.guided import Path, choices_on, guided_value
from cardproof.solver.search.leading import Lead
from cardproof.solver.search.preconditions import as_flow, has_unknowns, is_compiled, is_flow, is_layered
from cardproof.solver.search.runners_up import Fork, Rival
from cardproof.solver.search.solve import ALPHA_BETA, LAYERS, note_route
from cardproof.solver.search.thrift import thrifty_line
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import Bool, Condition, Num, Plain, Value, Word, bounds
from cardproof.solver.terms.logic import all_of, count
from cardproof.solver.terms.rewriting import Substitution

if TYPE_CHECKING:
    from cardproof.solver.search.layered import Layered

Aims = Callable[[Play[Any]], tuple[Sequence[Bool], Sequence[Num]]]
"""What the asker must make sure of in a play, and the numbers that it then raises."""


class Stepwise:
    """One setting on this route. Each search gives None if the route declines, and the table's routes take over.

    `rule_out_undecided` is called if a step has a conflict or a gap, and must raise if any legal play needs one.
    """

    def __init__(
        self,
        setting: Setting[Any],
        observe: Observe = lambda play: (),
        rule_out_undecided: Callable[[], object] = lambda: None,
        watch: Callable[[Play[Any]], Sequence[Bool]] = lambda play: (),
    ) -> None:
        self._setting, self._observe, self._watch = setting, observe, watch
        self._rule_out_undecided = rule_out_undecided
        self._symbolic: SymbolicSteps | None = None
        self._last: StepTree | Looked | None = None
        self.has_no_play = False
        """The last search went through the whole tree, and no legal play had what it required."""

    @property
    def looked(self) -> Looked:
        """Of the last search."""
        if isinstance(last := self._last, StepTree):
            return Looked(last.has_cut_off, last.seen)
        return last or Looked(False, ())

    @property
    def applied(self) -> Collection[Rule]:
        """The rules that have a say in any step that was compiled."""
        return self._symbolic.play.applied if self._symbolic else ()

    def best_line(self, aims: Aims, lead: Lead | None = None, *, is_cooperative: bool = False) -> Line | None:
        """With nobody against the asker there is little to prune, so a cooperative search declines a wide board."""
        self.has_no_play = False
        with _declining():
            if is_layered(self._setting):
                return self._best_in_layers(aims, lead, is_cooperative)
        with _declining():
            if is_compiled(self._setting):
                return self._best_line(aims, lead, is_cooperative)
        return None

    def settled(self, required: Callable[[Play[Any]], Sequence[Bool]]) -> Settled | None:
        """Whether what is observed is the same in every legal play that has what is required."""

        def aims(play: Play[Any]) -> tuple[Sequence[Bool], Sequence[Num]]:
            return required(play), _as_numbers(self._observe(play))

        if not (is_compiled(self._setting) and is_flow(self._setting)) or has_unknowns(self._setting):
            return None
        with _declining():
            if is_layered(self._setting):
                settled = self._layered(aims, True).settled()
                self.has_no_play = settled is None
                note_route(LAYERS)
                return settled or Settled((), True)
        with _declining():
            tree, _ = self._grown(aims, True)
            outcomes = Outcomes(tree, tuning().max_moves_to_name)
            self.has_no_play = outcomes.after(tree.root(())) is None
            if not self.has_no_play:
                note_route(ALPHA_BETA)
            return Settled(outcomes.open, outcomes.is_complete)
        return None

    def has_a_play(self, required: Callable[[Play[Any]], Sequence[Bool]] = lambda play: ()) -> bool | None:
        with _declining():
            if is_layered(self._setting):
                best = self._layered(lambda play: (required(play), ()), True).best()
                return best is not None and best.score == (1,)
        with _declining():
            if is_compiled(self._setting):
                tree, score = self._grown(lambda play: (required(play), ()), True)
                search = AlphaBeta(tree, tuning().max_cooperative_moves)
                free = tree.symbolic.play.free
                return best_setting(free, score, lambda each: search.value(tree.root(each), (0,), (1,)))[1] == (1,)
        return None

    def odds(self, claim: Callable[[Play[Any]], Bool]) -> Fraction | None:
        """The chance that the asker can make sure of. `has_no_play` if there is none after some fall of the coins."""
        setting, self.has_no_play = self._setting, False
        coins = {each.key for each in setting.board.decisions if each.side == CHANCE}

        def aims(play: Play[Any]) -> tuple[Sequence[Bool], Sequence[Num]]:
            return (), [count([claim(play)])]

        # Any other pin is tested only as play ends, which is too late to make it a condition on the coins.
        are_coins_free = all(each.fixes or each.by_step or each.is_a_contradiction for each in setting.pins)
        if not (is_compiled(setting) and is_flow(setting)) or has_unknowns(setting):
            return None
        if not (coins or is_layered(setting)):
            return Fraction(line.values[0]) if (line := self.best_line(aims)) else None
        with _declining(), suppress(*() if is_layered(setting) else [TooManyMovesError]):
            if LAYERS not in tuning().forbidden and (are_coins_free or not coins):
                chance = self._layered(aims, False).chance()
                self.has_no_play = chance is None
                note_route(LAYERS)
                return chance
        return None

    def _scored(self, aims: Aims) -> tuple[SymbolicSteps, list[Num]]:
        """The steps are ground once for all searches."""
        setting = self._setting

        def score_in(symbolic: SymbolicSteps) -> list[Num]:
            required, goals = aims(symbolic.play)
            symbolic.live([*required, *goals, *self._observe(symbolic.play)])
            return [count([all_of([setting.wellformed(symbolic.play), *required])]), *goals]

        flowing = self._symbolic.setting if self._symbolic else as_flow(setting)
        score = score_in(symbolic := self._symbolic or SymbolicSteps(flowing, ORDINARY))
        if symbolic.play.has_undecided:
            self._rule_out_undecided()
            score = score_in(symbolic := SymbolicSteps(flowing, IGNORE_UNDECIDED))
        self._symbolic = symbolic
        return symbolic, score

    def _grown(self, aims: Aims, is_cooperative: bool) -> tuple[StepTree, list[Num]]:
        symbolic, score = self._scored(aims)
        self._last = tree = StepTree(symbolic, score, self._watch(symbolic.play), is_cooperative)
        return tree, score

    def _layered(self, aims: Aims, is_cooperative: bool) -> Layered:
        from cardproof.solver.search.layered import Layered  # numpy is slow to import

        symbolic, score = self._scored(aims)
        on_look = partial(setattr, self, "_last")
        return Layered(symbolic, score, self._watch(symbolic.play), on_look, is_cooperative=is_cooperative)

    def _best_in_layers(self, aims: Aims, lead: Lead | None, is_cooperative: bool) -> Line | None:
        layered = self._layered(aims, is_cooperative)
        if not ((best := layered.best(lead)) and best.score and best.score[0]):
            self.has_no_play = is_cooperative or not best
            return None
        line = layered.line(best)
        note_route(LAYERS)
        return line

    def _best_line(self, aims: Aims, lead: Lead | None, is_cooperative: bool) -> Line | None:
        setting, (tree, score) = self._setting, self._grown(aims, is_cooperative)
        search = AlphaBeta(tree, tuning().max_cooperative_moves if is_cooperative else inf)
        worst, best = zip(*map(bounds, score), strict=True)
        window, opened = (worst, best) if worst < best else (WORST, BEST), tree.symbolic.play

        def value_of(start: Sequence[Plain]) -> Score | None:
            if lead and not start and is_flow(setting):
                return guided_value(search, tree, window, lead)
            return search.value(tree.root(start), *window)

        start, value = best_setting(opened.free, score, value_of)
        if not (value and value[0]):
            self.has_no_play = is_cooperative or not value
            return None
        put = Substitution(dict(zip(opened.free, start, strict=True)))
        unknowns = {key: put(each) for key, each in opened.unknowns.items()}

        def choices_of(path: Path) -> Choices:
            choices = choices_on(tree, path).items()
            return {(it, at if is_flow(setting) else at[:-1]): each for (it, at), each in choices}

        def played(path: Path, value: Score) -> Play[Any]:
            onward = thrifty_line(search, tree, tree.after(*path[-1]) if path else tree.root(start), value)
            return replayed(setting, choices_of([*path, *onward]), unknowns)

        def rival(path: Path, value: Score) -> Rival:
            return Rival(value[1:], choices_of(path), partial(played, path, value))

        def fork(before: Path, node: Node, made: Move) -> Fork:
            others = search.ranked(node, (move for move in tree.moves(node) if move != made))
            best = rival([*before, (node, made)], value)._replace(play=lambda: play)
            rivals = (rival([*before, (node, move)], worth) for move, worth in others if worth[0])
            return Fork(list(choices_of([(node, made)])), best, rivals)

        search.budget = inf  # the value is known, and its line and rivals must not be given up on
        path = thrifty_line(search, tree, tree.root(start), value)
        play = replayed(setting, choices_of(path), unknowns)
        forks = (
            fork(path[:place], node, move)
            for place, (node, move) in enumerate(path)
            if tree.is_askers(node) and len(tree.moves(node)) > 1
        )
        note_route(ALPHA_BETA)
        opponents = {stage.side for stage in search.kinds} - {setting.asker}
        return Line(play, value[1:], score[1:], opponents, opened.applied, forks)


@contextmanager
def _declining() -> Iterator[None]:
    try:
        yield
    except (NotCompilableError, RecursionError):  # each choice in a line takes a frame of Python's stack
        pass
    except TooManyMovesError:
        raise
    except GaveUpError:  # on a count to maximise, which may be easier where the state is known
        check_deadline()


def _as_numbers(values: Iterable[Value]) -> list[Num]:
    """Each that is not constant. A label gives a flag for each that it could be."""
    parts: Iterable[Any] = (part for each in values for part in (each.args if isinstance(each, Word) else [each]))
    return [count([each]) if isinstance(each, Condition) else each for each in parts if not isinstance(each, Plain)]
