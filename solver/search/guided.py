"""The exact search of compiled steps, in an order that has a good line in the lead early on.

A small tree is simply searched. In any other, the game's guess gives a first line, and a scout betters that if the
tree is wide. The exact search then works back along the line from its end, as it would if those moves came first.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import TypeAlias

from cardproof.solver.compiled.alpha_beta import AlphaBeta, Score
from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.moves import Move
from cardproof.solver.compiled.ordering import Ordering
from cardproof.solver.compiled.tree import Node, StepTree
from cardproof.solver.deadline import GaveUpError, seconds_left, time_limit
from cardproof.solver.ground.likely import Choices, likely_play
from cardproof.solver.search.leading import Lead
from cardproof.solver.search.tuning import tuning

Path: TypeAlias = Sequence[tuple[Node, Move]]
Window: TypeAlias = tuple[Score, Score]


def guided_value(search: AlphaBeta[Node], tree: StepTree, window: Window, lead: Lead) -> Score | None:
    """The first two numbers of a score are 1 if a play is legal, and 1 if it has what is required."""
    root = tree.root(())
    search.budget = tuning().max_unguided_moves
    with suppress(NotCompilableError):  # over the budget, or for a cause that will come up again
        return search.value(root, *window)
    search.budget = inf
    if (likely := likely_play(tree.symbolic.setting)) is None:
        return search.value(root, *window)
    lead.note(likely.choices)
    paths: list[Path] = [tree.path_of(root, likely.choices)]
    scout = AlphaBeta(tree, tuning().max_scouted_moves, Ordering(is_scouting=True))
    if max((len(tree.moves(node)) for node, _ in paths[0]), default=0) >= tuning().min_moves_to_scout:
        _scout(scout, tree, paths, window, lead)
    try:
        _work_back(search, tree, paths[-1], window, lead, is_exact=True)
        return search.value(root, *window)
    except NotCompilableError:
        if scout.budget < 0 and (left := seconds_left()):  # Z3 is unlikely to do as well with all of the time
            scout.budget = inf
            with suppress(GaveUpError), time_limit(left / 2):
                _scout(scout, tree, paths, window, lead)
        raise


def _scout(scout: AlphaBeta[Node], tree: StepTree, paths: list[Path], window: Window, lead: Lead) -> None:
    """Adds each better path. What only the scout looks at has no bearing on the answer."""
    looked_at = tree.seen, tree.has_cut_off
    with suppress(NotCompilableError):
        _work_back(scout, tree, paths[-1], window, lead, found=paths)
    tree.seen, tree.has_cut_off = looked_at


def _work_back(
    search: AlphaBeta[Node],
    tree: StepTree,
    path: Path,
    window: Window,
    lead: Lead,
    *,
    is_exact: bool = False,
    found: list[Path] | None = None,
) -> None:
    """Each better move that is found at a position of the path puts its line in the lead."""
    forks = [place for place, (node, _) in enumerate(path) if len(tree.moves(node)) > 1]
    first_of_theirs = next((place for place in forks if not tree.is_askers(path[place][0])), len(path))

    def note(move: Move, value: Score) -> None:
        onward, end = search.likeliest_line(tree.after(node, move))
        if tree.score(end) is None:
            return
        line = [*path[:place], (node, move), *onward]
        if found is not None:
            found.append(line)
        if lead.is_wanted:
            is_sure = is_exact and place < first_of_theirs and all(value[:2]) and tree.score(end) == value
            lead.note(choices_on(tree, line), is_guaranteed=is_sure)

    for place in reversed(forks):
        node, move = path[place]
        search.suggest(node, move)
        search.value(node, *window, on_better=note)


def choices_on(tree: StepTree, path: Path) -> Choices:
    return {key: options for node, move in path for key, options in tree.choices(node, move)}
