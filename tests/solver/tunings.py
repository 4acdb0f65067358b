"""Ways to send a small problem down each route of the search."""

from dataclasses import replace

from cardproof.solver.search.solve import ROUTES
from cardproof.solver.search.tuning import Tuning

NAMES = [route.name for route in ROUTES]
AT_ANY_SIZE = Tuning(min_threshold_variables=0, min_threshold_summands=2, min_alike=2)
MINIMAX_ALONE = Tuning(forbidden=tuple(name for name in NAMES if name != "minimax"), breaks_symmetry=False)


def forcing(name, **changes):
    return replace(AT_ANY_SIZE, forced=name, **changes)
