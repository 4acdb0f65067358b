"""The table of search routes. A problem takes the first route that applies to it and does not decline.

All routes find the same values. Each breaks ties in a fixed way, so a problem always has the same solution.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import partial

from cardproof.solver.ground.problem import Problem
from cardproof.solver.search import components, minimax, optimise
from cardproof.solver.search.pairing import first_moves
from cardproof.solver.search.progress import Progress, keeping_track
from cardproof.solver.search.route import DECLINED, Route, Search
from cardproof.solver.search.thresholds import cases
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.solutions import Solution


def _is_the_opponents_alone(problem: Problem) -> bool:
    return problem.contested and not problem.required and not any(ply.is_asker for ply in problem.plies)


def _as_the_opponent(problem: Problem, search: Search) -> Solution | None:
    return search.solve(replace(problem.cooperative(), goals=tuple(-goal for goal in problem.goals)))


ROUTES = (
    Route(
        "opponent",
        applies=_is_the_opponents_alone,
        attempt=_as_the_opponent,
        exact_because="""The opponent takes every decision and nothing is required. Its best play minimises the goals
        in order, which is to maximise their negations in order.""",
    ),
    Route(
        "pairing",
        applies=first_moves.is_contested_and_bounded,
        attempt=first_moves.against_an_opponent,
        exact_because="""A first move's value comes from solving the rest of the game after it, so the best one tried
        is attained. An untried move is ruled out only by a lemma, that some legal policy of the other side holds it
        below the target, or by symmetry with a move that is kept. The other side can do at least as well as any legal
        policy, and Z3 proves a policy legal before it rules out the last move.""",
    ),
    Route(
        "components",
        applies=lambda problem: True,
        attempt=components.part_by_part,
        exact_because="""The parts share no variable, so a play is legal, and has what is required, just if that is so
        in each part. Each goal is the sum of the parts' goals, and addition preserves lexicographic order. So neither
        side gains by departing from its best play in any part.""",
    ),
    Route(
        "thresholds",
        applies=cases.is_large_enough,
        attempt=cases.by_cases,
        exact_because="""Every play meets the threshold or misses it. Taking one of those for granted relaxes the
        problem, so the optimum of that case bounds the plays in it. A case's line is returned only if no legal play
        is in the other case, or if the asker's own moves make the case true and the other's bound is no higher.
        Failing that, with no opponent, a knapsack over each part's Pareto front solves each case exactly.""",
    ),
    Route(
        "unopposed pairing",
        applies=lambda problem: problem.pairs_off and problem.break_ties and not problem.contested,
        attempt=first_moves.unopposed,
        exact_because="""The goals are optimised over whole plays, as in `optimise`, so the first move that is found
        starts a best play. The rest is then solved after that move.""",
    ),
    Route(
        "optimise",
        applies=lambda problem: not problem.contested,
        attempt=optimise.best_play,
        exact_because="""One side decides everything. Each goal in turn is raised until Z3 proves that no legal play
        does better, and is then held there. Symmetry breaking drops only plays that have an equal which is kept.""",
    ),
    Route(
        "minimax",
        applies=lambda problem: True,
        attempt=lambda problem, search: minimax.best_play(problem, search.progress),
        exact_because="""Each goal's value is the highest target that the asker can force, found by CEGAR. A move wins
        only if no reply refutes it, by induction from the last ply. A move is ruled out only by a reply that is
        legal after it and refutes it, or by symmetry. Over wide ranges, Z3 decides the same game as one quantified
        formula. This route never declines.""",
    ),
)

ALPHA_BETA, LAYERS = "alpha-beta", "layers"
"""The searches of compiled steps, which are tried before a problem is ground. `stepwise` says where each applies."""

_taken: ContextVar[set[str] | None] = ContextVar("routes taken", default=None)


def solve(problem: Problem, follow: Callable[[Progress], None] | None = None) -> Solution | None:
    """The line of play under best play on both sides, or None if the asker cannot make sure of what is required.

    `follow` is handed the progress of each route that starts on the whole problem.
    """
    forced, forbidden = tuning().forced, tuning().forbidden
    table = [route for route in ROUTES if route.name == forced]
    table += (route for route in ROUTES if route.name not in forbidden)
    taken = _taken.get()
    return _solve(table, 0, set() if taken is None else taken, problem, follow)


@contextmanager
def recording_routes() -> Iterator[list[str]]:
    """When the block ends, the list has the routes that solved its problems and their parts, in the table's order.

    A search that leaves ties open is not recorded, since its route may hang on which solution Z3 happens to give.
    """
    names: list[str] = []
    taken: set[str] = set()
    token = _taken.set(taken)
    try:
        yield names
    finally:
        _taken.reset(token)
    names += (name for name in (LAYERS, ALPHA_BETA, *(route.name for route in ROUTES)) if name in taken)


def note_route(name: str) -> None:
    if (taken := _taken.get()) is not None:
        taken.add(name)


def _solve(
    table: Sequence[Route],
    start: int,
    taken: set[str],
    problem: Problem,
    follow: Callable[[Progress], None] | None = None,
) -> Solution | None:
    if not all(ply.variables for ply in problem.plies):
        problem = replace(problem, plies=tuple(ply for ply in problem.plies if ply.variables))
    for place, route in enumerate(table[start:], start):
        if not route.applies(problem):
            continue
        on_the_way = {route.name}
        from_the_top, from_below = (partial(_solve, table, row, on_the_way) for row in (0, place + 1))
        with keeping_track(problem.goals) as progress:
            if follow:
                follow(progress)
            found = route.attempt(problem, Search(from_the_top, from_below, progress))
        if found is not DECLINED:
            if problem.break_ties:
                taken |= on_the_way
            return found
    raise LookupError("every route that could solve this problem is forbidden")
