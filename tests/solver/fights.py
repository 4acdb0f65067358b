"""Random problems that are shaped like a combat: a few small fights, tied together by sums, some of them alike.

Each formula is built twice from one seed, on variables for the search and on plain numbers for the enumeration.
"""

import random
from functools import cache
from itertools import product
from typing import NamedTuple

from cardproof.solver.ground.problem import Ply, Policy, Problem
from cardproof.solver.terms.logic import if_, implies, most, not_, total
from cardproof.solver.terms.rewriting import conjuncts
from cardproof.solver.terms.sorts import Range

# Turns, fights and options, for at most 729 plays.
SHAPES = [(1, 3, 3), (1, 4, 3), (1, 5, 3), (2, 2, 3), (2, 3, 3), (2, 4, 2), (3, 2, 3), (3, 3, 2)]


class Fights(NamedTuple):
    problem: Problem
    best: dict | None
    """The line of best play in which each side in turn makes its smallest best move."""


@cache
def random_fights(seed):
    rng = random.Random(seed)
    plies, fights, options = rng.choice(SHAPES)
    sides = [rng.random() < 0.65 for _ in range(plies)]
    kinds = [rng.randrange(fights) for _ in range(fights)]
    rules = _random_rules(rng, plies, kinds)
    variables = [tuple(Range(0, options - 1).fresh(2 * depth + 1)[1] for _ in kinds) for depth in range(plies)]
    pairing = rng.choice([None, None, 0, rng.randrange(plies)])

    def policies(depth):
        """Drawn blindly, so that many are illegal or out of range."""
        for first, own in zip(variables[0], variables[depth], strict=True):
            yield Policy({own: rng.choice([0, 1, options, first, first - 1, own])}, rng.choice([(), (first,)]))

    legal, required, goals = rules(variables)
    problem = Problem(
        tuple(
            Ply(
                variables[depth],
                sides[depth],
                pairs_off=depth == pairing,
                policies=tuple(policies(depth)) * (depth > 0),
            )
            for depth in range(plies)
        ),
        tuple(conjuncts(legal)),
        tuple(conjuncts(required)),
        goals,
        keys={each: (depth, f"card {fight}") for depth in range(plies) for fight, each in enumerate(variables[depth])},
    )
    line = _best_line(rules, sides, list(product(range(options), repeat=fights)), ())
    if line is None or not line.score[0]:
        return Fights(problem, None)
    return Fights(problem, dict(zip(problem.variables, (each for move in line.moves for each in move), strict=True)))


class _Line(NamedTuple):
    score: tuple
    moves: tuple


def _best_line(rules, sides, moves, history):
    if len(history) == len(sides):
        legal, required, goals = rules(history)
        return _Line((all(required), goals), history) if all(legal) else None
    lines = filter(None, (_best_line(rules, sides, moves, (*history, move)) for move in moves))
    return (max if sides[len(history)] else min)(lines, key=lambda line: line.score, default=None)


def _random_rules(rng, plies, kinds):
    """A function from each ply's moves to what is legal, what is required, and the goals."""

    def in_each_fight(known=plies):
        shapes = [lambda x: x, lambda x: most(x, 0), lambda x: if_(x > 0, 2, 0)]
        forms = [(rng.choice(shapes), [rng.randint(-2, 2) for _ in range(known)]) for _ in kinds]
        return lambda moves: [
            forms[kind][0](total(weight * moves[depth][fight] for depth, weight in enumerate(forms[kind][1])))
            for fight, kind in enumerate(kinds)
        ]

    damage, poison = in_each_fight(rng.randint(1, plies)), in_each_fight()
    banned, first, second = in_each_fight(rng.randint(1, plies)), in_each_fight(), in_each_fight()
    life, limit = rng.randint(0, 4), rng.randint(0, 4)
    legal_picks, required_picks = rng.sample(range(5), rng.randint(0, 2)), rng.sample(range(4), rng.choice([0, 0, 1]))
    goal_picks = rng.sample(range(8), rng.randint(1, 2))

    def rules(moves):
        lethal, poisoned = total(damage(moves)) >= life, total(poison(moves)) >= limit
        bans, firsts, seconds = banned(moves), first(moves), second(moves)
        legal = [
            [each != 1 for each in bans],
            [each <= 2 for each in bans],
            [implies(lethal, each <= 0) for each in firsts],
            [implies(not_(lethal), seconds[0] >= 0)],
            [total(moves[0]) <= 2],
        ]
        required = [lethal, not_(lethal), poisoned, seconds[-1] >= 0]
        goals = [
            total(firsts),
            total(seconds),
            -total(damage(moves)),
            if_(lethal, 1, 0),
            if_(lethal, 0, 1),
            if_(lethal, total(firsts), 0),
            total(if_(lethal, 0, each) for each in seconds),
            total(firsts) - if_(poisoned, 3, 0),
        ]
        return (
            [each for pick in legal_picks for each in legal[pick]],
            [required[pick] for pick in required_picks],
            tuple(goals[pick] for pick in goal_picks),
        )

    return rules
