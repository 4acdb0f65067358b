"""Among equally good lines, one in which little is done, and late.

A pass is preferred wherever it is as good. That alone lets a player who must act do something idle first.
"""

from contextlib import suppress
from math import inf

from cardproof.solver.compiled.alpha_beta import AlphaBeta, OverBudgetError, Score
from cardproof.solver.compiled.tree import Node, StepTree
from cardproof.solver.search.guided import Path

MAX_MOVES = 2_000
"""To try for the sake of a tidier line, whose value is the same."""


def thrifty_line(search: AlphaBeta[Node], tree: StepTree, start: Node, value: Score) -> Path:
    """Each act that another follows gives way to any that is as good and leads to fewer acts, or later ones."""

    def acts(path: Path) -> tuple[int, list[bool]]:
        chances = [tree.is_an_act(node, move) for node, move in path if tree.is_a_chance(node)]
        return sum(chances), chances

    line, place = search.line(start, value), 0
    search.budget = MAX_MOVES
    with suppress(OverBudgetError):
        while acts(line[place:])[0] > 1:
            node, made = line[place]
            for move in search.worth(value, node, tree.moves(node)) if acts([(node, made)])[0] else ():
                other = [*line[:place], (node, move), *search.line(tree.after(node, move), value)]
                line = min(line, other, key=acts)
            place += 1
    search.budget = inf
    return line
